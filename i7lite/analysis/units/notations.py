"""Declaring how a unit is written: `1 km (in km) specifies a length scaled up by 1000`."""

from __future__ import annotations

import re
from functools import partial
from math import gcd

from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.literals import read_in_unit, read_literal, read_number
from i7lite.analysis.units.parts import name_parts
from i7lite.model.kinds import Kind
from i7lite.model.phrases import BuiltInPhrase
from i7lite.model.reals import single
from i7lite.model.units import Notation, Part, Quantity, Unit, Unwritable
from i7lite.model.world import World
from i7lite.problems import Mistake, quoted
from i7lite.source import Name, Words, is_text, outside_brackets, spelling, split_at

_CLAUSES: tuple[Name, ...] = (
    ("with", "parts"),
    ("scaled", "up", "by"),
    ("scaled", "down", "by"),
    ("scaled", "at"),
    ("equivalent", "to"),
    ("offset", "by"),
)


def declare_notations(world: World, left: Words, right: Words) -> None:
    kind_words, clauses = _clauses(right)
    kind = _numerical_kind(world, kind_words)
    examples = [_split_options(words) for words in split_at(left, "or")]
    notations = [_notation(example, kind) for example, _ in examples]
    if kind.unit is None:
        kind.unit, kind.enumerated = Unit(notations[0].real, {kind: 1}), False
    unit, world.has_units = kind.unit, True
    is_first = not unit.notations
    for notation, (example, options) in zip(notations, examples, strict=True):
        _check_is_new(world, kind, example)
        notation.real, notation.size = unit.real, unit.scale
        unit.notations.append(notation)
        for option in options:
            _apply_option(world, kind, notation, option)
    for clause, words in clauses.items():
        if clause == "with parts":
            name_parts(world, kind, notations, words)
        else:
            _scale(world, kind, notations, clause, words, is_first)


def _clauses(words: Words) -> tuple[Words, dict[str, Words]]:
    """The name of the kind, and what follows each clause after it."""
    starts = [
        (at, clause)
        for at in outside_brackets(words)
        for clause in _CLAUSES
        if at and words[at : at + len(clause)] == clause and at + len(clause) < len(words)
    ]
    ends = [at for at, _ in starts] + [len(words)]
    clauses = {
        " ".join(clause): words[at + len(clause) : end]
        for (at, clause), end in zip(starts, ends[1:], strict=True)
        if at + len(clause) < end
    }
    return words[: ends[0]], clauses


def _numerical_kind(world: World, words: Words) -> Kind:
    kind = read_kind(world, words)
    if kind is None:
        raise Mistake(
            "bad-unit",
            words,
            f"{quoted(words)} is not a kind of value, so it cannot be given a notation.",
            "Declare the kind first: 'A weight is a kind of value. 10kg specifies a weight.'",
        )
    if kind.is_object or not kind.where:
        raise Mistake(
            "bad-unit",
            words,
            f"Only a new kind of value can be given a notation, and {quoted(words)} is not one.",
        )
    named = next((each for each in world.instances if each.kind is kind), None)
    if named:
        raise Mistake(
            "bad-unit",
            words,
            f"{quoted(words)} already has named values, so it cannot also be written as a number.",
            note=(named.where, f"'{named}' is one of them."),
        )
    return kind


def _split_options(words: Words) -> tuple[Words, list[Words]]:
    """Cut `2 cows (plural, in cows)`. Brackets round numbers are part of the notation."""
    if words[-1] == ")" and "(" in words[1:]:
        opening = len(words) - 1 - words[::-1].index("(")
        if not words[opening + 1][0].isdigit():
            return words[:opening], split_at(words[opening + 1 : -1], ",")
    return words, []


