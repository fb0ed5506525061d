"""Where untyped Inform 6 meets typed values.

A value whose number Inform documents (a number, truth state, time, character, snippet, whole
unit, or value of a story's own kind) is that number inside Inform 6, and is converted on its way
in and out. Any other value keeps its kind. It can be kept, passed on and compared, but it is
never a number, since that number would be an address. The literal 0 is also `nothing`.

Variables, arrays and results have no declared kind, so each is a `Holder`, whose kind is that of
the first thing other than 0 to be put in it.
"""

from __future__ import annotations

from typing import Any

from i7lite.analysis.phrases.reading.conversions import owned
from i7lite.model import ir, kinds
from i7lite.model.entities import NO_OBJECT, Instance
from i7lite.model.inform6 import CAPACITY, FLAG, TEXT_FORM, TRANSMUTATION, Library
from i7lite.model.kinds import NO_VALUE, NUMBER, OBJECT, SNIPPET, TEXT, TRUTH, Kind
from i7lite.model.world import World
from i7lite.problems import AlreadyReported
from i7lite.source import Word
from i7lite.syntax.inform6.tokens import Refusal

UNSET = Kind("value that is never set")  # of a holder that has had only 0, which suits any kind
NAMED = Kind("routine, array, property or kind")  # always a constant, whose value says which

ZERO = ir.Const(0, NUMBER)
ONE = ir.Const(1, NUMBER)

_COPIED = ("list", "relation", "description")  # `==` on these, as on texts, compares addresses
_NEVER_COMPARED = (TEXT, FLAG, kinds.ACTION, NO_VALUE, CAPACITY, TEXT_FORM, TRANSMUTATION)
_NEVER_ZERO = {"description", "routine"}  # nothing could stand for 0, so they are only passed


class Holder:
    """The kind of a variable, of an array's entries, or of a routine's result."""

    def __init__(self, is_lasting: bool = False) -> None:
        self.kind = UNSET
        self.is_lasting = is_lasting  # it is part of the game's state, and so is saved
        self.was_read = False  # while unset, so that some code took it for 0


def is_zero(value: ir.Expr) -> bool:
    is_literal = isinstance(value, ir.Const) and value.kind is NUMBER and value.value == 0
    return is_literal or value.kind is UNSET


def is_number(value: ir.Expr) -> bool:
    return value.kind in (NUMBER, TRUTH, UNSET)


def after(effect: ir.Expr, value: ir.Expr) -> ir.Expr:
    """The value, once something else has been worked out for its effects."""
    return value if isinstance(effect, ir.Const) else ir.Steps([effect, value], value.kind)


def _is_plain_number(kind: Kind) -> bool:
    return kind in (NUMBER, kinds.TIME, kinds.CHARACTER) or (
        kind.is_arithmetic and not kind.is_real
    )


def _is_ranked(kind: Kind) -> bool:
    return kind.enumerated and bool(kind.where)


def _misuse(word: Word, value: ir.Expr, wanted: str) -> Refusal:
    if value.kind is NO_VALUE:
        return Refusal(word, f"the result of '{word.text}', which has none that can be relied on")
    return Refusal(word, f"{value.kind.with_article} that is used as {wanted}")


