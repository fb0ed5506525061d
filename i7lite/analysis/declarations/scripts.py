"""Test scripts: `Test me with "a / b" in the Kitchen holding the jam`."""

from __future__ import annotations

import re

from i7lite.analysis.declarations.common import already_declared, unknown
from i7lite.analysis.names import find_instance
from i7lite.analysis.state import Analysis
from i7lite.model.entities import Instance, TestScript
from i7lite.model.kinds import ROOM, THING, Kind
from i7lite.problems import Mistake, quoted
from i7lite.source import Word, Words, is_text, without_article
from i7lite.syntax.special.scripts import Script
from i7lite.syntax.texts import characters_of

_DIVIDER = re.compile(r"(?<!\[)/|/(?!\])")
_EXAMPLE = """Write, for example, 'Test me with "look / wait" in the Hall holding the lamp'."""


def declare_script(analysis: Analysis, node: Script) -> None:
    world = analysis.world
    if len(node.name) > 1 or is_text(node.name[0]):
        message = f"The name of a test is one plain word, which {quoted(node.name)} is not."
        raise Mistake("bad-test", node.name, message, _EXAMPLE)
    if earlier := next((each for each in world.tests if each.name == node.name[0]), None):
        raise already_declared(node.name, "the name of a test", earlier.where)
    script = TestScript(str(node.name[0]), [], None, [], node.words)
    world.tests.append(script)
    if world.is_release:  # it is never run, and may name things that are not for release
        return
    if node.stray:
        message = f"{quoted(node.stray[0])} does not give a test's commands, place or possessions."
        raise Mistake("bad-test", node.stray[0], message, _EXAMPLE)
    script.commands += [command for text in node.texts for command in _commands(text)]
    if any(each.lower() == "undo" for each in script.commands):
        message = "Inform does not allow UNDO in a test script."
        analysis.problems.warning("inform-refuses", node.texts, message, "Try UNDO by hand.")
    script.place = _object(analysis, node.place, ROOM) if node.place else None
    script.holding += [_object(analysis, each, THING) for each in node.holding]


def _commands(text: Word) -> list[str]:
    pieces = _DIVIDER.split(characters_of(text).replace("[']", "'"))
    return [" ".join(each.replace("[/]", "/").split()) for each in pieces]


def _object(analysis: Analysis, words: Words, usual: Kind) -> Instance:
    found = find_instance(analysis.world, without_article(words))
    if found is None or not found.kind.is_object:
        known = (each.name for each in analysis.world.instances if each.kind.is_object)
        raise unknown(analysis, words, usual.with_article, known, _EXAMPLE)
    return found
