"""Playing the same commands on i7lite and on Inform, and finding the replies that differ."""

from __future__ import annotations

import hashlib
import re
import runpy
import tempfile
from pathlib import Path
from typing import NamedTuple

from i7lite import Story
from i7lite.api.story import program_of
from i7lite.runtime.host import Host
from i7lite.runtime.session import Session

# The peer is build 6M62. This is added to its source, to make it play more as 10.1.2 does.
_BRINGING_UP_TO_DATE = """

The can't insert something into itself rule is listed before the can't insert what's not held rule
in the check inserting it into rules.

First check inserting something into something when the noun is in the second noun:
	say "[The noun] [are] already there." instead.
"""

# What may differ, and what both sides' wording is reduced to.
_DISREGARDED = {
    r"(wanting to \(go\)) .*": r"\1",
    r"(Run-time problem).*": r"\1",
    r"(Release \d+) / Serial number .*": r"\1",
    r" +$": "",
    r"( by) .*(?=\nRelease)": r"\1",
    r"\n{24,}": "\n[the screen is cleared]\n",
}


class Difference(NamedTuple):
    turn: int  # how many commands have been typed
    theirs: str
    ours: str


class Peer:
    """Real Inform, by way of a script that defines `build`, `transcript` and `Rejected`."""

    def __init__(self, script: Path) -> None:
        self.script = runpy.run_path(str(script))
        self.builds = Path(tempfile.gettempdir(), "i7lite-differential")

    def build(self, source: str, extensions: Path) -> Path | None:
        """A story file, which is kept for later runs. None if Inform refuses the source."""
        source += _BRINGING_UP_TO_DATE
        kept = self.builds / f"{hashlib.sha256(source.encode()).hexdigest()}.ulx"
        if not kept.exists():
            self.builds.mkdir(exist_ok=True)
            with tempfile.TemporaryDirectory() as folder:
                try:
                    built = self.script["build"](source.encode(), Path(folder), "ulx", extensions)
                except self.script["Rejected"]:
                    return None
                kept.write_bytes(built.read_bytes())
        return kept

    def differences(self, built: Path, story: Story, commands: list[str]) -> list[Difference]:
        """As far as chance plays no part."""
        ours, again = replies(story, commands, seed=1), replies(story, commands, seed=2)
        rest, found = self.script["transcript"](built, commands).lstrip("\n"), []
        for turn, (reply, other) in enumerate(zip(ours, again, strict=False)):
            if reply != other:
                break
            body, _, prompt = reply.rpartition("\n")
            echo = "".join(f"{each}\n" for each in commands[turn : turn + 1])
            theirs, divided, rest = f"\n{rest}".partition(f"\n{prompt}{echo}")
            if _tidied(theirs) != _tidied(f"\n{body}" if "\n" in reply else ""):
                found.append(Difference(turn, _tidied(theirs), _tidied(f"\n{body}")))
            if not divided:
                break
        return found


def replies(story: Story, commands: list[str], seed: int) -> list[str]:
    """What i7lite prints before the first command, and after each."""
    host, printed = Host(), []
    session = Session(program_of(story), host, seed)
    for typed in [[], *([command] for command in commands)]:
        host.typed += typed
        session.run()
        printed.append("".join(host.shown))
        host.shown.clear()
    return [printed[0].lstrip("\n"), *printed[1:]]


def _tidied(text: str) -> str:
    for old, new in _DISREGARDED.items():
        text = re.sub(old, new, text, flags=re.MULTILINE)
    return text
