"""Sentences that relate things: places, map connections, assemblies and a story's own relations."""

from __future__ import annotations

from functools import partial
from itertools import chain, count

from i7lite import budget
from i7lite.analysis.assertions import new_objects
from i7lite.analysis.assertions.draft import (
    Connection,
    Draft,
    Generalisation,
    Origin,
    Owner,
    Placement,
)
from i7lite.analysis.assertions.facts import give_listed, give_quality, state_value
from i7lite.analysis.assertions.pairs import Operand, state_pair
from i7lite.analysis.assertions.printed_names import assembled_name
from i7lite.analysis.assertions.terms import Place, Term, in_order_of_creation
from i7lite.model.entities import Instance, Property, Relation
from i7lite.model.kinds import BACKDROP, OBJECT, ROOM, UNKNOWN, Kind
from i7lite.model.verbs import Meaning
from i7lite.problems import Mistake, messages, quoted
from i7lite.source import Words, name_of, spelling, without_article
from i7lite.syntax.declaration_nodes import Certainty
from i7lite.syntax.lexer import words_of


def objects_for(d: Draft, term: Term, kind: Kind = OBJECT) -> list[Instance]:
    """The objects or values that a term stands for, made now if need be, with `kind` by default."""
    if term.instance:
        made = [term.instance]
        d.only_values.discard(term.instance)
    elif term.is_new:  # the same sentence may have just made it
        earlier = d.world.find(without_article(term.words), Instance)
        made = [earlier or new_objects.new_named(d, term.words, kind)]
    elif term.called:
        made = [_called(d, term, kind)]
    elif term.kind and not term.every:
        amount = 1 if term.count is None else term.count
        made = [new_objects.new_nameless(d, term.words, term.kind) for _ in range(amount)]
    else:
        raise _not_a_thing(term)
    if term.is_new or term.called:
        d.analysis.mentions.note(term.called or term.words, made[0])
    d.note(term)
    for each in () if term.is_plain else made:
        describe(d, each, term, Certainty.PLAIN)
    return made


def _called(d: Draft, term: Term, kind: Kind) -> Instance:
    if term.kind and not term.kind.is_object and term.words[0] == "something":
        raise _not_a_thing(term)
    article, name = new_objects.split_article(d, term.called)
    earlier = d.world.find(name, Instance)
    if earlier and earlier.where and earlier.kind.is_object and (term.kind or kind).is_object:
        d.only_values.discard(earlier)
        if article == "the":
            earlier.values[d.world.standard.indefinite_article] = "the"
        return earlier
    return new_objects.new_named(d, term.called, term.kind or kind, called=True)


def _not_a_thing(term: Term) -> Mistake:
    if term.variable:
        what = "a variable, whose value can change"
    elif term.is_literal:
        what = "a value"
    else:
        what = "a place" if term.is_place else "only a description"
    hint = messages.USE_CALLED
    return Mistake(
        messages.NOT_A_PARTICULAR_THING.at(
            term.words, what=what, help=None if term.variable else hint
        )
    )


def describe(d: Draft, owner: Owner, term: Term, certainty: Certainty) -> None:
    """Make true of an object, a value or a kind all that a description says."""
    if term.kind and isinstance(owner, Instance):
        new_objects.set_kind(d, owner, term.kind, d.sentence or term.words)
    for quality in term.qualities:
        give_quality(d, owner, quality, certainty)
    for words in term.properties:
        give_listed(d, owner, words, certainty)
    for place in term.places:
        put(d, [owner], place, certainty)


def sides(meaning: Meaning | None) -> tuple[Kind, Kind]:
    """The kinds of a verb's subject and object."""
    relation = meaning.relation if meaning else None
    if meaning is None or relation is None:
        return OBJECT, OBJECT
    if isinstance(relation, Property):
        left, right = OBJECT, relation.kind
    else:
        left = OBJECT if relation.left is UNKNOWN else relation.left
        right = OBJECT if relation.right is UNKNOWN else relation.right
    return (right, left) if meaning.reversed else (left, right)


def operands(d: Draft, term: Term, kind: Kind) -> list[Operand]:
    """As `objects_for`, but a value that is not named is left as words for the second pass."""
    is_constant = term.variable is not None and term.variable.constant
    if term.is_literal or is_constant or not (kind.has_instances or term.kind):
        return [term.words]
    return list(objects_for(d, term, kind))


