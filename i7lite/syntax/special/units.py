"""Sentences with the verb `specifies`: a unit's notations, and what units make when multiplied."""

from itertools import pairwise
from typing import NamedTuple

from i7lite.source import Words
from i7lite.syntax.parts import Parts, each_of, plain, words_in
from i7lite.syntax.stretches import Stretch
from i7lite.wording import match


class WithOptions(NamedTuple):
    """An example of a notation, `2 cows (plural, in cows)`, or a part, `cents (optional)`."""

    words: Words
    item: Words
    options: list[Words]


class Scaling(NamedTuple):
    """`scaled up by 1000`, `offset by 273 K`."""

    words: Words
    manner: Words
    amount: Words


class PartNames(NamedTuple):
    """`with parts dollars and cents`."""

    words: Words
    parts: list[WithOptions]


class Notation(NamedTuple):
    """`1 km or 1 kilometre specifies a length scaled up by 1000`.

    An example that no `or` divides from the next is `unjoined`, and is not among the `examples`.
    """

    words: Words
    examples: list[WithOptions]
    unjoined: list[WithOptions]
    kind: Words
    clauses: list[Scaling | PartNames]


class UnitProduct(NamedTuple):
    """`A length times a length specifies an area`."""

    words: Words
    left: Words
    right: Words
    product: Words


_AND = ", and|and|,"
_SCALINGS = "scaled up by|scaled down by|scaled at|equivalent to|offset by"


def tag_notation(written: Stretch, specified: Stretch) -> None:
    if not any(map(str.isdigit, written.words[0])) and written.cut("TIMES", "times"):
        return
    for alternative in written.split("OR", "or"):
        for example in _examples(alternative):
            if _has_options(example):
                _tag_options(example)
            example.mark("EXAMPLE")
    _, *clauses = specified.split_before(f"with parts|{_SCALINGS}")
    for clause in clauses:
        if clause.take_first("WITH_PARTS", "with parts"):
            for part in clause.split("AND", _AND):
                _tag_options(part)
        else:
            clause.take_first("SCALED", _SCALINGS)


def _examples(alternative: Stretch) -> list[Stretch]:
    """`1 pt (in pints) 1 pint (singular)` is two, with the `or` left out."""
    pieces = alternative.split_after(")")
    return pieces if all(map(_has_options, pieces)) else [alternative]


def _has_options(example: Stretch) -> bool:
    """Brackets round numbers, as in `at (1,1)`, are part of the notation."""
    found = match("(example) ( (options) )", example.words)
    return found is not None and not found[1][0][0].isdigit()


def _tag_options(item: Stretch) -> None:
    if options := item.take_brackets():
        for option in options.split("AND", _AND):
            option.mark("OPTION")


class UnitBuilder:
    def notation(self, parts: Parts) -> Notation:
        pairs = pairwise(parts)
        written = [(each, after) for each, after in pairs if isinstance(each, WithOptions)]
        return Notation(
            words_in(*parts),
            examples=[each for each, after in written if not isinstance(after, WithOptions)],
            unjoined=[each for each, after in written if isinstance(after, WithOptions)],
            kind=each_of("WORDS", parts)[0],
            clauses=[part for part in parts if isinstance(part, Scaling | PartNames)],
        )

    def example(self, parts: Parts) -> WithOptions:
        return WithOptions(words_in(*parts), parts[0].words, each_of("OPTION", parts))

    def part_names(self, parts: Parts) -> PartNames:
        return PartNames(
            words_in(*parts), [each for each in parts if isinstance(each, WithOptions)]
        )

    part = example
    scaling = plain(Scaling, 0, 1)
    unit_product = plain(UnitProduct, 0, 2, 4)
