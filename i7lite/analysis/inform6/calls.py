"""Calls from Inform 6: to its own routines, to the library's, and to values from Inform 7."""

from __future__ import annotations

from typing import Any

from i7lite.analysis.inform6.names import Names
from i7lite.analysis.inform6.program import Version
from i7lite.analysis.inform6.values import NAMED, ZERO, is_number, is_zero
from i7lite.analysis.phrases.descriptions import adjectives
from i7lite.analysis.phrases.grammar import PhraseReader
from i7lite.model import ir, kinds
from i7lite.model.entities import Adjective, Property
from i7lite.model.inform6 import BASIS, VISITOR, LibraryRoutine
from i7lite.model.kinds import NO_VALUE, OBJECT, TRUTH, Kind
from i7lite.source import Word
from i7lite.syntax import limits
from i7lite.syntax.inform6.directives import Directive
from i7lite.syntax.inform6.tokens import Refusal

_VERB_FORMS = (1, 2, 3)  # the infinitive, and the past and present participles


class Calls(Names):
    """As in Inform 6, an argument that is left out is 0."""

    def fill_in(self, version: Version, directive: Directive, arguments: list[ir.Expr]) -> None:
        """Make the code of one version of a routine."""
        raise NotImplementedError

    def call(self, routine: ir.Expr, arguments: list[ir.Expr], word: Word) -> ir.Expr:
        program, kind = self.program, routine.kind
        named = routine.value if isinstance(routine, ir.Const) else None
        match named, arguments:
            case Directive(), _:
                return self._own_call(named, arguments, word)
            case LibraryRoutine(), _:
                passed = self._passed(arguments, named.takes, word)
                if named.function is None:
                    return ZERO
                return program.entering(ir.Call(named.function, passed, named.gives))
            case Property() | Adjective(), [term] if test := self._adjective(named, term, word):
                return test
            case _, [ir.Const(value=form)] if kind is kinds.VERB and form in _VERB_FORMS:
                return program.operation("conjugate", routine, form)
            case _, [term] if kind.constructor == "description":
                given = program.leaving(term, kind.parts[0], word)
                return program.operation("matches", routine, given, kind=TRUTH)
            case _ if kind.constructor == "routine" and kinds.is_definite(kind):
                passed = self._passed(arguments, kind.parts[:-1], word)
                applied = program.operation("apply", routine, *passed, kind=kind.parts[-1])
                return program.entering(applied)
        raise Refusal(word, f"a call of '{word.text}', which is not a routine that takes this")

    def _adjective(self, named: Property | Adjective, term: ir.Expr, word: Word) -> ir.Expr | None:
        world = self.program.world
        adjective = named if isinstance(named, Adjective) else world.find(named.name, Adjective)
        term = self.program.number(term, word) if is_number(term) else term
        r = PhraseReader(self.program.analysis, self.scope)
        return adjectives.applied(r, adjective, term, (word,)) if adjective else None

    def _passed(self, arguments: list[ir.Expr], takes: tuple[Kind, ...], word: Word) -> Any:
        if len(arguments) > len(takes):
            raise Refusal(word, f"'{word.text}' with more than {len(takes)} arguments")
        passed: list[ir.Expr] = []
        for value, kind in zip([*arguments, *[ZERO] * len(takes)], takes, strict=False):
            if kind is VISITOR:
                thing = ir.Local("", OBJECT)
                passed.append(ir.Closure([thing], self.call(value, [thing], word), kind))
            else:
                wanted = _basis_of(passed[0].kind) if kind is BASIS else kind
                passed.append(self.program.leaving(value, wanted, word))
        return passed

    def _own_call(self, directive: Directive, given: list[ir.Expr], word: Word) -> ir.Expr:
        """A routine has a version for each way that it is called, as a generic phrase does."""
        program = self.program
        arguments = [program.number(each, word) if each.kind is TRUTH else each for each in given]
        versions = program.versions.setdefault(directive.name, {})
        key = (self.is_token, *map(_signature, arguments))
        if key not in versions:
            if len(versions) >= limits.PHRASE_VERSIONS:
                what = f"calls of '{word.text}' in more ways than the limit of {len(versions)}"
                raise Refusal(word, what)
            versions[key] = Version(directive)
        version = versions[key]
        version.calls += 1
        if not (version.is_current or version.refusal):
            version.is_current, version.calls = True, 0
            try:
                self.fill_in(version, directive, arguments)
            except Refusal as refusal:
                version.refusal = refusal
                program.is_stale |= bool(version.calls)  # by routines that it calls in its turn
        if version.refusal:
            raise version.refusal
        return program.held(version.result, ir.Invoke(version.routine, arguments, NO_VALUE))


def _signature(argument: ir.Expr) -> object:
    if isinstance(argument, ir.Const) and argument.kind is NAMED:
        return id(argument.value)
    return None if is_zero(argument) else argument.kind


def _basis_of(book: Kind) -> Kind:
    basis = book.parts[0] if book.parts else OBJECT
    return OBJECT if basis in (kinds.ACTION, NO_VALUE, kinds.VALUE) else basis
