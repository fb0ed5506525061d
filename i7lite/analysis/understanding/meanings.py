"""What follows `as` in an `Understand` sentence, and the properties that can describe things."""

from __future__ import annotations

from typing import Any, NamedTuple

from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.names import find_instance
from i7lite.analysis.phrases.fragments import constant, describe, find_action
from i7lite.analysis.state import Analysis
from i7lite.analysis.understanding.tokens import is_understandable
from i7lite.model.entities import Adjective, Instance, Property, Variable
from i7lite.model.kinds import TEXT, Kind
from i7lite.model.routines import Routine
from i7lite.model.rules import Action, Activity, KindOfAction
from i7lite.model.world import World
from i7lite.problems import AlreadyReported, Mistake, closest, quoted
from i7lite.source import Words, split_at, without_article
from i7lite.wording import fits


class Value(NamedTuple):
    value: Any
    kind: Kind


class State(NamedTuple):
    """One side of an either/or property."""

    property: Property
    truth: bool


class SomeOfKind(NamedTuple):
    """`an open container`: the objects of a kind that pass a test."""

    kind: Kind
    test: Routine


Meaning = Action | Instance | Kind | SomeOfKind | Value | State


def read_meaning(analysis: Analysis, words: Words) -> Meaning:
    """Raises Mistake."""
    meaning = _read_meaning(analysis, words)
    if meaning is None:
        raise _unknown_meaning(analysis, words)
    return meaning


def read_meanings(analysis: Analysis, words: Words) -> list[Meaning]:
    """One meaning, which may have `and` in its name, or else a list of them. Raises Mistake."""
    if whole := _read_meaning(analysis, words):
        return [whole]
    return [read_meaning(analysis, piece) for piece in split_at(words, ",", "and", "or") or [words]]


def is_one_name(analysis: Analysis, words: Words, pieces: list[Words]) -> bool:
    """Whether `rocking and rolling` makes sense only undivided, which Inform never tries."""
    whole = _meaning_if_any(analysis, words) if len(pieces) > 1 else None
    if whole is None:
        return False
    meanings = [_meaning_if_any(analysis, piece) for piece in pieces]
    if None in meanings:
        analysis.problems.inform_refuses(words, "Choose a name with no 'and', 'or' or comma in it.")
        return True
    others = (each for each in meanings if isinstance(each, Instance) and each is not whole)
    if other := next(others, None):
        analysis.problems.warning(
            "bad-understanding",
            words,
            f"Inform reads {quoted(words)} as a list, so the words also mean '{other}'.",
            "Shorten the name so that it has no 'and', 'or' or comma in it.",
        )
    return False


def _meaning_if_any(analysis: Analysis, words: Words) -> Meaning | None:
    try:
        return _read_meaning(analysis, words)
    except Mistake:
        return None


def _read_meaning(analysis: Analysis, words: Words) -> Meaning | None:
    """What the words name, if the player could type it. Raises Mistake if the player could not."""
    world = analysis.world
    name, spelt = without_article(without_article(words)), " ".join(words)
    if action := world.actions.get(spelt):
        return action
    if fits("nothing/nowhere", name):
        message = f"Words cannot be understood as {quoted(words)}."
        hint = 'To take a command away, write: Understand the command "..." as something new.'
        raise Mistake("bad-understanding", words, message, hint)
    instance = world.find(words, Instance) or world.find(name, Instance)
    if not instance:
        if kind := read_kind(world, words):
            return _checked_kind(kind, words)
        if state := _state(world, name):
            return state
        _refuse_other_names(world, name)
        if action := _loosely_named_action(analysis, words):
            return action
    if instance := find_instance(world, name) or instance:
        return instance if instance.kind.is_object else Value(instance, instance.kind)
    if found := constant(analysis, words):
        return _checked_value(Value(*found), words)
    return _described(analysis, words)


def _loosely_named_action(analysis: Analysis, words: Words) -> Action | None:
    """Inform lets a name lose a final `to`, as in `listening`, but nothing else."""
    world = analysis.world
    spelt = " ".join(words)
    if action := world.actions.get(f"{spelt} to"):
        return action
    action = (
        find_action(analysis, words)
        or world.find(without_article(words), Action)
        or world.actions.get(f"the {spelt}")
    )
    if action:
        analysis.problems.inform_refuses(words, f"Write 'as {action.name}'.")
    return action


