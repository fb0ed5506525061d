"""The startup rules and the turn sequence rules, and the loop that follows them."""

from __future__ import annotations

from collections.abc import Callable

from i7lite.library.attempts import attempt, history
from i7lite.library.attempts.try_action import forget_action
from i7lite.library.declare import RuleBody, activity, listed, rule
from i7lite.library.parser import generate_action, parse_command
from i7lite.library.play import banner, clock
from i7lite.library.world import forget_mentions, note_acquisitions, position_player
from i7lite.model.rules import Place, Rulebook
from i7lite.model.standard import Standard
from i7lite.runtime import activities
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory
from i7lite.runtime.objects import NOTHING
from i7lite.runtime.rulebooks import Decision, follow
from i7lite.runtime.texts import capture

STARTUP = "startup"
TURN = "turn sequence"

_PREDICTABLE_SEED = 1


class Turn(Memory):
    """Lets a story follow the turn sequence rules itself, to pass time without a new command."""

    needs_action: bool = False


def start_up(g: Game) -> None:
    g.out.write("\n")
    _wait(g)
    follow(g, g.standard.startup)


def take_turn(g: Game) -> None:
    """Play one turn. Once the story has ended, play what follows that."""
    g.stage = "ending" if g.ended else "playing"
    if not g.ended:
        g.memory[Turn].needs_action = True
        _wait(g)
        follow(g, g.standard.turn_sequence)
    elif not follow(g, g.standard.shutdown):
        g.input.quit()


def _wait(g: Game) -> None:
    forget_action(g)
    g.request = False
    g.current_item_from_the_multiple_object_list = g.item_pushed_between_rooms = NOTHING


def _following(book: Callable[[Standard], Rulebook]) -> RuleBody:
    """The body of a rule that follows a rulebook, whose decision goes no further."""

    def body(g: Game) -> Decision:
        follow(g, book(g.standard))

    return body


def _first(book: str, name: str, **responses: str) -> Callable[[RuleBody], RuleBody]:
    return rule(book, name, "", Place.LISTED_FIRST, None, **responses)


rule(None, "little-used do nothing rule")(lambda g: None)

activity("starting the virtual machine")
_first("for starting the virtual machine", "final code startup rule")(lambda g: None)

_first(STARTUP, "initialise memory rule")(clock.load_timetable)


@_first(STARTUP, "virtual machine startup rule")
def _(g: Game) -> Decision:
    starting = g.standard.starting_the_virtual_machine
    capture(g, activities.carry_out, g, starting)  # there is no screen yet
    g.out.reset()
    g.out.write("\n\n\n")


@_first(STARTUP, "seed random number generator rule")
def _(g: Game) -> Decision:
    if g.world.uses(g.standard.predictable_randomisation_option):
        g.random.seed(_PREDICTABLE_SEED)


_first(STARTUP, "update chronological records rule")(history.end_turn)


_first(STARTUP, "declare everything initially unmentioned rule")(forget_mentions)
_first(STARTUP, "position player in model world rule")(position_player)
_first(STARTUP, "start in the correct scenes rule")(
    _following(lambda standard: standard.scene_changing)
)
rule(STARTUP, "when play begins stage rule", place=Place.LISTED)(
    _following(lambda standard: standard.when_play_begins)
)
listed(STARTUP, "fix baseline scoring rule")


@rule(STARTUP, "display banner rule", place=Place.LISTED)
def _(g: Game) -> Decision:
    g.out.say()
    banner.print_banner(g)


@rule(STARTUP, "initial room description rule", place=Place.LISTED)
def _(g: Game) -> Decision:
    attempt(g, g.standard.looking)


@_first(TURN, "parse command rule")
def _(g: Game) -> Decision:
    if g.memory[Turn].needs_action:
        parse_command(g)


listed(TURN, "declare everything initially unmentioned rule", Place.LISTED_FIRST)


@_first(
    TURN,
    "generate action rule",
    A="(considering the first sixteen objects only)[command clarification break]",
    B="Nothing to do!",
)
def _(g: Game) -> Decision:
    turn = g.memory[Turn]
    if turn.needs_action:
        turn.needs_action = False
        return generate_action(g)


rule(TURN, "A first turn sequence rule", place=Place.FIRST)(
    _following(lambda standard: standard.scene_changing)
)
rule(TURN, "every turn stage rule", place=Place.FIRST)(
    _following(lambda standard: standard.every_turn)
)
rule(TURN, "timed events rule", place=Place.LISTED)(clock.fire_due_events)
rule(TURN, "advance time rule", place=Place.LISTED)(clock.advance)
listed(TURN, "update chronological records rule")
rule(TURN, "A last turn sequence rule", place=Place.LAST)(
    _following(lambda standard: standard.scene_changing)
)
listed(TURN, "adjust light rule", Place.LISTED_LAST)
rule(TURN, "note object acquisitions rule", place=Place.LISTED_LAST)(note_acquisitions)
listed(TURN, "notify score changes rule", Place.LISTED_LAST)
