"""`i7lite index`."""

from __future__ import annotations

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from rich.text import Text

from i7lite.api.story import load, program_of
from i7lite.cli.messages import complain, harmless
from i7lite.cli.styles import console_on
from i7lite.index import TOPICS, look_up
from i7lite.index.entries import Entry


def main(options: Namespace) -> int:
    analysis = program_of(load(options.story, extensions=options.extensions)).analysis
    topics, words = list(TOPICS), options.words
    if words and words[0] in TOPICS:
        topics, words = words[:1], words[1:]
    name = " ".join(words)
    found = {topic: look_up(analysis, topic, name, options.all) for topic in topics}
    if options.format == "json":
        data = {topic: [_as_data(each) for each in entries] for topic, entries in found.items()}
        print(json.dumps(data, indent=2))
    elif any(found.values()):
        _print({topic: entries for topic, entries in found.items() if entries})
    elif not name:
        print(f"The story has no {topics[0]} of its own. --all lists the built-in ones.")
    if name and not any(found.values()):
        complain(f"nothing is called '{name}' among the {', '.join(topics)}")
        return 1
    return 0


def _as_data(entry: Entry) -> dict[str, object]:
    file, line = entry.place or (None, None)
    children = [_as_data(child) for child in entry.children]
    return {
        "name": entry.name,
        "detail": entry.detail,
        "file": file,
        "line": line,
        "children": children,
    }


def _print(found: dict[str, list[Entry]]) -> None:
    console = console_on(sys.stdout)
    for number, (topic, entries) in enumerate(found.items()):
        rows = list(_rows(entries, 0))
        margin = max(len(place) for place, _, _ in rows)
        lines = [Text("\n" * bool(number) + topic.upper(), "bold underline")]
        for place, depth, entry in rows:
            if depth == 0:
                lines.append(Text())
            lead = f"{place:>{margin}}  " if margin else ""
            indent = len(lead) + 2 * depth
            words = Text(harmless(entry.name), "" if depth else "bold")
            words = Text.assemble(words, (harmless(entry.detail and f"  ({entry.detail})"), "cyan"))
            # Only a terminal gets wrapped lines, so that each entry stays whole for grep.
            room = max(console.width - indent - 4, 20)
            for line in words.wrap(console, room) if console.is_terminal else [words]:
                line.rstrip()
                lines.append(Text.assemble((lead.ljust(indent), "dim"), line))
                lead = " " * (indent + 4)
        console.print(Text("\n").join(lines))


def _rows(entries: list[Entry], depth: int) -> Iterator[tuple[str, int, Entry]]:
    for entry in entries:
        place = entry.place
        yield harmless(f"{Path(place[0]).name}:{place[1]}") if place else "", depth, entry
        yield from _rows(entry.children, depth + 1)
