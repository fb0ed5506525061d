"""What a routine is made of. `ir` has the particular nodes.

Entities have routines, and nodes name entities. So routines know their code only by these classes.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from i7lite.model.kinds import Kind
from i7lite.problems import Problem
from i7lite.source import Word, Words


class Citation(NamedTuple):
    """Some words that hold the name of something, outside any `gaps`, and what else was read."""

    words: Words = ()
    named: object = None
    gaps: tuple[Words, ...] = ()
    parts: tuple[Citation | Node, ...] = ()


class Node:
    """Any piece of typed code."""

    is_leaf = False  # even if it holds code as a value
    citation: Citation | None = None  # which `walk` does not enter
    remarks: tuple[Problem, ...] = ()  # warnings, which count only if this code is kept

    def walk(self) -> Iterator[Node]:
        """This node and all those inside it, outermost first."""
        waiting: list[object] = [self]
        while waiting:
            node = waiting.pop()
            if isinstance(node, Node):
                yield node
                if not node.is_leaf:
                    waiting += reversed(vars(node).values())
            elif (type(node) is list or type(node) is tuple) and node and type(node[0]) is not Word:
                waiting += reversed(node)


class Expr(Node):
    """Something with a value."""

    kind: Kind


@dataclass(eq=False, repr=False)
class Local(Expr):
    """A parameter, `let` name, calling or loop variable. Every use is the same node."""

    name: str
    kind: Kind


class Statement(Node):
    """Something to do. `where` gives run-time problems their line."""

    where: Words = ()
