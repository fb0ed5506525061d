"""Where everything is when play begins, and the order of objects that follows from it."""

from __future__ import annotations

from typing import cast

from i7lite.analysis.assertions.draft import Draft, Placement
from i7lite.analysis.assertions.facts import record
from i7lite.model.entities import Attachment, Instance
from i7lite.model.kinds import BACKDROP, PERSON, REGION, ROOM, SUPPORTER, THING
from i7lite.problems import AlreadyReported, Mistake, messages
from i7lite.source import Words

_PREPOSITIONS = {
    "in": "in",
    "on": "on",
    "carried": "carried by",
    "worn": "worn by",
    "part": "part of",
}


def place_objects(d: Draft) -> None:
    rooms: list[Instance | None] = [None]  # what `here` meant after each change of subject
    for subject in d.subjects:
        rooms.append(subject if subject.kind.is_a(ROOM) else rooms[-1])
    regions: dict[Instance, list[Placement]] = {}
    for placement in d.placements:
        with d.problems:
            placement = _resolved(d, placement, rooms[placement.subjects_so_far])
            thing, holder = placement.thing, placement.holder
            if thing.kind.is_a(ROOM) and holder and holder.kind.is_a(REGION):
                regions.setdefault(thing, []).append(placement)
            else:
                _place(d, placement)
    _break_loops(d)
    for room, placements in regions.items():
        with d.problems:
            _choose_region(d, room, placements)


def _resolved(d: Draft, placement: Placement, here: Instance | None) -> Placement:
    how, holder = placement.how, placement.holder and d.actual(placement.holder)
    if how == "here":
        if here is None:
            if d.spoilt:
                raise AlreadyReported
            raise Mistake(messages.HERE_BEFORE_ANY_ROOM.at(placement.where))
        how, holder = "in", here
    elif how == "held" and holder:
        if not (is_person := holder.kind.is_a(PERSON)):
            d.problems.add(messages.HELD_BY_NON_PERSON.at(placement.where))
        how = "carried" if is_person else "on" if holder.kind.is_a(SUPPORTER) else "in"
    return Placement(d.actual(placement.thing), how, holder, placement.where)


def _place(d: Draft, placement: Placement) -> None:
    thing, how, holder, where, _ = placement
    if thing is d.player and how in ("nowhere", "part"):
        raise Mistake(messages.PLAYER_CANNOT_BEGIN_THERE.at(where, place=_where(how, holder)))
    is_inferred_room = holder and holder.kind is ROOM and not holder.kind_stated
    if how == "part" and holder and is_inferred_room and thing.kind.is_a(THING):
        d.problems.add(messages.PART_OF_A_ROOM.at(where, room=holder, note=holder.where))
    elif fault := _fault(placement):
        if thing in d.spoilt or holder in d.spoilt or thing.kind in d.spoilt:
            raise AlreadyReported
        hint = d.abbreviation_hint(thing) or fault
        raise Mistake(
            messages.KIND_CANNOT_BE_THERE.at(
                where,
                thing=thing,
                kind=thing.kind.with_article,
                place=_where(how, holder) if holder else how,
                help=hint,
                note=d.evidence.get(thing) or thing.kind_stated,
            )
        )
    if thing.kind.is_a(BACKDROP) and how in ("in", "everywhere"):
        thing.everywhere |= how == "everywhere"
        if holder and holder not in thing.found_in:
            thing.found_in.append(holder)
    elif thing.placed_at:
        if thing.holder is not holder or (holder and {how, thing.attachment} - _alike(how)):
            raise _two_places(d, placement)
        if how == "worn":
            thing.attachment = "worn"
    elif holder:
        thing.holder, thing.attachment = holder, cast(Attachment, how)
    thing.placed_at = thing.placed_at or where


def _alike(how: str) -> set[str]:
    return {"carried", "worn"} if how in ("carried", "worn") else {how}


def _fault(placement: Placement) -> str | None:
    """A hint, if a thing of this kind cannot be there."""
    thing, how, holder, _, _ = placement
    kind = thing.kind
    if holder is None:
        if how == "everywhere" and not kind.is_a(BACKDROP):
            return messages.ONLY_BACKDROPS_EVERYWHERE
        return None if kind.is_a(THING) else messages.ONLY_THINGS_NOWHERE
    if holder.kind.is_a(REGION):
        fits = how == "in" and (kind.is_a(REGION) or kind.is_a(BACKDROP))
        return None if fits else messages.WHAT_REGIONS_HOLD
    if kind.is_a(ROOM):
        return messages.WHERE_ROOMS_GO
    if not kind.is_a(THING):
        return messages.ONLY_THINGS_ARE_PLACED
    if how == "part" and not holder.kind.is_a(THING):
        return messages.ONLY_THINGS_HAVE_PARTS
    if kind.is_a(BACKDROP) and how == "in" and not holder.kind.is_a(ROOM):
        return messages.WHERE_BACKDROPS_GO
    return None


def _where(how: str, holder: Instance | None) -> str:
    return f"{_PREPOSITIONS[how]} '{holder}'" if holder else "nowhere"


def _two_places(d: Draft, placement: Placement) -> Exception:
    thing = placement.thing
    if thing in d.spoilt:
        return AlreadyReported()
    before, now = _where(thing.attachment, thing.holder), _where(placement.how, placement.holder)
    return Mistake(
        messages.TWO_PLACES.at(
            placement.where,
            thing=thing,
            before=before,
            now=now,
            help=d.abbreviation_hint(thing),
            note=thing.placed_at,
        )
    )


def _break_loops(d: Draft) -> None:
    seen: dict[Instance, Instance] = {}  # by which starting point each was first reached
    for start in d.world.instances:
        thing: Instance | None = start
        while thing and thing not in seen:
            seen[thing] = start
            thing = thing.holder
        if thing and thing.holder and seen[thing] is start:
            hint = d.abbreviation_hint(thing)
            d.problems.add(messages.INSIDE_ITSELF.at(thing.placed_at, thing=thing, help=hint))
            thing.holder = None


def _is_within(region: Instance | None, outer: Instance | None) -> bool:
    while region and region is not outer:
        region = region.holder
    return region is not None


def _choose_region(d: Draft, room: Instance, placements: list[Placement]) -> None:
    best = placements[0]
    for other in placements[1:]:
        if _is_within(other.holder, best.holder):
            best = other
        elif not _is_within(best.holder, other.holder):
            raise _two_regions(room, best.holder, best.where, other.where)
    room.placed_at = best.where
    record(d, room, d.world.standard.map_region, best.holder, True, best.where)


def _two_regions(room: Instance, region: Instance | None, first: Words, second: Words) -> Mistake:
    return Mistake(messages.REGIONS_OVERLAP.at(second, room=room, region=region, note=first))


def rank_objects(d: Draft) -> None:
    """Number the objects in master order: each is followed by its contents, but not its parts."""
    contents: dict[Instance | None, list[Instance]] = {}
    for each in d.world.instances:
        if each.kind.is_object:
            holder = None if each.attachment == "part" else each.holder
            contents.setdefault(holder, []).append(each)
    waiting, rank = contents[None][::-1], 0
    while waiting:
        each = waiting.pop()
        each.rank = rank = rank + 1
        waiting += reversed(contents.get(each, ()))
    d.world.reindex_instances()
