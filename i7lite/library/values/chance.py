"""Random numbers and random choices."""

from __future__ import annotations

from typing import Any

from i7lite.library.declare import condition, phrase, value
from i7lite.model.kinds import Kind
from i7lite.runtime.descriptions import Described
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj


@value("a? random (description of K)", "K", given=("K",))
def _random_member(g: Game, description: Described, kind: Kind) -> Any:
    members = description.members()
    if members:
        return g.random.choice(members)
    return NOTHING if kind.is_object else g.default(kind)


@value("a? random (name of kind K: enumerated value) between (K) and (K)", "K")
@value("a? random (name of kind K: enumerated value) from (K) to (K)", "K")
def _random_named_value(g: Game, kind: Kind, one: Obj, other: Obj) -> Obj:
    low, high = sorted((one, other))
    return g.random.choice([each for each in g.all(kind) if low <= each <= high] or [one])


@value("a? random (name of kind K: arithmetic value) between (K) and (K)", "K")
@value("a? random (name of kind K: arithmetic value) from (K) to (K)", "K")
def _random_quantity(g: Game, kind: Kind, one: Any, other: Any) -> Any:
    low, high = sorted((one, other))
    return g.random.uniform(low, high) if kind.is_real else g.random.randint(low, high)


@condition("a random chance of (number) in (number) succeeds")
def _chance_succeeds(g: Game, chances: int, total: int) -> bool:
    return g.random.randint(1, max(total, 1)) <= chances


@phrase("seed the random-number generator with (number)")
def _seed(g: Game, seed: int) -> None:
    # Zero asks for unpredictable numbers. Leaving the generator alone keeps `--seed` repeatable.
    if seed:
        g.random.seed(seed)
