"""Typed code: what analysis makes of phrases, and what the code generator compiles.

A condition is an expression of kind TRUTH. Conditions, descriptions and `now` share the same
proposition nodes: `IsKind`, `Is`, `Related` and `Quantified`, under `And`, `Or` and `Not`.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from i7lite.model.code import Expr as Expr
from i7lite.model.code import Local as Local
from i7lite.model.code import Node as Node
from i7lite.model.code import Statement as Statement
from i7lite.model.entities import Adjective, Property, Variable
from i7lite.model.kinds import TEXT, TRUTH, VALUE, Kind
from i7lite.model.phrases import BuiltInPhrase
from i7lite.model.primitives import Primitive
from i7lite.model.routines import Native, Routine
from i7lite.model.verbs import Meaning
from i7lite.source import Words


class Condition(Expr):
    """An expression that is always a truth state."""

    kind = TRUTH


@dataclass(eq=False, repr=False)
class Const(Expr):
    """A `Constant`, or any Python value to hand to a native."""

    value: Any
    kind: Kind


class Remark(Const):
    """Always true. It is among the parts of a condition only for its `remarks`."""


@dataclass(eq=False, repr=False)
class Global(Expr):
    """A variable held by the game."""

    variable: Variable
    kind: Kind


@dataclass(eq=False, repr=False)
class PropertyOf(Expr):
    """`the P of X`, or the truth of an either/or property."""

    property: Property
    owner: Expr
    kind: Kind
    lenient: bool = False  # an owner without the property gives None, not a run-time problem


@dataclass(eq=False, repr=False)
class Call(Expr):
    """A call to Python, which gets the game and then the arguments."""

    function: Native
    arguments: list[Expr]
    kind: Kind
    phrase: BuiltInPhrase | None = None
    options: tuple[str, ...] = ()  # each is passed as a keyword, with the value True
    primitive: Primitive | None = None  # if that is what the function implements


@dataclass(eq=False, repr=False)
class Invoke(Expr):
    """A call to a routine."""

    routine: Routine
    arguments: list[Expr]
    kind: Kind


@dataclass(eq=False, repr=False)
class Arithmetic(Expr):
    """32-bit whole-number arithmetic. Everything else is a Call."""

    operator: Literal["+", "-", "*", "/", "%"]
    left: Expr
    right: Expr
    kind: Kind


@dataclass(eq=False, repr=False)
class Choice(Expr):
    """One of two values."""

    condition: Expr
    then: Expr
    otherwise: Expr
    kind: Kind


@dataclass(eq=False, repr=False)
class Retyped(Expr):
    """The same value, seen as another kind."""

    value: Expr
    kind: Kind


@dataclass(eq=False, repr=False)
class Steps(Expr):
    """Evaluate each in turn, and give the last."""

    steps: list[Expr]
    kind: Kind


@dataclass(eq=False, repr=False)
class Pack(Expr):
    """A Python tuple, or a new list if the kind is a list."""

    items: list[Expr]
    kind: Kind


@dataclass(eq=False, repr=False)
class Closure(Expr):
    """A Python function of these parameters, which may use the locals around it."""

    parameters: list[Local]
    result: Expr
    kind: Kind


@dataclass(eq=False, repr=False)
class Captured(Expr):
    """The characters that some statements print: a text that mentions locals."""

    body: list[Statement]
    kind = TEXT


@dataclass(eq=False, repr=False)
class Compare(Condition):
    """A comparison that Python's own operator gets right."""

    operator: Literal["==", "is", "<", ">", "<=", ">=", "in"]
    left: Expr
    right: Expr


@dataclass(eq=False, repr=False)
class Not(Condition):
    """Negation."""

    operand: Expr


@dataclass(eq=False, repr=False)
class And(Condition):
    """True if all are, and so when there are none."""

    operands: list[Expr]
    sides: tuple[Words, ...] = ()  # the wording of each, if the author joined them with `and`


@dataclass(eq=False, repr=False)
class Or(Condition):
    """True if any is."""

    operands: list[Expr]


@dataclass(eq=False, repr=False)
class Bind(Condition):
    """Set a local, and be true. `calling` marks one that the author named with `(called ...)`."""

    local: Local
    value: Expr
    calling: bool = False


@dataclass(eq=False, repr=False)
class IsKind(Condition):
    """Whether an object is of a kind. Nothing is of no kind."""

    term: Expr
    wanted: Kind


@dataclass(eq=False, repr=False)
class Is(Condition):
    """An adjective applied to a term. `test` is how to find out."""

    adjective: Adjective
    term: Expr
    test: Expr


@dataclass(eq=False, repr=False)
class Related(Condition):
    """Two terms in a relation, or equal if there is no meaning. `test` is how to find out."""

    meaning: Meaning | None  # never reversed
    left: Expr
    right: Expr
    test: Expr


@dataclass(eq=False, repr=False)
class Placed(Condition):
    """A thing that is `nowhere` or `everywhere`. `test` is how to find out."""

    place: Literal["nowhere", "everywhere"]
    term: Expr
    test: Expr


class Quantifier(NamedTuple):
    """How many must pass: `amount` of them, or `amount` percent, or all but `amount`."""

    comparison: Literal["==", "!=", ">=", "<=", ">", "<"]
    amount: int
    of: Literal["passing", "percent", "failing"] = "passing"


SOME = Quantifier(">=", 1)
NONE = Quantifier("==", 0)
ALL = Quantifier("==", 0, "failing")


@dataclass(eq=False, repr=False)
class Description(Expr):
    """The values of `variable` that pass `test`. All of them are in `domain`, a sequence."""

    variable: Local
    test: Expr
    domain: Expr | None  # None if they cannot be counted through
    kind: Kind


@dataclass(eq=False, repr=False)
class Quantified(Condition):
    """Whether enough of the values described pass `test`, which uses the same variable."""

    quantifier: Quantifier
    among: Description
    test: Expr


@dataclass(eq=False, repr=False)
class Do(Statement):
    """Evaluate for the effect."""

    value: Expr


@dataclass(eq=False, repr=False)
class Assign(Statement):
    """Store in a local, a variable or a property."""

    target: Local | Global | PropertyOf
    value: Expr


@dataclass(eq=False, repr=False)
class Print(Statement):
    """Begin a term of a `say`, and print these characters. `opening` if it begins the `say`."""

    text: str = ""
    opening: bool = False


@dataclass(eq=False, repr=False)
class If(Statement):
    """A branch."""

    condition: Expr
    then: list[Statement]
    otherwise: list[Statement]
    then_at: Words = ()  # where each arm begins, if the author wrote it as one
    otherwise_at: Words = ()


@dataclass(eq=False, repr=False)
class While(Statement):
    """A loop. `step` runs after each pass, even one that `next` cut short."""

    condition: Expr
    body: list[Statement]
    step: list[Statement]


@dataclass(eq=False, repr=False)
class ForEach(Statement):
    """A loop over anything that Python can iterate."""

    variable: Local
    values: Expr
    body: list[Statement]


@dataclass(eq=False, repr=False)
class Jump(Statement):
    """`break` or `next`."""

    leaves_loop: bool


@dataclass(eq=False, repr=False)
class Return(Statement):
    """Leave the routine."""

    value: Expr | None = None


def as_code(value: object) -> Expr:
    return value if isinstance(value, Expr) else Const(value, VALUE)


TRUE = Const(True, TRUTH)
FALSE = Const(False, TRUTH)
