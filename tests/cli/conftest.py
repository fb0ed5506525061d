import io
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from i7lite.cli.main import main

TOWER = """"The Tower" by Ann Other

The Hall is a room. "A [bold type]long[roman type] hall, [bracket]red[close bracket] and [unicode 27]c."
The lamp and the statue are in the Hall. The Keep is north of the Hall. The Cellar is below the Keep.
Instead of taking the statue: say "It is heavy."
Every turn when the player carries the lamp: say "The lamp flickers ([a random number from 1 to 999])."
Instead of sleeping: say "[1 / 0]".

Test me with "take lamp / n".
"""


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def tower(tmp_path, monkeypatch):
    """A story, in the current folder."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tower.ni").write_text(TOWER, "utf-8")
    return tmp_path / "tower.ni"


@pytest.fixture
def cli(tower, monkeypatch, capsys):
    """Runs the command. `typed` is its input, as text or as a stream."""

    def run(arguments, typed=""):
        monkeypatch.delenv("I7LITE_DEBUG", raising=False)
        monkeypatch.setattr("sys.stdin", io.StringIO(typed) if isinstance(typed, str) else typed)
        return Result(main(arguments.split()), *capsys.readouterr())

    return run


@pytest.fixture
def process(tower):
    """Runs the command as a process of its own. `typed` is in bytes."""

    def run(arguments, typed=b"", python=("-m", "i7lite"), **options):
        ran = subprocess.run(
            [sys.executable, *python, *arguments.split()],
            input=typed,
            env={**os.environ, "PYTHONPATH": str(Path(__file__).parents[2])},
            timeout=120,
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options,
        )
        return Result(ran.returncode, (ran.stdout or b"").decode(), (ran.stderr or b"").decode())

    return run
