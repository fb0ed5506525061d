"""The `i7lite` command: its arguments, and how it ends."""

from __future__ import annotations

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from i7lite.cli import commands, streams
from i7lite.cli.messages import UsageError, complain

FAILED, MISUSED, BROKEN, INTERRUPTED = 1, 2, 70, 130
_JUDGES = ("check", "test")  # whose exit status is a verdict
# Lark imports these if it can, itself or through `shutil`. They are slow, and of no use to it here.
_LARKS_EXTRAS = ("regex", "interegular", "bz2", "lzma")


def main(arguments: Sequence[str] | None = None) -> int:
    streams.prepare()
    options = commands.parse(sys.argv[1:] if arguments is None else arguments)
    try:
        status = _dispatch(options)
        with streams.heard_or_not():
            sys.stdout.flush()
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        streams.discard_output()
        return FAILED if options.command in _JUDGES else 0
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

        with suppress(BrokenPipeError):
            print_text(error.problems, sys.stderr)
        return FAILED


def console() -> NoReturn:
    """The command as a process of its own."""
    # Loading makes a great many objects and frees few, so looking for garbage only wastes time.
    gc.set_threshold(2_000_000, 20, 20)
    if sys.argv[1:2] in (["run"], ["check"]):
        for name in _LARKS_EXTRAS:
            sys.modules[name] = None  # type: ignore[assignment]  # as if it were not installed
    status = main()
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
    os._exit(status)  # freeing them one by one can take as long as a hundred turns
