"""Warnings that belong to one way of reading some words, and are given only if that is kept."""

from __future__ import annotations

from typing import TypeVar

from i7lite.model import ir
from i7lite.model.kinds import TRUTH
from i7lite.problems import Problem

N = TypeVar("N", bound=ir.Node)


def remarked(code: N, warning: Problem) -> N:
    """The code must be new, since a `Local` or a constant such as `TRUE` is shared."""
    code.remarks += (warning,)
    return code


def remark(warning: Problem) -> ir.Remark:
    return remarked(ir.Remark(True, TRUTH), warning)
