"""The commands that every story starts with."""

from __future__ import annotations

from i7lite.library.commands.notation import elements_of
from i7lite.library.declare import setup
from i7lite.model.entities import Instance
from i7lite.model.grammar import Line
from i7lite.model.world import World

_REVERSED = " (reversed)"

# For each set of synonyms, its lines in the order in which they are tried.
_COMMANDS = {
    "take carry hold": "inventory = taking inventory; M = taking; off S, S off = taking off; "
    "MI from S, MI off S = removing it from",
    "get": "out/off/down/up = exiting; in/on = entering; M = taking; in/into/on/onto S = entering; "
    "off/down S = getting off; MI from S = removing it from",
    "pick": "up M, M up = taking",
    "stand": ", up = exiting; on S = entering",
    "remove": "H = taking off; MI from S = removing it from",
    "shed doff disrobe": "H = taking off",
    "wear don": "H = wearing",
    "put": "on H, H on = wearing; down MH, MH down = dropping; "
    "MO in/inside/into S = inserting it into; MO on/onto S = putting it on",
    "insert": "MO in/into S = inserting it into",
    "drop throw discard": "MH = dropping; H at/against S = throwing it at; "
    "MO in/into/down S = inserting it into; MO on/onto S = putting it on",
    "give pay offer feed": "P H = giving it to (reversed); H to P = giving it to",
    "show present display": "P H = showing it to (reversed); H to P = showing it to",
    "go walk run": ", D = going; S, into/in/inside/through S = entering",
    "inventory i inv": "= taking inventory",
    "look l": "= looking; S, at S = examining; inside/in/into/through S = searching; "
    "under S = looking under; up T in S = consulting it about (reversed)",
    "consult": "S on/about T = consulting it about",
    "open unwrap uncover": "S = opening; S with H = unlocking it with",
    "close shut cover": "S, up S = closing; off S = switching off",
    "enter cross": ", S = entering",
    "sit": "on/in/inside S, on top of S = entering",
    "exit leave out": "= exiting",
    "examine x watch describe check": "S = examining",
    "read": "S = examining; about T in S, T in S = consulting it about (reversed)",
    "wave": "= waving hands; S = waving",
    "set adjust": "S to T = setting it to",
    "push move shift clear press": "S = pushing; S D, S to D = pushing it to",
    "turn rotate twist unscrew screw": "S = turning; S on, on S = switching on; "
    "S off, off S = switching off",
    "switch": "ON = switching off; S, on S, S on = switching on; S off, off S = switching off",
    "lock": "S with H = locking it with",
    "unlock": "S with H = unlocking it with",
    "answer say shout speak": "T to P = answering it that (reversed)",
    "tell": "P about T = telling it about",
    "ask": "P for S = asking it for; P about T = asking it about",
    "eat": "H = eating",
    "climb scale": "S, up/over S = climbing",
    "swing": "S, on S = swinging",
    "wake awake awaken": ", up = waking up; P, P up, up P = waking",
    "kiss embrace hug": "P = kissing",
    "smell sniff": ", S = smelling",
    "listen": ", to S = listening to",
    "hear": "S = listening to",
    "tie attach fasten": "S to S = tying it to",
    "search": "S = searching",
    "pull drag": "S = pulling",
    "attack break smash hit fight torture wreck crack destroy murder kill punch thump": (
        "S = attacking"
    ),
    "buy purchase": "S = buying",
    "squeeze squash": "S = squeezing",
    "taste": "S = tasting",
    "touch feel": "S = touching",
    "rub shine polish sweep clean dust wipe scrub": "S = rubbing",
    "burn light": "S = burning",
    "drink swallow sip": "S = drinking",
    "cut slice prune chop": "S = cutting",
    "yes y": "= saying yes",
    "no": "= saying no",
    "sorry": "= saying sorry",
    "wait z": "= waiting",
    "sleep nap": "= sleeping",
    "think": "= thinking",
    "jump skip hop": "= jumping",
    "score": "= requesting the score",
    "save": "= saving the game",
    "restore": "= restoring the game",
    "restart": "= restarting the game",
    "verify": "= verifying the story file",
    "version": "= requesting the story file version",
    "notify": ", on = switching score notification on; off = switching score notification off",
    # These are separate verbs, so a story's line for one does not serve the other.
    **dict.fromkeys(("quit", "q"), "= quitting the game"),
    **dict.fromkeys(("superbrief", "short"), "= preferring abbreviated room descriptions"),
    **dict.fromkeys(("verbose", "long"), "= preferring unabbreviated room descriptions"),
    **dict.fromkeys(("brief", "normal"), "= preferring sometimes abbreviated room descriptions"),
    **dict.fromkeys(("pronouns", "nouns"), "= requesting the pronoun meanings"),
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


@setup()
def _declare_grammar(world: World) -> None:
    grammar = world.grammar
    for verbs, meanings in _COMMANDS.items():
        lines = [line for meaning in meanings.split("; ") for line in _lines(world, meaning)]
        grammar.commands.update(dict.fromkeys(verbs.split(), lines))
    for name, abbreviation in _ABBREVIATIONS.items():
        grammar.synonyms_of(world.get(name, Instance)).words.append(abbreviation)


def _lines(world: World, meaning: str) -> list[Line]:
    wordings, name = meaning.split("= ")
    lines = [Line(elements_of(wording)) for wording in wordings.split(",")]
    for line in lines:
        line.action = world.actions[name.removesuffix(_REVERSED)]
        line.reversed = name.endswith(_REVERSED)
    return lines
