"""Sentences with the verb *be*: telling which of its many uses is meant."""

from __future__ import annotations

from dataclasses import replace

from i7lite.analysis.assertions import new_kinds, variables
from i7lite.analysis.assertions.action_kinds import name_action
from i7lite.analysis.assertions.draft import Draft, Owner
from i7lite.analysis.assertions.equating import equate
from i7lite.analysis.assertions.facts import give_value
from i7lite.analysis.assertions.nouns import PRONOUNS, read_noun, read_terms
from i7lite.analysis.assertions.relating import describe, link, realise
from i7lite.analysis.assertions.terms import Term
from i7lite.analysis.literals import read_literal
from i7lite.analysis.names import find_instance
from i7lite.model.entities import Instance, Property, Variable
from i7lite.model.kinds import DOOR, ROOM, Kind
from i7lite.model.verbs import Meaning
from i7lite.problems import Mistake, quoted
from i7lite.source import Words, is_text, split_at, without_article
from i7lite.syntax import declaration_nodes as nodes
from i7lite.syntax.declaration_nodes import Assertion, Certainty, NounPhrase


def obey_be(d: Draft, node: Assertion) -> None:
    node = _with_late_name(d, node) if node.existential else node
    if node.object is None:
        made = [each for term in read_terms(d, node.subject) for each in realise(d, term)]
        d.discuss(next(iter(made), None), next(iter(made), None), len(made) > 1)
        return
    left, right = node.subject.words, node.object.words
    if not (
        _declare_kinds(d, node, node.object)
        or _declare_variables(d, node, right)
        or _set_variable(d, node, node.object)
        or _set_property(d, node, left, right)
        or _set_property_backwards(d, node, left, right)
        or _lead_through(d, left, right)
        or name_action(d, left, right)
        or _declare_by_value(d, node, node.object)
    ):
        equate(d, node, node.object)


def _with_late_name(d: Draft, node: Assertion) -> Assertion:
    """In `There is a box on the shelf called the chest`, the name is not the shelf's."""
    place = node.object
    if not (isinstance(place, nodes.Related) and isinstance(place.other, nodes.Called)):
        return node
    if read_terms(d, place.other.what, predicate=True)[-1].is_description:
        return node
    named = nodes.Called(node.subject.words, node.subject, place.other.name)
    return node._replace(subject=named, object=place._replace(other=place.other.what))


def _names(phrase: NounPhrase) -> list[Words]:
    items = phrase.items if isinstance(phrase, nodes.NounList) else [phrase]
    return [item.words for item in items]


def _declare_kinds(d: Draft, node: Assertion, phrase: NounPhrase) -> bool:
    if isinstance(phrase, nodes.Noun):
        return False
    properties: tuple[Words, ...] = ()
    if isinstance(phrase, nodes.Furnished):
        properties = tuple(phrase.properties)
        phrase = phrase.what
    first, *more = phrase.items if isinstance(phrase, nodes.NounList) else [phrase]
    if not isinstance(first, nodes.KindOf):
        return False
    if node.negated or node.certainty < 0:
        message = "A kind cannot be declared by saying what it is not a kind of."
        raise Mistake("bad-kind", node.words, message)
    extras = [term for item in more for term in read_terms(d, item, predicate=True)]
    if extras and extras[-1].kind:  # `a kind of open, transparent container`
        parent, extras = extras[-1], [read_noun(d, first.parent, predicate=True), *extras[:-1]]
    else:
        parent = new_kinds.read_parent(d, first.parent)
    assert parent.kind is not None
    for name in _names(node.subject):
        kind = new_kinds.new_kind(d, name, parent.kind)
        d.discuss(kind, kind)
        if first.parent and not parent.words:
            d.spoilt.add(kind)
        for term in (replace(parent, properties=properties), *extras):
            if not term.is_description:
                message = f"{quoted(term.words)} is not an adjective that a kind can be given."
                raise Mistake("unknown-name", term.words, message)
            describe(d, kind, term, node.certainty)
    return True


