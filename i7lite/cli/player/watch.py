"""--watch: when the source is saved, begin again and replay the commands so far."""

from __future__ import annotations

from argparse import Namespace
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import randrange
from typing import TypeVar

from i7lite.api.story import Story, program_of
from i7lite.cli.debugging.replies import Replies
from i7lite.cli.messages import counted
from i7lite.cli.player.player import Player, Screen
from i7lite.cli.player.watched_files import Read, WatchedFile
from i7lite.cli.player.watched_source import Saved, WatchedSource

T = TypeVar("T")


class _Reloaded(BaseException):
    def __init__(self, story: Story) -> None:
        self.story = story


class _Record:
    """All that one game must hand on to the next."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.history: list[str | int] = []  # lines and keys
        self.replies = Replies()
        self.unplayed: list[str] = []  # a line that was typed after the source had been saved
        self.files: dict[tuple[str, str], WatchedFile] = defaultdict(WatchedFile)


class _WatchingPlayer(Player):
    """While it replays, it shows nothing and keeps what is written in memory."""

    def __init__(self, screen: Screen, story: Story, source: WatchedSource, past: _Record) -> None:
        super().__init__(screen, program_of(story), past.seed)
        self._source = source
        self._past = past
        self._replay = deque(past.history)
        self._lines_left = sum(isinstance(each, str) for each in past.history)
        self._is_replaying = bool(past.history)
        self._held: list[str] = []  # the last line of what was not shown
        past.replies.begin_again()
        for file in past.files.values():
            file.rewind()

    def show(self, pieces: list[str]) -> None:
        self._past.replies.add(pieces)
        if self._lines_left:
            self._held = ["".join([*self._held, *pieces]).rpartition("\n")[2]]
        else:
            super().show(pieces)

    def read_line(self) -> str:
        while self._replay:
            line = self._replay.popleft()
            if isinstance(line, str):
                self._lines_left -= 1
                if not self._lines_left:
                    self.screen.show(self._held)
                    self.screen.echo(line)
                self._held = []
                self._past.replies.begin_reply(line)
                return line
        line = super().read_line()
        self._past.history.append(line)
        self._past.replies.begin_reply(line)
        return line

    def _end_replay(self) -> None:
        self._is_replaying = False
        if verdict := self._past.replies.compare():
            self.screen.aside(lambda: print("\n" * (self.screen.size() is None) + verdict))

    def next_line(self) -> str:
        """No line is played in a game that is out of date."""
        self._end_replay()
        unplayed = self._past.unplayed
        if unplayed:
            self.screen.echo(unplayed[0])
        else:
            unplayed.append(self._when_up_to_date(self.screen.read_line))
            if self._source.has_changed():
                self.screen.aside(self._reload)
                return self.next_line()
        return unplayed.pop()

    def _when_up_to_date(self, read: Callable[[], T]) -> T:
        while True:
            if not self._source.has_changed():
                with suppress(Saved), self._source.interrupting(self.screen.can_be_interrupted):
                    return read()
            self.screen.aside(self._reload)

    def _reload(self) -> None:
        print("\n" * (self.screen.size() is None), end="")
        if story := self._source.load():
            raise _Reloaded(story)
        print("[The story has errors, so this is still the old game.]")

    def read_key(self) -> int | None:
        if self._replay and isinstance(key := self._replay[0], int):
            self._replay.popleft()
            return key
        if self._replay or self.screen.size() is None:
            return None
        self._end_replay()
        self._past.history.append(pressed := self._when_up_to_date(self.screen.read_key))
        return pressed

    def read_file(self, name: str) -> str | None:
        return self._past.files["external", name].read(partial(super().read_file, name))

    def read_save(self, name: str) -> str | None:
        return self._past.files["save", name].read(partial(super().read_save, name))

    def write_file(self, name: str, text: str) -> None:
        read, write = partial(super().read_file, name), partial(super().write_file, name)
        self._write(self._past.files["external", name], text, read, write)

    def write_save(self, name: str, text: str) -> None:
        read, write = partial(super().read_save, name), partial(super().write_save, name)
        self._write(self._past.files["save", name], text, read, write)

    def _write(
        self, file: WatchedFile, text: str, read: Read, write: Callable[[str], None]
    ) -> None:
        if self._is_replaying:
            file.pretend_to_write(read, text)
        else:
            file.write(read, partial(write, text))

    def begin_transcript(self, name: str) -> None:
        if self._is_replaying:
            self.disk.check_transcript(name)
        else:
            super().begin_transcript(name)

    def append_transcript(self, name: str, text: str) -> None:
        if not self._is_replaying:
            super().append_transcript(name, text)

    def quit_too_soon(self) -> bool:
        """If the edited story quit during the replay, forget the line that made it."""
        if not (self.session.finished and self._is_replaying):
            return False
        history = self._past.history
        del history[max(len(history) - len(self._replay) - 1, 0) :]
        return True


def watch(screen: Screen, options: Namespace) -> None:
    source = WatchedSource(options)
    while not (story := source.load()):
        print("[Waiting for the story to be saved again. Ctrl-C stops.]", flush=True)
        source.wait_for_a_change()
    past = _Record(randrange(2**32) if options.seed is None else options.seed)
    while True:
        player = _WatchingPlayer(screen, story, source, past)
        try:
            player.session.run()
            if not player.quit_too_soon():
                return
            print("[The story quit during the replay, which now stops before that.]")
        except _Reloaded as reloaded:
            story = reloaded.story
            commands = sum(isinstance(each, str) for each in past.history)
            print(f"[Reloaded, and replayed {counted(commands, 'command')}.]\n")
