"""Each feature of `i7lite lsp`, as an editor meets it."""

import pytest

STORY = """\
"Cellar" by Ann Author

Part 1 - Places

The Great Hall is a room. "A 🕯 lights the [brass lantern]."
The brass lantern is in the Hall. It is lit. [the lantern again]
A jar is a kind of container. Two jars are in the Hall.
A thing has a number called weight. The weight of the lantern is 3.
The tally is a number that varies.

Chapter 1 - Work

Polishing it with is an action applying to two things.
Understand "buff [something] with [a jar]" as polishing it with.
Check polishing the lantern with a jar (this is the dull rule):
	reward the noun with 2 stars;
	say "😀 [weight of the lantern] [tally]".

To reward (item - a thing) with (N - a number) stars:
	increase the tally by N;
	choose row 1 in the Table of Prizes.

Part 2 - Data

Table of Prizes
prize
lantern
"""
# Windows line ends, a mark of byte order, an accent typed apart, and what Inform takes for a line end.
AWKWARD = "\ufeff" + STORY.replace("\n", "\r\n").replace("🕯", "🕯e\u0301\u2028\f").replace(
    "The brass lantern is", "The\u200b brass lantern is"
)
FAULTY = STORY.replace("Part 2", "Instead of waiting, frobnicate the tally.\n\nPart 2")
EXTENSION = "Bells by Ann Author begins here.\n\nThe bell is a thing.\n\nBells ends here.\n"
RINGING = "Include Bells by Ann Author.\n\nThe Hall is a room. The bell is in the Hall.\n"


@pytest.fixture(params=[STORY, AWKWARD, FAULTY], ids=["plain", "awkward", "faulty"])
def story(request, open_file):
    return open_file(request.param)


def save_extension(folder, text=EXTENSION):
    path = folder / "Extensions/Ann Author/Bells.i7x"
    path.parent.mkdir(parents=True)
    path.write_text(text)
    return path


def references(file, at):
    found = file.ask("references", at, context={"includeDeclaration": True})
    return [file.text_in(each["range"]) for each in found]


def test_diagnostics_follow_the_versions_and_skip_stale_ones(editor, open_file):
    file = open_file("The Hall is a room.")
    assert file.diagnostics() == []
    editor.published.clear()
    for length in range(1, 6):
        file.change(f"The Hall is a room.\nInstead of waiting, say {'x' * length}.")
    (error,) = file.diagnostics()
    assert (file.text_in(error["range"]), error["severity"]) == ("xxxxx", 1)
    assert len(editor.published) < 5


def test_a_quick_fix_mends_the_story(open_file):
    file = open_file(AWKWARD.replace("[weight of the lantern]", "[weight of the lantren]"))
    (error,) = (each for each in file.diagnostics() if each["severity"] == 1)
    (fix,) = file.ask("codeAction", range=error["range"], context={"diagnostics": [error]})
    assert file.edited(fix["edit"]) == AWKWARD


def test_definitions(story):
    for at, name, line in [
        ("in the H|all", "Great Hall", 4),
        ("of the lan|tern]", "brass lantern", 5),
        ("[a j|ar]", "jar", 6),
        ("[wei|ght", "weight", 7),
        ("[tal|ly]", "tally", 8),
        ("Check pol|ishing", "Polishing", 12),
        ("with 2 st|ars", "reward", 18),
    ]:
        (found,) = story.ask("definition", at)
        assert (story.text_in(found["range"]), found["range"]["start"]["line"]) == (name, line)
    assert story.ask("definition", "[the lan|tern again]") == []


def test_references(story):
    assert references(story, "The wei|ght") == ["weight"] * 3
    assert references(story, "\nlan|tern") == ["brass lantern"] * 2 + ["lantern"] * 4
    assert references(story, "Table of Pri|zes") == ["Table of Prizes"] * 2
    assert len(references(story, "The tal|ly")) == story.text.count("tally")


def test_rename_follows_short_names(story):
    expected = story.text.replace("brass lantern", "copper lamp").replace("lantern", "lamp")
    assert story.renamed("\nlan|tern", "copper lamp") == expected.replace(
        "lamp again", "lantern again"
    )


@pytest.mark.parametrize(
    ("at", "name", "changes"),
    [
        ("A j|ar", "glass box", {"jars": "glass boxes", "jar": "glass box"}),
        ("[wei|ght", "dead mass", {"weight": "dead mass"}),
        ("Check pol|ishing", "buffing", {"Polishing": "Buffing", "polishing": "buffing"}),
        (
            "\trew|ard",
            "honour ... with ... gold stars",
            {"reward": "honour", "stars": "gold stars"},
        ),
        ("du|ll rule", "matt rule", {"dull": "matt"}),
        ("Pri|zes", "Table of Gifts", {"Prizes": "Gifts"}),
    ],
)
def test_rename_of_each_sort(open_file, at, name, changes):
    expected = STORY
    for old, new in changes.items():
        expected = expected.replace(old, new)
    assert open_file(STORY).renamed(at, name) == expected


def test_rename_spells_out_a_short_name_that_would_mean_something_else(open_file):
    text = "The Hall is a room. The lamp is here. The red torch is here. The torch is lit."
    assert open_file(text).renamed("red t|orch", "red lamp").endswith("The red lamp is lit.")


