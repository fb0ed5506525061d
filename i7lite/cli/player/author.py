"""The author's commands at the prompt. None of them takes a turn, or changes the game."""

from __future__ import annotations

import sys
from typing import Any

from i7lite.api.evaluating import evaluate
from i7lite.api.problems import StoryError
from i7lite.cli.messages import harmless
from i7lite.cli.player.why import explain
from i7lite.runtime.session import Session

_HELP = """\
/eval PHRASE  Evaluate a value or a condition, as in: /eval list of visible things
/why          Show which rule printed each part of the last turn, and which stopped the action."""


def obey(session: Session, command: str, rest: str) -> None:
    if command == "/why":
        explain(session, sys.stdout)
    elif command == "/eval" and rest.strip():
        print(harmless(_evaluated(session, rest)))
    else:
        print(_HELP)


def _evaluated(session: Session, phrase: str) -> str:
    try:
        value, kind = evaluate(session, phrase)
    except StoryError as error:
        return "\n".join(
            text for each in error.problems for text in (each.message, each.help) if text
        )
    return f"{_worded(value)}  ({kind})"


def _worded(value: Any) -> str:
    if isinstance(value, list):
        return f"{{{', '.join(map(_worded, value))}}}"
    if isinstance(value, bool):
        return str(value).lower()
    return "nothing" if value is None else str(value) or '""'
