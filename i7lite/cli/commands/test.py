"""`i7lite test`."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from rich.text import Text

from i7lite.api.projects import source_path
from i7lite.api.story import Story, load, program_of
from i7lite.cli.messages import UsageError, complain, harmless
from i7lite.cli.recordings import is_recording, read_recording
from i7lite.cli.streams import heard_or_not
from i7lite.cli.styles import console_on
from i7lite.cli.testing.coverage import Coverage
from i7lite.cli.testing.folders import claim, test_files, tests_folder
from i7lite.cli.testing.playthrough import Outcome, Play, Setting
from i7lite.cli.testing.regtest import run_tests
from i7lite.cli.testing.regtest_files import RegTestFile
from i7lite.cli.testing.transcripts import run_recording, run_script
from i7lite.files.text import normal

_DIFF_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


def _chosen(scripts: list[str], folder: Path, asked: list[str]) -> tuple[list[str], list[Path]]:
    """The names of the scripts to run, and the files."""
    if not asked:
        return scripts, test_files(folder)
    names = {each: normal(each).lower() for each in asked}
    paths = [Path(each) for each, name in names.items() if name not in scripts]
    if unknown := next((each for each in paths if not each.is_file()), None):
        known = f" Its tests are: {', '.join(scripts)}." if scripts else ""
        raise UsageError(f"{unknown} is neither a file nor a test in the story.{known}")
    return [name for name in names.values() if name in scripts], paths


def _outcomes(
    story: Story, folder: Path, options: Namespace, coverage: Coverage | None
) -> Iterator[Outcome]:
    program = program_of(story)
    begin = partial(Play, program, options.seed, coverage)
    scripts, paths = _chosen([each.name for each in program.world.tests], folder, options.tests)
    recordings = {each: read_recording(each) for each in paths if is_recording(each)}
    files = [RegTestFile(each) for each in paths if each not in recordings]
    for name in scripts:
        yield run_script(name, begin(Setting()), folder, options.bless)
    for file in files:
        yield from run_tests(file, begin)
    for path, recording in recordings.items():
        build = program_of(story, recording.is_release)
        yield run_recording(path, recording, build, coverage, folder if options.bless else None)


def _print(outcome: Outcome) -> None:
    console = console_on(sys.stdout)
    verdict = ("FAIL", "bold red") if outcome.failures else ("ok  ", "green")
    note = harmless(f" ({outcome.remark})" if outcome.remark else "")
    console.print(Text.assemble(verdict, "  ", harmless(outcome.name), (note, "dim")))
    for line in outcome.failures:
        console.print(Text(harmless(f"      {line}"), _DIFF_COLOURS.get(line[:1], "")))


def main(options: Namespace) -> int:
    story = load(options.story, extensions=options.extensions)
    source = source_path(options.story)
    folder = tests_folder(source)
    coverage = Coverage() if options.coverage else None
    passed = failed = 0
    for outcome in _outcomes(story, folder, options, coverage):
        passed, failed = passed + (not outcome.failures), failed + bool(outcome.failures)
        with heard_or_not():
            _print(outcome)
    if options.bless:
        claim(folder, source)
    if not passed + failed:
        complain('there are no tests. Add one to the story, such as: Test me with "look / north".')
        return 1
    with heard_or_not():
        print(f"\n{passed} passed, {failed} failed.")
        if coverage:
            coverage.report(program_of(story))
    return int(bool(failed))
