"""Looking up the noun phrases of an assertion, against what exists so far."""

from __future__ import annotations

from itertools import takewhile

from i7lite.analysis.adjective_lists import Split, leading_qualities
from i7lite.analysis.assertions.draft import Draft
from i7lite.analysis.assertions.terms import Place, Term, place_term
from i7lite.analysis.literals import is_literal, read_number
from i7lite.analysis.names import find_instance
from i7lite.model.english import PRONOUNS, RELATIVE_PRONOUNS
from i7lite.model.entities import Instance, Variable
from i7lite.model.kinds import DIRECTION, PERSON, ROOM, THING, Kind
from i7lite.model.verbs import Meaning
from i7lite.problems import AlreadyReported, Mistake, messages, quoted
from i7lite.source import ARTICLES, Name, Words, spelling, without_article
from i7lite.syntax import declaration_nodes as nodes
from i7lite.wording import match

_WHEREABOUTS = {("here",), ("nowhere",), ("everywhere",)}
_PLACE_WORDS = {*_WHEREABOUTS, ("nothing",)}
_VERTICAL = (("above",), ("below",))
_NOBODY = (("nobody",), ("no-one",))
_SET_WORDS = {*_PLACE_WORDS, *_VERTICAL, *_NOBODY, *((word,) for word in PRONOUNS)}
_KIND_WORDS = {
    "persons": PERSON,
    **dict.fromkeys(("something", "anything", "everything"), THING),
    **dict.fromkeys(("someone", "somebody", "anyone", "anybody", "everyone", "everybody"), PERSON),
    **dict.fromkeys(("somewhere", "anywhere"), ROOM),
}
_VAGUE_AMOUNTS: tuple[Name, ...] = (
    *(("more", "than"), ("fewer", "than"), ("less", "than"), ("at", "least"), ("at", "most")),
    *(("none", "of"), ("almost", "all"), ("all", "but"), ("all", "except"), ("most",), ("no",)),
)
_MOST_DUPLICATES_IN_INFORM = 100
_VAGUE_OPENINGS = {amount[0] for amount in _VAGUE_AMOUNTS}


def read_terms(d: Draft, phrase: nodes.NounPhrase, predicate: bool = False) -> list[Term]:
    """The items of a phrase. In a `predicate`, adjectives outrank the names of objects."""
    if isinstance(phrase, nodes.Noun):
        return [read_noun(d, phrase.words, predicate)]
    is_place = isinstance(phrase, nodes.PlacePhrase)
    if not (predicate and is_place) and (whole := _named_exactly(d, phrase.words)):
        return [whole]  # `called` can give a name that has `and` or `with` in it
    match phrase:
        case nodes.NounList():
            items = [term for item in phrase.items for term in read_terms(d, item, predicate)]
            return _with_adjectives_joined(d, items)
        case nodes.Called():
            *others, last = read_terms(d, phrase.what, predicate=True)
            return [*others, _called(d, last, phrase.name)]
        case nodes.Furnished():
            terms = read_terms(d, phrase.what, predicate)
            terms[-1].properties += tuple(phrase.properties)
            return terms
        case nodes.KindOf():
            raise Mistake(messages.KIND_OF_MISPLACED.at(phrase.words))
        case nodes.Related():
            meaning = phrase.meaning
        case nodes.Toward():
            meaning = toward(d, " ".join(phrase.direction))
        case nodes.Through():
            meaning = Meaning(d.world.standard.leading_through)
    return [place_term(phrase.words, meaning, read_terms(d, phrase.other))]


def toward(d: Draft, direction: str) -> Meaning:
    return Meaning(d.world.relations[f"mapping {direction.lower()}"])


def read_noun(d: Draft, words: Words, predicate: bool = False) -> Term:
    world, name = d.world, without_article(words)
    if words in _SET_WORDS and (term := _set_word(d, words, predicate)):
        return term
    meanings = world.names.get(name, [])
    is_unambiguous = len(meanings) == 1 and (name is words or words not in world.names)
    if is_unambiguous and not predicate and isinstance(meanings[0], Instance):
        return Term(words, meanings[0])
    if meanings and (variable := world.find(name, Variable)):
        is_player = variable is d.world.standard.player
        return Term(words, d.the_player if is_player else None, variable)
    exact = _named_exactly(d, words) if meanings or words in world.names else None
    if exact and world.find(name, Kind) is not None:
        exact = None
    if exact and not predicate:
        return exact
    described = _description(d, words)
    if described and (described.kind or predicate):
        return described
    if exact:
        return exact
    if is_literal(world, words) and not _could_be_name(words):
        return Term(words, is_literal=True)
    if instance := find_instance(world, name):
        d.abbreviations[instance] = name
        return Term(words, instance)
    if name is not words and len(name) > 1 and name[0] in ARTICLES:  # a slip, as in `the the Hall`
        again = read_noun(d, name, predicate)
        if not again.is_new:
            return again
    return described or Term(words, is_new=True)


