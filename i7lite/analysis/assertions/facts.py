"""The second pass: the values of properties, and which of two statements about one prevails."""

from __future__ import annotations

from functools import partial
from typing import Any

from i7lite.analysis.adjective_lists import Quality
from i7lite.analysis.assertions.draft import Draft, Fact, Owner
from i7lite.analysis.literals import read_literal
from i7lite.analysis.phrases import fragments
from i7lite.analysis.phrases.reading.brackets import unbracketed
from i7lite.model.entities import NO_OBJECT, Adjective, Default, Instance, Property, Sense, Variable
from i7lite.model.kinds import OBJECT, ROOM, TEXT, UNKNOWN, Kind
from i7lite.model.routines import Template
from i7lite.problems import AlreadyReported, Mistake, closest, messages, quoted
from i7lite.source import Words, is_text, without_article
from i7lite.syntax.declaration_nodes import UNHEDGED, Certainty
from i7lite.wording import without_prefix


def is_certain(owner: Owner, certainty: Certainty) -> bool:
    if certainty in UNHEDGED:
        return isinstance(owner, Instance)
    return certainty in (Certainty.ALWAYS, Certainty.NEVER)


def give_quality(d: Draft, owner: Owner, quality: Quality, certainty: Certainty) -> None:
    """In the second pass, make an adjective true or false of its owner."""
    if quality.adjective in d.measures:
        d.steps.append(partial(_state_measure, d, owner, quality, certainty, d.sentence))
        return
    if (
        isinstance(owner, Instance)
        and owner.kind is OBJECT
        and _is_only_for_rooms(quality.adjective)
    ):
        d.room_hints.setdefault(owner, d.sentence)
    d.steps.append(partial(_state_quality, d, owner, quality, certainty, d.sentence))


def _is_only_for_rooms(adjective: Adjective) -> bool:
    return all(each.property.owners == [ROOM] for each in adjective.senses if each.property)


def give_value(d: Draft, owner: Owner, name: Words, value: Words, certainty: Certainty) -> None:
    """In the second pass, give a value to the property with this name."""
    d.steps.append(partial(_state_value, d, owner, name, value, certainty, d.sentence))


def give_listed(d: Draft, owner: Owner, words: Words, certainty: Certainty) -> None:
    """In the second pass, obey a property's name and its value: `carrying capacity 2`."""
    d.steps.append(partial(_state_listed, d, owner, words, certainty, d.sentence))


def sense_for(adjective: Adjective, owner: Owner) -> Sense:
    senses = [sense for sense in adjective.senses if sense.property]
    for sense in senses if len(senses) > 1 else ():
        if sense.property and sense.property.is_provided_by(owner):
            return sense
    return senses[0]


def _state_quality(
    d: Draft, owner: Owner, quality: Quality, certainty: Certainty, where: Words
) -> None:
    owner = d.actual(owner) if isinstance(owner, Instance) else owner
    sense = sense_for(quality.adjective, owner)
    prop, truth = sense.property, quality.truth == (certainty >= 0)
    assert prop is not None
    if not prop.either_or and not truth:
        raise Mistake(
            messages.STATE_DENIED.at(quality.words, owner=owner, adjective=quality.adjective.name)
        )
    value = sense.value == truth if prop.either_or else sense.value
    record(d, owner, prop, value, is_certain(owner, certainty), where)


def _state_measure(
    d: Draft, owner: Owner, quality: Quality, certainty: Certainty, where: Words
) -> None:
    """The property takes the value in the definition, unless another sentence is more exact."""
    owner = d.actual(owner) if isinstance(owner, Instance) else owner
    for name, value in d.measures[quality.adjective]:
        prop = d.world.find(name, Property)
        if prop and prop.is_provided_by(owner):
            is_denied = quality.truth != (certainty >= 0)
            force = Certainty.NEVER if is_denied else Certainty.USUALLY
            state_value(d, owner, prop, value, force, where)
            return
    raise Mistake(
        messages.MEASURE_NOT_PROVIDED.at(
            quality.words, adjective=quality.adjective.name, owner=owner
        )
    )


