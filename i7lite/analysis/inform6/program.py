"""The names that Inform 6 can use: the story's own definitions, and then the library's."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from i7lite.analysis.inform6.values import Holder, Values
from i7lite.analysis.state import Analysis
from i7lite.model import ir
from i7lite.model.entities import Variable
from i7lite.model.inform6 import Library
from i7lite.model.kinds import NUMBER
from i7lite.model.routines import Routine
from i7lite.source import Word, name_of
from i7lite.syntax.inform6.directives import Directive, chosen, directives
from i7lite.syntax.inform6.tokens import Refusal, Token

# Inform's own code calls a routine, or reads a property, that a story gives one of these names.
_NOTICED_BY_INFORM = name_of(
    "Main HandleGlkEvent IdentifyGlkObject InitGlkWindow ChooseObjects BeforeParsing InScope "
    "ParseNoun ParseNumber ParserError UnknownVerb PrintVerb LanguageToInformese "
    "absent add_to_scope article articles capacity describe description door_dir door_to found_in "
    "initial invent male name parse_name plural short_name short_name_indef talkable transparent "
    "with_key"
)


class Global:
    """A `Global` that no Inform 7 variable translates as."""

    def __init__(self, variable: Variable) -> None:
        self.variable = variable
        self.holder = Holder(is_lasting=True)
        self.initial: list[ir.Expr] = []  # its value, or an array's first few entries


class Array(Global):
    """Its variable holds a list. `arrow` is `->` if the entries are bytes."""

    def __init__(self, variable: Variable, arrow: str, size: int) -> None:
        super().__init__(variable)
        self.arrow = arrow
        self.size = size


class Version:
    """A routine, as it is for the kinds that one call gives it."""

    def __init__(self, directive: Directive) -> None:
        self.routine = Routine((directive.name,))
        self.holders = {name: Holder() for name in directive.locals}
        self.result = Holder()
        self.is_current = False  # its code is made, or is being made
        self.calls = 0
        self.refusal: Refusal | None = None


class Program(Values):
    """All that one story's Inform 6 defines."""

    def __init__(self, analysis: Analysis, library: Library) -> None:
        super().__init__(analysis.world, library)
        self.analysis = analysis
        self.library = dict(library.names)
        if analysis.world.is_release:
            del self.library["debug"]
        self.directives: dict[str, Directive] = {}
        self.translated: dict[str, Callable[[], Any]] = {}  # what Inform 7 has given these names
        self.settled: dict[str, Global | ir.Expr | None] = {}  # None while being worked out
        self.versions: dict[str, dict[tuple[object, ...], Version]] = {}
        self.inform7: dict[tuple[object, int], ir.Expr] = {}  # each `(+ ... +)`, by its place
        self.entries = 0  # in all arrays

    def is_defined(self, name: str) -> bool:
        return name in self.directives or name in self.library or name in self.translated

    def check_is_free(self, name: Word) -> None:
        if name in self.library or name in _NOTICED_BY_INFORM:
            raise Refusal(name, f"a new meaning for '{name.text}', which Inform's library uses")

    def include(self, tokens: list[Token]) -> None:
        for directive in directives(chosen(tokens, self.is_defined)):
            name = directive.name
            if directive.sort == "default" and self.is_defined(name):
                continue
            if directive.sort == "routine":
                self.check_is_free(name)
            elif name in self.library:
                raise Refusal(name, f"a second definition of the library's '{name.text}'")
            if self.directives.setdefault(name, directive) is not directive:
                raise Refusal(name, f"a second definition of '{name.text}'")

    def new_variable(self, name: str) -> Variable:
        """It is saved under a name that no Inform 7 variable can have."""
        name = f"(- {name} -)"
        return self.world.find(name, Variable) or self.world.add_variable(name, NUMBER)
