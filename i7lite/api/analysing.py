"""Analysing a story with the library: once if it is sound, and again to explain it if not."""

from __future__ import annotations

from contextlib import ExitStack
from functools import partial

from i7lite import library
from i7lite.analysis import pipeline
from i7lite.analysis.state import Analysis
from i7lite.budget import STARTING, Budget
from i7lite.codegen import compile_routine
from i7lite.library.play import start_up, take_turn
from i7lite.model.routines import READING, Native, Routine
from i7lite.model.world import World
from i7lite.problems import Problem, Problems, TooLarge, messages
from i7lite.runtime.depth import room_to_recurse
from i7lite.runtime.program import Program
from i7lite.source import SourceFile, make_word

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

_Identity = tuple[str, str, int]  # an error's name, file and offset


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
    has_guesses = any(each.name in _FROM_GUESSES for each in analysis.problems.errors())
    if has_guesses and not analysis.budget.is_overspent:
        analysis, file = _without_guesses(analysis, file, folders) or (analysis, file)
    return _with_other_names(analysis, file, folders)


def _with_other_names(analysis: Analysis, file: SourceFile, folders: list[str]) -> Analysis:
    budget = analysis.budget
    read = partial(analysed_in, budget, folders)
    if analysis.problems.has_errors and file.cut_words and not budget.is_overspent:
        analysis = _better(analysis, read(*_with_all_letters(file)))
    if analysis.problems.has_errors and not (analysis.problems.is_cut_short or budget.is_overspent):
        from i7lite.analysis.older_names import OlderNames  # which a modern story never needs

        if older := OlderNames(analysis.world, file):
            return _better(analysis, read(older.new_analysis(), older.file))
    return analysis


class _SomeOf(Problems):
    """Ends a reading at the first error that is not one of these."""

    def __init__(self, errors: set[_Identity]) -> None:
        super().__init__()
        self._allowed = errors

    def add(self, problem: Problem) -> None:
        if problem.severity == "error" and _identity(problem) not in self._allowed:
            raise TooLarge(problem)
        super().add(problem)


def _without_guesses(
    guessed: Analysis, file: SourceFile, folders: list[str]
) -> tuple[Analysis, SourceFile] | None:
    """If that leaves only some of the same errors, which a revision can usually rule out."""
    budget, spent = guessed.budget, guessed.budget.spent
    errors = set(map(_identity, guessed.problems.errors()))
    literal = file.unread()
    literal.allows_guesses = False

    def is_better(analysis: Analysis) -> bool:
        if analysis is not guessed:
            if not guessed.problems.is_cut_short:  # or errors may be withdrawn at the end
                analysis.problems = _SomeOf(errors)
            analysed_in(budget, folders, analysis, analysis.world.story_file or literal)
        return not budget.is_overspent and set(map(_identity, analysis.problems.errors())) < errors

    with ExitStack() as undo, room_to_recurse():
        revised = guessed.following(literal, budget, undo)
        may_be_better = not revised or is_better(revised)
    budget.spent = spent
    if may_be_better and is_better(retried := Analysis(World())):
        return retried, literal
    budget.spent = max(budget.spent, spent + budget.clean_check - STARTING)  # however it ended
    return None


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
    first = following(last, copy, folders, last.budget, undo)
    first = first or analysed_in(last.budget, folders, Analysis(World()), copy)
    return _with_other_names(first, first.world.story_file or copy, folders)


def _better(first: Analysis, later: Analysis) -> Analysis:
    has_fewer = len(later.problems.errors()) < len(first.problems.errors())
    return later if has_fewer and not later.budget.is_overspent else first


def _identity(error: Problem) -> _Identity:
    return error.name, error.span.file.name, error.span.start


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
