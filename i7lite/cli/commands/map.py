"""`i7lite map`."""

from __future__ import annotations

import shutil
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from i7lite.api.story import Story, load, program_of
from i7lite.api.turns import glimpse, problems_among
from i7lite.cli.messages import UsageError, complain
from i7lite.files.writing import Refusal, write_text
from i7lite.maps.atlas import Atlas
from i7lite.maps.data import to_json
from i7lite.maps.dot import to_dot
from i7lite.maps.layout import Plan, lay_out
from i7lite.maps.overwrite import objection_to_replacing
from i7lite.maps.survey import survey
from i7lite.maps.svg import to_svg
from i7lite.maps.terminal import to_terminal
from i7lite.maps.trizbort import to_trizbort
from i7lite.runtime.host import Host
from i7lite.runtime.session import Session


def _to_text(plan: Plan) -> str:
    return to_terminal(plan, max(shutil.get_terminal_size((100, 24)).columns, 20))


_WRITERS: dict[str, Callable[[Plan], str]] = {
    "svg": to_svg,
    "dot": to_dot,
    "json": to_json,
    "trizbort": to_trizbort,
    "txt": _to_text,
}


def main(options: Namespace) -> int:
    form = options.format or _format_of(options.output)
    story = load(options.story, extensions=options.extensions)
    text = _WRITERS[form](lay_out(_atlas(story, options.after, options.seed)))
    if not options.output:
        sys.stdout.write(text)
        return 0
    try:
        write_text(Path(options.output), text, partial(objection_to_replacing, form, text))
    except Refusal as refusal:
        raise UsageError(f"{options.output}: {refusal.strerror}.") from None
    return 0


def _format_of(output: str | None) -> str:
    ending = Path(output).suffix.lower().removeprefix(".") if output else "txt"
    if ending not in _WRITERS:
        endings = ", ".join(f".{each}" for each in _WRITERS)
        raise UsageError(f"{output}: end the name with one of {endings}, or give --format")
    return ending


def _atlas(story: Story, commands: str | None, seed: int | None) -> Atlas:
    host = Host()
    session = Session(program_of(story), host, seed)
    if commands is None:
        return survey(session.game)
    host.typed += [each.strip() for each in commands.split("/") if each.strip()]
    session.run()
    for problem in problems_among(host.shown):
        complain(problem)
    if host.typed:
        raise UsageError(f"--after: the game quit before '{host.typed[0]}'")
    return survey(session.game, partial(glimpse, session.game))