def settled(d: Draft, place: Place) -> Place:
    """Create now whatever a place mentions, so that things are made in the order of mention."""
    if len(place.others) == 1 and (only := place.others[0]).instance and only.is_plain:
        return place
    _warn_of_second_place(d, place)
    others: list[Term] = []
    kind = sides(place.meaning)[1]
    for other in in_order_of_creation(place.others):
        is_value = place.meaning and isinstance(place.meaning.relation, Property)
        if other.every or other.is_nowhere or is_value or _is_vague(place, other):
            others.append(other)
            continue
        for each in operands(d, other, kind):
            others.append(Term(other.words, each) if isinstance(each, Instance) else other)
    return place._replace(others=others)


def _warn_of_second_place(d: Draft, place: Place) -> None:
    """`a room east of the Yard in the Farm` puts the Yard in the Farm."""
    relation = place.meaning.relation if place.meaning else None
    for other in place.others if isinstance(relation, Relation) and relation.direction else ():
        for second in other.places if other.instance else ():
            d.problems.add(
                messages.PLACE_OF_ANOTHER.at(
                    second.words, instance=other.instance, place=spelling(second.words)
                )
            )


def _is_vague(place: Place, other: Term) -> bool:
    """`a thing in a container` does not make a container, though `is in a container` does."""
    return place.is_clause and other.is_general and not (other.qualities or other.places)


def put(d: Draft, subjects: list[Owner | Words], place: Place, certainty: Certainty) -> None:
    """Relate each subject to everything in a place."""
    meaning, where = place.meaning, d.sentence or place.words
    if meaning and isinstance(meaning.relation, Property):
        _put_in_property(d, subjects, place, meaning.relation, certainty)
        return
    if certainty < 0:
        raise Mistake(messages.RELATION_DENIED.at(where))
    others = settled(d, place).others
    for subject in subjects:
        if isinstance(subject, Kind):
            raise kind_related(subject, where)
        if meaning is None:
            how = "nowhere" if place.words == ("nothing",) else place.words[0]
            if place.is_clause:
                d.problems.add(messages.SECOND_PLACE_WITHOUT_AND.at(place.words, how=how))
            d.placements.append(Placement(_object(subject), how, None, where, len(d.subjects)))
            continue
        for other in others:
            if other.is_nowhere:
                raise _not_a_thing(other)
            if other.every:
                _put_everywhere(d, _object(subject), place, other)
            elif _is_vague(place, other):
                d.problems.add(
                    messages.VAGUE_CLAUSE_IGNORED.at(place.words, other=quoted(other.words))
                )
            else:
                link(d, subject, meaning, other.instance or other.words, where, place.is_clause)


def _put_everywhere(d: Draft, subject: Instance, place: Place, every: Term) -> None:
    """`The moon is a backdrop in every room`."""
    is_in = place.meaning and place.meaning.relation is d.world.standard.containment
    is_any_room = every.kind is ROOM and not (every.qualities or every.places)
    if not (is_in and is_any_room and place.is_clause and subject.kind.is_a(BACKDROP)):
        raise Mistake(messages.ONE_RELATED_TO_EVERY.at(every.words))
    d.placements.append(Placement(subject, "everywhere", None, d.sentence))


def kind_related(kind: Kind, where: Words) -> Mistake:
    return Mistake(messages.KIND_FOR_THING.at(where, kind=kind, a_kind=kind.with_article))


def _put_in_property(
    d: Draft, subjects: list[Owner | Words], place: Place, prop: Property, certainty: Certainty
) -> None:
    assert place.meaning is not None
    value = tuple(word for other in place.others for word in other.words)
    for subject in subjects:
        if place.meaning.reversed:
            given = subject if isinstance(subject, tuple) else subject.where
            pairs: list[tuple[Owner, Words]] = [
                (owner, given) for other in place.others for owner in objects_for(d, other)
            ]
        else:
            pairs = [(subject if isinstance(subject, Kind) else _object(subject), value)]
        for owner, words in pairs:
            d.steps.append(partial(state_value, d, owner, prop, words, certainty, d.sentence))


