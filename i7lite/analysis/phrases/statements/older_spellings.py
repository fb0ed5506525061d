"""Wordings that Inform once had. Each makes the same code as its modern form, and a warning."""

from __future__ import annotations

from typing import TypeVar

from i7lite.analysis.phrases.actions import pattern_tests, patterns
from i7lite.analysis.phrases.conditions import sentences
from i7lite.analysis.phrases.descriptions import relations
from i7lite.analysis.phrases.descriptions.domains import describe
from i7lite.analysis.phrases.matching import storage
from i7lite.analysis.phrases.reading.nouns import Link
from i7lite.analysis.phrases.reading.phrasebook import form
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.analysis.phrases.statements.assignment import blank_out
from i7lite.analysis.phrases.statements.control import following
from i7lite.analysis.phrases.statements.now import force
from i7lite.model import ir, kinds, primitives
from i7lite.model.entities import Instance
from i7lite.model.verbs import Meaning
from i7lite.problems import Mistake, fixes, messages
from i7lite.source import Words, without_the
from i7lite.wording import after, cuts

T = TypeVar("T")


def _older(r: Reader, code: T, modern: str, *kept: Words) -> T:
    """`modern` has `{}` for each part of the phrase that it keeps."""
    if code is None:
        return code
    warning = messages.OLD_PHRASE.at(r.words, fix=fixes.reworded(r.words, modern, *kept))
    if isinstance(code, ir.Expr):
        r.remarked(code, warning)
    else:
        r.problems.add(warning)  # statements are part of nothing larger that could yet fail
    return code


@form("do", "change (words) to (words)")
def _change(r: Reader, subject: Words, value: Words) -> list[ir.Statement] | None:
    fact = sentences.clause(r, subject, Link(None, False, "present", value))
    code = force(r, fact, True, r.words) if fact else None
    return _older(r, code, "now {} is {}", subject, value)


@form("do", "award (number) point/points")
def _award(r: Reader, points: ir.Expr) -> list[ir.Statement] | None:
    """Many a modern story defines this for itself, though perhaps not in quite these words."""
    families = r.phrasebook.candidates("do", r.words)
    own = (each.wording for each in families if any(phrase.where for phrase in each.phrases))
    if any(any(cuts(wording, r.words)) for wording in own):
        return None
    score = r.variable(r.standard.score)
    code = storage.store(r, score, ir.Arithmetic("+", score, points, score.kind), r.words)
    return _older(r, code, "increase the score by {}", r.words[1:-1])


@form("do", "issue (words) library message (words)", "issue library message (words)")
def _library_message(r: Reader, *_: Words) -> None:
    raise Mistake(messages.LIBRARY_MESSAGE_NUMBERED.at(r.words))


@form("do", "consider (value based rule)", "consider (value based rule) for (words)")
def _consider(r: Reader, rule: ir.Expr, words: Words = ()) -> ir.Expr | None:
    return _older(r, following(r, rule, words), "follow {}", after("consider", r.words))


@form("do", "delete (words)")
def _delete(r: Reader, entry: Words) -> list[ir.Statement] | None:
    code: list[ir.Statement] | None = blank_out(r, entry)
    return _older(r, code, "blank out {}", entry)


@form("condition", "in (words)")
def _in_room(r: Reader, words: Words) -> ir.Expr | None:
    noun = patterns.operand(r, words, kinds.OBJECT)
    if noun is None or not any(kinds.fit(noun.domain, each) for each in (kinds.ROOM, kinds.REGION)):
        return None
    test = pattern_tests.in_place(r, noun, r.variable(r.standard.location))
    modern = "the location is in {}" if noun.domain.is_a(kinds.REGION) else "the location is {}"
    return _older(r, test and ir.And([test]), modern, words)


@form("condition", "using (use option)")
def _using(r: Reader, option: ir.Expr) -> ir.Expr | None:
    test = r.standard.active.senses[0].test
    assert test is not None
    return _older(
        r, ir.Invoke(test, [option], kinds.TRUTH), "{} is active", after("using", r.words)
    )


@form("condition", "the? parser error is (words)")
def _parser_error(r: Reader, words: Words) -> ir.Expr | None:
    error = r.world.find((*without_the(words), "error"), Instance)
    if error is None:
        return None
    test = ir.Compare("is", r.variable(r.standard.latest_parser_error), ir.Const(error, error.kind))
    return _older(r, test, "the latest parser error is the {} error", without_the(words))


@form("value", "result of the rule")
def _result(r: Reader) -> ir.Expr | None:
    return r.remarked(r.call(primitives.RULE_RESULT), messages.OLD_RESULT_OF_THE_RULE.at(r.words))


@form("say", "the? contents of (object)")
def _contents(r: Reader, holder: ir.Expr) -> ir.Expr | None:
    thing = ir.Local("", kinds.THING)
    inside = relations.related(r, Meaning(r.standard.containment), holder, thing, r.words)
    listing = next(
        each
        for each in r.world.built_in_phrases
        if each.wording.startswith("list of (description of o")
    )
    described = inside and describe(r, thing, inside)
    code = described and ir.Call(listing.function, [described], kinds.NO_VALUE)
    return _older(r, code, "list of things in {}", after("the? contents of", r.words))
