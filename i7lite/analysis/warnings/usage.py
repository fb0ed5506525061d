"""What a story's rules and data might do with its objects and actions once play has begun."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from i7lite.model import ir, kinds, primitives
from i7lite.model.entities import Instance, Variable
from i7lite.model.kinds import Kind
from i7lite.model.rules import Action, StoredAction
from i7lite.model.world import World


class Usage:
    """It errs towards "might", so that a warning that rests on it can be trusted."""

    def __init__(self, world: World) -> None:
        self.used: set[Instance | Action] = set()  # handed to a phrase, or stored somewhere
        self.altered: set[Instance] = set()  # only given new values for their properties
        self.filled: set[Instance] = set()  # only given something that is not the player
        self.map_changes = False
        self.moved_kinds: set[Kind] = set()  # any one of them might be moved
        self.player_goes_anywhere = False
        self._player = player_of(world)
        self._standard = standard = world.standard
        self._at_hand = (
            standard.player,
            standard.actor,
            standard.noun,
            standard.second_noun,
            standard.location,
        )
        self._enterable = world.standard.enterable
        relations = world.relations.values()
        self._placing = {
            each.make for each in standard.attachments if each is not standard.regional_containment
        }
        self._mapping = {each.make for each in relations if each.direction}
        self._printing = {
            world.primitives[each] for each in (primitives.SAY_VALUE, primitives.SAY_PROPERTY)
        }
        for routine in world.routines:
            self._note_block(routine.body)
        for value in _stored_values(world):
            self._note_constant(value)

    def may_move(self, thing: Instance) -> bool:
        return thing in self.used or not self.moved_kinds.isdisjoint(thing.kind.lineage())

    def _note_block(self, block: list[ir.Statement]) -> None:
        for at, statement in enumerate(block):
            match statement:
                case ir.Assign(
                    target=ir.Local() as held, value=ir.Const(value=Instance() as owner)
                ):
                    is_altered = not held.name and any(
                        _sets(held, e) for e in block[at + 1 : at + 2]
                    )
                    (self.altered if is_altered else self.used).add(owner)
                case ir.If():
                    self._note_block(statement.then + statement.otherwise)
                case ir.While() | ir.ForEach():
                    self._note_block(statement.body)
                case ir.Do(value=ir.Call() as call) if self._only_prints(call):
                    pass
                case ir.Return(value=ir.Condition()):
                    pass
                case ir.Assign(target=ir.PropertyOf(owner=ir.Const(value=Instance() as owner))):
                    self.altered.add(owner)
                    for node in statement.value.walk():
                        self._note(node)
                case ir.Do(value=ir.Call() as call) if move := self._move_to_room(call):
                    self.used.add(move[0])
                    self.filled.add(move[1])
                case _:
                    for node in statement.walk():
                        self._note(node)

    def _only_prints(self, call: ir.Call) -> bool:
        return call.function in self._printing or bool(call.phrase and call.phrase.role == "say")

    def _move_to_room(self, call: ir.Call) -> tuple[Instance, Instance] | None:
        """The thing and the room, if both are named and the thing cannot take the player along."""
        is_move = call.phrase and call.phrase.wording.startswith("move ")
        terms = call.arguments[:2] if is_move else call.arguments[1::-1]
        named = [each.value for each in terms if isinstance(each, ir.Const)]
        if not (is_move or call.function in self._placing) or len(named) < 2:
            return None
        thing, room = named
        if not (isinstance(thing, Instance) and isinstance(room, Instance) and thing.where):
            return None
        is_vehicle = thing is self._player or thing.values.get(self._enterable)
        return (thing, room) if room.kind.is_a(kinds.ROOM) and not is_vehicle else None

    def _note(self, node: ir.Node) -> None:
        if isinstance(node, ir.Const):
            self._note_constant(node.value)
        elif isinstance(node, ir.Assign) and _is_variable(node.target, self._standard.player):
            self.player_goes_anywhere = True
        elif isinstance(node, ir.Call):
            wording = node.phrase.wording if node.phrase else ""
            if node.function in self._mapping or "exit of" in wording:
                self.map_changes = True
                self.player_goes_anywhere |= any(
                    _could_be_any(each, self._at_hand) for each in node.arguments[-2:]
                )
            elif node.function in self._placing:
                self._note_move(node.arguments[1], node.arguments[0])
            elif "move" in wording.split() and len(node.arguments) > 1:
                self._note_move(*node.arguments[:2])

    def _note_move(self, thing: ir.Expr, holder: ir.Expr) -> None:
        if _could_be_any(thing, self._at_hand):
            self.moved_kinds.add(thing.kind)
        if kinds.fit(thing.kind, kinds.PERSON) and _could_be_any(holder, self._at_hand):
            self.player_goes_anywhere |= not isinstance(thing, ir.Const)
        if _is_variable(thing, self._standard.player) and _is_variable(holder, self._standard.noun):
            self.player_goes_anywhere = True

    def _note_constant(self, value: Any) -> None:
        if isinstance(value, Instance | Action):
            self.used.add(value)
        elif isinstance(value, list | StoredAction):
            for each in value:
                self._note_constant(each)


def player_of(world: World) -> Instance | None:
    """Whoever the story has chosen in place of `yourself`."""
    chosen = world.standard.player.initial
    return chosen if isinstance(chosen, Instance) else None


def _sets(owner: ir.Local, statement: ir.Statement) -> bool:
    target = statement.target if isinstance(statement, ir.Assign) else None
    return isinstance(target, ir.PropertyOf) and target.owner is owner


def _is_variable(value: ir.Expr, *variables: Variable) -> bool:
    slots = [each.slot for each in variables]  # which other names for them share
    return isinstance(value, ir.Global) and value.variable.slot in slots


def _could_be_any(value: ir.Expr, at_hand: tuple[Variable, ...]) -> bool:
    return not isinstance(value, ir.Const) and not _is_variable(value, *at_hand)


def _stored_values(world: World) -> Iterator[Any]:
    yield from (variable.initial for variable in world.variables)
    yield from (entries for table in world.tables for entries in table.columns.values())
    yield from (list(pair) for relation in world.relations.values() for pair in relation.pairs)
    for instance in world.instances:
        yield from (instance.values.get(prop) for prop in instance.stated if prop.where)
    for relation in world.relations.values():
        for prop in (relation.left_property, relation.right_property):
            if prop and relation.where:
                yield [[each, each.values[prop]] for each in world.instances if prop in each.stated]
