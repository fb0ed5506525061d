"""`i7lite run`."""

from __future__ import annotations

import gc
import os
import sys
from argparse import Namespace

from i7lite.api.story import Story, load_build, misreadings_of, program_of
from i7lite.cli.messages import complain
from i7lite.cli.player.pipe import Pipe
from i7lite.cli.player.player import Player, Screen


def _is_on_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _screen() -> Screen:
    if _is_on_a_terminal() and os.environ.get("TERM") != "dumb":
        from i7lite.cli.player.terminal import Terminal

        return Terminal()
    return Pipe()


def _mention_misreadings(story: Story) -> None:
    if lines := sorted({each.span.line for each in misreadings_of(story)}):
        others = f" and {len(lines) - 1} more" if len(lines) > 1 else ""
        complain(f"line {lines[0]}{others} may not mean what you meant: see 'i7lite check'.")


def main(options: Namespace) -> int:
    screen = _screen()
    try:
        if options.replay:
            from i7lite.cli.player.replaying import replay

            replay(screen, options)
        elif options.watch:
            from i7lite.cli.player.watch import watch

            watch(screen, options)
        else:
            story = load_build(options.story, options.extensions, options.release)
            if _is_on_a_terminal():
                _mention_misreadings(story)
            gc.freeze()  # the story lasts as long as the process, so only play makes garbage
            gc.set_threshold(50_000)
            Player(screen, program_of(story), options.seed).session.run()
    finally:
        screen.close()
    return 0
