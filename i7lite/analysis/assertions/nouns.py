"""Looking up the noun phrases of an assertion, against what exists so far."""

from __future__ import annotations

from dataclasses import replace

from i7lite.analysis.assertions.draft import Draft
from i7lite.analysis.assertions.terms import Place, Quality, Term
from i7lite.analysis.literals import read_literal, read_number
from i7lite.analysis.names import find_instance
from i7lite.model.entities import Adjective, Instance, Variable
from i7lite.model.kinds import PERSON, ROOM, THING, Kind
from i7lite.model.verbs import Meaning
from i7lite.problems import AlreadyReported, Mistake, quoted
from i7lite.source import ARTICLES, Name, Words, is_text, without_article
from i7lite.syntax import declaration_nodes as nodes

PRONOUNS = (("it",), ("he",), ("she",), ("they",), ("him",), ("her",), ("them",))
_PLACE_WORDS = (("here",), ("nowhere",), ("everywhere",), ("nothing",))
_VERTICAL: dict[Name, str] = {("above",): "up", ("below",): "down"}
_SPECIAL_WORDS = {*PRONOUNS, *_PLACE_WORDS, *_VERTICAL}
_PLACES = (nodes.Related, nodes.Toward, nodes.Through)
_EVERY = ("every", "each", "all")
_KIND_WORDS = {
    "persons": PERSON,
    **dict.fromkeys(("something", "anything", "everything"), THING),
    **dict.fromkeys(("someone", "somebody", "anyone", "anybody", "everyone", "everybody"), PERSON),
    **dict.fromkeys(("somewhere", "anywhere"), ROOM),
}
_VAGUE_AMOUNTS: tuple[Name, ...] = (
    *(("more", "than"), ("fewer", "than"), ("less", "than"), ("at", "least"), ("at", "most")),
    *(("none", "of"), ("almost", "all"), ("all", "but"), ("all", "except"), ("most",)),
)
_VAGUE_OPENINGS = {amount[0] for amount in _VAGUE_AMOUNTS}
_LONGEST_ADJECTIVE = 8  # words


def read_terms(d: Draft, phrase: nodes.NounPhrase, predicate: bool = False) -> list[Term]:
    """The items of a phrase. In a `predicate`, adjectives outrank the names of objects."""
    if isinstance(phrase, nodes.Noun):
        return [read_noun(d, phrase.words, predicate)]
    is_place = isinstance(phrase, _PLACES)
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
            message = f"{quoted(phrase.words)} can only follow the name of a new kind and 'is'."
            raise Mistake("bad-kind", phrase.words, message, "Write 'A gate is a kind of door.'")
        case nodes.Related():
            meaning = phrase.meaning
        case nodes.Toward():
            meaning = toward(d, " ".join(phrase.direction))
        case nodes.Through():
            meaning = Meaning(d.world.relations["leading-through"])
    return [Term(phrase.words, places=(Place(phrase.words, meaning, read_terms(d, phrase.other)),))]


def toward(d: Draft, direction: str) -> Meaning:
    return Meaning(d.world.relations[f"mapping {direction.lower()}"])


def read_noun(d: Draft, words: Words, predicate: bool = False) -> Term:
    world, name = d.world, without_article(words)
    if words in _SPECIAL_WORDS:
        if words in PRONOUNS:
            return _pronoun(d, words)
        if words in _PLACE_WORDS:
            return Term(words, places=(Place(words, None, []),))
        if not world.find(words, Instance):
            return Term(words, world.get(_VERTICAL[words], Instance))
    meanings = world.names.get(name, [])
    is_unambiguous = len(meanings) == 1 and (name is words or words not in world.names)
    if is_unambiguous and not predicate and isinstance(meanings[0], Instance):
        return Term(words, meanings[0])
    is_known = bool(meanings)
    if is_known and (variable := world.find(name, Variable)):
        is_player = variable.name == "player"
        return Term(words, d.the_player if is_player else None, variable)
    exact = _named_exactly(d, words) if is_known or words in world.names else None
    if exact and world.find(name, Kind) is not None:
        exact = None
    if exact and not predicate:
        return exact
    described = _description(d, words)
    if described and (described.kind or predicate):
        return described
    if exact:
        return exact
    if is_text(words[0]) or words[0] == "{" or read_literal(world, words):
        return Term(words, is_literal=True)
    if instance := find_instance(world, name):
        d.abbreviations[instance] = name
        return Term(words, instance)
    if name is not words and len(name) > 1 and name[0] in ARTICLES:  # a slip, as in `the the Hall`
        again = read_noun(d, name, predicate)
        if not again.is_new:
            return again
    return described or Term(words, is_new=True)


def _named_exactly(d: Draft, words: Words) -> Term | None:
    for name in (words, without_article(words)):
        if name in d.world.names and d.world.find(name, Instance) is not None:
            return Term(words, find_instance(d.world, name))
    return None


def _pronoun(d: Draft, words: Words) -> Term:
    if d.it is None and d.world.problems.has_errors:
        raise AlreadyReported
    if d.it is None or (d.it_is_several and words == ("they",)):
        reason = "stand for several things" if d.it else "refer to anything here"
        message = f"{quoted(words)} cannot {reason}."
        hint = "Use the name. A pronoun means the one thing last named under the same heading."
        raise Mistake("unclear-pronoun", words, message, hint)
    return Term(words, kind=d.it) if isinstance(d.it, Kind) else Term(words, d.it)


