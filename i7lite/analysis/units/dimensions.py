"""Which units multiply to give which: `A length times a length specifies an area`."""

from __future__ import annotations

from i7lite.analysis.kind_names import read_kind
from i7lite.model.kinds import NUMBER, REAL, TIME, Kind
from i7lite.model.world import World
from i7lite.problems import Mistake, messages
from i7lite.source import Words
from i7lite.syntax import special

Dimensions = dict[Kind, int]


def dimensions_of(kind: Kind) -> Dimensions:
    return {TIME: 1} if kind is TIME else kind.dimensions


def combined(first: Dimensions, second: Dimensions, power: int) -> Dimensions:
    """The dimensions of `first` times `second` to the given power."""
    powers = {base: first.get(base, 0) + second.get(base, 0) * power for base in first | second}
    return {base: each for base, each in powers.items() if each}


def kind_with(world: World, dimensions: Dimensions, real: bool) -> Kind | None:
    if not dimensions:
        return REAL if real else NUMBER
    return next((kind for kind in world.kinds if dimensions_of(kind) == dimensions), None)


def declare_product(world: World, node: special.units.UnitProduct) -> None:
    where, *terms = node
    first, second, product = (_numerical_kind(world, words) for words in terms)
    units = [kind for kind in world.kinds if kind.unit]
    if any((first, second) in unit.products for unit in units):
        raise Mistake(messages.PRODUCT_REPEATED.at(where, first=first, second=second))
    if holder := next((kind for kind in (product, first, second) if kind.unit), None):
        holder.products.append((first, second))

    # The sentence says that this product of powers is a plain number.
    excess = combined(dimensions_of(first), dimensions_of(second), 1)
    excess = combined(excess, dimensions_of(product), -1)
    if not excess:
        return
    free = [kind for kind in (first, second, product) if kind.unit and excess.get(kind) in (1, -1)]
    if not free:
        raise Mistake(
            messages.PRODUCT_INCONSISTENT.at(where, first=first, second=second, product=product)
        )
    derived = max(free, key=world.kinds.index)
    for unit in units:
        power = unit.dimensions.get(derived, 0) * excess[derived]
        unit.dimensions = combined(unit.dimensions, excess, -power)


def _numerical_kind(world: World, words: Words) -> Kind:
    kind = read_kind(world, words)
    if kind is None:
        raise Mistake(messages.FACTOR_NOT_A_KIND.at(words))
    if not kind.is_arithmetic:
        raise Mistake(messages.FACTOR_NOT_NUMERICAL.at(words, kind=kind.with_article))
    return kind
