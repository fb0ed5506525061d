"""All that hangs from a story's code is found, though most code is never looked through."""

import pytest

from i7lite.analysis.state import products_of
from i7lite.api.analysing import analysed
from i7lite.model import ir
from i7lite.syntax.characters import source_from_text

STORY = """\
The Lab is a room. The lamp is here. The motto is a text that varies. The flag is initially true.

To say mood: say "[one of]Up[or]Down[cycling][if a lit thing is in the Lab]![end if]".

Instead of asking someone about "lamp/light": say "No."

Instead of jumping when flag: say "[mood]".

Instead of waiting: now the motto is "[the lamp]".

Instead of sleeping: if the lamp has been carried, say "Moved."

Instead of thinking:
	repeat with N running from 1 to the number of things:
		let T be "[N]";
		while N is 9 or N is 8, break.
"""


@pytest.fixture(scope="module")
def analysis():
    return analysed(source_from_text("story.ni", STORY), [])


def code_of(world):
    guards = [rule.guard for rule in world.rules if rule.where and rule.guard]
    return [statement for routine in (*world.routines, *guards) for statement in routine.body]


def nodes_in(value):
    if isinstance(value, ir.Node):
        yield value
        value = [*vars(value).values()]
    for each in value if type(value) is list else ():
        yield from nodes_in(each)


def test_a_walk_enters_every_field_that_holds_code(analysis):
    code = code_of(analysis.world)
    assert [node for each in code for node in each.walk()] == [*nodes_in(code)]


def test_every_text_topic_and_warning_is_kept(analysis):
    world = analysis.world
    kept = [*world.templates, *world.topics, *world.past_conditions]
    kept += analysis.problems.in_source_order()
    made = [*products_of(code_of(world))]
    assert {type(each).__name__ for each in made} == {
        "Template",
        "Topic",
        "PastCondition",
        "Problem",
    }
    assert not analysis.problems.has_errors
    assert [each for each in made if each not in kept] == []
