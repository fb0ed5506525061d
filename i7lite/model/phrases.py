"""Phrases: wordings with gaps in them, whether built in or defined by `To ...`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from i7lite.model.kinds import Kind
from i7lite.model.routines import Native, Routine

Role = Literal["do", "value", "condition", "say"]


@dataclass(eq=False, repr=False)
class BuiltInPhrase:
    """A phrase implemented in Python. `library.declare` explains the notation of `wording`."""

    role: Role
    wording: str
    function: Native
    result: str = ""
    options: tuple[str, ...] = ()
    exclusive_options: bool = False
    given: tuple[str, ...] = ()
    chooses_row: bool = False
    running_on: bool = False
    named: str = ""
    setter: Native | None = None
    exists: Native | None = None
    blank: Native | None = None
    modern: str = ""
    extension: str = ""

    @property
    def is_random(self) -> bool:
        return "random" in self.wording


@dataclass(eq=False, repr=False)
class PhraseValue:
    """A phrase used as a value, by the name that `(this is ...)` gave it."""

    name: str
    kind: Kind
    routine: Routine = field(default_factory=Routine)
    specialise: "Callable[[Kind], PhraseValue | None] | None" = None  # if it has kind variables
