"""Phrases used as values: applying them, and mapping, filtering and reducing lists."""

from __future__ import annotations

from functools import reduce
from typing import Any

from i7lite.library.declare import phrase, value
from i7lite.model.kinds import Kind
from i7lite.model.phrases import PhraseValue
from i7lite.runtime.descriptions import Described
from i7lite.runtime.game import Game
from i7lite.runtime.values import copied


@value("(phrase nothing -> K) applied", "K")
@value("(phrase K -> L) applied to (K)", "L")
@value("(phrase (K, L) -> M) applied to (K) and (L)", "M")
@value("(phrase (K, L, M) -> N) applied to (K) and (L) and (M)", "N")
@phrase("apply (phrase nothing -> nothing)")
@phrase("apply (phrase K -> nothing) to (K)")
@phrase("apply (phrase (K, L) -> nothing) to (K) and (L)")
@phrase("apply (phrase (K, L, M) -> nothing) to (K) and (L) and (M)")
def _apply(g: Game, function: PhraseValue, *arguments: Any) -> Any:
    return function.routine.run(g, *map(copied, arguments))


@value("(phrase K -> L) applied to (list of K)", "list of L")
def _map(g: Game, function: PhraseValue, entries: list[Any]) -> list[Any]:
    return [_apply(g, function, entry) for entry in entries[:]]


@value("(phrase (K, K) -> K) reduction of (list of K)", "K", given=("K",))
def _reduce(g: Game, function: PhraseValue, entries: list[Any], kind: Kind) -> Any:
    if not entries:
        return g.default(kind)
    return reduce(lambda so_far, entry: _apply(g, function, so_far, entry), copied(entries))


@value("filter to (description of K) of (list of K)", "list of K")
def _filter(g: Game, description: Described, entries: list[Any]) -> list[Any]:
    return [entry for entry in copied(entries) if description.matches(entry)]
