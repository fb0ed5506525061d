"""`i7lite check`."""

from __future__ import annotations

import sys
from argparse import Namespace

from i7lite.api.fixing import fixing
from i7lite.api.problems import Problem
from i7lite.api.projects import source_path
from i7lite.api.story import check
from i7lite.cli.messages import UsageError, complain, counted, harmless
from i7lite.cli.problems import print_diff, print_github, print_json, print_text
from i7lite.cli.streams import heard_or_not

_PRINTERS = {"text": print_text, "json": print_json, "github": print_github}


def main(options: Namespace) -> int:
    if options.diff:
        return _show_fixes(options)
    found: list[Problem] = []
    all_read, fixable = True, 0
    for story in options.stories:
        try:
            if options.fix:
                _fix(story, options.extensions)
            found += (own := check(story, extensions=options.extensions))
            fixable += sum(_is_fixable(each, source_path(story)) for each in own)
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
            if fixable and not options.fix:
                print(f"--fix would mend {counted(fixable, 'problem')}.")
    return int(bool(errors or (options.strict and warnings) or not all_read))


def _is_fixable(problem: Problem, source: str) -> bool:
    return problem.file == source and problem.fix is not None and problem.fix.certain


def _fix(story: str, extensions: list[str]) -> None:
    made = fixing(story, extensions)
    if made.problems_fixed:
        made.write()
        report = f"Fixed {counted(made.problems_fixed, 'problem')} in {made.path}."
        print(harmless(report), file=sys.stderr)


def _show_fixes(options: Namespace) -> int:
    """It fails if there are any, so that a script can tell."""
    if options.format != "text":
        raise UsageError("--diff prints a diff, so it takes no --format.")
    has_failed = False
    for story in options.stories:
        try:
            made = fixing(story, options.extensions)
        except OSError as error:
            complain(error)
            has_failed = True
            continue
        has_failed |= made.problems_fixed > 0
        with heard_or_not():
            print_diff(str(made.path), made.before, made.after, sys.stdout)
    return int(has_failed)
