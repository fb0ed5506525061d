"""Analysing a story with the library: once if it is sound, and again to explain it if not."""

from __future__ import annotations

from i7lite import library
from i7lite.analysis import pipeline
from i7lite.model.world import World
from i7lite.problems import Problem
from i7lite.runtime.depth import room_to_recurse
from i7lite.source import SourceFile, make_word

# Reading guesses at slips in punctuation, so that each is one error. A wrong guess, as when
# `a key unlocks the box` follows a rule after a blank line, must not stop a sound story.
_FROM_GUESSES = frozenset(
    {
        "bad-punctuation",
        "lost-indentation",
        "phrase-outside-rule",
        "quote-inside-text",
        "unclosed-text",
    }
)


def analysed(file: SourceFile, folders: list[str]) -> World:
    """As Inform 10 reads the story or, if that has more errors, with an older build's names."""
    world = _analysed_in(World(), file, folders)
    if any(each.name in _FROM_GUESSES for each in world.problems.errors()):
        literal = file.unread()
        literal.allows_guesses = False
        retried = _analysed_in(World(), literal, folders)
        if _errors_of(retried) < _errors_of(world):
            world, file = retried, literal
    if world.problems.has_errors and file.cut_words:
        retried = _with_all_letters(file, folders)
        world = min(world, retried, key=lambda each: len(each.problems.errors()))
    if world.problems.has_errors and not world.problems.is_cut_short:
        from i7lite.analysis.older_names import OlderNames  # which a modern story never needs

        if older := OlderNames(world, file):
            retried = _analysed_in(older.new_world(), older.file, folders)
            if len(retried.problems.errors()) < len(world.problems.errors()):
                return retried
    return world


def _errors_of(world: World) -> set[tuple[str, str, int]]:
    return {(each.name, each.span.file.name, each.span.start) for each in world.problems.errors()}


def _with_all_letters(file: SourceFile, folders: list[str]) -> World:
    """For a story whose names make no sense without the letters that Inform leaves out."""
    whole = file.unread()
    whole.keeps_all_letters = True
    world = World()
    word = make_word(file.cut_words[0].text, whole, file.cut_words[0].start)
    message = f"Inform cannot read '{word.text}': outside quotation marks it takes only Latin-1."
    help = "Use plainer letters in names, and give the true spellings as printed names."
    world.problems.warning("inform-refuses", [word], message, help)
    return _analysed_in(world, whole, folders)


def _analysed_in(world: World, file: SourceFile, folders: list[str]) -> World:
    library.install(world)
    with room_to_recurse():
        pipeline.analyse(world, file, folders)
    return world


def explained(
    world: World, file: SourceFile, folders: list[str], with_warnings: bool
) -> list[Problem]:
    """The problems of an analysed story, with one error for each slip that can be mended."""
    mending = None
    if world.problems.has_errors:
        from i7lite.analysis.fixes import Mending  # which a sound story never needs

        mending = Mending(file, world, lambda copy: analysed(copy, folders))
    if with_warnings and not world.problems.is_cut_short:
        from i7lite.analysis.warnings import warn  # which playing never needs

        with room_to_recurse():
            warn(mending.world if mending else world)
    return mending.problems() if mending else world.problems.in_source_order()
