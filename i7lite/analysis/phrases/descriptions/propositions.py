"""Turning noun phrases, and the verbs between them, into tests."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from i7lite.analysis.phrases.descriptions import adjectives, relations
from i7lite.analysis.phrases.descriptions.determiners import COMPOUNDS
from i7lite.analysis.phrases.descriptions.domains import describe, narrowed
from i7lite.analysis.phrases.descriptions.short_names import named_like_kind
from i7lite.analysis.phrases.reading.citations import named_object, naming
from i7lite.analysis.phrases.reading.conversions import convert, is_nothing, is_simple, suits
from i7lite.analysis.phrases.reading.nouns import Link, Noun
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model import ir, kinds, primitives
from i7lite.model.entities import Column, Instance, Variable
from i7lite.model.kinds import VALUE, Fit, Kind
from i7lite.model.verbs import Meaning
from i7lite.problems import messages
from i7lite.source import Words, without_article

Test = Callable[[ir.Expr], ir.Expr | None]


def nouns(r: Reader, words: Words, wanted: Kind = VALUE, as_term: bool = False) -> Iterator[Noun]:
    """What the words might stand for, likeliest first. A term is either side of a relation."""
    if as_term and (meant := named_like_kind(r, words)):
        yield Noun(words, value=named_object(words, meant))
    name = without_article(words)
    described = None if is_named(r, name) else r.noun(words)
    is_general = described and (described.is_kind or described.is_adjectives)
    leads = is_general and words[0] != "the"
    if as_term and described and described.is_adjectives and r.world.find(name, Instance):
        leads = False  # `red` is the colour itself, and not whatever is red
    if described and leads:
        yield described
    value = r.term(words, wanted)
    if value is not None:
        yield Noun(words, value=value)
    may_have_other = wanted is not VALUE and _may_be_of_other_kind(r, words, wanted, value)
    if may_have_other and (other := r.term(words)) and not (value and value.kind == other.kind):
        yield Noun(words, value=other)
    if not leads and (described := r.noun(words)) and not described.is_value:
        yield described


def _may_be_of_other_kind(r: Reader, words: Words, wanted: Kind, found: ir.Expr | None) -> bool:
    """A search for an object meets every other value but an action, and notes it as a mismatch."""
    is_ruled_out = wanted.is_object and not (found or r.mismatches)
    return not is_ruled_out or r.phrasebook.mentions_action(words)


def is_named(r: Reader, name: Words) -> bool:
    """Whether it is the whole name of a variable or an object, which no description overrides."""
    for each in r.world.names.get(name, ()):
        if isinstance(each, Variable) or (isinstance(each, Instance) and each.kind.is_object):
            return True
    return r.scope.find(name) is not None


def conjunction(tests: list[ir.Expr]) -> ir.Expr:
    flat = []
    for test in tests:
        if type(test) is ir.And:
            flat += [each for each in test.operands if each is not ir.TRUE]
        elif test is not ir.TRUE:
            flat.append(test)
    return ir.And(flat) if len(flat) > 1 else flat[0] if flat else ir.TRUE


def matches(r: Reader, noun: Noun, term: ir.Expr) -> ir.Expr | None:
    """Whether the noun phrase describes a term. Its quantifier is not considered."""
    if noun.value is not None and noun.is_value:
        return relations.equality(r, term, noun.value, noun.words)
    parts = bool(noun.kind or noun.value) + len(noun.adjectives) + len(noun.clauses)
    if parts + bool(noun.called) > 1 and not is_simple(term):
        held = ir.Local("", term.kind)
        test = matches(r, noun, held)
        return test and conjunction([ir.Bind(held, term), test])
    head: ir.Expr | None = ir.TRUE
    if noun.value is not None:
        head = relations.equality(r, term, noun.value, noun.words)
    elif noun.kind is not None:
        head = _is_of_kind(r, term, noun.kind, noun.words)
    rest = _qualities(r, noun, term) if head else None
    return conjunction([head, *rest]) if head and rest is not None else None


def _is_of_kind(r: Reader, term: ir.Expr, kind: Kind, words: Words) -> ir.Expr | None:
    if term.kind.is_object and kind.is_object:
        return naming(ir.IsKind(term, kind), words, kind)
    if kinds.fit(term.kind, kind):
        return ir.TRUE
    if r.scope.is_generic:
        return ir.FALSE
    r.mismatches.append((words, kind, term.kind))
    return None


def _qualities(r: Reader, noun: Noun, term: ir.Expr) -> list[ir.Expr] | None:
    tests: list[ir.Expr] = []
    for adjective, truth in noun.adjectives:
        test = adjectives.applied(r, adjective, term, noun.words)
        if test is None:
            return None
        naming(test, noun.words, adjective)
        tests.append(test if truth else ir.Not(test))
    if noun.called:
        if noun.is_adjectives:
            noun.called.kind = term.kind
        if noun.value and not (noun.adjectives or noun.clauses):
            tests.append(r.remark(messages.CALLED_THOUGH_NAMED.at(noun.words)))
        tests.append(ir.Bind(noun.called, term, calling=True))
    for clause in noun.clauses:
        if (test := clause(term)) is None:
            return None
        tests.append(test)
    return tests


def description(r: Reader, noun: Noun) -> ir.Description | None:
    """The noun phrase as a value, which can be counted or run through."""
    variable = ir.Local("", noun.domain)
    test = matches(r, noun, variable)
    return naming(describe(r, variable, test), noun.words, noun.kind) if test else None


def quantified(r: Reader, noun: Noun, test_of: Test) -> ir.Expr | None:
    """Whether as many as the noun phrase says, of those that it describes, pass a test."""
    if noun.value is not None:
        if noun.is_value:
            return test_of(noun.value)
        qualities, test = _qualities(r, noun, noun.value), test_of(noun.value)
        return conjunction([*qualities, test]) if test and qualities is not None else None
    among = description(r, noun)
    with r.seeing([noun.called] if noun.called else []):
        test = among and test_of(among.variable)
    if among is None or test is None:
        return None
    quantifier = noun.quantifier or ir.SOME
    if quantifier.of == "passing":
        among = narrowed(r, among, test)
    if among.domain is None:
        r.complain(messages.TOO_MANY_TO_TRY.at(noun.words, domain=noun.domain.plural))
        return None
    return naming(ir.Quantified(quantifier, among, test), noun.words, noun.kind)


def predicate(r: Reader, subject: ir.Expr, link: Link) -> ir.Expr | None:
    """Whether a term is, or is related to, what follows the verb."""
    r.count_reading(link.rest)
    meaning = link.meaning
    if meaning:
        test = relations.special(r, meaning, subject, link.rest) or _related(
            r, subject, meaning, link
        )
    else:
        test = _is(r, subject, link.rest)
    if test is None:
        return None
    test = ir.Not(test) if link.negated else test
    return conjunction([relations.unusual_verb(r, link.verb) or ir.TRUE, test])


def _related(r: Reader, subject: ir.Expr, meaning: Meaning, link: Link) -> ir.Expr | None:
    def test_of(other: ir.Expr) -> ir.Expr | None:
        return relations.related(r, meaning, subject, other, link.rest)

    if (
        meaning.reversed
        and meaning.relation is r.standard.containment
        and link.rest == ("every", "room")
    ):
        return _everywhere(r, subject)
    wanted = relations.object_kind(meaning, subject.kind)
    for noun in nouns(r, link.rest, wanted, as_term=True):
        if test := quantified(r, as_party(noun, wanted), test_of):
            return test
    return None


def as_party(noun: Noun, wanted: Kind) -> Noun:
    """In a relation, `nothing` means none at all, and `something` whatever suits the relation."""
    if is_nothing(noun.value):
        kind = wanted if kinds.is_definite(wanted) else kinds.OBJECT
        return Noun(noun.words, kind, quantifier=ir.NONE)
    is_vague = noun.kind is kinds.THING and noun.words[:1] in COMPOUNDS
    if is_vague and kinds.is_definite(wanted) and not kinds.fit(kinds.THING, wanted):
        return noun.but(kind=wanted)
    return noun


def _is(r: Reader, subject: ir.Expr, words: Words) -> ir.Expr | None:
    if subject.kind.is_object and (place := _whereabouts(r, subject, words)):
        return place
    if meant := named_like_kind(r, words):
        return relations.equality(r, subject, named_object(words, meant), words)
    for noun in nouns(r, words, subject.kind):
        if test := is_one_of(r, noun, subject):
            return test
    return None


def is_one_of(r: Reader, noun: Noun, term: ir.Expr) -> ir.Expr | None:
    """As `matches`, but heeding a quantifier: `the noun is no weapon`."""
    if noun.value is None and noun.quantifier:
        return quantified(r, noun, lambda other: relations.equality(r, term, other, noun.words))
    return matches(r, noun, term)


def _whereabouts(r: Reader, subject: ir.Expr, words: Words) -> ir.Expr | None:
    """`X is nowhere`, `X is everywhere`, or a thing that is `somewhere`."""
    if words == ("everywhere",):
        return _everywhere(r, subject)
    if words[0] not in ("nowhere", "somewhere", "anywhere", "everywhere"):
        return None
    room = r.call(primitives.ROOM_OF, subject)
    if words == ("nowhere",):
        return ir.Placed("nowhere", subject, ir.Not(room))
    noun = r.noun(words)
    if noun is None or subject.kind.is_a(kinds.ROOM):
        return None
    if noun.quantifier:
        return quantified(r, noun, lambda each: r.call(primitives.FOUND_IN, subject, each))
    return matches(r, noun, room)


def _everywhere(r: Reader, subject: ir.Expr) -> ir.Expr:
    return ir.Placed("everywhere", subject, r.call(primitives.IS_EVERYWHERE, subject))


def listed_in(r: Reader, term: ir.Expr, column: Column, table: ir.Expr) -> ir.Expr | None:
    if column.kind is kinds.TOPIC:
        if term.kind not in (kinds.SNIPPET, kinds.TEXT):
            return None
    elif suits(term.kind, column.kind) is not Fit.NEVER:
        term = convert(r.world, term, column.kind)
    elif not (term.kind.is_object and column.kind.is_object):
        return None
    return choosing_row(r, r.call(primitives.LISTED_IN_TABLE, term, column, table))


def choosing_row(r: Reader, row: ir.Expr) -> ir.Expr:
    """Whether a search found a row. If so, that row is chosen."""
    found = ir.Local("", kinds.ROW)
    return ir.And([ir.Bind(found, row), found, ir.Bind(r.scope.row_to_choose(), found)])
