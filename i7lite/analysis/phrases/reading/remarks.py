"""Warnings that belong to one way of reading some words, and are given only if that is kept."""

from __future__ import annotations

from i7lite.model import ir
from i7lite.model.kinds import TRUTH
from i7lite.problems import Mistake
from i7lite.source import Words


def remark(name: str, where: Words, message: str, help: str | None = None) -> ir.Remark:
    warning = Mistake(name, where, message, help).problem._replace(severity="warning")
    return ir.Remark(True, TRUTH, warning)


def refusal(where: Words, what: str, help: str) -> ir.Remark:
    """A remark on wording whose meaning is plain, though Inform does not take it."""
    return remark("inform-refuses", where, f"Inform 10 does not accept {what}.", help)
