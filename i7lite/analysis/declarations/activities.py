"""`Weighing something is an activity on numbers`."""

from __future__ import annotations

from i7lite.analysis.declarations.common import (
    already_declared,
    bracketed_ending,
    definite_kind,
    new_name,
)
from i7lite.analysis.literals import read_literal
from i7lite.analysis.state import Analysis
from i7lite.model.entities import Instance
from i7lite.model.kinds import NO_VALUE, OBJECT, UNKNOWN, Kind
from i7lite.model.rules import Activity
from i7lite.problems import Mistake, messages
from i7lite.source import Words, spelling
from i7lite.syntax.special.actions import NewActivity
from i7lite.wording import before, fits, without_suffix


def declare_activity(analysis: Analysis, node: NewActivity) -> None:
    world = analysis.world
    words, note = bracketed_ending(node.name)
    is_note = fits("future action", note) or fits("documented at (page)", note)
    full_name = new_name(words if is_note else node.name, "an activity")
    name = before("of/for something", full_name) or without_suffix("something", full_name)
    takes_value = name != full_name
    if earlier := world.activities.get(" ".join(name)):
        raise already_declared(name, "an activity", earlier.where)
    if not takes_value and (taken := world.find(name, Instance)):
        raise already_declared(name, taken.kind.with_article, taken.where)
    if read_literal(world, name):
        raise Mistake(messages.ACTIVITY_NAMED_AS_VALUE.at(name))
    basis = UNKNOWN
    with analysis.problems:
        basis = _read_basis(analysis, name, node, takes_value)
    world.add_activity(Activity(" ".join(name), basis, name))


def _read_basis(analysis: Analysis, name: Words, node: NewActivity, takes_value: bool) -> Kind:
    if node.stray:
        raise Mistake(messages.ACTIVITY_MISWORDED.at(node.stray))
    if fits("nothing", node.basis):
        if takes_value:
            raise Mistake(messages.ACTIVITY_ON_NOTHING.at(node.basis, name=spelling(name)))
        return NO_VALUE
    basis = definite_kind(analysis, node.basis) if node.basis else OBJECT
    if node.basis and not takes_value:
        raise Mistake(
            messages.ACTIVITY_NEEDS_SOMETHING.at(name, basis=basis.plural, name=spelling(name))
        )
    return basis if takes_value else NO_VALUE
