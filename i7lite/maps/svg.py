"""A map as a picture."""

from __future__ import annotations

from math import atan2, degrees, hypot
from xml.etree.ElementTree import Element

from i7lite.maps.atlas import Door, Room
from i7lite.maps.geometry import MARGIN, NAME_LINE, SIGN_LINE, Box, Page, Point
from i7lite.maps.labels import text_width, wrapped
from i7lite.maps.layout import Plan
from i7lite.maps.links import End, Link
from i7lite.maps.markup import add, document
from i7lite.maps.notes import PAPER, colours_of, region_label, spare_rooms

_INK, _FAINT, _GROUND, _START, _DOOR = "#27313b", "#55616d", "#f4f5f2", "#b3261e", "#8a5514"
_FONTS = "Helvetica, Arial, 'Liberation Sans', sans-serif"
_STUB = 17


def to_svg(plan: Plan) -> str:
    page = Page(plan, top=56)
    root = Element("svg", xmlns="http://www.w3.org/2000/svg", fill=_INK)
    root.set("font-family", _FONTS)
    add(root, "title", plan.atlas.title)
    add(root, "rect", width="100%", height="100%", fill=PAPER)
    add(root, "text", plan.atlas.title, x=MARGIN, y=38, font_size=22, font_weight="bold")
    for band, box in page.bands.items():
        _rectangle(root, box, rx=10, fill=_GROUND)
        if band.title:
            x, y = box.left + 12, box.top + 17
            add(root, "text", band.title, x=x, y=y, font_size=11, font_weight="bold", fill=_FAINT)

    lines, rooms, labels = (add(root, "g", text_anchor="middle") for _ in range(3))
    for link in page.drawn:
        _draw_link(lines, labels, page, link)
    for link in page.signed:
        for end in (link.near, link.far):
            if end.step:
                _draw_stub(lines, page, end)
    colours = colours_of(plan.atlas)
    for room in plan.atlas.rooms:
        _draw_room(rooms, page, room, colours[room.region])

    width = max(page.width, 2 * MARGIN + 13 * text_width(plan.atlas.title), 320)
    height = round(_draw_key(root, page, width))
    root.attrib |= {"width": f"{width}", "height": f"{height}", "viewBox": f"0 0 {width} {height}"}
    return document(root)


def _rectangle(parent: Element, box: Box, **looks: str | float) -> Element:
    return add(parent, "rect", x=box.left, y=box.top, width=box.width, height=box.height, **looks)


def _path(*parts: str | Point) -> str:
    return " ".join(p if isinstance(p, str) else f"{p[0]:.1f},{p[1]:.1f}" for p in parts)


def _draw_room(parent: Element, page: Page, room: Room, colour: str) -> None:
    atlas, box = page.plan.atlas, page.boxes[room]
    group = add(parent, "g", class_="room")
    about = [room.name, room.region.name if room.region else "", ", ".join(room.contents)]
    add(group, "title", "\n".join(filter(None, about)))
    is_start = room is atlas.start
    edge, thickness = (_START, 3) if is_start else (_INK, 1.2)
    _rectangle(group, box, rx=4, fill=colour, stroke=edge, stroke_width=thickness)
    if room.dark:
        _draw_darkness(group, box.port((1, -1)))
    x, y = box.port((0, 0))
    y -= page.text_height(room) / 2 + 3.5
    for line in page.names[room]:
        y += NAME_LINE
        add(group, "text", line, x=x, y=y, font_size=12.5, font_weight="bold" if is_start else "")
    y += 2
    for line in page.signs[room]:
        y += SIGN_LINE
        add(group, "text", line, x=x, y=y, font_size=9.5, font_style="italic")


def _draw_darkness(parent: Element, corner: Point) -> None:
    add(parent, "path", d=_path("M", corner, "m -14,0 h 10 q 4,0 4,4 v 10 z"))


def _stroke(parent: Element, path: str, dashed: bool = False) -> None:
    dashes = "5 4" if dashed else ""
    add(parent, "path", d=path, fill="none", stroke=_INK, stroke_width=1.6, stroke_dasharray=dashes)


def _arrowhead(parent: Element, behind: Point, tip: Point, hollow: bool = False) -> None:
    angle = degrees(atan2(tip[1] - behind[1], tip[0] - behind[0]))
    turn = f"translate({_path(tip)}) rotate({angle:.0f})"
    fill = PAPER if hollow else _INK
    add(parent, "path", d="M 0,0 L -9,-4.5 v 9 z", transform=turn, fill=fill, stroke=_INK)


