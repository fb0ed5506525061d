"""A map that the Trizbort editors can open."""

from __future__ import annotations

from xml.etree.ElementTree import Element

from i7lite.maps.atlas import Door
from i7lite.maps.layout import Plan
from i7lite.maps.links import INITIALS
from i7lite.maps.markup import add, document
from i7lite.maps.notes import colours_of


def to_trizbort(plan: Plan) -> str:
    root = Element("trizbort", version="1.7.0.0")
    add(add(root, "info"), "title", plan.atlas.title)
    sheet = add(root, "map")
    _add_rooms(sheet, plan)
    _add_lines(sheet, plan)
    regions = add(add(root, "settings"), "regions")
    for number, (region, colour) in enumerate(colours_of(plan.atlas).items()):
        tag, name = (f"Region{number}", region.name) if region else ("NoRegion", "NoRegion")
        add(regions, tag, colour, Name=name, TextColor="Black")
    return document(root)


def _add_rooms(sheet: Element, plan: Plan) -> None:
    places = {room: at for at, band in enumerate(plan.bands) for room in band.rooms}
    for room in plan.atlas.rooms:
        x, y = plan.cells[room]
        made = add(
            sheet,
            "room",
            id=room.number,
            name=room.name,
            x=x * 160,
            y=(y + places[room]) * 128,
            w=96,
            h=64,
            region=room.region.name if room.region else "NoRegion",
            description=room.description,
            isDark="yes" if room.dark else "",
            isStartRoom="yes" if room is plan.atlas.start else "",
        )
        if room.contents:
            add(made, "objects", "|".join(name.replace("|", "\\|") for name in room.contents))


def _add_lines(sheet: Element, plan: Plan) -> None:
    for number, link in enumerate(plan.links, len(plan.atlas.rooms) + 1):
        line = add(
            sheet,
            "line",
            id=number,
            flow="oneWay" if link.one_way else "",
            style="" if link.on_compass else "dashed",
            startText=link.near.label,
            midText=link.door.name if link.door else "",
            endText=link.far.label,
            **(_door(link.door) if link.door else {}),
        )
        for index, end in enumerate((link.near, link.far)):
            add(line, "dock", index=index, id=end.room.number, port=INITIALS[end.port].lower())


def _door(door: Door) -> dict[str, str]:
    states = {
        "door": True,
        "open": door.open,
        "openable": door.openable,
        "locked": door.locked,
        "lockable": door.lockable,
    }
    return {"name": door.name} | {key: "yes" if holds else "no" for key, holds in states.items()}
