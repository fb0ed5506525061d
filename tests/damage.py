"""Damaging source text, bytes and JSON, and putting a damaged story through its paces."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

from i7lite import Problem, loads
from i7lite.api.story import problems_in, program_of
from i7lite.codegen import compile_routine
from i7lite.syntax.characters import source_from_text

_WORD = re.compile(r"[\w'-]+")
_LINE = re.compile(r"[^\n]+\n?")
_MARK = re.compile(r'[.,;:"()\[\]{}\t\n/]')
_RUN = re.compile(r"\w+(?: \w+){1,3}")
_ODD_BYTES = [
    *(b"\0", b"\xe9", b"\r", b"\t", b"\n\n", b'"', b"[", b"]", b"(-", b"-1", b"9" * 5000),
    *(each.encode() for each in "\ufeff\u200b\u0301\u2028\u201c\u0130\u00b2\u0663\U0001f600"),
]
_ODD_VALUES = [None, True, -1, 2**70, 1.5, float("nan"), "", "x", [], {}, [[]], {"name": "x"}]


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


def garbled(data: bytes, chance: Random) -> bytes:
    """The data as a bad disk, a failed download or a careless program might leave it."""
    start = chance.randrange(len(data) + 1)
    end = start + chance.choice([0, 1, 1, 2, 20, 200])
    middle = chance.choice(
        [b"", data[start:end] * 2, data[start:end].swapcase(), chance.randbytes(1), *_ODD_BYTES]
    )
    return data[:start] + middle + data[end:] * (chance.random() < 0.9)


def with_a_value_changed(data: Any, chance: Random) -> Any:
    """JSON data with one of its values, at any depth, left out or replaced."""
    if not (data and isinstance(data, dict | list)) or chance.random() < 0.15:
        return chance.choice(_ODD_VALUES)
    changed = data.copy()
    key = chance.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if chance.random() < 0.15:
        del changed[key]
    else:
        changed[key] = with_a_value_changed(data[key], chance)
    return changed
