"""Inform 6 expressions as typed code. Everything here raises Refusal."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from i7lite.analysis.inform6.program import Array, Global, Program
from i7lite.analysis.inform6.values import NAMED, ONE, Holder
from i7lite.analysis.phrases.matching.storage import is_storage
from i7lite.model import ir, kinds
from i7lite.model.entities import Property
from i7lite.model.inform6 import (
    CAPACITY,
    TEXT_FORM,
    WORD,
    LibraryArray,
    LibraryProperty,
    LibraryVariable,
)
from i7lite.model.kinds import NO_VALUE, NUMBER, OBJECT, TEXT, TRUTH, Constructed, Kind
from i7lite.source import Word
from i7lite.syntax import limits
from i7lite.syntax.inform6 import nodes
from i7lite.syntax.inform6.tokens import Refusal, Token

_NEGATED = {"~=": "==", "hasnt": "has", "notin": "in"}
_CONDITIONS = ("==", "<", ">", "<=", ">=", "has", "in", "ofclass", "provides")
_BYTE = ir.Const(0xFF, NUMBER)


class Local(NamedTuple):
    """A routine's local variable, or a phrase's `{-my:1}`."""

    local: ir.Local
    holder: Holder


class Place(NamedTuple):
    """Something that may be assigned to. `put` gives the code that stores an Inform 6 value."""

    get: Callable[[], ir.Expr]
    put: Callable[[ir.Expr], ir.Expr] | None
    setup: tuple[ir.Expr, ...] = ()  # which works out its index or owner, just once


def flattened(node: nodes.Expression, operator: str) -> list[nodes.Expression]:
    """The operands of `a or b or c`."""
    operands = []
    while isinstance(node, nodes.Infix) and node.word == operator:
        operands.append(node.right)
        node = node.left
    return [node, *reversed(operands)]


def unbracketed(node: nodes.Expression) -> nodes.Expression:
    while isinstance(node, nodes.Bracketed):
        node = node.inner
    return node


def negated(test: ir.Expr) -> ir.Expr:
    return ir.FALSE if test is ir.TRUE else ir.TRUE if test is ir.FALSE else ir.Not(test)


def held_once(value: ir.Expr) -> tuple[tuple[ir.Expr, ...], ir.Expr]:
    """The code that works a value out, and then something that gives it any number of times."""
    if isinstance(value, ir.Const):
        return (), value
    local = ir.Local("", value.kind)
    return (ir.Bind(local, value),), local


def in_turn(*steps: ir.Expr) -> ir.Expr:
    return ir.Steps([*steps], steps[-1].kind) if len(steps) > 1 else steps[0]


class Expressions:
    """Those of one routine, or of one use of a phrase."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.depth = 0

    def meaning(self, token: Token) -> Any:
        """Of a name, a `{parameter}` or `(+ ... +)`: Inform 7's code, or else a definition."""
        raise NotImplementedError

    def call(self, routine: ir.Expr, arguments: list[ir.Expr], word: Word) -> ir.Expr:
        raise NotImplementedError

    @contextmanager
    def nested(self, word: Word) -> Iterator[None]:
        if self.depth >= limits.INFORM6_DEPTH:
            raise Refusal(word, f"code that is nested past the limit of {limits.INFORM6_DEPTH}")
        self.depth += 1
        yield
        self.depth -= 1

    def number(self, node: nodes.Expression) -> ir.Expr:
        return self.program.number(self.value(node), node.word)

    def test(self, node: nodes.Expression) -> ir.Expr:
        return self.program.test(self.value(node), node.word)

    def object(self, node: nodes.Expression) -> ir.Expr:
        return self.program.leaving(self.value(node), OBJECT, node.word)

    def value(self, node: nodes.Expression) -> ir.Expr:
        with self.nested(node.word):
            match node:
                case Token(terminal="NUMBER"):
                    return ir.Const(node.value, NUMBER)
                case Token(terminal="STRING"):
                    return ir.Const(node.value, TEXT)
                case Token(terminal="WORD"):
                    return ir.Const(self.program.world.grammar.cut(node.value), WORD)
                case Token() | nodes.Infix(word="->" | "-->" | "."):
                    place = self.place(node)
                    return in_turn(*place.setup, place.get())
                case nodes.Bracketed():
                    return self.value(node.inner)
                case nodes.Series():
                    return in_turn(*map(self.value, node.parts))
                case nodes.Call():
                    routine = self.value(node.routine)
                    return self.call(routine, [*map(self.value, node.arguments)], node.word)
                case nodes.Prefix(word="++" | "--") | nodes.Postfix():
                    return self._stepping(node)
                case nodes.Prefix():
                    return self._prefix(node)
            return self._infix(node)

    def _prefix(self, node: nodes.Prefix) -> ir.Expr:
        if node.word == "~~":
            return negated(self.test(node.operand))
        start = ir.Const(-1 if node.word == "~" else 0, NUMBER)
        return self.arithmetic("-", start, self.number(node.operand))

    def _infix(self, node: nodes.Infix) -> ir.Expr:
        operator = str(node.word)
        if operator == "=":
            place = self.place(node.left)
            setup, value = held_once(self.value(node.right))
            return in_turn(*place.setup, *setup, self.assignment(place, value, node.word), value)
        if _NEGATED.get(operator, operator) in _CONDITIONS:
            return self._condition(node)
        if operator in ("or", "to"):
            raise Refusal(node.word, f"'{operator}' in this position")
        _check_bracketing(node)
        if operator not in ("&&", "||"):
            return self.arithmetic(operator, self.number(node.left), self.number(node.right))
        left, decisive = self.test(node.left), ir.FALSE if operator == "&&" else ir.TRUE
        if isinstance(left, ir.Const):
            return left if left is decisive else self.test(node.right)
        return (ir.And if operator == "&&" else ir.Or)([left, self.test(node.right)])

    def arithmetic(self, operator: Any, left: ir.Expr, right: ir.Expr) -> ir.Expr:
        match left, right:
            case ir.Const(value=one), ir.Const(value=other) if other or operator not in "/%":
                return ir.Const(self.program.operations[operator](None, one, other), NUMBER)
        if operator in "&|":
            return self.program.operation(operator, left, right, kind=NUMBER)
        return ir.Arithmetic(operator, left, right, NUMBER)

    def _stepping(self, node: nodes.Prefix | nodes.Postfix) -> ir.Expr:
        place = self.place(node.operand)
        before, old = held_once(self.program.number(place.get(), node.word))
        working, new = held_once(self.arithmetic(node.word[0], old, ONE))
        change = self.assignment(place, new, node.word)
        result = old if isinstance(node, nodes.Postfix) else new
        return in_turn(*place.setup, *before, *working, change, result)

    def _condition(self, node: nodes.Infix) -> ir.Expr:
        """`a ~= b or c` holds only if `a` is neither."""
        operator = _NEGATED.get(node.word, str(node.word))
        setup, left = held_once(self.value(node.left))
        tests = [self.compared(operator, left, each) for each in flattened(node.right, "or")]
        if len(tests) > 1 and operator in ("<=", ">="):
            raise Refusal(node.word, f"'{operator}' with 'or', which Inform reads oddly")
        test = in_turn(*setup, ir.Or(tests))
        return ir.Not(test) if node.word in _NEGATED else test

    def compared(self, operator: Any, left: ir.Expr, node: nodes.Expression) -> ir.Expr:
        program, word = self.program, node.word
        if operator == "==":
            return program.equal(left, self.value(node), word)
        if operator in ("<", ">", "<=", ">="):
            right = self.value(node)
            if right.kind is CAPACITY and operator in ("<", ">="):
                position = program.number(left, word)
                within = program.operation("is within", position, right, kind=TRUTH)
                return within if operator == "<" else ir.Not(within)
            return ir.Compare(operator, program.number(left, word), program.number(right, word))
        thing = program.leaving(left, OBJECT, word)
        if operator == "in":
            parent = program.operation("parent", thing, kind=OBJECT)
            return ir.Compare("is", parent, self.object(node))
        if operator == "ofclass":
            return ir.IsKind(thing, self.kind_of_object(node))
        if operator == "provides":
            prop = self._named(node, Property, "a property from Inform 7")
            return program.operation("provides", thing, prop, kind=TRUTH)
        return self.attribute(thing, node).get()

    def kind_of_object(self, node: nodes.Expression) -> Kind:
        kind: Kind = self._named(node, Kind, "a kind of object")
        if not kind.is_object:
            raise Refusal(node.word, f"the kind '{kind}', which is not a kind of object")
        return kind

    def _named(self, node: nodes.Expression, sort: Any, wanted: str) -> Any:
        value = self.value(node)
        if not (isinstance(value, ir.Const) and isinstance(value.value, sort)):
            raise Refusal(node.word, f"'{node.word.text}' where {wanted} is needed")
        return value.value

    def attribute(self, owner: ir.Expr, node: nodes.Expression) -> Place:
        place = self._property(owner, node)
        if place.get().kind is not TRUTH:
            raise Refusal(node.word, f"'{node.word.text}' where an either/or property is needed")
        return place

    def assignment(self, place: Place, value: ir.Expr, word: Word) -> ir.Expr:
        if place.put is None:
            raise Refusal(word, "an assignment to something that it cannot change")
        return place.put(value)

    def place(self, node: nodes.Expression) -> Place:
        match node := unbracketed(node):
            case Token(terminal="NAME" | "VALUE" | "INFORM7"):
                return self._variable(self.meaning(node), node.word)
            case nodes.Infix(word="->" | "-->"):
                return self._entry(node)
            case nodes.Infix(word="."):
                setup, owner = held_once(self.object(node.left))
                return self._property(owner, node.right)._replace(setup=setup)
        value = self.value(node)
        return Place(lambda: value, None)

    def _variable(self, meaning: Any, word: Word) -> Place:
        program = self.program
        match meaning:
            case ir.Expr():
                return self._inform7_place(meaning, word)
            case LibraryVariable():
                return self._library_place(meaning, [], word)
            case Local(local, holder):
                return Place(
                    lambda: program.held(holder, local),
                    lambda value: ir.Bind(local, program.to_hold(holder, value, word)),
                )
            case Global(variable=variable, holder=holder) if not isinstance(meaning, Array):
                return Place(
                    lambda: program.held(holder, ir.Global(variable, holder.kind)),
                    lambda v: program.operation(
                        "store", variable, program.to_hold(holder, v, word)
                    ),
                )
        return Place(lambda: ir.Const(meaning, NAMED), None)

    def _library_place(
        self, name: LibraryVariable | LibraryProperty, owner: list[ir.Expr], word: Word
    ) -> Place:
        program, put = self.program, name.put
        return Place(
            lambda: program.entering(ir.Call(name.get, owner, name.kind)),
            put
            and (lambda v: ir.Call(put, [*owner, program.leaving(v, name.kind, word)], NO_VALUE)),
        )

    def _inform7_place(self, place: ir.Expr, word: Word) -> Place:
        program, kind = self.program, place.kind

        def put(given: ir.Expr) -> ir.Expr:
            value = program.leaving(given, kind, word)
            if isinstance(place, ir.Local):
                return ir.Bind(place, value)
            if isinstance(place, ir.Global):
                return program.operation("store", place.variable, value)
            if isinstance(place, ir.PropertyOf):
                return program.operation("set property", place.owner, place.property, value)
            assert isinstance(place, ir.Call) and place.phrase and place.phrase.setter
            return ir.Call(place.phrase.setter, [*place.arguments, value], NO_VALUE)

        # Inform would make two variables share one text or list.
        is_shared = kind in (TEXT, kinds.ACTION) or kind.constructor in ("list", "relation")
        is_copy = isinstance(place, ir.Const) or isinstance(place, ir.Local) and not place.name
        can_change = is_storage(place) and not (is_shared or is_copy)
        return Place(lambda: program.entering(place), put if can_change else None)

    def _property(self, owner: ir.Expr, node: nodes.Expression) -> Place:
        prop = self._named(node, Property | LibraryProperty, "a property")
        if isinstance(prop, LibraryProperty):
            return self._library_place(prop, [owner], node.word)
        return self._inform7_place(ir.PropertyOf(prop, owner, prop.kind), node.word)

    def _entry(self, node: nodes.Infix) -> Place:
        program, word = self.program, node.word
        left, index = self.value(node.left), self.value(node.right)
        array = left.value if isinstance(left, ir.Const) else None
        if isinstance(array, LibraryArray) and word == array.arrow:
            return Place(lambda: self.call(ir.Const(array.entry, NAMED), [index], word), None)
        field = index.value if word == "-->" and isinstance(index, ir.Const) else None
        if left.kind.constructor == "phrase" and field == 1:  # which is how to find its routine
            return Place(lambda: ir.Retyped(left, Constructed("routine", left.kind.parts)), None)
        if left.kind is TEXT and field == 0:  # which only TEXT_TY_Untransmute can take
            return Place(lambda: ir.Retyped(left, TEXT_FORM), None)
        if not isinstance(array, Array) or array.arrow != word:
            what = f"'{word}' on something other than an array of its own, which reads memory"
            raise Refusal(word, what)
        setup, index = held_once(program.number(index, word))
        entries, holder = ir.Global(array.variable, kinds.VALUE), array.holder

        def get() -> ir.Expr:
            return program.held(holder, program.operation("entry", entries, index, holder.kind))

        def put(value: ir.Expr) -> ir.Expr:
            held = program.to_hold(holder, self.fitted(array, value, word), word)
            return program.operation("set entry", entries, index, held)

        return Place(get, put, setup)

    def fitted(self, array: Array, value: ir.Expr, word: Word) -> ir.Expr:
        if array.arrow == "-->":
            return value
        return self.arithmetic("&", self.program.number(value, word), _BYTE)


def _check_bracketing(node: nodes.Infix) -> None:
    """Inform's compilers have read `~~a && b` as `~~(a && b)`, which few authors mean."""
    sign = "~~" if node.word in ("&&", "||") else "~" if node.word in "*/%&|" else None
    left = node.left
    nearest = left.right if isinstance(left, nodes.Infix) else left
    if isinstance(nearest, nodes.Prefix) and nearest.word == sign:
        raise Refusal(
            nearest.word, f"'{sign}' before '{node.word}', with no brackets to group them"
        )
