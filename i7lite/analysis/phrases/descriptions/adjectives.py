"""Testing and changing adjectives, each of which may have several senses."""

from __future__ import annotations

from functools import partial

from i7lite.analysis.phrases.reading.conversions import is_simple
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model import ir, kinds
from i7lite.model.entities import NEVER_STORED_ADJECTIVES, NO_OBJECT, Adjective, Instance, Sense
from i7lite.model.kinds import TRUTH, Fit, Kind
from i7lite.problems import Mistake, messages
from i7lite.source import Words

Choices = list[tuple[ir.Expr | None, Sense]]  # each sense, and when it is the one that is meant


def applied(r: Reader, adjective: Adjective, term: ir.Expr, words: Words) -> ir.Expr | None:
    holder = None if is_simple(term) else ir.Local("", term.kind)
    held = holder or term
    choices = _choices(_tested_senses(adjective), held)
    if not choices and not any(_could_apply(sense, term.kind) for sense in adjective.senses):
        r.complain(
            messages.ADJECTIVE_NOT_FOR_KIND.at(
                words, adjective=adjective.name, kind=term.kind.plural
            )
        )
        return None
    if len(choices) == 1 and choices[0][0] is None and not _excludes_nothing(choices[0][1], term):
        return ir.Is(adjective, term, _test(choices[0][1], term))
    test: ir.Expr = ir.FALSE
    for when, sense in reversed(choices):
        test = ir.Choice(when, _test(sense, held), test, TRUTH) if when else _test(sense, held)
    return ir.Is(adjective, term, ir.And([ir.Bind(holder, term), test]) if holder else test)


def _tested_senses(adjective: Adjective) -> list[Sense]:
    """`can be visible or invisible` changes what `now` does, but not what a test means."""
    if adjective.name in NEVER_STORED_ADJECTIVES:
        return [each for each in adjective.senses if not each.property]
    return adjective.senses


def _kind_of(sense: Sense) -> Kind:
    return sense.domain if isinstance(sense.domain, Kind) else sense.domain.kind


def _could_apply(sense: Sense, kind: Kind) -> bool:
    domain = _kind_of(sense)
    return (domain.is_object and kind.is_object) or bool(kinds.fit(kind, domain))


def _breadth(sense: Sense) -> tuple[bool, int]:
    domain = _kind_of(sense)
    depth = len(list(domain.lineage())) if kinds.is_definite(domain) else 0
    return not isinstance(sense.domain, Instance), -depth


def _choices(senses: list[Sense], term: ir.Expr) -> Choices:
    """The senses to try, narrowest first. Of two for one kind, the later comes first."""
    possible = [each for each in senses[::-1] if _could_apply(each, term.kind)]
    if len(possible) > 1:
        possible.sort(key=_breadth)
    if possible and all(map(partial(_same_property, possible[0]), possible)):
        return [(None, possible[0])]
    choices: Choices = []
    for sense in possible:
        domain = sense.domain
        if isinstance(domain, Instance):
            choices.append((ir.Compare("is", term, ir.Const(domain, domain.kind)), sense))
        elif not domain.is_object:
            return [*choices, (None, sense)]
        elif kinds.fit(term.kind, domain) is not Fit.NEVER:
            choices.append((ir.IsKind(term, domain), sense))
    fallback = next((each for each in possible if each.property), None)
    return [*choices, (None, fallback)] if fallback else choices


def _same_property(sense: Sense, other: Sense) -> bool:
    return bool(sense.property) and sense.property is other.property and sense.value is other.value


def _test(sense: Sense, term: ir.Expr) -> ir.Expr:
    prop = sense.property
    if prop and not prop.either_or:
        held = ir.PropertyOf(prop, term, prop.kind, lenient=True)
        return ir.Compare("is", held, ir.Const(sense.value, prop.kind))
    if prop:
        test: ir.Expr = ir.PropertyOf(prop, term, TRUTH)
    else:
        assert sense.test
        test = ir.Invoke(sense.test, [term], TRUTH)
    if _excludes_nothing(sense, term):
        return ir.And(
            [ir.Not(test), ir.Not(ir.Compare("is", term, ir.Const(NO_OBJECT, term.kind)))]
        )
    return test if sense.value else ir.Not(test)


def _excludes_nothing(sense: Sense, term: ir.Expr) -> bool:
    """An object that is not open is closed, but `nothing` is neither."""
    is_named = isinstance(term, ir.Const) and term.value is not NO_OBJECT
    return bool(sense.property and not sense.value and term.kind.is_object and not is_named)


def change(r: Reader, fact: ir.Is, truth: bool, words: Words) -> list[ir.Statement]:
    """The statements that make an adjective true, or false, of its term."""
    settable = [each for each in fact.adjective.senses if _is_settable(each, truth)]
    held = ir.Local("", fact.term.kind)
    choices = _choices(settable, held)
    if not choices:
        name = fact.adjective.name
        if any(each.property for each in fact.adjective.senses):
            raise Mistake(messages.NOW_NOT_STATE.at(words, name=name))
        raise Mistake(messages.NOW_DEFINED_ADJECTIVE.at(words, name=name))
    _check_provided(r, fact.term, choices, words)
    statements: list[ir.Statement] = []
    for when, sense in reversed(choices):
        setting = _set(sense, held, truth)
        statements = [ir.If(when, [setting], statements) if when and statements else setting]
    return [ir.Assign(held, fact.term), *statements]


def _check_provided(r: Reader, term: ir.Expr, choices: Choices, words: Words) -> None:
    owner = term.value if isinstance(term, ir.Const) else None
    properties = [sense.property for _, sense in choices]
    if isinstance(owner, Instance) and owner.values and not r.analysis.is_misdeclared:
        slots = {each.slot for each in owner.values}
        lacking = [each for each in properties if each and each.slot not in slots]
        if len(lacking) == len(properties):
            name = lacking[0].name
            r.problems.add(messages.SETS_MISSING_PROPERTY.at(words, owner=owner, name=name))


def _is_settable(sense: Sense, truth: bool) -> bool:
    return bool(sense.setter or (sense.property and (truth or sense.property.either_or)))


def _set(sense: Sense, term: ir.Expr, truth: bool) -> ir.Statement:
    prop = sense.property
    if prop and not prop.either_or:
        return ir.Assign(ir.PropertyOf(prop, term, prop.kind), ir.Const(sense.value, prop.kind))
    value = ir.Const(truth == sense.value, TRUTH)
    if prop:
        return ir.Assign(ir.PropertyOf(prop, term, TRUTH), value)
    assert sense.setter
    return ir.Do(ir.Call(sense.setter, [term, value], kinds.NO_VALUE))
