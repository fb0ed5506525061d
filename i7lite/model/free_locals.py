"""The locals that a piece of code needs from the rule or phrase around it."""

from __future__ import annotations

from i7lite.model import ir


def free_locals(code: ir.Node) -> list[ir.Local]:
    """In order of first mention: `X`, in `damp rooms which are not X`."""
    mentioned: dict[ir.Local, None] = {}
    own: set[ir.Expr] = set()
    for node in code.walk():
        match node:
            case ir.Local():
                mentioned[node] = None
            case ir.Description() | ir.ForEach():
                own.add(node.variable)
            case ir.Closure():
                own.update(node.parameters)
            case ir.Bind():
                own.add(node.local)
            case ir.Assign():
                own.add(node.target)
    return [each for each in mentioned if each not in own]
