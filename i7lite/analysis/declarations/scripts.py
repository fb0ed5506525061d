"""Test scripts: `Test me with "a / b" in the Kitchen holding the jam`."""

from __future__ import annotations

import re

from i7lite import budget
from i7lite.analysis.declarations.common import already_declared, unknown
from i7lite.analysis.names import find_instance
from i7lite.analysis.state import Analysis
from i7lite.model.entities import Instance, TestScript
from i7lite.model.kinds import ROOM, THING, Kind
from i7lite.problems import Mistake, messages
from i7lite.source import Word, Words, is_text, without_article
from i7lite.syntax import special
from i7lite.syntax.texts import characters_of

_DIVIDER = r"(?<!\[)/|/(?!\])"


def declare_script(analysis: Analysis, node: special.scripts.Script) -> None:
    world = analysis.world
    if len(node.name) > 1 or is_text(node.name[0]):
        raise Mistake(messages.TEST_NAME_NOT_ONE_WORD.at(node.name))
    budget.spend(len(world.tests) // 16)
    if earlier := next((each for each in world.tests if each.name == node.name[0]), None):
        raise already_declared(node.name, "the name of a test", earlier.where)
    script = TestScript(str(node.name[0]), [], None, [], node.words)
    world.tests.append(script)
    if world.is_release:  # it is never run, and may name things that are not for release
        return
    if node.stray:
        raise Mistake(messages.TEST_MISWORDED.at(node.stray[0]))
    script.commands += [command for text in node.texts for command in _commands(text)]
    if any(each.lower() == "undo" for each in script.commands):
        analysis.problems.add(messages.UNDO_IN_TEST.at(node.texts))
    script.place = _object(analysis, node.place, ROOM) if node.place else None
    script.holding += [_object(analysis, each, THING) for each in node.holding]


def _commands(text: Word) -> list[str]:
    pieces = re.split(_DIVIDER, characters_of(text).replace("[']", "'"))
    return [" ".join(each.replace("[/]", "/").split()) for each in pieces]


def _object(analysis: Analysis, words: Words, usual: Kind) -> Instance:
    found = find_instance(analysis.world, without_article(words))
    if found is None or not found.kind.is_object:
        known = (each.name for each in analysis.world.instances if each.kind.is_object)
        raise unknown(analysis, words, usual.with_article, known, messages.TEST_EXAMPLE)
    analysis.mentions.note(words, found)
    return found
