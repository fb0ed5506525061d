"""Source as people really save it."""

import pytest

import i7lite
from i7lite.problems import Problems
from i7lite.source import SourceFile
from i7lite.syntax.lexer import lex
from tests.playing import replies


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (rb"{\rtf1\ansi The Lab is a room.\par}", "is RTF"),
        (b"<!DOCTYPE html><p>The Lab is a room.", "is HTML"),
        ("The Lab is a room.".encode("utf-16"), "is not UTF-8"),
        ("The Lab is a room.".encode("utf-16-be"), "is not UTF-8"),
    ],
)
def test_a_file_that_is_not_plain_utf8_has_one_error(tmp_path, saved, cause):
    (tmp_path / "s.ni").write_bytes(saved)
    (problem,) = i7lite.check(tmp_path / "s.ni")
    assert problem.name == "not-utf-8" and cause in problem.message


@pytest.mark.parametrize("unseen", "\u200b\u00ad\u2060\u200e")
def test_an_invisible_character_counts_only_in_printed_text(unseen):
    source = f"""The Lab is a room.{unseen} [a " mark] The la{unseen}mp is in the Lab.
    Instead of taking the lamp: say "a{unseen}b [l{unseen}amp]."
    """
    assert replies(source, "take lamp") == [f"a{unseen}b lamp."]


@pytest.mark.parametrize("form", [str, lambda path: path, lambda path: [path]])
def test_extensions_may_be_one_folder(tmp_path, form):
    (tmp_path / "Ann").mkdir()
    (tmp_path / "Ann/Lab.i7x").write_text("Lab by Ann begins here. Den is a room. Lab ends here.")
    story = i7lite.loads("Include Lab by Ann.", extensions=form(tmp_path))
    assert story.start().world.location == "Den"


def test_each_word_of_a_long_line_knows_its_place():
    written = ["The", "Lab", "is", "4:30", "x" * 300, "example.com", *["Far", "away"] * 60, "end"]
    text = "  ".join(written[:3]) + " " + " ".join(written[3:])
    words = lex(SourceFile("story.ni", text), Problems()).words
    assert [word.text for word in words] == written
    assert all(text.startswith(word.text, word.start) for word in words)
