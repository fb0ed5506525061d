"""Warnings that belong to one way of reading some words, and are given only if that is kept."""

from __future__ import annotations

from i7lite.model import ir
from i7lite.model.kinds import TRUTH
from i7lite.problems import Problem


def remark(warning: Problem) -> ir.Remark:
    return ir.Remark(True, TRUTH, warning)
