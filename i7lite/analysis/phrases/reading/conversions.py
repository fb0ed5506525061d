"""Using a value of one kind where another is wanted."""

from __future__ import annotations

from i7lite.analysis.arithmetic import as_real
from i7lite.model import ir, kinds, primitives
from i7lite.model.entities import NO_OBJECT
from i7lite.model.kinds import Fit, Kind
from i7lite.model.world import World

_CONVERTERS = {
    (each.takes[0], each.gives): each
    for each in (primitives.SNIPPET_TEXT, primitives.RESPONSE_TEXT)
}


def default(world: World, kind: Kind) -> ir.Expr:
    return ir.Const(world.default_value(kind), kind)


def is_nothing(value: ir.Expr | None) -> bool:
    return isinstance(value, ir.Const) and value.value is NO_OBJECT


def is_simple(value: ir.Expr) -> bool:
    """Whether it can be evaluated twice as well as once."""
    return isinstance(value, (ir.Const, ir.Local, ir.Global))


def inner_kind(value: ir.Expr) -> Kind:
    """What a list holds, say. A variable whose declaration failed fits anywhere, but has none."""
    return kinds.UNKNOWN if value.kind is kinds.UNKNOWN else value.kind.parts[0]


def suits(given: Kind, wanted: Kind) -> Fit:
    """As `kinds.fit`, but allowing for conversions."""
    fits = kinds.fit(given, wanted)
    if not fits:
        becomes_real = given is kinds.NUMBER and wanted in (kinds.REAL, kinds.REAL_ARITHMETIC)
        return Fit.ALWAYS if becomes_real or (given, wanted) in _CONVERTERS else Fit.NEVER
    return fits


def is_wider_list(given: Kind, wanted: Kind) -> bool:
    """A list of things, for a list of doors. Only `now`, `let` and built-in phrases trust that."""
    return wanted.constructor == "list" and kinds.fit(given, wanted) is Fit.SOMETIMES


def convert(world: World, value: ir.Expr, wanted: Kind) -> ir.Expr:
    """Change a value that suits a kind into one of that kind. Objects are not checked."""
    if kinds.fit(value.kind, wanted):
        return value
    if value.kind is kinds.NUMBER:
        return as_real(world, value)
    return world.call(_CONVERTERS[value.kind, wanted], value)


def checked(world: World, value: ir.Expr, wanted: Kind) -> ir.Expr:
    """As `convert`, with a run-time problem for an object that turns out not to fit."""
    if wanted.is_object and kinds.fit(value.kind, wanted) is Fit.SOMETIMES:
        if is_nothing(value):
            return ir.Const(NO_OBJECT, wanted)
        return world.call(primitives.CHECKED, value, wanted, kind=wanted)
    return convert(world, value, wanted)


def characters(world: World, text: ir.Expr) -> ir.Expr:
    """A text as plain characters, with its substitutions made."""
    if is_plain_text(text):
        return text
    return world.call(primitives.EXPAND, text)


def is_plain_text(text: ir.Expr) -> bool:
    return isinstance(text, ir.Captured) or (isinstance(text, ir.Const) and type(text.value) is str)


def owned(world: World, value: ir.Expr) -> ir.Expr:
    """A value that nothing else can change: a list is copied, unless it is new."""
    if value.kind.constructor != "list":
        return value
    is_new = isinstance(value, ir.Const | ir.Pack | ir.Invoke) or (
        isinstance(value, ir.Call) and not (value.phrase and value.phrase.setter)
    )
    return value if is_new else world.call(primitives.COPIED, value, kind=value.kind)
