"""The everyday uses of *be*: saying what something is, what it is like, and where."""

from __future__ import annotations

from i7lite.analysis.assertions.draft import Connection, Draft, Implication, Owner
from i7lite.analysis.assertions.mismatches import mismatch
from i7lite.analysis.assertions.new_objects import new_named, set_kind
from i7lite.analysis.assertions.nouns import is_pronoun, read_terms, simple_direction, toward
from i7lite.analysis.assertions.relationships import (
    describe,
    generalise,
    kind_related,
    objects_for,
    operands,
    put,
    settled,
    sides,
)
from i7lite.analysis.assertions.terms import Place, Term, in_order_of_creation, place_term
from i7lite.analysis.literals import read_literal
from i7lite.model.entities import Adjective, Instance, Property, Relation
from i7lite.model.kinds import DIRECTION, OBJECT, PERSON, Kind
from i7lite.model.verbs import Meaning
from i7lite.problems import AlreadyReported, Mistake, fixes, messages, quoted
from i7lite.source import Word, Words, make_word, spelling, without_article
from i7lite.syntax import declaration_nodes as nodes
from i7lite.syntax.declaration_nodes import UNHEDGED, Assertion, Certainty, NounPhrase

# `Colours are red and bright` could describe the kind, but a longer list must name its values.
_MOST_SAID_OF_A_KIND = 2
_LIKELY = (Certainty.USUALLY, Certainty.SELDOM)
_BY_THE_PLAYER = (("carried",), ("worn",))


def equate(d: Draft, node: Assertion, phrase: NounPhrase) -> None:
    if node.negated:
        node, phrase = _with_not_as_adjective(d, node, phrase)
    lefts = read_terms(d, node.subject)
    is_inverted = all(map(_says_where, lefts))
    rights = read_terms(d, phrase, predicate=True)
    if is_inverted and (lefts[0].is_place or not _is_said_of_direction(rights[0])):
        _obey_inverted(d, node, lefts, rights if rights[0].is_place else read_terms(d, phrase))
    elif lefts[0].kind and lefts[0].kind.enumerated and lefts[0].is_general and _all_names(rights):
        d.note(lefts[0])
        for term in read_terms(d, phrase):
            _name_value(d, term, lefts[0].kind)
    elif lefts[0].instance is d.the_player and (rights[0].called or not rights[0].is_description):
        _choose_player(d, rights[0])
    else:
        for term in rights if lefts[0].instance is d.the_player else ():
            _limit_to_player(d, term)
        rights = [_as_predicate(d, node, term) for term in rights]
        for term in rights:
            if not term.is_description:
                raise mismatch(d, lefts, term, rights)
        say_of(d, node, lefts, rights)


def _with_not_as_adjective(
    d: Draft, node: Assertion, phrase: NounPhrase
) -> tuple[Assertion, NounPhrase]:
    """In `is not stale and edible`, the `not` is no part of the verb: it goes with `stale`."""
    last = node.verb[-1]
    if last != "not":
        d.problems.add(messages.NEGATION_MISWORDED.at(node.verb))
    denied = _with_first_word(phrase, make_word("not", last.file, last.start))
    first = read_terms(d, denied, predicate=True)[0]
    return (node._replace(negated=False), denied) if first.qualities else (node, phrase)


def _with_first_word(phrase: NounPhrase, word: Word) -> NounPhrase:
    words = (word, *phrase.words)
    match phrase:
        case nodes.Noun():
            return nodes.Noun(words)
        case nodes.NounList(items=[first, *others]):
            return nodes.NounList(words, [_with_first_word(first, word), *others])
        case nodes.Furnished():
            return nodes.Furnished(words, _with_first_word(phrase.what, word), phrase.properties)
    return phrase