def _declare_variables(d: Draft, node: Assertion, right: Words) -> bool:
    kind_words = variables.varying_kind(d, right)
    for name in _names(node.subject) if kind_words else ():
        variables.declare_variable(d, name, kind_words or ())
    return kind_words is not None


def _set_variable(d: Draft, node: Assertion, phrase: NounPhrase) -> bool:
    found = [d.world.find(without_article(node.subject.words), Variable)]
    if found[0] is None:
        if not isinstance(node.subject, nodes.NounList):
            return False
        found = [d.world.find(without_article(name), Variable) for name in _names(node.subject)]
    settable = [each for each in found if each and each.name != "player"]
    if len(settable) < len(found):
        return False
    certainty = Certainty.NEVER if node.negated else node.certainty
    for variable in settable:
        value = phrase.words
        if isinstance(phrase, nodes.Called) and variable.kind.has_instances:
            realise(d, read_terms(d, phrase)[-1])
            value = phrase.name
        elif isinstance(phrase, nodes.Noun):
            _introduce(d, value, variable.kind)
        variables.set_variable(d, variable, value, certainty)
        named = _object_named(d, value)
        d.discuss(named, named)
    return True


def _declare_by_value(d: Draft, node: Assertion, phrase: NounPhrase) -> bool:
    if node.certainty not in (Certainty.ALWAYS, Certainty.INITIALLY) or node.negated:
        return False
    value, names = phrase.words, _names(node.subject)
    is_literal = is_text(value[0]) or value[0] == "{" or read_literal(d.world, value) is not None
    for name in names:
        subject = read_noun(d, name)
        abbreviates = subject.instance and not d.world.find(without_article(name), Instance)
        if not (subject.is_new or (is_literal and abbreviates and name not in PRONOUNS)):
            return False
    is_named = d.world.find(without_article(value), Instance) or value == ("nothing",)
    if not (is_literal or is_named) and (
        value == ("carried",) or read_terms(d, phrase, predicate=True)[0].is_description
    ):
        return False
    for name in names:
        variables.declare_by_value(d, name, value, node.certainty)
    return True


def _is_property(d: Draft, name: Words) -> bool:
    prop = d.world.find(name, Property)
    return not prop.either_or if prop else name in d.property_names


def _split_property(d: Draft, words: Words) -> tuple[Words, Words] | None:
    """The name and the owner in `the P of X`."""
    name = without_article(words)
    if "of" not in name or any(isinstance(m, Instance | Kind) for m in d.world.names.get(name, ())):
        return None
    for at in range(len(name) - 2, 0, -1):
        if name[at] == "of" and _is_property(d, name[:at]):
            return name[:at], name[at + 1 :]
    return None


def _set_property(d: Draft, node: Assertion, left: Words, right: Words) -> bool:
    name = without_article(left)
    owners: list[Owner | None]
    if split := _split_property(d, left):
        name, owners = split[0], [*_owners(d, split[1])]
    elif left[0] in ("its", "his", "her", "their") and _is_property(d, left[1:]):
        name, owners = left[1:], [d.it]
    elif _is_property(d, name) and _lacks_other_meaning(d, node, name, right):
        owners = [d.subject]
    else:
        return False
    if isinstance(node.object, nodes.Noun) and (prop := d.world.find(name, Property)):
        _introduce(d, right, prop.kind)
    d.discuss(None, _object_named(d, right))
    for owner in owners:
        if owner:
            give_value(d, owner, name, right, Certainty.NEVER if node.negated else node.certainty)
        elif not d.world.problems.has_errors:
            message = f"Nothing has been named for this to be the {quoted(name)} of."
            hint = f"Write 'The {' '.join(name)} of ... is ...'."
            raise Mistake("unclear-pronoun", left, message, hint)
    return True


def _introduce(d: Draft, words: Words, kind: Kind) -> None:
    """An object is made where it is first named, even if that is as a value."""
    if kind.is_object and "of" not in words and (term := read_noun(d, words)).is_new:
        (made,) = realise(d, term)
        d.only_values.add(made)


