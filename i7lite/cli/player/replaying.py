"""--replay: play a transcript from a published page again, and then hand over to the author."""

from __future__ import annotations

from argparse import Namespace
from itertools import groupby
from pathlib import Path

from i7lite.api.playback import SCREEN_SIZE, Playback
from i7lite.api.story import load_build, program_of
from i7lite.cli.messages import UsageError, complain
from i7lite.cli.player.player import Player, Screen
from i7lite.cli.recordings import read_recording
from i7lite.runtime import snapshots
from i7lite.runtime.host import SaveError
from i7lite.runtime.output import Effect
from i7lite.runtime.session import Session


class _Successor(Player):
    """The turn in progress is played once more, on a screen like the page's."""

    def __init__(self, screen: Screen, played: Session) -> None:
        super().__init__(screen, played.program, None)
        self.session = snapshots.resume(played.program, self, snapshots.take(played))
        self.has_author_commands = True
        self._has_taken_over = False

    def screen_size(self) -> tuple[int, int] | None:
        return super().screen_size() if self._has_taken_over else SCREEN_SIZE

    def read_line(self) -> str:
        self._has_taken_over = True
        return super().read_line()

    def read_key(self) -> int | None:
        self._has_taken_over = True
        return super().read_key()


def _is_typed(piece: str) -> bool:
    return isinstance(piece, Effect) and piece.name == "typed"


def replay(screen: Screen, options: Namespace) -> None:
    if options.watch or options.release or options.seed is not None:
        raise UsageError("--replay takes no --watch, --release or --seed: the transcript decides")
    recording = read_recording(Path(options.replay))
    story = load_build(options.story, options.extensions, recording.is_release)
    try:
        playback = Playback(program_of(story), recording.beginning)
    except SaveError as error:
        raise UsageError(f"{options.replay} begins from a saved game. {error}") from None
    for misfit in playback.misfits:
        complain(f"The story has changed: {misfit}.")
    for is_typed, pieces in groupby(playback.play(recording.inputs), _is_typed):
        if is_typed:
            for line in pieces:
                screen.echo(line.removesuffix("\n"))
        else:
            screen.show(list(pieces))
    _Successor(screen, playback.session).session.run()
