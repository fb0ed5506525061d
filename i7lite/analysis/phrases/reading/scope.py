"""What a rule, phrase or text can see and do: its local names, its table row, its way out."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from i7lite.analysis.phrases.reading.signatures import StoryPhrase
from i7lite.model import ir
from i7lite.model.entities import Variable
from i7lite.model.kinds import NO_VALUE, ROW, UNKNOWN, Kind
from i7lite.model.rules import Rule, Rulebook
from i7lite.source import Name, Words, without_article

ROW_NAME = ("table row",)  # one word with a space in it, so no author can write it


class Scope:
    """The locals of one routine. A text's scope also sees those of the routine around it."""

    def __init__(self, outer: Scope | None = None) -> None:
        self.blocks: list[dict[Name, ir.Local]] = [outer.visible() if outer else {}]
        self.prelude: list[ir.Statement] = []  # gives the routine's hidden locals a first value
        self.ended: dict[Name, Words] = {}  # names whose blocks have closed
        self.fixed: set[ir.Local] = set()  # loop variables, which `let` may not change
        self.leaked: dict[ir.Local, Words] = {}  # each with its `if`, unless that is in a loop
        self.in_preamble = False
        self.is_about_actor = False  # a bare adjective describes the actor
        self.loops = 0
        self.result: Kind = NO_VALUE
        self.rule: Rule | None = outer.rule if outer else None
        self.phrase: StoryPhrase | None = outer.phrase if outer else None
        self.book: Rulebook | None = None
        self.it: ir.Local | None = outer.it if outer else None
        self.options: dict[Name, ir.Local] = outer.options if outer else {}
        self.letters: Mapping[str, Kind] = outer.letters if outer else {}
        self.is_generic: bool = outer.is_generic if outer else False
        self.shared: Sequence[Variable] = outer.shared if outer else ()
        self._declared_at: dict[Name, Words] = {}

    def find(self, name: Name) -> ir.Local | None:
        for block in reversed(self.blocks) if any(self.blocks) else ():
            if name in block:
                return block[name]
        return None

    def declare(self, name: Words, kind: Kind) -> ir.Local:
        self._declared_at[name] = name
        return self.add(ir.Local(" ".join(name), kind))

    def add(self, local: ir.Local) -> ir.Local:
        self.blocks[-1][name_of_local(local)] = local
        return local

    def visible(self) -> dict[Name, ir.Local]:
        found: dict[Name, ir.Local] = {}
        for block in self.blocks:
            found |= block
        return found

    @contextmanager
    def block(self, leaking: Words = ()) -> Iterator[None]:
        """Older stories go on using names made in a case, or the one-line `if`, of `leaking`."""
        self.blocks.append({})
        try:
            yield
        finally:
            for name, local in self.blocks.pop().items():
                if leaking and name in self._declared_at:
                    self.leaked[self.add(local)] = () if self.loops else leaking
                else:
                    self.ended[name] = self._declared_at.get(name, ())

    def declare_doubtful(self, words: Words) -> None:
        """The names that faulty wording would have given, so that their uses are not blamed."""
        for at, word in enumerate(words):
            if word == "called" and ")" in words[at + 2 :]:
                name = words[at + 1 : words.index(")", at + 2)]
                self.declare(without_article(name), UNKNOWN)
        if "listed" in words or "choose" in words or "there" in words:
            self.row_to_choose()

    def copy(self) -> Scope:
        """One in which wording can be tried, and leave no names behind."""
        scope = Scope()
        vars(scope).update(vars(self))
        scope.blocks, scope.prelude = [*map(dict, self.blocks)], self.prelude.copy()
        scope.ended, scope._declared_at = self.ended.copy(), self._declared_at.copy()
        scope.fixed, scope.leaked = self.fixed.copy(), self.leaked.copy()
        return scope

    def without_locals(self) -> Scope:
        """For a text that is read later, but sees the same rule and kinds."""
        scope = Scope()
        scope.letters, scope.shared, scope.phrase = self.letters, self.shared, self.phrase
        return scope

    @property
    def row(self) -> ir.Local | None:
        return self.blocks[0].get(ROW_NAME)

    def row_to_choose(self) -> ir.Local:
        if ROW_NAME not in self.blocks[0]:
            self.blocks[0][ROW_NAME] = row = ir.Local(ROW_NAME[0], ROW)
            self.prelude.append(ir.Assign(row, ir.Const(None, ROW)))
        return self.blocks[0][ROW_NAME]


def name_of_local(local: ir.Local) -> Name:
    return ROW_NAME if local.kind is ROW else tuple(local.name.split())