def _limit_to_player(d: Draft, term: Term) -> None:
    """`The player is a person` is about the variable's kind, which is settled already."""
    if term.kind is PERSON and term.places:
        d.problems.add(
            messages.PLAYERS_PLACE_IGNORED.at(
                term.places[0].words, place=spelling(term.places[0].words)
            )
        )
        term.places = ()
    elif term.kind and not PERSON.is_a(term.kind):
        d.problems.add(messages.PLAYERS_GENDER_BY_KIND.at(term.words))


def _says_where(term: Term) -> bool:
    return term.instance.kind is DIRECTION if term.instance else term.is_place


def _is_said_of_direction(term: Term) -> bool:
    return term.is_general and not term.is_place and term.kind in (None, DIRECTION)


def _all_names(terms: list[Term]) -> bool:
    return any(not term.is_description for term in terms) or len(terms) > _MOST_SAID_OF_A_KIND


def _as_predicate(d: Draft, node: Assertion, term: Term) -> Term:
    if term.instance and term.instance.kind is DIRECTION:
        return _way_from_subject(d, term)
    literal = read_literal(d.world, without_article(term.words)) if term.is_literal else None
    if literal and (prop := d.world.find(literal[1].name, Property)) and prop.kind is literal[1]:
        return place_term(term.words, Meaning(prop), [term])  # `The television is 16:9`
    if term.words in _BY_THE_PLAYER:
        if node.certainty is Certainty.INITIALLY:
            said = node.words[-2:]
            is_plain = said == ("initially", *term.words)
            fix = fixes.reworded(said, "{} by the player", term.words) if is_plain else None
            d.problems.add(
                messages.OLD_INITIALLY_CARRIED.at(term.words, word=term.words[0], fix=fix)
            )
        standard = d.world.standard
        relation = standard.wearing if term.words == ("worn",) else standard.carrying
        meaning = Meaning(relation, reversed=True)
        return place_term(term.words, meaning, [Term(term.words, d.the_player)])
    return term


def _place_said(d: Draft, term: Term) -> Place:
    return settled(d, (term if term.is_place else _way_from_subject(d, term)).places[0])


def _way_from_subject(d: Draft, term: Term) -> Term:
    assert term.instance is not None
    if not isinstance(d.subject, Instance):
        if d.problems.has_errors:
            raise AlreadyReported
        raise Mistake(messages.NO_ROOM_FOR_DIRECTION.at(term.words, direction=term.instance))
    return place_term(term.words, toward(d, term.instance.name), [Term(term.words, d.subject)])


def _name_value(d: Draft, term: Term, kind: Kind) -> None:
    """One of the names in `The colours are red and blue`."""
    existing = d.world.find(without_article(term.words), Instance)
    is_action = " ".join(term.words) in d.world.actions
    if is_action or term.is_literal or term.variable or (term.kind and not term.qualities):
        d.doubt(term.words)
        d.problems.add(messages.VALUE_NAME_TAKEN.at(term.words, kind=kind))
    elif existing and existing.kind is not kind and existing.kind.is_object:
        with d.problems:
            set_kind(d, existing, kind, term.words)
    elif not (existing and existing.kind is kind):
        new_named(d, term.words, kind)
    else:
        d.analysis.mentions.note(term.words, existing)


def _choose_player(d: Draft, term: Term) -> None:
    person, *_ = objects_for(d, term, PERSON)
    if d.player not in (d.yourself, d.actual(person)):
        raise Mistake(messages.TWO_PLAYERS.at(d.sentence, player=d.player, person=person))
    set_kind(d, person, PERSON, d.sentence)
    d.player = d.world.standard.player.initial = d.actual(person)
    description = d.world.standard.description
    d.player.values.setdefault(description, d.yourself.values[description])  # unless one is stated
    d.discuss(None, person)


