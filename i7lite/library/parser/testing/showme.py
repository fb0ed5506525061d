"""SHOWME, which prints an object's contents, place and properties."""

from __future__ import annotations

from i7lite.library.describing import print_name, print_the
from i7lite.library.parser.testing.declaring import command
from i7lite.library.values.say_values import say_value
from i7lite.library.world import scope_of
from i7lite.model import kinds
from i7lite.model.entities import Instance, Property
from i7lite.model.kinds import Kind
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj
from i7lite.runtime.texts import print_text_of


@command("showme", "showme ANYS")
def _showme(g: Game, thing: Obj = NOTHING) -> None:
    top = thing or g.location
    visible = None
    if top is g.location:
        visible = {g.location, *scope_of(g, g.player)}
    g.out.say()
    if _print_tree(g, top, 0, visible):
        g.out.write("* denotes things which are not in scope\n")
    if thing:
        _print_place(g, thing)
        groups = _properties_by_provider(g, thing)
        _print_states(g, thing, groups)
        for group in groups:
            for prop in sorted(group, key=lambda each: each.name == each.kind.name):
                _print_property(g, thing, prop)


def _print_tree(g: Game, thing: Obj, depth: int, visible: set[Obj] | None) -> bool:
    """True if anything in it has been marked as out of scope."""
    write = g.out.write
    is_hidden = visible is not None and thing not in visible
    write("    " * depth + "*" * is_hidden)
    print_name(g, thing)
    if depth and thing.is_part:
        write(" (part of ")
        print_name(g, thing.holder)
        write(")")
    elif depth and thing.worn:
        write(" (worn)")
    if not depth or thing.kind is not kinds.THING:
        write(f" - {_closure(thing)}{thing.kind.name}")
    write("\n")
    for inner in (*thing.parts, *thing.contents):
        is_hidden |= _print_tree(g, inner, depth + 1, visible)
    return is_hidden


def _closure(thing: Obj) -> str:
    if not (thing.is_door or thing.is_container):
        return ""
    state = "locked " if thing.locked else "open " if thing.open else "closed "
    return "transparent " * thing.transparent + state


def _print_place(g: Game, thing: Obj) -> None:
    if not thing.is_thing:
        return
    g.out.write("location:")
    while thing.holder:
        g.out.write(f" {_preposition(thing)} ")
        thing = thing.holder
        print_the(g, thing)
    g.out.write("\n" if thing.is_room else " out of play\n")


def _preposition(thing: Obj) -> str:
    if thing.is_part:
        return "part of"
    if thing.holder.is_person:
        return "worn by" if thing.worn else "carried by"
    return "on" if thing.holder.is_supporter else "in"


def _properties_by_provider(g: Game, thing: Obj) -> list[list[Property]]:
    narrowing = list(thing.kind.lineage())[-2::-1]
    providers: list[Kind | Instance] = [*narrowing, kinds.OBJECT, thing.instance]
    groups: list[list[Property]] = [[] for _ in providers]
    standard = g.standard
    never_shown = (
        standard.undescribed,
        standard.mentioned,
        standard.marked_for_listing,
        standard.privately_named,
    )
    for prop in g.world.properties:
        if prop.name and prop not in never_shown and thing.provides(prop.slot):
            for group, provider in zip(groups, providers, strict=True):
                if provider in prop.owners:
                    group.append(prop)
                    break
    return groups


def _print_states(g: Game, thing: Obj, groups: list[list[Property]]) -> None:
    states = (
        [
            each.name if getattr(thing, each.slot) else each.opposite
            for each in group
            if each.either_or
        ]
        for group in groups
    )
    clauses = (", ".join(filter(None, group)) for group in states)
    g.out.write("; ".join(filter(None, clauses)) + "\n")


def _print_property(g: Game, thing: Obj, prop: Property) -> None:
    value, write = getattr(thing, prop.slot), g.out.write
    if prop.either_or or value is NOTHING:
        return
    write(f"{prop.name}: ")
    if prop.kind is not kinds.TEXT:
        say_value(g, value, prop.kind)
    elif value == "":
        write("none")
    else:
        write('"')
        print_text_of(g, thing, value)
        write('"')
    write("\n")
