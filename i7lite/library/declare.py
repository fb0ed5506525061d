"""How the library declares its phrases, rules and vocabulary, each beside its implementation.

Importing a library module records its declarations here. `replay` makes them in a new world.

A phrase's wording is written as in Inform's index: `a/b` is either word, `the?` is optional, and
a kind in brackets is an argument. The function gets the game, the arguments in order, whatever
`given` asks for, and then each option in use as a keyword (`if_absent=True`).

| Argument | The function gets |
|---|---|
| `(number)`, `(thing)`, `(list of K)` ... | the value; an object is checked for its kind first |
| `(text)` | its characters, as a `str` |
| `(stored text)` | a `str` or a `Template` |
| `(K)`, `(K: arithmetic value)` | a value whose kind is the same wherever K or L appears |
| `(description of K)` | a `Described` |
| `(name of kind K)`, `(name of kind K: enumerated value)` | the `Kind` |
| `(storage text)` | its characters; the function returns the text to store instead |
| `(storage list of K)` | the list itself, already touched, to change in place |
| `(condition)` | a truth value |
| `(event)` | the `Rule` written `At the time when ...` |

`given` may name kind variables, whose kinds are passed, and "row", the current table row.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from i7lite.model import primitives
from i7lite.model.entities import Relation, Sense
from i7lite.model.kinds import ACTION, NO_VALUE, Kind
from i7lite.model.phrases import BuiltInPhrase, Role
from i7lite.model.primitives import Primitive
from i7lite.model.routines import Native, Routine
from i7lite.model.rules import (
    Action,
    Activity,
    Outcome,
    Place,
    Purpose,
    Response,
    Rule,
    Rulebook,
    Slot,
)
from i7lite.model.verbs import Meaning, regular_verb
from i7lite.model.world import World
from i7lite.runtime.game import Game
from i7lite.runtime.rulebooks import Decision
from i7lite.source import ends_sentence

F = TypeVar("F", bound=Native)
RuleBody = Callable[[Game], Decision]
Setup = Callable[[World], object]

_phrases: list[BuiltInPhrase] = []
_primitives: dict[Primitive, Native] = {}
_inclusions: dict[str, Setup] = {}
_stages: dict[str, list[Setup]] = {"model": [], "books": [], "rules": [], "last": []}


def replay(world: World) -> None:
    if missing := [name for each, name in primitives.NAMES.items() if each not in _primitives]:
        raise NotImplementedError(f"The library does not implement {', '.join(missing)}.")
    world.built_in_phrases = list(_phrases)
    world.primitives = _primitives
    for steps in _stages.values():
        for step in steps:
            step(world)


def setup(stage: str = "last") -> Callable[[Setup], Setup]:
    """Run a function on each new world: with the "model" of kinds and variables, or "last"."""

    def record(step: Setup) -> Setup:
        _stages[stage].append(step)
        return step

    return record


def on_including(title: str) -> Callable[[Setup], Setup]:
    """Run a function on the world of each story that includes this built-in extension."""

    def record(step: Setup) -> Setup:
        _inclusions[title.lower()] = step
        return step

    return record


def include(world: World, title: str) -> None:
    if step := _inclusions.get(title.lower()):
        step(world)


def implements(primitive: Primitive) -> Callable[[F], F]:
    """The function for one of `model.primitives`."""

    def record(function: F) -> F:
        _primitives[primitive] = function
        return function

    return record


def _phrase(role: Role, wording: str, details: dict[str, Any]) -> Callable[[F], F]:
    def record(function: F) -> F:
        _phrases.append(BuiltInPhrase(role, wording, function, **details))
        return function

    return record


def phrase(wording: str, **details: Any) -> Callable[[F], F]:
    """A phrase that does something. `details` are fields of `BuiltInPhrase`:

    - `options`, `exclusive_options`: what may follow a comma;
    - `chooses_row`: the function returns the row to choose;
    - `modern`: this is an older spelling, and here is Inform 10's, with `{}` for each gap;
    - `extension`: it exists only when the story includes the extension with this title.
    """
    return _phrase("do", wording, details)


def value(wording: str, result: str, **details: Any) -> Callable[[F], F]:
    """A phrase that decides a value. A list that it returns must be new, unless it has a `setter`.

    - `setter`: it is storage, and this function takes the same arguments and then the value;
    - `exists`, `blank`: it is a table reference; these serve `there is` and `blank out`;
    - `named`: its name as a value, such as "abs function".
    """
    return _phrase("value", wording, {"result": result, **details})


def condition(wording: str, **details: Any) -> Callable[[F], F]:
    return _phrase("condition", wording, details)


def substitution(wording: str, **details: Any) -> Callable[[F], F]:
    """A phrase for `say`. With `running_on`, no newline follows a full stop just before it."""
    return _phrase("say", wording, details)


def adjective(
    name: str, domain: Kind, opposite: str = "", setter: Native | None = None
) -> Callable[[F], F]:
    """An adjective tested by `function(game, value)`, and set by `setter(game, value, truth)`."""

    def record(function: F) -> F:
        test = Routine.native(function)

        def add(world: World) -> None:
            world.add_sense(name, Sense(domain, test=test, setter=setter))
            if opposite:
                world.add_sense(opposite, Sense(domain, test=test, value=False, setter=setter))

        _stages["last"].append(add)
        return function

    return record


def relation(
    name: str,
    left: Kind,
    right: Kind,
    verbs: Sequence[str] = (),
    reversed_verbs: Sequence[str] = (),
    **details: Any,
) -> Callable[[F], F]:
    """A relation tested by `function(game, left, right)`. `details` are fields of `Relation`."""

    def record(function: F) -> F:
        def add(world: World) -> None:
            made = Relation(name, left, right, test=Routine.native(function), **details)
            world.add_relation(made)
            for is_reversed, infinitives in ((False, verbs), (True, reversed_verbs)):
                for infinitive in infinitives:
                    verb = regular_verb(infinitive)
                    verb.meaning = Meaning(made, is_reversed)
                    world.verbs.add(verb)

        _stages["books"].append(add)
        return function

    return record


def rulebook(
    name: str, basis: Kind = ACTION, default: bool | None = None, outcomes: Sequence[Outcome] = ()
) -> None:
    _stages["books"].append(
        lambda world: world.add_rulebook(Rulebook(name, basis, NO_VALUE, default, list(outcomes)))
    )


def action(
    name: str,
    *slots: Slot,
    past: str = "",
    light: bool = False,
    out_of_world: bool = False,
    purpose: Purpose = Purpose.OTHER,
) -> None:
    """An action, with its check, carry out and report rulebooks."""

    def add(world: World) -> None:
        made = world.add_action(Action(name, slots))
        made.past, made.needs_light, made.out_of_world = past, light, out_of_world
        made.purpose = purpose

    _stages["books"].append(add)


def activity(name: str, basis: Kind = NO_VALUE, outcomes: Sequence[Outcome] = ()) -> None:
    """An activity, with the rulebooks `before name`, `for name` and `after name`."""
    _stages["books"].append(
        lambda world: world.add_activity(Activity(name, basis)).during.outcomes.extend(outcomes)
    )


def rule(
    book: str | None,
    name: str,
    pattern: str = "",
    place: Place = Place.SORTED,
    names: dict[str, Kind] | None = None,
    **responses: str,
) -> Callable[[RuleBody], RuleBody]:
    """A rule, added to the end of a rulebook. Declare a rulebook's rules in running order.

    `pattern` is the Inform wording after the rulebook's name. It decides when the rule applies,
    and how the story's rules sort around it. In an action's rulebook, none means any actor.
    `names` are the locals that responses may mention. The body returns True to decide: no
    rulebook's default outcome applies to it.
    """

    def record(function: RuleBody) -> RuleBody:
        body = Routine.native(function)

        def add(world: World) -> None:
            made = world.add_rule(Rule(name, body))
            made.pattern = pattern
            made.names = names or {}
            for letter, text in responses.items():
                made.responses[letter] = Response(made, letter, text, ends_sentence(text))
            if book:
                _append(world.rulebooks[book], made, place)

        _stages["rules"].append(add)
        return function

    return record


def responses_only(name: str, **responses: str) -> None:
    """A rule that is in no rulebook, and exists to hold responses."""
    rule(None, name, "", Place.SORTED, None, **responses)(lambda g: None)


def listed(book: str, name: str, place: Place = Place.LISTED) -> None:
    """Add to the end of a rulebook a rule that has already been declared."""
    _stages["rules"].append(
        lambda world: _append(world.rulebooks[book], world.named_rules[name], place)
    )


def _append(book: Rulebook, added: Rule, place: Place) -> None:
    added.home = added.home or book
    book.rules.append(added)
    book.places[added] = place
