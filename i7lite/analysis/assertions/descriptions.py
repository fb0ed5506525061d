"""The everyday uses of *be*: saying what something is, what it is like, and where."""

from __future__ import annotations

from dataclasses import replace

from i7lite.analysis.assertions.draft import Connection, Draft, Implication, Owner
from i7lite.analysis.assertions.mismatches import mismatch
from i7lite.analysis.assertions.new_objects import new_named, set_kind
from i7lite.analysis.assertions.nouns import is_pronoun, read_terms, simple_direction, toward
from i7lite.analysis.assertions.relationships import (
    describe,
    generalise,
    kind_related,
    operands,
    put,
    realise,
    settled,
    sides,
)
from i7lite.analysis.assertions.terms import Place, Term, in_order_of_creation
from i7lite.analysis.literals import read_literal
from i7lite.model.entities import Adjective, Instance, Property, Relation
from i7lite.model.kinds import DIRECTION, OBJECT, PERSON, Kind
from i7lite.model.verbs import Meaning
from i7lite.problems import AlreadyReported, Mistake, quoted
from i7lite.source import Word, make_word, spelling, without_article
from i7lite.syntax import declaration_nodes as nodes
from i7lite.syntax.declaration_nodes import Assertion, Certainty, NounPhrase

# `Colours are red and bright` could describe the kind, but a longer list must name its values.
_MOST_SAID_OF_A_KIND = 2
_BY_THE_PLAYER = (("carried",), ("worn",))


def equate(d: Draft, node: Assertion, phrase: NounPhrase) -> None:
    node, phrase = _with_not_as_adjective(d, node, phrase)
    lefts = read_terms(d, node.subject)
    is_inverted = all(term.is_place or _is_direction(term) for term in lefts)
    rights = read_terms(d, phrase, predicate=True)
    if is_inverted and (lefts[0].is_place or not _is_said_of_direction(rights[0])):
        _obey_inverted(d, node, lefts, rights if rights[0].is_place else read_terms(d, phrase))
    elif lefts[0].is_general and lefts[0].kind and lefts[0].kind.enumerated and _all_names(rights):
        for term in read_terms(d, phrase):
            _name_value(d, term, lefts[0].kind)
    elif lefts[0].instance is d.the_player and (rights[0].called or not rights[0].is_description):
        _choose_player(d, rights[0])
    else:
        if lefts[0].instance is d.the_player:
            rights = [_said_of_player(d, term) for term in rights]
        rights = [_as_predicate(d, node, term) for term in rights]
        if strange := next((term for term in rights if not term.is_description), None):
            raise mismatch(d, lefts, strange, rights)
        say_of(d, node, lefts, rights)


def _with_not_as_adjective(
    d: Draft, node: Assertion, phrase: NounPhrase
) -> tuple[Assertion, NounPhrase]:
    """In `is not stale and edible`, the `not` is no part of the verb: it goes with `stale`."""
    if not node.negated:
        return node, phrase
    last = node.verb[-1]
    if last != "not":
        d.problems.inform_refuses(node.verb, "Write 'is not' or 'are not'.")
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


def _said_of_player(d: Draft, term: Term) -> Term:
    """`The player is a person` is about the variable's kind, which is settled already."""
    if term.kind is PERSON and term.places:
        message = "After 'The player is a person', Inform ignores the place."
        help = f"Write 'The player is {spelling(term.places[0].words)}'."
        d.problems.warning("ignored-place", term.places[0].words, message, help)
        return replace(term, places=())
    if term.kind and not PERSON.is_a(term.kind):
        d.problems.inform_refuses(term.words, "Write 'The player is female', or 'male'.")
    return term


def _is_direction(term: Term) -> bool:
    return term.instance is not None and term.instance.kind is DIRECTION


def _is_said_of_direction(term: Term) -> bool:
    return term.is_general and not term.is_place and term.kind in (None, DIRECTION)


def _all_names(terms: list[Term]) -> bool:
    return any(not term.is_description for term in terms) or len(terms) > _MOST_SAID_OF_A_KIND


def _as_predicate(d: Draft, node: Assertion, term: Term) -> Term:
    if _is_direction(term):
        return Term(term.words, places=(_way_from_subject(d, term),))
    literal = read_literal(d.world, without_article(term.words)) if term.is_literal else None
    if literal and (prop := d.world.find(literal[1].name, Property)) and prop.kind is literal[1]:
        place = Place(term.words, Meaning(prop), [term])  # `The television is 16:9`
        return Term(term.words, places=(place,))
    if term.words in _BY_THE_PLAYER:
        if node.certainty is Certainty.INITIALLY:
            message = f"Inform 10 does not accept 'initially {term.words[0]}'."
            hint = f"Write '{term.words[0]} by the player'."
            d.problems.warning("old-spelling", term.words, message, hint)
        standard = d.world.standard
        relation = standard.wearing if term.words == ("worn",) else standard.carrying
        meaning = Meaning(relation, reversed=True)
        player = Term(term.words, d.the_player)
        return Term(term.words, places=(Place(term.words, meaning, [player]),))
    return term


