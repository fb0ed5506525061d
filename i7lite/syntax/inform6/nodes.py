"""Inform 6 as trees. A name or literal is just its token. Each node's `word` locates it."""

from __future__ import annotations

from dataclasses import dataclass

from i7lite.source import Word
from i7lite.syntax.inform6.tokens import Token


@dataclass(eq=False, repr=False)
class Prefix:
    """An operator, or the `(name)` of a printing rule, and what follows it."""

    word: Word
    operand: Expression
    is_print_rule: bool = False


@dataclass(eq=False, repr=False)
class Postfix:
    """`x++` or `x--`."""

    word: Word
    operand: Expression


@dataclass(eq=False, repr=False)
class Infix:
    """An operator between two operands."""

    word: Word
    left: Expression
    right: Expression


@dataclass(eq=False, repr=False)
class Series:
    """Expressions with commas between them."""

    word: Word
    parts: list[Expression]


@dataclass(eq=False, repr=False)
class Bracketed:
    """Kept, since brackets settle what `~~a && b` means."""

    word: Word
    inner: Expression


@dataclass(eq=False, repr=False)
class Call:
    """`routine(a, b)`."""

    word: Word
    routine: Expression
    arguments: list[Expression]


Expression = Token | Prefix | Postfix | Infix | Series | Bracketed | Call


@dataclass(eq=False, repr=False)
class Command:
    """A statement that is a keyword and its operands, such as `print` or `return`."""

    word: Word
    operands: list[Expression]


@dataclass(eq=False, repr=False)
class Branch:
    """`if`, with or without `else`."""

    word: Word
    condition: Expression
    then: Statement
    otherwise: Statement | None = None


@dataclass(eq=False, repr=False)
class Loop:
    """`word` is `while`, `for`, `objectloop` or `do`. The condition of a `do` ends the loop."""

    word: Word
    first: Expression | None
    condition: Expression | None
    step: Expression | None
    body: Statement | None = None


@dataclass(eq=False, repr=False)
class Label:
    """The start of a case. `default` has no values."""

    word: Word
    values: Expression | None


@dataclass(eq=False, repr=False)
class Switch:
    """Its cases are labels among the statements."""

    word: Word
    subject: Expression
    body: list[Statement]


Statement = Expression | Command | Branch | Loop | Label | Switch | list["Statement"]
