"""Headings, and the splicing in of extensions."""

import pytest

from i7lite.problems import Problems
from i7lite.source import spelling
from i7lite.syntax.characters import source_from_text
from i7lite.syntax.outline import read_outline
from i7lite.syntax.structure_nodes import Sentence

BELLS = """Version 2.1 of Bells by Ann Lee begins here.

"Rings bells."

Section 1 - Old

One. Two is (- 2 -).

Section 2 - Kept

Two.

Bells ends here.

---- DOCUMENTATION ----

An unclosed " does no harm here.
"""
MENDED = "\n\nSection A (in place of Section 1 - Old in Bells by Ann Lee)\n\nNew."


@pytest.fixture
def read(tmp_path):
    (tmp_path / "Ann Lee").mkdir()
    (tmp_path / "Ann Lee" / "Bells.i7x").write_text(BELLS)

    def sentences_and_problems(source):
        problems = Problems()
        outline = read_outline(source_from_text("story.ni", source), problems, [tmp_path])
        sentences = [spelling(item.words) for item in outline.items if isinstance(item, Sentence)]
        return sentences, problems.in_source_order()

    return sentences_and_problems


def test_a_title_that_begins_like_a_phrase_still_closes_its_extension(read, tmp_path):
    text = "Say More by Ann Lee begins here.\n\nTo hum: (- print 1; -)\n\nSay More ends here.\n"
    (tmp_path / "Ann Lee" / "Say More.i7x").write_text(text)
    assert read("Include Say More by Ann Lee.") == ([], [])


def test_a_replacement_takes_the_old_text_s_place(read):
    source = "First. Include bells by ann lee. Include Bells by Ann Lee. Last." + MENDED
    assert read(source) == (["First", "New", "Two", "Last"], [])


def test_a_problem_in_an_extension_names_its_file(read):
    (problem,) = read("Include Bells by Ann Lee.")[1]
    assert problem.name == "inform-6"
    assert problem.span.file.name.endswith("Bells.i7x")


def test_a_heading_can_depend_on_a_later_inclusion(read):
    source = (
        "Part 1 (for use with Bells by Ann Lee)\n\nWith.\n\n"
        "Part 2 (for use without Bells by Ann Lee)\n\nWithout:;\n\nSection 1\n\nInner.\n\n"
        "Part 3\n\nInclude Bells by Ann Lee."
    )
    assert read(source + MENDED) == (["With", "New", "Two"], [])


@pytest.mark.parametrize(
    ("qualifier", "kept"),
    [
        ("- Not for release", True),
        ("(for Glulx only)", True),
        ("(an aside)", True),
        ("(for release only)", False),
        ("(for Z-machine only)", False),
    ],
)
def test_builds(read, qualifier, kept):
    assert read(f"Book 1 {qualifier}\n\nText.") == (["Text"] * kept, [])


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("Include version 3 of Bells by Ann Lee." + MENDED, "bad-extension"),
        ("Include version 1 of Bells by Ann Lee." + MENDED, "old-spelling"),
        ("Include Bells.", "bad-extension"),
        ("Chapter 1\nThe Lab is a room.", "bad-heading"),
        ("Chapter 1. The Lab", "bad-heading"),
        (MENDED, "bad-heading"),
        ('"Title"\nThe Lab is a room.', "bad-title"),
    ],
)
def test_mistakes(read, source, name):
    assert [problem.name for problem in read(source)[1]] == [name]


def test_a_missing_extension_says_where_it_was_sought(read, tmp_path):
    (problem,) = read("Include Bels by Ann Lee.")[1]
    assert str(tmp_path) in problem.help
    assert "Bells by Ann Lee" in problem.help


def install(folder, name, version, author="Ann Lee", ending=b""):
    opening = f"Version {version} of " * bool(version)
    text = f"{opening}Horn by {author} begins here.\n\nNumber {version}.\n\nHorn ends here.\n"
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_bytes(text.encode() + ending)


@pytest.mark.parametrize(
    ("asked", "used"), [("", "10"), ("version 1 of", "1"), ("version 2 of", "2.1")]
)
def test_the_latest_version_that_fits_is_used(read, tmp_path, asked, used):
    for name, version in ("-v1", "1"), ("-v2", "2"), ("", "2.1"), ("-v10", "10"):
        install(tmp_path, f"Ann Lee/Horn{name}.i7x", version)
    assert read(f"Include {asked} Horn by Ann Lee.") == ([f"Number {used}"], [])


def test_a_stray_byte_is_a_warning_unless_it_is_in_the_documentation(read, tmp_path):
    install(tmp_path, "Ann Lee/Horn.i7x", "1", ending=b"\n---- DOCUMENTATION ----\n\nCaf\xe9")
    assert read("Include Horn by Ann Lee.") == (["Number 1"], [])
    install(tmp_path, "Ann Lee/Horn.i7x", "1", ending=b"\n[Caf\xe9]")
    sentences, (problem,) = read("Include Horn by Ann Lee.")
    assert (sentences, problem.name, problem.severity) == (["Number 1"], "not-utf-8", "warning")


@pytest.mark.parametrize("folder", ["Zoe\u0308 O'Dea", "Zoë O’Dea", "ZOË\u00a0O'DEA"])
def test_a_folder_is_found_however_its_name_was_typed(read, tmp_path, folder):
    install(tmp_path, f"{folder}/Horn.I7X", "1", "Zoë O’Dea")
    assert read("Include Horn by Zoë O'Dea.") == (["Number 1"], [])


def copy_of_menus(folder, body):
    (folder / "Emily Short").mkdir()
    text = f"Menus by Emily Short begins here.\n\n{body}\n\nMenus ends here.\n"
    (folder / "Emily Short" / "Menus.i7x").write_text(text)


def test_an_author_s_copy_wins_over_a_built_in_extension(read, tmp_path):
    copy_of_menus(tmp_path, "Mine. [No (- code -) here.]")
    assert read("Include Menus by Emily Short.") == (["Mine"], [])


@pytest.mark.parametrize("body", ["To beep: (- Beep(); -).", 'Mine translates into I6 as "x".'])
def test_a_copy_with_inform_6_is_passed_over(read, tmp_path, body):
    copy_of_menus(tmp_path, body)
    sentences, problems = read("Include Menus by Emily Short.")
    assert "Displaying is an activity" in sentences
    assert [each.name for each in problems] == ["extension-passed-over"]
