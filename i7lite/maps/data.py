"""A map as JSON."""

from __future__ import annotations

import json

from i7lite.maps.atlas import Exit, Room
from i7lite.maps.layout import Band, Plan

VERSION = 1


def to_json(plan: Plan) -> str:
    atlas = plan.atlas
    bands = {room: band for band in plan.bands for room in band.rooms}
    whole = {
        "version": VERSION,
        "title": atlas.title,
        "start": atlas.start and atlas.start.number,
        "regions": [
            {"name": region.name, "inside": region.inside and region.inside.name}
            for region in atlas.regions
        ],
        "rooms": [_room(plan, room, bands[room]) for room in atlas.rooms],
    }
    return json.dumps(whole, indent=2, ensure_ascii=False) + "\n"


def _room(plan: Plan, room: Room, band: Band) -> dict[str, object]:
    x, y = plan.cells[room]
    return {
        "id": room.number,
        "name": room.name,
        "source_name": room.source_name,
        "description": room.description,
        "region": room.region and room.region.name,
        "dark": room.dark,
        "contents": room.contents,
        "level": band.level,
        "x": x,
        "y": y,
        "exits": [_exit(room, way) for way in room.exits],
    }


def _exit(room: Room, way: Exit) -> dict[str, object]:
    door = way.door
    return {
        "direction": way.direction,
        "to": way.target.number,
        "door": door and {"name": door.name, "open": door.open, "locked": door.locked},
        "one_way": all(back.target is not room for back in way.target.exits),
    }
