"""An unknown word, put anywhere in a sound story, is the only thing reported."""

import re

from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.playing import problems

STORY = """\
The Quay is a room. "Wet stone." The Shed is north of the Quay.
A crate is a kind of container. A crate has a number called load.
The chest is a closed openable crate in the Quay. The load of the chest is 2.
The tally is a number that varies. The tally is 3.
The lamp is a device in the Shed. The porter is a man in the Quay.
The gate is a door. It is east of the Quay and west of the Lane.
A person can be calm or cross. The porter carries a whistle.
Dusk is a scene. Dusk begins when the tally is 5.

Table of Tides
hour	depth
1	"low"

Hailing is an action applying to nothing. Understand "hail" as hailing.

Definition: a crate is heavy if its load is greater than 3.

To ring (N - a number) bells:
	repeat with stroke running from 1 to N begin;
		say "Bell [stroke].";
	end repeat.

Carry out hailing (this is the ahoy rule):
	let the sum be the tally plus 1;
	if the chest is heavy:
		ring the sum bells;
	otherwise:
		say "[if the porter is cross]No.[otherwise][The porter] waves.[end if]";
	now the lamp is lit.

Report hailing during Dusk:
	choose row 1 in the Table of Tides;
	say "It is [depth entry] water."

Instead of opening the gate when the porter is calm, move the whistle to the chest.

The ahoy rule is listed last in the carry out hailing rules.
"""
# Before each word of a sentence or substitution, and each mark that ends one.
_PROSE = re.compile(r'(?<=["\]])(?<![^\s]")[^"\[]*')
_MASKED = _PROSE.sub(lambda found: "#" * len(found[0]), STORY)
PLACES = [
    each.start() for each in re.finditer(r"(?<![\w#])(?<![\"\]])\w|(?<=\w)[.;:,)\]]", _MASKED)
]


def with_stray_word(at):
    return STORY[:at] + ("zorkmid " if STORY[at].isalnum() else " zorkmid") + STORY[at:]


def test_the_story_is_sound():
    assert problems(STORY) == []


@settings(max_examples=20, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(PLACES))
@example(STORY.index("heavy"))
def test_a_stray_word_is_at_most_one_error_which_points_to_it(at):
    errors = [each for each in problems(with_stray_word(at)) if each.severity == "error"]
    assert len(errors) <= 1
    for error in errors:
        lines = error.line, error.note and error.note.line
        assert STORY.count("\n", 0, at) + 1 in lines or "zorkmid" in error.help
