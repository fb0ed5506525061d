"""Carrying out a command that has been understood."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from i7lite.library.attempts import attempt
from i7lite.library.attempts.try_action import forget_action
from i7lite.library.parser.dialogue import Dialogue
from i7lite.library.parser.keyboard import remark
from i7lite.library.parser.patterns import set_understood
from i7lite.model.grammar import Line
from i7lite.model.kinds import TOPIC
from i7lite.model.rules import Action
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj
from i7lite.runtime.responses import respond
from i7lite.runtime.rulebooks import Decision, follow
from i7lite.runtime.texts import print_text

_NOUNS = ("noun", "second_noun")
_MOST_OBJECTS = 100  # counting one that holds the length of the list


class _Plan(NamedTuple):
    """What the current action does not say about a command. It lasts for part of one turn."""

    line: Line | None = None  # if it is a mistake or a testing command
    values: Sequence[Any] = ()
    listed: str = ""  # the variable that stands for each of the multiple objects in turn


_ONE_ACTION = _Plan()


def plan_action(g: Game, actor: Obj, action: Action, values: Sequence[Any]) -> None:
    """Make this the current action, so that rules can see or change it before it is run."""
    if action is g.standard.telling_it_about and actor is not g.player and values[:1] == [g.player]:
        action, actor, values = g.standard.asking_it_about, g.player, [actor, *values[1:]]
    g.action, g.actor = action, actor
    for position, slot in enumerate(action.slots[: len(values)]):
        if slot.kind is TOPIC:
            g.topic_understood = values[position]
        elif not slot.kind.is_object:
            set_understood(g, slot.kind, values[position])
    listed = _set_nouns(g, values)
    g.cache[_Plan] = _Plan(listed=listed) if listed else None


def plan_reply(g: Game, line: Line, values: Sequence[Any]) -> None:
    """Prepare for a mistake or a testing command."""
    g.cache[_Plan] = _Plan(line, values, _set_nouns(g, values))


def _set_nouns(g: Game, values: Sequence[Any]) -> str:
    dialogue, listed = g.memory[Dialogue], ""
    dialogue.objects = ()
    g.noun = g.second_noun = NOTHING
    for position, value in enumerate(values[:2]):
        name = _NOUNS[position]
        if isinstance(value, list):
            dialogue.objects, listed = tuple(value), name
        elif isinstance(value, Obj) and value.is_object:
            setattr(g, name, value)
    return listed


def generate_action(g: Game) -> Decision:
    """True if no time is to pass."""
    plan: _Plan = g.cache.pop(_Plan, None) or _ONE_ACTION
    g.memory[Dialogue].has_obeyed = True
    if plan.line:
        return _reply(g, plan.line, plan.values)
    action, actor = g.action, g.actor
    g.time_passes = not action.out_of_world

    def act(item: Obj = NOTHING) -> None:
        attempt(g, action, g.noun, g.second_noun, actor=actor, request=True, item=item)

    if plan.listed:
        _act_on_each(g, plan.listed, act)
    else:
        act()
    if actor is not g.player:
        forget_action(g)
    return not g.time_passes


def _act_on_each(g: Game, listed: str, act: Callable[[Obj], None]) -> None:
    dialogue = g.memory[Dialogue]
    most = max(_MOST_OBJECTS, g.world.options.get("maximum things understood at once", 0)) - 1
    if len(dialogue.objects) > most:
        dialogue.objects = dialogue.objects[:most]
        respond(g, "generate action rule", "A")
    had_several = len(dialogue.objects) > 1
    follow(g, g.standard.multiple_action_processing)
    if had_several and len(dialogue.objects) == 1:
        setattr(g, listed, dialogue.objects[0])
        act(NOTHING)
        return
    surroundings = _surroundings(g)
    g.in_multiple_action = True
    position = 0
    while position < len(dialogue.objects) and not g.ended:  # a rule may alter the list meanwhile
        item = dialogue.objects[position]
        position += 1
        g.out.run_on()
        setattr(g, listed, item)
        act(item)
        if _is_cut_short(g, surroundings):
            break
    g.in_multiple_action = False
    setattr(g, listed, NOTHING)


def _surroundings(g: Game) -> Obj | bool:
    return g.in_darkness or g.location


def _is_cut_short(g: Game, surroundings: Obj | bool) -> bool:
    """Whether a list's last item has moved the player, or changed the light. If so, it says so."""
    if g.ended or surroundings is _surroundings(g):
        return False
    remark(g, "action processing internal rule", "J")
    return True


def _reply(g: Game, line: Line, values: Sequence[Any]) -> bool:
    takes_time = False
    g.out.divide()
    if line.testing:
        first = values[0] if values and isinstance(values[0], list) else None
        surroundings = _surroundings(g)
        for arguments in [values] if first is None else ([each, *values[1:]] for each in first):
            takes_time = bool(line.testing(g, *arguments))
            if first is not None and _is_cut_short(g, surroundings):
                break
    else:
        if line.mistake:
            print_text(g, line.mistake)
            g.out.write("\n")
        g.out.pending = True
    g.out.divide()
    return not takes_time
