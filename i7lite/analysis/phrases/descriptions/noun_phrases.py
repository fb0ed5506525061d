"""Reading descriptions: `an open container (called the box) which is in a dark room`.

description = ( description )
            | head [(called name)] {clause} [(called name)]
            | column listed in table
head        = [determiner [article]] {adjective} [kind | object] | something {adjective} | value
clause      = which verb object | [not] preposition object
"""

from __future__ import annotations

from operator import attrgetter

from i7lite.analysis.adjective_lists import leading_qualities
from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.names import find_instance
from i7lite.analysis.phrases.descriptions import propositions
from i7lite.analysis.phrases.descriptions.determiners import COMPOUNDS, determiners
from i7lite.analysis.phrases.descriptions.relations import prepositions_at, verbs_at
from i7lite.analysis.phrases.reading.brackets import split_calling, unbracketed
from i7lite.analysis.phrases.reading.citations import citing, named_object
from i7lite.analysis.phrases.reading.conversions import inner_kind
from i7lite.analysis.phrases.reading.nouns import Link, Noun
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model import ir, kinds, primitives
from i7lite.model.code import Citation
from i7lite.model.english import RELATIVE_PRONOUNS
from i7lite.model.entities import Adjective, Column
from i7lite.problems import Mistake, messages
from i7lite.source import ARTICLES, Words, outside_brackets, without_article
from i7lite.wording import after, match

Adjectives = tuple[tuple[Adjective, bool], ...]

_WITH_TRUTH = attrgetter("adjective", "truth")
_COMPOUND_OPENINGS = {each[0] for each in COMPOUNDS}


def read_description(r: Reader, words: Words) -> Noun | None:
    if inner := unbracketed(words):
        return r.noun(inner)
    return _with_calling(r, words) or _listed(r, words) or _with_clause(r, words)


def _with_calling(r: Reader, words: Words) -> Noun | None:
    described, name = split_calling(words)
    noun = _plain(r, described)
    if noun is None or not name:
        return noun
    return called(noun, name)


def called(noun: Noun, name: Words) -> Noun:
    if "-" in name:
        raise Mistake(messages.KIND_AFTER_CALLED.at(name))
    return noun.but(called=ir.Local(" ".join(without_article(name)), noun.domain))


def _plain(r: Reader, words: Words) -> Noun | None:
    """A determiner, adjectives and a noun, any of which may be missing."""
    for length in (2, 1) if words[0] in _COMPOUND_OPENINGS else ():
        if words[:length] in COMPOUNDS:
            quantifier, kind = COMPOUNDS[words[:length]]
            adjectives = read_adjectives(r, words[length:])
            if adjectives is not None:
                return Noun(words, kind, adjectives=adjectives, quantifier=quantifier)
    for quantifier, rest in ((None, words), *determiners(words)):
        noun = _qualified(r, rest)
        if noun and not (quantifier and noun.value):
            noun.words, noun.quantifier = words, quantifier
            return noun
    return None


def _qualified(r: Reader, words: Words) -> Noun | None:
    if words[0] in ARTICLES and len(words) > 1:
        return None
    kind = read_kind(r.world, words, r.scope.letters)
    if kind and not (kind is kinds.TABLE and len(words) == 1 and find_instance(r.world, words)):
        return Noun(words, kind)
    if group := after("member/members of", words):
        return _member(r, words, group)
    openings = _leading_adjectives(r, words)
    if openings and (adjectives := _only_adjectives(r, openings)):
        return Noun(words, adjectives=adjectives)
    if instance := find_instance(r.world, words):
        return Noun(words, value=named_object(words, instance))
    for adjectives, rest in openings:
        if (name := after("the", rest)) and find_instance(r.world, name):  # `has visited the Den`
            rest = name
        if rest and (noun := r.once(_qualified, rest)) and not noun.is_adjectives:
            return noun.but(adjectives=adjectives + noun.adjectives)
    return None


def _member(r: Reader, words: Words, group: Words) -> Noun | None:
    """`members of D`, where D is a description held as a value."""
    held = r.reading(group, kinds.description_of(kinds.VALUE))
    if held is None:
        return None
    return Noun(words, inner_kind(held)).but(
        clauses=(lambda term: r.call(primitives.MATCHES, term, held),)
    )


def read_adjectives(r: Reader, words: Words) -> Adjectives | None:
    """The words as nothing but adjectives."""
    return _only_adjectives(r, _leading_adjectives(r, words)) if words else ()


def _only_adjectives(r: Reader, openings: list[tuple[Adjectives, Words]]) -> Adjectives | None:
    for first, rest in openings:
        others = r.once(read_adjectives, rest) if rest else ()
        if others is not None:
            return first + others
    return None


def _leading_adjectives(r: Reader, words: Words) -> list[tuple[Adjectives, Words]]:
    if words[0] != "not" and words[0] not in r.world.term_lengths:
        return []
    found = leading_qualities(words, lambda name: r.world.find(name, Adjective))
    return [(tuple(map(_WITH_TRUTH, qualities)), rest) for qualities, rest in found]


def _listed(r: Reader, words: Words) -> Noun | None:
    """`a colour listed in the Table of Paints`, which also chooses the row."""
    parts = match("(column) listed in (table)", words)
    column = r.world.find(without_article(parts[0]), Column) if parts else None
    table = r.value(parts[1], kinds.TABLE) if parts and column else None
    if column is None or table is None:
        return None

    def test(term: ir.Expr) -> ir.Expr | None:
        found = propositions.listed_in(r, term, column, table)
        return found and citing(found, Citation(words, column))

    return Noun(words).but(clauses=(test,))


def _with_clause(r: Reader, words: Words) -> Noun | None:
    for at in outside_brackets(words):
        for link in _clauses_at(r, words, at) if at else ():
            head = _head(r, words[:at])
            if head and (noun := _attach(r, head, link)):
                return noun.but(words=words, clause_words=words[at:])
    described, name = split_calling(words)
    whole = r.noun(described) if name else None
    return called(whole, name) if whole else None


def _clauses_at(r: Reader, words: Words, at: int) -> list[Link]:
    is_relative = words[at] in RELATIVE_PRONOUNS and at + 2 < len(words)
    return (verbs_at(r, words, at + 1) if is_relative else []) + prepositions_at(r, words, at)


def _head(r: Reader, words: Words) -> Noun | None:
    local = r.scope.find(without_article(words))
    noun = None if local else r.noun(words)
    if noun is None and (value := r.term(words)):
        return Noun(words, value=value)
    return noun


def _attach(r: Reader, head: Noun, link: Link) -> Noun | None:
    def test(term: ir.Expr) -> ir.Expr | None:
        with r.seeing([head.called] if head.called else []):
            return propositions.predicate(r, term, link)

    if link.tense != "present":
        r.complain(messages.DESCRIPTION_IN_PAST.at(link.rest))
        return None
    # The clause is read again for each term that it is applied to, so try it on a stand-in.
    if test(head.value or ir.Local("", head.domain)) is None:
        return None
    return head.but(clauses=(*head.clauses, test))
