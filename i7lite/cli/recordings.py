"""The transcripts that players download from a page. docs/publishing.md describes the format."""

from __future__ import annotations

import json
from pathlib import Path
from typing import NamedTuple, TypeGuard

from i7lite.api.playback import Beginning, Input
from i7lite.cli.messages import UsageError
from i7lite.files.text import read_leniently, read_text

RECORDING = ".transcript"  # the ending of one that is kept as a test
FOOTER = "--- To play this again: i7lite run STORY --replay FILE ---"
UPDATE = "[The story has been updated, and goes on from where you were.]"

_FORMAT = 1
_LONGEST = 100_000_000  # characters


class Recording(NamedTuple):
    text: str  # since the beginning
    footer: str
    is_release: bool
    beginning: Beginning
    inputs: list[Input]


def is_recording(path: Path) -> bool:
    return path.suffix.lower() == RECORDING or FOOTER in read_leniently(path, _LONGEST)


def read_recording(path: Path) -> Recording:
    """Raises `UsageError` or `OSError`."""
    text, footer, data = read_text(path, _LONGEST).rpartition(FOOTER)
    if not footer:
        raise UsageError(
            f"{path} is not a transcript from a published page: it lacks the lines at the end. "
            "Commands of your own, one to a line, can be piped into 'i7lite run'."
        )
    try:
        fields, _ = json.JSONDecoder().raw_decode(data.lstrip())  # a tester may add remarks
    except (ValueError, RecursionError):
        fields = None
    match fields:
        case {"i7lite-replay": int(version)} if version > _FORMAT:
            raise UsageError(f"{path} is from a later version of i7lite.")
        case {
            "release": bool(is_release),
            "seed": int(seed),
            "files": list(files),
            "saved": str() | None as saved,
            "inputs": list(inputs),
        } if all(map(_is_file, files)) and all(map(_is_input, inputs)):
            text = text.rpartition(UPDATE)[2] if saved else text
            return Recording(text, footer + data, is_release, Beginning(seed, files, saved), inputs)
    raise UsageError(f"{path}: the last line, which says what was typed, is damaged.")


def _is_file(given: object) -> TypeGuard[list[str]]:
    match given:
        case [str(), str(), str()]:
            return True
    return False


def _is_input(given: object) -> bool:
    return isinstance(given, str | int) or _is_file(given)
