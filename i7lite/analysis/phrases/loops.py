"""The forms of `repeat`."""

from __future__ import annotations

from collections.abc import Callable

from i7lite.analysis.arithmetic import operate
from i7lite.analysis.phrases.brackets import halves
from i7lite.analysis.phrases.callings import declare_all
from i7lite.analysis.phrases.conversions import convert, inner_kind
from i7lite.analysis.phrases.diagnosis import diagnose
from i7lite.analysis.phrases.reader import Reader
from i7lite.model import ir, kinds
from i7lite.model.kinds import VALUE, Kind
from i7lite.problems import Mistake, quoted
from i7lite.source import Words, without_article

ReadBody = Callable[[], list[ir.Statement]]
Loop = Callable[[list[ir.Statement]], list[ir.Statement]]  # given its body


def repeat(r: Reader, words: Words, read_body: ReadBody) -> list[ir.Statement]:
    name, rest = next(halves(words[2:], "running"), ((), ()))
    loop: Loop | None = None
    with r.world.problems:
        if words[1:2] == ("through",) and len(words) > 2:
            loop = _through_table(r, words[2:])
        elif words[1:2] == ("with",) and len(rest) > 1 and rest[0] in ("from", "through"):
            read = _counting if rest[0] == "from" else _running_through
            loop = read(r, without_article(name), rest[1:])
        else:
            help = (
                "Write 'repeat with N running from 1 to 10', 'repeat with X running through "
                "things' or 'repeat through the Table of ...'."
            )
            raise Mistake("not-understood", words, f"{quoted(words)} is no form of loop.", help)
    if loop is None:
        r.scope.row_to_choose()
        if name := without_article(name or words[2:3]):
            r.scope.declare(name, kinds.UNKNOWN)
    body = read_body()
    return loop(body) if loop else []


def _variable(r: Reader, name: Words, kind: Kind) -> ir.Local:
    variable = r.scope.declare(name, kind)
    r.scope.fixed.add(variable)
    return variable


def _counting(r: Reader, name: Words, words: Words) -> Loop:
    for before, after in halves(words, "to"):
        first = r.reading(before)
        last = first and (r.reading(after, first.kind) or r.reading(after, kinds.REAL))
        kind = first and last and kinds.common_kind(first.kind, last.kind)
        if first and last and kind and (kind.enumerated or kind.is_arithmetic):
            bounds = convert(r.world, first, kind), convert(r.world, last, kind)
            return _count(r, _variable(r, name, kind), *bounds, words)
        if first and last:
            message = f"A loop cannot count through {first.kind.plural}."
            r.complain("wrong-kind", words, message, "Use 'running through' and a description.")
    raise diagnose(r, words, "value")


def _count(r: Reader, variable: ir.Local, first: ir.Expr, last: ir.Expr, words: Words) -> Loop:
    kind = variable.kind
    if kind.enumerated:
        values = r.primitive("values between", first, last, kind=VALUE)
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
            message = f"There are too many {kind.plural} to run through them all."
            help = "Give the limits, as in 'running from 1 to 10'."
            raise Mistake("endless-description", words, message, help)
        declare_all(r, [described], words)
        values = r.primitive("one ahead", described, kind=VALUE)
    else:
        raise diagnose(r, words, "description")
    variable, entries = _variable(r, name, kind), values
    return lambda body: [ir.ForEach(variable, entries, body)]


def _through_table(r: Reader, words: Words) -> Loop:
    rows = _rows(r, words)
    row, outer = r.scope.row_to_choose(), ir.Local("", kinds.ROW)
    return lambda body: [ir.Assign(outer, row), ir.ForEach(row, rows, body), ir.Assign(row, outer)]


def _rows(r: Reader, words: Words) -> ir.Expr:
    if table := r.reading(words, kinds.TABLE):
        return r.primitive("rows", table, None, False, kind=VALUE)
    for name, order in halves(words[:-1], "in") if words[-1] == "order" else ():
        reverse = order[0] == "reverse"
        table = r.reading(name, kinds.TABLE)
        column = r.reading(order[reverse:], kinds.column_of(VALUE)) if order[reverse:] else None
        if table and (column or not order[reverse:]):
            return r.primitive("rows", table, column, reverse, kind=VALUE)
    raise diagnose(r, words, "value")
