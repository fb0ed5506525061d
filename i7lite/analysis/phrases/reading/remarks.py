"""Warnings that belong to one way of reading some words.

Many readings are tried, and most are dropped. So a reading carries its warnings in its own code,
and only those that are still in the story's code at the end are reported.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from i7lite.analysis.phrases.reading.phrasebook import phrasebook_of
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model import ir
from i7lite.model.kinds import TRUTH
from i7lite.model.routines import Routine
from i7lite.model.world import World
from i7lite.problems import Mistake
from i7lite.source import Words


def remark(r: Reader, name: str, where: Words, message: str, help: str | None = None) -> ir.Remark:
    r.phrasebook.has_remarks = True
    warning = Mistake(name, where, message, help).problem._replace(severity="warning")
    return ir.Remark(True, TRUTH, warning)


def refusal(r: Reader, where: Words, what: str, help: str) -> ir.Remark:
    """A remark on wording whose meaning is plain, though Inform does not take it."""
    return remark(r, "inform-refuses", where, f"Inform 10 does not accept {what}.", help)


def remarks_in(code: Iterable[ir.Node]) -> list[ir.Remark]:
    return [node for each in code for node in each.walk() if isinstance(node, ir.Remark)]


def report_remarks(world: World) -> None:
    if phrasebook_of(world).has_remarks:
        for routine in _story_routines(world):
            for each in remarks_in(routine.body):
                world.problems.add(each.problem)


def _story_routines(world: World) -> Iterator[Routine]:
    yield from world.routines
    yield from (rule.guard for rule in world.rules if rule.where and rule.guard)
    yield from (template.routine for template in world.templates)
    yield from (condition.test for condition in world.past_conditions)
