"""Making objects and named values, and giving them their kinds."""

from __future__ import annotations

from i7lite.analysis.assertions.clashes import check_object_name, check_scene_name
from i7lite.analysis.assertions.draft import Draft
from i7lite.model import kinds
from i7lite.model.entities import Instance, Sense
from i7lite.model.kinds import DIRECTION, OBJECT, Kind
from i7lite.problems import Mistake, TooLarge, quoted
from i7lite.source import ARTICLES, Words, is_text, name_of, spelling
from i7lite.syntax import limits
from i7lite.wording import fits


def split_article(d: Draft, words: Words) -> tuple[str, Words]:
    """A new name's article, and the rest. One with a capital in mid-sentence is in the name."""
    first = words[0]
    is_protected = first.text[0].isupper() and d.sentence and first is not d.sentence[0]
    if first in ARTICLES and len(words) > 1 and not is_protected:
        return str(first), words[1:]
    return "", words


def check_name(d: Draft, name: Words) -> None:
    fault = hint = None
    if ARTICLES.issuperset(name):
        fault = "is only an article"
    elif any(map(is_text, name)):
        fault = "has quoted text in it"
        hint = "Is a full stop missing? A text ends a sentence only if it ends in . ? or ! itself."
    elif "," in name:
        fault, hint = "has a comma in it", "A printed name can have one."
    elif not {"(", ")", "{", "}"}.isdisjoint(name):
        fault, hint = "has brackets in it", "A printed name can have them."
    elif name == ("nothing",):
        fault = "already means no object at all"
    elif "when" in name[1:-1] or "while" in name[1:-1]:
        fault, hint = "has a condition in it", "If this was meant as a rule, it needs a colon."
    if fault:
        d.doubt(name)
        raise Mistake("bad-name", name, f"{quoted(name)} cannot be a name: it {fault}.", hint)


def new_named(d: Draft, words: Words, kind: Kind = OBJECT, called: bool = False) -> Instance:
    """A new object or value. `words` include any article."""
    article, name = split_article(d, words)
    if not (called and name == ("nothing",)):
        check_name(d, name)
    if not called and fits("(name) which is (more)", name):
        d.doubt(name)
        message = f"{quoted(words)} does not describe anything that a sentence can create."
        hint = "After 'which is' can come adjectives, or the place of something already named."
        raise Mistake("cannot-assert", words, message, hint)
    if kind is kinds.SCENE:
        check_scene_name(d, name)
    elif kind.is_object and not called:
        check_object_name(d, words)
    if not kind.is_object:
        return new_value(d, name, kind)
    made = add_object(d, " ".join(word.text for word in name), words)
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
    if len(d.world.instances) >= limits.OBJECTS:
        message = f"Here the story passes the limit of {limits.OBJECTS:,} objects and named values."
        raise TooLarge(where, message)


def add_object(d: Draft, name: str, where: Words) -> Instance:
    _check_room(d, where)
    is_sayable = name.lower() != "nothing"  # in the source, that word keeps its usual meaning
    return d.world.add_instance(Instance(name, OBJECT, where), None if is_sayable else ())


def new_nameless(d: Draft, words: Words, kind: Kind) -> Instance:
    if not kind.is_object or kind is DIRECTION:
        message = f"{quoted(words)} does not say which {kind} is meant."
        raise Mistake("cannot-assert", words, message, "Only things and rooms can be nameless.")
    made = add_object(d, "", words)
    set_kind(d, made, kind, d.sentence or words)
    return made


def new_value(d: Draft, name: Words, kind: Kind) -> Instance:
    world = d.world
    if not kind.enumerated or not (kind.where or kind is kinds.SCENE):
        d.doubt(name)
        if kind.enumerated:
            message = f"{quoted(name)} is not a known {kind}, and this sentence cannot make one."
            raise Mistake("unknown-name", name, message)
        message = f"There cannot be a new {kind} named {quoted(name)}."
        hint = f"For a variable, write '{spelling(name)} is {kind.with_article} that varies.'"
        raise Mistake("cannot-assert", name, message, hint)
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


def set_kind(d: Draft, instance: Instance, kind: Kind, where: Words) -> None:
    instance = d.actual(instance)
    kind = d.moved_kinds.get(kind, kind)
    if kind.is_a(instance.kind):
        narrow(d, instance, kind)
        instance.kind_stated = where
    elif not instance.kind.is_a(kind):
        d.spoilt.add(instance)
        raise Mistake(
            "contradiction",
            where,
            f"'{instance}' is {instance.kind.with_article}, so it cannot be {kind.with_article}.",
            d.abbreviation_hint(instance) or "Something has one kind, which can only be narrowed.",
            (instance.kind_stated or instance.where, f"This made it {instance.kind.with_article}."),
        )
