"""Phrases that are defined as `(- ... -)`. Each use is a copy of the code."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from itertools import islice
from typing import Any

from i7lite.analysis.inform6.expressions import Local
from i7lite.analysis.inform6.linking import Linker, Need
from i7lite.analysis.inform6.statements import Code, Statements
from i7lite.analysis.inform6.values import ONE, Holder
from i7lite.analysis.phrases.definitions.headings import Heading, read_parameter, read_result
from i7lite.analysis.phrases.definitions.to_phrases import DefinedPhrase
from i7lite.analysis.phrases.grammar import PhraseReader
from i7lite.analysis.phrases.matching.calls import InLine
from i7lite.analysis.phrases.reading.conversions import default
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.analysis.phrases.reading.scope import Scope
from i7lite.analysis.phrases.reading.signatures import Parameter
from i7lite.analysis.phrases.texts.branches import Segment, SegmentRole
from i7lite.analysis.state import Analysis
from i7lite.model import ir, kinds
from i7lite.model.kinds import NO_VALUE, NUMBER, TRUTH, VALUE, Kind
from i7lite.problems import AlreadyReported, Mistake, messages, quoted
from i7lite.source import Word, Words, name_of
from i7lite.syntax import limits
from i7lite.syntax.inform6 import parser
from i7lite.syntax.inform6.directives import chosen
from i7lite.syntax.inform6.tokens import Refusal, Token, tokens_of
from i7lite.syntax.structure_nodes import Definition
from i7lite.wording import fits, match

_BY_REFERENCE = "-by-reference:"  # which only saves Inform from making a copy


class Inform6Phrase(DefinedPhrase, InLine):
    """A `To` phrase whose whole body is Inform 6."""

    def __init__(
        self, linker: Linker, analysis: Analysis, definition: Definition, heading: Heading
    ) -> None:
        super().__init__(analysis, definition, heading)
        self.linker = linker
        self.code = definition.inform6[0]
        self.tokens = tokens_of(self.code)
        self.refusal: Refusal | None = None  # of its heading
        self.segment = heading.segment

    @cached_property
    def parameters(self) -> list[Parameter]:
        return [self._parameter(name, words) for name, words in self._heading.gaps]

    @cached_property
    def result(self) -> Kind:
        try:
            return read_result(self._world, self._heading)
        except Mistake:
            words = self._heading.result
            self.refusal = Refusal(words[0], f"a phrase that decides {quoted(words)}")
            return kinds.UNKNOWN

    def _parameter(self, name: Words, words: Words) -> Parameter:
        if fits("a/an? condition", words):
            return Parameter(TRUTH, "condition", name)
        if fits("a/an? storage", words) or fits("a/an? existing variable", words):
            return Parameter(VALUE, "storage", name)
        stored = match("a/an? existing? (kind) variable", words)
        try:
            r = PhraseReader(self._analysis, Scope())
            found = read_parameter(r, name, stored[0] if stored else words, self._heading.letters)
        except (Mistake, AlreadyReported):
            self.refusal = Refusal(words[0], f"a phrase that takes {quoted(words)}")
            return Parameter(VALUE, "words", name)
        if self.segment and found.kind.is_object:  # there is no room for a test between segments
            return Parameter(kinds.OBJECT, name=name)
        return found._replace(mode="storage") if stored else found

    def read_body(self, scope: Scope, parameters: list[ir.Local]) -> Code:
        if self.segment:
            return []
        r = PhraseReader(self._analysis, scope)
        code = self.in_line(r, parameters[: len(self.parameters)], scope.result, self.where)
        return [ir.Return(code)] if isinstance(code, ir.Expr) else code

    def in_line(
        self, r: Reader, arguments: list[Any], result: Kind, words: Words
    ) -> ir.Expr | Code:
        given = {
            each.name: value
            for each, value in zip(self.parameters, arguments, strict=True)
            if each.mode != "words"
        }
        use = _Use(r.scope, words, [(self, given)])
        if self.segment:
            return [_Segment(use, self.segment)]
        return use.statements([]) if result is NO_VALUE else use.expression(result)


class _Use:
    """Its code holds only the arguments until it is filled in, so that their locals are seen."""

    def __init__(
        self, scope: Scope, words: Words, parts: list[tuple[Inform6Phrase, dict[Words, ir.Expr]]]
    ) -> None:
        self.scope, self.loops = scope, scope.loops
        self.words = words
        self.parts = parts  # more than one, for the segments of a construction
        self.phrase = parts[0][0]
        self.arguments = [value for _, given in parts for value in given.values()]
        self.own_locals: dict[str, Local] = {}

    def expression(self, kind: Kind) -> ir.Expr:
        program, word = self.phrase.linker.program, self.phrase.code
        code = ir.Steps([*self.arguments, default(program.world, kind)], kind)

        def fill_in() -> None:
            tokens, lowering = self._tokens([]), self._lowering()
            value = program.leaving(lowering.value(parser.expression(tokens, word)), kind, word)
            clearing = [
                ir.Bind(e.local, program.blank(e.holder.kind)) for e in self.own_locals.values()
            ]
            code.steps = self._bounded([*clearing, value])

        def fail(problem: ir.Expr) -> None:
            code.steps = [problem, default(program.world, kind)]

        self._need(fill_in, fail)
        return code

    def statements(self, arms: list[Code]) -> Code:
        """`arms` go between the segments."""
        code = ir.If(ir.TRUE, [*map(ir.Do, self.arguments), *(e for arm in arms for e in arm)], [])

        def fill_in() -> None:
            tokens, lowering = self._tokens(arms), self._lowering()
            body = lowering.block(parser.statements(tokens, self.phrase.code))
            code.then = self._bounded([*lowering.clearing([]), *body])

        def fail(problem: ir.Expr) -> None:
            code.then = [ir.Do(problem)]

        self._need(fill_in, fail)
        return [code]

    def alternatives(self, marker: Word, key: str, count: int) -> tuple[Code, ir.Expr]:
        """For `[one of]`: code in which a routine gives the next state, and the choice."""
        program = self.phrase.linker.program
        if program.is_final:
            raise Mistake(messages.ONLY_IN_OWN_TEXTS.at(self.words))
        variable = program.new_variable(f"{marker} {key}")
        state, choice = ir.Local("", NUMBER), ir.Local("", NUMBER)
        step = ir.Assign(state, ONE)

        def fill_in() -> None:
            lowering = self._lowering()
            given = [ir.Global(variable, NUMBER), ir.Const(count, NUMBER)]
            result = lowering.call(lowering.value(Token("NAME", marker)), given, marker)
            step.value = program.number(result, marker)

        self._need(fill_in, lambda problem: None)
        is_printing = ir.Not(program.operation("is comparing", kind=TRUTH))
        keeping = ir.If(is_printing, [ir.Assign(ir.Global(variable, NUMBER), state)], [])
        wrapped = ir.Arithmetic("%", state, ir.Const(count + 1, NUMBER), NUMBER)
        return [step, keeping, ir.Assign(choice, ir.Arithmetic("-", wrapped, ONE, NUMBER))], choice

    def _need(self, fill_in: Callable[[], None], fail: Callable[[ir.Expr], None]) -> None:
        user = self.scope.phrase or self.scope.rule
        use = () if user is self.phrase else self.words  # its own routine is no use of it
        self.phrase.linker.add(Need(self.phrase.code, fill_in, fail, user, use))

    def _bounded(self, code: list[Any]) -> list[Any]:
        """An argument is copied for each mention, so nested uses could double without end."""
        most = limits.INFORM6_EXPANSION
        if next(islice(ir.Steps(code, NO_VALUE).walk(), most, None), None):
            raise Refusal(self.words[0], f"a phrase that expands past the limit of {most:,} parts")
        return code

    def _lowering(self) -> Statements:
        lowering = Statements(self.phrase.linker.program, self.scope)
        lowering.locals.update(self.own_locals)
        lowering.leave, lowering.loops = self._leave, self.loops
        return lowering

    def _leave(self, value: ir.Expr, word: Word) -> ir.Statement:
        kind = TRUTH if self.scope.result is NO_VALUE else self.scope.result
        return ir.Return(self.phrase.linker.program.leaving(value, kind, word))

    def _tokens(self, arms: list[Code]) -> list[Token]:
        tokens: list[Token] = []
        for at, (phrase, given) in enumerate(self.parts):
            if phrase.refusal:
                raise phrase.refusal
            written = chosen(phrase.tokens, phrase.linker.program.is_defined)
            tokens += map(partial(self._inserted, given), written)
            tokens += [Token("CODE", phrase.code, arm) for arm in arms[at : at + 1]]
        return tokens

    def _inserted(self, given: dict[Any, ir.Expr], token: Token) -> Token:
        word = token.word
        if token.terminal == "STRING" and any(f"{{{' '.join(name)}}}" in word for name in given):
            raise Refusal(word, "a parameter inside a string")
        if token.terminal != "INSERTION":
            return token
        if word.startswith("{-my:"):
            self.own_locals.setdefault(word, Local(ir.Local("", VALUE), Holder()))
            return Token("NAME", word)
        value = given.get(name_of(word[1:-1].removeprefix(_BY_REFERENCE)))
        if value is None or value.kind is VALUE:
            return token
        return Token("VALUE", word, value)


class _Segment(Segment):
    def __init__(self, use: _Use, role: SegmentRole) -> None:
        reason = f"[{quoted(use.words)[1:-1]}] is not part of a complete construction."
        super().__init__(use.phrase.linker.program.operation("problem", reason), role, use.words)
        self.use = use

    def joined(self, earlier: list[Segment], arms: list[Code]) -> Code:
        uses = [each.use for each in (*earlier, self) if isinstance(each, _Segment)]
        parts = [part for use in uses for part in use.parts]
        return _Use(self.use.scope, uses[0].words, parts).statements(arms)

    def choosing(self, key: str, count: int) -> tuple[Code, ir.Expr]:
        return self.use.alternatives(self.role.marker[0], key, count)
