"""What a game says between two prompts."""

from __future__ import annotations

from dataclasses import dataclass

from i7lite.runtime.depth import room_to_recurse
from i7lite.runtime.game import Game
from i7lite.runtime.limits import LIMITS
from i7lite.runtime.objects import Text
from i7lite.runtime.output import Effect
from i7lite.runtime.session import Session
from i7lite.runtime.texts import peek

_QUESTION_PROMPT = "> "


@dataclass(frozen=True)
class Turn:
    """What a story printed between two prompts, and where that left it."""

    text: str  # without the prompt or the blank lines around it
    prompt: str  # "" if the text itself ends in a question
    ended: bool  # the story has reached an ending, though UNDO or RESTART may yet be typed
    ending: str | None  # the words of `end the story saying`
    final: bool  # it ended with `end the story finally`
    quit: bool  # the game will read no more
    problems: tuple[str, ...]  # at run time; they are in `text` as well


def glimpse(g: Game, text: Text) -> str:
    """What a text would print now. It is empty if printing goes past a limit."""
    if isinstance(text, str):
        return text
    with room_to_recurse(), g.trial():
        try:
            return peek(g, text)
        except LIMITS:
            return ""


def effects(pieces: list[str], name: str) -> list[Effect]:
    return [each for each in pieces if isinstance(each, Effect) and each.name == name]


def problems_among(pieces: list[str]) -> tuple[str, ...]:
    return tuple(each.strip().removeprefix("*** ") for each in effects(pieces, "problem"))


def turn_of(session: Session, pieces: list[str]) -> Turn:
    g = session.game
    # A boxed quotation comes after the prompt.
    last = pieces[-1] if pieces and effects(pieces[-1:], "quotation") else ""
    text = "".join(pieces).removesuffix(last)
    prompts = () if session.finished else (glimpse(g, g.command_prompt), _QUESTION_PROMPT)
    prompt = next((each for each in prompts if each and text.endswith(each)), "")
    return Turn(
        text=(text.removesuffix(prompt) + last).lstrip("\n").rstrip(),
        prompt=prompt,
        ended=g.ended,
        ending=(g.ended and glimpse(g, g.ending)) or None,
        final=g.ended and g.ended_finally,
        quit=session.finished,
        problems=problems_among(pieces),
    )
