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
from i7lite.analysis.kind_names import read_kind
from i7lite.model.kinds import OBJECT, THING, UNKNOWN
from i7lite.model.rules import Action, Slot
from i7lite.model.world import World
from i7lite.problems import Mistake, closest, quoted
from i7lite.source import Name, Words, is_text, name_of, without_article
from i7lite.syntax.declaration_nodes import Assertion, NewAction

_APPLYING, _OUT_OF_WORLD, _LIGHT, _PARTICIPLE, _ABBREVIABLE = _CLAUSES = (
    "applying to",
    "out of world",
    "requiring light",
    "with past participle",
    "abbreviable",
)
_OPENINGS: dict[str, Name] = {clause.split()[0]: name_of(clause) for clause in _CLAUSES}
_ACCESSES = {
    "visible": Slot(OBJECT, "visible"),
    "touchable": Slot(OBJECT, "touchable"),
    "carried": Slot(OBJECT, "carried"),
}
_EXAMPLES = "Write, for example, 'applying to nothing' or 'applying to one thing and one number'."


def declare_action(world: World, node: NewAction, later: Later) -> None:
    name = new_name(node.name, "an action")
    if earlier := world.actions.get(" ".join(name)):
        raise already_declared(name, "an action", earlier.where)
    action = world.add_action(Action(" ".join(name), (), name))
    # Until its nouns are known, anything that the story says of them will pass.
    action.slots = (Slot(UNKNOWN, optional=True),) * (2 if "it" in name[1:] else 1)
    clauses = _read_clauses(node.details)
    action.out_of_world = _OUT_OF_WORLD in clauses
    action.needs_light = _LIGHT in clauses
    nouns = _nouns(clauses[_APPLYING]) if _APPLYING in clauses else []
    settle = partial(_settle_slots, world, action, nouns, clauses.get(_APPLYING, ()))
    if all(read_kind(world, noun[-1:]) for noun in nouns):
        settle()
    else:
        later.append(settle)
    if participle := clauses.get(_PARTICIPLE):
        if len(participle) > 1:
            message = f"A past participle is one word, which {quoted(participle)} is not."
            hint = f"Give only the word that takes the place of '{name[0]}'."
            raise Mistake("bad-action", participle, message, hint)
        action.past = " ".join((*participle, *name[1:]))


def _read_clauses(words: Words) -> dict[str, Words]:
    """The words that follow each clause's opening."""
    starts = [at for at in range(len(words)) if _opens_clause(words, at)]
    bounds = [*starts, len(words)]
    clauses: dict[str, Words] = {}
    if stray := _trimmed(words[: bounds[0]]):
        raise _not_a_clause(stray)
    for start, end in zip(bounds, bounds[1:], strict=False):
        opening = _OPENINGS[words[start]]
        clause, rest = " ".join(opening), _trimmed(words[start + len(opening) : end])
        if clause in clauses:
            message = f"This action is declared with '{clause}' twice."
            raise Mistake("bad-action", words[start:end], message, "Keep one of them.")
        if bool(rest) != (clause in (_APPLYING, _PARTICIPLE)):
            raise _not_a_clause(rest or words[start:end])
        clauses[clause] = rest
    return clauses


def _opens_clause(words: Words, at: int) -> bool:
    opening = _OPENINGS.get(words[at])
    return opening is not None and words[at : at + len(opening)] == opening


def _trimmed(words: Words) -> Words:
    while words and words[-1] in (",", "and"):
        words = words[:-1]
    return words


def _not_a_clause(words: Words) -> Mistake:
    guess = closest(" ".join(words[:2]), _CLAUSES) or closest(" ".join(words[:3]), _CLAUSES)
    hint = f"Did you mean '{guess}'?" if guess else _EXAMPLES
    return Mistake("bad-action", words, f"{quoted(words)} does not describe an action.", hint)


def _nouns(words: Words) -> list[Words]:
    if words == ("nothing",):
        return []
    if words[:2] == ("nothing", "or") and len(words) > 2:
        return [words[2:]]
    if "and" in words[1:]:
        at = words.index("and", 1)
        return [_trimmed(words[:at]) or words, words[at + 1 :]]
    return [words[1:]] * 2 if words[0] == "two" and len(words) > 1 else [words]


def _settle_slots(world: World, action: Action, nouns: list[Words], words: Words) -> None:
    optional = words[:1] == ("nothing",)
    slots = tuple(_read_slot(world, noun)._replace(optional=optional) for noun in nouns)
    action.slots = slots
    values = [slot.kind for slot in slots if not slot.kind.is_object]
    for kind in values:
        world.understood(kind)
    if len(values) > 1:
        message = f"An action can apply to only one value, but {quoted(words)} makes two."
        raise Mistake("bad-action", words, message, "Make one of them a thing.")


def _read_slot(world: World, words: Words) -> Slot:
    noun = words[1:] if words[0] == "one" and len(words) > 1 else without_article(words)
    slot = _ACCESSES["visible"] if noun in (("object",), ("objects",)) else Slot(OBJECT)
    if noun[0] in _ACCESSES and len(noun) > 1 and not read_kind(world, noun):
        slot, noun = _ACCESSES[noun[0]], noun[1:]
    if not read_kind(world, noun):
        known = [*(kind.name for kind in world.kinds), *(f"{each} thing" for each in _ACCESSES)]
        raise unknown(world, noun, "anything that an action can apply to", known, _EXAMPLES)
    kind = definite_kind(world, noun)
    if kind.is_object and kind not in (THING, OBJECT):
        raise Mistake(
            "bad-action",
            noun,
            f"An action applies to things in general, and cannot be limited to {kind.plural}.",
            f"Write 'thing' here, and use a Check rule or the token [{kind.name}] to narrow it.",
        )
    return slot if kind.is_object else Slot(kind)


def is_specification(world: World, node: Assertion) -> bool:
    """`The specification of the taking action is "..."` only serves Inform's index."""
    subject = without_article(node.subject.words)
    if subject[:2] != ("specification", "of") or node.meaning or not node.object:
        return False
    if not world.find(without_article(subject[2:]), Action):
        return False
    if len(node.object.words) > 1 or not is_text(node.object.words[0]):
        message = "The specification of an action must be a text in quotation marks."
        raise Mistake("bad-action", node.object.words, message)
    return True
