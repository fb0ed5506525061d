"""Commands that a wandering player might type, made from what is around them in a game."""

from __future__ import annotations

import re
from contextlib import suppress
from random import Random

from i7lite import Game, Story, StoryError

# N is a noun phrase, P a person, D a direction, T a topic, and R any room or thing.
_PLAIN = """x N|x N|x N|take N|take N|take N|drop N|open N|open N|close N|enter N|search N|read N|wear N
eat N|push N|pull N|turn N|turn on N|turn N off|switch N|sit on N|get off N|take off N|remove N
look under N|look in N|touch N|taste N|smell N|listen to N|rub N|burn N|cut N|hit N|kiss N|wake N
climb N|buy N|drink N|squeeze N|swing N|wave N|pick N up|put N down|put on N|go N|get in N|set N to T
put N in N|put N on N|take N from N|get N off N|drop N in N|throw N at N|give N to P|give P N
show N to P|lock N with N|unlock N with N|open N with N|tie N to N|push N D|ask P about T|ask P for N
tell P about T|say T to P|say T|look up T in N|consult N about T|take all|drop all|put all in N
drop all but N|take N and N|put N|unlock N|give N|ask P|take|drop|x|open|enter|go|get in|get up|exit
look|look|i|z|smell|listen|jump|think|sleep|yes|no|score|wave|pronouns|x me|x it|take it|g|undo
D|D|D|D|D|D|D|D|go D|look D|gonear R|gonear R|gonear R|purloin N|P, D|P, take N"""
_PLAIN_COMMANDS = re.split(r"[|\n]", _PLAIN)

# C is any of the plain commands.
_ODD_COMMANDS = ["C. C", "C then C", "C, C", "C and C", "P, C", "C.", "C?", "C N", "N", "oops N"]
_ODD_NOUNS = """all|all|everything|all N|all but N|all except N and N|N and N|N, N|it|it|them|him|her|me
the N|the N|a N|my N|that N|some N|one N|2 N|three N|both N|things|xyzzy|N xyzzy|D|R|2|the"""
_ODD_NOUN_PHRASES = re.split(r"[|\n]", _ODD_NOUNS)
_MOST_ENDINGS = 6  # each is undone, which is no help against a deadline
_DIRECTIONS = ["n", "s", "e", "w", "ne", "nw", "se", "sw", "u", "d", "in", "out"]


class Wanderer:
    """`oddity` is the share of commands, and of nouns, that are out of the ordinary."""

    def __init__(self, source: str, chance: Random, oddity: float) -> None:
        self.chance = chance
        self.oddity = oddity
        self.topics = ["life", *re.findall(r'about "([\w ]+)["/]', source)]
        self.own_commands = [
            re.sub(r"\[.*?\]", "N", re.sub(r"/\S+", "", line.lower()))
            for line in re.findall(r'(?i)understand "([^"\n]+)"[^.\n]* as (?:\w+ing|a mis)', source)
        ]

    def walk(self, story: Story, length: int) -> list[str]:
        game, commands = story.start(seed=1), []
        endings = 0
        while len(commands) < length and endings < _MOST_ENDINGS and not game.turn.quit:
            commands.append(self._next_command(game))
            endings += game.step(commands[-1]).ended
        return commands

    def _next_command(self, game: Game) -> str:
        pick = self.chance.choice
        if game.turn.ended:
            return "undo"
        self._look_around(game)
        if game.turn.text.endswith("?") and self.chance.random() < 0.5:
            return self._filled(pick(["N", "N", "N", "all", "yes", "no"]))
        if self._is_odd():
            return self._filled(pick(_ODD_COMMANDS))
        is_own = self.own_commands and self.chance.random() < 0.15
        return self._filled(pick(self.own_commands) if is_own else "C")

    def _look_around(self, game: Game) -> None:
        world, near = game.world, []
        with suppress(StoryError):
            near = [name for name in game.evaluate("visible things") if name != world.player]
        self.near = near or [*world.things]
        self.people = [name for name in near if "person" in world.things[name].kinds]
        self.anywhere = [*world.rooms, *(name for name, it in world.things.items() if it.holder)]
        self.exits = [*world.rooms[world.location].exits] if world.location in world.rooms else []

    def _is_odd(self) -> bool:
        return self.chance.random() < self.oddity

    def _filled(self, pattern: str) -> str:
        return re.sub(r"\b[CNPDTR]\b", lambda slot: self._filling(slot[0]), pattern)

    def _filling(self, slot: str) -> str:
        pick = self.chance.choice
        match slot:
            case "C":
                return self._filled(pick(_PLAIN_COMMANDS))
            case "N" if self._is_odd():
                return self._filled(pick(_ODD_NOUN_PHRASES))
            case "N":
                return self._name_of(pick(self.near))
            case "P":
                return self._name_of(pick(self.people * 5 + self.near))
            case "D":
                return pick(self.exits * 8 + _DIRECTIONS)
            case "T":
                return pick(self.topics)
        return self._name_of(pick(self.anywhere))

    def _name_of(self, name: str) -> str:
        """The whole name, or one word of it."""
        words = name.partition(" #")[0].lower().split() or ["it"]
        return self.chance.choice([" ".join(words), words[-1], self.chance.choice(words)])
