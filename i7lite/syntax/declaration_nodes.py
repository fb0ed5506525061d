"""The sentences outside rules, as trees. Every node keeps all of its `words`.

Names stay as words, articles included: what they refer to is for analysis to say. Those
special sentences that have a grammar of their own keep their nodes in `special/`.
"""

from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple

from i7lite.model.verbs import Meaning
from i7lite.source import Name, Words
from i7lite.syntax.tags import Noun as Noun

if TYPE_CHECKING:
    from i7lite.syntax.special.actions import NewAction, NewActivity
    from i7lite.syntax.special.relations import NewRelation
    from i7lite.syntax.special.rule_changes import RuleSentence
    from i7lite.syntax.special.scripts import Script
    from i7lite.syntax.special.understand import Understanding
    from i7lite.syntax.special.units import Notation, UnitProduct
    from i7lite.syntax.special.verbs import NewVerb


class NounList(NamedTuple):
    """`a cup, a plate and a spoon`."""

    words: Words
    items: "list[NounPhrase]"


class Called(NamedTuple):
    """`a man called Bob`."""

    words: Words
    what: "NounPhrase"
    name: Words


class Furnished(NamedTuple):
    """`a box with carrying capacity 2 and description "Dented."`."""

    words: Words
    what: "NounPhrase"
    properties: list[Words]


class KindOf(NamedTuple):
    """`a kind of container`. After a bare `a kind`, `parent` is empty."""

    words: Words
    parent: Words


class Related(NamedTuple):
    """`on the table`, `carried by Bob`."""

    words: Words
    meaning: Meaning
    other: "NounPhrase"


class Toward(NamedTuple):
    """`east of the Hall`, `above the Cellar`."""

    words: Words
    direction: Name
    other: "NounPhrase"


class Through(NamedTuple):
    """`through the gate`."""

    words: Words
    other: "NounPhrase"


PlacePhrase = Related | Toward | Through
NounPhrase = Noun | NounList | Called | Furnished | KindOf | PlacePhrase


class Certainty(IntEnum):
    """The force of an adverb such as `usually`."""

    NEVER = -2
    SELDOM = -1
    PLAIN = 0
    USUALLY = 1
    ALWAYS = 2
    INITIALLY = 3


UNHEDGED = (Certainty.PLAIN, Certainty.INITIALLY)


class Assertion(NamedTuple):
    """`subject verb object`. `meaning` is None for *be*; `There is X` has no object."""

    words: Words
    subject: NounPhrase
    verb: Words
    meaning: Meaning | None
    certainty: Certainty
    object: NounPhrase | None
    existential: bool = False  # it began `There is`
    negated: bool = False


class BareText(NamedTuple):
    """A quoted sentence that describes the current subject."""

    words: Words


class Alternatives(NamedTuple):
    """`owner can be A or B (naming)`, or `is either A or B`. `naming` keeps its brackets."""

    words: Words
    owner: Words
    options: list[Words]
    either: bool
    naming: Words


class Plural(NamedTuple):
    """`The plural of singular is plural`."""

    words: Words
    singular: Words
    plural: Words


class TableDefinition(NamedTuple):
    """`Some tools are defined by the Table of Hardware`."""

    words: Words
    defined: Words
    table: Words


class SceneChange(NamedTuple):
    """`scene begins when condition`, `scene ends ending when condition`."""

    words: Words
    scene: Words
    begins: bool
    ending: Words
    condition: Words


class MediaFile(NamedTuple):
    """`Figure of X is the file details`, `The binary file of X is called details`."""

    words: Words
    name: Words
    details: Words


class UseOptions(NamedTuple):
    """`Use scoring and the serial comma`."""

    words: Words
    options: list[Words]


class ReleaseInstruction(NamedTuple):
    """`Release along with details`, `Index map with details` or `Document details`."""

    words: Words
    details: Words


class Translation(NamedTuple):
    """`name translates into language as translation`. `Use X translates as` has no language."""

    words: Words
    name: Words
    language: Words
    translation: Words


if TYPE_CHECKING:  # like the imports that they need
    Vocabulary = NewVerb | NewRelation | NewActivity | Notation | UnitProduct | MediaFile
    Instruction = UseOptions | Script | ReleaseInstruction | Translation

    Special = Vocabulary | Instruction | NewAction | SceneChange | Understanding | RuleSentence
    Declaration = Assertion | BareText | Alternatives | Plural | TableDefinition | Special
