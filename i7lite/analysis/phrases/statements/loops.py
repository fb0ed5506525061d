"""The forms of `repeat`."""

from __future__ import annotations

from collections.abc import Callable

from i7lite.analysis.arithmetic import operate
from i7lite.analysis.phrases.reading.brackets import split_aside
from i7lite.analysis.phrases.reading.conversions import convert, inner_kind
from i7lite.analysis.phrases.reading.diagnosis import diagnose
from i7lite.analysis.phrases.reading.local_names import check_new_variable
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model import ir, kinds, primitives
from i7lite.model.kinds import VALUE, Kind
from i7lite.problems import Mistake, messages
from i7lite.source import Words, without_article
from i7lite.wording import after, before, match, matches

ReadBody = Callable[[], list[ir.Statement]]
Loop = Callable[[list[ir.Statement]], list[ir.Statement]]  # given its body

_ORDERS = (("(table) in reverse (column) order", True), ("(table) in (column) order", False))


def repeat(r: Reader, words: Words, read_body: ReadBody) -> list[ir.Statement]:
    loop: Loop | None = None
    with r.problems:
        if table := after("repeat through", words):
            loop = _through_table(r, table)
        elif found := match("repeat with (name) running from (limits)", words):
            loop = _counting(r, without_article(found[0]), found[1])
        elif found := match("repeat with (name) running through (values)", words):
            loop = _running_through(r, without_article(found[0]), found[1])
        else:
            raise Mistake(messages.UNKNOWN_LOOP.at(words))
    if loop is None:
        r.scope.row_to_choose()
        if found := match("repeat with (name) running/from/in/through (values)", words):
            r.scope.declare(without_article(found[0]), kinds.UNKNOWN)
    body = read_body()
    return loop(body) if loop else []


def _variable(r: Reader, name: Words, kind: Kind) -> ir.Local:
    check_new_variable(r.analysis, name)
    if (earlier := r.scope.find(name)) and earlier not in r.scope.leaked:
        r.problems.add(messages.LOOP_NAME_IN_USE.at(name))
    variable = r.scope.declare(name, kind)
    r.scope.fixed.add(variable)
    return variable


def _counting(r: Reader, name: Words, words: Words) -> Loop:
    for start, end in matches("(first) to (last)", words):
        first = r.reading(start)
        last = first and (r.reading(end, first.kind) or r.reading(end, kinds.REAL))
        kind = first and last and kinds.common_kind(first.kind, last.kind)
        if first and last and kind and (kind.enumerated or kind.is_arithmetic):
            bounds = convert(r.world, first, kind), convert(r.world, last, kind)
            return _count(r, _variable(r, name, kind), *bounds, words)
        if first and last:
            r.complain(messages.LOOP_CANNOT_COUNT.at(words, kind=first.kind.plural))
    raise diagnose(r, words, "value")


def _count(r: Reader, variable: ir.Local, first: ir.Expr, last: ir.Expr, words: Words) -> Loop:
    kind = variable.kind
    if kind.enumerated:
        values = r.call(primitives.VALUES_BETWEEN, first, last)
        return lambda body: [ir.ForEach(variable, values, body)]
    following: ir.Expr = ir.Arithmetic("+", variable, ir.Const(1, kind), kind)
    if kind.is_real:
        following = operate(r.world, "+", [variable, ir.Const(1.0, kind)], words)
    test, step = ir.Compare("<=", variable, last), ir.Assign(variable, following)
    return lambda body: [ir.Assign(variable, first), ir.While(test, body, [step])]


def _running_through(r: Reader, name: Words, words: Words) -> Loop:
    values = r.reading(words, kinds.list_of(VALUE))
    if values:
        kind = inner_kind(values)
    elif described := r.reading(words, kinds.description_of(VALUE)):
        kind = inner_kind(described)
        if isinstance(described, ir.Description) and described.domain is None:
            raise Mistake(messages.TOO_MANY_TO_RUN_THROUGH.at(words, kind=kind.plural))
        _check_description(r, words)
        values = r.call(primitives.ONE_AHEAD, described)
    else:
        raise diagnose(r, words, "description")
    variable, entries = _variable(r, name, kind), values
    return lambda body: [ir.ForEach(variable, entries, body)]


def _check_description(r: Reader, words: Words) -> None:
    if split_aside(words, "called")[1]:
        raise Mistake(messages.CALLED_IN_LOOP.at(words))
    if (noun := r.noun(words)) and noun.value and not (noun.adjectives or "(" in words):
        r.problems.add(messages.LOOP_THROUGH_ONE_VALUE.at(words))


def _through_table(r: Reader, words: Words) -> Loop:
    rows = _rows(r, words)
    row, outer = r.scope.row_to_choose(), ir.Local("", kinds.ROW)
    return lambda body: [ir.Assign(outer, row), ir.ForEach(row, rows, body), ir.Assign(row, outer)]


def _rows(r: Reader, words: Words) -> ir.Expr:
    if table := r.reading(words, kinds.TABLE):
        return r.call(primitives.ROWS, table, None, False)
    if (name := before("in reverse order", words)) and (table := r.reading(name, kinds.TABLE)):
        return r.call(primitives.ROWS, table, None, True)
    for wording, reverse in _ORDERS:
        for name, heading in matches(wording, words):
            table = r.reading(name, kinds.TABLE)
            if table and (column := r.reading(heading, kinds.column_of(VALUE))):
                return r.call(primitives.ROWS, table, column, reverse)
    raise diagnose(r, words, "value")
