"""The page's requests, and their answers. Both are JSON, as `play.js` describes them."""

from __future__ import annotations

import gc
import io
import json
from contextlib import redirect_stdout
from typing import Any

from i7lite.api.playback import Beginning, Input, Playback
from i7lite.api.story import load_build, program_of
from i7lite.api.turns import turn_of
from i7lite.cli.messages import harmless
from i7lite.runtime.host import SaveError
from i7lite.runtime.output import Effect


class Player:
    _playback: Playback

    def __init__(self, source: str, is_release: bool) -> None:
        self._program = program_of(load_build(source, (), is_release))
        gc.freeze()  # the story lasts as long as the page, so only play makes garbage

    def answer(self, request: str, arguments: str) -> str:
        """`request` is the name of one of the methods below."""
        return json.dumps(getattr(self, request)(*json.loads(arguments)))

    def begin(self, beginning: dict[str, Any], inputs: list[Input]) -> dict[str, Any]:
        try:
            playback = Playback(self._program, Beginning(**beginning), may_be_exact=True)
        except SaveError as error:
            return {"refusal": str(error)}
        self._playback = playback
        return self.play(inputs) | {"isAsSaved": playback.is_as_saved, "misfits": playback.misfits}

    def play(self, inputs: list[Input]) -> dict[str, Any]:
        playback = self._playback
        pieces = playback.play(inputs)
        return {
            "pieces": [_as_data(each) for each in pieces],
            "awaited": self._awaited(pieces),
            "written": playback.take_written(),
        }

    def _awaited(self, pieces: list[str]) -> str:
        if self._playback.session.finished:
            return "nothing"
        match pieces:
            case [*_, Effect(name="file prompt", details=[purpose])]:
                return str(purpose)
        return "key" if self._playback.wants_a_key else "line"

    def save(self) -> str | None:
        """None if the game is in a state that cannot be saved."""
        from i7lite.api import saving  # which the first prompt does not wait for

        try:
            return saving.save(self._playback.session, turn_of(self._playback.session, []))
        except SaveError:
            return None

    def obey(self, line: str) -> str:
        """One of the author's commands, such as /why, in a build for testing."""
        from i7lite.cli.player.author import obey

        command, _, rest = line.strip().partition(" ")
        with redirect_stdout(io.StringIO()) as printed:
            obey(self._playback.session, command.lower(), rest)
        return printed.getvalue()


def _as_data(piece: str) -> str | list[str]:
    if isinstance(piece, Effect):
        return [piece.name, harmless(piece), *(harmless(str(each)) for each in piece.details)]
    return harmless(piece)
