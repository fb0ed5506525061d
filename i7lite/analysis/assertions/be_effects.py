"""Obeying a sentence with the verb *be*, once `be_sentences.py` has told which use it is."""

from __future__ import annotations

from i7lite.analysis.assertions import be_sentences as uses
from i7lite.analysis.assertions import new_kinds, variables
from i7lite.analysis.assertions.action_kinds import name_action
from i7lite.analysis.assertions.descriptions import equate
from i7lite.analysis.assertions.draft import Draft, Owner
from i7lite.analysis.assertions.facts import give_value
from i7lite.analysis.assertions.nouns import is_pronoun, read_noun, read_terms
from i7lite.analysis.assertions.owners import read_owners
from i7lite.analysis.assertions.relationships import describe, link, objects_for
from i7lite.analysis.names import find_instance
from i7lite.model.english import POSSESSIVES
from i7lite.model.entities import Instance, Property
from i7lite.model.kinds import ROOM, Kind
from i7lite.model.verbs import Meaning
from i7lite.problems import Mistake, fixes, messages, quoted
from i7lite.source import Words, is_text, spelling, without_article
from i7lite.syntax import declaration_nodes as nodes
from i7lite.syntax.declaration_nodes import Assertion, Certainty, NounPhrase
from i7lite.wording import after


def obey_be(d: Draft, node: Assertion) -> None:
    node = _with_late_name(d, node) if node.existential else node
    certainty = Certainty.NEVER if node.negated else node.certainty
    match use := uses.classify(d, node):
        case uses.Description():
            equate(d, node, use.what)
        case uses.Existence():
            made = [each for term in read_terms(d, use.what) for each in objects_for(d, term)]
            d.discuss(next(iter(made), None), next(iter(made), None), len(made) > 1)
        case uses.NewKinds():
            _check_kind_sentence(d, node)
            _declare_kinds(d, use, certainty)
        case uses.NewVariables():
            if isinstance(node.subject, nodes.Related | nodes.Furnished):
                d.problems.add(messages.VARIABLE_NAME_DIVIDED.at(node.subject.words))
            for name in use.names:
                variable = variables.declare_variable(d, name, use.kind)
                if use.value:
                    variables.set_variable(d, variable, use.value, certainty)
        case uses.VariableValue():
            for variable in use.variables:
                d.analysis.mentions.note(node.subject.words, variable)
            _set_variables(d, use, certainty)
        case uses.PropertyValue():
            for name, owner in use.owned:
                _set_property(d, name, owner, use.value, certainty)
        case uses.ValueOfProperty():
            _set_property_backwards(d, use, certainty)
        case uses.Destination():
            _lead_through(d, use, node.subject.words)
        case uses.NamedAction():
            name_action(d, use.pattern, use.name)
        case uses.NamedValues():
            for name in use.names:
                variables.declare_by_value(d, name, use.value, certainty)


def _with_late_name(d: Draft, node: Assertion) -> Assertion:
    """In `There is a box on the shelf called the chest`, the name is not the shelf's."""
    place = node.object
    if not (isinstance(place, nodes.Related) and isinstance(place.other, nodes.Called)):
        return node
    if read_terms(d, place.other.what, predicate=True)[-1].is_description:
        return node
    name, what, where = place.other.name, node.subject.words, place.other.what
    preposition = place.words[: -len(place.other.words)]
    d.problems.add(
        messages.CALLED_AFTER_VALUE.at(
            place.other.words,
            what=spelling(what),
            name=spelling(name),
            value=spelling(preposition + where.words),
        )
    )
    named = nodes.Called(what, node.subject, name)
    return node._replace(subject=named, object=place._replace(other=where))


def _check_kind_sentence(d: Draft, node: Assertion) -> None:
    """The kinds are made in any case, so that there is one error."""
    if isinstance(node.subject, nodes.Called | nodes.KindOf):
        d.problems.add(messages.KIND_NAME_NOT_PLAIN.at(node.subject.words))
    elif node.certainty in (Certainty.USUALLY, Certainty.ALWAYS):
        d.problems.add(messages.KIND_IN_DOUBT.at(node.words))
    elif node.object and node.object.words[0] == "the":
        d.problems.add(messages.THE_KIND_OF.at(node.object.words[:2]))


