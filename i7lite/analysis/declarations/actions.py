"""`Polishing is an action applying to one carried thing and requiring light`."""

from __future__ import annotations

from functools import partial

from i7lite.analysis.declarations.common import (
    Later,
    already_declared,
    definite_kind,
    new_name,
    unknown,
)
from i7lite.analysis.declarations.forms import sentence
from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.state import Analysis
from i7lite.model.english import OBJECT_PRONOUNS
from i7lite.model.kinds import OBJECT, THING, UNKNOWN, VALUE
from i7lite.model.rules import Action, Slot
from i7lite.problems import Mistake, closest, messages, quoted
from i7lite.source import Words, is_text, spelling, without_article
from i7lite.syntax import special

_ACCESSES = {
    "visible": Slot(OBJECT, "visible"),
    "touchable": Slot(OBJECT, "touchable"),
    "carried": Slot(OBJECT, "carried"),
}


def declare_action(analysis: Analysis, node: special.actions.NewAction, later: Later) -> None:
    world = analysis.world
    new_name(node.name, "an action")
    name = node.name  # an article is part of it: `Understand "dance" as the waltz`
    spelt = " ".join(name)
    if earlier := world.actions.get(spelt):
        raise already_declared(name, "an action", earlier.where)
    if earlier := world.actions.get(f"{spelt} to"):
        analysis.problems.add(messages.ACTION_NAME_IS_ALIAS.at(name, earlier=earlier.name))
    action = world.add_action(Action(spelt, (), name))
    if without_article(name) != name:
        world.define((*without_article(name), "action"), action)
    # Until its nouns are known, anything that the story says of them will pass.
    has_two_nouns = not set(OBJECT_PRONOUNS).isdisjoint(name)
    action.slots = (Slot(UNKNOWN, optional=True),) * (2 if has_two_nouns else 1)
    _check_clauses(analysis, node)
    applies_to = special.actions.AppliesTo((), [])
    for clause in node.clauses:
        match clause:
            case special.actions.AppliesTo():
                applies_to = clause
            case special.actions.OutOfWorld():
                action.out_of_world = True
            case special.actions.RequiresLight():
                action.needs_light = True
            case special.actions.Abbreviable():
                action.is_abbreviable = True
            case special.actions.PastParticiple():
                with analysis.problems:
                    action.past = _past_name(name, clause.participle)
    if all(read_kind(world, noun.kind) for noun in applies_to.nouns):
        _settle_slots(analysis, action, applies_to)
    else:
        later.append(partial(_settle_slots, analysis, action, applies_to))


def _check_clauses(analysis: Analysis, node: special.actions.NewAction) -> None:
    if not node.clauses:
        analysis.problems.add(messages.ACTION_WITHOUT_APPLYING.at(node.words))
    given: set[type] = set()
    for clause in node.clauses:
        if isinstance(clause, special.actions.StrayClause):
            raise _not_a_clause(clause.words)
        if type(clause) in given:
            raise Mistake(messages.ACTION_CLAUSE_REPEATED.at(clause.words))
        given.add(type(clause))


def _not_a_clause(words: Words) -> Mistake:
    openings = (" ".join(words[:length]) for length in (2, 3))
    guesses = (closest(each, special.actions.ACTION_CLAUSES.split("|")) for each in openings)
    guess = next(filter(None, guesses), None)
    return Mistake(messages.ACTION_CLAUSE_UNKNOWN.at(words, guess=guess))


def _past_name(name: Words, participle: Words) -> str:
    verb, *rest = name
    if len(participle) > 1:
        raise Mistake(messages.PARTICIPLE_NOT_ONE_WORD.at(participle, verb=verb))
    return " ".join((*participle, *rest))


def _settle_slots(analysis: Analysis, action: Action, clause: special.actions.AppliesTo) -> None:
    slots = (_read_slot(analysis, noun) for noun in clause.nouns)
    action.slots = tuple(slot._replace(optional=clause.optional) for slot in slots)
    values = [slot.kind for slot in action.slots if not slot.kind.is_object]
    for kind in values:
        analysis.world.understood(kind)
    if len(values) > 1:
        raise Mistake(messages.ACTION_ON_TWO_VALUES.at(clause.words))


def _read_slot(analysis: Analysis, noun: special.actions.ActionNoun) -> Slot:
    world = analysis.world
    words, access = noun.kind, " ".join(noun.access)
    if access and read_kind(world, noun.access + words):  # a kind such as `carried weight`
        words, access = noun.access + words, ""
    found = read_kind(world, words)
    if found is None:
        known = [*(kind.name for kind in world.kinds), *(f"{each} thing" for each in _ACCESSES)]
        raise unknown(
            analysis, words, "anything that an action can apply to", known, messages.ACTION_EXAMPLES
        )
    kind = found if found is VALUE else definite_kind(analysis, words)
    if kind.is_object and kind not in (THING, OBJECT):
        raise Mistake(
            messages.ACTION_ON_NARROW_KIND.at(words, kind=kind.plural, kind_name=kind.name)
        )
    if access and not kind.is_object:
        raise Mistake(
            messages.ACCESS_TO_NON_THING.at(
                noun.words, access=access, noun=quoted(words), kind=spelling(words)
            )
        )
    if (access and kind is OBJECT) or words[0] == "the":
        wording = f"{access} thing" if access else kind.name
        analysis.problems.add(messages.ACTION_NOUN_WITHOUT_ONE.at(noun.words, noun=wording))
    if not kind.is_object:
        return Slot(kind)
    return _ACCESSES[access or ("visible" if kind is OBJECT else "touchable")]


@sentence("the? specification of (action) is (text)")
def _check_specification(analysis: Analysis, action: Words, text: Words) -> bool:
    """It only serves Inform's index."""
    if not analysis.world.find(without_article(action), Action):
        return False
    if len(text) > 1 or not is_text(text[0]):
        raise Mistake(messages.SPECIFICATION_NOT_TEXT.at(text))
    return True
