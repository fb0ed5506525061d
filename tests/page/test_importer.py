"""The page's importer needs no browser."""

import sys
from importlib import import_module

import pytest

from i7lite.page.importer import Importer

SOURCES = {"orchard/__init__.py": "", "orchard/pears.py": "COUNT = 3"}


def count_by(importer):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "meta_path", [importer, *sys.meta_path])
        try:
            return import_module("orchard.pears").COUNT
        finally:
            del sys.modules["orchard"], sys.modules["orchard.pears"]


def test_a_later_visit_runs_what_the_first_compiled():
    first = Importer("/code", SOURCES.get, b"")
    assert count_by(first) == 3
    unreadable = dict.fromkeys(SOURCES, "not Python at all")
    assert count_by(Importer("/code", unreadable.get, first.bytecode())) == 3


def test_bytecode_of_another_python_is_passed_over():
    assert count_by(Importer("/code", SOURCES.get, b"\0\0\r\nrubbish")) == 3
