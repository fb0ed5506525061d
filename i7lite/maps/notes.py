"""Wording and colours that the formats share."""

from __future__ import annotations

import colorsys

from i7lite.maps.atlas import Atlas, Region
from i7lite.maps.links import End, Link

PAPER = "#ffffff"
_PALETTE = (
    *("#cfe3f7", "#fde0b8", "#d3ecc8", "#f6cfd6", "#e0d5f2", "#faf3b5"),
    *("#b5ebe6", "#dcc9b2", "#a5cfa0", "#d4d7dc", "#f4ab91", "#a9b8f0"),
)


def colours_of(atlas: Atlas) -> dict[Region | None, str]:
    """A pale colour for each region that has rooms of its own."""
    used = {room.region for room in atlas.rooms}
    regions = [region for region in atlas.regions if region in used]
    return {None: PAPER} | {region: _colour(at) for at, region in enumerate(regions)}


def _colour(number: int) -> str:
    if number < len(_PALETTE):
        return _PALETTE[number]
    # Steps of the golden ratio keep any number of hues apart.
    parts = colorsys.hls_to_rgb(number * 0.618 % 1, 0.78, 0.6)
    return "#" + "".join(f"{round(part * 255):02x}" for part in parts)


def region_label(region: Region) -> str:
    return f"{region.name} (in {region.inside.name})" if region.inside else region.name


def signpost(link: Link, end: End, other: End) -> str:
    """Where an exit leads, for when no line can show it."""
    details = [link.door.name + ", locked" * link.door.locked] if link.door else []
    details += ["one way"] if link.one_way else []
    return f"{end.full_label}: {other.room.name}" + (f" ({'; '.join(details)})" if details else "")


def spare_rooms(atlas: Atlas) -> str:
    count = atlas.spare_rooms
    return f"Not shown: {count} room{'' if count == 1 else 's'} with no name and no exits."
