"""Which files a map may be written over: only an earlier map of the same story and format."""

from __future__ import annotations

import re

from i7lite.model.standard import UNTITLED

# How each format opens when i7lite writes it. An editor that saves the file again changes this.
_OPENINGS = {
    "svg": r'<\?xml .*\n<svg xmlns="\S*" fill="\S*" font-family=.*\n  <title(?:>(.*)</title>| />)',
    "dot": r'digraph map \{\n  graph \[(?:layout="neato", )?(?:label="(.*)", )?labelloc="t"',
    "json": r'\{\n  "version": \d+,\n  "title": "(.*)",\n  "start": ',
    "trizbort": r"<\?xml .*\n<trizbort .*\n  <info>\n    <title(?:>(.*)</title>| />)"
    r'\n  </info>\n  <map>\n    <room id="1"(?: name="[^"]*")? x=',
    "txt": r"(.*)\n(?s:.*)\n╔╗ (?:start|you are here)\b",
}
_ROOM_NAMES = {
    "svg": r'<g class="room">\s*<title>([^<\n]*)',
    "dot": r'room\d+ \[label="(.*?)", pos=',
    "json": r'"source_name": "(.*)"',
    "trizbort": r'<room id="\d+" name="([^"]*)"',
    "txt": r"[│║] +(\w[^│║\n]*)",
}


def objection_to_replacing(form: str, new: str, old: str) -> str:
    before, after = (re.match(_OPENINGS[form], each) for each in (old, new))
    if not before:
        found = f"is not a map that i7lite wrote as {form}"
    elif after and before[1] != after[1]:
        found = f"is the map of another story, '{before[1] or ''}'"
    elif before[1] == UNTITLED and not _has_most_rooms(form, new, old):
        found = "has other rooms, so it may be the map of another story with no title"
    else:
        return ""
    return f"That file {found}. To overwrite it, delete it first"


def _has_most_rooms(form: str, new: str, old: str) -> bool:
    """Names are compared by their words, since a drawing may divide them between lines."""
    names = (" ".join(re.findall(_ROOM_NAMES[form], each)) for each in (old, new))
    before, after = (set(each.replace("\\n", " ").casefold().split()) for each in names)
    return before <= after or len(before & after) * 2 > len(before)