def _state_listed(d: Draft, owner: Owner, words: Words, certainty: Certainty, where: Words) -> None:
    words = without_article(words)
    for end in range(len(words) - 1, 0, -1):
        prop = d.world.find(words[:end], Property)
        if prop and not prop.either_or:
            value = without_prefix("of", words[end:])
            if value != words[end:]:
                d.problems.add(messages.OF_BEFORE_LISTED_VALUE.at(words))
            _state_value(d, owner, words[:end], value, certainty, where)
            return
    adjective = d.world.find(words, Adjective)
    if adjective and any(sense.property for sense in adjective.senses):
        d.analysis.mentions.note(words, adjective)
        _state_quality(d, owner, Quality(adjective, True, words), certainty, where)
    elif not d.is_doubtful(words):
        raise Mistake(
            messages.NOT_PROPERTY_AND_VALUE.at(words, help=similar_property(d, words[:-1]))
        )


def similar_property(d: Draft, name: Words) -> str | None:
    guess = closest(" ".join(name), (p.name for p in d.world.properties if not p.either_or))
    return guess and messages.DID_YOU_MEAN.format(guess=guess)


def _state_value(
    d: Draft, owner: Owner, name: Words, words: Words, certainty: Certainty, where: Words
) -> None:
    prop = d.world.find(name, Property)
    if prop is None or prop.either_or:
        if d.problems.has_errors:
            raise AlreadyReported
        raise Mistake(messages.NOT_A_VALUE_PROPERTY.at(name))
    d.analysis.mentions.note(name, prop)
    state_value(d, owner, prop, words, certainty, where)


def state_value(
    d: Draft, owner: Owner, prop: Property, words: Words, certainty: Certainty, where: Words
) -> None:
    if certainty < 0:
        raise Mistake(messages.PROPERTY_VALUE_DENIED.at(where, prop=prop.name))
    value = read_constant(d, words, prop.kind, f"The {prop.name}").value
    record(d, owner, prop, value, is_certain(owner, certainty), where)


def read_constant(d: Draft, words: Words, kind: Kind | None, what: str) -> fragments.Constant:
    """A constant of a kind, or of any. `what` names whatever is to hold it."""
    world = d.world
    if kind is UNKNOWN:
        raise AlreadyReported
    if kind is TEXT and len(bare := without_article(words)) == 1 and is_text(bare[0]):
        return fragments.Constant(fragments.text(d.analysis, bare[0]), TEXT)
    if kind and kind.unit and (literal := read_literal(world, words, kind)) and literal[1] is kind:
        return fragments.Constant(*literal)  # its notation may have brackets round it
    if unbracketed(words):
        d.problems.add(messages.BRACKETS_ROUND_CONSTANT.at(words))
    variable = world.find(without_article(words), Variable)
    if kind is not OBJECT and world.find(without_article(words), Instance) in d.only_values:
        raise _not_a_constant(d, words, kind, None)  # nothing says that it is of this kind
    found: fragments.Constant | None = None
    if variable and variable is d.world.standard.player:
        found = fragments.Constant(d.player, d.player.kind)
    elif exact := fragments.constant(d.analysis, words, kind):
        if kind is None or not isinstance(exact.value, Instance):
            return exact
        found = exact
    found = found or fragments.constant(d.analysis, words)
    if found is None:
        raise _not_a_constant(d, words, kind, variable)
    value = found.value
    given = value.kind if isinstance(value, Instance) else found.kind
    if kind is None or (value is NO_OBJECT and kind.is_object):
        return found
    if isinstance(value, Instance) and (given.is_a(kind) or value in d.spoilt):
        return found
    raise Mistake(
        messages.WRONG_KIND_OF_CONSTANT.at(
            words,
            what=what,
            kind=kind.with_article,
            given=given.with_article,
            help=messages.TEXT_NEEDS_QUOTES if kind is TEXT else None,
        )
    )


