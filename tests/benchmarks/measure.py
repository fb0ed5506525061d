"""Measure start-up, play and memory: `python tests/benchmarks/measure.py [start] [turns] [memory]`.

It is no part of the test run. docs/performance.md has the figures.
"""

import gc
import subprocess
import sys
import tempfile
import time
import tracemalloc
from itertools import cycle, islice
from pathlib import Path

import i7lite

STORIES = Path(__file__).parents[2] / "stories"
ROUND = [
    *("open drawer", "take letter", "examine it", "east", "inventory", "west"),
    *("put letter in drawer", "close drawer", "look", "xyzzy", "wait", "undo"),
]


def hotel(rooms):
    """A corridor of furnished rooms, each with a rule, and a porter who walks it by best routes."""
    source = ['"Hotel"\n\nThe tips are a number that varies.']
    for n in range(rooms):
        place = f"east of Suite{n - 1}" if n else "a room"
        source.append(
            f'Suite{n} is {place}. "Room {n}[if unvisited], freshly aired[end if]."\n'
            f"The d{n} drawer is a closed openable fixed in place container in Suite{n}.\n"
            f'The n{n} letter is in the d{n} drawer. The description is "To guest {n}."\n\n'
            f'After taking the n{n} letter:\n\tincrement the tips;\n\tsay "Tips: [tips]."'
        )
    source.append(
        "The porter is a man in Suite0. The goal is a room that varies.\n\n"
        "Every turn:\n"
        "\tif the porter is in the goal, now the goal is a random room;\n"
        "\tlet the way be the best route from the location of the porter to the goal;\n"
        "\tif the way is a direction, try the porter going the way.\n"
    )
    return "\n\n".join(source)


def least_seconds(work, runs=5):
    times = []
    for _ in range(runs):
        before = time.perf_counter()
        work()
        times.append(time.perf_counter() - before)
    return min(times)


def start():
    def run(path):
        command = [sys.executable, "-m", "i7lite", "run", path]
        subprocess.run(command, input=b"", capture_output=True, check=True, cwd=folder)

    with tempfile.TemporaryDirectory() as folder:
        paths = [STORIES / "lighthouse.ni"]
        for rooms in (100, 1000):
            paths.append(Path(folder, f"hotel-{rooms}.ni"))
            paths[-1].write_text(hotel(rooms), "utf-8")
        for path in paths:
            print(f"start   {path.stem:12} {least_seconds(lambda path=path: run(path)):8.2f} s")


def play(game, count):
    for command in islice(cycle(ROUND), count):
        game.step(command)


def turns():
    count = 100 * len(ROUND)
    for rooms in (100, 1000):
        game = i7lite.loads(hotel(rooms)).start(seed=1)
        seconds = least_seconds(lambda game=game: play(game, count), runs=3)
        print(f"turns   hotel-{rooms:<6} {1000 * seconds / count:8.2f} ms each")


def memory():
    game = i7lite.loads(hotel(10)).start(seed=1)
    tracemalloc.start()
    for played in range(2_000, 10_001, 2_000):
        play(game, 2_000)
        gc.collect()
        held, _ = tracemalloc.get_traced_memory()
        print(f"memory  {played:7,} turns {held / 1000:7.0f} kB more than at the first prompt")


if __name__ == "__main__":
    for name in sys.argv[1:] or ("start", "turns", "memory"):
        {"start": start, "turns": turns, "memory": memory}[name]()
