"""`Loving relates various people to one person`, in all its forms."""

from enum import Enum, auto
from typing import NamedTuple

from i7lite.problems import messages
from i7lite.source import Words
from i7lite.syntax.parts import Parts, following, words_in
from i7lite.syntax.stretches import Loose, Stretch


class Number(Enum):
    """How many one side of a relation stands for."""

    UNSAID = auto()
    ONE = auto()
    VARIOUS = auto()
    ANOTHER = auto()
    EACH_OTHER = auto()
    IN_GROUPS = auto()


class Side(NamedTuple):
    """`one person (called the spouse)`. A side such as `each other` has no kind of its own."""

    words: Words
    number: Number
    kind: Words
    calling: Words


class NewRelation(NamedTuple):
    """`name relates left to right with fast route-finding when condition`."""

    words: Words
    name: Words
    left: Side
    right: Side
    route_finding: Words
    condition: Words


_LOOSE_ANOTHER = Loose("one another", messages.ONE_ANOTHER)
_LOOSE_EACH_OTHER = Loose("various each other", messages.VARIOUS_EACH_OTHER)
_LOOSE_ROUTES = Loose("with slow route-finding", messages.SLOW_ROUTE_FINDING)


def tag_relation(sides: Stretch) -> None:
    """Mark what follows `relates`."""
    left, right = sides, sides.cut("TO", "to")
    if right is None:
        return
    right.cut("WHEN", "when")
    right.take_last("ROUTE_FINDING", "with fast route-finding", _LOOSE_ROUTES)
    for side in left, right:
        side.take_brackets("( called", "OPEN_CALLED")
    mutual = (
        right.take_all("ANOTHER", "another", _LOOSE_ANOTHER)
        or right.take_all("EACH_OTHER", "each other", _LOOSE_EACH_OTHER)
        or right.take_all("IN_GROUPS", "each other in groups")
    )
    for side in [left] if mutual else [left, right]:
        if not side.take_first("ONE", "one"):
            side.take_first("VARIOUS", "various")


class RelationBuilder:
    def new_relation(self, parts: Parts) -> NewRelation:
        name, _, left, _, right, route_finding, _, condition = parts
        return NewRelation(
            words_in(*parts), name.words, left, right, words_in(route_finding), words_in(condition)
        )

    def side(self, parts: Parts) -> Side:
        number, kind, *_ = parts
        said = Number[number.terminal] if number else Number.UNSAID
        return Side(words_in(*parts), said, kind.words, following("OPEN_CALLED", parts))

    def mutual_side(self, parts: Parts) -> Side:
        calling = following("OPEN_CALLED", parts)
        return Side(words_in(*parts), Number[parts[0].terminal], (), calling)
