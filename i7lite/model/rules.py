"""Rules, and what they belong to: rulebooks, actions, activities and scenes."""

from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from typing import Any, Literal, NamedTuple, final

from i7lite.model.code import Expr
from i7lite.model.entities import Instance, Variable
from i7lite.model.kinds import ACTION, NO_VALUE, Kind
from i7lite.model.routines import Routine, Template
from i7lite.source import Words


class Place(IntEnum):
    """How a rule got into its rulebook, which decides where later rules land."""

    LISTED_FIRST = 0
    FIRST = 1
    SORTED = 2
    LISTED = 3
    LAST = 4
    LISTED_LAST = 5


@dataclass(eq=False, repr=False)
class Response:
    """A rule's lettered reply. The story may reword it, but that leaves `ends_sentence` alone."""

    rule: "Rule"
    letter: str
    text: str | Template
    ends_sentence: bool


class Override(NamedTuple):
    """`R does nothing` or `S substitutes for R`, perhaps only `when` something holds."""

    condition: Routine | None
    substitute: "Rule | None"


Role = Literal[
    "scene", "actor", "request", "action", "variable", "destination", "place", "presence",
    "condition", "count", "value",
]  # fmt: skip


class Stage(NamedTuple):
    """One of the tests that a preamble comes to, with what an author would know it by."""

    role: Role
    test: Expr
    words: Words = ()
    subject: Variable | None = None  # what the words must describe, such as the noun


@final
class Rule:
    """A rule of the story or the library. Its body returns something true if it decides."""

    def __init__(self, name: str, body: Routine, where: Words = ()) -> None:
        self.name = name  # "" if it has none
        self.body = body
        self.where = where  # the preamble; empty for a library rule
        self.home: Rulebook | None = None  # the rulebook that it was written for
        self.alone: Rulebook | None = None  # holds just this rule, once it is followed by itself
        self.pattern = ""  # of a library rule: what follows the rulebook's name in its preamble
        self.guard: Routine | None = None  # whether it applies; a tuple is passed on to the body
        self.first_failure: Routine | None = None  # gives the guard's `Stage` that fails, if any
        self.actions: frozenset[Action] | None = None  # if set, it applies to no other action
        self.noun: Instance | None = None  # if set, it applies to no other noun
        self.overrides: list[Override] = []
        self.responses: dict[str, Response] = {}
        self.names: dict[str, Kind] = {}  # the locals that its responses may mention


class Outcome(NamedTuple):
    """A named way for a rulebook to end. `success` is None if it makes no decision."""

    name: str
    success: bool | None


@dataclass(eq=False, repr=False)
class Rulebook:
    """Rules in running order."""

    name: str  # without the word "rules"
    basis: Kind = ACTION
    result: Kind = NO_VALUE
    default: bool | Outcome | None = None  # what a rule decides by running to its end
    outcomes: list[Outcome] = field(default_factory=list)
    variables: list[Variable] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    places: dict[Rule, Place] = field(default_factory=dict)
    owner: "Action | Activity | None" = None
    customised: bool = False  # the story has added, moved, removed or overridden a rule in it
    index: Any = None  # which rules could apply when; the runtime makes it on first use
    where: Words = ()
    default_given_at: Words = ()  # if the story gives it

    def customise(self) -> None:
        self.customised = True
        if isinstance(self.owner, Activity):
            self.owner.customised = True


class Slot(NamedTuple):
    """One thing that an action applies to. `access` matters only for objects."""

    kind: Kind
    access: Literal["visible", "touchable", "carried"] = "touchable"
    optional: bool = False


class Purpose(Enum):
    """What an action is for, as far as that changes how the player's command is read."""

    OTHER = auto()
    FETCHING = auto()  # its noun is likelier not to be held; a second noun is where that is
    SPEECH = auto()  # its topic may run to the end of the command, leaving the listener to guess


class Action:
    """An action, such as `putting it on`."""

    def __init__(self, name: str, slots: tuple[Slot, ...], where: Words = ()) -> None:
        self.name = name
        self.slots = slots
        self.where = where
        self.out_of_world = False
        self.needs_light = False
        self.is_abbreviable = False  # a story's rules may leave out the last word of its name
        self.purpose = Purpose.OTHER
        self.past = ""  # with the past participle, if that is irregular or was given: "put it on"
        self.variables: list[Variable] = []
        self.check = Rulebook(f"check {name}", owner=self)
        self.carry_out = Rulebook(f"carry out {name}", owner=self)
        self.report = Rulebook(f"report {name}", owner=self)


class StoredAction(NamedTuple):
    """An action with its actor and nouns. A noun is whatever value the slot takes, or nothing.

    A topic is held as its text. In a constant, an actor of nothing means the player.
    """

    action: Action
    actor: Any
    noun: Any
    second: Any
    request: bool = False


@dataclass(eq=False, repr=False)
class KindOfAction:
    """A name for some action patterns: `Kissing Mr Carr is unmaidenly behaviour`."""

    name: str
    patterns: list[Words] = field(default_factory=list)
    test: Routine = field(default_factory=Routine)


class Activity:
    """An activity. Its basis is NO_VALUE if it takes none."""

    def __init__(self, name: str, basis: Kind, where: Words = ()) -> None:
        self.name = name  # without "of something" or the word "activity"
        self.basis = basis
        self.where = where
        self.variables: list[Variable] = []
        self.before = Rulebook(f"before {name}", basis, owner=self)
        self.during = Rulebook(f"for {name}", basis, default=True, owner=self)
        self.after = Rulebook(f"after {name}", basis, owner=self)
        self.customised = False  # as one of those is


@dataclass(eq=False, repr=False)
class SceneEnd:
    """The beginning of a scene, or one of its endings, with what brings it about."""

    name: str  # "" unless it is a named ending
    rules: Rulebook
    condition: Routine | None = None
    with_play: bool = False  # `when play begins`
    anchors: "list[SceneEnd]" = field(default_factory=list)  # it follows any of these
    causes: list[Words] = field(default_factory=list)  # all of those, as written after `when`


@dataclass(eq=False, repr=False)
class Scene:
    """A scene. `endings` starts with the plain one."""

    instance: Instance
    beginning: SceneEnd
    endings: list[SceneEnd]


@dataclass(eq=False, repr=False)
class PastCondition:
    """A condition whose history is kept, because the story asks about it in a past tense."""

    test: Routine
    key: str  # identifies it in a game's state
    wording: str  # without any count of times or turns
    is_action: bool = False  # tested as each action begins, not at the end of each turn


class AlternativesSite(NamedTuple):
    """A `[one of]` or `[first time]` in the source."""

    markers: Words  # of its beginning and its end
    choices: int
    mode: str
