"""One action from start to end: its nouns, its variables, and the breaks around it."""

from __future__ import annotations

from typing import Any

from i7lite.library.attempts import history
from i7lite.library.declare import activity, responses_only
from i7lite.model.kinds import TOPIC, Kind
from i7lite.model.rules import Action, StoredAction
from i7lite.runtime import activities
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj
from i7lite.runtime.responses import respond
from i7lite.runtime.rulebooks import fail, follow, open_variables, succeed
from i7lite.runtime.snippets import command_words, snippet_text
from i7lite.runtime.texts import expand

activity("supplying a missing noun")
activity("supplying a missing second noun")

responses_only(
    "action processing internal rule",
    A="[bracket]That command asks to do something outside of play, so it can only make sense "
    "from you to me. [The noun] cannot be asked to do this.[close bracket]",
    B="You must name an object.",
    C="You may not name an object.",
    D="You must supply a noun.",
    E="You may not supply a noun.",
    F="You must name a second object.",
    G="You may not name a second object.",
    H="You must supply a second noun.",
    I="You may not supply a second noun.",
    J="(Since something dramatic has happened, your list of commands has been cut short.)",
    K="I didn't understand that instruction.",
)

# For each noun: its variable, the activity that supplies it, and the replies if it is missing
# and if it is unwanted.
_NOUNS = (
    ("noun", "D", "E"),
    ("second_noun", "H", "I"),
)


def attempt(
    g: Game,
    action: Action,
    noun: Any = NOTHING,
    second: Any = NOTHING,
    *,
    actor: Obj | None = None,
    silent: bool = False,
    request: bool = False,
    item: Obj = NOTHING,
) -> bool:
    """Run an action, by the player unless there is an `actor`. True if it succeeded.

    Where the action takes a value, pass that, or nothing to keep the one already understood. A
    topic is a text or a snippet. `item` is the current item from the multiple object list.
    """
    changes = action_variables(g, action, actor, noun, second, request)
    changes["current_item_from_the_multiple_object_list"] = item
    was_silent, flags = g.silent, None
    if silent:
        g.silent, flags = True, g.out.flags
        g.out.reset()
    outer = g.rebind(changes)
    history.take_snapshot(g)
    succeeded = _run(g)
    g.restore(outer)
    if g.world.past_conditions:
        history.resume_counting(g)
    g.silent = was_silent
    if flags:
        g.out.divide()
        broken = g.out.done
        g.out.flags = flags
        g.out.done |= broken
    return succeeded


def action_variables(
    g: Game, action: Action, actor: Obj | None, noun: Any, second: Any, request: bool
) -> dict[str, Any]:
    """What the game's variables must be for this to be the current action."""
    actor = actor or g.player
    changes = {
        "action": action,
        "actor": actor,
        "request": request and actor is not g.player,
        "noun": noun,
        "second_noun": second,
    }
    for position, slot in enumerate(action.slots):
        if not slot.kind.is_object:
            name = _NOUNS[position][0]
            given, changes[name] = changes[name], NOTHING
            if given is not NOTHING:
                changes.update(_understanding(g, slot.kind, given))
    changes["item_described"] = changes["noun"]
    return changes


def _understanding(g: Game, kind: Kind, given: Any) -> dict[str, Any]:
    """The variables that hold a value while an action applies to it."""
    if kind is not TOPIC:
        return {g.world.understood(kind).slot: given}
    if isinstance(given, tuple):
        return {"topic_understood": given}
    text = expand(g, given).lower()
    typed, g.command = g.command, text
    whole = 0, len(command_words(g))
    g.command = typed
    return {"command": text, "players_command": whole, "topic_understood": whole}


def _run(g: Game) -> bool:
    action = g.action
    _divide(g)
    g.reason_the_action_failed = g.standard.startup  # as no rule is to blame
    outer = open_variables(g, action.variables)
    if not _has_its_nouns(g):
        if g.actor is not g.player:
            _explain(g, "K")
        g.restore(outer)
        return False
    follow(g, g.standard.setting_action_variables)
    for tracer in g.tracers:
        tracer.action_begins()
    history.count_attempt(g)
    if not action.out_of_world:
        follow(g, g.standard.action_processing)
    elif g.actor is g.player:
        follow_specific_rules(g)
    else:
        _explain(g, "A", noun=g.actor)
        fail(g)
    outcome = g.succeeded, g.result
    for tracer in g.tracers:
        tracer.action_ends()
        g.succeeded, g.result = outcome
    if g.succeeded:
        history.record_success(g)
    g.restore(outer)
    _divide(g)
    return bool(g.succeeded)


def _divide(g: Game) -> None:
    if not g.silent and not g.in_multiple_action:
        g.out.divide()


def _has_its_nouns(g: Game) -> bool:
    slots = g.action.slots
    if (g.noun is not NOTHING, g.second_noun is not NOTHING) == (len(slots) > 0, len(slots) > 1):
        return True
    supplying = g.standard.supplying_a_missing_noun, g.standard.supplying_a_missing_second_noun
    for position, (name, if_missing, if_unwanted) in enumerate(_NOUNS):
        if position >= len(slots):
            if getattr(g, name):
                return _complain(g, if_unwanted)
        elif not getattr(g, name) and slots[position].kind.is_object:
            request, g.request = g.request, False
            activities.carry_out(g, supplying[position])
            g.request = request
            if not getattr(g, name):
                return not g.out.pending and _complain(g, if_missing)
    return True


def _complain(g: Game, letter: str) -> bool:
    if g.actor is g.player:
        _explain(g, letter)
    return False


def _explain(g: Game, letter: str, **variables: Obj) -> None:
    respond(g, "action processing internal rule", letter, **variables)
    g.out.write("\n")


def follow_specific_rules(g: Game) -> None:
    """Take the current action through its check, carry out, after and report stages."""
    follow(g, g.standard.specific_action_processing, divide=False)


def convert(g: Game, action: Action, noun: Obj = NOTHING, second: Obj = NOTHING) -> bool:
    """Do another action in place of the current one, which then ends as that did."""
    if not attempt(g, action, noun, second, actor=g.actor):
        return fail(g)
    follow(g, g.standard.after, divide=False)
    return succeed(g)


def describe_as_looking(g: Game) -> None:
    """Describe the room as part of the current action. Before and Instead rules are skipped."""
    cause, looking = g.action, g.standard.looking
    g.action = looking
    outer = open_variables(g, looking.variables)
    follow(g, g.standard.setting_action_variables)
    g.room_describing_action = cause
    g.abbreviated_form_allowed = True
    follow_specific_rules(g)
    g.restore(outer)
    g.action = cause


def current_action(g: Game) -> StoredAction:
    nouns: list[Any] = [g.noun, g.second_noun]
    for position, slot in enumerate(g.action.slots):
        if slot.kind is TOPIC:
            nouns[position] = snippet_text(g, g.topic_understood)
        elif not slot.kind.is_object:
            nouns[position] = getattr(g, g.world.understood(slot.kind).slot)
    return StoredAction(g.action, g.actor, nouns[0], nouns[1], g.request)


def forget_action(g: Game) -> None:
    """Between actions, the player is taken to be waiting."""
    g.action, g.actor = g.standard.waiting, g.player
    g.noun = g.second_noun = NOTHING
