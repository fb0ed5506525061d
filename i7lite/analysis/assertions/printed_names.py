"""The names that objects are printed with."""

from __future__ import annotations

from functools import partial
from typing import Any

from i7lite.analysis.assertions.draft import Draft, Origin
from i7lite.analysis.assertions.terms import Term
from i7lite.model.english import POSSESSIVES, PRONOUNS
from i7lite.model.entities import Default, Instance
from i7lite.model.kinds import OBJECT, ROOM, THING
from i7lite.model.routines import Routine, Template
from i7lite.model.verbs import Meaning
from i7lite.source import without_article


def assembled_name(d: Draft, meaning: Meaning, other: Term, owner: Instance) -> tuple[str, str]:
    """The name of what an assembly makes, and its pattern. Both are empty if it has none."""
    if other.called:
        pattern = " ".join(
            "{}'s" if word in POSSESSIVES else "{}" if word in PRONOUNS else word.text
            for word in without_article(other.called)
        )
    elif other.kind and not other.kind.is_object:
        pattern = f"{{}}'s {other.kind}"
    elif meaning.relation is d.world.standard.incorporation and not meaning.reversed and owner.name:
        pattern = f"{{}}'s {other.kind}" if other.count in (None, 1) else ""
    else:
        pattern = ""
    if owner in (d.yourself, d.player):
        return pattern.replace("{}'s", "your").replace("{}", "yourself"), pattern
    return pattern.replace("{}", repr(owner)), pattern


def name_plurals(d: Draft) -> None:
    prop = d.world.standard.printed_plural_name
    for kind in d.world.kinds:
        if kind.is_object and kind not in (OBJECT, THING) and not kind.is_a(ROOM):
            prop.defaults.setdefault(kind, Default(kind.plural))


def name_objects(d: Draft) -> None:
    """Give a printed name to each object that the source gave none. Owners come before parts."""
    world = d.world
    printed, proper = world.standard.printed_name, world.standard.proper_named
    changeable: set[Instance] = set()
    for each in world.instances:
        if not each.where or not each.kind.is_object:
            continue
        origin = d.origins.get(each)
        if origin and "{}" in origin.pattern and proper not in each.stated:
            each.values[proper] = origin.owner.values.get(proper, True)
        if printed in each.stated or not printed.defaults.keys().isdisjoint(each.kind.lineage()):
            changeable.add(each)
        elif origin and "{}" in origin.pattern and origin.owner in changeable:
            changeable.add(each)
            each.values[printed] = _following_owner(d, each, origin)
        else:
            name = repr(each)
            is_in_lower_case = name[0].islower()
            if name.startswith("Your ") and not each.kind.is_a(ROOM):
                name = "y" + name[1:]
            each.values[printed] = name
            if each.values[proper] and is_in_lower_case:
                each.capitalised_name = name[0].upper() + name[1:]


def _following_owner(d: Draft, part: Instance, origin: Origin) -> Template:
    routine = Routine.native(partial(_print_with_owner, origin.owner, origin.pattern.split("{}")))
    template = Template(f'"[name of part {part.index}]"', routine)
    d.world.templates.append(template)
    return template


def _print_with_owner(owner: Instance, pieces: list[str], game: Any) -> None:
    game.out.write(pieces[0])
    for piece in pieces[1:]:
        name = game.object_of(owner).printed_name
        if isinstance(name, str):
            game.out.write(name)
        else:
            name.routine.run(game)
        game.out.write(piece)
