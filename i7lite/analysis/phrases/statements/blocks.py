"""The body of a rule or phrase, block by block."""

from __future__ import annotations

from collections import Counter

from i7lite.analysis.phrases.descriptions import relations
from i7lite.analysis.phrases.grammar import PhraseReader
from i7lite.analysis.phrases.matching import calls
from i7lite.analysis.phrases.reading.callings import declare_all, declare_callings
from i7lite.analysis.phrases.reading.diagnosis import diagnose, required_condition, required_value
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.analysis.phrases.reading.scope import Scope
from i7lite.analysis.phrases.statements import loops
from i7lite.analysis.phrases.statements.control import ending_with, named_outcome
from i7lite.analysis.phrases.texts import say
from i7lite.analysis.phrases.texts.branches import chain_of
from i7lite.analysis.state import Analysis
from i7lite.model import ir, kinds
from i7lite.problems import Mistake, messages, quoted
from i7lite.source import Words
from i7lite.syntax import structure_nodes as nodes
from i7lite.wording import after, before

_DEEPEST_LOOPS = 16  # Python allows twenty, and one phrase may need a few of its own


class Body:
    """Reads statements in one scope. A faulty one is reported, and the rest are still read."""

    def __init__(self, analysis: Analysis, scope: Scope) -> None:
        self._analysis = analysis
        self._scope = scope
        self._short_lived: dict[ir.Local, Words] = {}  # made by `if ..., let ...`

    def read(self, block: nodes.Block) -> list[ir.Statement]:
        """The code of a whole definition."""
        earlier = len(self._analysis.problems)
        code = self._statements(block)
        if self._short_lived and not self._has_errors_since(earlier):
            mentions = Counter(node for each in code for node in each.walk())
            for local, words in self._short_lived.items():
                if mentions[local] == 1:
                    self._analysis.problems.add(
                        messages.LET_IN_ONE_LINE_IF.at(words, local=local.name)
                    )
        return code

    def _has_errors_since(self, count: int) -> bool:
        own = self._analysis.problems.since(count)
        return self._analysis.is_misdeclared or any(each.severity == "error" for each in own)

    def _statements(self, block: nodes.Block) -> list[ir.Statement]:
        code: list[ir.Statement] = []
        for node in block:
            with self._analysis.problems:
                made = self._statement(node)
                for each in made:
                    each.where = each.where or node.words
                code += made
        return code

    def _reader(self) -> Reader:
        return PhraseReader(self._analysis, self._scope)

    def _statement(
        self, node: nodes.Step | nodes.If | nodes.Switch | nodes.While | nodes.Repeat
    ) -> list[ir.Statement]:
        if isinstance(node, nodes.Step):
            return _step(self._reader(), node.words)
        if isinstance(node, nodes.If):
            return self._if(node)
        if isinstance(node, nodes.Switch):
            return self._switch(node)
        if self._scope.loops >= _DEEPEST_LOOPS:
            raise Mistake(messages.LOOPS_TOO_DEEP.at(node.words, limit=_DEEPEST_LOOPS))
        if isinstance(node, nodes.While):
            test = self._condition(node.condition)
            return [ir.While(test, self._loop_body(node.body), [])]
        with self._scope.block():
            return loops.repeat(self._reader(), node.words, lambda: self._loop_body(node.body))

    def _loop_body(self, block: nodes.Block) -> list[ir.Statement]:
        self._scope.loops += 1
        body = self._block(block)
        self._scope.loops -= 1
        return body

    def _condition(self, words: Words) -> ir.Expr:
        r = self._reader()
        with self._analysis.problems:
            return declare_callings(r, required_condition(r, words), words)
        self._scope.declare_doubtful(words)
        return ir.FALSE

    def _if(self, node: nodes.If) -> list[ir.Statement]:
        tests: list[ir.Expr] = []
        arms: list[list[ir.Statement]] = []
        openings: list[Words] = []
        while True:
            openings.append(node.words)
            leaking = openings[0] if node.inline else ()
            test = self._condition(node.condition)
            tests.append(ir.Not(test) if node.unless else test)
            arms.append(self._block(node.then, leaking))
            match node.then, arms[-1]:
                case [step], [ir.Assign(target=ir.Local() as local)] if local in self._scope.leaked:
                    self._short_lived.setdefault(local, step.words)
            if len(node.otherwise) != 1 or not isinstance(node.otherwise[0], nodes.If):
                openings += (first.words for first in node.otherwise[:1])
                return chain_of(tests, [*arms, self._block(node.otherwise, leaking)], openings)
            node = node.otherwise[0]

    def _block(self, block: nodes.Block, leaking: Words = ()) -> list[ir.Statement]:
        if not block:
            return []
        with self._scope.block(leaking):
            return self._statements(block)

    def _switch(self, node: nodes.Switch) -> list[ir.Statement]:
        held, code = ir.Local("", kinds.UNKNOWN), []
        with self._analysis.problems:
            subject = required_value(self._reader(), node.subject)
            held.kind = subject.kind
            code.append(ir.Assign(held, subject))
        tests: list[ir.Expr] = []
        arms: list[list[ir.Statement]] = []
        otherwise: list[ir.Statement] = []
        seen: dict[object, Words] = {}
        for case in node.cases:
            if case.value is None:
                otherwise = self._block(case.body, node.words)
                continue
            tests.append(ir.FALSE)
            with self._analysis.problems:
                tests[-1] = self._case(held, case.value, seen)
            arms.append(self._block(case.body, node.words))
        as_tried = sorted(node.cases, key=lambda case: case.value is None)
        return [*code, *chain_of(tests, [*arms, otherwise], [case.words for case in as_tried])]

    def _case(self, held: ir.Local, words: Words, seen: dict[object, Words]) -> ir.Expr:
        r = self._reader()
        wanted = kinds.OBJECT if held.kind.is_object else held.kind
        value = required_value(r, words, kinds.TOPIC if wanted is kinds.SNIPPET else wanted)
        if held.kind.is_object and not kinds.fit(value.kind, held.kind):
            raise Mistake(messages.CASE_OF_OTHER_KIND.at(words, kind=held.kind.with_article))
        if isinstance(value, ir.Const) and not isinstance(value.value, list):
            if seen.setdefault(value.value, words) is not words:
                raise Mistake(
                    messages.CASE_REPEATED.at(seen[value.value], case=quoted(words), note=words)
                )
        elif not isinstance(value, ir.Const) and not (
            isinstance(value, ir.Global) and value.variable.constant
        ):
            raise Mistake(messages.CASE_NOT_CONSTANT.at(words))
        return relations.equality(r, held, value, words) or ir.FALSE


def _step(r: Reader, words: Words) -> list[ir.Statement]:
    if "instead" in words and (rest := after("instead", words) or before(",? instead", words)):
        if "instead" in (rest[0], rest[-1]):
            raise Mistake(messages.SECOND_INSTEAD.at(words))
        if before(", instead", words):
            r.problems.add(messages.COMMA_BEFORE_INSTEAD.at(words))
        return [*_step(r, rest), ending_with(r, True)]
    if said := after("say", words):
        return say.say(r, said)
    found = calls.statements(r, "do", words)
    code = found[0] if found else named_outcome(r, words)
    if code is None:
        r.scope.declare_doubtful(words)
        raise diagnose(r, words, "phrase")
    declare_all(r, code, words)
    return code
