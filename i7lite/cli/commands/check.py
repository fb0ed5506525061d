"""`i7lite check`."""

from __future__ import annotations

import sys
from argparse import Namespace

from i7lite.api.problems import Problem
from i7lite.api.story import check
from i7lite.cli.messages import complain, counted
from i7lite.cli.problems import print_github, print_json, print_text
from i7lite.cli.streams import heard_or_not

_PRINTERS = {"text": print_text, "json": print_json, "github": print_github}


def main(options: Namespace) -> int:
    found: list[Problem] = []
    all_read = True
    for story in options.stories:
        try:
            found += check(story, extensions=options.extensions)
        except OSError as error:
            complain(error)
            all_read = False
    problems = list(dict.fromkeys(found))  # stories may share an extension
    errors = sum(each.severity == "error" for each in problems)
    warnings = len(problems) - errors
    with heard_or_not():
        _PRINTERS[options.format](problems, sys.stdout)
        if options.format == "text" and (problems or all_read):
            summary = f"{counted(errors, 'error')}, {counted(warnings, 'warning')}."
            print(summary if problems else "No problems found.")
    return int(bool(errors or (options.strict and warnings) or not all_read))
