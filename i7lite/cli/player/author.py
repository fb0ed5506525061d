"""The author's questions at the prompt. None of them takes a turn, or changes the game.

/do does change it, and so has to be replayed. It is one of the library's testing commands.
"""

from __future__ import annotations

import sys
from typing import Any

from i7lite.api.evaluating import evaluate
from i7lite.api.problems import StoryError
from i7lite.cli.debugging.why import explain
from i7lite.cli.messages import harmless
from i7lite.runtime.session import Session

_HELP = """\
/eval PHRASE  Evaluate a value or a condition, as in: /eval list of visible things
/do PHRASE    Carry out a phrase, as in: /do now the lamp is lit
/why          Explain the last turn: which rules ran and which did not, or where the parser stopped
/why all      The same, with every rule that was for some other thing or person"""


def obey(session: Session, command: str, rest: str) -> None:
    if command == "/why":
        explain(session, sys.stdout, in_full=rest.strip().lower() == "all")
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
