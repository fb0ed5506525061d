"""Trying other wordings in the place of one that cannot be read."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

from i7lite import budget
from i7lite.analysis.phrases.reading.hints import idioms, near_phrases, slips
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model import ir
from i7lite.problems import Edit, Fix, Problem, Problems, messages
from i7lite.source import LIBRARY, Words, span_of, spelling
from i7lite.syntax.lexer import words_of
from i7lite.wording import without_suffix

_MOST_TRIALS = 25  # for one error
_MOST_WORDS = 40
_STEPS_OF_A_TRIAL = 100  # besides those of its reading


def deserves_search(words: Words) -> bool:
    is_itself_a_trial = words[0].file.name == LIBRARY
    return not is_itself_a_trial and len(words) <= _MOST_WORDS and budget.can_suggest()


def with_rewording(
    r: Reader, error: Problem, words: Words, sort: str, unknown: list[int], local: set[str]
) -> Problem | None:
    """The error, with the first other wording that works as its hint and its fix."""
    tried = {spelling(words).lower()}
    for text, help in _candidates(r, words, sort, unknown, local):
        if len(tried) > _MOST_TRIALS:
            break
        if text.lower() not in tried and works(r, text, sort):
            fix = Fix((Edit(span_of(words), text),), is_certain=False)
            return error._replace(help=help, fix=fix)
        tried.add(text.lower())
    return None


def _candidates(
    r: Reader, words: Words, sort: str, unknown: list[int], local: set[str]
) -> Iterator[tuple[str, str]]:
    shown = "[{}]" if words[0].file.text.endswith("[", 0, words[0].start) else "{}"
    for meant, text in slips.respellings(r, words, unknown, local):
        if meant == text.lower():
            yield text, messages.DID_YOU_MEAN.format(guess=shown.format(text))
        else:
            yield text, messages.DID_YOU_MEAN_AS_IN.format(meant=meant, mended=shown.format(text))
    words = without_suffix("then", words)  # which often comes with another mistake
    others = idioms.rewordings(r, words, sort), near_phrases.rewordings(r, words, sort)
    for text in chain([spelling(words)], *others):
        yield text, messages.WRITE_INSTEAD.format(wording=shown.format(text))


def works(r: Reader, text: str, sort: str) -> bool:
    """Whether a wording would be read here with no error, and no warning either."""
    budget.spend(_STEPS_OF_A_TRIAL)
    code, problems = None, Problems()
    with r.analysis.aside(problems), problems:
        code = r.within(r.scope.copy()).code_for(words_of(text), sort)
    nodes = (node for each in code or () for node in each.walk())
    has_warning = any(isinstance(each, ir.Remark) for each in nodes)
    return code is not None and not (problems or has_warning)
