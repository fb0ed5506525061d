"""What follows `as` in an `Understand` sentence, and the properties that can describe things."""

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
from i7lite.problems import AlreadyReported, Mistake, closest, messages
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
    named = meaning[0] if isinstance(meaning, Value | State) else meaning
    analysis.mentions.note(words, named)
    return meaning


def read_meanings(analysis: Analysis, words: Words) -> list[Meaning]:
    """One meaning, which may have `and` in its name, or else a list of them. Raises Mistake."""
    if _read_meaning(analysis, words):
        return [read_meaning(analysis, words)]
    return [read_meaning(analysis, piece) for piece in split_at(words, ",", "and", "or") or [words]]


def is_one_name(analysis: Analysis, words: Words, pieces: list[Words]) -> bool:
    """Whether `rocking and rolling` makes sense only undivided, which Inform never tries."""
    whole = _meaning_if_any(analysis, words) if len(pieces) > 1 else None
    if whole is None:
        return False
    meanings = [_meaning_if_any(analysis, piece) for piece in pieces]
    if None in meanings:
        analysis.problems.add(messages.LIST_WORD_IN_UNDERSTOOD_NAME.at(words))
        return True
    others = (each for each in meanings if isinstance(each, Instance) and each is not whole)
    if other := next(others, None):
        analysis.problems.add(messages.NAME_UNDERSTOOD_AS_LIST.at(words, other=other))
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
        raise Mistake(messages.UNDERSTOOD_AS_NOTHING.at(words))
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
        analysis.problems.add(messages.ACTION_MEANING_MISWORDED.at(words, action=action.name))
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
        hint = messages.DID_YOU_MEAN.format(guess=meant)
    elif name[0].endswith("ing") and name is words:
        hint = messages.MAKE_IT_AN_ACTION.format(name=spelt.capitalize())
    else:
        hint = messages.WHAT_CAN_BE_UNDERSTOOD
    return Mistake(messages.UNKNOWN_MEANING.at(words, help=hint))


def read_property(analysis: Analysis, name: Words) -> Property:
    """A property whose value the player may use in a name."""
    world = analysis.world
    state = _state(world, name)
    prop = state.property if state else world.find(name, Property)
    if prop is None:
        if not analysis.doubtful.isdisjoint(name):
            raise AlreadyReported
        meant = closest(" ".join(name), (each.name for each in world.properties))
        raise Mistake(messages.UNKNOWN_PROPERTY_UNDERSTOOD.at(name, meant=meant))
    analysis.mentions.note(name, prop)
    if prop.kind.is_object:
        raise Mistake(messages.OBJECT_PROPERTY_UNDERSTOOD.at(name, prop=prop.name))
    if prop.kind is not TEXT and not is_understandable(prop.kind):
        raise Mistake(
            messages.UNTYPABLE_PROPERTY_UNDERSTOOD.at(name, prop=prop.name, kind=prop.kind.plural)
        )
    return prop


def _state(world: World, name: Words) -> State | None:
    adjective = world.find(name, Adjective)
    for sense in adjective.senses if adjective else ():
        if sense.property and sense.property.either_or:
            return State(sense.property, bool(sense.value))
    return None


def _checked_kind(kind: Kind, words: Words) -> Kind:
    if not kind.is_object:
        raise Mistake(messages.UNDERSTOOD_AS_ANY_VALUE.at(words, kind=kind))
    return kind


def _checked_value(found: Value, words: Words) -> Meaning:
    if isinstance(found.value, Instance) and found.kind.is_object:
        return found.value
    if not is_understandable(found.kind):
        raise Mistake(messages.UNDERSTOOD_AS_UNTYPABLE.at(words, kind=found.kind.plural))
    return found


def _refuse_other_names(world: World, name: Words) -> None:
    if world.find(name, Variable):
        raise Mistake(messages.UNDERSTOOD_AS_VARIABLE.at(name, name=" ".join(name)))
    for sort, what in ((Activity, "an activity"), (KindOfAction, "a whole family of actions")):
        if world.find(name, sort):
            raise Mistake(messages.UNDERSTOOD_AS_MANY_ACTIONS.at(name, what=what))


def _described(analysis: Analysis, words: Words) -> Kind | SomeOfKind | None:
    found = describe(analysis, words)
    if found is None:
        return None
    if found.test is None and found.value is None:
        return _checked_kind(found.kind, words)
    if found.test and found.value is None and found.kind.is_object and found.is_of_kind:
        return SomeOfKind(found.kind, found.test)
    raise Mistake(messages.UNDERSTOOD_AS_DESCRIPTION.at(words))
