"""The verbs that serve several actions. One that serves a single action is declared beside it."""

from __future__ import annotations

from i7lite.library.declare import setup
from i7lite.library.parser.grammar_notation import understand
from i7lite.model.entities import Instance
from i7lite.model.world import World

_REVERSED = " (reversed)"

# For each set of synonyms, its lines in the order in which they are tried.
_COMMANDS = {
    "take carry hold": "inventory = taking inventory; M = taking; off S, S off = taking off; "
    "MI from S, MI off S = removing it from",
    "get": "out/off/down/up = exiting; in/on = entering; M = taking; in/into/on/onto S = entering; "
    "off/down S = getting off; MI from S = removing it from",
    "stand": ", up = exiting; on S = entering",
    "remove": "H = taking off; MI from S = removing it from",
    "put": "on H, H on = wearing; down MH, MH down = dropping; "
    "MO in/inside/into S = inserting it into; MO on/onto S = putting it on",
    "drop throw discard": "MH = dropping; H at/against S = throwing it at; "
    "MO in/into/down S = inserting it into; MO on/onto S = putting it on",
    "go walk run": ", D = going; S, into/in/inside/through S = entering",
    "look l": "= looking; S, at S = examining; inside/in/into/through S = searching; "
    "under S = looking under; up T in S = consulting it about (reversed)",
    "open unwrap uncover": "S = opening; S with H = unlocking it with",
    "close shut cover": "S, up S = closing; off S = switching off",
    "read": "S = examining; about T in S, T in S = consulting it about (reversed)",
    "wave": "= waving hands; S = waving",
    "push move shift clear press": "S = pushing; S D, S to D = pushing it to",
    "turn rotate twist unscrew screw": "S = turning; S on, on S = switching on; "
    "S off, off S = switching off",
    "switch": "ON = switching off; S, on S, S on = switching on; S off, off S = switching off",
    "ask": "P for S = asking it for; P about T = asking it about",
    "wake awake awaken": ", up = waking up; P, P up, up P = waking",
    "notify": ", on = switching score notification on; off = switching score notification off",
    # These are separate verbs, so a story's line for one does not serve the other.
    **dict.fromkeys(
        ("script", "transcript"),
        ", on = switching the story transcript on; off = switching the story transcript off",
    ),
}

_ABBREVIATIONS = {
    "north": "n",
    "south": "s",
    "east": "e",
    "west": "w",
    "northeast": "ne",
    "northwest": "nw",
    "southeast": "se",
    "southwest": "sw",
    "up": "u",
    "down": "d",
    "inside": "in",
    "outside": "out",
}


for _verbs, _meanings in _COMMANDS.items():
    for _meaning in _meanings.split("; "):
        _wordings, _name = _meaning.split("= ")
        understand(
            _verbs, _wordings.split(","), _name.removesuffix(_REVERSED), _name.endswith(_REVERSED)
        )


@setup()
def _abbreviate_directions(world: World) -> None:
    for name, abbreviation in _ABBREVIATIONS.items():
        world.grammar.synonyms_of(world.get(name, Instance)).words.append(abbreviation)
