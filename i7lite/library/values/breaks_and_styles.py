"""Breaks, type styles, and the characters that quoted text cannot hold directly."""

from __future__ import annotations

from collections.abc import Callable

from i7lite.library.declare import condition, substitution
from i7lite.runtime.game import Game
from i7lite.runtime.output import Output, effect

_PRINTED = {
    "line break": "\n",
    "no line break": "",
    "bracket": "[",
    "close bracket": "]",
    "apostrophe": "'",
    "'": "'",
    "quotation mark": '"',
    "bold type": effect("style", "", "bold"),
    "italic type": effect("style", "", "italic"),
    "roman type": effect("style", "", "roman"),
    "fixed letter spacing": effect("style", "", "fixed"),
    "variable letter spacing": effect("style", "", "variable"),
}

_BREAKS = {
    "paragraph break": Output.paragraph_break,
    "conditional paragraph break": Output.divide,
    "run paragraph on": Output.run_on,
    "run paragraph on with special look spacing": Output.look_spacing,
    "command clarification break": Output.clarification_break,
}


def _printing(characters: str) -> Callable[[Game], None]:
    return lambda g: g.out.write(characters)


def _breaking(change: Callable[[Output], None]) -> Callable[[Game], None]:
    return lambda g: change(g.out)


for _wording, _characters in _PRINTED.items():
    substitution(_wording, running_on=True)(_printing(_characters))
for _wording, _change in _BREAKS.items():
    substitution(_wording, running_on=True)(_breaking(_change))


@condition("a paragraph break is pending")
def _break_is_pending(g: Game) -> bool:
    return g.out.pending


@condition("expanding text for comparison purposes")
def _is_comparing(g: Game) -> bool:
    return g.comparing
