"""The story's headings, from volumes down to sections."""

from __future__ import annotations

from i7lite.index.entries import Entry
from i7lite.model.world import World
from i7lite.source import Heading, make_word


def headings(world: World) -> list[Entry]:
    file = world.story_file
    assert file is not None
    starts = {heading: start for start, heading in file.headings}

    def entry(heading: Heading) -> Entry:
        where = (make_word(heading.title, file, starts[heading]),)
        return Entry(heading.title, "", where, [*map(entry, heading.children)])

    _, whole_file = file.headings[0]
    return [*map(entry, whole_file.children)]