def _object(operand: Operand) -> Instance:
    if isinstance(operand, Instance):
        return operand
    raise _not_a_thing(Term(operand, is_literal=True))


def link(
    d: Draft,
    subject: Operand,
    meaning: Meaning,
    other: Operand,
    where: Words,
    is_clause: bool = False,
) -> None:
    relation = meaning.relation
    assert isinstance(relation, Relation)
    left, right = (other, subject) if meaning.reversed else (subject, other)
    if relation.direction:
        origin, target = _object(right), _object(left)
        way = relation.direction
        d.connections.append(Connection(origin, way, target, where, not is_clause, is_clause))
    elif how := d.world.standard.attachments.get(relation):
        d.placements.append(Placement(_object(right), how, _object(left), where))
    elif relation.test or relation.where and _is_conditional(relation):
        raise Mistake(
            messages.RELATION_CANNOT_BE_ASSERTED.at(where, relation=relation.name.lower())
        )
    else:
        for operand, kind in ((left, relation.left), (right, relation.right)):
            if isinstance(operand, Instance) and kind.is_a(d.actual(operand).kind):
                new_objects.narrow(d, d.actual(operand), kind)
        d.steps.append(partial(state_pair, d, relation, left, right, where))


def _is_conditional(relation: Relation) -> bool:
    return "when" in relation.where


def generalise(d: Draft, every: Term, meaning: Meaning | None, other: Term) -> None:
    """`Every person carries a coin`, which holds for those made later too."""
    if every.kind is None or every.qualities or every.places or not every.kind.has_instances:
        raise Mistake(messages.EVERY_WITH_DESCRIPTION.at(every.words))
    if other.every or (other.is_description and not (other.kind and other.kind.has_instances)):
        raise _not_a_thing(other)
    if other.called:
        new_objects.check_name(d, other.called)
    if other.is_new and sides(meaning)[1].has_instances:
        other = Term(other.words, objects_for(d, other, sides(meaning)[1])[0])
    d.generalisations.append(Generalisation(every.kind, meaning, other, d.sentence))
    d.unassembled += [each for each in d.world.instances if each.kind.is_a(every.kind)]


def assemble(d: Draft) -> None:
    """Apply generalisations to whatever has a new kind, assembling each product as it is made."""
    sentence, waiting = d.sentence, d.unassembled[::-1]
    d.unassembled.clear()
    while waiting and d.generalisations:
        owner = waiting[-1]
        budget.spend(len(d.generalisations) // 4)
        due = (
            (number, rule)
            for kind in owner.kind.lineage()
            for number, rule in enumerate(d.generalisations)
            if rule.kind is kind and (number, owner) not in d.assembled
        )
        number, rule = next(due, (0, None))
        if rule is None:
            waiting.pop()
            continue
        d.assembled.add((number, owner))
        d.sentence = rule.where
        with d.problems:
            _apply(d, rule, owner)
        waiting += reversed(d.unassembled)
        d.unassembled.clear()
    d.sentence = sentence


def _apply(d: Draft, rule: Generalisation, owner: Instance) -> None:
    other, maker = rule.other, owner
    if not (other.kind and rule.meaning):
        put(d, [owner], Place(other.words, rule.meaning, [other]), Certainty.PLAIN)
        return
    while origin := d.origins.get(maker):
        if origin.rule is rule:
            raise Mistake(messages.ENDLESS_ASSEMBLY.at(rule.where, kind=other.kind))
        maker = origin.owner
    for _ in range(1 if other.count is None else other.count):
        name, pattern = assembled_name(d, rule.meaning, other, owner)
        if other.kind.is_object:
            made = new_objects.add_object(d, name, other.words)
        else:
            made = _assembled_value(d, name, other.kind, other.words)
        d.origins[made] = Origin(rule, owner, pattern)
        d.note(other)
        describe(d, made, other, Certainty.PLAIN)
        link(d, owner, rule.meaning, made, rule.where)


def _assembled_value(d: Draft, name: str, kind: Kind, where: Words) -> Instance:
    """Unlike an object, a value must have a name that is all its own."""
    names = chain([name], (f"{name} {number}" for number in count(2)))
    unused = next(each for each in names if name_of(each) not in d.world.names)
    made = new_objects.new_value(d, words_of(unused), kind)
    made.where = where
    return made
