"""Damaging source text as a careless typist might, and putting the result through its paces."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path
from random import Random

from i7lite import Problem, loads
from i7lite.api.story import problems_in, program_of
from i7lite.codegen import compile_routine
from i7lite.syntax.reading import source_from_text

_WORD = re.compile(r"[\w'-]+")
_LINE = re.compile(r"[^\n]+\n?")
_MARK = re.compile(r'[.,;:"()\[\]{}\t\n/]')
_RUN = re.compile(r"\w+(?: \w+){1,3}")


def damaged(text: str, chance: Random, times: int) -> str:
    """The text with words, lines or punctuation deleted, swapped, repeated or replaced."""
    for _ in range(times):
        found = list(chance.choice([_WORD, _WORD, _RUN, _LINE, _MARK]).finditer(text))
        if len(found) < 2:
            continue
        at = chance.randrange(len(found) - 1)
        one, two = found[at : at + 2]
        before, after = text[: one.start()], text[one.end() :]
        text = before + chance.choice(
            [
                after,
                two[0] + text[one.end() : two.start()] + one[0] + text[two.end() :],
                one[0] + " " * one[0][-1].isalnum() + one[0] + after,
                chance.choice(found)[0] + after,
            ]
        )
    return text


def exercise(text: str, commands: Sequence[str], folders: Sequence[Path] = ()) -> list[Problem]:
    """Check the text and, if it is sound, compile all of it and play. Gives its problems."""
    problems = problems_in(source_from_text("story.ni", text), list(folders))
    if any(problem.severity == "error" for problem in problems):
        return problems
    story = loads(text, extensions=folders)
    for routine in program_of(story).world.routines:
        compile_routine(routine)
    game = story.start(seed=1)
    for command in commands:
        if not game.turn.quit:
            game.step(command)
    return problems
