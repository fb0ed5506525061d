"""`i7lite map`."""

from __future__ import annotations

import shutil
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from i7lite.api.story import Story, load, program_of
from i7lite.api.turns import glimpse
from i7lite.cli.messages import UsageError
from i7lite.maps.atlas import Atlas
from i7lite.maps.data import to_json
from i7lite.maps.dot import to_dot
from i7lite.maps.layout import Plan, lay_out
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
    write = _WRITERS[options.format or _format_of(options.output)]
    story = load(options.story, extensions=options.extensions)
    output = options.output and Path(options.output)
    if output and output.exists() and output.samefile(program_of(story).source.name):
        raise UsageError(f"{output} is the story itself, and the map would overwrite it")
    text = write(lay_out(_atlas(story, options.after, options.seed)))
    if output:
        output.write_text(text, "utf-8")
    else:
        sys.stdout.write(text)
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
    return survey(session.game, partial(glimpse, session.game))
