"""What Inform 6's operators and statements do in play, where typed code has no node for it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from i7lite.library.inform6 import characters
from i7lite.library.values.say_values import character
from i7lite.library.world.object_tree import parent_of
from i7lite.model.entities import Variable
from i7lite.model.kinds import Kind
from i7lite.model.routines import Native, quick
from i7lite.model.verbs import Verb
from i7lite.runtime import limits, operations
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.runtime.output import effect
from i7lite.runtime.variables import Snippet, assigned_flag

_SNIPPET_BASE = 100  # 203 is three words, from the second
_VERB_FORMS = {1: "infinitive", 2: "past_participle", 3: "present_participle"}


class WordMarker:
    """Where an Understand token has got to in the command, counting from 1. It is `wn`."""

    def __init__(self) -> None:
        self.position = 1


def marker(g: Game) -> WordMarker:
    found: WordMarker = g.cache.setdefault(WordMarker, WordMarker())
    return found


def _read_token(g: Game, at: int, token: Callable[[], int]) -> int | None:
    """Where the token's words end, if it matches."""
    outer, g.cache[WordMarker] = marker(g), WordMarker()
    marker(g).position = at + 1
    result, end = token(), marker(g).position - 1
    g.cache[WordMarker] = outer
    if result not in (0, -1):
        g.problem("An Inform 6 token can give only GPR_PREPOSITION or GPR_FAIL.")
    return max(end, at) if result == 0 else None


def store(g: Game, variable: Variable, value: Any) -> None:
    if variable.setter:
        variable.setter(g, value)
    else:
        setattr(g, variable.slot, value)
    if not variable.shared:
        setattr(g, assigned_flag(variable.slot), True)


def _has_entry(g: Game, entries: list[Any], index: int) -> bool:
    if not 0 <= index < len(entries):
        g.problem(f"An Inform 6 array with entries 0 to {len(entries) - 1} has no entry {index}.")
    return 0 <= index < len(entries)


@quick
def entry(g: Game, entries: list[Any], index: int, kind: Kind) -> Any:
    return entries[index] if _has_entry(g, entries, index) else g.default(kind)


@quick
def _set_entry(g: Game, entries: list[Any], index: int, value: Any) -> None:
    if _has_entry(g, entries, index):
        g.store.touch(entries)[index] = value


def _named_value(g: Game, number: int, kind: Kind) -> Any:
    values = g.all(kind)
    if 1 <= number <= len(values):
        return values[number - 1]
    g.problem(f"Inform 6 gave {number}, which is not the number of any {kind}.")
    return g.default(kind)


def _snippet(g: Game, number: int) -> Snippet:
    first, count = divmod(number, _SNIPPET_BASE)
    return (first - 1, count) if first > 0 else (0, 0)


def _spaces(g: Game, count: int) -> None:
    limits.check_text_length(count)
    g.meter.spend(max(count, 0) // 100)
    g.out.write(" " * count)


def _conjugate(g: Game, verb: Verb, form: int) -> None:
    g.out.write(getattr(verb, _VERB_FORMS[form]))


def _object_number(g: Game, thing: Obj) -> int:
    return thing.instance.index + 1


OPERATIONS: dict[str, Native] = {
    "+": lambda g, left, right: operations.wrap(left + right),
    "-": lambda g, left, right: operations.wrap(left - right),
    "*": lambda g, left, right: operations.wrap(left * right),
    "/": operations.divide,
    "%": operations.remainder,
    "&": lambda g, left, right: left & right,
    "|": lambda g, left, right: left | right,
    "store": store,
    "set property": operations.set_property,
    "provides": lambda g, thing, prop: thing.provides(prop.slot),
    "entry": entry,
    "set entry": _set_entry,
    "is within": characters.is_within,
    "rank": lambda g, value: value.rank,
    "named value": _named_value,
    "snippet number": lambda g, snippet: (snippet[0] + 1) * _SNIPPET_BASE + snippet[1],
    "snippet": _snippet,
    "object number": _object_number,
    "parent": lambda g, thing: parent_of(thing),
    "contents": lambda g, thing: thing.contents,
    "instances": Game.all,
    "matches": lambda g, described, value: bool(described.matches(value)),
    "apply": lambda g, phrase, *arguments: phrase.routine.run(g, *arguments),
    "conjugate": _conjugate,
    "read token": _read_token,
    "is comparing": lambda g: g.comparing,
    "print": lambda g, value: g.out.write(str(value)),
    "print character": lambda g, code: g.out.write(character(code)),
    "spaces": _spaces,
    "style": lambda g, style: g.out.write(effect("style", "", style)),
    "quit": lambda g: g.input.quit(),
    "problem": lambda g, reason: g.problem(reason),
}
