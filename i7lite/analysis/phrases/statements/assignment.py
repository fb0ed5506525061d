"""Changing things: `let`, `now`, `increase` and their relatives."""

from __future__ import annotations

from i7lite.analysis.arithmetic import operate
from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.phrases.conditions import sentences
from i7lite.analysis.phrases.conditions.verbless import about_the_subject
from i7lite.analysis.phrases.descriptions import propositions
from i7lite.analysis.phrases.matching import storage
from i7lite.analysis.phrases.reading.brackets import unbracketed
from i7lite.analysis.phrases.reading.citations import made_from, naming
from i7lite.analysis.phrases.reading.conversions import default, owned, suits
from i7lite.analysis.phrases.reading.diagnosis import diagnose
from i7lite.analysis.phrases.reading.local_names import check_new_variable
from i7lite.analysis.phrases.reading.phrasebook import form
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.analysis.phrases.statements.now import force
from i7lite.analysis.phrases.statements.response_texts import response_text
from i7lite.analysis.phrases.values import is_lone_property, widest_object_kind
from i7lite.model import ir, kinds, primitives
from i7lite.model.entities import Relation
from i7lite.model.kinds import NUMBER, VALUE, Kind
from i7lite.problems import AlreadyReported, Mistake, messages, quoted
from i7lite.source import Words, is_text, spelling, without_article
from i7lite.wording import before, fits

Code = list[ir.Statement] | None


@form("do", "now (words)")
def _now(r: Reader, words: Words) -> Code:
    words = unbracketed(words) or words
    if code := _reword(r, words):
        return code
    fact = sentences.sentence(r, words) or sentences.existence(r, words)
    noun = None if fact else r.noun(words)
    if noun and noun.is_adjectives and not noun.clauses:
        fact = about_the_subject(r, noun)
    if fact is None and noun is None and r.condition(words):
        if "and" in words or "or" in words:
            raise Mistake(messages.NOW_SEVERAL_FACTS.at(words))
        raise Mistake(messages.NOW_ONLY_TESTABLE.at(words))
    return made_from(force(r, fact, True, words), fact) if fact else None


def _reword(r: Reader, words: Words) -> Code:
    """A response's new text sees the locals of its own rule, if it needs none from here."""
    if not (is_text(words[-1]) and fits("(rule) response ( (letter) ) is (text)", words)):
        return None
    response = r.reading(before("is", words[:-1]) or words, kinds.RESPONSE)
    here = (" ".join(name) for name in r.scope.visible())
    if not isinstance(response, ir.Const) or any(name in words[-1].lower() for name in here):
        return None
    text = response_text(r.analysis, response.value.rule, words[-1])
    return storage.store(r, response, ir.Const(text, kinds.TEXT), words)


@form("do", "let (words) be given by (words)")
def _let_by_equation(r: Reader, name: Words, words: Words) -> Code:
    name = without_article(name)
    try:
        from i7lite.analysis.equations import solve

        return _assign(r, name, solve(r.world, name, words, r.reading), words)
    except (Mistake, AlreadyReported):
        r.scope.find(name) or r.scope.declare(name, kinds.UNKNOWN)
        raise


@form("do", "let (words) be (words)")
def _let(r: Reader, spelt: Words, words: Words) -> Code:
    name = spelt if r.scope.find(spelt) else without_article(spelt)
    _check_new_name(r, name)
    existing = r.scope.find(name)
    try:
        if existing and (value := r.reading(words, existing.kind)) and not _names_kind(r, words):
            return _assign(r, name, value, words)
        if code := _new_relation(r, name, words):
            return code
        value = _first_value(r, words)
        if value is None:
            raise diagnose(r, words, "value")
        return _assign(r, name, value, words, exact=_names_kind(r, words) is not None)
    except (Mistake, AlreadyReported):
        existing or r.scope.declare(name, kinds.UNKNOWN)
        raise


def _check_new_name(r: Reader, name: Words) -> None:
    if local := r.scope.find(name):
        _check_not_fixed(r, local, name)
        return
    check_new_variable(r.analysis, name)
    is_entry = name[-1] == "entry" and r.reading(name)
    if is_entry or ("of" in name and isinstance(r.reading(name), ir.PropertyOf)):
        raise Mistake(messages.LET_CHANGES_VARIABLE.at(name))


