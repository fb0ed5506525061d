"""The index of every phrase, action and shared variable that a story's wording may use."""

from collections.abc import Callable, Iterator
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from i7lite import budget
from i7lite.analysis.phrases.reading.signatures import (
    Form,
    InlinePhrase,
    LibraryPhrase,
    Phrase,
    precedence,
)
from i7lite.model.english import OBJECT_PRONOUNS
from i7lite.model.entities import Property, Relation, Variable
from i7lite.model.phrases import BuiltInPhrase, Role
from i7lite.model.rules import Action, Outcome, Rule
from i7lite.model.world import World
from i7lite.source import Name, Words, name_of
from i7lite.wording import Wording, key_word

_CAPITALISED, _PRECEDENCE = attrgetter("capitalised"), attrgetter("precedence")
_forms: list[tuple[Role, str, Form]] = []


def form(role: Role, *notations: str) -> Callable[[Form], Form]:
    """Declare a phrase of the language itself. A `(words)` gap is handed over unread."""

    def record(function: Form) -> Form:
        _forms.extend((role, notation, function) for notation in notations)
        return function

    return record


class Family:
    """The phrases that share a wording, in the order in which they are tried."""

    def __init__(self, role: Role, wording: Wording) -> None:
        self.role = role
        self.wording = wording
        self.phrases: list[Phrase] = []
        self.has_gaps = None in wording
        self.has_options = False

    def in_order(self, is_capitalised: bool) -> list[Phrase]:
        """`[The noun]` prefers a phrase that has a capital, and `[the noun]` one that has none."""
        if self.role != "say" or len(self.phrases) == 1:
            return self.phrases
        return sorted(self.phrases, key=_CAPITALISED, reverse=is_capitalised)

    @cached_property
    def needed(self) -> frozenset[str]:
        """The words that every use of it has."""
        fixed = (each for each in self.wording if each and not each.optional)
        return frozenset(each.choices[0] for each in fixed if len(each.choices) == 1)

    @cached_property
    def precedence(self) -> tuple[object, ...]:
        return precedence(self.wording)


class ActionName(NamedTuple):
    """An action's name, cut at the pronoun where its first noun goes: `putting`, `on`."""

    action: Action
    whole: Name
    opening: Name
    closing: Name
    short: Name  # as `putting` is for `putting it on`, and `listening` for `listening to`


def action_name(name: Name, action: Action) -> ActionName:
    for at, word in enumerate(name):
        if at and word in OBJECT_PRONOUNS and action.slots:
            return ActionName(action, name, name[:at], name[at + 1 :], name[:at])
    has_to = len(name) > 1 and name[-1] == "to"
    return ActionName(action, name, name, (), name[:-1] if has_to else name)


