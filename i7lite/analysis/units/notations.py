"""Declaring how a unit is written: `1 km (in km) specifies a length scaled up by 1000`."""

from __future__ import annotations

import re
from itertools import pairwise
from math import gcd

from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.literals import read_in_unit, read_literal, read_number
from i7lite.analysis.state import Analysis
from i7lite.analysis.units.parts import name_parts
from i7lite.model import primitives
from i7lite.model.kinds import TIME, Kind
from i7lite.model.phrases import BuiltInPhrase
from i7lite.model.reals import single
from i7lite.model.units import Notation, Part, Quantity, Unit, Unwritable
from i7lite.model.world import World
from i7lite.problems import Mistake, messages
from i7lite.source import Words, is_text, spelling
from i7lite.syntax.special import units as syntax
from i7lite.wording import fits

_MINUS_SIGN = r"(?<![^\W_])-$"  # unlike the hyphen of `grade-1`
_NUMBERS = frozenset({("singular",), ("plural",)})


def declare_notations(analysis: Analysis, node: syntax.Notation) -> None:
    world = analysis.world
    kind = _numerical_kind(analysis, node.kind)
    for example in node.unjoined:
        analysis.problems.add(messages.NOTATIONS_RUN_TOGETHER.at(example.words))
    examples = _in_order_of_printing(node.examples)
    notations = [_notation(example.item, kind) for example in examples]
    if kind.unit is None:
        kind.unit, kind.dimensions, kind.enumerated = Unit(notations[0].real), {kind: 1}, False
    unit, world.has_units = kind.unit, True
    is_first = not unit.notations
    for notation, example in zip(notations, examples, strict=True):
        _check_is_new(analysis, kind, example.item)
        _check_room_in_parts(analysis, notation, example.item)
        notation.real, notation.size = unit.real, unit.scale
        unit.notations.append(notation)
        for option in example.options:
            _apply_option(world, kind, notation, option)
    _check_scaled_once(node)
    for clause in node.clauses:
        if isinstance(clause, syntax.PartNames):
            name_parts(world, kind, notations, clause)
        else:
            _scale(world, kind, notations, " ".join(clause.manner), clause.amount, is_first)


def _in_order_of_printing(examples: list[syntax.WithOptions]) -> list[syntax.WithOptions]:
    """In `1 mug (singular) or 1 m or 2 mugs (plural)`, `m` is printed only if no other will do."""
    first, *others = examples
    return [first, *sorted(others, key=lambda each: _NUMBERS.isdisjoint(each.options))]


def _check_scaled_once(node: syntax.Notation) -> None:
    scalings = [each for each in node.clauses if isinstance(each, syntax.Scaling)]
    sizes = [each for each in scalings if not fits("offset by", each.manner)]
    if len(sizes) > 1:
        raise Mistake(messages.NOTATION_SCALED_TWICE.at(sizes[1].words))


def _numerical_kind(analysis: Analysis, words: Words) -> Kind:
    kind = read_kind(analysis.world, words)
    analysis.mentions.note(words, kind)
    if kind is None:
        raise Mistake(messages.NOTATION_FOR_NON_KIND.at(words))
    if kind.is_object or not kind.where:
        raise Mistake(messages.NOTATION_FOR_BUILT_IN_KIND.at(words))
    if words[0] == "the":
        analysis.problems.add(messages.UNIT_KIND_MISWORDED.at(words, kind=kind.with_article))
    named = next((each for each in analysis.world.instances if each.kind is kind), None)
    if named:
        raise Mistake(messages.NOTATION_FOR_NAMED_VALUES.at(words, named=named, note=named.where))
    return kind


