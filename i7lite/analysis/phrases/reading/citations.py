"""Leaving on code the words that it was read from, for `analysis/mentions.py` to gather.

Cite only code that has just been made. Any other may be shared with a reading that wins instead.
"""

from __future__ import annotations

from typing import TypeVar

from i7lite.analysis.phrases.reading.nouns import Noun
from i7lite.model import ir
from i7lite.model.code import Citation
from i7lite.model.entities import Instance
from i7lite.source import Words

Code = TypeVar("Code", bound=ir.Expr | list[ir.Statement])


def citing(code: Code, citation: Citation) -> Code:
    node: ir.Node | None = next(iter(code), None) if isinstance(code, list) else code
    while type(node) is ir.And:  # which may be merged with another, and lost
        node = next(iter(node.operands), None)
    is_shared = type(node) is ir.Local or node is ir.TRUE or node is ir.FALSE
    if node and not is_shared:
        node.citation = Citation(parts=(citation, node.citation)) if node.citation else citation
    return code


def naming(code: Code, words: Words, named: object) -> Code:
    return citing(code, Citation(words, named))


def named_object(words: Words, instance: Instance) -> ir.Const:
    return naming(ir.Const(instance, instance.kind), words, instance)


def made_from(code: Code, *parts: Citation | ir.Node) -> Code:
    """For code that leaves out some of what was read to make it."""
    return citing(code, Citation(parts=parts))


def citation_of(noun: Noun) -> Citation:
    """Of its kind or value. Each of its adjectives and clauses becomes a test of its own."""
    return Citation(noun.words, noun.kind, parts=(noun.value,) if noun.value else ())
