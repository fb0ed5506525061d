"""Actions that Inform once had. Each is supplied to a story that uses it without declaring it."""

from __future__ import annotations

from i7lite.library.parser.grammar_notation import elements_of
from i7lite.model.grammar import Line
from i7lite.model.kinds import OBJECT
from i7lite.model.routines import Routine
from i7lite.model.rules import Action, Place, Response, Rule, Slot
from i7lite.model.world import World
from i7lite.runtime.responses import refuse

# By action: its verbs, whether it takes a thing, and what the player is told by default.
_WITHDRAWN = {
    "swimming": ("swim dive", False, "There is nowhere to swim here."),
    "digging": ("dig", True, "Digging would not help."),
    "praying": ("pray", False, "Your prayer goes unanswered."),
    "blowing": ("blow", True, "Blowing on that would not help."),
    "filling": ("fill", True, "There is nothing here to fill that with."),
    "singing": ("sing", False, "You sing a few notes, and think better of it."),
    "swearing obscenely": ("shit fuck damn", False, "Such language will not help."),
    "swearing mildly": ("bother curses drat darn", False, "Indeed."),
}
NAMES = tuple(_WITHDRAWN)


def supply(world: World, name: str) -> None:
    verbs, takes_thing, reply = _WITHDRAWN[name]
    action = world.add_action(Action(name, (Slot(OBJECT),) * takes_thing))
    line = Line(elements_of("S" * takes_thing))
    line.action = action
    world.grammar.commands.update(dict.fromkeys(verbs.split(), [line]))
    rule = world.add_rule(Rule(f"block {name} rule", Routine.native(refuse)))
    rule.responses["A"] = Response(rule, "A", reply, True)
    rule.home = action.check
    action.check.rules.append(rule)
    action.check.places[rule] = Place.SORTED


def as_source(name: str) -> str:
    verbs, takes_thing, reply = _WITHDRAWN[name]
    first, *others = verbs.split()
    nouns, tokens = ("one thing", " [something]") if takes_thing else ("nothing", "")
    aliases = "".join(f' Understand the command "{each}" as "{first}".' for each in others)
    return (
        f"{name.capitalize()} is an action applying to {nouns}. "
        f'Understand "{first}{tokens}" as {name}.{aliases}\n'
        f"Check an actor {name} (this is the block {name} rule): "
        f'if the actor is the player, say "{reply}" (A); stop the action.'
    )
