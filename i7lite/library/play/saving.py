"""SAVE, RESTORE and TRANSCRIPT, each of which asks for the name of a file."""

from __future__ import annotations

from i7lite.library.actions.shorthand import StandardAction
from i7lite.library.declare import rule
from i7lite.library.parser.keyboard import remark
from i7lite.library.play.banner import print_version
from i7lite.runtime.game import Game
from i7lite.runtime.host import SaveError
from i7lite.runtime.output import effect
from i7lite.runtime.responses import say
from i7lite.runtime.rulebooks import Decision

_RESTORING = "restore the game rule"
_MOST_MISFITS = 10
_WANTED = {
    "save": "saved game to store",
    "restore": "saved game to load",
    "transcript": "transcript file to store",
}


def _ask_for_file(g: Game, purpose: str) -> str:
    g.out.write(effect("file prompt", f"Enter {_WANTED[purpose]}: ", purpose))
    return g.input.read_line().strip()


def _explain(g: Game, reason: object) -> None:
    if str(reason):
        g.out.write(f"[{reason}]\n")


def _save_of(g: Game) -> str:
    from i7lite.library.saves import changes_of
    from i7lite.runtime import saves

    return saves.within_limit(saves.write(g.input.program, g, changes_of(g.input.program, g)))


def _load(g: Game, name: str) -> tuple[Game, list[str]]:
    """A saved game, and what in it no longer fits."""
    from i7lite.library.saves import restore
    from i7lite.runtime import saves

    text = g.input.files.read_save(name)
    if text is None:
        raise SaveError
    saved, fresh = saves.read(g.input.program, g, text), g.input.new_game()
    return fresh, restore(g.input.program, fresh, saved)


saving = StandardAction("saving the game", out_of_world=True)
saving.understand("save")


@saving.carry_out("save the game rule", A="Save failed.", B="Ok.")
def _(g: Game) -> Decision:
    name = _ask_for_file(g, "save")
    try:
        if not name:
            raise SaveError
        g.input.files.write_save(name, lambda: _save_of(g))
    except SaveError as error:
        say(g, "A")
        _explain(g, error)
    else:
        say(g, "B")


restoring = StandardAction("restoring the game", out_of_world=True)
restoring.understand("restore")


@rule(None, "immediately restore saved game rule")
@restoring.carry_out(_RESTORING, A="Restore failed.", B="Ok.")
def _(g: Game) -> Decision:
    name = _ask_for_file(g, "restore")
    try:
        restored, misfits = _load(g, name)
    except SaveError as error:
        remark(g, _RESTORING, "A")
        _explain(g, error)
    else:
        g.input.files.note_restored(name)
        remark(g, _RESTORING, "B")
        if misfits:
            more = "; and more" if len(misfits) > _MOST_MISFITS else ""
            _explain(g, f"The story has changed: {'; '.join(misfits[:_MOST_MISFITS])}{more}.")
        restored.out.pending = True
        g.input.switch_to(restored)


starting = StandardAction("switching the story transcript on", out_of_world=True)


@starting.carry_out(
    "switch the story transcript on rule",
    A="Transcripting is already on.",
    B="Start of a transcript of:",
    C="Attempt to begin transcript failed.",
)
def _(g: Game) -> Decision:
    if g.input.files.is_transcribing():
        say(g, "A")
        return None
    name = _ask_for_file(g, "transcript")
    try:
        if not name:
            raise SaveError
        g.input.files.transcribe(name)
    except SaveError as error:
        say(g, "C")
        _explain(g, error)
    else:
        say(g, "B")
        g.out.write("\n")
        print_version(g)


stopping = StandardAction("switching the story transcript off", out_of_world=True)


@stopping.carry_out(
    "switch the story transcript off rule",
    A="Transcripting is already off.",
    B="[line break]End of transcript.",
    C="Attempt to end transcript failed.",
)
def _(g: Game) -> Decision:
    if not g.input.files.is_transcribing():
        say(g, "A")
        return None
    say(g, "B")
    g.input.files.transcribe(None)
