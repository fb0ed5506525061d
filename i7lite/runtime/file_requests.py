"""What a game asks of its host's files: external files, saves and the transcript."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from i7lite.runtime.host import Host

Ask = Callable[[Callable[[], Any]], Any]


class FileRequests:
    """Every answer goes into the session's log, so a replayed turn touches no file again.

    An answer must be a text, a truth value or None. UNDO and RESTART leave files alone.
    """

    def __init__(self, host: Host, ask: Ask) -> None:
        self._host = host
        self._ask = ask

    def read_file(self, name: str) -> str | None:
        """The text of an external file, or None if it cannot be read."""
        text: str | None = self._ask(lambda: self._host.read_file(name))
        return text

    def write_file(self, name: str, text: str) -> bool:
        """Replace an external file, and say whether that worked."""
        return bool(self._ask(lambda: self._host.write_file(name, text)))

    def read_save(self, name: str) -> str | None:
        """The text of a save, or None if there is none."""
        text: str | None = self._ask(lambda: self._host.read_save(name))
        return text

    def write_save(self, name: str, compose: Callable[[], str]) -> str:
        """Give "" if that worked, and otherwise the reason. A replay composes no save."""

        def write() -> str:
            try:
                self._host.write_save(name, compose())
            except OSError as error:
                return f"{error.strerror}."
            return ""

        return str(self._ask(write))

    def is_transcribing(self) -> bool:
        return bool(self._ask(lambda: self._host.transcript is not None))

    def transcribe(self, name: str | None) -> bool:
        """Start copying play to a file, or with None stop, and say whether that worked."""

        def switch() -> bool:
            worked = name is None or self._host.append_transcript(name, "")
            self._host.transcript = name if worked else None
            return worked

        return bool(self._ask(switch))

    def copy_to_transcript(self, text: str) -> None:
        """The session calls this with each line typed, and with all that it shows."""
        if self._host.transcript and text:
            self._host.append_transcript(self._host.transcript, text)
