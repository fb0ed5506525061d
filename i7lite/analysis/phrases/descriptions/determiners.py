"""The words that open a noun phrase: `every`, `at least two`, `somebody`."""

from __future__ import annotations

from i7lite.model import ir
from i7lite.model.ir import ALL, NONE, Quantifier
from i7lite.model.kinds import PERSON, ROOM, THING, Kind
from i7lite.source import Name, Words, name_of, without_article
from i7lite.wording import without_prefix

_NUMBERS = name_of("zero one two three four five six seven eight nine ten eleven twelve")

_PLAIN: dict[Name, Quantifier | None] = {
    name_of(wording): quantifier
    for wordings, quantifier in {
        "a/an/the/some/any/some of/any of": None,
        "all/each/every/all of/each of": ALL,
        "no/none of": NONE,
        "not all/not every/not all of": Quantifier(">=", 1, "failing"),
        "most/most of": Quantifier(">", 50, "percent"),
        "under half/under half of": Quantifier("<=", 50, "percent"),
        "almost all/almost all of": Quantifier(">=", 80, "percent"),
        "almost no/almost none of": Quantifier("<", 20, "percent"),
    }.items()
    for wording in wordings.split("/")
}
_COUNTING: dict[Name, Quantifier] = {
    (): Quantifier(">=", 0),
    ("at", "least"): Quantifier(">=", 0),
    ("at", "most"): Quantifier("<=", 0),
    ("exactly",): Quantifier("==", 0),
    ("other", "than"): Quantifier("!=", 0),
    ("more", "than"): Quantifier(">", 0),
    ("greater", "than"): Quantifier(">", 0),
    ("fewer", "than"): Quantifier("<", 0),
    ("less", "than"): Quantifier("<", 0),
    ("all", "but"): Quantifier("==", 0, "failing"),
    ("all", "except"): Quantifier("==", 0, "failing"),
}
_OPENINGS = {name[0] for name in (*_PLAIN, *_COUNTING) if name} | set(_NUMBERS)

COMPOUNDS: dict[Name, tuple[Quantifier | None, Kind]] = {
    (start + ending,): (quantifier, kind)
    for start, quantifier in (("some", None), ("any", None), ("every", ALL), ("no", NONE))
    for ending, kind in (("thing", THING), ("one", PERSON), ("body", PERSON), ("where", ROOM))
} | {("no-one",): (NONE, PERSON), ("no", "one"): (NONE, PERSON)}


def cardinal(word: str) -> int | None:
    if word.isdecimal() and len(word) < 10:
        return int(word)
    return _NUMBERS.index(word) if word in _NUMBERS else None


def determiners(words: Words) -> list[tuple[ir.Quantifier | None, Words]]:
    """Each way of taking a determiner off the front, with the words that are left."""
    found: list[tuple[ir.Quantifier | None, Words]] = []
    for length in (3, 2, 1) if words[0] in _OPENINGS or words[0].isdecimal() else ():
        if length >= len(words):
            continue
        opening, rest = words[:length], words[length:]
        if opening in _PLAIN:
            found.append((_PLAIN[opening], without_article(rest)))
        elif opening[:-1] in _COUNTING and (amount := cardinal(opening[-1])) is not None:
            counted = without_prefix("the", without_prefix("of", rest))
            found.append((_COUNTING[opening[:-1]]._replace(amount=amount), counted))
    return found
