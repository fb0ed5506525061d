"""The grammars have no conflicts, and the state of the cache never changes a result."""

import os
import sys
from types import SimpleNamespace

import pytest
from lark import Lark

from i7lite.syntax import grammars
from i7lite.syntax.declarations import TELLING_TERMINALS
from i7lite.syntax.grammars import files_to_ship, grammar_names, grammar_text
from i7lite.syntax.parsers import Parser, Unexpected

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="sets XDG_CACHE_HOME")


class Nested:
    def __getattr__(self, rule):
        return lambda parts: (rule, *(getattr(each, "terminal", each) for each in parts))


def parsed(terminals):
    tokens = [SimpleNamespace(terminal=each) for each in terminals.split()]
    return Parser("structure", lambda _: [Nested()]).parse(tokens)


def assert_parses():
    assert parsed("STEP STEP") == ("block", "STEP", "STEP")


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """A folder with one grammar, and no tables."""
    (folder := tmp_path / "grammar").mkdir()
    (folder / "structure.lark").write_text(grammar_text("structure"), "utf-8")
    monkeypatch.setattr(grammars, "_FOLDER", str(folder))
    return folder


@pytest.fixture
def shipped(installed):
    """The file of tables that a wheel would have."""
    for name, data in files_to_ship().items():
        (installed / name).write_bytes(data)
    return next(installed.glob("*.tables"))


@pytest.fixture
def cache(installed, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return tmp_path / "i7lite"


@pytest.mark.parametrize("name", grammar_names())
def test_a_grammar_has_no_conflicts(name):
    assert Lark(grammar_text(name), parser="lalr", lexer="basic", strict=True).rules


@pytest.mark.parametrize(("terminals", "position"), [("STEP CASE STEP", 1), ("STEP IF_COMMA", 2)])
def test_an_unexpected_token_is_located(terminals, position):
    with pytest.raises(Unexpected) as raised:
        parsed(terminals)
    assert raised.value.position == position


@pytest.mark.parametrize("name", ["declarations", *TELLING_TERMINALS])
def test_a_sentence_has_a_terminal_that_tells_its_grammar(name):
    rules = Lark(grammar_text(name), parser="lalr", lexer="basic").rules

    def told(rule):
        symbols = {each.name for each in rule.expansion}
        if rule.origin.name in ("start", "understanding"):
            return [each for inner in rules if inner.origin.name in symbols for each in told(inner)]
        return [{other for other, telling in TELLING_TERMINALS.items() if symbols & {*telling}}]

    own = {name} - {"declarations"}
    assert all(each <= own for rule in rules for each in told(rule))
    sentences = [each for rule in rules if rule.origin.name == "start" for each in told(rule)]
    assert sentences and all(each == own for each in sentences)


@on_linux
def test_shipped_tables_need_no_building_and_no_cache(shipped, cache, monkeypatch):
    monkeypatch.delattr(grammars, "_built")
    assert_parses()
    assert not cache.exists()


@on_linux
@pytest.mark.parametrize("change", ["tables", "grammar", "lark"])
def test_shipped_tables_that_no_longer_suit_are_passed_over(shipped, cache, monkeypatch, change):
    if change == "tables":
        shipped.write_bytes(shipped.read_bytes().replace(b"STEP", b"STOP", 1))
    elif change == "grammar":
        shipped.with_name("structure.lark").write_text(grammar_text("structure") + "\n", "utf-8")
    else:
        monkeypatch.setattr("lark.__version__", "1.999")
    assert_parses()
    assert len([*cache.iterdir()]) == 1


@on_linux
@pytest.mark.parametrize(
    "damage", [lambda b: b[:100], lambda b: b"", lambda b: b.replace(b"STEP", b"STOP", 1)]
)
def test_damaged_tables_are_made_again(cache, damage):
    assert_parses()
    (kept,) = cache.iterdir()
    kept.write_bytes(damaged := damage(kept.read_bytes()))
    assert_parses()
    assert kept.read_bytes() != damaged


@on_linux
def test_sound_tables_are_used_unless_they_are_another_users(cache, monkeypatch):
    assert_parses()
    loads = []
    monkeypatch.setattr(Lark, "load", lambda file, load=Lark.load: loads.append(1) or load(file))
    assert_parses()
    monkeypatch.setattr(os, "getuid", lambda mine=os.getuid(): mine + 1)  # noqa: B008
    assert_parses()
    assert loads == [1]


@on_linux
def test_a_cache_that_cannot_be_written_is_done_without(cache):
    cache.write_text("in the way")
    assert_parses()


@on_linux
def test_a_full_disk_leaves_no_partial_file(cache, monkeypatch):
    def fail(_):
        raise OSError("No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    assert_parses()
    assert list(cache.iterdir()) == []


@on_linux
def test_a_relative_cache_home_is_ignored(installed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CACHE_HOME", "relative")
    assert_parses()
    assert not (tmp_path / "relative").exists()
