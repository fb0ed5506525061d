"""A map as a Graphviz graph, with its rooms pinned where the plan has them."""

from __future__ import annotations

import html
import textwrap

from i7lite.maps.layout import Plan
from i7lite.maps.links import INITIALS, Link
from i7lite.maps.notes import colours_of


def to_dot(plan: Plan) -> str:
    atlas, colours = plan.atlas, colours_of(plan.atlas)
    lines = [
        f"graph {_attributes(layout='neato', label=atlas.title, labelloc='t', splines='true')}",
        f"node {_attributes(shape='box', style='filled', width='1.5', height='.7', fontsize='11')}",
        f"edge {_attributes(fontsize='9')}",
    ]
    places = {room: at for at, band in enumerate(plan.bands) for room in band.rooms}
    for room in atlas.rooms:
        x, y = plan.cells[room]
        details = {
            "label": textwrap.fill(room.name, 18),
            "pos": f"{x * 2.9:.1f},{-(y * 1.5 + places[room] * 0.7):.1f}!",
            "fillcolor": colours[room.region],
        }
        if room.region:
            details["tooltip"] = room.region.name
        if room is atlas.start:
            details["peripheries"] = "2"
        lines.append(f"room{room.number} {_attributes(**details)}")
    lines += (_edge(link, link in plan.straight) for link in plan.links)
    return "digraph map {\n" + "".join(f"  {line};\n" for line in lines) + "}\n"


def _edge(link: Link, straight: bool) -> str:
    near, far = link.near, link.far
    details = {
        "tailport": INITIALS[near.port].lower(),
        "headport": INITIALS[far.port].lower(),
        "taillabel": near.label if straight else near.full_label,
        "headlabel": far.label if straight else far.full_label,
        "label": textwrap.fill(link.door.name, 12) if link.door else "",
        "dir": "" if link.one_way else "none",
        "style": "" if link.on_compass else "dashed",
    }
    return f"room{near.room.number} -> room{far.room.number} {_attributes(**details)}"


def _attributes(**values: str) -> str:
    return f"[{', '.join(f'{key}={_quoted(text)}' for key, text in values.items() if text)}]"


def _quoted(text: str) -> str:
    # Graphviz reads both backslash escapes and HTML entities in a quoted string.
    escaped = html.escape(text, quote=False).replace("\\", "\\\\").replace('"', '\\"')
    return '"' + escaped.replace("\n", "\\n") + '"'
