"""The passes over assertions. Each reports its problems and goes on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from i7lite.analysis.assertions import facts, printed_names, property_defaults
from i7lite.analysis.assertions.be_effects import obey_be
from i7lite.analysis.assertions.draft import Draft
from i7lite.analysis.assertions.inference import infer_kinds
from i7lite.analysis.assertions.locations import place_objects, rank_objects
from i7lite.analysis.assertions.map_connections import build_map
from i7lite.analysis.assertions.measures import note_measure
from i7lite.analysis.assertions.new_kinds import declare_plural
from i7lite.analysis.assertions.new_properties import declare_alternatives
from i7lite.analysis.assertions.relationships import assemble
from i7lite.analysis.assertions.variables import check_variables
from i7lite.analysis.assertions.verbless import no_verb, stray_phrase
from i7lite.analysis.assertions.verbs import obey_verb, property_declarations
from i7lite.analysis.declarations import Declarations
from i7lite.analysis.declarations.forms import obey_form
from i7lite.analysis.state import Analysis
from i7lite.model.entities import Equation, Instance
from i7lite.model.kinds import ROOM
from i7lite.problems import AlreadyReported, Mistake, messages
from i7lite.source import SourceFile, Span, Words, without_article
from i7lite.syntax import declaration_nodes as nodes
from i7lite.syntax.declarations import DeclarationParser
from i7lite.syntax.structure_nodes import (
    Boundary,
    Definition,
    EquationSource,
    Outline,
    Sentence,
    TableSource,
)

if TYPE_CHECKING:
    from i7lite.analysis.tables import Tables

_DECLARING = frozenset({"has", "have", "kind"})


class Assertions:
    """Call `create`, `relate` and `complete`, in that order."""

    def __init__(self, analysis: Analysis, outline: Outline, file: SourceFile) -> None:
        self._file = file
        self._analysis = analysis
        self._world = analysis.world
        self._outline = outline
        self._draft = Draft(analysis)
        self._declarations = Declarations(analysis, outline)
        self._tables: Tables | None = None
        if any(isinstance(each, TableSource) for each in outline.items):
            self._name_tables()
        self.understandings = self._declarations.understandings
        self.rule_sentences = self._declarations.rule_sentences
        self.equations: list[Equation] = []
        self.translations = self._declarations.translations
        self.kinds_of_action = self._draft.kinds_of_action

    def _name_tables(self) -> Tables:
        from i7lite.analysis.tables import Tables  # which many stories do without

        self._tables = Tables(self._analysis, self._outline)
        return self._tables

    def create(self) -> None:
        """Afterwards, everything has its name and every object has its final kind."""
        d, world = self._draft, self._world
        for item in self._outline.items:
            if isinstance(item, Sentence):
                _look_ahead(d, item.words)
        parser = DeclarationParser(world.verbs, d.directions, self._analysis.problems)
        for item in self._outline.items:
            with self._analysis.problems:
                if isinstance(item, Sentence):
                    d.sentence = item.words
                    if not obey_form(self._analysis, item.words):
                        self._obey(parser.parse(item.words))
                elif isinstance(item, EquationSource):
                    from i7lite.analysis.equations import declare_equation

                    self.equations.append(declare_equation(self._analysis, item))
                elif isinstance(item, Definition) and item.is_adjective:
                    note_measure(d, item.preamble)
                elif isinstance(item, Boundary):
                    d.subject = d.it = None
            if d.unassembled:
                assemble(d)
        infer_kinds(d)
        world.reindex_instances()
        self._declarations.finish()

    def _obey(self, node: nodes.Declaration | None) -> None:
        d = self._draft
        match node:
            case None:
                raise no_verb(d, d.sentence)
            case nodes.Assertion():
                if node.words[0] in ("if", "now", "otherwise") and len(node.subject.words) > 1:
                    self._assert_stray(node)
                else:
                    self._assert(node)
            case nodes.BareText():
                _note_bare_text(d, node.words)
            case nodes.Alternatives():
                declare_alternatives(d, node)
            case nodes.Plural():
                declare_plural(d, node)
            case nodes.TableDefinition():
                from i7lite.analysis.assertions.table_rows import define_by_table

                define_by_table(d, self._tables or self._name_tables(), node)
            case _:
                self._declarations.declare(node)

    def _assert(self, node: nodes.Assertion) -> None:
        if node.verb[0].text[0].isupper():
            self._analysis.problems.add(messages.CAPITALISED_VERB.at(node.verb))
        if self._declarations.claims(node):
            return
        if node.meaning and node.object:
            obey_verb(self._draft, node, node.meaning, node.object)
        else:
            obey_be(self._draft, node)

    def _assert_stray(self, node: nodes.Assertion) -> None:
        """Outside a rule, `now the cup is in the Hall` makes something called "now the cup"."""
        try:
            self._assert(node)
        except Mistake:
            raise stray_phrase(node.words) or AlreadyReported from None
        self._analysis.problems.add(messages.PHRASE_READ_AS_NAME.at(node.words, word=node.words[0]))

    def relate(self) -> None:
        """Read the values that sentences and tables give, which may be any constants."""
        d, problems = self._draft, self._analysis.problems
        for step in d.variable_steps:
            with problems:
                step()
        for owner, prop, value, where in self._tables.fill() if self._tables else ():
            with problems:
                facts.check_table_value(d, prop, value, where)
                facts.record(d, owner, prop, value, isinstance(owner, Instance), where)
        for step in d.steps:
            with problems:
                step()
        property_defaults.assign_bare_texts(d)

    def complete(self) -> None:
        """Afterwards, the world stands as it does when play begins."""
        d = self._draft
        place_objects(d)
        build_map(d)
        rank_objects(d)
        printed_names.name_plurals(d)
        property_defaults.settle_values(d)
        printed_names.name_objects(d)
        self._choose_start()
        check_variables(d)
        if self._tables:
            self._tables.finish()

    def _choose_start(self) -> None:
        world = self._world
        rooms = [each for each in world.instances if each.kind.is_a(ROOM)]
        world.start = min(rooms, key=lambda room: room.where[0].file.is_extension, default=None)
        if self._analysis.problems.has_errors:
            return
        outermost = player = self._draft.player
        while outermost.holder:
            outermost = outermost.holder
        if not rooms:
            self._analysis.problems.add(messages.NO_ROOM.at(self._opening()))
        elif outermost is not player and not outermost.kind.is_a(ROOM):
            self._analysis.problems.add(
                messages.PLAYER_IN_NO_ROOM.at(player.placed_at, outermost=outermost)
            )

    def _opening(self) -> Words | Span:
        items = self._outline.items
        openings = [self._outline.title]
        openings += [item.words for item in items if isinstance(item, Sentence)]
        openings += [item.preamble for item in items if isinstance(item, Definition)]
        own = (words for words in openings if words and not words[0].file.is_extension)
        return next(own, Span(self._file, 0, 0))


def _look_ahead(d: Draft, words: Words) -> None:
    """Note the properties and kinds that a sentence will declare."""
    for at, word in enumerate(words) if not _DECLARING.isdisjoint(words) else ():
        if word in ("has", "have") and words[at + 1 :]:
            declared = property_declarations(words[at + 1 :])
            d.property_names.update(without_article(name) for _, name in declared)
            if words[at + 1] in ("a", "an") and words[at + 2 :] in d.kinds_to_come:
                d.property_names.add(words[at + 2 :])
        elif word == "kind" and at > 2 and words[at - 2] in ("is", "are"):
            d.kinds_to_come.setdefault(without_article(words[: at - 2]), words)


def _note_bare_text(d: Draft, words: Words) -> None:
    if d.subject:
        d.bare_texts.append((d.subject, words))
    elif d.problems.has_errors:
        raise AlreadyReported
    else:
        raise Mistake(messages.TEXT_WITHOUT_SUBJECT.at(words))
