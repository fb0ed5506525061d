"""One play of a story: all of its state, and nothing of its rules."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any, cast

from i7lite.model.entities import NO_OBJECT, Instance, Relation, Variable
from i7lite.model.kinds import NUMBER, TEXT, TRUTH, Kind
from i7lite.model.routines import Native, Routine
from i7lite.model.rules import Activity, Response, Rule, StoredAction
from i7lite.model.world import World
from i7lite.runtime.backtraces import Backtrace, Value
from i7lite.runtime.chance import Chance
from i7lite.runtime.depth import room_to_recurse
from i7lite.runtime.input import Input, NoPlayer
from i7lite.runtime.memories import Memories
from i7lite.runtime.meter import Fuel, Meter, Usage
from i7lite.runtime.objects import NOTHING, Obj, Text, in_master_order, new_object
from i7lite.runtime.output import Output, effect
from i7lite.runtime.store import Store
from i7lite.runtime.tracing import Tracer
from i7lite.runtime.variables import Variables

STORY_FRAME = "<story> "  # compiled code names its file with this prefix
_UNUSED = Usage()


class Game(Variables):
    """The first argument of every rule and phrase. Its attributes are wound back with the store.

    Tables and relations are the model's own objects; their changing contents are in `tables`
    and `memory`.
    """

    def __init__(
        self, world: World, compile: Callable[[Routine], Native], input: Input[Game], random: Chance
    ) -> None:
        self.world = world
        self.standard = world.standard
        self.compile = compile
        self.input = input
        self.random = random
        self.store = Store()
        self.out = Output()
        self.meter = Meter(self.out.screen, self.store)
        self.refuel()
        self.cache: dict[Any, Any] = {}  # work in progress, dropped when the game is wound back
        self.indexes: dict[Any, Any] = {}  # not wound back: an entry must check that it is current
        self.tracers: tuple[Tracer, ...] = ()
        self.memory = Memories(self.store)
        self._defaults: dict[Kind, Any] = {}
        self._by_kind: dict[Kind, tuple[Obj, ...]] = {}

        self.stage = "starting"  # then "playing" and "ending"
        self.ended = False
        self.ended_finally = False
        self.ending: Text = ""  # from `end the story saying`
        self.time_passes = False  # after the command that is being obeyed
        self.in_darkness = False  # when the light was last checked
        self.command = ""  # the text that snippets refer to
        self.responses: dict[Response, Text] = {}  # those reworded in play
        self.problem_since_prompt = False
        self.reset_calls()

        self.objects = [new_object(instance, self.store) for instance in world.instances]
        self._build_objects()
        self.tables = {
            table: {column: self.realise(entries) for column, entries in table.columns.items()}
            for table in world.tables
        }
        for variable in world.variables:
            setattr(self, variable.slot, self.initial_value(variable))
        self.store.add_register(self)
        self.store.add_register(self.out)

    def add_new_variables(self) -> None:
        """Reading more wording in play may have made one, such as `room understood`."""
        for variable in self.world.variables:
            if not hasattr(self, variable.slot):
                setattr(self, variable.slot, self.default(variable.kind))

    def refuel(self, used: Usage = _UNUSED) -> None:
        """Count afresh, with new tanks, since an error may have spoilt the old."""
        self.meter.count_from(used)
        self.fuel = Fuel(self.meter)

    def prompt_reached(self) -> None:
        """A line has been read, from the player or from a test script."""
        self.problem_since_prompt = False
        self.meter.count_from(_UNUSED)

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Whatever is done inside this leaves no trace on the game, its output or its chances."""
        store, screen = self.store, self.out.screen
        outer, chance, printed = store.changes, self.random.mark(), len(screen)
        changes, cached = store.checkpoint(), self.cache.copy()
        self.problem_since_prompt = False
        self.refuel()
        try:
            yield
        finally:
            store.roll_back(changes)
            store.changes = outer
            for memory in self.memory.values():  # any made meanwhile are new to the outer record
                store.touch(vars(memory))
            self.cache.clear()
            self.cache.update(cached)
            self.random.go_back_to(chance)
            del screen[printed:]

    @contextmanager
    def trial_alone(self) -> Iterator[None]:
        """A trial that nobody watches, and that cannot ask for input."""
        with room_to_recurse(), self.trial():
            self.input, self.tracers = cast(Input[Game], NoPlayer()), ()
            yield

    def take_back_turn(self) -> None:
        """Undo all that has changed since the turn began. What it has read stays read."""
        kept = [(each, vars(each).copy()) for each in self.memory.values() if each.is_of_input]
        self.store.roll_back(self.store.changes)
        self.cache.clear()
        for memory, values in kept:
            vars(memory).update(values)

    def reset_calls(self) -> None:
        """Forget whatever was in progress, as after a turn has been abandoned."""
        self.rule: Rule | None = None  # the one that is running
        self.parameter: Any = NOTHING  # the value given to the current rulebook
        self.succeeded: bool | None = None  # how the last rulebook ended; None for no decision
        self.result: Any = None  # its named outcome, or the value that it produced
        self.activities: tuple[tuple[Activity, Any, Any], ...] = ()  # value, outer variables
        self.response_names: dict[str, Any] = {}
        self.silent = False
        self.in_multiple_action = False
        self.comparing = False  # text is being expanded only to be compared
        self.out.write = self.out.screen.append

    def object_of(self, instance: Instance) -> Obj:
        return self.objects[instance.index]

    def all(self, kind: Kind) -> tuple[Obj, ...]:
        """Every instance of a kind, in master order."""
        found = self._by_kind.get(kind)
        if found is None:
            instances = self.world.instances_of(kind)
            found = self._by_kind[kind] = tuple([self.objects[each.index] for each in instances])
        return found

    def realise(self, constant: Any) -> Any:
        """The value, in this game, of one of the model's constants."""
        if isinstance(constant, Instance):
            return NOTHING if constant is NO_OBJECT else self.objects[constant.index]
        if isinstance(constant, list):
            return [self.realise(entry) for entry in constant]
        if isinstance(constant, StoredAction):
            return StoredAction(*(self.realise(part) for part in constant))
        return constant

    def default(self, kind: Kind) -> Any:
        found = self._defaults.get(kind)
        if found is None:
            found = self.realise(self.world.default_value(kind))
            if not isinstance(found, list | Relation):  # which must be new each time
                self._defaults[kind] = found
        return found

    def initial_value(self, variable: Variable) -> Any:
        initial = variable.initial
        return self.default(variable.kind) if initial is None else self.realise(initial)

    def rebind(self, values: dict[str, Any]) -> dict[str, Any]:
        """Set some variables, by their slots. `restore` takes the result, to put them back."""
        state, outer = self.__dict__, {}
        for slot in values:
            outer[slot] = state[slot]
        state |= values
        return outer

    def restore(self, outer: dict[str, Any]) -> None:
        self.__dict__.update(outer)

    def problem(
        self, reason: str, culprit: Value | None = None, frame: FrameType | None = None
    ) -> None:
        """Report a run-time problem and carry on. Only the first between two prompts is shown.

        `culprit` is the value at fault, if the reason does not give it.
        """
        if not self.problem_since_prompt and not self.comparing:
            self.problem_since_prompt = True
            frame = frame or sys._getframe()
            place = story_line(frame)
            report = f"\n*** Run-time problem{place}: {reason}\n\n"
            trace = [] if self.world.is_release else [Backtrace(frame, culprit)]
            self.out.screen.append(effect("problem", report, place, reason, *trace))

    def _build_objects(self) -> None:
        realise, objects = self.realise, self.objects
        properties = self.world.properties
        to_realise = {each for each in properties if each.kind not in (TRUTH, TEXT, NUMBER)}
        held: dict[tuple[Instance, str], list[Obj]] = {}
        for made in in_master_order(objects):
            instance, state = made.instance, made.state
            for prop, value in instance.values.items():
                state[prop.slot] = realise(value) if prop in to_realise else value
            if instance.holder:
                state["holder"] = realise(instance.holder)
                state["is_part"] = is_part = instance.attachment == "part"
                state["worn"] = instance.attachment == "worn"
                slot = "parts" if is_part else "contents"
                held.setdefault((instance.holder, slot), []).append(made)
            if instance.exits:
                state["exits"] = {realise(way): realise(to) for way, to in instance.exits.items()}
            if instance.sides:
                state["sides"] = tuple(realise(instance.sides))
            if instance.found_in or instance.everywhere:
                state["found_in"] = tuple(realise(instance.found_in))
                state["everywhere"] = instance.everywhere
        for (holder, slot), things in held.items():
            vars(realise(holder))[slot] = tuple(things)


def innermost_story_frame(error: BaseException) -> FrameType | None:
    found, entry = None, error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename.startswith(STORY_FRAME):
            found = entry.tb_frame
        entry = entry.tb_next
    return found


def story_line(frame: FrameType | None) -> str:
    """Where in the source a frame or its nearest caller is, as " at FILE:LINE", if anywhere."""
    while frame and not frame.f_code.co_filename.startswith(STORY_FRAME):
        frame = frame.f_back
    if frame is None:
        return ""
    return f" at {frame.f_code.co_filename.removeprefix(STORY_FRAME)}:{frame.f_lineno}"
