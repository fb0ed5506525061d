"""What a game asks of its host's files: external files, saves and the transcript."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from i7lite.runtime.host import Host, SaveError

Ask = Callable[[Callable[[], Any]], Any]

DONE, _FAILED = "+", "-"  # one of these begins an answer in the log


class FileTrouble(SaveError):
    """A file could not be read or written. The message says why."""


class FileRequests:
    """Every answer goes into the session's log, so a replayed turn touches no file again.

    An answer must be a text, a truth value or None. UNDO and RESTART leave files alone.
    A request that fails raises `FileTrouble`.
    """

    def __init__(self, host: Host, ask: Ask) -> None:
        self._host = host
        self._ask = ask

    def _attempt(self, request: Callable[[], str | None]) -> str | None:
        def answer() -> str | None:
            try:
                text = request()
            except OSError as error:
                return f"{_FAILED}{error.strerror}."
            except SaveError as error:
                return f"{_FAILED}{error}"
            return None if text is None else DONE + text

        logged: str | None = self._ask(answer)
        if logged and logged.startswith(_FAILED):
            raise FileTrouble(logged.removeprefix(_FAILED))
        return logged and logged.removeprefix(DONE)

    def read_file(self, name: str) -> str | None:
        """The text of an external file, or None if there is none."""
        return self._attempt(lambda: self._host.read_file(name))

    def write_file(self, name: str, text: str) -> None:
        self._attempt(lambda: self._host.write_file(name, text))

    def read_save(self, name: str) -> str | None:
        """The text of a save, or None if there is none."""
        return self._attempt(lambda: self._host.read_save(name))

    def note_restored(self, name: str) -> None:
        self._host.note_restored(name)  # it has no answer, and a replay may safely repeat it

    def write_save(self, name: str, compose: Callable[[], str]) -> None:
        """A replay composes no save."""
        self._attempt(lambda: self._host.write_save(name, compose()))

    def is_transcribing(self) -> bool:
        return bool(self._ask(lambda: self._host.transcript is not None))

    def transcribe(self, name: str | None) -> None:
        """Start copying play to a file, or with None stop."""

        def switch() -> None:
            if name is not None:
                self._host.begin_transcript(name)
            self._host.transcript = name

        self._attempt(switch)

    def copy_to_transcript(self, text: str) -> None:
        """The session calls this with each line typed, and with all that it shows."""
        if self._host.transcript and text:
            self._host.append_transcript(self._host.transcript, text)
