"""For --watch: noticing that the story or an extension has been saved."""

from __future__ import annotations

import os
import signal
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from i7lite.api.edits import Edits
from i7lite.api.problems import StoryError
from i7lite.api.projects import extension_folders, source_path
from i7lite.api.story import Story, load_build, warnings_of
from i7lite.cli.messages import complain
from i7lite.cli.problems import print_text
from i7lite.syntax.extension_files import files_in

_INTERVAL = 0.2  # seconds


class Saved(BaseException):
    """Interrupts the wait for input."""


class WatchedSource:
    """The story's file, and every file that an `Include` could load."""

    def __init__(self, options: Namespace) -> None:
        self._options = options
        self._path = source_path(options.story)
        self._folders = extension_folders(self._path, options.extensions)
        os.stat(self._path)  # a file that is missing from the start is a mistake in the command
        self._loaded = self._seen = self._stamps()
        self._edits = Edits()

    def _stamps(self) -> dict[str, tuple[int, ...]]:
        extensions = (each.path for folder in self._folders for each in files_in(folder))
        stamps: dict[str, tuple[int, ...]] = {}
        for path in (self._path, *extensions):
            with suppress(OSError):  # that it is gone is a change like any other
                found = os.stat(path)
                stamps[path] = found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino
        return stamps

    def has_changed(self) -> bool:
        return self._stamps() != self._loaded

    def _is_still(self) -> bool:
        """Since the last time of asking. An editor may take several steps to save a file."""
        earlier, self._seen = self._seen, self._stamps()
        return self._seen == earlier

    def wait_for_a_change(self) -> None:
        while not self.has_changed():
            time.sleep(_INTERVAL)

    def load(self) -> Story | None:
        """Shows any problems, and gives None if there are errors among them."""
        while not self._is_still():
            time.sleep(_INTERVAL)
        self._loaded = self._seen
        options = self._options
        try:
            story = load_build(
                options.story, options.extensions, options.release, self._edits.story
            )
        except StoryError as error:
            print_text(error.problems, sys.stdout)
        except OSError as error:
            complain(error)
        else:
            print_text(warnings_of(story), sys.stdout)
            return story
        return None

    @contextmanager
    def interrupting(self, is_allowed: Callable[[], bool]) -> Iterator[None]:
        """Raise `Saved` as soon as it has been. Windows has no timer that can break a read."""
        if sys.platform == "win32":
            yield
            return

        def poll(*_: object) -> None:
            if self._is_still() and self._seen != self._loaded and is_allowed():
                raise Saved
            signal.setitimer(signal.ITIMER_REAL, _INTERVAL)

        outer = signal.signal(signal.SIGALRM, poll)
        try:
            signal.setitimer(signal.ITIMER_REAL, _INTERVAL)
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, outer)