def _called(d: Draft, what: Term, name: Words) -> Term:
    if what.is_description and not what.is_place:
        return replace(what, called=name)
    d.doubt(name)
    if d.is_doubtful(what.words):
        raise AlreadyReported
    message = f"{quoted(what.words)} is not a kind, so something cannot be one 'called' a name."
    hint = f"Declare the kind first, or write 'a thing called {quoted(name)[1:-1]}'."
    raise Mistake("unknown-kind", what.words, message, hint)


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
    if words[-1] == ")" and "called" in words[2:]:
        at = words.index("called", 2)
        if words[at - 1] == "(" and at + 2 < len(words):
            term.called, rest = words[at + 1 : -1], words[: at - 1]
    _refuse_vague_amount(d, rest)
    if len(rest) > 1 and rest[0] in _EVERY:
        term.every, rest = True, without_article(rest[1:])
    elif len(rest) > 1 and rest[0] in ARTICLES:
        rest = rest[1:]
    elif len(rest) > 1 and len(rest[0]) < 10 and (count := read_number(rest[:1])) is not None:
        term.count, rest = count, rest[1:]
    if not _fill(d, term, rest) or (term.kind is None and (term.every or term.count is not None)):
        return None
    return term


def _refuse_vague_amount(d: Draft, words: Words) -> None:
    for amount in _VAGUE_AMOUNTS if words[0] in _VAGUE_OPENINGS else ():
        if words[: len(amount)] == amount and len(words) > len(amount):
            found = _description(d, words[len(amount) :])
            if found and found.kind:
                message = f"{quoted(words)} does not say exactly which things are meant."
                raise Mistake("cannot-assert", words, message, "Name them, or give a number.")


def _fill(d: Draft, term: Term, words: Words) -> bool:
    """Read the rest of a description into a term, which is unchanged if that fails."""
    if not words:
        return bool(term.kind or term.qualities)
    longest = 0 if term.kind else d.world.term_lengths.get(words[0], words[0] in _KIND_WORDS)
    for end in range(min(len(words), longest), 0, -1) if longest else ():
        kind = d.world.find(words[:end], Kind)
        kind = kind or (_KIND_WORDS.get(words[0]) if end == 1 else None)
        if kind and (kind.has_instances or not term.qualities):
            term.kind = kind
            if _fill(d, term, words[end:]):
                term.every |= words[0].startswith("every") and words[0] in _KIND_WORDS
                return True
            term.kind = None
    if (not term.kind or term.words[0] in _KIND_WORDS) and _fill_adjective(d, term, words):
        return True
    return bool(term.kind or term.qualities) and _fill_clause(d, term, words)


def _fill_adjective(d: Draft, term: Term, words: Words) -> bool:
    start = int(words[0] == "not")
    before = term.qualities
    if start == len(words) or not (d.measuring or words[start] in d.world.term_lengths):
        return False
    longest = _LONGEST_ADJECTIVE if d.measuring else start + d.world.term_lengths[words[start]]
    for end in range(min(len(words), longest), start, -1):
        adjective = d.world.find(words[start:end], Adjective)
        if not (adjective and any(sense.property for sense in adjective.senses)):
            adjective = d.measuring.get(words[start:end])
        if adjective:
            term.qualities = (*before, Quality(adjective, not start, words[:end]))
            if _fill(d, term, words[end:]):
                return True
    term.qualities = before
    return False


def _fill_clause(d: Draft, term: Term, words: Words) -> bool:
    verbs = d.world.verbs
    if words[0] not in ("which", "who", "that") or len(words) < 3:
        return _fill_place(d, term, words)
    for usage, end in verbs.usages_at(words, 1):
        rest, trial = words[end:], Term(words[end:])
        if not rest or usage.tense != "present":
            continue
        if usage.meaning:
            if not _fill_relation(d, trial, words, usage.meaning, rest):
                continue
        elif not (_fill_place(d, trial, rest) or _fill(d, trial, without_article(rest))):
            continue
        if usage.negated and (trial.places or trial.kind or len(trial.qualities) > 1):
            message = f"{quoted(words)} says what is not so, which leaves open what is."
            raise Mistake("cannot-assert", words, message, "Leave it out, or say what is true.")
        term.kind = trial.kind or term.kind
        term.places += trial.places
        term.qualities += tuple(q._replace(truth=q.truth != usage.negated) for q in trial.qualities)
        return True
    return False


def _fill_place(d: Draft, term: Term, words: Words) -> bool:
    if words in _PLACE_WORDS[:3]:
        term.places += (Place(words, None, []),)
        return True
    if not words[0].text.islower():
        return False
    found = d.world.verbs.prepositions_at(words, 0)
    if "from" in words and words[: words.index("from")] in d.directions:
        at = words.index("from")
        found.insert(0, (toward(d, " ".join(words[:at])), at + 1))
    return any(_fill_relation(d, term, words, meaning, words[end:]) for meaning, end in found)


def _fill_relation(d: Draft, term: Term, words: Words, meaning: Meaning, rest: Words) -> bool:
    """A clause cannot create anything by name: `the man in black` is a name, not a description."""
    other = read_noun(d, rest) if rest else None
    if other is None or other.is_new or (other.is_description and not other.kind):
        return False
    # As in Inform, `a room above the Hall` has no way down, though `above the Hall` has.
    term.places += (Place(words, meaning, [other], words[:1] not in _VERTICAL),)
    return True
