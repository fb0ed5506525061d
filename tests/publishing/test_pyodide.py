"""Pyodide is downloaded once, and only the pinned release will do."""

import json
from pathlib import Path

import pytest

from i7lite.publishing import pyodide
from tests.page.browsing import serving


@pytest.fixture
def online(stand_in, monkeypatch):
    monkeypatch.delenv("I7LITE_PYODIDE")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving(stand_in) as address:
        monkeypatch.setattr(pyodide, "ADDRESS", f"{address}/")
        yield


def test_it_is_downloaded_once(online, stand_in, publish):
    status, printed = publish("hall.ni -o a.html")
    assert status == 0 and "Downloading Pyodide" in printed
    stand_in.rename("gone")
    assert publish("hall.ni -o b.html") == (0, "Published b.html for release (0.1 MB).\n")


def test_a_damaged_cache_is_mended(online, publish):
    publish("hall.ni -o a.html")
    (cached := next(Path("cache").rglob("*.wasm"))).write_text("damaged")
    assert publish("hall.ni -o a.html")[0] == 0
    assert cached.read_text() == "not really pyodide.asm.wasm"


def test_a_cache_that_cannot_be_written_is_done_without(online, publish):
    Path("cache").write_text("in the way")
    assert publish("hall.ni -o a.html")[0] == 0


def test_a_wrong_download_is_neither_used_nor_kept(online, stand_in, publish):
    (stand_in / "pyodide.asm.wasm").write_text("Please log in to this network")
    status, printed = publish("hall.ni -o a.html")
    assert status == 1 and "did not give the expected file" in printed
    assert not [*Path("cache").rglob("*.wasm"), *Path().glob("a.html")]


def test_without_a_network_it_says_what_to_do(stand_in, publish, monkeypatch):
    monkeypatch.delenv("I7LITE_PYODIDE")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving(stand_in) as address:
        monkeypatch.setattr(pyodide, "ADDRESS", f"{address}/")
    status, printed = publish("hall.ni -o a.html")
    assert status == 1 and "with a network" in printed and "--pyodide" in printed


def test_a_folder_must_hold_the_pinned_release(stand_in, publish):
    assert "nowhere/pyodide.mjs is absent" in publish("hall.ni -o a.html --pyodide nowhere")[1]
    (stand_in / "pyodide.mjs").write_text("another")
    status, printed = publish("hall.ni -o a.html")
    assert status == 1 and "another release" in printed


def test_the_browser_tests_use_the_pinned_release():
    package = json.loads((Path(__file__).parents[2] / ".ci/package.json").read_text("utf-8"))
    assert package["devDependencies"]["pyodide"] == pyodide.VERSION
