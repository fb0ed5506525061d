"""Test scripts: `Test me with "a / b" in the Kitchen holding the jam`."""

from __future__ import annotations

import re

from i7lite.analysis.declarations.common import already_declared, unknown
from i7lite.analysis.names import find_instance
from i7lite.model.entities import Instance, TestScript
from i7lite.model.kinds import ROOM, THING, Kind
from i7lite.model.world import World
from i7lite.problems import Mistake, quoted
from i7lite.source import Word, Words, is_text, split_at, without_article
from i7lite.syntax.declaration_nodes import Script
from i7lite.syntax.texts import characters_of

_DIVIDER = re.compile(r"(?<!\[)/|/(?!\])")
_EXAMPLE = """Write, for example, 'Test me with "look / wait" in the Hall holding the lamp'."""


def declare_script(world: World, node: Script) -> None:
    if len(node.name) > 1 or is_text(node.name[0]):
        message = f"The name of a test is one plain word, which {quoted(node.name)} is not."
        raise Mistake("bad-test", node.name, message, _EXAMPLE)
    if earlier := next((each for each in world.tests if each.name == node.name[0]), None):
        raise already_declared(node.name, "the name of a test", earlier.where)
    script = TestScript(str(node.name[0]), [], None, [], node.words)
    world.tests.append(script)
    for part in _parts(node.details):
        if is_text(part[0]) and len(part) == 1:
            script.commands += _commands(part[0])
        elif part[0] == "in" and len(part) > 1:
            script.place = _object(world, part[1:], ROOM)
        elif part[0] == "holding" and len(part) > 1:
            script.holding += [
                _object(world, each, THING) for each in split_at(part[1:], ",", "and")
            ]
        else:
            message = f"{quoted(part)} does not give a test's commands, place or possessions."
            raise Mistake("bad-test", part, message, _EXAMPLE)


def _parts(words: Words) -> list[Words]:
    starts = [0]
    for at in range(1, len(words)):
        after_text = is_text(words[at - 1]) or words[at - 1] in (",", "and")
        opens = words[at] == "holding" or (words[at] == "in" and words[starts[-1]] != "in")
        if opens or is_text(words[at]) or (after_text and is_text(words[starts[-1]])):
            starts.append(at)
    parts = [words[a:b] for a, b in zip(starts, [*starts[1:], len(words)], strict=True)]
    trimmed = (part[:-1] if part[-1] in (",", "and") else part for part in parts)
    return [part for part in trimmed if part]


def _commands(text: Word) -> list[str]:
    commands = _DIVIDER.split(characters_of(text).replace("[']", "'"))
    return [" ".join(each.replace("[/]", "/").split()) for each in commands]


def _object(world: World, words: Words, usual: Kind) -> Instance:
    found = find_instance(world, without_article(words))
    if found is None or not found.kind.is_object:
        known = (each.name for each in world.instances if each.kind.is_object)
        raise unknown(world, words, usual.with_article, known, _EXAMPLE)
    return found
