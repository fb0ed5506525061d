from hashlib import sha256
from pathlib import Path

import pytest

from i7lite.cli.main import main
from i7lite.publishing import pyodide


@pytest.fixture(autouse=True)
def stand_in(tmp_path, monkeypatch):
    """A folder that passes for Pyodide's. The story's folder is current, and nothing is fetched."""
    (folder := tmp_path / "pyodide").mkdir()
    files = {each.name: f"not really {each.name}".encode() for each in pyodide.FILES}
    for name, data in files.items():
        (folder / name).write_bytes(data)
    pins = [pyodide.Pinned(name, len(it), sha256(it).hexdigest()) for name, it in files.items()]
    monkeypatch.setattr(pyodide, "FILES", pins)
    monkeypatch.setattr(pyodide, "ADDRESS", f"{(tmp_path / 'nowhere').as_uri()}/")
    monkeypatch.setattr(pyodide, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setenv("I7LITE_PYODIDE", str(folder))
    monkeypatch.chdir(tmp_path)
    Path("hall.ni").write_text('"Hall" by Ann\n\nThe Hall is a room.\n', "utf-8")
    return folder


@pytest.fixture
def cli(capsys):
    """Gives the exit status, and all that was printed."""
    return lambda arguments: (main(arguments.split()), "".join(capsys.readouterr()))


@pytest.fixture
def publish(cli, monkeypatch):
    """Without the interpreter, which takes a while to pack."""
    monkeypatch.setattr("i7lite.publishing.parts.interpreter_files", lambda _: {})
    return lambda arguments: cli(f"publish {arguments}")
