"""Keeping a long run of `otherwise if` shallow, since Python has little stack in a browser."""

from __future__ import annotations

from i7lite.model import ir
from i7lite.model.kinds import TRUTH

LONGEST_CHAIN = 30


def links_of(chain: ir.If) -> list[ir.If]:
    """The `if`, and each `otherwise if` after it."""
    links = [chain]
    while len(rest := links[-1].otherwise) == 1 and isinstance(rest[0], ir.If):
        links.append(rest[0])
    return links


def in_short_chains(links: list[ir.If]) -> list[ir.Statement]:
    """One chain after another. Each is tried only if no link of those before was chosen."""
    undecided = ir.Local("undecided", TRUTH)
    going_on: ir.Statement = ir.Assign(undecided, ir.TRUE)
    statements = [going_on]
    for start in range(0, len(links), LONGEST_CHAIN):
        group = links[start : start + LONGEST_CHAIN]
        code = links[-1].otherwise if group[-1] is links[-1] else [going_on]
        for link in reversed(group):
            code = [relinked := ir.If(link.condition, link.then, code)]
            relinked.where = link.where
        statements.append(ir.If(undecided, [ir.Assign(undecided, ir.FALSE), *code], []))
    return statements
