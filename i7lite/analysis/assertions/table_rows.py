"""`Some tools are defined by the Table of Hardware`: making what each row names."""

from __future__ import annotations

from functools import partial

from i7lite.analysis.assertions.draft import Draft, Owner
from i7lite.analysis.assertions.new_kinds import new_kind, not_a_kind
from i7lite.analysis.assertions.new_objects import new_named
from i7lite.analysis.assertions.nouns import read_noun
from i7lite.analysis.assertions.relationships import describe
from i7lite.analysis.assertions.terms import Term
from i7lite.analysis.tables import Tables
from i7lite.analysis.tables.written_out import places_in_sentences
from i7lite.model.entities import Instance
from i7lite.model.kinds import DIRECTION, Kind
from i7lite.problems import AlreadyReported, Mistake, messages
from i7lite.source import Words, without_article
from i7lite.syntax.declaration_nodes import Certainty, TableDefinition
from i7lite.wording import after


def define_by_table(d: Draft, tables: Tables, node: TableDefinition) -> None:
    words = without_article(node.defined)
    parent = after("kind/kinds of", words)
    term, makes_kinds = read_noun(d, parent or node.defined, predicate=True), bool(parent)
    if term.kind is None:
        raise AlreadyReported if d.is_doubtful(words) else not_a_kind(d, node.defined)
    if term.count is not None:
        raise Mistake(messages.COUNT_WITH_TABLE.at(node.defined, kind=term.kind.plural))
    create = partial(_create, d, term, term.kind, makes_kinds)
    pieces = tables.define(term.kind, node, create)
    if term.places and not makes_kinds:
        place, *others = term.places
        fix = None if others else places_in_sentences(node, place.words, pieces)
        d.problems.add(messages.OLD_PLACE_WITH_TABLE.at(node.defined, fix=fix))


def _create(d: Draft, term: Term, kind: Kind, makes_kinds: bool, cell: Words) -> Owner:
    d.sentence = cell
    made: Owner
    if makes_kinds:
        made = new_kind(d, cell, kind)
    else:
        existing = d.world.find(without_article(cell), Instance)
        taken = d.world.find(without_article(cell), Kind) or cell in (("above",), ("below",))
        if taken or (existing and existing.kind is DIRECTION):
            raise Mistake(messages.ROW_NAME_TAKEN.at(cell))
        reusable = existing and (
            existing.kind.is_object if kind.is_object else existing.kind is kind
        )
        made = existing if existing and reusable else new_named(d, cell, kind)
    d.analysis.mentions.note(cell, made)
    d.note(term)
    describe(d, made, term, Certainty.PLAIN)
    return made
