"""The page's importer needs no browser."""

import sys
from importlib import import_module
from zipfile import ZipFile

import pytest

from i7lite.page.importer import Importer

OWN = {"orchard/__init__.py": "", "orchard/pears.py": "from crates import COUNT"}


@pytest.fixture
def zipped(tmp_path):
    with ZipFile(path := tmp_path / "library.zip", "w") as archive:
        archive.writestr("crates.py", "COUNT = 3")
    return str(path)


def count_by(importer, own):
    importer.folders["/code"] = own.get
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "meta_path", [importer, *sys.meta_path])
        try:
            return import_module("orchard.pears").COUNT
        finally:
            del sys.modules["orchard"], sys.modules["orchard.pears"], sys.modules["crates"]


def test_a_later_visit_runs_what_the_first_compiled(zipped):
    first = Importer(zipped, b"")
    assert count_by(first, OWN) == 3
    unreadable = dict.fromkeys([*OWN, "crates.py"], "not Python at all")
    assert count_by(Importer(zipped, first.bytecode()), unreadable) == 3


def test_bytecode_of_another_python_is_passed_over(zipped):
    assert count_by(Importer(zipped, b"\0\0\r\nrubbish"), OWN) == 3
