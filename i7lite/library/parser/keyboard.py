"""Reading lines: the prompt, with OOPS and UNDO, yes/no questions, and test scripts."""

from __future__ import annotations

from collections.abc import Sequence

from i7lite.files.text import normal
from i7lite.library.declare import condition, responses_only, rule
from i7lite.library.describing import print_surroundings
from i7lite.library.parser.dialogue import Dialogue
from i7lite.library.parser.errors import Error, report
from i7lite.library.values.screen import draw_status_line, show_waiting_quotation
from i7lite.runtime import limits
from i7lite.runtime.game import Game
from i7lite.runtime.input import Undone
from i7lite.runtime.memories import Memory
from i7lite.runtime.output import effect
from i7lite.runtime.responses import respond
from i7lite.runtime.rulebooks import Decision
from i7lite.runtime.snippets import divided
from i7lite.runtime.texts import print_text

COMMANDS = "parser command internal rule"
_UNDO = "immediately undo rule"
_YES_OR_NO = "yes or no question internal rule"

responses_only(
    COMMANDS,
    A="Sorry, that can't be corrected.",
    B="Think nothing of it.",
    C="'Oops' can only correct a single word.",
    D="You can hardly repeat that.",
)
responses_only(_YES_OR_NO, A="Please answer yes or no.")


class Script(Memory):
    """Lines that TEST has supplied, which are read before the player is asked again."""

    is_of_input = True

    waiting: tuple[str, ...] = ()
    lines_read: int = 0  # since the player last typed


def type_ahead(g: Game, lines: Sequence[str]) -> None:
    script = g.memory[Script]
    script.waiting = (*lines, *script.waiting)


def read_line(g: Game) -> str:
    """A line from a test script or the player, with no prompt."""
    draw_status_line(g)
    script = g.memory[Script]
    if script.waiting and script.lines_read >= limits.SCRIPT_LINES:
        script.waiting = ()
        raise limits.LimitReached(f"A test passed the limit of {limits.SCRIPT_LINES:,} commands.")
    if script.waiting:
        line, script.waiting = script.waiting[0].lstrip(), script.waiting[1:]
        script.lines_read += 1
        g.input.supply_line(line)
        g.out.write(effect("script line", f"[{script.lines_read}] {line}\n", len(script.waiting)))
        g.prompt_reached()
        return line
    script.lines_read = 0
    line = normal(g.input.read_line())  # as source is, so that accented names match
    if g.world.uses(g.standard.command_line_echoing_option):
        g.out.write(f"** {line}\n")
    return line


@condition("the? player consents")
def player_consents(g: Game) -> bool:
    while True:
        answer = divided(read_line(g)).words[:1]
        if answer in (("yes",), ("y",), ("no",), ("n",)):
            return answer[0][0] == "y"
        respond(g, _YES_OR_NO, "A")
        g.out.write("> ")


def remark(g: Game, rule_name: str, letter: str) -> None:
    """Print a response on a line of its own."""
    respond(g, rule_name, letter)
    g.out.write("\n")


def read_at_prompt(g: Game) -> str:
    """Prompt until there is a line with words in it. OOPS and UNDO are dealt with here."""
    previous = g.command
    while True:
        _print_prompt(g)
        try:
            line = read_line(g)
        except Undone:
            print_surroundings(g)
            g.out.write("\n")
            remark(g, _UNDO, "E")
            continue
        words = divided(line).words
        if not words:
            report(g, Error.PARDON)
        elif words[0] in ("oops", "o"):
            if corrected := _correct(g, previous, line):
                return corrected
        elif words == ("undo",):
            _undo(g)
        else:
            g.input.mark_undo_point()
            return line
        previous = line


def _print_prompt(g: Game) -> None:
    out = g.out
    if out.pending or (out.owed and not out.waived):
        out.write("\n")
    out.reset()
    print_text(g, g.command_prompt)
    show_waiting_quotation(g)
    out.reset()


def _correct(g: Game, previous: str, line: str) -> str:
    """The previous line as OOPS amends it, or "" if it cannot."""
    position = g.memory[Dialogue].oops_at
    spans = divided(line).spans
    if position is None or len(spans) != 2:
        remark(g, COMMANDS, "A" if position is None else "B" if len(spans) == 1 else "C")
        return ""
    word = line[slice(*spans[1])]
    for start, end in divided(previous).spans[position : position + 1]:
        return previous[:start] + word + previous[end:]
    return f"{previous} {word}"


@rule(
    None,
    _UNDO,
    A="The use of 'undo' is forbidden in this story.",
    B="You can't 'undo' what hasn't been done!",
    C="Your interpreter does not provide 'undo'. Sorry!",
    D="'Undo' failed. Sorry!",
    E="[bracket]Previous turn undone.[close bracket]",
    F="'Undo' capacity exhausted. Sorry!",
)
def _undo(g: Game) -> Decision:
    if g.world.uses(g.standard.undo_prevention_option):
        remark(g, _UNDO, "A")
    elif not g.memory[Dialogue].has_obeyed:
        remark(g, _UNDO, "B")
    else:
        g.input.undo()
        remark(g, _UNDO, "F")
