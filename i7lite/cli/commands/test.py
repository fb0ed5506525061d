"""`i7lite test`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.text import Text

from i7lite.api.projects import materials_of, source_path
from i7lite.api.story import load, program_of
from i7lite.cli.messages import UsageError, complain, harmless
from i7lite.cli.testing.coverage import Coverage
from i7lite.cli.testing.playing import Outcome, Play
from i7lite.cli.testing.regtest import RegTestFile
from i7lite.cli.testing.transcripts import run_script
from i7lite.runtime.program import Program

_DIFF_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


def _tests_folder(source: str) -> Path:
    materials = materials_of(source)
    return Path(materials, "Tests") if materials else Path(source).with_suffix(".tests")


def _outcomes(
    program: Program, folder: Path, options: Namespace, coverage: Coverage | None
) -> Iterator[Outcome]:
    begin = partial(Play, program, options.seed, coverage)
    scripts = [each.name for each in program.world.tests]
    if options.tests:
        paths = [Path(each) for each in options.tests if each.lower() not in scripts]
        if unknown := next((each for each in paths if not each.is_file()), None):
            known = f" Its tests are: {', '.join(scripts)}." if scripts else ""
            raise UsageError(f"{unknown} is neither a file nor a test in the story.{known}")
        scripts = [each.lower() for each in options.tests if each.lower() in scripts]
    else:
        paths = sorted(folder.glob("*.regtest"))
    files = [RegTestFile(each) for each in paths]
    for name in scripts:
        yield run_script(name, begin(), folder, options.bless)
    for file in files:
        yield from file.run(begin)


def main(options: Namespace) -> int:
    program = program_of(load(options.story, extensions=options.extensions))
    folder = _tests_folder(source_path(options.story))
    coverage = Coverage() if options.coverage else None
    console = Console(soft_wrap=True)
    passed = failed = 0
    for name, failures, remark in _outcomes(program, folder, options, coverage):
        passed, failed = passed + (not failures), failed + bool(failures)
        verdict = ("FAIL", "bold red") if failures else ("ok  ", "green")
        note = harmless(f" ({remark})" if remark else "")
        console.print(Text.assemble(verdict, "  ", harmless(name), (note, "dim")))
        for line in failures:
            console.print(Text(harmless(f"      {line}"), _DIFF_COLOURS.get(line[:1], "")))
    if not passed + failed:
        complain('there are no tests. Add one to the story, such as: Test me with "look / north".')
        return 1
    print(f"\n{passed} passed, {failed} failed.")
    if coverage:
        coverage.report(program)
    return int(bool(failed))
