"""`i7lite run`."""

from __future__ import annotations

import gc
import os
import sys
from argparse import Namespace

from i7lite.api.story import load, program_of
from i7lite.cli.player.pipe import Pipe
from i7lite.cli.player.player import Player, Screen


def _screen() -> Screen:
    if sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        from i7lite.cli.player.terminal import Terminal

        return Terminal()
    return Pipe()


def main(options: Namespace) -> int:
    screen = _screen()
    try:
        if options.watch:
            from i7lite.cli.player.watching import watch

            watch(screen, options)
        else:
            story = load(options.story, extensions=options.extensions)
            gc.freeze()  # the story lasts as long as the process, so only play makes garbage
            gc.set_threshold(50_000)
            Player(screen, program_of(story), options.seed).session.run()
    finally:
        screen.close()
    return 0
