"""What may name a temporary value: that of a `let`, a loop, a calling or a phrase's parameter."""

from __future__ import annotations

from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.literals import read_literal
from i7lite.analysis.state import Analysis
from i7lite.model.entities import Property
from i7lite.problems import Mistake, messages
from i7lite.source import Words, is_text


def check_local_name(name: Words) -> None:
    if name == ("the",) or any(is_text(word) or word in ("(", ",", "{") for word in name):
        raise bad_local_name(name)


def bad_local_name(name: Words) -> Mistake:
    return Mistake(messages.IMPOSSIBLE_LOCAL_NAME.at(name))


def check_new_variable(analysis: Analysis, name: Words) -> None:
    """For a `let`, a loop or a calling, whose name is first tried as a value."""
    check_local_name(name)
    if name[0].isdigit() or read_literal(analysis.world, name):
        raise bad_local_name(name)
    kind = read_kind(analysis.world, name)
    if kind and not (kind.is_object or kind.constructor or analysis.world.has(name, Property)):
        analysis.problems.add(messages.LOCAL_NAMED_AS_KIND.at(name))
