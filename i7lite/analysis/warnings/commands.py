"""Lines of grammar that an earlier one hides, and nouns that no command can supply."""

from __future__ import annotations

import re

from i7lite.analysis.state import Analysis
from i7lite.model.grammar import Element, Line, Literal, ObjectToken, Preference, TextToken
from i7lite.model.rules import Action
from i7lite.model.world import World
from i7lite.problems import messages


def check_hidden_lines(analysis: Analysis) -> None:
    for verb, lines in analysis.world.grammar.commands.items():
        first: dict[tuple[object, ...], Action] = {}
        for line in lines if any(each.where for each in lines) else ():
            shape = tuple(map(_shape, line.elements))
            earlier = first.get(shape)
            if earlier and line.action and line.action is not earlier and _has_verb(line, verb):
                analysis.problems.add(
                    messages.COMMAND_NEVER_MATCHES.at(
                        line.where, earlier=earlier.name, action=line.action.name, verb=verb
                    )
                )
            elif line.action and not line.condition:
                first.setdefault(shape, line.action)


def _has_verb(line: Line, verb: str) -> bool:
    """Whether it was written for this verb, and not for a synonym."""
    return re.search(rf'["/]{re.escape(verb)}', " ".join(line.where).lower()) is not None


def _shape(element: Element) -> object:
    """Two elements with equal shapes match the same words."""
    if isinstance(element, ObjectToken) and not (element.description or element.kind):
        return element.preference, element.anywhere
    if isinstance(element, TextToken):
        return TextToken
    return element if isinstance(element, Literal) else id(element)


def only_for_people(world: World) -> set[Action]:
    """The actions whose noun must be a person in every command that leads to them."""
    needs_person: dict[Action, bool] = {}
    for lines in (*world.grammar.commands.values(), world.grammar.verbless):
        for line in lines:
            if line.action:
                so_far = needs_person.get(line.action, True)
                needs_person[line.action] = so_far and _noun_is_person(line)
    return {action for action, needs in needs_person.items() if needs}


def _noun_is_person(line: Line) -> bool:
    tokens = [each for each in line.elements if not isinstance(each, Literal)]
    noun = next(reversed(tokens) if line.reversed else iter(tokens), None)
    return isinstance(noun, ObjectToken) and noun.preference is Preference.PERSON
