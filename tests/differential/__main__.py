"""Compare i7lite with real Inform, on stray commands and on rewritten source. For use by hand."""

from __future__ import annotations

import argparse
import difflib
import re
from pathlib import Path
from random import Random

import i7lite
from tests.differential.players import Difference, Peer
from tests.differential.rewriting import rewritten
from tests.differential.shrinking import shrunk
from tests.differential.stray_commands import Wanderer

_TOP = Path(__file__).parents[2]
_FOLDERS = "stories", "tests/hobbyists", "tests/differential"
_OWN_STORIES = sorted(story for folder in _FOLDERS for story in (_TOP / folder).glob("*.ni"))
_AGREED = 4  # so many turns must agree before a difference, or it may be the last one's doing


class Trial:
    """One story, and the options of this run."""

    def __init__(self, peer: Peer, path: Path, options: argparse.Namespace) -> None:
        self.peer = peer
        self.path = path
        self.options = options
        self.source = path.read_text(encoding="utf-8")
        self.extensions = path.parent / "Extensions"
        self.chance = Random(f"{options.seed} {self.source}")

    def load(self, source: str) -> i7lite.Story | str:
        """The story, or i7lite's first error."""
        try:
            return i7lite.loads(source, extensions=[self.extensions])
        except i7lite.StoryError as error:
            return error.problems[0].message

    def walk(self, story: i7lite.Story) -> list[str]:
        wanderer = Wanderer(self.source, self.chance, self.options.oddity)
        return wanderer.walk(story, self.options.length)

    def try_commands(self, story: i7lite.Story, built: Path) -> None:
        commands, last = self.walk(story), -_AGREED - 1
        for found in self.peer.differences(built, story, commands)[: self.options.most]:
            if found.turn > last + _AGREED:
                typed = self.fewest_commands(story, built, commands[: found.turn], found)
                print(f"{self.path}: {' / '.join(typed)}\n{_shown(found)}", flush=True)
            last = found.turn

    def fewest_commands(
        self, story: i7lite.Story, built: Path, commands: list[str], found: Difference
    ) -> list[str]:
        def still_differs(before: list[str]) -> bool:
            others = self.peer.differences(built, story, before + commands[-1:])
            return found._replace(turn=len(before) + 1) in others

        return shrunk(commands[:-1], still_differs, self.options.shrink) + commands[-1:]

    def try_rewriting(self, story: i7lite.Story) -> None:
        commands, old = self.walk(story), self.source.splitlines(keepends=True)
        new = rewritten(self.source, self.chance, self.options.changes).splitlines(keepends=True)
        blocks = difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        edits = [(a, b, new[c:d]) for how, a, b, c, d in blocks if how != "equal"]

        def disagreement(kept: list[tuple[int, int, list[str]]]) -> str:
            lines = old.copy()
            for start, end, replacement in reversed(kept):
                lines[start:end] = replacement
            return self.disagreement("".join(lines), commands)

        if disagreement(edits):
            edits = shrunk(edits, lambda kept: bool(disagreement(kept)), self.options.shrink)
            for start, end, replacement in edits:
                print(f"{self.path}:{start + 1}: {''.join(old[start:end])!r}")
                print(f"  became {''.join(replacement)!r}")
            print(disagreement(edits), flush=True)

    def disagreement(self, source: str, commands: list[str]) -> str:
        """How the two differ on this source, or "" if they do not."""
        story, built = self.load(source), self.peer.build(source, self.extensions)
        if isinstance(story, str):
            return f"  only i7lite refuses it: {story}" if built else ""
        if not built:
            return "  only Inform refuses it"
        for found in self.peer.differences(built, story, commands):
            return f"  after {commands[: found.turn][-1:]}\n{_shown(found)}"
        return ""


def _shown(found: Difference) -> str:
    """The two replies, from the first line that differs."""
    theirs, ours = found.theirs, found.ours
    while (line := re.match(r".*\n", theirs)) and ours.startswith(line[0]) and len(theirs) > 200:
        theirs, ours = theirs[line.end() :], ours[line.end() :]
    return f"  Inform: {theirs[:300]!r}\n  i7lite: {ours[:300]!r}"


def main() -> None:
    cli = argparse.ArgumentParser("python -m tests.differential", description=__doc__)
    cli.add_argument("peer", type=Path, help="a script that builds and plays a story with Inform")
    cli.add_argument("stories", type=Path, nargs="*", default=_OWN_STORIES)
    cli.add_argument("--seed", type=int, default=1)
    cli.add_argument("--walks", type=int, default=1, help="of stray commands, in each story")
    cli.add_argument("--length", type=int, default=200, help="of a walk")
    cli.add_argument("--oddity", type=float, default=0.1, help="the share of unusual wordings")
    cli.add_argument("--most", type=int, default=5, help="differences shown for a walk")
    cli.add_argument("--rewrites", type=int, default=0, help="of each story")
    cli.add_argument("--changes", type=int, default=4, help="in a rewrite")
    cli.add_argument("--shrink", type=int, default=20, help="tries at making a difference small")
    options = cli.parse_intermixed_args()
    peer = Peer(options.peer)
    for path in options.stories:
        trial = Trial(peer, path, options)
        if isinstance(story := trial.load(trial.source), str):
            print(f"{path}: skipped, as i7lite refuses it")
        elif not (built := peer.build(trial.source, trial.extensions)):
            print(f"{path}: skipped, as Inform refuses it")
        else:
            for _ in range(options.walks):
                trial.try_commands(story, built)
            for _ in range(options.rewrites):
                trial.try_rewriting(story)


if __name__ == "__main__":
    main()
