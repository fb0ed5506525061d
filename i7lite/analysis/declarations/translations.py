"""Sentences with `translates`: new use options, names for characters, and Inform 6 names."""

from __future__ import annotations

import re
import sys

from i7lite.analysis.declarations.common import new_name, unknown
from i7lite.analysis.declarations.options import declare_option
from i7lite.analysis.literals import read_number
from i7lite.analysis.state import Analysis
from i7lite.model.rules import Action
from i7lite.model.world import World
from i7lite.problems import Mistake, messages
from i7lite.source import spelling, without_article
from i7lite.syntax.declaration_nodes import Translation
from i7lite.wording import after

_INFORM6 = (("i6",), ("inform", "6"), ("inter",))
_IDENTIFIER = '"[A-Za-z_][A-Za-z0-9_]*"'


def translate(analysis: Analysis, node: Translation, for_inform6: list[Translation]) -> None:
    """Those that matter to a story's Inform 6 are added to the list."""
    world = analysis.world
    if not node.language and (option := after("use", node.name)):
        declare_option(world, option, node.translation)
        for_inform6.append(node)
    elif node.language == ("unicode",):
        _name_character(world, node)
    elif node.language not in _INFORM6:
        raise Mistake(messages.TRANSLATION_TO_OTHER_LANGUAGE.at(node.words))
    elif node.name[-1] != "action":
        for_inform6.append(node)
    elif not world.find(without_article(node.name), Action):
        known = (f"{name} action" for name in world.actions)
        raise unknown(analysis, node.name, "an action", known, messages.DECLARE_ACTION_FIRST)
    elif not re.fullmatch(_IDENTIFIER, spelling(node.translation)):
        raise Mistake(messages.NOT_AN_INFORM_6_NAME.at(node.translation))


def _name_character(world: World, node: Translation) -> None:
    new_name(node.name, "a character")
    code = read_number(node.translation)
    if code is None or not 0 <= code <= sys.maxunicode:
        raise Mistake(messages.NOT_A_UNICODE_NUMBER.at(node.translation))
    earlier = world.character_names.setdefault(node.name, code)
    if earlier != code:
        raise Mistake(messages.CHARACTER_NAME_TAKEN.at(node.name, earlier=earlier))
