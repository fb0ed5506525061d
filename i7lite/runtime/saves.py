"""A saved game as text, and which story it is from. `library.saves` fills it.

docs/saves.md describes the format.
"""

from __future__ import annotations

import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from i7lite.edit_distance import slips_between
from i7lite.model.standard import UNTITLED
from i7lite.runtime import limits
from i7lite.runtime.game import Game
from i7lite.runtime.host import SaveError
from i7lite.runtime.program import Program
from i7lite.runtime.state import Baseline, baseline_of

FORMAT = 2
MARK = "i7lite-save"  # the field that holds the format

_NOT_A_SAVE = "That is not an i7lite saved game."
_DAMAGED = "That saved game is damaged."
_VERSION_OF_FORMAT_1 = "0.1.0"  # which went into its digest of the source
_ENOUGH_LANDMARKS = 4
_SHORT_TITLE, _LONG_TITLE = 3, 7  # letters, from which one slip is allowed, and two
_NUMBERING = re.compile(r"\d+|[ivx]+|.").fullmatch


def checksum(saved: dict[str, Any]) -> int:
    checked = {key: value for key, value in saved.items() if key != "checksum"}
    return zlib.crc32(json.dumps(checked, sort_keys=True, separators=(",", ":")).encode())


def write(program: Program, g: Game, changes: Any, resume: Any = None) -> str:
    """`changes` is None for a game that has not reached its first turn."""
    baseline = baseline_of(program, g)
    saved = {
        MARK: FORMAT,
        "title": baseline.title,
        "landmarks": baseline.landmarks,
        "source": program.digest(),
        "changes": changes,
        "resume": resume,
    }
    return _sealed(saved)


def with_owner(text: str, owner: str) -> str:
    return within_limit(_sealed(json.loads(text) | {"owner": owner}))


def _sealed(saved: dict[str, Any]) -> str:
    text = json.dumps(saved | {"checksum": checksum(saved)}, ensure_ascii=False) + "\n"
    return text.encode(errors="backslashreplace").decode()  # UTF-8 has no lone surrogates


def within_limit(text: str) -> str:
    """A save that is to be a file must be one that can be read back."""
    if len(text.encode()) > limits.SAVE_SIZE:
        raise SaveError(f"The save would be past the limit of {limits.SAVE_SIZE:,} bytes.")
    return text


@contextmanager
def refusing_damage() -> Iterator[None]:
    try:
        yield
    except (
        ArithmeticError,
        AttributeError,
        LookupError,
        RecursionError,
        TypeError,
        ValueError,
    ) as error:
        raise SaveError(_DAMAGED) from error


def read(program: Program, g: Game, text: str) -> dict[str, Any]:
    """The fields of a save that is whole, and from this story. Raises `SaveError`."""
    if MARK not in text:
        raise SaveError(_NOT_A_SAVE)
    baseline = baseline_of(program, g)
    with refusing_damage():
        saved: dict[str, Any] = json.loads(text.removeprefix("\ufeff"))
        if saved[MARK] > FORMAT:
            raise SaveError("That game was saved by a later version of i7lite.")
        if saved["checksum"] != checksum(saved):
            raise SaveError(_DAMAGED)
        _check_story(baseline, saved["title"], saved["landmarks"])
        source = program.digest(_VERSION_OF_FORMAT_1 if saved[MARK] == 1 else "")
        saved["edited"] = saved["source"] != source
    return saved


def check_owner(program: Program, g: Game, saved: dict[str, Any], owner: str) -> None:
    """Stricter than `read`: to open another story's save does no harm, but to replace it does."""
    baseline = baseline_of(program, g)
    is_all_here = all(name.casefold() in baseline.names.in_any_case for name in saved["landmarks"])
    looks_the_same = is_all_here and saved["title"] == baseline.title != UNTITLED
    is_own = saved["owner"] == owner if "owner" in saved else looks_the_same
    if saved["edited"] and not is_own:
        raise SaveError("It may be another story's. If it is this one's, RESTORE it first.")


def _check_story(baseline: Baseline, title: str, landmarks: list[str]) -> None:
    """Many stories have no title, so that is not enough to tell them apart."""
    found = sum(name.casefold() in baseline.names.in_any_case for name in landmarks)
    is_titled_since = UNTITLED in (title, baseline.title) and found >= _ENOUGH_LANDMARKS
    if not (is_titled_since or _is_respelt(title, baseline.title)):
        raise SaveError(f"That game was saved from another story: {title}.")
    if found * 2 < len(landmarks):
        raise SaveError("That game was saved from another story.")


def _is_respelt(title: str, other: str) -> bool:
    """`The Mlil` is `The Mill`, but `Mill II` is not `Mill I`."""
    words, other_words = (re.findall(r"\w+", each.casefold()) for each in (title, other))
    if list(filter(_NUMBERING, words[1:])) != list(filter(_NUMBERING, other_words[1:])):
        return False
    letters, other_letters = "".join(words), "".join(other_words)
    most = 2 if len(letters) >= _LONG_TITLE else 1 if len(letters) >= _SHORT_TITLE else 0
    return slips_between(letters, other_letters, most) <= most
