"""The subcommands.

To add one, give it its arguments in `declare`, and write a module of the same name in this
package. Only that module is imported when it runs. Its `main` takes the options, and returns the
exit status.
"""

from __future__ import annotations

from argparse import ArgumentParser


def declare(top: ArgumentParser) -> None:
    commands = top.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, summary: str, several: bool = False) -> ArgumentParser:
        made = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        made.add_argument(
            "stories" if several else "story",
            nargs="+" if several else None,
            metavar="STORY",
            help="a source file, or an Inform project folder",
        )
        made.add_argument(
            "--extensions",
            action="append",
            default=[],
            metavar="FOLDER",
            help="look here first for AUTHOR/TITLE.i7x (may be repeated)",
        )
        return made

    run = command("run", "Play a story.")
    run.add_argument("--seed", type=int, metavar="N", help="make chance repeatable")
    run.add_argument("--watch", action="store_true", help="replay whenever the source is saved")
    run.epilog = "At the prompt, /eval PHRASE evaluates a phrase, and /why explains the last turn."

    check = command("check", "Report errors and warnings.", several=True)
    check.add_argument("--format", choices=("text", "json", "github"), default="text")
    check.add_argument("--strict", action="store_true", help="fail on warnings too")

    test = command("test", "Play a story's tests, and show what has changed.")
    test.add_argument(
        "tests",
        nargs="*",
        default=[],
        metavar="TEST",
        help="the name of a Test script, or a RegTest file (default: all)",
    )
    test.add_argument("--bless", action="store_true", help="store the transcripts as correct")
    test.add_argument("--coverage", action="store_true", help="list rules and rooms not reached")
    test.add_argument("--seed", type=int, default=1, metavar="N", help="for chance (default: 1)")
