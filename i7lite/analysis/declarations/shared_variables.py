"""The variables of actions, activities and rulebooks: `The taking action has a number called N`."""

from __future__ import annotations

from functools import partial

from i7lite.analysis.declarations.common import (
    Later,
    definite_kind,
    new_name,
    unknown,
)
from i7lite.analysis.names import find_instance
from i7lite.analysis.state import Analysis
from i7lite.model.entities import Variable
from i7lite.model.kinds import UNKNOWN
from i7lite.model.rules import Action, Activity, Rulebook
from i7lite.problems import Mistake, messages
from i7lite.source import Words, is_text, without_article
from i7lite.syntax.declaration_nodes import Assertion, Called
from i7lite.syntax.texts import characters_of
from i7lite.wording import match, without_suffix

Owner = Action | Activity | Rulebook


def declare_variable(analysis: Analysis, node: Assertion, later: Later) -> bool:
    """True if the sentence says that an action, activity or rulebook has something."""
    if not node.object or {"has", "have"}.isdisjoint(node.verb):
        return False
    owner = _owner(analysis, node.subject.words)
    if owner is None:
        return False
    analysis.mentions.note(node.subject.words, owner)
    if not isinstance(node.object, Called):
        raise Mistake(messages.SHARED_VARIABLE_UNNAMED.at(node.object.words))
    name, matched_as = _read_name(analysis, node.object.name, isinstance(owner, Action))
    if any(each.name == " ".join(name) for each in owner.variables):
        return True  # Inform lets it be declared again
    variable = analysis.world.add_variable(" ".join(name), UNKNOWN, where=name, shared=True)
    variable.matched_as = matched_as
    owner.variables.append(variable)
    later.append(partial(_settle_kind, analysis, variable, node.object.what.words))
    return True


def _owner(analysis: Analysis, words: Words) -> Owner | None:
    world = analysis.world
    name = without_article(words)
    sort = name[-1]
    activity = world.find(name, Activity)
    if activity and sort != "activity" and not find_instance(world, name):
        raise Mistake(messages.ACTIVITY_WORD_MISSING.at(words, name=" ".join(name)))
    if sort not in ("action", "activity", "rules", "rulebook") or len(name) == 1:
        return None
    owner = world.find(name, Action) or activity or world.find(name, Rulebook)
    if owner or sort == "rules" or name in world.names or find_instance(world, name):
        return owner
    known = (" ".join(each) for each in world.names if each and each[-1] == sort)
    what = f"{'a' if sort == 'rulebook' else 'an'} {sort}"
    raise unknown(analysis, words, what, known, messages.DECLARE_VARIABLES_OWNER.format(sort=sort))


def _read_name(analysis: Analysis, words: Words, can_be_matched: bool) -> tuple[Words, str]:
    """The variable's name, and the words that stand for it in an action pattern."""
    name, matched_as = words, ""
    match match("(name) ( matched as (text) )", words):
        case (before_note, (text,)) if can_be_matched and is_text(text):
            name, matched_as = before_note, " ".join(characters_of(text).lower().split())
            if " " in matched_as:
                analysis.problems.add(messages.MATCHED_AS_SEVERAL_WORDS.at([text]))
    if "and" in name:
        raise Mistake(messages.AND_IN_VARIABLE_NAME.at(name))
    return new_name(name, "a variable"), matched_as


def _settle_kind(analysis: Analysis, variable: Variable, words: Words) -> None:
    variable.kind = definite_kind(analysis, without_suffix("that/which varies", words))