def test_rename_refuses_to_change_the_meaning(open_file):
    file = open_file(STORY)
    assert "would change the story" in file.refusal("\nlan|tern", "Great Hall")
    assert "would mean something else" in file.refusal("The tal|ly", "N")
    assert "built in" in file.refusal("kind of cont|ainer", "vessel")
    assert "punctuation" in file.refusal("The tal|ly", "sum. The Attic is a room")
    assert "no name here" in file.refusal("Ann Au|thor", "Bob")


def test_rename_reaches_a_heading_that_is_for_release_only(open_file):
    text = "The Hall is a room.\n\nSection 1 (for release only)\n\nThe Hall is dark.\n"
    assert open_file(text).renamed("H|all", "Den") == text.replace("Hall", "Den")


def test_hover(story):
    def hover(at):
        return story.ask("hover", at)["contents"]["value"]

    lantern = hover("\nlan|tern")
    assert all(each in lantern for each in ("(thing)", "in Great Hall", "lit", "weight: 3"))
    assert hover("as pol|ishing").splitlines()[1:] == [
        '  "buff [something] with [a jar]"',
        "  Check polishing the lantern with a jar (this is the dull rule)",
    ]
    assert hover("\trew|ard") == "To reward (item - a thing) with (N - a number) stars"
    assert hover("du|ll rule").endswith("1 of 1 in the check polishing it with rules")
    assert story.ask("hover", "Ann Au|thor") is None


def test_hover_gives_values_as_they_are_written(open_file):
    file = open_file(
        "A mass is a kind of value. 1.5kg specifies a mass. A room has a mass. "
        "A room has a time called dusk. The mass of the Hall is 2.5kg. The Hall is a room. "
        "The dusk of the Hall is 6:30 pm."
    )
    lines = file.ask("hover", "H|all")["contents"]["value"].splitlines()
    assert {"  mass: 2.5kg", "  dusk: 6:30 pm"} <= set(lines)


def test_completion(story):
    def offered(typed, after=""):
        story.change(f"{text}\n\nAfter waiting: {typed}{after}")
        items = story.ask("completion", f"waiting: {typed}|")["items"]
        return [(story.text_in(e["textEdit"]["range"]), e["textEdit"]["newText"]) for e in items]

    text = story.text
    assert offered("move the brass la")[0] == ("brass la", "brass lantern")
    assert offered("move the lant") == [("lant", "brass lantern")]
    assert offered("rew") == [("rew", "reward")]
    assert ("line b", "line break") in offered('say "😀[line b', ']".')
    assert offered('say "the lant', '".') == []


def test_outline_and_folding(open_file):
    file = open_file(AWKWARD)
    outline = file.ask("documentSymbol")
    assert [(each["name"], [child["name"] for child in each["children"]]) for each in outline] == [
        ("Part 1 - Places", ["Chapter 1 - Work"]),
        ("Part 2 - Data", []),
    ]
    folds = [(each["startLine"], each["endLine"]) for each in file.ask("foldingRange")]
    assert folds == [(2, 20), (10, 20), (22, 26)]


def test_highlighting(editor, story):
    types = editor.capabilities["semanticTokensProvider"]["legend"]["tokenTypes"]
    data = story.ask("semanticTokens/full")["data"]
    found, line, column = set(), 0, 0
    for at in range(0, len(data), 5):
        down, along, length, sort, _ = data[at : at + 5]
        line, column = line + down, along + (0 if down else column)
        start, end = ({"line": line, "character": each} for each in (column, column + length))
        found.add((story.text_in({"start": start, "end": end}), types[sort]))
    assert found >= {
        *(("brass lantern", "enumMember"), ("jars", "type"), ("weight", "property")),
        *(("tally", "variable"), ("polishing", "event"), ("reward", "function")),
        *(("[the lantern again]", "comment"), ('"😀 ', "string"), ("Part 2 - Data", "namespace")),
    }


def test_a_story_sees_unsaved_edits_of_its_extension(open_file, tmp_path):
    path = save_extension(tmp_path)
    story, extension = open_file(RINGING), open_file(EXTENSION, path)
    assert [each["uri"] for each in story.ask("definition", "The b|ell")] == [extension.uri]
    edit = story.ask("rename", "The b|ell", newName="gong")
    assert "The gong is" in story.edited(edit) and "The gong is" in extension.edited(edit)
    extension.change(EXTENSION.replace("a thing.", "a thing. Every turn, say chime."))
    assert [extension.text_in(each["range"]) for each in extension.diagnostics()] == ["chime"]


@pytest.mark.parametrize("has_story", [True, False])
def test_an_extension_that_is_open_alone(open_file, tmp_path, has_story):
    text = EXTENSION.replace("a thing.", "a thing. Instead of going to the Hall, stop.")
    if has_story:
        (tmp_path / "story.ni").write_text(RINGING)
    extension = open_file(text, save_extension(tmp_path, text))
    errors = [each for each in extension.diagnostics() if each["severity"] == 1]
    assert [extension.text_in(each["range"]) for each in errors] == ([] if has_story else ["Hall"])


@pytest.mark.parametrize("text", ["", '"', "[", "\0", "Part\n\n(- ", "Table of"])
def test_every_request_is_answered_in_a_file_that_is_no_story(open_file, text):
    file = open_file(text)
    assert file.diagnostics()
    beyond = {"line": 9, "character": 9}
    for method in ("definition", "hover"):
        assert not file.ask(method, position=beyond)
    assert "items" in file.ask("completion", position=beyond)
    assert file.ask("foldingRange") == []
    assert len(file.ask("semanticTokens/full")["data"]) % 5 == 0