def _way_from_subject(d: Draft, term: Term) -> Place:
    assert term.instance is not None
    if not isinstance(d.subject, Instance):
        if d.problems.has_errors:
            raise AlreadyReported
        message = f"No room has just been named for this to be {quoted(term.words)} from."
        hint = f"Write '{term.instance} of' or '{term.instance} from', and the room's name."
        raise Mistake("unclear-pronoun", term.words, message, hint)
    return Place(term.words, toward(d, term.instance.name), [Term(term.words, d.subject)])


def _name_value(d: Draft, term: Term, kind: Kind) -> None:
    """One of the names in `The colours are red and blue`."""
    existing = d.world.find(without_article(term.words), Instance)
    is_action = " ".join(term.words) in d.world.actions
    if is_action or term.is_literal or term.variable or (term.kind and not term.qualities):
        d.doubt(term.words)
        message = f"{quoted(term.words)} already has a meaning, so it cannot name a {kind}."
        d.problems.error("duplicate-name", term.words, message, "Choose another name.")
    elif existing and existing.kind is not kind and existing.kind.is_object:
        with d.problems:
            set_kind(d, existing, kind, term.words)
    elif not (existing and existing.kind is kind):
        new_named(d, term.words, kind)


def _choose_player(d: Draft, term: Term) -> None:
    person, *_ = realise(d, term, PERSON)
    if d.player not in (d.yourself, d.actual(person)):
        message = f"The player is already '{d.player}', so cannot be '{person}'."
        raise Mistake("contradiction", d.sentence, message, "To change in play, use 'now'.")
    set_kind(d, person, PERSON, d.sentence)
    d.player = d.world.standard.player.initial = d.actual(person)
    description = d.world.standard.description
    d.player.values.setdefault(description, d.yourself.values[description])  # unless one is stated
    d.discuss(None, person)


def say_of(d: Draft, node: Assertion, lefts: list[Term], rights: list[Term]) -> None:
    """Make some descriptions true of each subject."""
    if node.negated and any(term.kind for term in rights):
        message = "This says what something is not, which leaves open what it is."
        raise Mistake("cannot-assert", node.words, message, "Say what is true instead.")
    certainty = Certainty.NEVER if node.negated else node.certainty
    if odd := next((term for term in rights if term.called or term.every), None):
        raise mismatch(d, lefts, odd, rights)
    if lefts[0].is_new and any(term.kind is DIRECTION and term.qualities for term in rights):
        raise simple_direction(lefts[0].words)
    places = [place for term in rights for place in term.places]
    wanted = next((term.kind for term in rights if term.kind), None)
    by_default = wanted or (sides(places[0].meaning)[0] if places else OBJECT)
    subjects: list[Owner] = []
    for term in in_order_of_creation(lefts):
        if places and not wanted and _is_assembly(d, term, places):
            continue
        if term.is_general and not (node.existential and term.kind):
            subjects += _say_of_kind(d, term, rights, certainty)
        elif term.count is not None and not places and not node.existential:
            message = f"This does not say which {quoted(term.words)} are meant."
            raise Mistake("cannot-assert", term.words, message, "Name them, or say where they are.")
        elif places and not wanted and (term.is_literal or not by_default.has_instances):
            for place in places:
                put(d, [*operands(d, term, by_default)], place, certainty)
        else:
            _refuse_vague_implication(d, term, certainty)
            subjects += realise(d, _as_named(d, term, by_default), by_default)
    if subjects:
        d.discuss(subjects[0], subjects[0], len(subjects) > 1)
    things = [subject for subject in subjects if isinstance(subject, Instance)]
    for term in rights if things else ():
        term.places = tuple([settled(d, place) for place in term.places])
        for thing in things:
            describe(d, thing, term, certainty)
    is_hedged = certainty not in (Certainty.PLAIN, Certainty.INITIALLY)
    if is_hedged and any(each.kind.is_object for each in things):
        help = "Words like 'usually' and 'always' are for kinds. Of one thing, just say what is so."
        d.problems.inform_refuses(node.words, help)


