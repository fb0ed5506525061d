"""The record of mentions. In each source, «» marks a definition of one name, and ‹› a use of it."""

import re

import pytest

from i7lite.api.analysing import analysed
from i7lite.index import look_up
from i7lite.syntax.characters import source_from_text

SOURCES = [
    """The «brass lamp» is in the Hall. It is lit. The ‹lamp› is portable. The lamp post is here.
    The description of the ‹lamp› is "[The ‹brass lamp›] by the [lamp post]."
    Understand "light" as the ‹lamp›. Understand "rub [‹lamp›]" as rubbing.
    The prize is a thing that varies. The prize is the ‹lamp›.
    Test me with "x lamp" holding the ‹lamp›.
    Definition: the ‹lamp› is odd if the ‹lamp› is lit.
    To shine (item - the ‹lamp›): now the ‹lamp› is not lit; let L be {‹lamp›, lamp post}.
    Check taking the lit ‹lamp› in the presence of the ‹lamp›: try examining the ‹lamp›.
    Every turn when the ‹lamp› was lit or we have taken the ‹lamp›: shine the ‹lamp›.

    Table of Gifts\ngift\n‹lamp›\nlamp post""",
    """An envelope is a kind of thing. The Hall contains an envelope called the «pink envelope».""",
    """The «Old Cellar» is below the Hall. A rat is in the ‹Cellar›. North of the ‹Cellar› is a Pit.
    Instead of going from the Hall to the ‹Cellar›: say "[list of things in the ‹Cellar›]".""",
    """A «jar» is a kind of container. A ‹jar› is usually open. Two ‹jars› are in the Hall.
    An urn is a kind of ‹jar›. A ‹jar› can be full. A person has a ‹jar› called the pot.
    The shelf is a list of ‹jars› that varies. Fitting relates one ‹jar› to one thing.
    Understand "pot" as a ‹jar›. Understand "tap [open ‹jar›]" as touching.
    Definition: a ‹jar› is odd if it is open.
    To decide which ‹jar› is the best of (L - list of ‹jars›): decide on a random open ‹jar›.
    Instead of taking a ‹jar›: now every ‹jar› is closed; let J be a ‹jar›; say the number of ‹jars›.""",
    """A thing has a number called «weight». The ‹weight› of a door is usually 2.
    A cup is here with ‹weight› 3. The cup has ‹weight› 3. Understand the ‹weight› property as describing a thing.
    Definition: a thing is heavy if its ‹weight› is 4 or more.
    Every turn: increase the ‹weight› of the cup by 1; say "[‹weight› of the cup]".""",
    """A thing can be dull or «shiny». The shiny cup is a thing. A ‹shiny› thing called the mug is here.
    A door is usually ‹shiny›. Understand "bright" as ‹shiny›.
    Instead of taking something ‹shiny›: now the noun is not ‹shiny›; say "[list of ‹shiny› things]".""",
    """Colour is a kind of value. The colours are «red» and blue. A thing has a colour.
    The cup is a ‹red› thing. Every turn when the cup is ‹red›: now the colour of the cup is ‹red›.""",
    """The «tally» is a number that varies. The ‹tally› is 3.
    Every turn when the ‹tally› > 2: increment the ‹tally›; now the ‹tally› is ‹tally› + 1.
    To count (tally - a number): say the tally.""",
    """«Tying» it «round» is an action applying to two things.
    Understand "wind [something] round [something]" as ‹tying› it ‹round›.
    The ‹tying› it ‹round› action has a number called the knots.
    Check ‹tying› the player ‹round› something: try ‹tying› the noun ‹round› the player.
    Before ‹tying› or taking: follow the check ‹tying› it ‹round› rules.""",
    """To «greet» (P - a person) «warmly»: say "Hello."
    To greet (P - a person): say "Hm."
    Every turn: ‹greet› the player ‹warmly›; greet the player.""",
    """Every turn (this is the «drip rule»): say "Drip." (A).
    The ‹drip rule› is listed last in the every turn rules. The ‹drip rule› response (A) is "Drop."
    After waiting: follow the ‹drip rule›; say text of the ‹drip rule› response (A).""",
    """Some things are defined by the ‹Table of Toys›.
    Every turn: choose row 1 in the ‹Table of Toys›; say "[number of rows in the ‹Table of Toys›]".

    «Table of Toys»\ntoy\ntop

    ‹Table of Toys› (continued)\ntoy\nball""",
    """The «Chase» is a scene. The ‹Chase› begins when play begins. The Rest is a scene.
    The Rest begins when the ‹Chase› ends. When the ‹Chase› ends: say "Phew."
    Every turn during the ‹Chase›: say "Run."
    """,
    # `the cup` is read on the way to `the cup final`, and that reading loses.
    """The «cup» is here. To decide which number is the cup final: decide on 2.
    Every turn when the cup final is 2 and the ‹cup› is lit: say the cup final.""",
]


def analysis_of(text):
    source = source_from_text("story.ni", "The Hall is a room.\n" + re.sub(r"(?m)^ +", "", text))
    analysis = analysed(source, [])
    assert [each.message for each in analysis.problems.errors()] == []
    return analysis


@pytest.mark.parametrize("marked", SOURCES, ids=lambda each: re.search("«(.*?)»", each)[1])
def test_every_mention_is_found_and_no_other(marked):
    marked = re.sub(r"(?m)^ +", "", marked).replace(".\n", ".\n\n")
    mentions = analysis_of(re.sub("[«»‹›]", "", marked)).mentions.all()
    name = re.search("«(.*?)»", marked)[1].lower()
    named = next(m.named for m in mentions if m.defines and " ".join(m.words).startswith(name))
    text = mentions[0].file.text
    spans = [(span, m.defines) for m in mentions if m.named is named for span in m.spans]
    for (_, start, end), defines in sorted(spans, key=lambda each: -each[0].start):
        opening, closing = "«»" if defines else "‹›"
        text = f"{text[:start]}{opening}{text[start:end]}{closing}{text[end:]}"
    assert text == "The Hall is a room.\n" + marked


def test_the_index_lists_exactly_the_rules_that_mention_a_name():
    analysis = analysis_of(
        """The brass lamp is here. The lamp post is here.\n
        Instead of taking the brass lamp: stop.\n
        Instead of taking the lamp post: say "A brass lamp would be lighter."\n
        Instead of jumping:\n\tif the score is 1:\n\t\tstop;\n\totherwise:\n\t\tsay "[the brass]".\n
        The description of the brass lamp is "Dull."\n
        Every turn: say "Tick."
        """
    )
    (book,) = look_up(analysis, "rules", "the brass lamp")
    assert [each.name for each in book.children] == [
        "Instead of taking the brass lamp",
        "Instead of jumping",
    ]
    assert look_up(analysis, "actions", "brass lamp") == []


def test_the_index_lists_a_named_rule_with_those_that_follow_it():
    analysis = analysis_of(
        "This is the drip rule: stop.\n\nEvery turn: follow the drip rule.\n\nEvery turn: stop."
    )
    found = look_up(analysis, "rules", "drip rule")
    assert [(book.name, len(book.children)) for book in found] == [
        ("every turn rules", 1),
        ("In no rulebook", 1),
    ]