def _set_word(d: Draft, words: Words, predicate: bool) -> Term | None:
    if is_pronoun(words):
        return _pronoun(d, words)
    if words in _NOBODY and not predicate:
        raise Mistake(messages.THERE_IS_NOBODY.at(words))
    if words in _PLACE_WORDS:
        return place_term(words, None, [])
    if words in _VERTICAL and not d.world.find(words, Instance):
        return Term(words, d.world.standard.up if words == ("above",) else d.world.standard.down)
    return None


def _could_be_name(words: Words) -> bool:
    """`the 3` is a number with a spare article, but `The One` may well be a name."""
    return words[0] in ARTICLES and words[-1].isalpha() and len(words) == 2


def is_pronoun(words: Words) -> bool:
    return len(words) == 1 and words[0] in PRONOUNS


def _named_exactly(d: Draft, words: Words) -> Term | None:
    for name in (words, without_article(words)):
        if name in d.world.names and d.world.find(name, Instance) is not None:
            return Term(words, find_instance(d.world, name))
    return None


def _pronoun(d: Draft, words: Words) -> Term:
    if d.it is None and d.problems.has_errors:
        raise AlreadyReported
    if d.it is None or (d.it_is_several and words == ("they",)):
        reason = "stand for several things" if d.it else "refer to anything here"
        raise Mistake(messages.PRONOUN_UNCLEAR.at(words, reason=reason))
    return Term(words, kind=d.it) if isinstance(d.it, Kind) else Term(words, d.it)


def _called(d: Draft, what: Term, name: Words) -> Term:
    if what.kind is DIRECTION:
        raise simple_direction(name)
    if (what.count or 1) > 1:
        raise Mistake(messages.MANY_CALLED_ONE_NAME.at(name, what=quoted(what.words)))
    if what.is_description and not what.is_place:
        if what.kind is None:
            d.problems.add(
                messages.CALLED_WITH_ADJECTIVES_ALONE.at(what.words, name=spelling(name))
            )
        what.called = name
        return what
    d.doubt(name)
    if d.is_doubtful(what.words):
        raise AlreadyReported
    raise Mistake(messages.CALLED_WITHOUT_KIND.at(what.words, name=quoted(name)[1:-1]))


def simple_direction(name: Words) -> Mistake:
    return Mistake(messages.DIRECTION_NOT_SIMPLE.at(name))


def _with_adjectives_joined(d: Draft, items: list[Term]) -> list[Term]:
    """`an open, transparent container` is one item, despite its comma."""
    joined: list[Term] = []
    for item in items:
        while joined and item.kind and item.words[0] not in ARTICLES and item.count is None:
            last = joined[-1]
            if not last.is_description or last.kind or last.places or last.properties:
                break
            item.qualities = joined.pop().qualities + item.qualities
            item.count = last.count
        joined.append(item)
    return joined


def _description(d: Draft, words: Words) -> Term | None:
    """`two open boxes (called X) in the Hall`, or any part of that with a kind or adjective."""
    term, rest = Term(words), words
    if words[-1] == ")" and (parts := match("(description) ( called (name) )", words)):
        rest, term.called = parts
    if rest[0] in _VAGUE_OPENINGS:
        _refuse_vague_amount(d, rest)
    if rest[0] in ("every", "each", "all") and len(rest) > 1:
        term.every, rest = True, without_article(rest[1:])
    elif rest[0] in ARTICLES:
        rest = without_article(rest)
    elif len(rest) > 1 and len(rest[0]) < 10 and (count := read_number(rest[:1])) is not None:
        term.count, rest = count, rest[1:]
    if not _fill(d, term, rest) or (term.kind is None and (term.every or term.count is not None)):
        return None
    if term.count is not None and term.count < 1:
        raise Mistake(messages.THERE_ARE_NONE.at(words))
    if term.count is not None and term.count > _MOST_DUPLICATES_IN_INFORM:
        d.problems.add(messages.OVER_A_HUNDRED_AT_ONCE.at(words))
    return term


