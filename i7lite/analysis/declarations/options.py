"""Use options: `Use scoring`, `Use maximum text length of at least 2000`, and new ones."""

from __future__ import annotations

import re
from functools import partial

from i7lite.analysis.declarations.common import Later, new_name, unknown
from i7lite.analysis.literals import read_number
from i7lite.analysis.state import Analysis
from i7lite.model.entities import Instance
from i7lite.model.kinds import USE_OPTION
from i7lite.model.world import World
from i7lite.problems import Mistake, messages
from i7lite.source import Words, spelling, without_article
from i7lite.syntax.declaration_nodes import UseOptions
from i7lite.syntax.sentences import check_no_inform6
from i7lite.wording import matches

_NUMERICAL = (
    "dynamic memory allocation",
    "maximum text length",
    "index figure thumbnails",
    "maximum things understood at once",
)
_MEMORY_SETTING = "[A-Za-z]+(_[A-Za-z0-9]+)+"
_ONLY_CONSTANTS = r"(?i)\(-(\s*Constant\b[^;]*;)*\s*-\)"


def use_options(analysis: Analysis, node: UseOptions, later: Later) -> None:
    for words in node.options:
        with analysis.problems:
            check_no_inform6(words)
            name, number = name_and_number(words)
            if len(name) == 1 and re.fullmatch(_MEMORY_SETTING, name[0]) and number is not None:
                analysis.world.options[str(name[0])] = number
            elif _find(analysis.world, name):
                _use(analysis, name, number)
            else:
                later.append(partial(_use, analysis, name, number))


def declare_option(world: World, words: Words, translation: Words) -> None:
    """`Use X translates as (- Constant X; -)`. Nothing but Inform 6 can see the constant."""
    name = new_name(name_and_number(words)[0], "a use option")
    if not _find(world, name):
        rank = 1 + sum(each.kind is USE_OPTION for each in world.instances)
        world.add_instance(Instance(f"{spelling(name)} option", USE_OPTION, words)).rank = rank
    if len(translation) > 1 or not re.fullmatch(_ONLY_CONSTANTS, translation[0].text):
        check_no_inform6(translation)
        raise Mistake(messages.OPTION_TRANSLATION_MISWORDED.at(translation))


def name_and_number(words: Words) -> tuple[Words, int | None]:
    name = without_article(words)
    for wording in ("(option) of at least (number)", "(option) of (number)"):
        for option, amount in matches(wording, name):
            if (number := read_number(amount)) is not None:
                return option, number
    return name, None


def _find(world: World, name: Words) -> Instance | None:
    option = world.find((*name, "option"), Instance)
    return option if option and option.kind is USE_OPTION else None


def _use(analysis: Analysis, name: Words, number: int | None) -> None:
    world = analysis.world
    option, key = _find(world, name), " ".join(name)
    if option is None:
        known = (each.name.removesuffix(" option") for each in world.instances_of(USE_OPTION))
        hint = messages.USE_OPTION_EXAMPLES
        raise unknown(analysis, name, "a use option", known, hint)
    is_numerical = key in _NUMERICAL or (
        bool(option.where) and name_and_number(option.where)[1] is not None
    )
    if number is not None and not is_numerical:
        raise Mistake(messages.OPTION_TAKES_NO_NUMBER.at(name, name=spelling(name)))
    world.options[key] = max(number or 1, world.options.get(key, 1))
