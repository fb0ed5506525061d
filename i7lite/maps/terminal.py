"""A map in box-drawing characters."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from math import ceil
from string import ascii_lowercase

from i7lite.maps.atlas import Region, Room
from i7lite.maps.labels import text_width, wrapped
from i7lite.maps.layout import Band, Plan
from i7lite.maps.links import End, Link
from i7lite.maps.notes import colours_of, region_label, signpost, spare_rooms

_Spot = tuple[int, int]

_GAP, _GAP_DOWN = 3, 2
_NARROWEST, _WIDEST = 10, 21
_PLAIN, _DOUBLE = "┌┐└┘─│", "╔╗╚╝═║"
_ARROWS = dict(zip([(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1)], "↖↑↗←·→↙↓↘", strict=True))
_LEGEND = {
    "□": "door",
    "■": "locked door",
    "▲": "way up",
    "▼": "way down",
    "*": "listed exit",
    "░": "dark",
}


def to_terminal(plan: Plan, columns: int) -> str:
    """Boxes shrink to fit the columns. A level that is still too wide is cut into strips."""
    atlas = plan.atlas
    regions = [region for region in colours_of(atlas) if region]
    tags = {region: _tag(at) for at, region in enumerate(regions)}
    lines, symbols = [atlas.title], set()
    for band in plan.bands:
        drawing = _Drawing(plan, band, columns, tags)
        symbols |= drawing.symbols
        lines += ["", *([band.title] if band.title else []), *drawing.strips(columns)]
        for sign in _signs(plan, band):
            lines += textwrap.wrap(sign, columns, initial_indent="  ", subsequent_indent="      ")

    key = [f"╔╗ {atlas.start_label}"] if atlas.start else []
    key += (f"{symbol} {meaning}" for symbol, meaning in _LEGEND.items() if symbol in symbols)
    key += ["→ one way"] if any(link.one_way for link in plan.straight) else []
    key += (f"{tag} {region_label(region)}" for region, tag in tags.items())
    lines += ["", ""]
    for entry in key:
        if lines[-1] and text_width(lines[-1] + entry) > columns:
            lines.append("")
        lines[-1] += entry + "   "
    lines += [spare_rooms(atlas)] if atlas.spare_rooms else []
    return "".join(line.rstrip() + "\n" for line in lines)


def _tag(number: int) -> str:
    rounds, letter = divmod(number, len(ascii_lowercase))
    return f"({ascii_lowercase[letter]}{rounds or ''})"


def _signs(plan: Plan, band: Band) -> Iterator[str]:
    """The exits that the lines do not show, or do not name."""
    signs: dict[Room, list[str]] = {room: [] for room in band.rooms}
    for link in plan.links:
        for end, other in link.both_ways:
            if end.room in signs and end.directions:
                bent = end.port != (-other.port[0], -other.port[1])
                door = link.door and end is link.near
                if link not in plan.straight or end.label or bent or door:
                    signs[end.room].append(signpost(link, end, other))
    for room in sorted(signs, key=lambda room: plan.cells[room][::-1]):
        if signs[room]:
            yield f"{room.name} - {'; '.join(signs[room])}"


class _Drawing:
    """One level."""

    def __init__(self, plan: Plan, band: Band, columns: int, tags: dict[Region, str]) -> None:
        self._spots: dict[_Spot, str] = {}
        self.symbols: set[str] = set()
        cells = {room: plan.cells[room] for room in band.rooms}
        first = min(x for x, _ in cells.values())
        count = max(x for x, _ in cells.values()) - first + 1
        needed = max(text_width(room.name) for room in band.rooms) + 4
        self._width = max(_NARROWEST, min(needed, _WIDEST, (columns + _GAP) // count - _GAP))
        self._names = {room: wrapped(room.name, self._width - 2, 3) for room in band.rooms}
        self._height = 2 + max(1, *map(len, self._names.values()))
        across, down = self._width + _GAP, self._height + _GAP_DOWN
        self._corners = {
            room: ((x - first) * across, (y - band.rows.start) * down)
            for room, (x, y) in cells.items()
        }
        for link in plan.links:
            if link in plan.straight and link.near.room in cells:
                self._draw_line(link)
        for room in band.rooms:
            tag = tags[room.region] if room.region else ""
            self._draw_room(room, _DOUBLE if room is plan.atlas.start else _PLAIN, tag)
        for link in plan.links:
            if link not in plan.straight:
                for end in (link.near, link.far):
                    if end.room in cells and end.directions:
                        self._mark_exit(end)

    def _mark(self, spot: _Spot, symbol: str) -> None:
        self._spots[spot] = symbol
        self.symbols.add(symbol)

    def _write(self, x: int, y: int, text: str) -> None:
        last = x - 1
        for character in text:
            width = text_width(character)
            if width:
                last, x = x, x + width
                self._spots.update({(covered, y): "" for covered in range(last, x)})
            self._spots[last, y] = self._spots.get((last, y), "") + character

    def _draw_room(self, room: Room, frame: str, tag: str) -> None:
        (x, y), inner = self._corners[room], self._width - 2
        self._write(x, y, frame[0] + frame[4] * inner + frame[1])
        lines, rows = self._names[room], self._height - 2
        lines = [""] * ((rows - len(lines)) // 2) + lines + [""] * rows
        for row, line in enumerate(lines[:rows], 1):
            spare = inner - text_width(line)
            padded = " " * (spare // 2) + line + " " * (spare - spare // 2)
            self._write(x, y + row, frame[5] + padded + frame[5])
        self._write(x, y + self._height - 1, frame[2] + tag.ljust(inner, frame[4]) + frame[3])
        if room.dark:
            self._mark((x + 1, y), "░")

    def _port(self, end: End, beyond: int) -> _Spot:
        (x, y), (across, down) = self._corners[end.room], end.port
        return (
            x + (0, self._width // 2, self._width - 1)[across + 1] + across * beyond,
            y + (0, (self._height - 1) // 2, self._height - 1)[down + 1] + down * beyond,
        )

    def _mark_exit(self, end: End) -> None:
        x, y = self._corners[end.room]
        if "up" in end.directions:
            self._mark((x + self._width - 2, y), "▲")
        elif "down" in end.directions:
            self._mark((x + self._width - 2, y + self._height - 1), "▼")
        else:
            self._mark(self._port(end, 0), "*")

    def _draw_line(self, link: Link) -> None:
        (x, y), (far_x, far_y) = self._port(link.near, 1), self._port(link.far, 1)
        across, down = far_x - x, far_y - y
        count = (abs(down) or abs(across)) + 1
        path = [
            (x + round(across * at / max(count - 1, 1)), y + round(down * at / max(count - 1, 1)))
            for at in range(count)
        ]
        level, upright = ("─", "│") if link.on_compass else ("┄", "┆")
        stroke = level if not down else upright if not across else "╲╱"[across * down < 0]
        for spot in path:
            there = self._spots.get(spot, stroke)
            self._spots[spot] = stroke if there == stroke else "╳" if stroke in "╲╱" else "┼"
        # A shallow slope is a flight of steps, with a level run after each.
        for (left, row), (right, _) in zip(path, path[1:], strict=False):
            if abs(right - left) > 2:
                for column in range(min(left, right) + 1, max(left, right)):
                    self._spots.setdefault((column, row + (down < 0) * -1), "_")
        if link.door:
            self._mark(path[(len(path) - 1) // 2], "■" if link.door.locked else "□")
        if link.one_way:
            self._spots[path[-1]] = _ARROWS[-link.far.port[0], -link.far.port[1]]

    def strips(self, columns: int) -> Iterator[str]:
        right, bottom = (max(spot[axis] for spot in self._spots) + 1 for axis in (0, 1))
        pitch = self._width + _GAP
        span = right if right <= columns else max(columns // pitch, 1) * pitch
        for number, left in enumerate(range(0, right, span), 1):
            rows = (
                "".join(self._spots.get((x, y), " ") for x in range(left, left + span)).rstrip()
                for y in range(bottom)
            )
            if span < right:
                yield f"(part {number} of {ceil(right / span)}, from west to east)"
            yield from "\n".join(rows).strip("\n").split("\n")