def _refuse_vague_amount(d: Draft, words: Words) -> None:
    for amount in _VAGUE_AMOUNTS:
        if words[: len(amount)] == amount and len(words) > len(amount):
            found = _description(d, words[len(amount) :])
            if found and found.kind:
                raise Mistake(messages.INEXACT_QUANTITY.at(words))


def _fill(d: Draft, term: Term, words: Words) -> bool:
    """Read the rest of a description into a term, which is unchanged if that fails."""
    if not words:
        return bool(term.kind or term.qualities)
    longest = d.world.term_lengths.get(words[0], words[0] in _KIND_WORDS)
    if longest and not term.kind and _fill_kind(d, term, words, longest):
        return True
    if not term.kind or term.words[0] in _KIND_WORDS:
        earlier = term.qualities
        for qualities, rest in _leading_qualities(d, words):
            term.qualities = earlier + qualities
            if _fill(d, term, rest):
                return True
        term.qualities = earlier
    return bool(term.kind or term.qualities) and _fill_clause(d, term, words)


def _fill_kind(d: Draft, term: Term, words: Words, longest: int) -> bool:
    name = words[:longest]
    while name:
        kind = d.world.find(name, Kind) or (_KIND_WORDS.get(name[0]) if len(name) == 1 else None)
        if kind and (kind.has_instances or not term.qualities):
            term.kind = kind
            if _fill(d, term, words[len(name) :]):
                term.every |= words[0] in _KIND_WORDS and words[0].startswith("every")
                return True
            term.kind = None
        name = name[:-1]
    return False


def _leading_qualities(d: Draft, words: Words) -> list[Split]:
    if words[0] == "not" or words[0] in d.measure_openings:
        return leading_qualities(words, d.assertable)
    longest = d.world.term_lengths.get(words[0])
    return leading_qualities(words, d.assertable, longest) if longest else []


def _fill_clause(d: Draft, term: Term, words: Words) -> bool:
    if words[0] not in RELATIVE_PRONOUNS or len(words) < 3:
        return _fill_place(d, term, words)
    for usage, end in d.world.verbs.usages_at(words, 1):
        rest, trial = words[end:], Term(words[end:])
        if not rest or usage.tense != "present":
            continue
        if usage.meaning:
            if not _fill_relation(d, trial, words, usage.meaning, rest):
                continue
        elif rest in _WHEREABOUTS:
            trial.places = (Place(rest, None, []),)
        elif not (_fill_place(d, trial, rest) or _fill(d, trial, without_article(rest))):
            continue
        if usage.negated and (trial.places or trial.kind or len(trial.qualities) > 1):
            raise Mistake(messages.CLAUSE_DENIES.at(words))
        term.kind = trial.kind or term.kind
        term.places += trial.places
        term.qualities += tuple(q._replace(truth=q.truth != usage.negated) for q in trial.qualities)
        return True
    return False


def _fill_place(d: Draft, term: Term, words: Words) -> bool:
    if words in _WHEREABOUTS:
        term.places += (Place(words, None, [], is_clause=True),)
        return True
    for meaning, end in d.world.verbs.prepositions_at(words, 0) if words[0].text.islower() else ():
        if _fill_relation(d, term, words, meaning, words[end:]):
            return True
    return False


def _fill_relation(d: Draft, term: Term, words: Words, meaning: Meaning, rest: Words) -> bool:
    """A clause cannot create anything by name: `the man in black` is a name, not a description."""
    other = read_noun(d, rest) if rest else None
    if other and other.is_new:
        other = _qualified_object(d, rest)
    if other is None or (other.is_description and not other.kind):
        return False
    term.places += (Place(words, meaning, [other], is_clause=True),)
    return True


def _qualified_object(d: Draft, words: Words) -> Term | None:
    """`the open chest in the Study`: something that exists, and more that is to be true of it."""
    name = without_article(words)
    in_names = len([*takewhile(d.world.objects_by_word.__contains__, name)])
    for end in range(in_names or 1, 0, -1):
        head, clause = name[:end], name[end:]
        is_player = head == ("player",)
        term = Term(words, d.the_player if is_player else find_instance(d.world, head))
        if term.instance and (not clause or _fill_clause(d, term, clause)):
            return term
    for qualities, rest in _leading_qualities(d, name):
        if rest and (inner := _qualified_object(d, rest)):
            inner.words, inner.qualities = words, qualities + inner.qualities
            return inner
    return None