def _notation(example: Words, kind: Kind) -> Notation:
    written = spelling(example)
    numbers = list(re.finditer("[0-9]+", written))
    if not numbers or any(map(is_text, example)):
        raise Mistake(messages.IMPOSSIBLE_NOTATION.at(example, kind=kind))
    opening = written[: numbers[0].start()]
    signed = re.search(_MINUS_SIGN, opening) is not None
    parts = [Part(re.sub(_MINUS_SIGN, "", opening), 0)]
    real = len(numbers) == 2 and written[numbers[0].end() : numbers[1].end()] == ".0"
    for previous, number in [] if real else pairwise(numbers):
        preamble = written[previous.end() : number.start()]
        parts.append(Part(preamble, int(number[0][:20]) + 1, padded=not preamble.endswith(" ")))
    notation = Notation(parts, written[numbers[-1].end() :], real)
    notation.signed = signed
    if notation.weights[0] >= 2**31:
        raise Mistake(messages.NOTATION_TOO_LARGE.at(example))
    if kind.unit and (len(parts) > 1 if kind.unit.real else real):
        raise Mistake(messages.WHOLE_AND_REAL_NOTATIONS.at(example, kind=kind))
    return notation


def _check_is_new(analysis: Analysis, kind: Kind, example: Words) -> None:
    written = spelling(example)
    taken = "number" if re.fullmatch(r"-?[0-9]+(\.0)?", written) else None
    if (literal := read_literal(analysis.world, example)) and literal[1] is TIME:
        taken = "time"
    for other in analysis.world.kinds:
        try:
            if other.unit and other is not kind and read_in_unit(other, written) is not None:
                taken = other.name
        except Unwritable:
            continue
    if taken:
        analysis.problems.add(messages.NOTATION_TAKEN.at(example, taken=taken))


def _check_room_in_parts(analysis: Analysis, notation: Notation, example: Words) -> None:
    """`$1.00` is a common slip for `$1.99`."""
    if any(part.limit == 1 for part in notation.parts):
        analysis.problems.add(messages.PART_ALWAYS_ZERO.at(example))


def _apply_option(world: World, kind: Kind, notation: Notation, option: Words) -> None:
    assert kind.unit is not None
    name = " ".join(option)
    if option in _NUMBERS:
        notation.singular = name == "singular"
    elif fits("in (units)", option):
        if not any(name in each.names for each in kind.unit.notations):
            say = world.partial(primitives.SAY_IN_NOTATION, kind.unit, name)
            wording = f"({kind.name}) {name}".replace("/", "\\/")
            world.built_in_phrases.append(BuiltInPhrase("say", wording, say))
        notation.names.append(name)
    else:
        raise Mistake(messages.UNKNOWN_NOTATION_OPTION.at(option))


def _scale(
    world: World, kind: Kind, notations: list[Notation], clause: str, words: Words, is_first: bool
) -> None:
    unit = kind.unit
    assert unit is not None
    if is_first != (clause == "scaled at") or (is_first and unit.real):
        raise Mistake(messages.NOTATION_CANNOT_BE_SCALED.at(words, kind=kind, clause=clause))
    if clause == "offset by":
        offset = _quantity(world, kind, words)
        for notation in notations:
            notation.offset, notation.equivalent = offset, True
        return
    size = (
        _quantity(world, kind, words) if clause == "equivalent to" else _size(unit, clause, words)
    )
    if size <= 0 or (size >= 2**31 and not unit.real):
        raise Mistake(messages.IMPOSSIBLE_SCALE.at(words))
    for notation in notations:
        notation.size = size
        notation.equivalent |= clause == "equivalent to"


def _quantity(world: World, kind: Kind, words: Words) -> Quantity:
    value, found = read_literal(world, words, kind) or (0, None)
    if found is not kind:
        raise Mistake(messages.EQUIVALENT_NOT_A_VALUE.at(words, kind=kind))
    return value


def _size(unit: Unit, clause: str, words: Words) -> Quantity:
    factor = read_number(words)
    if unit.real and factor is None and re.fullmatch(r"[0-9]+\.[0-9]+", spelling(words)):
        return single(float(words[0]) ** (1 if clause == "scaled up by" else -1))
    if factor is None or factor < 1:
        raise Mistake(messages.SCALE_NOT_POSITIVE.at(words))
    if clause == "scaled at":
        unit.scale = factor
        return factor
    if clause == "scaled up by":
        return unit.scale * factor
    if unit.real:
        return 1 / factor
    # Store values finely enough for one of the new notation to be exact.
    finer = factor // gcd(unit.scale, factor)
    unit.scale *= finer
    for notation in unit.notations:
        notation.size *= finer
        notation.offset *= finer
    return unit.scale // factor
