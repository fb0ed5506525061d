"""A story's own `Test` scripts, compared with their blessed transcripts."""

from __future__ import annotations

import re
from difflib import unified_diff
from pathlib import Path
from urllib.parse import quote

from i7lite.cli.messages import harmless
from i7lite.cli.testing.playing import Outcome, Play
from i7lite.runtime.files import write_atomically

_BUILD = re.compile(r" / Serial number \d{6} / i7lite \S+")  # changes from day to day


def _tidied(text: str) -> str:
    """Without the differences that editors and version control make."""
    return "\n".join(line.rstrip() for line in text.split("\n")).strip("\n") + "\n"


def run_script(name: str, play: Play, folder: Path, bless: bool) -> Outcome:
    command = f"test {name}"
    played = f"{play.opening}{command}\n{play.reply_to(command)}"
    transcript = _tidied(_BUILD.sub("", harmless(played)))
    path = folder / f"{quote(name, safe='')}.txt"
    blessed = _tidied(path.read_text("utf-8-sig", "replace")) if path.exists() else None
    failures = play.problems[:]
    if blessed == transcript:
        return Outcome(name, failures)
    if bless and not failures:
        folder.mkdir(parents=True, exist_ok=True)
        write_atomically(str(path), transcript)
        return Outcome(name, (), f"blessed as {path}")
    if blessed is None:
        return Outcome(name, failures, "" if failures else "no transcript yet: --bless stores one")
    lines = blessed.splitlines(), transcript.splitlines()
    return Outcome(name, [*failures, *unified_diff(*lines, str(path), "this run", lineterm="")])
