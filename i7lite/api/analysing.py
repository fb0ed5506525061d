"""Analysing a story with the library: once if it is sound, and again to explain it if not."""

from __future__ import annotations

from i7lite import library
from i7lite.analysis import pipeline
from i7lite.analysis.state import Analysis
from i7lite.codegen import compile_routine
from i7lite.library.play import start_up, take_turn
from i7lite.model.world import World
from i7lite.problems import Problem, messages
from i7lite.runtime.depth import room_to_recurse
from i7lite.runtime.program import Program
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


class AnalysedProgram(Program):
    """A story that is ready to play, with the analysis that made it, to read more wording."""

    def __init__(self, file: SourceFile, analysis: Analysis) -> None:
        turns = {"starting": start_up, "playing": take_turn, "ending": take_turn}
        super().__init__(file, analysis.world, compile_routine, turns)
        self.analysis = analysis


def analysed(file: SourceFile, folders: list[str]) -> Analysis:
    """As Inform 10 reads the story or, if that has more errors, with an older build's names."""
    analysis = _analysed_in(Analysis(World()), file, folders)
    if any(each.name in _FROM_GUESSES for each in analysis.problems.errors()):
        literal = file.unread()
        literal.allows_guesses = False
        retried = _analysed_in(Analysis(World()), literal, folders)
        if _errors_of(retried) < _errors_of(analysis):
            analysis, file = retried, literal
    if analysis.problems.has_errors and file.cut_words:
        analysis = min(analysis, _with_all_letters(file, folders), key=_error_count)
    if analysis.problems.has_errors and not analysis.problems.is_cut_short:
        from i7lite.analysis.older_names import OlderNames  # which a modern story never needs

        if older := OlderNames(analysis.world, file):
            retried = _analysed_in(older.new_analysis(), older.file, folders)
            return min(analysis, retried, key=_error_count)
    return analysis


def _error_count(analysis: Analysis) -> int:
    return len(analysis.problems.errors())


def _errors_of(analysis: Analysis) -> set[tuple[str, str, int]]:
    return {
        (each.name, each.span.file.name, each.span.start) for each in analysis.problems.errors()
    }


def _with_all_letters(file: SourceFile, folders: list[str]) -> Analysis:
    """For a story whose names make no sense without the letters that Inform leaves out."""
    whole = file.unread()
    whole.keeps_all_letters = True
    analysis = Analysis(World())
    word = make_word(file.cut_words[0].text, whole, file.cut_words[0].start)
    analysis.problems.add(messages.LETTERS_BEYOND_LATIN_1.at([word], word=word.text))
    return _analysed_in(analysis, whole, folders)


def _analysed_in(analysis: Analysis, file: SourceFile, folders: list[str]) -> Analysis:
    library.install(analysis.world)
    with room_to_recurse():
        pipeline.analyse(analysis, file, folders)
    return analysis


def explained(
    analysis: Analysis, file: SourceFile, folders: list[str], with_warnings: bool
) -> list[Problem]:
    """The problems of an analysed story, with one error for each slip that can be mended."""
    mending = None
    if analysis.problems.has_errors:
        from i7lite.analysis.fixes import Mending  # which a sound story never needs

        mending = Mending(file, analysis, lambda copy: analysed(copy, folders))
    if with_warnings and not analysis.problems.is_cut_short:
        from i7lite.analysis.warnings import warn  # which playing never needs

        with room_to_recurse():
            warn(mending.analysis if mending else analysis)
    return mending.problems() if mending else analysis.problems.in_source_order()
