"""Where things are, in a save.

What play moves goes to the front of its holder's contents. So a save lists those arrivals, and
after them comes whatever the source, as it is now, has left there.
"""

from __future__ import annotations

from typing import Any

from i7lite.library.saves.values import Reader, Writer
from i7lite.library.world.light import check_light
from i7lite.library.world.object_tree import attach, detach, is_within
from i7lite.library.world.player import note_acquisitions, starting_room
from i7lite.library.world.whereabouts import belongs_in, is_floating, location_of
from i7lite.model.kinds import BACKDROP, DOOR
from i7lite.runtime.encoding import Missing
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj, in_master_order

Arrival = dict[str, Any]


def _manner(holder: Obj, is_part: bool, worn: bool) -> str:
    if is_part or worn:
        return "part" if is_part else "worn"
    if holder.is_person or holder.is_supporter:
        return "carried" if holder.is_person else "on"
    return "in" if holder.is_container or not holder.is_thing else "held"


def _first_holder(g: Game, thing: Obj) -> Obj:
    """Before it has moved. The first player need not be the one that play has left."""
    player = g.standard.player
    first_player = g.realise(player.initial) if player.initial else g.default(player.kind)
    return thing.holder or (starting_room(g) if thing is first_player else NOTHING)


def _arrivals(things: tuple[Obj, ...]) -> tuple[Obj, ...]:
    """All but those at the end, which are still as the source has them."""
    count, later = len(things), None
    for thing in reversed(things):
        if "holder" in thing.assigned or (later and later < thing):
            break
        count, later = count - 1, thing
    return things[:count]


def write(w: Writer) -> dict[str, list[Arrival]]:
    section: dict[str, list[Arrival]] = {}
    removed = tuple(each for each in w.g.objects if "holder" in each.assigned and not each.holder)
    for holder in (NOTHING, *w.g.objects):
        held = (*_arrivals(holder.contents), *_arrivals(holder.parts))
        if things := held if holder else removed:
            section[w.object(holder)] = [_arrival(w, each) for each in things]
    return section


def _arrival(w: Writer, thing: Obj) -> Arrival:
    arrival = {"thing": w.object(thing), "how": _manner(thing.holder, thing.is_part, thing.worn)}
    if is_floating(thing):
        arrival["why"] = "floating"
    elif "holder" in thing.assigned:
        before = w.fresh.objects[thing.instance.index]
        arrival |= {"why": "moved", "was": w.object(_first_holder(w.fresh, before))}
    else:
        arrival["why"] = "reordered"
    return arrival


def read(r: Reader, section: dict[str, list[Arrival]]) -> None:
    fitting: list[tuple[Obj, Obj, Arrival]] = []
    for label, arrivals in section.items():
        for arrival in arrivals:
            with r.fitting(quietly=arrival["why"] != "moved"):
                thing, holder = r.object(arrival["thing"]), r.object(label)
                if _still_fits(r, thing, holder, arrival):
                    fitting.append((thing, holder, arrival))
    moves = [each for each in fitting if each[2]["why"] != "reordered"]
    sources = {thing: (thing.holder, thing.is_part) for thing, _, _ in moves}
    for thing in sources:
        detach(thing)
        thing.holder = NOTHING
    for thing, holder, arrival in moves:
        if is_within(holder, thing):
            r.misfits.append(f"{thing} would be inside itself")
            source, is_part = sources[thing]
            if source and not is_within(source, thing):
                attach(thing, source, is_part)
        elif holder:
            attach(thing, holder, as_part=arrival["how"] == "part")
            if arrival["how"] == "worn" or thing.worn:
                thing.worn = arrival["how"] == "worn"
    order = {thing: at for at, (thing, _, _) in enumerate(fitting)}
    for holder in dict.fromkeys(holder for _, holder, _ in fitting):
        for slot in ("contents", "parts"):
            things = sorted(getattr(holder, slot), key=lambda each: order.get(each, len(order)))
            setattr(holder, slot, tuple(things))
    if r.is_edited:
        settle(r)


def _still_fits(r: Reader, thing: Obj, holder: Obj, arrival: Arrival) -> bool:
    how, why = arrival["how"], arrival["why"]
    if not r.is_edited:
        return True
    if why == "reordered":
        return thing.holder is holder
    if why == "floating":
        is_rehoused = "found_in" in thing.assigned
        return is_floating(thing) and (is_rehoused or not holder or belongs_in(r.g, thing, holder))
    if is_floating(thing):
        r.misfits.append(f"{thing} can no longer be moved")
        return False
    if how != _manner(holder, how == "part", how == "worn"):
        r.misfits.append(f"{holder} has changed its kind")
        return False
    try:
        was = r.object(arrival["was"])
    except Missing:
        was = None
    if was is not _first_holder(r.g, thing):
        r.misfits.append(f"{thing} starts somewhere else, but stays where play left it")
    return True


def settle(r: Reader) -> None:
    """Do for what is new to the story what the beginning of play, and arriving here, would have."""
    g = r.g
    if not location_of(g, g.player):
        attach(g.player, g.location)
    if (room := location_of(g, g.player)) is not g.location:
        r.misfits.append(f"the player is now in {room}, not {g.location}")
        g.location = room
    for thing in in_master_order([*g.all(DOOR), *g.all(BACKDROP)]):
        if is_floating(thing) and not thing.found_where:
            if not belongs_in(g, thing, room):
                if thing.holder is room:
                    detach(thing)
            elif thing.holder is not room or not _has_arrived(thing):
                _slip_in(thing, room, g.player)
    for door in g.all(DOOR):
        if door.sides and not door.holder:
            _slip_in(door, door.sides[0], NOTHING)
    note_acquisitions(g)
    check_light(g)


def _has_arrived(thing: Obj) -> bool:
    """A backdrop with just one room, which the source put there, never moves."""
    return "holder" in thing.assigned or thing.found_in == (thing.holder,)


def _slip_in(thing: Obj, room: Obj, after: Obj) -> None:
    """Put a door or backdrop where it would be, had it come just after that, or else first."""
    detach(thing)
    things = room.contents
    at = len(_arrivals(things))
    at = next((n for n, each in enumerate(things[:at]) if is_within(after, each)), at)
    while at and is_floating(things[at - 1]) and things[at - 1] < thing:
        at -= 1
    thing.holder, room.contents = room, (*things[:at], thing, *things[at:])
