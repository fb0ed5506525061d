"""Following a kept table gives the trees that Lark's own parser gives."""

from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lark import Token, Tree, UnexpectedToken

from i7lite.syntax.parse_tables import grammar_text, lark_parser, table_for
from i7lite.syntax.parsers import END, Parser, Unexpected

GRAMMARS = ["declarations", "structure"]
LARKS = {name: lark_parser(grammar_text(name), strict=True) for name in GRAMMARS}


class Trees:
    def __getattr__(self, rule):
        if not rule:
            raise AttributeError
        return lambda parts: Tree(rule, [getattr(each, "terminal", each) for each in parts])


def lark_tree(name, terminals):
    try:
        return LARKS[name].parse([Token(each, each) for each in terminals])
    except UnexpectedToken:
        return None


@pytest.mark.parametrize("name", GRAMMARS)
@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.data())
def test_both_parsers_agree(name, data):
    walk, terminals = LARKS[name].parse_interactive([]), []
    while (
        len(terminals) < 25
        and (choice := data.draw(st.sampled_from(sorted(walk.accepts())))) != END
    ):
        terminals.append(choice)
        walk.feed_token(Token(choice, choice))
    try:
        ours = Parser(name, Trees()).parse([SimpleNamespace(terminal=each) for each in terminals])
    except Unexpected:
        ours = None
    assert ours == lark_tree(name, terminals)


def test_a_damaged_table_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    _, productions, *_ = table_for("structure")
    (kept,) = (tmp_path / "i7lite").iterdir()
    kept.write_bytes(kept.read_bytes()[:100])
    assert table_for("structure")[1] == productions
    assert kept.stat().st_size > 100
