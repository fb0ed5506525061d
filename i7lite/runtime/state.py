"""A game's lasting state, as JSON data that says how it differs from a new game."""

from __future__ import annotations

from typing import Any

from i7lite.model.entities import Property
from i7lite.runtime.encoding import PLAIN, Encoder, Names
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.runtime.program import Program
from i7lite.runtime.store import Changes
from i7lite.runtime.texts import peek

State = dict[str, dict[str, dict[str, Any]]]  # by section, then by owner, then by name
SECTIONS = ("globals", "objects", "tables", "library")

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
        while key in keyed or hasattr(Obj, key):  # a story may have its own "contents"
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
        self.landmarks = list(map(self.names.of, own))[:_LANDMARKS]
        self.variables = {each.name: each for each in world.variables if not each.shared}
        self.properties = _by_key(world.properties)
        self.slots = {
            "variables": {name: each.slot for name, each in self.variables.items()},
            "status": {slot: slot for slot in _STATUS},
            "turn": {slot: slot for slot in _BETWEEN_TURNS}
            | {each.slot: each.slot for each in world.variables if each.shared},
        }
        self._keys = {each.slot: key for key, each in self.properties.items()}
        encoder = Encoder(self.names, {})
        encoder.made_relations[0] = 0  # so that each one made in play counts as a change
        self._initial = self._whole(fresh, encoder, exact=True)

    def changes(self, g: Game, encoder: Encoder, exact: bool = False) -> State:
        """May raise `SaveError`. What `exact` adds has meaning only for the very same source."""
        changes: State = {}
        for section, owners in self._whole(g, encoder, exact).items():
            changes[section] = {}
            for owner, values in owners.items():
                before = self._initial[section].get(owner, {})
                if values != before:
                    changed = {k: data for k, data in values.items() if before.get(k, ...) != data}
                    changes[section][owner] = changed
        return changes

    def _whole(self, g: Game, encoder: Encoder, exact: bool) -> State:
        encode, then, keys = encoder.encode, encoder.as_it_was, self._keys
        state: State = {section: {} for section in SECTIONS}
        attributes = then(vars(g))
        for group, slots in self.slots.items():
            if exact or group != "turn":
                state["globals"][group] = {k: encode(attributes[slot]) for k, slot in slots.items()}
        if exact:
            flags = then(vars(g.out)).items()
            state["globals"]["output"] = {k: flag for k, flag in flags if isinstance(flag, bool)}
        for thing in g.objects:
            state["objects"][self.names.of(thing)] = {
                keys.get(slot, slot): value if type(value) in PLAIN else encode(value)
                for slot, value in then(vars(thing)).items()
            }
        for table, columns in g.tables.items():
            state["tables"][self.names.by_id[id(table)].removeprefix("table ")] = {
                column.name: encode(entries) for column, entries in then(columns).items()
            }
        memories = {sort.__name__: then(vars(memory)) for sort, memory in g.memories.items()}
        for name, values in sorted((g.restored_memories | memories).items()):
            state["library"][name] = {key: encode(value) for key, value in values.items()}
        return state

    def encoder(self, past: Changes) -> Encoder:
        return Encoder(self.names, past)


def baseline_of(program: Program, g: Game) -> Baseline:
    if Baseline not in program.cache:
        program.cache[Baseline] = Baseline(program, g.input.new_game())
    found: Baseline = program.cache[Baseline]
    return found
