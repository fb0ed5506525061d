"""`i7lite run`."""

from __future__ import annotations

from argparse import Namespace

from i7lite.api.story import load, program_of
from i7lite.cli.player.pipe import Pipe
from i7lite.runtime.session import Session


def main(options: Namespace) -> int:
    story = load(options.story, extensions=options.extensions)
    Session(program_of(story), Pipe(), options.seed).run()
    return 0
