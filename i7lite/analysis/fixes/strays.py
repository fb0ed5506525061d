"""A word too many: in the faulty sentence, or in the declaration of a name that it uses."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property, partial

from i7lite import budget
from i7lite.analysis.fixes.copies import QUOTATION, Copy, Odds, Repair
from i7lite.analysis.fixes.spelling import Spellings
from i7lite.analysis.state import Analysis
from i7lite.model.entities import Adjective
from i7lite.problems import Note, Problem, messages
from i7lite.source import ARTICLES, Name, Span

_VAGUE = ("unknown-name", "not-understood", "no-verb", "bad-block")


class Strays:
    """Only a word that is written once can be one."""

    def __init__(
        self, copy: Copy, analysis: Analysis, spellings: Spellings, errors: list[Problem]
    ) -> None:
        self._copy = copy
        self._spellings = spellings
        self._is_alone = len(errors) == 1
        self._blamed = Counter(word for each in errors for word in _words_said(each))
        self._analysis = analysis

    @cached_property
    def _names(self) -> dict[str, Name]:
        """The shortest that each such word is part of."""
        headings = (each.where for each in self._analysis.phrasebook.phrases() if each.where)
        declared = (
            name
            for name, meanings in self._analysis.world.names.items()
            if any(isinstance(each, Adjective) or getattr(each, "where", ()) for each in meanings)
        )
        names: dict[str, Name] = {}
        for name in sorted([*declared, *headings], key=len):
            for word in (each for each in name if each in self._spellings.once):
                names.setdefault(word, name)
        return names

    def repairs(self, error: Problem) -> Iterator[Repair]:
        once, (file, start, end) = self._spellings.once, error.span
        is_named_already = self._is_alone and file.text[start:end].lower() in once
        opening, close = self._copy.paragraph_at(start)
        for word in sorted(once.keys() - self._spellings.known):
            if opening <= once[word] < close and not is_named_already:
                yield self._without(word, Odds.POSSIBLE)
        said = _words_said(error)
        budget.spend(len(once))
        for word, name in self._names.items():
            if shared := said.intersection(name) - {word}:
                is_widespread = max(self._blamed[each] for each in shared) > 1
                yield self._without(word, Odds.LIKELY if is_widespread else Odds.REMOTE)

    def _without(self, word: str, odds: Odds) -> Repair:
        file, start = self._copy.file, self._spellings.once[word]
        where = Span(file, start, start + len(word))
        end = where.end + file.text.startswith(" ", where.end)
        return Repair(start, end, "", odds, partial(self._explain, where))

    def _explain(self, where: Span, cured: list[Problem]) -> Problem:
        copy, (file, start, end) = self._copy, where
        written, (first, last) = file.text[start:end], copy.clause_at(start)
        own = [each for each in cured if each.span.start <= last and each.span.end >= first]
        name = self._names.get(written.lower())
        clause, rest = copy.clause_with(start, end, written), copy.clause_with(start, end, "")
        if not own and cured[0].name != "bad-block":
            help = messages.WORD_AS_DECLARED.format(name=" ".join(name) if name else clause)
            return cured[0]._replace(help=help, note=Note(where, messages.THIS_IS_THE_DECLARATION))
        if own and (name or own[0].span == where or _is_precise(own[0], where)):
            return own[0]
        return messages.STRAY_WORD.at(where, written=written, clause=clause, rest=rest)


def _is_precise(error: Problem, word: Span) -> bool:
    """It already says what is wrong with the words around this one."""
    return error.name not in _VAGUE and error.span.start <= word.start < error.span.end


def _words_said(error: Problem) -> set[str]:
    """The words that it blames, and any others that it quotes."""
    file, start, end = error.span
    quotations = QUOTATION.findall(f"{error.message} {error.help}")
    text = " ".join([file.text[start:end], *quotations]).lower()
    return set(re.findall(r"\w[\w-]+", text)) - ARTICLES - {"of", "to", "in", "on", "is", "rule"}
