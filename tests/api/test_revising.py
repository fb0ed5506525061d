"""After any series of edits, a story has the same problems and play as after a fresh start."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from i7lite.analysis import pipeline
from i7lite.analysis.state import identity_of
from i7lite.analysis.warnings import warn
from i7lite.api.analysing import analysed, explained
from i7lite.api.edits import Edits
from i7lite.api.problems import StoryError, published
from i7lite.api.story import Story, warnings_of
from i7lite.syntax.characters import source_from_text

STORY = """\
"Edits" by Nobody

The Lab is a room. "It is [if the lamp is lit]bright[otherwise]dim[end if]."
The lamp is in the Lab. "{}" The cat is an animal in the Lab. The tally is a number that varies.
The Attic is a room. Shade is a kind of value. The shades are pale and deep. The motto is initially "{}".
The description of an animal is usually "{}". The description of the lamp is "Brass, [tally]."

Table of Sayings
saying	weight
"{}"	1
"Plain."	2

Instead of jumping:
	{}.

To say mood: {}.

Definition: a thing is odd:
	{}.

To show (V - value of kind K): say "<[V]>".

To say show (V - value of kind K): show V.

Instead of waving hands (this is the greeting rule): {}.

[A comment.]

After taking the lamp (called the prize):
	{};
	{}.

Section 2 - Later

Instead of sleeping: {}.

Every turn:
	say "[one of]Tick[or]Tock[cycling], [mood].";
	if the lamp has been carried, increment the tally;
	say "[motto] [saying in row 1 of the Table of Sayings]";
	change the motto to "[tally] turns";
	if the tally is 2, the bell rings in one turn from now;
	if the player's command includes "wave", show the tally.

At the time when the bell rings: say "Ding."

Section 3 - More

{}

Section 4 - Last

