"""What the sentences have said so far, before it is settled into the world."""

from collections.abc import Callable
from typing import Any, NamedTuple

from i7lite.analysis.adjective_lists import Quality
from i7lite.analysis.assertions.terms import Term
from i7lite.analysis.state import Analysis
from i7lite.model.entities import Adjective, Instance, Property
from i7lite.model.kinds import DIRECTION, PERSON, Kind
from i7lite.model.rules import KindOfAction
from i7lite.model.verbs import Meaning
from i7lite.problems import messages
from i7lite.source import ARTICLES, Name, Words, is_text, name_of

Owner = Instance | Kind


class Placement(NamedTuple):
    """Where something is. `how` is an attachment, "held", "here", "nowhere" or "everywhere"."""

    thing: Instance
    how: str
    holder: Instance | None
    where: Words
    subjects_so_far: int = 0  # which tells what `here` was


class Connection(NamedTuple):
    """`target is direction of origin`. There is no target if it was `nowhere`."""

    origin: Instance
    direction: Instance
    target: Instance | None
    where: Words
    implies_way_back: bool = True
    is_clause: bool = False  # as in `a room east of the Hall`, which implies none


class Fact(NamedTuple):
    """A property's value, as one sentence gave it."""

    value: Any
    certain: bool
    where: Words


class Implication(NamedTuple):
    """`A kind with these qualities usually has that one`."""

    kind: Kind
    conditions: list[Quality]
    result: Quality


class Generalisation(NamedTuple):
    """`Every kind (meaning) other`. With no meaning, the other is the word `here`."""

    kind: Kind
    meaning: Meaning | None
    other: Term
    where: Words


class Origin(NamedTuple):
    """How an assembly came to make an object. In `pattern`, `{}` stands for the owner's name."""

    rule: Generalisation
    owner: Instance
    pattern: str


class Draft:
    """The state that the passes over assertions share."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.world = analysis.world
        self.problems = analysis.problems
        self.sentence: Words = ()
        self.directions = {
            name_of(each.name) for each in analysis.world.instances if each.kind is DIRECTION
        }
        self.plurals: dict[Name, str] = {}
        self.property_names: set[Name] = set()  # a property may be used before it is declared
        self.kinds_to_come: dict[Name, Words] = {}
        self.moved_kinds: dict[Kind, Kind] = {}  # from a built-in kind to the story's copy
        self.value_counts: dict[Kind, int] = {}
        self.adjectival: dict[Kind, Property] = {}  # kinds whose values are also adjectives

        self.defined: dict[str, list[Words]] = {}  # by adjective, what a `Definition:` is for
        self.measuring: dict[Name, Adjective] = {}  # these stand in for defined adjectives
        self.measure_openings: set[str] = set()  # their first words
        self.measures: dict[Adjective, list[tuple[Words, Words]]] = {}  # property and value

        self.yourself = self.player = analysis.world.standard.yourself
        self.the_player = Instance("the player", PERSON)  # whoever that turns out to be
        self.subject: Owner | None = None
        self.it: Owner | None = None
        self.it_is_several = False
        self.subjects: list[Instance] = []

        self.placements: list[Placement] = []
        self.connections: list[Connection] = []
        self.room_hints: dict[Instance, Words] = {}
        self.evidence: dict[Instance, Words] = {}  # the sentence from which a kind was inferred
        self.abbreviations: dict[Instance, Words] = {}  # the latest of each, to explain errors
        self.only_values: set[Instance] = set()  # so far, named only as the value of something
        self.spoilt: set[Owner] = set()  # an error has left these incomplete

        self.generalisations: list[Generalisation] = []
        self.unassembled: list[Instance] = []
        self.assembled: set[tuple[int, Instance]] = set()
        self.origins: dict[Instance, Origin] = {}

        self.variable_steps: list[Callable[[], None]] = []  # for the second pass
        self.steps: list[Callable[[], None]] = []
        self.facts: dict[Owner, dict[Property, Fact]] = {}
        self.initial_values: dict[object, Fact] = {}
        self.partners: dict[tuple[object, ...], Fact] = {}
        self.implications: list[Implication] = []
        self.bare_texts: list[tuple[Owner, Words]] = []
        self.kinds_of_action: list[KindOfAction] = []

    def actual(self, instance: Instance) -> Instance:
        return self.player if instance is self.the_player else instance

    def assertable(self, name: Words) -> Adjective | None:
        """An adjective that a sentence can make true."""
        if found := self.world.find(name, Adjective):
            for sense in found.senses:
                if sense.property:
                    return found
        return self.measuring.get(name)

    def note(self, term: Term) -> None:
        """Record the names in a term, now that it is known to be the reading that is meant."""
        mentions, named = self.analysis.mentions, term.variable or term.instance or term.kind
        # In `The Hall is east`, a term for the room last named borrows the direction's word.
        if named and not (term.instance is self.subject and term.words in self.directions):
            mentions.note(term.words, named)
        for quality in term.qualities:
            mentions.note(quality.words, quality.adjective)
        for place in term.places:
            for other in place.others:
                self.note(other)

    def discuss(self, subject: Owner | None, it: Owner | None, several: bool = False) -> None:
        """Change what a bare text and the pronouns refer to. None leaves one as it was."""
        if several:  # a list changes nothing, except that `they` becomes unclear
            self.it_is_several = True
            return
        if subject:
            self.subject = subject
            if isinstance(subject, Instance):
                self.subjects.append(subject)
        if it:
            self.it, self.it_is_several = it, False

    def doubt(self, words: Words) -> None:
        """These words would have been a name but for an error, so their uses are not errors."""
        telling = [word for word in words if word not in _COMMON_WORDS and not is_text(word)]
        self.analysis.doubtful.update(telling, (f"{word}s" for word in telling))

    def is_doubtful(self, words: Words) -> bool:
        return not self.analysis.doubtful.isdisjoint(words)

    def abbreviation_hint(self, instance: Instance) -> str | None:
        words = self.abbreviations.get(instance)
        if not words:
            return None
        short = " ".join(words)
        return messages.TAKEN_AS_ABBREVIATION.format(short=short, instance=instance)


_COMMON_WORDS = ARTICLES | {"is", "are", "of", "in", "on", "and", "or", "to", ",", "(", ")", "it"}
