"""What a routine is made of. `ir` has the particular nodes.

Entities have routines, and nodes name entities. So routines know their code only by these classes.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from i7lite.model.kinds import Kind
from i7lite.problems import Problem
from i7lite.source import Words


class Citation(NamedTuple):
    """Some words that hold the name of something, outside any `gaps`, and what else was read."""

    words: Words = ()
    named: object = None
    gaps: tuple[Words, ...] = ()
    parts: tuple[Citation | Node, ...] = ()


class Node:
    """Any piece of typed code. Its parts are the fields that are annotated as holding code."""

    where: Words = ()  # of a statement, which gives run-time problems their line
    citation: Citation | None = None  # which `walk` does not enter
    remarks: tuple[Problem, ...] = ()  # warnings, which count only if this code is kept
    _parts_from_last: tuple[str, ...] = ()

    def __init_subclass__(cls) -> None:
        for field, annotation in cls.__annotations__.items():
            if any(sort in annotation for sort in ("Expr", "Statement", "Local", "Description")):
                cls._parts_from_last = field, *cls._parts_from_last

    def walk(self) -> Iterator[Node]:
        """This node and all those inside it, outermost first."""
        waiting: list[Node] = [self]
        while waiting:
            yield (node := waiting.pop())
            for field in node._parts_from_last:
                part = getattr(node, field)
                if type(part) is list:
                    waiting += part[::-1]
                elif part:
                    waiting.append(part)


class Expr(Node):
    """Something with a value."""

    kind: Kind


@dataclass(eq=False, repr=False)
class Local(Expr):
    """A parameter, `let` name, calling or loop variable. Every use is the same node."""

    name: str
    kind: Kind


class Statement(Node):
    """Something to do."""