def _unknown_meaning(analysis: Analysis, words: Words) -> Exception:
    name = without_article(words)
    if not analysis.doubtful.isdisjoint(name):
        return AlreadyReported()
    sorts = Instance | Kind
    known = [
        " ".join(key) for key, found in analysis.world.names.items() if isinstance(found[0], sorts)
    ]
    spelt = " ".join(name)
    if meant := closest(spelt, [*analysis.world.actions, *known]):
        hint = f"Did you mean '{meant}'?"
    elif name[0].endswith("ing") and name is words:
        hint = f"To make it an action, write: {spelt.capitalize()} is an action applying to ..."
    else:
        hint = "Name an action, an object, a kind of object or a value that the story declares."
    message = f"{quoted(words)} is not an action, nor the name of anything in the story."
    return Mistake("unknown-name", words, message, hint)


def read_property(analysis: Analysis, name: Words) -> Property:
    """A property whose value the player may use in a name."""
    world = analysis.world
    state = _state(world, name)
    prop = state.property if state else world.find(name, Property)
    if prop is None:
        if not analysis.doubtful.isdisjoint(name):
            raise AlreadyReported
        meant = closest(" ".join(name), (each.name for each in world.properties))
        message = f"There is no property called {quoted(name)}."
        hint = (
            f"Did you mean '{meant}'?" if meant else "Declare the property with 'has' or 'can be'."
        )
        raise Mistake("unknown-name", name, message, hint)
    if prop.kind.is_object:
        message = f"The {prop.name} property holds an object, so it cannot be part of a name."
        hint = "Use a relation in its place, and the token [something related by ...]."
        raise Mistake("bad-understanding", name, message, hint)
    if prop.kind is not TEXT and not is_understandable(prop.kind):
        message = f"The {prop.name} property holds {prop.kind.plural}, which no player can type."
        hint = "Only either/or properties, texts, numbers, times, units and named values can be."
        raise Mistake("bad-understanding", name, message, hint)
    return prop


def provides(owner: Instance | Kind, prop: Property) -> bool:
    kind = owner.kind if isinstance(owner, Instance) else owner
    return owner in prop.owners or any(wider in prop.owners for wider in kind.lineage())


def _state(world: World, name: Words) -> State | None:
    adjective = world.find(name, Adjective)
    for sense in adjective.senses if adjective else ():
        if sense.property and sense.property.either_or:
            return State(sense.property, bool(sense.value))
    return None


def _checked_kind(kind: Kind, words: Words) -> Kind:
    if not kind.is_object:
        raise Mistake(
            "bad-understanding",
            words,
            f"Words can be understood as one particular {kind}, but {quoted(words)} could be any.",
            "Say which one they mean.",
        )
    return kind


def _checked_value(found: Value, words: Words) -> Meaning:
    if isinstance(found.value, Instance) and found.kind.is_object:
        return found.value
    if not is_understandable(found.kind):
        raise Mistake(
            "bad-understanding",
            words,
            f"The player cannot type {found.kind.plural}, so no words can mean {quoted(words)}.",
            "Words can be understood as an action, an object, a number, a time or a named value.",
        )
    return found


def _refuse_other_names(world: World, name: Words) -> None:
    if world.find(name, Variable):
        raise Mistake(
            "bad-understanding",
            name,
            f"{quoted(name)} varies, so words cannot be understood as it.",
            f"Use a kind and a condition: ... as a thing when the item described is the "
            f"{' '.join(name)}.",
        )
    for sort, what in ((Activity, "an activity"), (KindOfAction, "a whole family of actions")):
        if world.find(name, sort):
            message = f"{quoted(name)} is {what}, which no command can stand for."
            hint = "A command has to be understood as one action."
            raise Mistake("bad-understanding", name, message, hint)


def _described(analysis: Analysis, words: Words) -> Kind | SomeOfKind | None:
    found = describe(analysis, words)
    if found is None:
        return None
    if found.test is None and found.value is None:
        return _checked_kind(found.kind, words)
    if found.test and found.value is None and found.kind.is_object and found.is_of_kind:
        return SomeOfKind(found.kind, found.test)
    raise Mistake(
        "bad-understanding",
        words,
        f"Words can be understood as an object or a kind, but {quoted(words)} is neither.",
        "Put the rest in a condition: ... as the box when the box is open.",
    )