def _draw_link(lines: Element, labels: Element, page: Page, link: Link) -> None:
    curve = page.curve(link)
    _stroke(lines, _path("M", curve.start, "C", *curve[1:]), dashed=not link.on_compass)
    if link.one_way:
        _arrowhead(labels, curve.at(0.9), curve.end)
    for end in (link.near, link.far):
        if end.label:
            _label_end(labels, page.point(end), end)
    if link.door:
        x, y = curve.at(0.5)
        _draw_door(labels, (x, y), link.door)
        if abs(curve.start[1] - curve.end[1]) < 1:
            names = wrapped(link.door.name, 12, 3)
            y, anchor = y - 10 * len(names), "middle"
        else:
            names = wrapped(link.door.name, 18, 2)
            falls = (curve.end[0] - curve.start[0]) * (curve.end[1] - curve.start[1]) > 0
            x, y, anchor = x + 10, y + (0 if falls else 8) - 5 * len(names), "start"
        for at, name in enumerate(names):
            _small_print(labels, name, (x, y + 10 * at), anchor, _DOOR)


def _label_end(parent: Element, point: Point, end: End) -> None:
    """Below a level line, and left of an upright one, since a door's name takes the other side."""
    (x, y), (across, down) = point, end.port
    if across and down:
        place, anchor = (x - 3 * across, y + 12 * down + 3), "end" if across > 0 else "start"
    elif across:
        place, anchor = (x + 4 * across, y + 14), "start" if across > 0 else "end"
    else:
        place, anchor = (x - 7, y + 10 * down + 3), "end"
    _small_print(parent, end.label, place, anchor, _FAINT)


def _small_print(parent: Element, text: str, at: Point, anchor: str, colour: str) -> None:
    add(parent, "text", text, x=at[0], y=at[1], font_size=9.5, text_anchor=anchor, fill=colour)


def _draw_door(parent: Element, at: Point, door: Door) -> None:
    box = Box(at[0] - 5, at[1] - 6.5, 10, 13)
    fill = _DOOR if door.locked else PAPER
    drawn = _rectangle(parent, box, class_="door", fill=fill, stroke=_DOOR, stroke_width=1.6)
    add(drawn, "title", f"{door.name} ({door.state})")


def _draw_stub(parent: Element, page: Page, end: End) -> None:
    (x, y), (across, down) = page.point(end), end.port
    scale = _STUB / hypot(across, down)
    tip = x + across * scale, y + down * scale
    _stroke(parent, _path("M", (x, y), "L", tip))
    _arrowhead(parent, (x, y), tip, hollow=True)


def _draw_key(root: Element, page: Page, width: int) -> float:
    """Explain only the symbols that are in use. Returns the height of the whole picture."""
    key, atlas = add(root, "g", class_="key", font_size=11), page.plan.atlas
    x, y = float(MARGIN), page.bottom + 12

    def entry(label: str) -> Box:
        nonlocal x, y
        length = 46 + 6.2 * text_width(label)
        if x > MARGIN and x + length > width:
            x, y = MARGIN, y + 22
        add(key, "text", label, x=x + 30, y=y + 4)
        x += length
        return Box(x - length, y - 7, 24, 14)

    if atlas.start:
        _rectangle(key, entry(atlas.start_label), rx=3, fill=PAPER, stroke=_START, stroke_width=2.5)
    for region, colour in colours_of(atlas).items():
        if region:
            _rectangle(key, entry(region_label(region)), rx=3, fill=colour, stroke=_INK)
    if any(room.dark for room in atlas.rooms):
        _rectangle(key, box := entry("dark"), rx=3, fill=PAPER, stroke=_INK)
        _draw_darkness(key, box.port((1, -1)))
    for locked in sorted({link.door.locked for link in page.drawn if link.door}):
        label = "locked door" if locked else "door"
        _draw_door(key, entry(label).port((0, 0)), Door(label, False, locked))
    for label, wanted, hollow in (
        ("one way", any(link.one_way for link in page.drawn), False),
        ("leads to the room named in the box", any(link.on_compass for link in page.signed), True),
    ):
        if wanted:
            box = entry(label)
            _stroke(key, _path("M", box.port((-1, 0)), "L", box.port((1, 0))))
            _arrowhead(key, box.port((-1, 0)), box.port((1, 0)), hollow)
    if atlas.spare_rooms:
        y += 22
        add(key, "text", spare_rooms(atlas), x=MARGIN, y=y + 4, fill=_FAINT)
    return y + MARGIN + 4
