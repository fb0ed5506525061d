"""`i7lite publish`."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

from rich.progress import BarColumn, DownloadColumn, Progress

from i7lite.api.problems import published
from i7lite.api.story import load_build, program_of
from i7lite.cli.messages import UsageError, harmless
from i7lite.cli.problems import print_text
from i7lite.cli.styles import console_on
from i7lite.publishing import pyodide
from i7lite.publishing.forms import writer_for
from i7lite.publishing.materials import Materials, ifid_of
from i7lite.publishing.page import page_of


def main(options: Namespace) -> int:
    write = writer_for(options.output)
    if not write:
        raise UsageError(f"{options.output}: end the name with .html, .zip or, for a folder, /")
    program = program_of(load_build(options.story, options.extensions, not options.testing))
    materials = Materials(program.world, program.source.name)
    print_text(published(materials.warnings.in_source_order()), sys.stderr)
    folder = options.pyodide or os.environ.get("I7LITE_PYODIDE")
    runtime = pyodide.from_folder(Path(folder)) if folder else _downloaded()
    ifid = ifid_of(program.source.name)
    written = write(Path(options.output), ifid, partial(page_of, program, ifid, materials, runtime))
    megabytes = sum(each.stat().st_size for each in written) / 1e6
    build = "for testers" if options.testing else "for release"
    print(harmless(f"Published {options.output} {build} ({megabytes:.1f} MB)."))
    return 0


def _downloaded() -> dict[str, bytes]:
    columns = f"Downloading Pyodide {pyodide.VERSION}", BarColumn(), DownloadColumn()
    bar = Progress(*columns, console=console_on(sys.stderr))
    task = bar.add_task("")

    def advance(done: int, total: int) -> None:
        bar.update(task, completed=done, total=total)
        bar.start()  # only now, since it may all be in the cache

    try:
        return pyodide.from_cache_or_network(advance)
    finally:
        if bar.live.is_started:
            bar.stop()
