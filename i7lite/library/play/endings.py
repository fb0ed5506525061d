"""The end of the story: the shutdown rules, the obituary and the final question."""

from __future__ import annotations

from typing import Any

from i7lite.library.declare import activity, condition, phrase, rule, setup
from i7lite.library.parser import read_line
from i7lite.library.parser.snippets import topic_matches
from i7lite.library.play.score import announce_score, is_scored
from i7lite.library.standard.tables import add_table
from i7lite.model import kinds
from i7lite.model.rules import Activity, Place
from i7lite.model.world import World
from i7lite.runtime import activities
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory
from i7lite.runtime.objects import Text
from i7lite.runtime.output import effect
from i7lite.runtime.responses import say
from i7lite.runtime.rulebooks import Decision, follow, succeed
from i7lite.runtime.snippets import set_command
from i7lite.runtime.texts import print_text

_OBITUARY = "printing the player's obituary"
_QUESTION = "handling the final question"

activity(_OBITUARY)
activity(_QUESTION)
activity("amusing a victorious player")


class Resumption(Memory):
    """Whether `resume the story` has been said since it ended."""

    is_wanted: bool = False


@phrase("end the story")
@phrase("end the story saying (stored text)")
@phrase("end the game saying (stored text)", modern="end the story saying {}")
def _end(g: Game, words: Text = "") -> None:
    g.ended, g.ended_finally, g.ending = True, False, words


@phrase("end the story finally")
@phrase("end the story finally saying (stored text)")
def _end_finally(g: Game, words: Text = "") -> None:
    g.ended, g.ended_finally, g.ending = True, True, words


@phrase("end the game in death", modern='end the story saying "You have died"')
def _end_in_death(g: Game) -> None:
    _end(g, "You have died")


@phrase("end the game in victory", modern='end the story finally saying "You have won"')
def _end_in_victory(g: Game) -> None:
    _end_finally(g, "You have won")


@phrase("resume the story")
@phrase("resume the game", modern="resume the story")
def _resume(g: Game) -> None:
    g.memory[Resumption].is_wanted = True


@condition("the? story has ended")
@condition("the? game is over", modern="the story has ended")
def _has_ended(g: Game) -> bool:
    return g.ended


@condition("the? story has not ended")
@condition("the? game is in progress", modern="the story has not ended")
def _has_not_ended(g: Game) -> bool:
    return not g.ended


@condition("the? story has ended finally")
@condition("the? game ended in victory", modern="the story has ended finally")
def _has_ended_finally(g: Game) -> bool:
    return g.ended_finally


@condition("the? story has not ended finally")
def _has_not_ended_finally(g: Game) -> bool:
    return not g.ended_finally


@condition(
    "the? game ended in death", modern="(the story has ended and the story has not ended finally)"
)
def _ended_in_death(g: Game) -> bool:
    return g.ended and not g.ended_finally


@rule("shutdown", "when play ends stage rule", place=Place.LISTED_FIRST)
def _(g: Game) -> Decision:
    follow(g, g.standard.when_play_ends)


@rule("shutdown", "resurrect player if asked rule", place=Place.LISTED_LAST)
def _(g: Game) -> Decision:
    resumption = g.memory[Resumption]
    if resumption.is_wanted:
        resumption.is_wanted = g.ended = g.ended_finally = False
        return succeed(g)


@rule("shutdown", "print player's obituary rule", place=Place.LISTED_LAST)
def _(g: Game) -> Decision:
    activities.carry_out(g, g.standard.printing_the_players_obituary)


@rule("shutdown", "ask the final question rule", place=Place.LISTED_LAST)
def _(g: Game) -> Decision:
    g.out.write("\n")
    while not g.memory[Resumption].is_wanted:
        g.meter.spend(100)  # the story may have removed the rule that reads the answer
        activities.carry_out(g, g.standard.handling_the_final_question)
        g.out.divide()
    return True


