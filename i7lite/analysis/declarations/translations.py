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
from i7lite.problems import Mistake, quoted
from i7lite.source import spelling, without_article
from i7lite.syntax.declaration_nodes import Translation
from i7lite.wording import after

_INFORM6 = (("i6",), ("inform", "6"), ("inter",))
_is_identifier = re.compile('"[A-Za-z_][A-Za-z0-9_]*"').fullmatch


def translate(analysis: Analysis, node: Translation, for_inform6: list[Translation]) -> None:
    """Those that matter to a story's Inform 6 are added to the list."""
    world = analysis.world
    if not node.language and (option := after("use", node.name)):
        declare_option(world, option, node.translation)
        for_inform6.append(node)
    elif node.language == ("unicode",):
        _name_character(world, node)
    elif node.language not in _INFORM6:
        raise Mistake(
            "unsupported",
            node.words,
            "A name can be translated into Unicode, but not into another language.",
            "i7lite reads and plays stories only in English.",
        )
    elif node.name[-1] != "action":
        for_inform6.append(node)
    elif not world.find(without_article(node.name), Action):
        known = (f"{name} action" for name in world.actions)
        raise unknown(analysis, node.name, "an action", known, "Declare the action first.")
    elif not _is_identifier(spelling(node.translation)):
        message = f"{quoted(node.translation)} is not an Inform 6 name in quotation marks."
        raise Mistake("bad-action", node.translation, message, "Use letters, digits and '_'.")


def _name_character(world: World, node: Translation) -> None:
    new_name(node.name, "a character")
    code = read_number(node.translation)
    if code is None or not 0 <= code <= sys.maxunicode:
        message = f"{quoted(node.translation)} is not the number of a Unicode character."
        raise Mistake("bad-literal", node.translation, message, "Give its code in decimal digits.")
    earlier = world.character_names.setdefault(node.name, code)
    if earlier != code:
        message = f"{quoted(node.name)} is already the name of the character {earlier}."
        raise Mistake("duplicate-name", node.name, message, "Choose another name.")
