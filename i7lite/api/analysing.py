"""Analysing a story with the library: once if it is sound, and again to explain it if not."""

from __future__ import annotations

from contextlib import ExitStack
from functools import partial

from i7lite import library
from i7lite.analysis import pipeline
from i7lite.analysis.state import Analysis
from i7lite.budget import Budget
from i7lite.codegen import compile_routine
from i7lite.library.play import start_up, take_turn
from i7lite.model.routines import READING, Native, Routine
from i7lite.model.world import World
from i7lite.problems import Problem, Problems, messages
from i7lite.runtime.depth import room_to_recurse
from i7lite.runtime.program import Program
from i7lite.source import SourceFile, make_word
from i7lite.syntax.lexer import lex

# Reading guesses at slips in punctuation, so that each is one error. A wrong guess, as when
# `a key unlocks the box` follows a rule after a blank line, must not stop a sound story.
_FROM_GUESSES = frozenset(
    {
        "bad-block",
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
        super().__init__(file, analysis.world, self._compile, turns)
        self.analysis = analysis
        if analysis.compiled is not None:
            _forget_play(analysis.world, analysis.compiled)
        self._compiled = analysis.compiled = []

    def _compile(self, routine: Routine) -> Native:
        self._compiled.append(routine)
        return compile_routine(routine)

    def read_phrase(self, text: str) -> Routine | list[Problem]:
        from i7lite.analysis.typed_wording import read_phrase  # which only /do needs

        with READING, room_to_recurse():
            if (read_phrase, text) not in self.cache:  # a replay must get the same `[one of]`
                self.cache[read_phrase, text] = read_phrase(self.analysis, text)
        found: Routine | list[Problem] = self.cache[read_phrase, text]
        return found


def _forget_play(world: World, compiled: list[Routine]) -> None:
    """Take from a revised world what the games of its earlier version have left there."""
    for routine in compiled:  # each knows the lines that it was on
        routine.run = routine.compile_and_run
    for book in filter(None, (*world.rulebooks.values(), *(each.alone for each in world.rules))):
        book.index = None


def analysed(file: SourceFile, folders: list[str], budget: Budget | None = None) -> Analysis:
    """As Inform 10 reads the story or, if that has more errors, with an older build's names."""
    first = analysed_in(budget or Budget(), folders, Analysis(World()), file)
    return reconsidered(first, file, folders)


def reconsidered(analysis: Analysis, file: SourceFile, folders: list[str]) -> Analysis:
    """A first reading, or a better one. One that passes the end of the budget is dropped."""
    budget = analysis.budget
    read = partial(analysed_in, budget, folders)
    has_guesses = any(each.name in _FROM_GUESSES for each in analysis.problems.errors())
    if has_guesses and not budget.is_overspent:
        analysis, file = _without_guesses(analysis, file, folders) or (analysis, file)
    if analysis.problems.has_errors and file.cut_words and not budget.is_overspent:
        analysis = _better(analysis, read(*_with_all_letters(file)))
    if analysis.problems.has_errors and not (analysis.problems.is_cut_short or budget.is_overspent):
        from i7lite.analysis.older_names import OlderNames  # which a modern story never needs

        if older := OlderNames(analysis.world, file):
            return _better(analysis, read(older.new_analysis(), older.file))
    return analysis


def _without_guesses(
    guessed: Analysis, file: SourceFile, folders: list[str]
) -> tuple[Analysis, SourceFile] | None:
    """If that leaves only some of the same errors. It seldom does, so there are quicker tests."""
    budget, errors = guessed.budget, _errors_of(guessed.problems)
    literal = file.unread()
    literal.allows_guesses = False
    if file.damaged:
        with (problems := Problems()):
            lex(literal.unread(), problems)
        if not _errors_of(problems) <= errors:
            return None
    spent = budget.spent
    with ExitStack() as undo:
        revised = following(guessed, literal, folders, budget, undo)
        if revised and not _errors_of(revised.problems) < errors:
            return None
    budget.spent = spent
    retried = analysed_in(budget, folders, Analysis(World()), literal)
    is_better = not budget.is_overspent and _errors_of(retried.problems) < errors
    return (retried, literal) if is_better else None


def following(
    last: Analysis, edited: SourceFile, folders: list[str], budget: Budget, undo: ExitStack
) -> Analysis | None:
    """A first reading of an edited file, if `last` can help with it. `undo` puts `last` back."""
    spent = budget.spent
    with room_to_recurse():
        found = last.following(edited, budget, undo)
    if found and found is not last:
        analysed_in(budget, folders, found, found.world.story_file or edited)
    if found and not found.problems.is_cut_short:  # as it may be by an allowance that is old
        return found
    budget.spent = spent
    return None


def _trial(folders: list[str], last: Analysis, copy: SourceFile, undo: ExitStack) -> Analysis:
    if found := following(last, copy, folders, last.budget, undo):
        return reconsidered(found, found.world.story_file or copy, folders)
    return analysed(copy, folders, last.budget)


def _better(first: Analysis, later: Analysis) -> Analysis:
    has_fewer = len(later.problems.errors()) < len(first.problems.errors())
    return later if has_fewer and not later.budget.is_overspent else first


def _errors_of(problems: Problems) -> set[tuple[str, str, int]]:
    return {(each.name, each.span.file.name, each.span.start) for each in problems.errors()}


def _with_all_letters(file: SourceFile) -> tuple[Analysis, SourceFile]:
    """For a story whose names make no sense without the letters that Inform leaves out."""
    whole = file.unread()
    whole.keeps_all_letters = True
    analysis = Analysis(World())
    word = make_word(file.cut_words[0].text, whole, file.cut_words[0].start)
    analysis.problems.add(messages.LETTERS_BEYOND_LATIN_1.at([word], word=word.text))
    return analysis, whole


def analysed_in(
    budget: Budget, folders: list[str], analysis: Analysis, file: SourceFile
) -> Analysis:
    analysis.budget = budget
    library.install(analysis.world)
    with room_to_recurse(), budget.reading():
        pipeline.analyse(analysis, file, folders)
    return analysis


def explained(
    analysis: Analysis, file: SourceFile, folders: list[str], with_warnings: bool
) -> list[Problem]:
    """The problems of an analysed story, with one error for each slip that can be mended."""
    is_whole = not analysis.problems.is_cut_short
    with ExitStack() as undo:
        mending = None
        if analysis.problems.has_errors:
            from i7lite.analysis.fixes import Mending  # which a sound story never needs

            mending = Mending(file, analysis, partial(_trial, folders), undo)
        if with_warnings and is_whole:
            from i7lite.analysis.warnings import warn  # which playing never needs

            with room_to_recurse():
                warn(mending.analysis if mending else analysis)
        return mending.problems() if mending else analysis.problems.in_source_order()