@rule(
    f"for {_OBITUARY}",
    "print obituary headline rule",
    place=Place.LISTED_LAST,
    A=" You have died ",
    B=" You have won ",
    C=" The End ",
)
def _(g: Game) -> Decision:
    write = g.out.write
    write("\n\n    ")
    write(effect("style", "", "bold"))
    write("***")
    if g.ending:
        write(" ")
        print_text(g, g.ending)
        g.out.pending |= _has_unicode_substitution(g.ending)
        write(" ")
    else:
        say(g, "C")
    write("***")
    write(effect("style", "", "roman"))
    write("\n\n\n")


def _has_unicode_substitution(text: Text) -> bool:
    """Inform reads a character beyond Latin-1, such as ž, as `[unicode 382]`."""
    return isinstance(text, str) and max(text) > "\xff"


@rule(f"for {_OBITUARY}", "print final score rule", place=Place.LISTED_LAST)
def _(g: Game) -> Decision:
    if is_scored(g):
        announce_score(g)


rule(f"for {_OBITUARY}", "display final status line rule", place=Place.LISTED_LAST)(lambda g: None)


@setup()
def _declare_options(world: World) -> None:
    columns = {
        "final question wording": kinds.TEXT,
        "only if victorious": kinds.TRUTH,
        "topic": kinds.TOPIC,
        "final response rule": kinds.rule_on(),
        "final response activity": kinds.activity_on(),
    }
    standard = world.standard
    amusing = standard.amusing_a_victorious_player
    restore = standard.immediately_restore_saved_game_rule
    rows: list[list[Any]] = [
        ["RESTART", False, "restart", standard.immediately_restart_the_vm_rule, None],
        ["RESTORE a saved game", False, "restore", restore, None],
        ["see some suggestions for AMUSING things to do", True, "amusing", None, amusing],
        ["QUIT", False, "quit", standard.immediately_quit_rule, None],
        ["UNDO the last command", False, "undo", standard.immediately_undo_rule, None],
    ]
    add_table(world, "Table of Final Question Options", columns, rows)
    world.tables.insert(1, world.tables.pop())  # only the empty table comes before it, as in Inform


def _available_options(g: Game) -> list[tuple[Any, Any, Any]]:
    """The wording, the topic, and the rule or activity of each."""
    columns = g.tables[g.standard.table_of_final_question_options].values()
    return [
        (wording, topic, reply or task)
        for wording, needs_victory, topic, reply, task, *_ in zip(*columns, strict=True)
        if (g.ended_finally or not needs_victory) and (reply or (task and _has_rules(task)))
    ]


def _has_rules(task: Activity) -> bool:
    return bool(task.before.rules or task.during.rules or task.after.rules)


@rule(
    f"before {_QUESTION}",
    "print the final question rule",
    place=Place.LISTED,
    A="Would you like to ",
    B=" or ",
)
def _(g: Game) -> Decision:
    wordings = [wording for wording, _, _ in _available_options(g) if wording is not None]
    if not wordings:
        return follow(g, g.standard.immediately_quit_rule)
    say(g, "A")
    for position, wording in enumerate(wordings, 1):
        print_text(g, wording)
        if position < len(wordings) - 1:
            g.out.say(", ")
        elif position < len(wordings):
            g.out.say("," if g.world.uses(g.standard.serial_comma_option) else "")
            say(g, "B")
    g.out.say("?\n")


rule(
    f"before {_QUESTION}",
    "print the final prompt rule",
    place=Place.LISTED,
    A="> [run paragraph on]",
)(lambda g: say(g, "A"))


@rule(f"before {_QUESTION}", "read the final answer rule", place=Place.LISTED_LAST)
def _(g: Game) -> Decision:
    set_command(g, read_line(g))


@rule(
    f"for {_QUESTION}",
    "standard respond to final question rule",
    place=Place.LISTED_LAST,
    A="Please give one of the answers above.",
)
def _(g: Game) -> Decision:
    for _, topic, reply in _available_options(g):
        if topic is not None and topic_matches(g, g.players_command, topic):
            (activities.carry_out if isinstance(reply, Activity) else follow)(g, reply)
            return True
    say(g, "A")
