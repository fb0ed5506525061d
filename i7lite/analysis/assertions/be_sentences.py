"""Sentences with the verb *be*: telling which of its many uses is meant.

The grammar cannot tell, since that depends on what the names are. The first use that fits is the
one meant. `be_effects.py` obeys it.
"""

from typing import NamedTuple

from i7lite.analysis.assertions.action_kinds import names_action
from i7lite.analysis.assertions.draft import Draft
from i7lite.analysis.assertions.nouns import is_pronoun, read_noun, read_terms
from i7lite.analysis.assertions.variables import VARYING_WORDS, varying_kind
from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.literals import is_literal
from i7lite.model.english import POSSESSIVES
from i7lite.model.entities import Instance, Property, Variable
from i7lite.model.kinds import DOOR, Kind
from i7lite.source import Words, is_text, outside_brackets, without_article
from i7lite.syntax import declaration_nodes as nodes
from i7lite.syntax.declaration_nodes import Assertion, Certainty, NounPhrase
from i7lite.wording import after

_DECLARING = VARYING_WORDS | {"kind", "kinds"}
_NAMING_A_VALUE = (Certainty.ALWAYS, Certainty.INITIALLY)


class Existence(NamedTuple):
    """`There is a lamp`."""

    what: NounPhrase


class NewKinds(NamedTuple):
    """`A jar is a kind of open, transparent container with description "Glass."`."""

    names: list[Words]
    parent: Words
    more: list[NounPhrase]  # the other items of a list that `a kind of` begins
    properties: tuple[Words, ...]


class NewVariables(NamedTuple):
    """`The tally is a number that varies and 3`, `A number that varies called the tally is 3`."""

    names: list[Words]
    kind: Words
    value: Words = ()


class VariableValue(NamedTuple):
    """`The tally is 3`."""

    variables: list[Variable]
    value: NounPhrase


class PropertyValue(NamedTuple):
    """`The weight of the box is 3`, `Its weight is 3` or `The weight is 3`."""

    owned: list[tuple[Words, Words]]  # each name and owner, which may be a possessive or empty
    value: NounPhrase


class ValueOfProperty(NamedTuple):
    """`The brass key is the matching key of the chest`."""

    value: Words
    name: Words
    owner: Words


class Destination(NamedTuple):
    """`The other side of the hatch is the Pit`, which is an older spelling."""

    door: Instance
    room: Words


class NamedAction(NamedTuple):
    """`Kissing Mr Carr is unmaidenly behaviour`."""

    pattern: Words
    name: Words


class NamedValues(NamedTuple):
    """`The limit is always 3`, `The tally is initially 0`."""

    names: list[Words]
    value: Words


class Description(NamedTuple):
    """`The box is an open container in the Hall`, `On the tray is a spoon`, and all the rest."""

    what: NounPhrase


Use = (
    Existence
    | NewKinds
    | NewVariables
    | VariableValue
    | PropertyValue
    | ValueOfProperty
    | Destination
    | NamedAction
    | NamedValues
    | Description
)


def classify(d: Draft, node: Assertion) -> Use:
    subject, phrase = node.subject, node.object
    if isinstance(subject, nodes.Called) and (variable := _called_variable(d, node, subject)):
        return variable
    if phrase is None:
        return Existence(subject)
    name = without_article(subject.words)
    declares, has_of = not _DECLARING.isdisjoint(phrase.words), "of" in node.words
    return (
        (declares and (_new_kinds(node, phrase) or _new_variables(d, node, phrase)))
        or _variable_value(d, node, name, phrase)
        or _property_value(d, node, name, phrase)
        or (has_of and (_value_of_property(d, node, phrase) or _destination(d, node, phrase)))
        or _named_action(d, node, phrase)
        or (node.certainty in _NAMING_A_VALUE and _named_values(d, node, phrase))
        or Description(phrase)
    )


def _items(phrase: NounPhrase) -> list[NounPhrase]:
    return phrase.items if isinstance(phrase, nodes.NounList) else [phrase]


def _names(phrase: NounPhrase) -> list[Words]:
    return [item.words for item in _items(phrase)]


def _new_kinds(node: Assertion, phrase: NounPhrase) -> NewKinds | None:
    properties: tuple[Words, ...] = ()
    if isinstance(phrase, nodes.Furnished):
        properties, phrase = tuple(phrase.properties), phrase.what
    first, *more = _items(phrase)
    if not isinstance(first, nodes.KindOf):
        return None
    return NewKinds(_names(node.subject), first.parent, more, properties)


def _called_variable(d: Draft, node: Assertion, subject: nodes.Called) -> NewVariables | None:
    kind = varying_kind(d, subject.what.words)
    if not kind and node.certainty in _NAMING_A_VALUE:
        named = read_kind(d.world, subject.what.words)
        kind = subject.what.words if named and not named.has_instances else ()
    value = node.object.words if node.object else ()
    return NewVariables([subject.name], kind, value) if kind else None


