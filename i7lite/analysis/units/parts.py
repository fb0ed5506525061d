"""Naming the parts of a notation: `with parts dollars and cents (optional)`."""

from __future__ import annotations

from i7lite.model import primitives
from i7lite.model.kinds import Kind
from i7lite.model.phrases import BuiltInPhrase
from i7lite.model.routines import Native
from i7lite.model.units import Notation, Part, Quantity, truncated
from i7lite.model.world import World
from i7lite.problems import Mistake, messages
from i7lite.syntax.special.units import PartNames, WithOptions


def name_parts(world: World, kind: Kind, notations: list[Notation], node: PartNames) -> None:
    """Name the parts, and add the phrases that take a value apart and put one together."""
    words, entries = node
    for notation in notations:
        if len(entries) != len(notation.parts):
            raise Mistake(
                messages.PARTS_MISCOUNTED.at(words, count=len(notation.parts), named=len(entries))
            )
        notation.parts = [_named(*pair) for pair in zip(notation.parts, entries, strict=True)]
    notation = notations[0]
    names = [part.name for part in notation.parts]
    if len(set(names)) < len(names):
        raise Mistake(messages.PART_NAME_REPEATED.at(words))

    for position, name in enumerate(names):
        take = _taking_part(notation, position)
        wording = f"{name} part of ({kind.name})"
        world.built_in_phrases.append(BuiltInPhrase("value", wording, take, "number"))
    pack = world.partial(primitives.UNIT_WITH_PARTS, notation)
    wording = f"{kind.name} with " + " ".join(f"{name} part (number)" for name in names)
    modern = _as_arithmetic(notation) if names[1:] else ""
    world.built_in_phrases.append(BuiltInPhrase("value", wording, pack, kind.name, modern=modern))

    if notation.parts[0].optional or sum(part.optional for part in notation.parts) > 1:
        raise Mistake(messages.OPTIONAL_PART_MISPLACED.at(words))


def _taking_part(notation: Notation, position: int) -> Native:
    def part(game: object, value: Quantity) -> int:
        count = int(value) if notation.size < 2 else truncated(int(value), int(notation.size))
        return notation.part_of(count, position)

    return part


def _as_arithmetic(notation: Notation) -> str:
    """Inform 10 cannot put parts together, but it can multiply the smallest value by their sum."""
    *weights, _ = notation.weights
    total = " + ".join([*(f"(({{}}) * {weight})" for weight in weights), "({})"])
    smallest = notation.format(notation.size)
    return f"({smallest} multiplied by ({total}))"


def _named(part: Part, entry: WithOptions) -> Part:
    part = part._replace(name=" ".join(entry.item))
    for option in entry.options:
        match " ".join(option):
            case "optional":
                part = part._replace(optional=True)
            case "preamble optional":
                part = part._replace(optional=True, preamble_optional=True)
            case "without leading zeros" | "without leading zeroes":
                part = part._replace(padded=False)
            case _:
                raise Mistake(messages.UNKNOWN_PART_OPTION.at(option))
    return part
