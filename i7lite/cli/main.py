"""The `i7lite` command: its arguments, and how it ends."""

from __future__ import annotations

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from i7lite.cli import commands
from i7lite.cli.messages import UsageError, complain
from i7lite.version import VERSION

FAILED, MISUSED, BROKEN, INTERRUPTED = 1, 2, 70, 130


def _options(arguments: Sequence[str]) -> argparse.Namespace:
    top = argparse.ArgumentParser(
        prog="i7lite",
        description="Run and check Inform 7 stories.",
        allow_abbrev=False,
        formatter_class=commands.Help,
    )
    top.add_argument("--version", action="version", version=f"i7lite {VERSION}")
    commands.declare(top, arguments)
    return top.parse_args(arguments)


def main(arguments: Sequence[str] | None = None) -> int:
    options = _options(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(newline=None)  # any line ending ends a command
    try:
        status = _dispatch(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exit would flush again
        return 0
    except OSError as error:
        complain(error)
        return FAILED
    except UsageError as error:
        complain(error)
        return MISUSED
    except Exception as error:
        if os.environ.get("I7LITE_DEBUG"):
            raise
        from i7lite.cli.internal_errors import describe

        complain(describe(error))
        return BROKEN
    return status


def _dispatch(options: argparse.Namespace) -> int:
    for folder in options.extensions:
        if not os.path.isdir(folder):
            raise UsageError(f"--extensions {folder}: there is no such folder")
    try:
        return int(import_module(f"i7lite.cli.commands.{options.command}").main(options))
    except Exception as error:
        from i7lite.api.problems import StoryError  # only now, for a quick start

        if not isinstance(error, StoryError):
            raise
        from i7lite.cli.problems import print_text

        print_text(error.problems, sys.stderr)
        return FAILED


def console() -> NoReturn:
    """The command as a process of its own."""
    # Loading makes a great many objects and frees few, so looking for garbage only wastes time.
    gc.set_threshold(2_000_000, 20, 20)
    status = main()
    sys.stderr.flush()
    os._exit(status)  # freeing them one by one can take as long as a hundred turns