class Values:
    """Conversions for one story. Each raises Refusal, at `word`, for what has no sure meaning."""

    def __init__(self, world: World, library: Library) -> None:
        self.world = world
        self.operations = library.operations
        self.is_stale = False  # code has been made on a guess that proved wrong
        self.is_final = False  # play has begun, so the game's variables can no longer change

    def operation(self, name: str, *arguments: Any, kind: Kind = NO_VALUE) -> ir.Call:
        return ir.Call(self.operations[name], [*map(ir.as_code, arguments)], kind)

    def entering(self, value: ir.Expr) -> ir.Expr:
        """An Inform 7 value, as Inform 6 has it."""
        kind, known = value.kind, value.value if isinstance(value, ir.Const) else None
        if kind is kinds.UNKNOWN:
            raise AlreadyReported
        if kind is SNIPPET:
            return self.operation("snippet number", value, kind=NUMBER)
        if _is_ranked(kind):
            if isinstance(known, Instance):
                return ir.Const(known.rank, NUMBER)
            return self.operation("rank", value, kind=NUMBER)
        inside = NUMBER if _is_plain_number(kind) else OBJECT if kind.is_object else kind
        return ir.Const(known, inside) if isinstance(value, ir.Const) else ir.Retyped(value, inside)

    def leaving(self, value: ir.Expr, kind: Kind, word: Word) -> ir.Expr:
        """An Inform 6 value, as one of this Inform 7 kind."""
        if kind is TRUTH:
            return self.test(value, word)
        if _is_plain_number(kind):
            return self.number(value, word)
        if value.kind is UNSET or is_zero(value) and (kind.is_object or kind is TEXT):
            return after(value, self.blank(kind))
        if kind is SNIPPET:
            return self.operation("snippet", self.number(value, word), kind=kind)
        if _is_ranked(kind):
            return self._named_value(self.number(value, word), kind, word)
        if kinds.fit(value.kind, kind):
            return owned(self.world, value)
        raise _misuse(word, value, kind.with_article)

    def _named_value(self, number: ir.Expr, kind: Kind, word: Word) -> ir.Expr:
        if not isinstance(number, ir.Const):
            return self.operation("named value", number, kind, kind=kind)
        for each in self.world.instances_of(kind):
            if each.rank == number.value:
                return ir.Const(each, kind)
        raise Refusal(word, f"the number {number.value} as {kind.with_article}, though none has it")

    def blank(self, kind: Kind) -> ir.Const:
        """What stands for 0 in a holder of this kind."""
        return ir.Const(NO_OBJECT if kind.is_object else self.world.default_value(kind), kind)

    def number(self, value: ir.Expr, word: Word) -> ir.Expr:
        if not is_number(value):
            raise _misuse(word, value, "a number")
        if isinstance(value, ir.Const):
            return ir.Const(int(value.value), NUMBER)
        return ir.Choice(value, ONE, ZERO, NUMBER) if value.kind is TRUTH else value

    def test(self, value: ir.Expr, word: Word) -> ir.Expr:
        """Whether it is not 0. This is `ir.TRUE` or `ir.FALSE` itself if the answer is fixed."""
        if not (is_number(value) or value.kind in (OBJECT, FLAG)):
            raise _misuse(word, value, "a condition")
        if isinstance(value, ir.Const):
            return ir.TRUE if value.value and value.value is not NO_OBJECT else ir.FALSE
        return value if value.kind is TRUTH else ir.Not(ir.Not(value))

    def equal(self, left: ir.Expr, right: ir.Expr, word: Word) -> ir.Expr:
        if is_number(left) and is_number(right):
            return ir.Compare("==", left, right)
        for zero, other in ((left, right), (right, left)):
            if zero.kind is UNSET or is_zero(zero) and other.kind in (OBJECT, FLAG):
                can_be_zero = other.kind in (OBJECT, FLAG)
                return after(zero, ir.Not(other) if can_be_zero else after(other, ir.FALSE))
        kind = kinds.common_kind(left.kind, right.kind)
        if kind is None:
            what = f"a comparison of {left.kind.with_article} with {right.kind.with_article}"
            raise Refusal(word, what)
        if kind in _NEVER_COMPARED or kind.constructor in _COPIED:
            raise Refusal(word, f"a comparison of where in memory two {kind.plural} are")
        return ir.Compare("==", left, right)

    def held(self, holder: Holder, value: ir.Expr) -> ir.Expr:
        """What is read from a holder, given the code that reads it."""
        holder.was_read |= holder.kind is UNSET
        if holder.kind is UNSET and isinstance(value, ir.Local | ir.Global):
            return ir.Const(0, UNSET)
        return ir.Retyped(value, holder.kind)

    def to_hold(self, holder: Holder, value: ir.Expr, word: Word) -> ir.Expr:
        """The value to put in a holder, whose kind this may settle."""
        if {holder.kind.constructor, value.kind.constructor} & _NEVER_ZERO:
            raise Refusal(word, "a variable or result that holds a description or a phrase")
        if is_zero(value):
            holder.was_read |= holder.kind is UNSET
            return after(value, self.blank(holder.kind))
        value = self.number(value, word) if is_number(value) else value
        if holder.kind is UNSET:
            if value.kind in (NAMED, NO_VALUE) or holder.is_lasting and not self._keeps(value.kind):
                raise _misuse(word, value, "something to keep")
            holder.kind = value.kind
            self.is_stale |= holder.was_read
        elif not kinds.fit(value.kind, holder.kind):
            pair = f"{holder.kind.with_article} and {value.kind.with_article}"
            raise Refusal(word, f"a variable, array or result that is both {pair}")
        return value

    def _keeps(self, kind: Kind) -> bool:
        """Whether a game's state can take values of this kind."""
        is_plain = kind in (NUMBER, OBJECT, TEXT, kinds.TABLE, kinds.ACTION_NAME)
        return not self.is_final and (is_plain or kind.constructor in ("rule", "rulebook"))