def say_of(d: Draft, node: Assertion, lefts: list[Term], rights: list[Term]) -> None:
    """Make some descriptions true of each subject."""
    for term in (*lefts, *rights):
        d.note(term)
    if node.negated and any(term.kind for term in rights):
        raise Mistake(messages.KIND_DENIED.at(node.words))
    certainty = Certainty.NEVER if node.negated else node.certainty
    places: list[Place] = []
    wanted = None
    for term in rights:
        if term.called or term.every:
            raise mismatch(d, lefts, term, rights)
        places += term.places
        wanted = wanted or term.kind
    for term in rights:
        if term.kind is DIRECTION and term.qualities and lefts[0].is_new:
            raise simple_direction(lefts[0].words)
    by_default = wanted or (sides(places[0].meaning)[0] if places else OBJECT)
    subjects: list[Owner] = []
    for term in in_order_of_creation(lefts):
        if places and not wanted and _is_assembly(d, term, places):
            continue
        if term.is_general and not (node.existential and term.kind):
            subjects += _say_of_kind(d, term, rights, certainty)
        elif term.count is not None and not places and not node.existential:
            raise Mistake(messages.COUNTED_BUT_UNPLACED.at(term.words))
        elif places and not wanted and (term.is_literal or not by_default.has_instances):
            for place in places:
                put(d, [*operands(d, term, by_default)], place, certainty)
        else:
            if certainty in _LIKELY:
                _refuse_vague_implication(d, term)
            subjects += objects_for(d, _as_named(d, term, by_default), by_default)
    if subjects:
        d.discuss(subjects[0], subjects[0], len(subjects) > 1)
    things = [subject for subject in subjects if isinstance(subject, Instance)]
    for term in rights if things else ():
        if term.places:
            term.places = tuple([settled(d, place) for place in term.places])
        for thing in things:
            describe(d, thing, term, certainty)
    if certainty not in UNHEDGED and any(each.kind.is_object for each in things):
        d.problems.add(messages.CERTAINTY_OF_ONE_THING.at(node.words))


def _refuse_vague_implication(d: Draft, term: Term) -> None:
    """`A heavy thing is usually ...` is not meant to make an object called "heavy thing"."""
    words = term.words
    if term.is_new and words[0] in ("a", "an") and d.world.has(words[-1:], Kind):
        raise Mistake(messages.VAGUE_IMPLICATION.at(words))


def _as_named(d: Draft, term: Term, kind: Kind) -> Term:
    """The name of a value is never short for that of an object."""
    if not term.instance or kind.is_object or not term.instance.kind.is_object:
        return term
    name = without_article(term.words)
    is_exact = is_pronoun(name) or d.world.has(name, Instance)
    return term if is_exact else Term(term.words, is_new=True)


def _is_assembly(d: Draft, term: Term, places: list[Place]) -> bool:
    """Obey a relation that has `every` on one side and a kind, at least, on the left."""
    if not (term.kind and term.is_description):
        return False
    if not any(term.every or any(other.every for other in each.others) for each in places):
        return False
    for place in places:
        if place.meaning is None:
            _say_whereabouts_of_every(d, term, place.words)
            continue
        if isinstance(place.meaning.relation, Property):
            return False
        for other in place.others:
            if term.every:
                generalise(d, term, place.meaning, other)
            else:
                generalise(d, other, place.meaning.reverse(), term)
    return True


def _say_whereabouts_of_every(d: Draft, term: Term, where: Words) -> None:
    """`All men are here` puts each in the room that is being discussed when he comes."""
    assert term.kind is not None
    if not term.every:
        raise kind_related(term.kind, d.sentence)
    if where != ("here",):
        how = spelling(where)
        raise Mistake(messages.WHEREABOUTS_OF_EVERY.at(d.sentence, how=how, kind=term.kind))
    generalise(d, term, None, Term(where, is_literal=True))