def _declare_kinds(d: Draft, use: uses.NewKinds, certainty: Certainty) -> None:
    if certainty < 0:
        raise Mistake(messages.KIND_BY_DENIAL.at(d.sentence))
    if use.more and not use.parent:
        raise Mistake(messages.KIND_OF_NOTHING.at(d.sentence))
    extras = [term for item in use.more for term in read_terms(d, item, predicate=True)]
    if use.parent and extras and extras[-1].kind:  # `a kind of open, transparent container`
        parent, extras = extras[-1], [read_noun(d, use.parent, predicate=True), *extras[:-1]]
    else:
        parent = new_kinds.read_parent(d, use.parent)
    assert parent.kind is not None
    parent.properties = use.properties
    for name in use.names:
        kind = new_kinds.new_kind(d, name, parent.kind)
        d.discuss(kind, kind)
        if use.parent and not parent.words:
            d.spoilt.add(kind)
        for term in (parent, *extras):
            if not term.is_description:
                raise Mistake(messages.NOT_AN_ADJECTIVE_FOR_KIND.at(term.words))
            d.note(term)
            describe(d, kind, term, certainty)


def _set_variables(d: Draft, use: uses.VariableValue, certainty: Certainty) -> None:
    for variable in use.variables:
        value = use.value.words
        if isinstance(use.value, nodes.Called) and variable.kind.has_instances:
            objects_for(d, read_terms(d, use.value)[-1])
            value = use.value.name
        else:
            _introduce(d, use.value, variable.kind)
        variables.set_variable(d, variable, value, certainty)
        named = _object_named(d, value)
        d.discuss(named, named)


def _set_property(
    d: Draft, name: Words, whose: Words, phrase: NounPhrase, certainty: Certainty
) -> None:
    value, problems = phrase.words, d.problems
    owners: list[Owner | None]
    if not whose:
        owners = [d.subject]
        if d.world.has(name, Kind) and certainty is Certainty.PLAIN:
            problems.add(messages.PROPERTY_OWNER_UNSAID.at(name, name=spelling(name)))
    elif whose[0] in POSSESSIVES and whose[0] is d.sentence[0]:
        owners = [d.it]
        problems.add(messages.PROPERTY_OWNER_UNSAID.at(whose + name, name=spelling(name)))
    else:
        owners = [*read_owners(d, whose)]
    if certainty is Certainty.INITIALLY:
        problems.add(messages.INITIALLY_OF_PROPERTY.at(d.sentence))
    if prop := d.world.find(name, Property):
        _introduce(d, phrase, prop.kind, is_vouched_for=prop is d.world.standard.matching_key)
    d.discuss(None, _object_named(d, value))
    for owner in owners:
        if owner:
            give_value(d, owner, name, value, certainty)
        elif not problems.has_errors:
            raise Mistake(
                messages.NO_OWNER_NAMED.at(whose + name, name=quoted(name), prop=spelling(name))
            )


def _introduce(d: Draft, value: NounPhrase, kind: Kind, is_vouched_for: bool = True) -> None:
    """An object is made where it is first named, even if that is as a value.

    Being the value of most properties does not show what kind it is, so another sentence must.
    """
    is_name = isinstance(value, nodes.Noun) and "of" not in value.words
    if is_name and kind.is_object and (term := read_noun(d, value.words)).is_new:
        (made,) = objects_for(d, term)
        if not is_vouched_for:
            d.only_values.add(made)


def _object_named(d: Draft, words: Words) -> Instance | None:
    found = None if is_text(words[-1]) else find_instance(d.world, without_article(words))
    return found if found and found.kind.is_object else None


def _set_property_backwards(d: Draft, use: uses.ValueOfProperty, certainty: Certainty) -> None:
    subject, prop = read_noun(d, use.value), d.world.find(use.name, Property)
    if not (subject.instance or subject.is_new) or (prop and not prop.kind.has_instances):
        raise Mistake(
            messages.VALUE_BEFORE_PROPERTY.at(
                d.sentence, value=quoted(use.value), prop=" ".join(use.name)
            )
        )
    (value,) = objects_for(d, subject, prop.kind) if prop else objects_for(d, subject)
    d.discuss(value, value)
    name = value.where if is_pronoun(use.value) else use.value
    for owner in read_owners(d, use.owner):
        give_value(d, owner, use.name, name, certainty)


def _lead_through(d: Draft, use: uses.Destination, where: Words) -> None:
    door = after("the? other side of", where)
    d.problems.add(messages.OLD_OTHER_SIDE.at(where, fix=fixes.reworded(where, "through {}", door)))
    through = Meaning(d.world.standard.leading_through)
    for room in objects_for(d, read_noun(d, use.room), ROOM):
        link(d, room, through, use.door, d.sentence)
