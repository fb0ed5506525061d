"""Damaged stories, saves and commands, none of which may cause an internal error or a hang.

    python -m tests.fuzzing --inputs 100000 [--seed 1] [--first-round 0]

Each round starts from one sound story, and depends only on the seed and its own number. A fault is
printed with its round, which `--first-round N --inputs 1` plays again.
"""

from __future__ import annotations

import json
import re
import signal
import sys
import traceback
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import i7lite
from i7lite.api.story import program_of
from i7lite.codegen import compile_routine
from i7lite.runtime.saves import checksum
from tests.damage import damaged, garbled, with_a_value_changed
from tests.differential.stray_commands import Wanderer
from tests.language.cases import CASES

STORIES, COMMANDS, SAVES = 2, 40, 20  # in a round
PATIENCE = 60  # seconds of processor time for one input, after which it counts as a hang

_ROOT = Path(__file__).parent.parent
_SMALL = [(case.source, case.commands) for case in CASES if case.commands and not case.problems]
_WHOLE = sorted([*_ROOT.glob("stories/*.ni"), *_ROOT.glob("tests/hobbyists/*.ni")])
_OUT_OF_WORLD = "save|restore|script|script off|restart|undo|y|g|oops x|showme|test me|rules|tree"


class Hang(BaseException):
    pass


class Fault(NamedTuple):
    round: int
    sort: str
    given: str | bytes
    details: str


@contextmanager
def _watchdog() -> Iterator[None]:
    def bark(*_: object) -> None:
        raise Hang

    if not hasattr(signal, "setitimer"):  # Windows
        yield
        return
    outer = signal.signal(signal.SIGPROF, bark)
    outer_timer = signal.setitimer(signal.ITIMER_PROF, PATIENCE)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, *outer_timer)
        signal.signal(signal.SIGPROF, outer)


@cache
def _sound(source: str) -> tuple[i7lite.Story, list[str]]:
    """The story, and commands that suit it."""
    story = i7lite.loads(source)
    return story, Wanderer(source, Random(0), oddity=0.3).walk(story, 40)


class Round:
    def __init__(self, seed: int, number: int, folder: Path) -> None:
        self.number = number
        self.chance = Random(f"{seed} {number}")
        self.file = folder / "story.ni"
        self.tried: Counter[str] = Counter()
        self.faults: list[Fault] = []
        self.source, self.commands = self.chance.choice(_SMALL)
        if self.chance.random() < 0.05:
            self.source = self.chance.choice(_WHOLE).read_text("utf-8")
            self.commands = ["test me"]

    @contextmanager
    def _trying(self, sort: str, given: str | bytes) -> Iterator[None]:
        self.tried[sort] += 1
        try:
            with _watchdog():
                yield
        except (Exception, Hang):
            self.faults.append(Fault(self.number, sort, given, traceback.format_exc(limit=-8)))

    def play(self) -> None:
        with self._trying("sound story", self.source):
            saved = self._type_commands()
            for _ in range(SAVES):
                self._restore(_sound(self.source)[0], self._damaged_save(saved))
            for _ in range(STORIES):
                self._read_damaged_story(saved)
        del self.tried["sound story"]

    def _type_commands(self) -> str:
        """Gives a save of the game that they lead to."""
        story, suitable = _sound(self.source)
        game, typed = story.start(seed=1), []
        for _ in range(COMMANDS):
            if game.turn.quit:
                game, typed = story.start(seed=1), []
            pool = self.chance.choice([self.commands, suitable, suitable, _OUT_OF_WORLD.split("|")])
            typed.append(self._damaged_command(self.chance.choice(pool)))
            with self._trying("command", "\n".join([self.source, *typed])):
                game.step(typed[-1])
        return game.save()

    def _damaged_command(self, command: str) -> str:
        if self.chance.random() < 0.3:
            command = damaged(command, self.chance, 1)
        if self.chance.random() < 0.3:
            command = garbled(command.encode(), self.chance).decode(errors="surrogateescape")
        return re.sub("[\r\n]", " ", command)

    def _damaged_save(self, saved: str) -> str:
        if self.chance.random() < 0.5:
            return garbled(saved.encode(), self.chance).decode(errors="replace")
        fields = json.loads(saved)
        if self.chance.random() < 0.5:
            fields["resume"] = None  # as from the SAVE command
        match with_a_value_changed(fields, self.chance):
            case dict(changed):
                return json.dumps(changed | {"checksum": checksum(changed)})
            case other:
                return json.dumps(other)

    def _restore(self, story: i7lite.Story, saved: str) -> None:
        with self._trying("save", saved):
            game = story.start(seed=1)
            with suppress(i7lite.SaveError):
                game.restore(saved)
                self._go_on(game)

    def _go_on(self, game: i7lite.Game) -> None:
        for command in [*self.commands, "look"]:
            if not game.turn.quit:
                game.step(command)

    def _read_damaged_story(self, saved: str) -> None:
        """If it is still sound, it is played, and is given a save from before the damage."""
        data = damaged(self.source, self.chance, self.chance.randint(1, 3)).encode()
        if self.chance.random() < 0.3:
            data = garbled(data, self.chance)
        self.file.write_bytes(data)
        with self._trying("story", data):
            if all(each.severity != "error" for each in i7lite.check(self.file)):
                story = i7lite.load(self.file)
                for routine in program_of(story).world.routines:
                    compile_routine(routine)
                self._go_on(story.start(seed=1))
                self._restore(story, saved)


def fuzz(inputs: int, seed: int, first_round: int = 0) -> Iterator[Round]:
    """Each round, once it has been played, until there have been at least this many inputs."""
    with TemporaryDirectory() as folder:
        for number in count(first_round):
            (played := Round(seed, number, Path(folder))).play()
            yield played
            inputs -= max(played.tried.total(), 1)
            if inputs <= 0:
                return


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    for flag, default in ("--inputs", 100_000), ("--seed", 1), ("--first-round", 0):
        parser.add_argument(flag, type=int, default=default, metavar="N")
    options = parser.parse_args()
    tried: Counter[str] = Counter()
    places: Counter[str] = Counter()
    for played in fuzz(options.inputs, options.seed, options.first_round):
        tried += played.tried
        for fault in played.faults:
            place = re.findall(r'File ".*", line \d+', fault.details)[-1]
            places[place] += 1
            if places[place] == 1:
                print(f"Round {fault.round}, a {fault.sort}: {fault.given!a:.3000}")
                print(fault.details, flush=True)
    print(f"{dict(tried)}: {places.total()} faults, in {len(places)} places.")
    return int(bool(places))


if __name__ == "__main__":
    sys.exit(main())
