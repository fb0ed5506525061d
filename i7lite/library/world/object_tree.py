"""The tree of what holds what. Nothing here knows about the player, light or rules."""

from __future__ import annotations

from i7lite.library.declare import value
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj


def parent_of(thing: Obj) -> Obj:
    """What it is directly in, on, carried by or worn by. A part has no parent."""
    return NOTHING if thing.is_part else thing.holder


def core_of(thing: Obj) -> Obj:
    """The outermost thing that it is part of, or else itself."""
    while thing.is_part:
        thing = thing.holder
    return thing


def outer_holder(thing: Obj) -> Obj:
    """The next level out, counting parts as their owners."""
    return core_of(core_of(thing).holder)


def common_ancestor(first: Obj, second: Obj) -> Obj:
    """The smallest thing or room that is or encloses both, counting parts as their owners."""
    around_first = set()
    first, second = core_of(first), core_of(second)
    while first is not NOTHING:
        around_first.add(first)
        first = outer_holder(first)
    while second is not NOTHING and second not in around_first:
        second = outer_holder(second)
    return second


def is_within(thing: Obj, outer: Obj) -> bool:
    """Whether `outer` is the thing itself, or somewhere up its chain of holders."""
    while thing is not NOTHING:
        if thing is outer:
            return True
        thing = thing.holder
    return False


def encloses(outer: Obj, thing: Obj) -> bool:
    if thing.sides and outer.is_room:
        return outer in thing.sides
    return not thing.is_backdrop and is_within(thing.holder, outer)


def everything_in(outer: Obj) -> list[Obj]:
    """Its contents and parts, and theirs, to any depth."""
    found = [*outer.contents, *outer.parts]
    for thing in found:
        found += thing.contents
        found += thing.parts
    return found


def is_see_through(thing: Obj) -> bool:
    if thing.is_container:
        return thing.open or thing.transparent
    return thing.is_supporter or thing.is_person or thing.transparent


def is_sealed(thing: Obj) -> bool:
    """Whether it is a closed, opaque container."""
    return thing.is_container and not thing.open and not thing.transparent


def detach(thing: Obj) -> None:
    """Take it from its holder, leaving it nowhere."""
    if thing.holder is not NOTHING:
        _take_out(thing)
        thing.holder = NOTHING


def _take_out(thing: Obj) -> None:
    holder = thing.holder
    if holder is NOTHING:
        return
    if thing.is_part:
        holder.parts = _without(holder.parts, thing)
        thing.is_part = False
    else:
        holder.contents = _without(holder.contents, thing)
        if thing.worn:
            thing.worn = False


def _without(things: tuple[Obj, ...], thing: Obj) -> tuple[Obj, ...]:
    for at, each in enumerate(things):
        if each is thing:
            return things[:at] + things[at + 1 :]
    return things


def attach(thing: Obj, holder: Obj, as_part: bool = False) -> None:
    """Make it the first of the holder's contents or parts. The caller rules out loops."""
    _take_out(thing)
    thing.holder = holder
    if as_part:
        thing.is_part = True
        holder.parts = (thing, *holder.parts)
    else:
        holder.contents = (thing, *holder.contents)


@value("holder of (object)", "object")
def _holder_of(g: Game, thing: Obj) -> Obj:
    return thing.holder


@value("first thing held by (object)", "object")
def first_held(g: Game, holder: Obj) -> Obj:
    return holder.contents[0] if holder.contents else NOTHING


@value("next thing held after (object)", "object")
def next_held(g: Game, thing: Obj) -> Obj:
    neighbours = parent_of(thing).contents
    position = neighbours.index(thing) + 1 if neighbours else 0
    return neighbours[position] if position < len(neighbours) else NOTHING


@value("component parts core of (object)", "object")
def _core_of(g: Game, thing: Obj) -> Obj:
    return core_of(thing)


@value("not-counting-parts holder of (object)", "object")
def _outer_holder(g: Game, thing: Obj) -> Obj:
    return outer_holder(thing)


@value("common ancestor of (object) with (object)", "object")
def _common_ancestor(g: Game, first: Obj, second: Obj) -> Obj:
    return common_ancestor(first, second)


@value("visibility-holder of (object)", "object")
def visibility_holder(g: Game, thing: Obj) -> Obj:
    return NOTHING if is_sealed(thing) else outer_holder(thing)