The Shed is north of the Lab. "A shed, [tally]." After jumping: change the tally to 1.
"""
LOCAL = [
    'say "Hop."',
    'say "A much longer text, with [the lamp] and [tally] in it."',
    'now the motto is "[the location] [tally]"',
    'let X be 2; say "[X]"',
    'if the player\'s command includes "jump/lamp", say "Heard."',
    "[i7lite: allow unreachable-room everywhere] do nothing",
    "move the player to the Attic",
    "the bell rings in one turn from now",
    "change the tally to 5",
    'say "[nonesuch]"',
    "now the lmap is lit",
    "now the cat is open",
    "if the tally is 9, let Z be 1",
    'say "[the prize]"',
    'say "[1 / 0]"',
    'say "[one of]Up[or]Down[cycling]"',
    'now the motto is "[first time]New[only]"',
    "if the cat has been carried, say the tally",
]
WIDER = [
    'say "[one of]Tick[or]Tock[cycling], [mood]."',
    "if the lamp has been carried, say the tally",
    "increase the score by 1",
    "show the lamp",
    'say "One"\n\tsay "Two"',
    "say (the tally",
    'say "[the shade understood]"',
    'now the motto is "[show the cat]"',
    'say "Hello." (A)',
    'say "Unclosed',
    'say "Done."\n\nThe hat is in the Lab',
    'say "One". say "Two"',
    "[unclosed",
]
LOCAL_TEXTS = [
    "Longer than it was.",
    "There are [tally] of them.",
    "[one of]Odd[or]Even[cycling].",
    "A [nonesuch].",
    "The cat is [if the cat was carried]cross[otherwise]asleep[end if].",
    "It's 'done'.",
    "[Unclosed.",
]
WIDER_TEXTS = [
    "",
    "Plain.",
    "No stop",
    "Two\n\nlines.",
    "A\ttab.",
    'One." The hat is here. "Two.',
    "[one of]Tick[or]Tock[cycling], [mood].",
    "[if the lamp has been carried]Moved.[end if]",
]
DECLARATIONS = [
    "The hat is in the Lab.",
    'The hat is a wearable thing. The description is "[nonesuch]".\n\n[Why?] The cat wears it.',
    "The Lab is a thing.",
    'Table of Sayings (continued)\nsaying\tweight\n"Added."\t3',
    'Instead of jumping in the Lab:\n    say "Spaces.";\n    say "[one of]A[or]B[cycling]."',
    "",
]
RULES = [
    'Instead of jumping in the Lab: say "First."',
    'Instead of jumping when the lamp is carried:\n\tsay "Laden."\n\nEvery turn: say "Tock."',
    'Instead of jumpnig: say "Slip."',
    'Rule for printing the name of the lamp: say "[one of]light[or]lamp[cycling]".',
    'Check taking the lamp when the cat was carried: say "Busy." instead.',
    "[Nothing but a comment.]",
]
WIDER_DECLARATIONS = [
    'Instead of swimming: say "Dry."',
    'Instead of waving hands in the Lab (this is the local rule): say "Here."',
    "Section 3a - New\n\nThe hat is in the Lab.",
    "Include Rideable Vehicles by Graham Nelson.",
    'say "Stray.";',
    'The hat is here. "Unclosed',
]
TEXTS = 4  # of the story's gaps, which come before those for bodies
BODIES = range(TEXTS, STORY.count("{}") - 1)
START = [*(f"Text {at}." for at in range(TEXTS)), *[LOCAL[0]] * len(BODIES), "The tally is 0."]
COMMANDS = ["x cat", "jump", "wave", "take lamp", "sleep", "jump", "look", "score"]


@pytest.fixture
def whole_readings(monkeypatch):
    """The analyses that have got through all the sentences."""
    understand, made = pipeline.understand, []

    def noted(analysis, sentences):
        made.append(analysis)
        understand(analysis, sentences)

    monkeypatch.setattr(pipeline, "understand", noted)
    return made


def file_of(bodies):
    return source_from_text("story.ni", STORY.format(*bodies))


def outcome(analysis):
    """The problems, what the words name, and all that a save refers to, in order."""
    world = analysis.world
    warn(analysis)
    return (
        [
            (each.place, each.defines, each.words, type(each.named))
            for each in analysis.mentions.all()
        ],
        [[(word, word.start) for word in each.where] for each in world.routines],
        [
            [rule.where for rule in each.rules]
            for each in world.rulebooks.values()
            if each.customised
        ],
        [each.source for each in world.templates],
        [(word, word.start) for word in world.story_file.words],
        [each.texts for each in world.topics],
        [*map(identity_of, world.past_conditions), *world.alternatives, *world.options],
        published(analysis.problems.in_source_order()),
    )


def play(file, analysis):
    if analysis.problems.has_errors:
        return published(explained(analysis, file, [], with_warnings=True))
    game = Story(file, [], analysis).start(seed=1)
    return [game.step(each).text for each in COMMANDS]


BODY_EDITS = st.tuples(st.sampled_from(BODIES), st.sampled_from(LOCAL * 2 + WIDER))
TEXT_EDITS = st.tuples(st.integers(0, TEXTS - 1), st.sampled_from(LOCAL_TEXTS * 2 + WIDER_TEXTS))
OTHER_EDITS = st.tuples(st.just(-1), st.sampled_from(DECLARATIONS + RULES * 2 + WIDER_DECLARATIONS))
CHANGES = st.lists(BODY_EDITS | TEXT_EDITS | OTHER_EDITS, min_size=3, max_size=5)


@settings(max_examples=10, deadline=None, derandomize=True, database=None)
@given(CHANGES)
def test_any_edits_give_what_a_fresh_start_does(changes):
    edits, bodies = Edits(), [*START]
    edits.analysed(file_of(bodies), [])
    # So that the last is often playable.
    undoings = [(at, LOCAL[2] if at in BODIES else START[at]) for at, _ in changes[:-1]]
    for at, phrase in changes + undoings:
        bodies[at] = phrase
        revised = edits.analysed(file_of(bodies), [])
        fresh = (file := file_of(bodies)), analysed(file, [])
        assert outcome(revised[1]) == outcome(fresh[1])
    assert play(*revised) == play(*fresh)


def turns(game, commands):
    return [(turn.text, turn.problems) for turn in map(game.step, commands)], game.save()


def story_or_errors(make, bodies):
    try:
        story = make(file_of(bodies), [])
    except StoryError as error:
        return None, error.problems
    return story, warnings_of(story)


@settings(max_examples=8, deadline=None, derandomize=True, database=None)
@given(CHANGES)
def test_a_watched_game_plays_as_a_fresh_one_and_outlasts_faulty_edits(changes):
    edits, sound = Edits(), START
    games = [make(file_of(sound), []).start(seed=1) for make in (edits.story, Story)]
    for at, phrase in changes:
        bodies = [*sound]
        bodies[at] = phrase
        (watched, problems), (fresh, expected) = (
            story_or_errors(make, bodies) for make in (edits.story, Story)
        )
        assert problems == expected
        if watched:
            sound, games = bodies, [watched.start(seed=1), fresh.start(seed=1)]
        assert turns(games[0], COMMANDS) == turns(games[1], COMMANDS)


def test_an_edit_inside_a_body_keeps_the_analysis():
    edits, bodies = Edits(), [*START]
    _, first = edits.analysed(file_of(bodies), [])
    assert not first.problems.has_errors
    for at, phrase in enumerate(LOCAL):
        bodies[BODIES[at % len(BODIES)]] = phrase
        assert edits.analysed(file_of(bodies), [])[1] is first, phrase


def test_an_edit_inside_a_declared_text_keeps_the_analysis():
    edits, texts = Edits(), [*START]
    _, first = edits.analysed(file_of(texts), [])
    for at, text in enumerate([*LOCAL_TEXTS, *START[:TEXTS]]):
        texts[(at + 1) % TEXTS] = text
        revised = edits.analysed(file_of(texts), [])
        assert revised[1] is first, text
    fresh = (file := file_of(texts)), analysed(file, [])
    assert play(*revised) == play(*fresh)


def test_an_edit_inside_a_section_keeps_the_other_words():
    edits = Edits()
    first, _ = edits.analysed(file_of(START), [])
    for sentences in DECLARATIONS:
        file, analysis = edits.analysed(file_of([*START[:-1], sentences]), [])
        assert file is first, sentences
        assert outcome(analysis) == outcome(analysed(file_of([*START[:-1], sentences]), []))


def test_a_text_that_repeats_another_is_compared_with_it_again():
    source = 'The Lab is a room. The description is "Bare.". The description is "{}".'
    edits = Edits()
    for text in ("Bare.", "Barer."):
        _, analysis = edits.analysed(source_from_text("story.ni", source.format(text)), [])
        assert analysis.problems.has_errors == (text != "Bare.")


def test_a_changed_extension_is_read_again(tmp_path):
    path = tmp_path / "Me" / "Pets.i7x"
    path.parent.mkdir()
    edits = Edits()
    for pet in ("dog", "newt"):
        path.write_text(f"Pets by Me begins here.\n\nThe {pet} is a thing.\n\nPets ends here.\n")
        source = f'Include Pets by Me. The Lab is a room.\n\nInstead of jumping: say "[the {pet}]".'
        _, analysis = edits.analysed(source_from_text("story.ni", source), [str(tmp_path)])
        assert not analysis.problems.has_errors


def test_a_watched_story_is_revised_and_knows_its_new_lines(whole_readings):
    edits, bodies = Edits(), [*START[:-2], 'say "[1 / 0]"', ""]
    (before,) = edits.story(file_of(bodies), []).start().step("sleep").problems
    bodies[BODIES[0]] = 'say "One.";\n\tsay "Two."'
    game = edits.story(file_of(bodies), []).start()
    assert game.step("jump").text.startswith("One.\nTwo.")
    line = int(re.search(r"story\.ni:(\d+)", before)[1])
    assert game.step("sleep").problems == (before.replace(f":{line}", f":{line + 1}"),)
    assert len(whole_readings) == 1


def test_rules_come_and_go_without_a_whole_reading(whole_readings):
    edits = Edits()
    edits.analysed(file_of([*START[:-1], ""]), [])
    for rules in [*RULES, ""]:
        whole_readings.clear()
        revised = edits.analysed(file_of([*START[:-1], rules]), [])
        assert not whole_readings, rules
        fresh = (file := file_of([*START[:-1], rules])), analysed(file, [])
        assert (outcome(revised[1]), play(*revised)) == (outcome(fresh[1]), play(*fresh))


@pytest.mark.parametrize(
    ("written", "slip"),
    [
        ("increment the tally;", "increment the tally"),
        ("increment the tally;", "incrment the tally;"),
        ("increment the tally;", "increment the;"),
        ("if the tally is 2,", "if (the tally is 2,"),
        ('turns";', "turns;"),
        ("[tally] turns", "[tally turns"),
        ("Instead of waving hands (this", "Instead of waving hands in the Lab (this"),
    ],
)
def test_a_slip_in_a_rule_is_explained_without_a_whole_reading(whole_readings, written, slip):
    edits, source = Edits(), STORY.format(*START).replace("show the tally", "say the tally")
    _, first = edits.analysed(source_from_text("story.ni", source), [])
    revised = edits.analysed(source_from_text("story.ni", source.replace(written, slip)), [])
    found, expected = play(*revised), outcome(revised[1])
    assert whole_readings == [first]
    fresh = (
        (file := source_from_text("story.ni", source.replace(written, slip))),
        analysed(file, []),
    )
    assert (found, expected) == (play(*fresh), outcome(fresh[1]))


def test_the_k_understood_always_names_the_kind():
    bodies = [*START]
    bodies[BODIES[0]] = bodies[BODIES[-1]] = 'say "[the shade understood]"'
    mentions = analysed(file_of(bodies), []).mentions.all()
    assert [each.words for each in mentions if "shade" in each.words] == [("shade",)] * 3


def test_a_new_word_in_a_text_is_explained_without_reading_again():
    file = file_of([*START[:-2], 'say "[nonesuch]"', ""])
    analysis = analysed(file, [])
    spent = analysis.budget.spent
    found = explained(analysis, file, [], with_warnings=False)
    assert [each.name for each in found if each.severity == "error"] == ["unknown-name"]
    assert analysis.budget.spent == spent
