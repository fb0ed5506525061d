"""What each name means, and the start-of-play values of constants, globals and arrays."""

from __future__ import annotations

from typing import Any

from i7lite.analysis.inform6.expressions import Expressions, Local
from i7lite.analysis.inform6.program import Array, Global, Program
from i7lite.analysis.inform6.values import NAMED, ZERO
from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.phrases.grammar import PhraseReader
from i7lite.analysis.phrases.reading.scope import Scope
from i7lite.model import ir
from i7lite.model.entities import Adjective, Instance, Property, Variable
from i7lite.model.inform6 import LibraryConstant
from i7lite.model.kinds import NUMBER, TEXT
from i7lite.source import Word, without_article
from i7lite.syntax import limits
from i7lite.syntax.inform6 import nodes, parser
from i7lite.syntax.inform6.directives import Directive
from i7lite.syntax.inform6.tokens import Refusal, Token
from i7lite.syntax.lexer import words_between

# For each way to declare an array: how it is indexed, and whether entry 0 holds its length.
_SHAPES = {
    "-->": ("-->", False),
    "->": ("->", False),
    "table": ("-->", True),
    "string": ("->", True),
}


class Names(Expressions):
    """`scope` is that of the Inform 7 around the code, and `locals` are Inform 6's own."""

    def __init__(self, program: Program, scope: Scope, is_token: bool = False) -> None:
        super().__init__(program)
        self.scope = scope
        self.is_token = is_token  # it is, or is called by, an Understand token
        self.locals: dict[str, Local | ir.Const] = {}

    def meaning(self, token: Token) -> Any:
        program, name = self.program, token.word
        if token.terminal == "VALUE":
            return token.value
        if token.terminal == "INFORM7":
            place = name.file, name.start
            if place not in program.inform7:
                program.inform7[place] = self._inform7(name)
            return program.inform7[place]
        if name in self.locals:
            return self.locals[name]
        if name in program.translated:
            return program.translated[name]()
        if name in program.directives:
            return self._own(program.directives[name])
        if name not in program.library:
            raise Refusal(name, f"the name '{name.text}'")
        found = program.library[name]
        if getattr(found, "only_in_tokens", False) and not self.is_token:
            raise Refusal(name, f"the name '{name.text}' outside an Understand token")
        return ir.Const(*found) if isinstance(found, LibraryConstant) else found

    def _inform7(self, word: Word) -> ir.Expr:
        world = self.program.world
        words = words_between(word.file, word.text[len("(+") : -len("+)")], word.start + len("(+"))
        if not words:
            raise Refusal(word, "'(+ +)' with nothing in it")
        name = without_article(words)
        if not (world.has(name, Instance) or world.has(name, Variable)):
            named = read_kind(world, words) or world.find(name, Property)
            if meant := named or world.find(name, Adjective):
                return ir.Const(meant, NAMED)
        r = PhraseReader(self.program.analysis, self.scope.without_locals())
        if found := r.reading(words) or r.test(words):
            return found
        raise Refusal(word, f"'{word.text}', which is not a value in Inform 7")

    def _own(self, directive: Directive) -> Any:
        settled, name = self.program.settled, directive.name
        if directive.sort == "routine":
            return directive
        if name not in settled:
            settled[name] = None
            outside = type(self)(self.program, Scope())
            outside.depth = self.depth
            try:
                settled[name] = outside._defined(directive)
            finally:
                if settled[name] is None:
                    del settled[name]
        if settled[name] is None:
            raise Refusal(name, f"'{name.text}', which is defined in terms of itself")
        return settled[name]

    def _defined(self, directive: Directive) -> Global | ir.Expr:
        program, name = self.program, directive.name
        if program.is_final and directive.sort in ("array", "global"):
            raise Refusal(name, f"'{name.text}', which the story itself never uses")
        if directive.sort == "array":
            return self._array(directive)
        initial = self.initial_value(directive)
        if directive.sort != "global":
            return initial
        made = Global(program.new_variable(name))
        made.initial = [program.to_hold(made.holder, initial, name)]
        return made

    def initial_value(self, directive: Directive) -> ir.Const:
        tokens = directive.tokens
        return self._constant(parser.expression(tokens, directive.name)) if tokens else ZERO

    def _constant(self, node: nodes.Expression) -> ir.Const:
        value = self.value(node)
        if not isinstance(value, ir.Const):
            raise Refusal(node.word, "a starting value that is not a constant")
        return value

    def _array(self, directive: Directive) -> Array:
        program, name = self.program, directive.name
        if not directive.tokens or directive.tokens[0].word not in _SHAPES:
            raise Refusal(name, f"an array that is not declared with one of {', '.join(_SHAPES)}")
        shape, *rest = directive.tokens
        arrow, has_length = _SHAPES[shape.word]
        entries = [*map(self._constant, parser.entries(rest, name))]
        size = len(entries)
        if size == 1 and entries[0].kind is TEXT and isinstance(entries[0].value, str):
            entries = [ir.Const(ord(each), NUMBER) for each in entries[0].value]
            size = len(entries)
        elif size == 1:
            count = program.number(entries.pop(), name)
            assert isinstance(count, ir.Const)
            size = count.value
        if not 0 < size <= limits.INFORM6_ENTRIES - program.entries:
            limit = f"{limits.INFORM6_ENTRIES:,} entries in all"
            raise Refusal(name, f"an array with no entries, or arrays past the limit of {limit}")
        made = Array(program.new_variable(name), arrow, size + has_length)
        written = [ir.Const(size, NUMBER), *entries] if has_length else entries
        made.initial = [
            program.to_hold(made.holder, self.fitted(made, each, name), name) for each in written
        ]
        program.entries += size
        return made
