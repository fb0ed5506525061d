"""Making objects and named values, and giving them their kinds."""

from __future__ import annotations

from i7lite import budget
from i7lite.analysis.assertions.clashes import check_object_name, check_scene_name
from i7lite.analysis.assertions.draft import Draft
from i7lite.model import kinds
from i7lite.model.entities import Instance, Sense
from i7lite.model.kinds import DIRECTION, OBJECT, REGION, Kind
from i7lite.problems import Mistake, Problem, TooLarge, messages
from i7lite.source import ARTICLES, Words, is_text, name_of, spelling
from i7lite.syntax import limits
from i7lite.wording import fits


def split_article(d: Draft, words: Words) -> tuple[str, Words]:
    """A new name's article, and the rest. One with a capital in mid-sentence is in the name."""
    first = words[0]
    if first not in ARTICLES or len(words) == 1:
        return "", words
    is_protected = d.sentence and first is not d.sentence[0] and first.text[0].isupper()
    return ("", words) if is_protected else (first, words[1:])


def check_name(d: Draft, name: Words, is_property: bool = False) -> None:
    """Only a property's name may hold a condition, as `listed when worn` does."""
    if fault := _fault_in_name(name, is_property):
        d.doubt(name)
        raise Mistake(fault)
    if is_property and fits("(name) when/while (subject) is/are (state)", name):
        d.problems.add(messages.CONDITION_AS_PROPERTY_NAME.at(name))


def _fault_in_name(name: Words, is_property: bool) -> Problem | None:
    if ARTICLES.issuperset(name):
        return messages.NAME_IS_ARTICLE.at(name)
    if any(map(is_text, name)):
        return messages.TEXT_IN_NAME.at(name)
    if "," in name:
        return messages.COMMA_IN_NAME.at(name)
    if not {"(", ")", "{", "}"}.isdisjoint(name):
        return messages.BRACKETS_IN_NAME.at(name)
    if name == ("nothing",):
        return messages.NAMED_NOTHING.at(name)
    if not is_property and ("when" in name[1:-1] or "while" in name[1:-1]):
        return messages.CONDITION_IN_NAME.at(name)
    if len(name) > limits.NAME_WORDS:
        return messages.NAME_TOO_LONG.at(name, limit=limits.NAME_WORDS)
    return None


def new_named(d: Draft, words: Words, kind: Kind = OBJECT, called: bool = False) -> Instance:
    """A new object or value. `words` include any article."""
    article, name = split_article(d, words)
    if not (called and name == ("nothing",)):
        check_name(d, name)
    if not called and fits("(name) which is (more)", name):
        d.doubt(name)
        raise Mistake(messages.CANNOT_CREATE.at(words))
    if kind is kinds.SCENE:
        check_scene_name(d, name)
    elif kind.is_object and not called:
        check_object_name(d, words)
    if not kind.is_object:
        return new_value(d, name, kind)
    made = add_object(d, " ".join([word.text for word in name]), words)
    world = d.world
    if not article:
        made.values[world.standard.proper_named] = True
    elif article == "some":
        made.values[world.standard.plural_named] = True
    elif article == "the" and called:
        made.values[world.standard.indefinite_article] = "the"
    narrow(d, made, kind)
    return made


def _check_room(d: Draft, where: Words) -> None:
    budget.allow_for(budget.OBJECT)
    if len(d.world.instances) >= limits.OBJECTS:
        raise TooLarge(messages.TOO_MANY_OBJECTS.at(where, limit=limits.OBJECTS))


def add_object(d: Draft, name: str, where: Words) -> Instance:
    _check_room(d, where)
    is_sayable = name.lower() != "nothing"  # in the source, that word keeps its usual meaning
    return d.world.add_instance(Instance(name, OBJECT, where), None if is_sayable else ())


def new_nameless(d: Draft, words: Words, kind: Kind) -> Instance:
    if not kind.is_object or kind is DIRECTION:
        raise Mistake(messages.NAMELESS_VALUE.at(words, kind=kind))
    made = add_object(d, "", words)
    set_kind(d, made, kind, d.sentence or words)
    return made


def new_value(d: Draft, name: Words, kind: Kind) -> Instance:
    world = d.world
    if not kind.enumerated or not (kind.where or kind is kinds.SCENE):
        d.doubt(name)
        if kind.enumerated:
            raise Mistake(messages.UNKNOWN_VALUE_OF_KIND.at(name, kind=kind))
        raise Mistake(
            messages.CANNOT_MAKE_NEW_VALUE.at(
                name, kind=kind, name=spelling(name), a_kind=kind.with_article
            )
        )
    _check_room(d, name)
    made = world.add_instance(Instance(spelling(name), kind, name))
    world.define(name, made)
    if kind not in d.value_counts:
        d.value_counts[kind] = sum(each.kind is kind for each in world.instances) - 1
    made.rank = d.value_counts[kind] = d.value_counts[kind] + 1
    made.kind_stated = d.sentence
    d.unassembled.append(made)
    if kind is kinds.SCENE:
        world.add_scene(made)
    if prop := d.adjectival.get(kind):
        for owner in prop.owners:
            world.add_sense(name, Sense(owner, prop, value=made, where=name))
    return made


def narrow(d: Draft, instance: Instance, kind: Kind) -> None:
    """Give an object a kind within the one that it has."""
    kind = d.moved_kinds.get(kind, kind)
    if kind is instance.kind:
        return
    instance.kind = kind
    d.unassembled.append(instance)
    if kind is DIRECTION:
        d.directions.add(name_of(instance.name))
        d.world.hooks.declare_mapping(instance)


def _is_made_here(d: Draft, instance: Instance) -> bool:
    return any(word is instance.where[0] for word in d.sentence if instance.where)


def set_kind(d: Draft, instance: Instance, kind: Kind, where: Words) -> None:
    instance = d.actual(instance)
    kind = d.moved_kinds.get(kind, kind)
    if kind.is_a(instance.kind):
        if kind.is_a(REGION) and not (instance.kind.is_a(REGION) or _is_made_here(d, instance)):
            d.problems.add(messages.REGION_DECLARED_LATE.at(where))
        narrow(d, instance, kind)
        instance.kind_stated = where
    elif not instance.kind.is_a(kind):
        d.spoilt.add(instance)
        raise Mistake(
            messages.TWO_KINDS.at(
                where,
                instance=instance,
                kind=instance.kind.with_article,
                new_kind=kind.with_article,
                help=d.abbreviation_hint(instance),
                note=instance.kind_stated or instance.where,
            )
        )
