"""Reading descriptions: `an open container (called the box) which is in a dark room`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.names import find_instance
from i7lite.analysis.phrases import propositions
from i7lite.analysis.phrases.brackets import split_calling, unbracketed
from i7lite.analysis.phrases.conversions import inner_kind
from i7lite.analysis.phrases.determiners import COMPOUNDS, determiners
from i7lite.analysis.phrases.nouns import Link, Noun
from i7lite.analysis.phrases.relating import links_at
from i7lite.model import ir, kinds
from i7lite.model.entities import Adjective, Column
from i7lite.problems import Mistake, quoted
from i7lite.source import ARTICLES, Words, outside_brackets, without_article

if TYPE_CHECKING:
    from i7lite.analysis.phrases.reader import Reader

Adjectives = tuple[tuple[Adjective, bool], ...]

_LONGEST_ADJECTIVE = 8


def read_description(r: Reader, words: Words) -> Noun | None:
    if inner := unbracketed(words):
        return r.noun(inner)
    return r.once(_with_calling, words) or _listed(r, words) or _with_clause(r, words)


def _with_calling(r: Reader, words: Words) -> Noun | None:
    described, name = split_calling(words)
    noun = _plain(r, described)
    if noun is None or not name:
        return noun
    return called(noun, name)


def called(noun: Noun, name: Words) -> Noun:
    if "-" in name:
        message = f"{quoted(name)} cannot be a name. After 'called', no kind is needed."
        raise Mistake("bad-name", name, message, "Leave out the hyphen and what follows it.")
    return noun.but(called=ir.Local(" ".join(without_article(name)), noun.domain))


def _plain(r: Reader, words: Words) -> Noun | None:
    """A determiner, adjectives and a noun, any of which may be missing."""
    for length in (2, 1):
        if words[:length] in COMPOUNDS:
            quantifier, kind = COMPOUNDS[words[:length]]
            adjectives = read_adjectives(r, words[length:])
            if adjectives is not None:
                return Noun(words, kind).but(quantifier=quantifier, adjectives=adjectives)
    for quantifier, rest in ((None, words), *determiners(words)):
        noun = _qualified(r, rest)
        if noun and not (quantifier and noun.value):
            return noun.but(words=words, quantifier=quantifier)
    return None


def _qualified(r: Reader, words: Words) -> Noun | None:
    if words[0] in ARTICLES and len(words) > 1:
        return None
    kind = read_kind(r.world, words, r.scope.letters)
    if kind and not (kind is kinds.TABLE and len(words) == 1 and find_instance(r.world, words)):
        return Noun(words, kind)
    if words[0] in ("member", "members") and words[1:2] == ("of",) and words[2:]:
        return _member(r, words)
    if adjectives := read_adjectives(r, words):
        return Noun(words).but(adjectives=adjectives)
    if instance := find_instance(r.world, words):
        return Noun(words, value=ir.Const(instance, instance.kind))
    for adjective, length in _leading_adjectives(r, words):
        rest = words[length:]
        if rest[:1] == ("the",) and find_instance(r.world, rest[1:]):  # `has visited the Den`
            rest = rest[1:]
        if rest and (noun := r.once(_qualified, rest)) and not noun.is_adjectives:
            return noun.but(adjectives=(adjective, *noun.adjectives))
    return None


def _member(r: Reader, words: Words) -> Noun | None:
    """`members of D`, where D is a description held as a value."""
    held = r.reading(words[2:], kinds.description_of(kinds.VALUE))
    if held is None:
        return None
    return Noun(words, inner_kind(held)).but(
        clauses=(lambda term: r.primitive("matches", term, held, kind=kinds.TRUTH),)
    )


def read_adjectives(r: Reader, words: Words) -> Adjectives | None:
    """The words as nothing but adjectives."""
    if not words:
        return ()
    for adjective, length in _leading_adjectives(r, words):
        rest = words[length:]
        others = r.once(read_adjectives, rest) if rest else ()
        if others is not None:
            return adjective, *others
    return None


def _leading_adjectives(r: Reader, words: Words) -> Iterator[tuple[tuple[Adjective, bool], int]]:
    start = int(words[0] == "not")
    for end in range(min(len(words), start + _LONGEST_ADJECTIVE), start, -1):
        if words[start:end] in r.world.names and (
            found := r.world.find(words[start:end], Adjective)
        ):
            yield (found, not start), end


def _listed(r: Reader, words: Words) -> Noun | None:
    """`a colour listed in the Table of Paints`, which also chooses the row."""
    if "listed" not in words:
        return None
    at = words.index("listed")
    column = r.world.find(without_article(words[:at]), Column)
    if column is None or words[at + 1 : at + 2] != ("in",) or at + 2 == len(words):
        return None
    table = r.value(words[at + 2 :], kinds.TABLE)
    if table is None:
        return None
    return Noun(words).but(clauses=(lambda term: propositions.listed_in(r, term, column, table),))


def _with_clause(r: Reader, words: Words) -> Noun | None:
    for at in outside_brackets(words):
        for link in _clauses_at(r, words, at) if at else ():
            head = _head(r, words[:at])
            if head and (noun := _attach(r, head, link)):
                return noun.but(words=words)
    described, name = split_calling(words)
    whole = r.noun(described) if name else None
    return called(whole, name) if whole else None


def _clauses_at(r: Reader, words: Words, at: int) -> Iterator[Link]:
    if words[at] in ("which", "who", "that") and at + 2 < len(words):
        yield from links_at(r, words, at + 1, finite=True)
    yield from links_at(r, words, at, finite=False)


def _head(r: Reader, words: Words) -> Noun | None:
    local = r.scope.find(without_article(words))
    noun = None if local else r.noun(words)
    if noun is None and (value := r.reading(words)):
        return Noun(words, value=value)
    return noun


def _attach(r: Reader, head: Noun, link: Link) -> Noun | None:
    def test(term: ir.Expr) -> ir.Expr | None:
        with r.seeing([head.called] if head.called else []):
            return propositions.predicate(r, term, link)

    if link.tense != "present":
        message = f"A description cannot look into the past, as {quoted(link.rest)} does here."
        r.complain("bad-tense", link.rest, message, "Make it a condition of its own.")
        return None
    # The clause is read again for each term that it is applied to, so try it on a stand-in.
    if test(head.value or ir.Local("", head.domain)) is None:
        return None
    return head.but(clauses=(*head.clauses, test))
