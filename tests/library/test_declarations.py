"""The library's texts and wordings are read only when a story needs them, so read them all."""

import i7lite
from i7lite.api.story import program_of
from i7lite.codegen import compile_routine

SOURCE = """
Include Basic Screen Effects by Emily Short. Include Punctuation Removal by Emily Short.
The Lab is a room.
"""


def new_analysis():
    return program_of(i7lite.loads(SOURCE)).analysis


def test_every_response_can_be_read_and_compiled():
    analysis = new_analysis()
    world = analysis.world
    assert len(world.templates) > 200
    for template in world.templates:
        template.routine.prepare()
        compile_routine(template.routine)
    assert [each.message for each in analysis.problems.errors()] == []


def test_every_phrase_names_kinds_that_exist():
    for phrase in new_analysis().phrasebook.phrases():
        assert len(phrase.parameters) == phrase.wording.count(None)
        assert phrase.result is not None
