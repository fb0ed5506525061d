"""Bringing the names that `(called ...)` gives into scope."""

from __future__ import annotations

from i7lite.analysis.phrases.reading.brackets import split_aside
from i7lite.analysis.phrases.reading.conversions import default
from i7lite.analysis.phrases.reading.local_names import check_new_variable
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.analysis.phrases.reading.scope import name_of_local
from i7lite.model import ir, kinds
from i7lite.model.entities import NO_OBJECT
from i7lite.source import Words, without_article


def declare_callings(r: Reader, test: ir.Expr, words: Words) -> ir.Expr:
    """Declare a condition's callings. In the test that this gives, failure clears them."""
    named = declare_all(r, [test], words)
    if not named:
        return test
    clearing = [ir.Bind(each, _blank(r, each)) for each in named]
    return ir.Or([test, ir.And([*clearing, ir.FALSE])])


def declare_all(
    r: Reader, code: list[ir.Statement] | list[ir.Expr], words: Words
) -> list[ir.Local]:
    if "called" not in words:
        return []
    if name := split_aside(words, "called")[1]:
        check_new_variable(r.analysis, without_article(name))
    binds = [
        each for node in code for each in node.walk() if isinstance(each, ir.Bind) and each.calling
    ]
    scope, named = r.scope, []
    for bind in dict.fromkeys(binds):
        local = bind.local
        scope.prelude.append(ir.Assign(local, _blank(r, local)))
        earlier = scope.find(name_of_local(local))
        if earlier and earlier is not local and kinds.fit(local.kind, earlier.kind):
            # The name is in use, so the same variable takes the new value.
            bind.value = ir.Steps([ir.Bind(earlier, bind.value), earlier], local.kind)
            named.append(earlier)
        else:
            named.append(scope.add(local))
    return list(dict.fromkeys(named))


def _blank(r: Reader, local: ir.Local) -> ir.Expr:
    return ir.Const(NO_OBJECT, local.kind) if local.kind.is_object else default(r.world, local.kind)