def _object_named(d: Draft, words: Words) -> Instance | None:
    found = None if is_text(words[0]) else find_instance(d.world, without_article(words))
    return found if found and found.kind.is_object else None


def _lacks_other_meaning(d: Draft, node: Assertion, name: Words, right: Words) -> bool:
    """`The colour is red` gives a property, but `The colours are red and blue` makes values."""
    if d.world.find(name, Kind):
        is_value = d.world.find(without_article(right), Instance) or read_literal(d.world, right)
        return bool(is_value) and node.subject.words[0] not in ("a", "an")
    if is_text(right[0]):
        return True
    assert node.object is not None
    return not read_terms(d, node.object, predicate=True)[0].is_description or (
        right == ("nothing",) or d.world.find(right, Instance) is not None
    )


def _lead_through(d: Draft, left: Words, right: Words) -> bool:
    name = without_article(left)
    if name[:3] != ("other", "side", "of") or len(name) == 3:
        return False
    door = read_noun(d, name[3:]).instance
    if door is None or not door.kind.is_a(DOOR):
        return False
    message = "Inform 10 does not accept 'the other side of' a door in an assertion."
    d.world.problems.warning("old-spelling", left, message, f"Write 'Through the {door} is ...'.")
    through = Meaning(d.world.relations["leading-through"])
    for room in realise(d, read_noun(d, right), ROOM):
        link(d, room, through, door, d.sentence)
    return True


def _set_property_backwards(d: Draft, node: Assertion, left: Words, right: Words) -> bool:
    """`The brass key is the matching key of the chest`."""
    split = _split_property(d, right)
    if split is None or not isinstance(node.subject, nodes.Noun):
        return False
    subject, prop = read_noun(d, left), d.world.find(split[0], Property)
    if not (subject.instance or subject.is_new) or (prop and not prop.kind.has_instances):
        message = f"{quoted(left)} cannot be made a property's value in this way."
        hint = f"Turn the sentence round: 'The {' '.join(split[0])} of ... is ...'."
        raise Mistake("cannot-assert", node.words, message, hint)
    (value,) = realise(d, subject, prop.kind) if prop else realise(d, subject)
    d.discuss(value, value)
    for owner in _owners(d, split[1]):
        give_value(d, owner, split[0], value.where if left in PRONOUNS else left, node.certainty)
    return True


def _owners(d: Draft, words: Words) -> list[Owner]:
    if words in PRONOUNS and words[0].file.is_extension is False:
        message = f"Inform 10 does not accept {quoted(words)} as the owner of a property."
        d.world.problems.warning("old-spelling", words, message, "Use the thing's name.")
    terms = [read_noun(d, words)]
    if terms[0].is_new:
        _refuse_placed_owner(d, words)
        terms = [read_noun(d, piece) for piece in split_at(words, ",", "and")] or terms
    return [owner for term in terms for owner in owners_in(d, term)]


def _refuse_placed_owner(d: Draft, words: Words) -> None:
    """`The description of the lamp in the Hall` does not make a "lamp in the Hall"."""
    for at in range(1, len(words) - 1):
        if words[at].text in ("in", "on"):
            halves = (
                d.world.find(without_article(e), Instance) for e in (words[:at], words[at + 1 :])
            )
            if all(each and each.kind.is_object for each in halves):
                message = f"A property belongs to {quoted(words[:at])} wherever that is."
                hint = f"Leave out {quoted(words[at:])}."
                raise Mistake("cannot-assert", words, message, hint)


def owners_in(d: Draft, term: Term) -> list[Owner]:
    if not (term.is_general and term.kind):
        return list(realise(d, term))
    if term.qualities or term.places:
        message = f"{quoted(term.words)} is not one thing or a whole kind, so it has no properties."
        hint = "Declare a narrower kind, or give the value to each thing in turn."
        raise Mistake("cannot-assert", term.words, message, hint)
    return [term.kind]