def _notation(example: Words, kind: Kind) -> Notation:
    written = spelling(example)
    numbers = list(re.finditer("[0-9]+", written))
    if not numbers or any(map(is_text, example)):
        raise Mistake(
            "bad-unit",
            example,
            f"{quoted(example)} cannot be a notation, which needs a number and no quoted text.",
            f"Write, for example, '10 units specifies a {kind}.'",
        )
    opening = written[: numbers[0].start()]
    signed = opening == "-" or (opening.endswith("-") and not opening[-2].isalnum())
    parts = [Part(opening[:-1] if signed else opening, 0)]
    real = len(numbers) == 2 and written[numbers[0].end() : numbers[1].end()] == ".0"
    for previous, number in [] if real else zip(numbers, numbers[1:], strict=False):
        preamble = written[previous.end() : number.start()]
        parts.append(Part(preamble, int(number[0][:20]) + 1, padded=not preamble.endswith(" ")))
    notation = Notation(parts, written[numbers[-1].end() :], real)
    notation.signed = signed
    if notation.weight(0) >= 2**31:
        raise Mistake(
            "bad-literal",
            example,
            f"The parts of {quoted(example)} are too large to be stored as one number.",
            "Each number after the first is the largest that its part can be.",
        )
    if kind.unit and (len(parts) > 1 if kind.unit.real else real):
        raise Mistake(
            "bad-unit",
            example,
            f"{quoted(example)} would mix whole and real numbers in the notations of {kind}.",
            "A unit is real if its first notation has '.0', and then each has only one number.",
        )
    return notation


def _check_is_new(world: World, kind: Kind, example: Words) -> None:
    written = spelling(example)
    taken = "number" if re.fullmatch(r"-?[0-9]+(\.0)?", written) else None
    for other in world.kinds:
        try:
            if other.unit and other is not kind and read_in_unit(other, written) is not None:
                taken = other.name
        except Unwritable:
            continue
    if taken:
        world.problems.error(
            "bad-unit",
            example,
            f"{quoted(example)} is already how a {taken} value is written.",
            "Add a word or a symbol to tell them apart.",
        )


def _apply_option(world: World, kind: Kind, notation: Notation, option: Words) -> None:
    assert kind.unit is not None
    name = " ".join(option)
    if name in ("singular", "plural"):
        notation.singular = name == "singular"
    elif option[0] == "in" and len(option) > 1:
        if not any(name in each.names for each in kind.unit.notations):
            say = partial(world.primitives["say in notation"], kind.unit, name)
            wording = f"({kind.name}) {name}".replace("/", "\\/")
            world.built_in_phrases.append(BuiltInPhrase("say", wording, say))
        notation.names.append(name)
    else:
        raise Mistake(
            "bad-unit",
            option,
            f"{quoted(option)} is not something that can be said of a notation.",
            "It can be 'singular', 'plural', or a name such as 'in tonnes'.",
        )


def _scale(
    world: World, kind: Kind, notations: list[Notation], clause: str, words: Words, is_first: bool
) -> None:
    unit = kind.unit
    assert unit is not None
    if is_first != (clause == "scaled at") or (is_first and unit.real):
        raise Mistake(
            "bad-unit",
            words,
            f"This notation for {kind} cannot be '{clause}' anything.",
            "Only the first notation of a whole-number unit can be 'scaled at' a number. "
            "Later ones are scaled up or down from it.",
        )
    if clause == "offset by":
        offset = _quantity(world, kind, words)
        for notation in notations:
            notation.offset, notation.equivalent = offset, True
        return
    size = (
        _quantity(world, kind, words) if clause == "equivalent to" else _size(unit, clause, words)
    )
    if size <= 0 or (size >= 2**31 and not unit.real):
        raise Mistake("bad-unit", words, f"One of this notation cannot be as {quoted(words)} says.")
    for notation in notations:
        notation.size = size
        notation.equivalent |= clause == "equivalent to"


def _quantity(world: World, kind: Kind, words: Words) -> Quantity:
    value, found = read_literal(world, words, kind) or (0, None)
    if found is not kind:
        raise Mistake(
            "bad-unit", words, f"{quoted(words)} should be a {kind} value, in an earlier notation."
        )
    return value


def _size(unit: Unit, clause: str, words: Words) -> Quantity:
    factor = read_number(words)
    if unit.real and factor is None and re.fullmatch(r"[0-9]+\.[0-9]+", spelling(words)):
        return single(float(words[0]) ** (1 if clause == "scaled up by" else -1))
    if factor is None or factor < 1:
        raise Mistake("bad-unit", words, f"{quoted(words)} should be a positive number.")
    if clause == "scaled at":
        unit.scale = factor
        return factor
    if clause == "scaled up by":
        return unit.scale * factor
    if unit.real:
        return single(1 / factor)
    # Store values finely enough for one of the new notation to be exact.
    finer = factor // gcd(unit.scale, factor)
    unit.scale *= finer
    for notation in unit.notations:
        notation.size *= finer
        notation.offset *= finer
    return unit.scale // factor
