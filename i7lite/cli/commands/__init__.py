"""The subcommands.

To add one, give it a row in `_COMMANDS`, and write a module of the same name in this package. Only
that module is imported when it runs. Its `main` takes the options, and returns the exit status.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from i7lite.version import VERSION


def _run(run: ArgumentParser) -> None:
    run.add_argument("--seed", type=int, metavar="N", help="make chance repeatable")
    run.add_argument("--watch", action="store_true", help="replay whenever the source is saved")
    run.add_argument("--release", action="store_true", help="play it as it would be published")
    run.add_argument("--replay", metavar="FILE", help="first play a transcript from a page")
    run.epilog = "At the prompt, /help lists the commands for authors: /eval, /do and /why."


def _check(check: ArgumentParser) -> None:
    check.add_argument("--format", choices=("text", "json", "github"), default="text")
    check.add_argument("--strict", action="store_true", help="fail on warnings too")
    check.add_argument("--fix", action="store_true", help="make the fixes that are certain")
    check.add_argument("--diff", action="store_true", help="show those fixes, and change nothing")


def _test(test: ArgumentParser) -> None:
    test.add_argument(
        "tests",
        nargs="*",
        default=[],
        metavar="TEST",
        help="a Test script, a RegTest file, or a transcript from a page (default: all)",
    )
    test.add_argument("--bless", action="store_true", help="store the transcripts as correct")
    test.add_argument("--coverage", action="store_true", help="list what the tests never reach")
    test.add_argument("--seed", type=int, default=1, metavar="N", help="for chance (default: 1)")


def _map(draw: ArgumentParser) -> None:
    draw.add_argument("-o", "--output", metavar="FILE", help="its ending chooses the format")
    draw.add_argument("--format", choices=("txt", "svg", "dot", "json", "trizbort"))
    draw.add_argument("--after", metavar="COMMANDS", help='first play these, such as "n / dig"')
    draw.add_argument("--seed", type=int, metavar="N", help="make chance repeatable, for --after")


def _index(index: ArgumentParser) -> None:
    index.add_argument(
        "words",
        nargs="*",
        default=[],
        metavar="TOPIC|NAME",
        help="headings, rooms, kinds, actions, phrases, rules or values; then a name to look for",
    )
    index.add_argument("--all", action="store_true", help="list what is built in, too")
    index.add_argument("--format", choices=("text", "json"), default="text")


def _publish(publish: ArgumentParser) -> None:
    forms = "NAME.html for one file, NAME/ for a folder, or NAME.zip"
    publish.add_argument("-o", "--output", required=True, metavar="PATH", help=forms)
    publish.add_argument("--testing", action="store_true", help="keep the testing commands")
    publish.add_argument("--pyodide", metavar="FOLDER", help="take Pyodide from here")


def _lsp(serve: ArgumentParser) -> None:
    serve.add_argument("--stdio", action="store_true", help="has no effect; some editors pass it")


_COMMANDS = {
    "run": ("Play a story.", _run),
    "check": ("Report errors and warnings.", _check),
    "test": ("Play a story's tests, and show what has changed.", _test),
    "map": ("Draw the map, in the terminal or in a file.", _map),
    "index": ("List what a story contains, with source lines.", _index),
    "publish": ("Make a web page that plays a story.", _publish),
    "lsp": ("Serve an editor, on standard input and output.", _lsp),
}


def parse(arguments: Sequence[str]) -> Namespace:
    """Flags may stand anywhere after the command's name."""
    # This cannot be asked of a parser with subcommands, and before Python 3.12 it loses a `--`.
    if arguments and (name := arguments[0]) in _COMMANDS and "--" not in arguments:
        summary, _ = _COMMANDS[name]
        alone = ArgumentParser(f"i7lite {name}", description=summary, allow_abbrev=False)
        _add_arguments(alone, name)
        return alone.parse_intermixed_args(arguments[1:], Namespace(command=name))
    about = "Run and check Inform 7 stories."
    top = ArgumentParser(prog="i7lite", description=about, allow_abbrev=False)
    top.add_argument("--version", action="version", version=f"i7lite {VERSION}")
    commands = top.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, (summary, _) in _COMMANDS.items():
        made = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        _add_arguments(made, name)
    return top.parse_args(arguments)


def _add_arguments(parser: ArgumentParser, name: str) -> None:
    if name != "lsp":
        parser.add_argument(
            "stories" if name == "check" else "story",
            nargs="+" if name == "check" else None,
            metavar="STORY",
            help="a source file, or an Inform project folder",
        )
    parser.add_argument(
        "--extensions",
        action="append",
        default=[],
        metavar="FOLDER",
        help="look here first for AUTHOR/TITLE.i7x (may be repeated)",
    )
    _, add_options = _COMMANDS[name]
    add_options(parser)
