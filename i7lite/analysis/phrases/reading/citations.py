"""Leaving on code the words that it was read from, for `analysis/mentions.py` to gather."""

from __future__ import annotations

from typing import TypeVar, overload

from i7lite.analysis.phrases.reading.nouns import Noun
from i7lite.model import ir
from i7lite.model.code import Citation
from i7lite.model.entities import Instance
from i7lite.source import Words

N = TypeVar("N", bound=ir.Node)


def naming(node: N, words: Words, named: object) -> N:
    """For a node that has just been made, of words that have a name in them."""
    node.citation = Citation(words, named)
    return node


def named_object(words: Words, instance: Instance) -> ir.Const:
    return naming(ir.Const(instance, instance.kind), words, instance)


@overload
def citing(code: ir.Expr, citation: Citation) -> ir.Expr: ...
@overload
def citing(code: list[ir.Statement], citation: Citation) -> list[ir.Statement]: ...
def citing(code: ir.Expr | list[ir.Statement], citation: Citation) -> ir.Expr | list[ir.Statement]:
    """As a copy, since readings that lose may share the code."""
    if isinstance(code, list):
        return [*(_copied(each, citation) for each in code[:1]), *code[1:]]
    if isinstance(code, ir.And) and code.operands:  # which may be merged with another
        return ir.And([citing(code.operands[0], citation), *code.operands[1:]])
    is_unique = isinstance(code, ir.Local) or code is ir.TRUE or code is ir.FALSE
    return code if is_unique else _copied(code, citation)


def made_from(code: ir.Expr, *parts: Citation | ir.Node) -> ir.Expr:
    """For code that leaves out some of what was read to make it."""
    return citing(code, Citation(parts=parts))


def _copied(node: N, citation: Citation) -> N:
    copy = object.__new__(type(node))
    vars(copy).update(vars(node))
    copy.citation = Citation(parts=(citation, node.citation)) if node.citation else citation
    return copy


def citation_of(noun: Noun) -> Citation:
    """Of its kind or value. Each of its adjectives and clauses becomes a test of its own."""
    return Citation(noun.words, noun.kind, parts=(noun.value,) if noun.value else ())
