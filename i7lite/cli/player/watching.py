"""--watch: when the source is saved, begin again and replay the commands so far."""

from __future__ import annotations

import os
import signal
import sys
import time
from argparse import Namespace
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import randrange

from i7lite.api.problems import StoryError
from i7lite.api.projects import extension_folders, source_path
from i7lite.api.story import Story, load, program_of, warnings_of
from i7lite.cli.messages import complain, counted
from i7lite.cli.player.player import Player, Screen
from i7lite.cli.problems import print_text
from i7lite.runtime.host import Host

_INTERVAL = 0.2  # seconds


class _Saved(BaseException):
    """Interrupts the wait for a line."""


class _Reloaded(BaseException):
    def __init__(self, story: Story) -> None:
        self.story = story


class _Source:
    """The story's file, and its extensions."""

    def __init__(self, options: Namespace) -> None:
        self._options = options
        source = source_path(options.story)
        self._path = Path(source)
        self._folders = [Path(each) for each in extension_folders(source, options.extensions)]
        self._path.stat()  # a file that is missing from the start is a mistake in the command
        self._loaded = self._seen = self._stamps()

    def _stamps(self) -> dict[Path, tuple[int, int]] | None:
        extensions = (path for folder in self._folders for path in folder.glob("*/*.i7x"))
        try:
            found = {path: os.stat(path) for path in (self._path, *extensions)}
        except OSError:  # an editor is in the middle of replacing it
            return None
        return {path: (each.st_mtime_ns, each.st_size) for path, each in found.items()}

    def has_changed(self) -> bool:
        return self._stamps() not in (None, self._loaded)

    def has_settled(self) -> bool:
        """Whether it has changed, and then stayed the same since the last time of asking."""
        earlier, self._seen = self._seen, self._stamps()
        return self._seen == earlier and self._seen not in (None, self._loaded)

    def load(self) -> Story | None:
        """Shows any problems, and gives None if there are errors among them."""
        self._loaded = self._stamps()
        try:
            story = load(self._options.story, extensions=self._options.extensions)
        except StoryError as error:
            print_text(error.problems, sys.stdout)
        except OSError as error:
            complain(error)
        else:
            print_text(warnings_of(story), sys.stdout)
            return story
        return None

    @contextmanager
    def interrupting(self) -> Iterator[None]:
        """Raise `_Saved` as soon as it has been. Windows has no timer that can break a read."""
        if sys.platform == "win32":
            yield
            return

        def poll(*_: object) -> None:
            if self.has_settled():
                raise _Saved

        outer = signal.signal(signal.SIGALRM, poll)
        signal.setitimer(signal.ITIMER_REAL, _INTERVAL, _INTERVAL)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, outer)


class _WatchingPlayer(Player):
    """While it replays, it shows nothing and keeps what is written in memory."""

    def __init__(
        self, screen: Screen, story: Story, seed: int, source: _Source, history: list[str | int]
    ) -> None:
        super().__init__(screen, program_of(story), seed)
        self._source = source
        self._history = history  # lines and keys
        self._replay = deque(history)
        self._lines_left = sum(isinstance(each, str) for each in history)
        self._is_live = False
        self._held: list[str] = []  # the last line of what was not shown

    def show(self, pieces: list[str]) -> None:
        if self._lines_left:
            self._held = ["".join(pieces).rpartition("\n")[2]]
        else:
            super().show(pieces)

    def read_line(self) -> str:
        while self._replay:
            line = self._replay.popleft()
            if isinstance(line, str):
                self._lines_left -= 1
                if not self._lines_left:
                    self.screen.show([*self._held, line, "\n"])
                return line
        self._is_live = True
        line = super().read_line()
        self._history.append(line)
        return line

    def next_line(self) -> str:
        while True:
            try:
                if not self._source.has_changed():
                    with self._source.interrupting():
                        return self.screen.read_line()
                time.sleep(_INTERVAL)
            except _Saved:
                pass
            self.screen.aside(self._reload)

    def _reload(self) -> None:
        print("\n" * (self.screen.size() is None), end="")
        if story := self._source.load():
            raise _Reloaded(story)
        print("[The story has errors, so this is still the old game.]")

    def read_key(self) -> int:
        if self._replay:
            key = self._replay[0]
            if isinstance(key, str):
                return ord(" ")
            self._replay.popleft()
            return key
        self._history.append(key := super().read_key())
        return key

    def _is_replaying(self) -> bool:
        return bool(self._history) and not self._is_live

    def read_file(self, name: str) -> str | None:
        return (self._is_replaying() and Host.read_file(self, name)) or super().read_file(name)

    def write_file(self, name: str, text: str) -> bool:
        return (Host if self._is_replaying() else Player).write_file(self, name, text)

    def read_save(self, name: str) -> str | None:
        return (self._is_replaying() and Host.read_save(self, name)) or super().read_save(name)

    def write_save(self, name: str, text: str) -> None:
        (Host if self._is_replaying() else Player).write_save(self, name, text)

    def append_transcript(self, name: str, text: str) -> bool:
        return self._is_replaying() or super().append_transcript(name, text)

    def quit_too_soon(self) -> bool:
        """If the edited story quit during the replay, forget the line that made it."""
        if not (self.session.finished and self._is_replaying()):
            return False
        del self._history[max(len(self._history) - len(self._replay) - 1, 0) :]
        return True


def watch(screen: Screen, options: Namespace) -> None:
    source = _Source(options)
    while not (story := source.load()):
        print("[Waiting for the story to be saved again. Ctrl-C stops.]", flush=True)
        while not source.has_settled():
            time.sleep(_INTERVAL)
    seed = randrange(2**32) if options.seed is None else options.seed
    history: list[str | int] = []
    while True:
        player = _WatchingPlayer(screen, story, seed, source, history)
        try:
            player.session.run()
            if not player.quit_too_soon():
                return
            print("[The story quit during the replay, which now stops before that.]")
        except _Reloaded as reloaded:
            story = reloaded.story
            commands = sum(isinstance(each, str) for each in history)
            print(f"[Reloaded, and replayed {counted(commands, 'command')}.]\n")