def _new_variables(d: Draft, node: Assertion, phrase: NounPhrase) -> NewVariables | None:
    if kind := varying_kind(d, phrase.words):
        return NewVariables(_names(node.subject), kind)
    first, *values = _names(phrase)
    if len(values) == 1 and (kind := varying_kind(d, first)):
        return NewVariables(_names(node.subject), kind, values[0])
    return None


def _variable_value(
    d: Draft, node: Assertion, name: Words, phrase: NounPhrase
) -> VariableValue | None:
    subject = node.subject
    if whole := _settable(d, name):  # a name may have `and` in it
        return VariableValue([whole], phrase)
    if not isinstance(subject, nodes.NounList):
        return None
    names = (without_article(item.words) for item in subject.items)
    listed = [variable for each in names if (variable := _settable(d, each))]
    return VariableValue(listed, phrase) if len(listed) == len(subject.items) else None


def _settable(d: Draft, name: Words) -> Variable | None:
    variable = d.world.find(name, Variable)
    return variable if variable and variable is not d.world.standard.player else None


def _is_property(d: Draft, name: Words) -> bool:
    prop = d.world.find(name, Property)
    return not prop.either_or if prop else name in d.property_names


def _property_and_owner(d: Draft, words: Words) -> tuple[Words, Words] | None:
    """The two parts of `the P of X`, with the longest P."""
    if "of" not in words:
        return None
    name = without_article(words)
    for at in reversed(outside_brackets(name[:-1])):
        if name[at] == "of" and at and _is_property(d, name[:at]):
            is_one_name = d.world.has(name, Instance) or d.world.has(name, Kind)
            return None if is_one_name else (name[:at], name[at + 1 :])
    return None


def _property_value(
    d: Draft, node: Assertion, name: Words, phrase: NounPhrase
) -> PropertyValue | None:
    words = node.subject.words
    if isinstance(node.subject, nodes.NounList):
        owned = [parts for each in _names(node.subject) if (parts := _property_and_owner(d, each))]
        if len(owned) == len(node.subject.items):
            return PropertyValue(owned, phrase)
    if parts := _property_and_owner(d, words):
        return PropertyValue([parts], phrase)
    if words[0] in POSSESSIVES and _is_property(d, words[1:]):
        return PropertyValue([(words[1:], words[:1])], phrase)
    if _is_property(d, name) and _lacks_other_meaning(d, words, phrase):
        return PropertyValue([(name, ())], phrase)
    return None


def _lacks_other_meaning(d: Draft, subject: Words, phrase: NounPhrase) -> bool:
    """`The colour is red` gives a property, but `The colours are red and blue` makes values."""
    value = phrase.words
    if d.world.find(without_article(subject), Kind):
        is_value = d.world.find(without_article(value), Instance) or is_literal(d.world, value)
        return bool(is_value) and subject[0] not in ("a", "an")
    if is_text(value[0]) or value == ("nothing",) or d.world.has(value, Instance):
        return True
    return not read_terms(d, phrase, predicate=True)[0].is_description


def _value_of_property(d: Draft, node: Assertion, phrase: NounPhrase) -> ValueOfProperty | None:
    parts = _property_and_owner(d, phrase.words)
    if parts and isinstance(node.subject, nodes.Noun):
        return ValueOfProperty(node.subject.words, *parts)
    return None


def _destination(d: Draft, node: Assertion, phrase: NounPhrase) -> Destination | None:
    name = after("the? other side of", node.subject.words) if "side" in node.subject.words else ()
    door = read_noun(d, name).instance if name else None
    return Destination(door, phrase.words) if door and door.kind.is_a(DOOR) else None


def _named_action(d: Draft, node: Assertion, phrase: NounPhrase) -> NamedAction | None:
    is_place = isinstance(node.subject, nodes.PlacePhrase)
    if not is_place and names_action(d, node.subject.words, phrase.words):
        return NamedAction(node.subject.words, phrase.words)
    return None


def _named_values(d: Draft, node: Assertion, phrase: NounPhrase) -> NamedValues | None:
    if node.negated:
        return None
    value, names = phrase.words, _names(node.subject)
    is_written_out = is_literal(d.world, value)
    for name in names:
        subject = read_noun(d, name)
        abbreviates = subject.instance and not d.world.find(without_article(name), Instance)
        if not (subject.is_new or (is_written_out and abbreviates and not is_pronoun(name))):
            return None
    if is_written_out or d.world.has(without_article(value), Instance) or value == ("nothing",):
        return NamedValues(names, value)
    describes = value == ("carried",) or read_terms(d, phrase, predicate=True)[0].is_description
    return None if describes else NamedValues(names, value)
