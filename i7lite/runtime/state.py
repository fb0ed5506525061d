"""A game's exact state, as JSON data that says how it differs from a new game of the same source.

Copies and UNDO rest on this. What outlives an edit to the story is `library.saves`.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from i7lite.model.entities import Property, Relation
from i7lite.model.routines import READING
from i7lite.runtime.encoding import Encoder, Names
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj
from i7lite.runtime.program import Program
from i7lite.runtime.store import Changes
from i7lite.runtime.texts import peek
from i7lite.runtime.variables import assigned_flag

Section = dict[str, dict[str, Any]]  # by owner, then by name
State = dict[str, Section]

# Attributes of the game that are not variables of the story.
_STATUS = ("ended", "ended_finally", "ending", "in_darkness", "command", "responses")
_BETWEEN_TURNS = ("stage", "succeeded", "result", "problem_since_prompt")
_LANDMARKS = 20


def _by_key(properties: list[Property]) -> dict[str, Property]:
    """The library's go by their slots. A story's slot is a number, which an edit may change."""
    own = [each for each in properties if each.slot[1:].isdigit()]
    keyed = {each.slot: each for each in properties if each not in own}
    for each in own:
        key = each.name
        while key in keyed or hasattr(NOTHING, key):  # a story may have its own "contents"
            key = f"own {key}"
        keyed[key] = each
    return keyed


class Baseline:
    """What every game of one story starts from."""

    def __init__(self, program: Program, fresh: Game) -> None:
        world = program.world
        self.names = Names(world)
        self.title = peek(fresh, fresh.story_title)
        own = (each for each in fresh.objects if each.is_object and each.instance.where)
        self.landmarks = list(dict.fromkeys(map(repr, own)))[:_LANDMARKS]
        self.variables = {each.name: each for each in world.variables if not each.shared}
        self.properties = _by_key(world.properties)
        self.slots = {
            "variables": {name: each.slot for name, each in self.variables.items()},
            "status": {slot: slot for slot in _STATUS},
            "turn": {slot: slot for slot in _BETWEEN_TURNS}
            | {each.slot: each.slot for each in world.variables if each.shared},
        }
        self._keys = {each.slot: key for key, each in self.properties.items()}
        self._flags = [assigned_flag(slot) for slot in self.slots["variables"].values()]
        encoder = Encoder(self.names, {})
        encoder.made_relations[0] = 0  # so that each one made in play counts as a change
        self._initial = self._globals(fresh, encoder), self._tables(fresh, encoder)
        self._containers = [
            {
                slot: encoder.encode(value)
                for slot, value in vars(thing).items()
                if isinstance(value, list | Relation)
            }
            for thing in fresh.objects
        ]

    def containers_of(self, thing: Obj) -> Iterable[str]:
        """The slots whose values can change without being assigned."""
        return self._containers[thing.instance.index]

    def state_of(self, g: Game, past: Changes) -> State:
        """The game as it was before those changes. May raise `SaveError`."""
        encoder = Encoder(self.names, past)
        return {
            "globals": _differences(self._initial[0], self._globals(g, encoder)),
            "objects": self._objects(g, encoder),
            "tables": _differences(self._initial[1], self._tables(g, encoder)),
            "library": self._library(g, encoder),
        }

    def _globals(self, g: Game, encoder: Encoder) -> Section:
        attributes, output = encoder.as_it_was(vars(g)), encoder.as_it_was(vars(g.out))
        section = {
            group: {key: encoder.encode(attributes[slot]) for key, slot in slots.items()}
            for group, slots in self.slots.items()
        }
        section["output"] = {key: flag for key, flag in output.items() if isinstance(flag, bool)}
        section["assigned"] = {flag: True for flag in self._flags if flag in attributes}
        listings = [each.listing for each in attributes["tracers"] if each.listing]
        section["listings"] = {name: order for order, name in enumerate(listings)}
        return section

    def _objects(self, g: Game, encoder: Encoder) -> Section:
        section = {}
        for thing, containers in zip(g.objects, self._containers, strict=True):
            state = encoder.as_it_was(vars(thing))
            changed = {slot: encoder.encode(state[slot]) for slot in state["assigned"]}
            for slot, before in containers.items():
                if slot not in changed and (data := encoder.encode(state[slot])) != before:
                    changed[slot] = data
            if changed:
                keyed = {self._keys.get(slot, slot): data for slot, data in changed.items()}
                section[self.names.of(thing)] = keyed
        return section

    def _tables(self, g: Game, encoder: Encoder) -> Section:
        return {
            self.names.by_id[id(table)].removeprefix("table "): {
                column.name: encoder.encode(entries)
                for column, entries in columns.items()
                if column.kind.constructor or encoder.as_it_was(entries) != table.columns[column]
            }
            for table, columns in g.tables.items()
        }

    def _library(self, g: Game, encoder: Encoder) -> Section:
        memories = {
            sort.__name__: encoder.as_it_was(vars(memory)) for sort, memory in g.memory.items()
        }
        return {
            name: {key: encoder.remembered(value) for key, value in values.items()}
            for name, values in sorted((g.memory.restored | memories).items())
        }


def _differences(before: Section, after: Section) -> Section:
    return {
        owner: {key: data for key, data in values.items() if before[owner].get(key, ...) != data}
        for owner, values in after.items()
        if values != before[owner]
    }


def baseline_of(program: Program, g: Game) -> Baseline:
    with READING:
        if Baseline not in program.cache:
            program.cache[Baseline] = Baseline(program, g.input.new_game())
    found: Baseline = program.cache[Baseline]
    return found