def _not_a_constant(
    d: Draft, words: Words, kind: Kind | None, variable: Variable | None
) -> Exception:
    if d.is_doubtful(words) or (variable and variable.kind is UNKNOWN):
        return AlreadyReported()
    if variable:
        return Mistake(messages.STARTING_VALUE_VARIES.at(words))
    if is_text(words[0]) and len(words) > 1:
        d.doubt(words)
        return Mistake(messages.RUNS_ON_AFTER_TEXT.at(words, rest=quoted(words[1:])))
    names = (each.name.lower() for each in d.world.instances if not kind or each.kind.is_a(kind))
    guess = closest(" ".join(without_article(words)), names)
    hint = (
        messages.DID_YOU_MEAN.format(guess=guess)
        if guess
        else messages.TEXT_NEEDS_QUOTES
        if kind is TEXT
        else None
    )
    return Mistake(messages.UNKNOWN_CONSTANT.at(words, kind=kind or "value", help=hint))


def is_same(one: Any, other: Any) -> bool:
    if isinstance(one, Template) and isinstance(other, Template):
        return one.source == other.source
    return bool(one == other)


def record(d: Draft, owner: Owner, prop: Property, value: Any, certain: bool, where: Words) -> None:
    """Note a value. Certain beats likely; of two likely, a kind's later and an object's earlier."""
    owner = d.actual(owner) if isinstance(owner, Instance) else owner
    if not prop.is_provided_by(owner):
        if prop is d.world.standard.specification and isinstance(owner, Kind):
            return  # it is only for Inform's index
        raise _not_provided(d, owner, prop, value, where)
    facts = d.facts.setdefault(owner, {})
    earlier = prop.defaults.get(owner) if isinstance(owner, Kind) else facts.get(prop)
    if earlier and earlier.certain:
        if certain and not is_same(earlier.value, value):
            raise _contradiction(d, owner, prop, where, earlier.where)
    elif isinstance(owner, Kind):
        prop.defaults[owner] = Default(value, certain, where)
    elif certain or not earlier:
        facts[prop] = Fact(value, certain, where)


def _contradiction(d: Draft, owner: Owner, prop: Property, where: Words, other: Words) -> Mistake:
    what = (
        f"whether '{owner}' is {prop.name}" if prop.either_or else f"the {prop.name} of '{owner}'"
    )
    return Mistake(
        messages.PROPERTY_CONTRADICTED.at(
            where,
            what=what,
            help=d.abbreviation_hint(owner) if isinstance(owner, Instance) else None,
            note=other,
        )
    )


def _not_provided(d: Draft, owner: Owner, prop: Property, value: Any, where: Words) -> Exception:
    if owner in d.spoilt or (isinstance(owner, Instance) and owner.kind in d.spoilt):
        return AlreadyReported()
    who = f"'{owner}' is {owner.kind.with_article}, and" if isinstance(owner, Instance) else ""
    who = who or owner.with_article.capitalize() if isinstance(owner, Kind) else who
    having = [each.plural if isinstance(each, Kind) else f"'{each}'" for each in prop.owners[:3]]
    hint = d.abbreviation_hint(owner) if isinstance(owner, Instance) else None
    if having and not hint:
        hint = messages.PROPERTY_BELONGS_TO.format(owners=" and ".join(having))
        fitting = [each for each in prop.owners if isinstance(each, Kind)]
        if isinstance(owner, Instance) and fitting and fitting[-1].is_a(owner.kind):
            hint += messages.TO_MAKE_IT_ONE.format(owner=owner, kind=fitting[-1].with_article)
    if prop.either_or:
        state = prop.name if value else prop.opposite or prop.name
        return Mistake(messages.STATE_NOT_PROVIDED.at(where, who=who, state=state, help=hint))
    return Mistake(messages.PROPERTY_NOT_PROVIDED.at(where, who=who, prop=prop.name, help=hint))


def check_table_value(d: Draft, prop: Property, value: Any, where: Words) -> None:
    """A column of objects may hold any, but the property that it defines may be more particular."""
    if isinstance(value, Instance) and value is not NO_OBJECT and not value.kind.is_a(prop.kind):
        read_constant(d, where, prop.kind, f"The {prop.name}")