class Phrasebook:
    """Families of phrases, filed under their first word or, failing that, their longest."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.is_complete = False  # the story's own phrases and adjectives are all in
        self.events: dict[Name, Rule] = {}
        self.kinds_of_action: set[str] = set()  # their first words
        self.vocabulary: set[str] = set()  # gathered when first needed, to explain an error
        self.measures: dict[Relation, tuple[Property, str]] = {}  # what `taller than` compares
        self.sameness: dict[Name, Relation] = {}
        self._families: dict[tuple[Role, Wording], Family] = {}
        self._by_first: dict[tuple[Role, str], list[Family]] = {}
        self._by_inner: dict[Role, dict[str, list[Family]]] = {}
        self._library_added = 0
        self._unread: dict[tuple[Role, str], list[BuiltInPhrase]] = {}  # by first word
        self._actions: dict[str, list[ActionName]] = {}
        self._actions_indexed = 0
        for role, notation, function in _forms:
            self.add(InlinePhrase(world, role, notation, function))

    def add_library(self) -> None:
        """Take in the library's phrases, including those that declarations have added since."""
        included = {each.title.lower() for each in self.world.extensions if each.built_in}
        for declared in self.world.built_in_phrases[self._library_added :]:
            if declared.extension and declared.extension.lower() not in included:
                continue
            first = declared.wording.partition(" ")[0].lower()
            if first.isalpha() and first != "the" and not declared.named:
                self._unread.setdefault((declared.role, first), []).append(declared)
            else:
                self.add(phrase := LibraryPhrase(self.world, declared))
                if declared.named:
                    self.world.define(declared.named, phrase.as_value())
        self._library_added = len(self.world.built_in_phrases)

    def _read(self, role: Role, first: str) -> None:
        """A story uses few of the library's phrases, so most wait until their first word is met."""
        for declared in self._unread.pop((role, first), ()):
            self.add(LibraryPhrase(self.world, declared))

    def add(self, phrase: Phrase, beats: Callable[[Phrase], bool] | None = None) -> None:
        """Add a phrase, ahead of the first of the same wording that it `beats`."""
        family = self.family(phrase.role, phrase.wording)
        family.has_options |= bool(phrase.options)
        beaten = [at for at, other in enumerate(family.phrases) if beats(other)] if beats else ()
        family.phrases.insert(beaten[0] if beaten else len(family.phrases), phrase)

    def family(self, role: Role, wording: Wording) -> Family:
        first = wording[0]
        for word in first.choices if first else ():
            self._read(role, word)
        family = self._families.get((role, wording))
        if family is None:
            family = self._families[role, wording] = Family(role, wording)
            if first and not first.optional:
                for word in first.choices:
                    self._by_first.setdefault((role, word), []).append(family)
            else:
                for word in key_word(wording) or ("",):
                    self._by_inner.setdefault(role, {}).setdefault(word, []).append(family)
        return family

    def candidates(self, role: Role, words: Words) -> list[Family]:
        first = words[role != "say" and len(words) > 1 and words[0] == "the"]
        if (role, first) in self._unread:
            self._read(role, first)
        found = list(self._by_first.get((role, first), ()))
        inner = self._by_inner.get(role, {})
        for word in filter(inner.__contains__, (*words, "")):
            found += inner[word]
        if len(found) > 1:
            budget.spend(len(found) // 8)
            present = set(words)
            found = [each for each in dict.fromkeys(found) if each.needed <= present]
            found.sort(key=_PRECEDENCE)
        return found

    def phrases(self) -> Iterator[Phrase]:
        for role, first in list(self._unread):
            self._read(role, first)
        for family in self._families.values():
            yield from family.phrases

    def actions_starting(self, word: str) -> list[ActionName]:
        """The actions whose names begin with this word, longest name first."""
        self._index_actions()
        return self._actions.get(word, [])

    def _index_actions(self) -> None:
        if self._actions_indexed != len(self.world.actions):
            self._actions_indexed = len(self.world.actions)
            self._actions = {"doing": []}  # which begins `doing something`
            names = [action_name(name_of(name), each) for name, each in self.world.actions.items()]
            for name in sorted(names, key=_trial_order):
                self._actions.setdefault(name.whole[0], []).append(name)

    def mentions_action(self, words: Words) -> bool:
        self._index_actions()
        return not (
            self._actions.keys().isdisjoint(words) and self.kinds_of_action.isdisjoint(words)
        )

    @cached_property
    def activity_openings(self) -> set[str]:
        return {name.split()[0] for name in self.world.activities}

    def begins_action(self, word: str) -> bool:
        return bool(self.actions_starting(word)) or word in self.kinds_of_action

    @cached_property
    def shared_variables(self) -> dict[Name, Variable]:
        world = self.world
        lists = [
            each.variables
            for owners in (world.actions, world.activities, world.rulebooks)
            for each in owners.values()
        ]
        return {name_of(each.name): each for variables in reversed(lists) for each in variables}

    def outcome(self, name: Name) -> Outcome | None:
        books = self.world.rulebooks.values()
        outcomes = (each for book in books for each in book.outcomes)
        return next((each for each in outcomes if name_of(each.name) == name), None)


def _trial_order(name: ActionName) -> tuple[int, bool]:
    """Orders `taking off` before `taking`, and `asking it about` before `asking`."""
    return -len(name.opening), name.opening == name.whole
