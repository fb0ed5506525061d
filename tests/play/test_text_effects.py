"""What a host is told of the styles in Glulx Text Effects."""

import i7lite
from i7lite.api.story import program_of
from i7lite.api.turns import effects
from i7lite.runtime.host import Host
from i7lite.runtime.session import Session

STORY = """Include Glulx Text Effects by Emily Short.

Table of User Styles (continued)
style name	color	italic
note-style	"#112233"	true
--	"red;5m"	false
note-style	"445566"	--

The Quay is a room. "[note style]Gulls[roman type]."
"""


def test_rows_are_merged_and_only_true_colours_are_passed_on():
    host = Host()
    Session(program_of(i7lite.loads(STORY)), host, 1).run()
    assert [each.details for each in effects(host.shown, "look")] == [
        ("all", "italic", "false"),
        ("note", "color", "#445566"),
        ("note", "italic", "true"),
    ]
    assert ("note",) in [each.details for each in effects(host.shown, "style")]
