"""The wording of a phrase, and the ways in which some words can be cut to fit it."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple

from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.phrases.reading.nouns import Noun
from i7lite.model import kinds
from i7lite.model.kinds import NO_VALUE, Kind, KindVariable
from i7lite.model.phrases import BuiltInPhrase, PhraseValue, Role
from i7lite.model.routines import Routine
from i7lite.model.rules import Rule
from i7lite.model.world import World
from i7lite.source import Name, Words, name_of
from i7lite.wording import Wording, is_gap, pieces_of, read_wording

Mode = Literal["value", "characters", "kind", "storage", "condition", "event", "words", "literal"]
Form = Callable[..., Any]  # (reader, *arguments) -> typed code, or None if they do not suit it


class Parameter(NamedTuple):
    """What goes in a gap. `condition` narrows the kind: `an open container`, or `the lamp`."""

    kind: Kind
    mode: Mode = "value"
    name: Words = ()
    condition: Noun | None = None


class Phrase:
    """A wording and what it takes. Subclasses say what it does."""

    options: Sequence[Name] = ()
    exclusive_options = False
    running_on = False
    capitalised = False
    where: Words = ()

    def __init__(self, role: Role, wording: Wording) -> None:
        first = wording[0]
        has_article = role != "say" and len(wording) > 1 and first and first.choices == ("the",)
        self.role = role
        self.wording = wording[1:] if has_article else wording

    @cached_property
    def parameters(self) -> list[Parameter]:
        raise NotImplementedError

    @cached_property
    def result(self) -> Kind:
        return NO_VALUE

    @cached_property
    def reading_order(self) -> list[int]:
        """The positions of its parameters, with those that settle its kind variables first."""
        turns = [
            0 if each.mode in ("kind", "storage") else 1 + isinstance(each.kind, KindVariable)
            for each in self.parameters
        ]
        return sorted(range(len(turns)), key=turns.__getitem__)


_LETTERS = {letter: KindVariable(letter) for letter in "jklmn"}
_SPECIAL: dict[str, Parameter] = {
    "text": Parameter(kinds.TEXT, "characters"),
    "stored text": Parameter(kinds.TEXT),
    "literal text": Parameter(kinds.TEXT, "literal"),
    "condition": Parameter(kinds.TRUTH, "condition"),
    "event": Parameter(kinds.rule_on(), "event"),
    "words": Parameter(kinds.VALUE, "words"),
}


class NotatedPhrase(Phrase):
    """A phrase written in the notation of `library.declare`. Its kinds are read on first use."""

    def __init__(self, world: World, role: Role, notation: str) -> None:
        super().__init__(role, read_wording(notation))
        self.capitalised = notation[0].isupper()
        self._world = world
        self._notation = notation

    @cached_property
    def parameters(self) -> list[Parameter]:
        gaps = (piece[1:-1] for piece in pieces_of(self._notation) if is_gap(piece))
        return [_SPECIAL.get(gap) or self._parameter(gap) for gap in gaps]

    def _parameter(self, gap: str) -> Parameter:
        if gap.startswith("name of kind "):
            return Parameter(self._kind(gap.removeprefix("name of kind ")), "kind")
        if gap.startswith("storage "):
            return Parameter(self._kind(gap.removeprefix("storage ")), "storage")
        return Parameter(self._kind(gap))

    def _kind(self, notation: str) -> Kind:
        letter, colon, bound = notation.partition(": ")
        if colon:
            return KindVariable(letter.lower(), self._kind(bound))
        kind = read_kind(self._world, name_of(re.sub("([(),])", r" \1 ", notation)), _LETTERS)
        assert kind, f"no kind is called {notation!r}"
        return kind


class LibraryPhrase(NotatedPhrase):
    """A phrase that calls Python."""

    def __init__(self, world: World, declared: BuiltInPhrase) -> None:
        super().__init__(world, declared.role, declared.wording)
        self.declared = declared
        self.options = [name_of(option) for option in declared.options]
        self.exclusive_options = declared.exclusive_options
        self.running_on = declared.running_on

    @cached_property
    def result(self) -> Kind:
        if self.role == "condition":
            return kinds.TRUTH
        return self._kind(self.declared.result) if self.declared.result else NO_VALUE

    def as_value(self) -> PhraseValue:
        kind = kinds.phrase_from(tuple(each.kind for each in self.parameters), self.result)
        return PhraseValue(self.declared.named, kind, Routine.native(self.declared.function))


class InlinePhrase(NotatedPhrase):
    """A phrase that is part of the language: its `form` makes the typed code itself."""

    def __init__(self, world: World, role: Role, notation: str, form: Form) -> None:
        super().__init__(world, role, notation)
        self.form = form


class StoryPhrase(Phrase):
    """A `To ...` phrase. One with kind variables has a routine for each way that it is used."""

    def __init__(self, role: Role, wording: Wording) -> None:
        super().__init__(role, wording)
        self.users: set[User] = set()

    def routine_for(self, letters: dict[str, Kind], given: list[Kind]) -> Routine:
        raise NotImplementedError


User = (
    StoryPhrase | Rule | None
)  # of a phrase; None stands for anything else, such as a description


def precedence(wording: Wording) -> tuple[Any, ...]:
    """Sorts first the wording that is tried first, and so binds most loosely."""
    gaps = wording.count(None)
    spelt = tuple((0, each.choices[0]) if each else (1, "") for each in wording)
    return gaps - len(wording), -gaps, spelt