def _check_not_fixed(r: Reader, place: ir.Expr, name: Words) -> None:
    if place in r.scope.fixed:
        raise Mistake(messages.LOOP_VARIABLE_CHANGED.at(name, phrase=quoted(r.words)))


def _names_kind(r: Reader, words: Words) -> Kind | None:
    kind = read_kind(r.world, words, r.scope.letters)
    if kind is None or r.scope.find(without_article(words)):
        return None
    return kind if words[0] in ("a", "an") or not r.reading(words) else None


def _first_value(r: Reader, words: Words) -> ir.Expr | None:
    if kind := _names_kind(r, words):
        if not kinds.is_definite(kind):
            raise Mistake(messages.LOCAL_KIND_VAGUE.at(words))
        if kind.constructor in ("column", "property", "description"):
            raise Mistake(messages.LOCAL_HAS_NO_DEFAULT.at(words, kind=kind.with_article))
        return naming(default(r.world, kind), words, kind)
    if value := r.reading(words):
        return value
    if (noun := r.noun(words)) and noun.kind:
        raise Mistake(messages.LOCAL_GIVEN_DESCRIPTION.at(words))
    return r.reading(words, kinds.description_of(VALUE))


def _new_relation(r: Reader, name: Words, words: Words) -> Code:
    """`let R be a one-to-one relation of texts to numbers`."""
    noun = r.noun(words) if "relation" in words else None
    if noun is None or noun.kind is None or noun.kind.constructor != "relation":
        return None
    made = r.call(primitives.NEW_RELATION, Relation("", *noun.kind.parts[:2]), kind=noun.kind)  # type: ignore[arg-type]
    code = _assign(r, name, made, words)
    local = r.scope.find(name)
    shape = local and propositions.matches(r, noun.but(kind=None), local)
    return code + (force(r, shape, True, words) if shape and noun.adjectives else [])


def _assign(
    r: Reader, name: Words, value: ir.Expr, words: Words, exact: bool = False
) -> list[ir.Statement]:
    scope = r.scope
    local = scope.find(name)
    if local and local.kind is kinds.UNKNOWN:
        raise AlreadyReported
    if local and (local not in scope.leaked or suits(value.kind, local.kind)):
        return storage.store(r, local, value, (*name, *words))
    kind = value.kind if exact else widest_object_kind(value.kind)
    if kind == kinds.list_of(VALUE) and not scope.is_generic:
        raise Mistake(messages.EMPTY_LIST_WITHOUT_KIND.at(words, name=quoted(name)))
    return [ir.Assign(scope.declare(name, kind), owned(r.world, value))]


def _adjust(r: Reader, operator: str, spelt: Words, amount: Words | None) -> Code:
    place = r.reading(spelt, kinds.ARITHMETIC)
    if place is None or not storage.can_hold(r, place, spelt):
        return None
    if amount is None:
        _check_not_fixed(r, place, spelt)
    if is_lone_property(r, spelt):
        raise Mistake(
            messages.WHOSE_PROPERTY_CHANGES.at(
                spelt, prop=spelling(without_article(spelt)), phrase=spelling(spelt)
            )
        )
    one = ir.Const(1.0 if place.kind.is_real else 1, place.kind)
    step = one if amount is None else r.reading(amount, place.kind)
    if step is None and amount and place.kind is kinds.TIME:
        step = r.reading(amount, NUMBER)
    if step is None:
        return None
    return storage.store(r, place, operate(r.world, operator, [place, step], spelt), spelt)


@form("do", "increase (words) by (words)", "increment (words)")
def _increase(r: Reader, place: Words, amount: Words | None = None) -> Code:
    return _adjust(r, "+", place, amount)


@form("do", "decrease (words) by (words)", "decrement (words)")
def _decrease(r: Reader, place: Words, amount: Words | None = None) -> Code:
    return _adjust(r, "-", place, amount)


@form("do", "blank out (words)")
def blank_out(r: Reader, words: Words) -> Code:
    entry = r.reading(words)
    if isinstance(entry, ir.Call) and entry.phrase and entry.phrase.blank:
        return [ir.Do(ir.Call(entry.phrase.blank, entry.arguments, kinds.NO_VALUE))]
    if entry:
        r.complain(messages.NOT_A_TABLE_ENTRY.at(words))
    return None