def _say_of_kind(d: Draft, term: Term, rights: list[Term], certainty: Certainty) -> list[Owner]:
    if any(right.kind for right in rights) or not (term.kind or term.qualities):
        raise mismatch(d, [term], rights[0], rights)
    if term.qualities or term.places:
        _imply(d, term, rights, certainty)
        return []
    assert term.kind is not None
    if term.every or certainty is Certainty.INITIALLY:
        d.problems.add(
            messages.KIND_WITHOUT_CERTAINTY.at(term.words, kind=term.kind.with_article.capitalize())
        )
    for right in rights:
        describe(d, term.kind, right, certainty)
    return [term.kind]


def _is_either_or(adjective: Adjective) -> bool:
    return any(sense.property and sense.property.either_or for sense in adjective.senses)


def _imply(d: Draft, term: Term, rights: list[Term], certainty: Certainty) -> None:
    if any(right.places for right in rights):
        raise mismatch(d, [term], rights[0], rights)
    results = [quality for right in rights for quality in right.qualities]
    adjectives = [quality.adjective for quality in (*term.qualities, *results)]
    if term.places or not all(map(_is_either_or, adjectives)):
        raise Mistake(messages.IMPLICATION_NOT_EITHER_OR.at(d.sentence))
    if certainty not in (Certainty.USUALLY, Certainty.SELDOM, Certainty.NEVER):
        raise Mistake(
            messages.IMPLICATION_TOO_CERTAIN.at(d.sentence, description=quoted(term.words))
        )
    for result in results:
        result = result._replace(truth=result.truth == (certainty > 0))
        d.implications.append(Implication(term.kind or OBJECT, list(term.qualities), result))


def _obey_inverted(d: Draft, node: Assertion, lefts: list[Term], rights: list[Term]) -> None:
    """`On the tray is a spoon`, `East is the Nook`."""
    for term in (*lefts, *rights):
        d.note(term)
    if lefts[0].is_nowhere and rights[0].is_place:  # `Nothing is south of the Yard`
        lefts, rights = rights, lefts
    if lefts[0].is_nowhere and not rights[0].is_place:
        raise Mistake(messages.NOTHING_DESCRIBED.at(lefts[0].words))
    places = [_place_said(d, term) for term in lefts]
    anchor = next((other.instance for place in places for other in place.others), None)
    made: list[Instance] = []
    for term in in_order_of_creation(rights):
        if _says_where(term):
            for place in places:
                _join_places(d, place, term)
        elif term.every and all(other.instance for place in places for other in place.others):
            raise Mistake(messages.EVERY_NOT_FIRST.at(term.words))
        elif not _is_assembly(d, term, places):
            found = operands(d, term, sides(places[0].meaning)[0])
            made += [each for each in found if isinstance(each, Instance)]
            for place in places:
                put(d, [*found], place, Certainty.NEVER if node.negated else node.certainty)
    stands_alone = len(made) == 1 and not rights[0].properties
    only = made[0] if stands_alone else None
    is_here = lefts[0].words == ("here",)  # which leaves the subject as it was
    d.discuss(None if is_here else anchor or next(iter(made), None), only or anchor)


def _join_places(d: Draft, place: Place, term: Term) -> None:
    """`North of A is nowhere`, or `South of A is east of B`."""
    other = _place_said(d, term)
    way, way_back = _direction_of(place), _direction_of(other)
    origins = [each.instance for each in place.others if each.instance]
    targets = [each.instance for each in other.others if each.instance]
    if not (way and origins and (term.is_nowhere or (way_back and targets))):
        raise Mistake(
            messages.BOTH_SIDES_PLACES.at(
                d.sentence, place=quoted(place.words), other=quoted(term.words)
            )
        )
    for origin in origins:
        target = targets[0] if targets else None
        d.connections.append(Connection(origin, way, target, d.sentence, False))
        if target and way_back:
            d.connections.append(Connection(target, way_back, origin, d.sentence, False))


def _direction_of(place: Place) -> Instance | None:
    relation = place.meaning.relation if place.meaning else None
    return relation.direction if isinstance(relation, Relation) else None
