"""The story's rules: their names, their preambles and bodies, and their places in rulebooks."""

from __future__ import annotations

from functools import partial

from i7lite.analysis.phrases.actions.pattern_tests import test
from i7lite.analysis.phrases.actions.patterns import pattern
from i7lite.analysis.phrases.grammar import PhraseReader
from i7lite.analysis.phrases.reading.diagnosis import diagnose
from i7lite.analysis.phrases.reading.scope import Scope
from i7lite.analysis.rules import events, responses
from i7lite.analysis.rules.bodies import add_guard, analyse_body, guard_library_rules
from i7lite.analysis.rules.preambles import Preamble, read_preamble
from i7lite.analysis.rules.running_order import Ordering
from i7lite.analysis.rules.stems import find_stem, is_procedural, split_name
from i7lite.analysis.state import Analysis
from i7lite.model import ir
from i7lite.model.routines import Routine
from i7lite.model.rules import KindOfAction, Place, Rule, Rulebook
from i7lite.problems import Mistake, messages
from i7lite.source import Words, spelling
from i7lite.syntax import special
from i7lite.syntax.structure_nodes import Definition


class Rules:
    """`name` each rule before assertions mention it, and `place` them once the model is whole."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._world = analysis.world
        self.ordering = Ordering(analysis)
        self.preambles: dict[Rule, Words] = {}  # without the name of the rule
        self.places: dict[Rule, tuple[Rulebook, Place]] = {}  # for those that could be read
        self._procedural: list[Definition] = []
        guard_library_rules(analysis)
        responses.read_library_texts(analysis)

    def name(self, definition: Definition) -> None:
        world = self._world
        words, name = split_name(definition.preamble)
        if is_procedural(words):
            self._procedural.append(definition)
            return
        earlier = world.find(name, Rule) if name else None
        if earlier:
            self._analysis.problems.add(messages.RULE_NAME_TAKEN.at(name, note=earlier.where))
        rule = world.add_rule(
            Rule("" if earlier else spelling(name), Routine(), definition.preamble)
        )
        self._analysis.definitions[rule] = definition
        responses.declare_responses(self._analysis, rule, definition.body)
        if words and name and (stem := find_stem(self._analysis, words)):
            rule.home = stem.book
        if events.is_event(words):
            with self._analysis.problems:
                events.declare_event(self._analysis, rule, words)
            words = ()
        self.preambles[rule] = words

    def place(
        self, sentences: list[special.rule_changes.RuleSentence], kinds: list[KindOfAction]
    ) -> None:
        _read_kinds_of_action(self._analysis, kinds)
        self._analysis.end_assertions()
        self.read_preambles()
        for rule, (book, place) in self.places.items():
            self.ordering.add(book, rule, place)
        if sentences or self._procedural:
            self._change(sentences)

    def _change(self, sentences: list[special.rule_changes.RuleSentence]) -> None:
        from i7lite.analysis.rules import listing, procedural  # which many stories do without

        for sentence in sentences:
            with self._analysis.problems:
                listing.obey(self._analysis, self.ordering, sentence)
        for definition in self._procedural:
            with self._analysis.problems:
                procedural.obey(self._analysis, self.ordering, definition)

    def read_preambles(self) -> None:
        self._analysis.read_each(self.preambles, self._give_routines)

    def _give_routines(self, rule: Rule) -> None:
        analysis, words = self._analysis, self.preambles[rule]
        scope, made_before = Scope(), analysis.products_made
        scope.rule = rule
        preamble = self._read(rule, words, scope) if words else None
        passed = add_guard(rule, preamble, scope) if preamble else []
        definition = analysis.definitions[rule]
        rule.body = Routine(rule.where, partial(analyse_body, analysis, definition, scope, passed))
        rule.body.is_of_rule = True
        analysis.waiting.append(rule.body)
        analysis.keep(rule.guard.body if rule.guard else (), made_before)

    def _read(self, rule: Rule, words: Words, scope: Scope) -> Preamble | None:
        with self._analysis.problems:
            preamble = read_preamble(PhraseReader(self._analysis, scope), words)
            rule.home = preamble.book
            self._analysis.mentions.note_all(preamble.citations(words))
            self.ordering.note(rule, preamble)
            self.places[rule] = preamble.book, preamble.place
            return preamble
        scope.declare_doubtful(words)
        scope.row_to_choose()
        return None


def _read_kinds_of_action(analysis: Analysis, kinds: list[KindOfAction]) -> None:
    analysis.phrasebook.kinds_of_action.update(each.name.lower().split()[0] for each in kinds)
    for kind in kinds:
        scope, tests = Scope(), []
        for words in kind.patterns:
            with analysis.problems:
                r = PhraseReader(analysis, scope)
                found = pattern(r, words)
                if found is None:
                    raise diagnose(r, words, "action")
                if found.actor:
                    raise Mistake(messages.ACTOR_IN_ACTION_KIND.at(found.actor.words))
                tests.append(test(r, found, whoever=True))
        kind.test.body = [*scope.prelude, ir.Return(ir.Or(tests))]
        analysis.keep(kind.test.body)