def _refuse_vague_implication(d: Draft, term: Term, certainty: Certainty) -> None:
    """`A heavy thing is usually ...` is not meant to make an object called "heavy thing"."""
    words = term.words
    is_usual = certainty in (Certainty.USUALLY, Certainty.SELDOM)
    is_vague = is_usual and term.is_new and words[0] in ("a", "an")
    if is_vague and d.world.find(words[-1:], Kind) is not None:
        message = f"{quoted(words)} is not a kind, or a kind with either/or properties."
        hint = "An adjective from a 'Definition:' cannot imply anything before play begins."
        raise Mistake("cannot-assert", words, message, hint)


def _as_named(d: Draft, term: Term, kind: Kind) -> Term:
    """The name of a value is never short for that of an object."""
    instance, name = term.instance, without_article(term.words)
    if not instance or not instance.kind.is_object or kind.is_object or is_pronoun(name):
        return term
    return term if d.world.find(name, Instance) else Term(term.words, is_new=True)


def _is_assembly(d: Draft, term: Term, places: list[Place]) -> bool:
    """Obey a relation that has `every` on one side and a kind, at least, on the left."""
    general = [p for p in places if term.every or any(other.every for other in p.others)]
    if not (general and term.is_description and term.kind):
        return False
    for place in places:
        if place.meaning is None:
            raise kind_related(term.kind, d.sentence)
        if isinstance(place.meaning.relation, Property):
            return False
        for other in place.others:
            if term.every:
                generalise(d, term, place.meaning, other)
            else:
                generalise(d, other, place.meaning.reverse(), term)
    return True


def _say_of_kind(d: Draft, term: Term, rights: list[Term], certainty: Certainty) -> list[Owner]:
    if any(right.kind for right in rights) or not (term.kind or term.qualities):
        raise mismatch(d, [term], rights[0], rights)
    if term.qualities or term.places:
        _imply(d, term, rights, certainty)
        return []
    assert term.kind is not None
    if term.every or certainty is Certainty.INITIALLY:
        help = f"Write '{term.kind.with_article.capitalize()} is usually ...', or 'always'."
        d.problems.inform_refuses(term.words, help)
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
        message = "Only either/or properties can imply each other, as 'locked' does 'closed'."
        raise Mistake("cannot-assert", d.sentence, message, "Use a narrower kind, or a rule.")
    if certainty not in (Certainty.USUALLY, Certainty.SELDOM, Certainty.NEVER):
        message = f"What is true of {quoted(term.words)} can change in play, so is never certain."
        hint = "Write 'usually' or 'seldom'. If this is a name, use 'a thing called ...'."
        raise Mistake("cannot-assert", d.sentence, message, hint)
    for result in results:
        result = result._replace(truth=result.truth == (certainty > 0))
        d.implications.append(Implication(term.kind or OBJECT, list(term.qualities), result))


def _obey_inverted(d: Draft, node: Assertion, lefts: list[Term], rights: list[Term]) -> None:
    """`On the tray is a spoon`, `East is the Nook`."""
    if lefts[0].is_nowhere and rights[0].is_place:  # `Nothing is south of the Yard`
        lefts, rights = rights, lefts
    if lefts[0].is_nowhere and not rights[0].is_place:
        message = f"{quoted(lefts[0].words)} is not something that can be described."
        raise Mistake("cannot-assert", lefts[0].words, message)
    places = [
        settled(d, term.places[0]) if term.is_place else _way_from_subject(d, term)
        for term in lefts
    ]
    anchor = next((other.instance for place in places for other in place.others), None)
    made: list[Instance] = []
    for term in in_order_of_creation(rights):
        if term.is_place or _is_direction(term):
            for place in places:
                _join_places(d, place, term)
        elif term.every and all(other.instance for place in places for other in place.others):
            message = f"{quoted(term.words)} must come first in a sentence like this."
            raise Mistake("cannot-assert", term.words, message, "Begin it with 'Every'.")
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
    other = settled(d, term.places[0]) if term.is_place else _way_from_subject(d, term)
    way, way_back = _direction_of(place), _direction_of(other)
    origins = [each.instance for each in place.others if each.instance]
    targets = [each.instance for each in other.others if each.instance]
    if not (way and origins and (term.is_nowhere or (way_back and targets))):
        message = f"{quoted(place.words)} and {quoted(term.words)} are both places."
        hint = "One side must name a thing. For a name like this, write 'a room called ...'."
        raise Mistake("cannot-assert", d.sentence, message, hint)
    for origin in origins:
        target = targets[0] if targets else None
        d.connections.append(Connection(origin, way, target, d.sentence, False))
        if target and way_back:
            d.connections.append(Connection(target, way_back, origin, d.sentence, False))


def _direction_of(place: Place) -> Instance | None:
    relation = place.meaning.relation if place.meaning else None
    return relation.direction if isinstance(relation, Relation) else None
