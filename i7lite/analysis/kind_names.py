"""Reading the name of a kind, such as `list of numbers` or `object based rulebook`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from i7lite import budget
from i7lite.model import kinds
from i7lite.model.kinds import ACTION, NO_VALUE, VALUE, Constructed, Kind
from i7lite.model.world import World
from i7lite.problems import Mistake, messages
from i7lite.source import ARTICLES, Name, Word, name_of
from i7lite.syntax import limits

_SYNONYMS: dict[Name, Kind] = {
    name_of(name): kind
    for names, kind in {
        "indexed text/indexed texts": kinds.TEXT,
        "stored action/stored actions": ACTION,
        "persons": kinds.PERSON,
        "table/tables/table-name/table-names": kinds.TABLE,
        "equation-name/equation-names": kinds.EQUATION,
        "action-name/action-names": kinds.ACTION_NAME,
        "external-file/external-files": kinds.FILE,
        "figure-name/figure-names": kinds.FIGURE,
        "sound-name/sound-names": kinds.SOUND,
        "word value/word values": VALUE,
        "list/lists": kinds.list_of(VALUE),
        "description/descriptions": kinds.description_of(VALUE),
        "relation/relations": kinds.relation_of(VALUE, VALUE),
        "rule/rules": kinds.rule_on(),
        "rulebook/rulebooks": kinds.rulebook_on(),
        "activity/activities": kinds.activity_on(),
        "property/properties": kinds.property_of(VALUE),
        "either/or property": kinds.property_of(kinds.TRUTH),
        "table column/table columns": kinds.column_of(VALUE),
    }.items()
    for name in (names.split("/") if names != "either/or property" else [names])
}
_SIGNS = frozenset({"of", "based", "producing", "on", "valued", "->", "("})


def read_kind(
    world: World, words: Name, letters: Mapping[str, Kind] = {}, tried: list[Name] | None = None
) -> Kind | None:
    """The kind with this name, singular or plural. `letters` gives the kind variables in scope.

    `tried` gathers the longer names and the other parts that have been read on the way here.
    """
    while len(words) > 1 and words[0] in ARTICLES:
        words = words[1:]
    for at, word in enumerate(words) if "-based" in " ".join(words) else ():
        if word.endswith("-based") and word != "-based":
            words = (*words[:at], word.removesuffix("-based"), "based", *words[at + 1 :])
            break
    if letters and len(words) == 1 and words[0].removesuffix("s") in letters:
        return letters[words[0].removesuffix("s")]
    named = world.find(words, Kind) or _SYNONYMS.get(words)
    if named or _SIGNS.isdisjoint(words):
        return named
    tried = tried or [words]
    for constructor, wordings in _constructions(words):
        parts = [
            part if isinstance(part, Kind) else _read_part(world, part, letters, tried)
            for part in wordings
        ]
        known = tuple(part for part in parts if part)
        if len(known) == len(parts):
            return Constructed(constructor, known) if constructor else known[0]
    return None


def _read_part(
    world: World, words: Name, letters: Mapping[str, Kind], tried: list[Name]
) -> Kind | None:
    tried.append(words)
    budget.spend(len(words))
    if len(tried) > limits.KIND_READINGS:
        where = [word for word in tried[0] if isinstance(word, Word)]
        raise Mistake(messages.KIND_TOO_INVOLVED.at(where))
    return NO_VALUE if words == ("nothing",) else read_kind(world, words, letters, tried)


def _constructions(words: Name) -> Iterator[tuple[str, list[Name | Kind]]]:
    """Each way in which the words might build a kind from others."""
    first, rest = words[0].removesuffix("s"), words[2:]
    if first == "(" and words[-1] == ")":
        yield "", [words[1:-1]]
    is_basis = words[-2:-1] == ("based",) and not words[-1].endswith("s")
    if words[1:2] == ("of",) and first in ("list", "description") and not is_basis:
        yield first, [rest]
    if words[1:2] == ("of",) and first == "relation":
        for left, right in _cuts(rest, "to"):
            yield "relation", [left, right]
        yield "relation", [rest, rest]
    if words[:2] in (("activity", "on"), ("activities", "on")):
        yield "activity", [rest]
    if first == "phrase":
        for taken, result in _cuts(words[1:], "->"):
            yield "phrase", [*_parameters(taken), result]
    for kind, noun in _cuts(words, "valued"):
        if noun in (("property",), ("properties",)):
            yield "property", [kind]
        if noun in (("table", "column"), ("table", "columns")):
            yield "column", [kind]
    bases: list[tuple[Name | Kind, Name]] = [(ACTION, words), *_cuts(words, "based")]
    for basis, noun in bases:
        if (sort := noun[0].removesuffix("s")) in ("rule", "rulebook"):
            if len(noun) == 1:
                yield sort, [basis, NO_VALUE]
            elif noun[1] == "producing":
                yield sort, [basis, noun[2:]]


def _cuts(words: Name, divider: str) -> list[tuple[Name, Name]]:
    return [
        (words[:at], words[at + 1 :]) for at in range(1, len(words) - 1) if words[at] == divider
    ]


def _parameters(words: Name) -> list[Name]:
    if words == ("nothing",):
        return []
    if words[0] != "(" or words[-1] != ")":
        return [words]
    pieces: list[Name] = [()]
    depth = 0
    for word in words[1:-1]:
        depth += (word == "(") - (word == ")")
        if word == "," and depth == 0:
            pieces.append(())
        else:
            pieces[-1] += (word,)
    return pieces
