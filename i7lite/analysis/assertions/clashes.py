"""New names whose words Inform can already read as something else.

Where the story's meaning is still plain, as for a variable called "sleeping", that is a warning.
"""

from __future__ import annotations

from i7lite.analysis.assertions.draft import Draft
from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.literals import read_literal
from i7lite.analysis.names import find_instance
from i7lite.analysis.phrases import fragments
from i7lite.model import kinds
from i7lite.model.entities import (
    NEVER_STORED_ADJECTIVES,
    Adjective,
    Instance,
    Property,
    Table,
    Variable,
)
from i7lite.model.kinds import Kind
from i7lite.problems import messages, quoted
from i7lite.source import Words, without_article
from i7lite.wording import before, matches

# Other rulebooks need the word `rules` after their names.
_BARE_RULEBOOKS = (
    *("startup", "turn sequence", "visibility", "persuasion"),
    *("before", "instead", "check", "carry out", "after", "report"),
)


def _other_meaning(d: Draft, name: Words) -> str | None:
    prop, spelt = d.world.find(name, Property), " ".join(name)
    if (prop and not prop.either_or) or name in d.property_names:
        return "a property"
    if spelt in d.world.actions:
        return "an action"
    if spelt in _BARE_RULEBOOKS:
        return "a rulebook"
    return "a value" if read_literal(d.world, name) else None


def _warn(d: Draft, name: Words, meaning: str | None) -> None:
    if meaning:
        d.problems.add(messages.NEW_NAME_REFUSED.at(name, meaning=meaning))


def _refuse(d: Draft, name: Words, meaning: str | None, role: str) -> None:
    if meaning:
        hint = messages.RENAME_OR_USE_CALLED if role == "an object" else None
        d.problems.add(messages.NAME_HAS_OTHER_ROLE.at(name, meaning=meaning, role=role, help=hint))


def check_object_name(d: Draft, words: Words) -> None:
    """For a name that is not given by `called`. `words` include any article."""
    name = without_article(words)
    if _is_action(d, words):
        _refuse(d, name, "an action", "an object")
    elif d.world.has(name, Table):
        _refuse(d, name, "a table", "an object")
    elif meaning := _someones_property(d, name) or _tested_description(d, name):
        _refuse(d, name, meaning, "an object")
    elif (meaning := _other_meaning(d, name)) in ("a property", "a rulebook"):
        _warn(d, name, meaning)


def _is_action(d: Draft, words: Words) -> bool:
    """`Taking notes` may be one, but `the taking notes` is not."""
    return words[0].endswith("ing") and fragments.is_action(d.analysis, words)


def _someones_property(d: Draft, name: Words) -> str | None:
    for prop, owner in matches("(property) of (owner)", name) if "of" in name else ():
        is_known = d.world.has(without_article(owner), Instance)
        if is_known and _other_meaning(d, prop) == "a property":
            return f"a property of {quoted(owner)}"
    return None


def _tested_description(d: Draft, name: Words) -> str | None:
    """`a visible weapon`: its adjective is worked out in play, so no sentence can make it true."""
    word, kind = name[0], d.world.find(name[1:], Kind)
    if not kind:
        return None
    adjective = d.world.find(word, Adjective)
    domains = [sense.domain for sense in adjective.senses] if adjective else []
    domains += [read_kind(d.world, subject) or kinds.NUMBER for subject in d.defined.get(word, ())]
    if any(isinstance(each, Kind) and kind.is_a(each) for each in domains):
        return f"a description, and '{word}' is worked out in play"
    return None


def check_variable_name(d: Draft, words: Words) -> None:
    """`words` include any article."""
    name = without_article(words)
    varying = before("that/which varies", name) or before("variable", name)
    if varying and read_kind(d.world, varying):
        _refuse(d, name, "a sort of variable", "one")
    elif meaning := _someones_property(d, name):
        _refuse(d, name, meaning, "a variable")
    elif (prop := d.world.find(name, Property)) and prop.either_or:
        _warn(d, name, "an adjective")
    elif _is_action(d, words):
        _warn(d, name, "an action")
    else:
        _warn(d, name, _other_meaning(d, name))


def check_kind_name(d: Draft, name: Words, parent: Kind) -> None:
    meaning = _other_meaning(d, name)
    is_declared_property = d.world.has(name, Property) and parent.is_object
    if meaning in ("a rulebook", "a value") or (meaning == "a property" and is_declared_property):
        _refuse(d, name, meaning, "a kind")


def check_scene_name(d: Draft, name: Words) -> None:
    _warn(d, name, _other_meaning(d, name) or _object_meant(d, name))


def check_adjective_name(d: Draft, name: Words) -> None:
    if " ".join(name) in NEVER_STORED_ADJECTIVES:
        d.problems.add(messages.ADJECTIVE_SHADOWED.at(name))
    elif not d.world.has(name, Adjective):
        is_action, is_variable = " ".join(name) in d.world.actions, d.world.has(name, Variable)
        meaning = "an action" if is_action else "a variable" if is_variable else None
        _warn(d, name, meaning or _object_meant(d, name))


def _object_meant(d: Draft, name: Words) -> str | None:
    found = find_instance(d.world, name)
    return f"short for '{found}'" if found and found.kind.is_object else None
