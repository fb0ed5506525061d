"""A story's own `Test` scripts, and transcripts from a page, compared with what was blessed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from difflib import unified_diff
from functools import partial
from pathlib import Path
from urllib.parse import quote

from i7lite.api.playback import Playback
from i7lite.api.turns import effects
from i7lite.cli.debugging.backtraces import problems_in_full
from i7lite.cli.messages import counted, harmless
from i7lite.cli.recordings import FOOTER, RECORDING, Recording
from i7lite.cli.testing.coverage import Coverage
from i7lite.cli.testing.playthrough import Outcome, Play
from i7lite.files.text import normal, read_text
from i7lite.files.writing import exists_as_file, write_text
from i7lite.runtime.host import SaveError
from i7lite.runtime.program import Program

_BUILD = re.compile(r" / Serial number \d{6} / i7lite \S+")  # changes with the version
_LONGEST = 100_000_000  # characters


def _tidied(text: str) -> list[str]:
    """Without the differences that editors and version control make."""
    return "\n".join(line.rstrip() for line in normal(text).split("\n")).strip("\n").split("\n")


def run_script(name: str, play: Play, folder: Path, bless: bool) -> Outcome:
    command = f"test {name}"
    played = f"{play.opening}{command}\n{play.reply_to(command)}"
    transcript = _tidied(_BUILD.sub("", harmless(played)))
    path = folder / f"{quote(name, safe='')}.txt"
    failures = [*play.problems, *_work_left_undone(name, play)]
    try:
        differences = _differences(path, transcript)
        if bless and differences and not failures:
            folder.mkdir(parents=True, exist_ok=True)
            write_text(path, "\n".join(transcript) + "\n", partial(_unless_a_transcript, command))
            return Outcome(name, (), f"{play.standing}; blessed as {path}")
    except OSError as error:
        return Outcome(name, [*failures, f"{path}: {error.strerror}."], play.standing)
    return Outcome(name, failures if bless else [*failures, *differences], play.standing)


def run_recording(
    path: Path, recording: Recording, program: Program, coverage: Coverage | None, keep: Path | None
) -> Outcome:
    """`keep` is the tests folder, if what the story now prints is to be blessed."""
    try:
        playback = Playback(program, recording.beginning, coverage.follow if coverage else None)
    except SaveError as error:
        return Outcome(path.name, [f"It begins from a saved game. {error}"])
    pieces = playback.play(recording.inputs)
    texts = recording.text, harmless("".join(pieces))
    before, now = (_tidied(_BUILD.sub("", each)) for each in texts)
    failures = problems_in_full(pieces)
    if failures or not keep:
        differences = unified_diff(before, now, str(path), "this run", lineterm="")
        return Outcome(path.name, [*failures, *differences])
    kept = keep / path.with_suffix(RECORDING).name
    if kept == path and before == now:
        return Outcome(path.name, ())
    try:
        keep.mkdir(parents=True, exist_ok=True)
        text = "\n".join([*now, "", recording.footer])
        write_text(kept, text, partial(_unless_the_same_play, recording))
    except OSError as error:
        return Outcome(path.name, [f"{kept}: {error.strerror}."])
    return Outcome(path.name, (), f"blessed as {kept}")


def _unless_the_same_play(recording: Recording, old: str) -> str:
    if FOOTER + old.rpartition(FOOTER)[2] == recording.footer:
        return ""
    return "That file is not a transcript of the same play. Rename one of the two"


def _work_left_undone(name: str, play: Play) -> Iterator[str]:
    begun = [each.details[0] for each in effects(play.pieces, "script")]
    still_to_type = [each.details[0] for each in effects(play.pieces, "script line")]
    if not (begun and still_to_type):
        yield f"The script never began: the story quit, or took 'test {name}' for something else."
        yield "If it opens with a question, answer that in a RegTest file."
    elif begun[0] != name:
        yield f"'test {name}' ran the script '{begun[0]}', since their names begin alike."
    elif still_to_type[-1]:
        yield f"The script stopped with {counted(still_to_type[-1], 'command')} still to type."
        yield "QUIT, RESTART, RESTORE and UNDO each cut a script short. A RegTest file goes on."


def _differences(path: Path, transcript: list[str]) -> list[str]:
    if not exists_as_file(path):
        return [f"There is no transcript to compare it with. --bless stores one, as {path}."]
    blessed = _tidied(read_text(path, _LONGEST))
    return list(unified_diff(blessed, transcript, str(path), "this run", lineterm=""))


def _unless_a_transcript(command: str, old: str) -> str:
    if any(line.endswith(command) for line in _tidied(old)):
        return ""
    return f"That file is not a transcript of '{command}'. To overwrite it, delete it first"
