"""Words that may be misspellings, among those that an error involves."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from functools import cached_property, partial
from itertools import pairwise
from operator import attrgetter

from i7lite.analysis.fixes.copies import QUOTATION, Copy, Odds, Repair
from i7lite.analysis.phrases.reading.vocabulary import known_words
from i7lite.analysis.state import Analysis
from i7lite.edit_distance import neighbours, slips_between
from i7lite.problems import Note, Problem, messages
from i7lite.source import Span, Word, make_word, without_article
from i7lite.syntax.lexer import words_of

# The words that shape a sentence, which are more often meant than any that are like them.
_KEYWORDS = """
    is are has have can be of in on to from with and the that which than then when while called
    kind varies variable usually always initially never either understand as action applying
    activity listed first last rule rules rulebook begins ends relates means verb defined
    definition decide whether what instead before after every this otherwise repeat running
    through above below here everywhere part volume book chapter section table topic use test
    various each other another blank rows include release requiring plural specifies mistake
    command now let say try continued replaced amended
"""
_WORD = re.compile(r"[^\W\d_][\w'-]*\w")
_SUBSTITUTION = re.compile(r"\[[^\[\]]*\]")
_MISREAD = ("unknown-", "no-verb", "not-", "bad-", "cannot-assert", "misplaced-")
_GUESSES = 3  # for each word
_start = attrgetter("start")


class Spellings:
    def __init__(self, copy: Copy, analysis: Analysis) -> None:
        self._copy = copy
        self._world = analysis.world
        self._words = _words_of(copy)
        uses = Counter(self._words)
        self._uses = Counter({str(word): count for word, count in uses.items()})
        titles = {  # which declare nothing
            at
            for start, each in copy.read.headings[1:]
            for at in range(start, start + len(each.title))
        }
        self._keywords = set(_KEYWORDS.split())
        self.known = known_words(analysis) | self._keywords
        self.once = {
            str(word): word.start
            for word, count in uses.items()
            if count == 1 and word.start not in titles
        }

    @cached_property
    def _pairs(self) -> set[tuple[str, str]]:
        return set(pairwise(self._words))

    def words_in(self, error: Problem) -> list[Word]:
        copy = self._copy
        first, last = copy.clause_at(error.span.start)[0], copy.clause_at(error.span.end)[1]
        return self._words[self._position(first) : self._position(last)]

    def _position(self, offset: int) -> int:
        return bisect_left(self._words, offset, key=_start)

    def within(self, error: Problem) -> Iterator[Repair]:
        """For slips in the faulty sentence."""
        for word in self.words_in(error):
            yield from self._corrections(word.start, str(word), error)

    def elsewhere(self, error: Problem) -> Iterator[Repair]:
        """For slips in the sentences that the faulty one depends on."""
        quotations = " ".join(QUOTATION.findall(f"{error.message} {error.help}")).lower()
        spelt = set(map(str, self.words_in(error)))
        named = set(_WORD.findall(quotations)) - spelt
        for word in sorted(named & self.once.keys() - self._keywords):
            for meant in neighbours(word, self.known, 1)[:_GUESSES]:
                yield self._repair(self.once[word], word, meant, Odds.POSSIBLE)
        yield from self._keywords_near(spelt)
        if error.name == "unknown-name":  # so the rest of its sentence is not in question
            file, start, end = error.span
            yield from self._declarations(set(_WORD.findall(file.text[start:end].lower())))
        else:
            yield from self._declarations(spelt | named | set(_WORD.findall(error.message)))

    def _corrections(self, start: int, word: str, error: Problem) -> Iterator[Repair]:
        is_known, is_rare = word in self.known, self._uses[word] == 1
        if is_known and (len(word) < 3 or not error.name.startswith(_MISREAD)):
            return
        is_ordinary = not is_known or (is_rare and word not in self._keywords)
        wanted = self.known if is_ordinary else self._keywords
        guesses = neighbours(word, wanted, 2 if is_rare and not is_known else 1)
        if guesses[1:]:
            guesses.sort(key=partial(self._unlikeliness, start, word))
        for meant in guesses[:_GUESSES]:
            if is_known and not is_rare and sorted(word) != sorted(meant):
                continue
            is_likely = not is_known and is_rare and slips_between(word, meant) == 1
            odds = Odds.LIKELY if is_likely else Odds.POSSIBLE if is_rare else Odds.REMOTE
            yield self._repair(start, word, meant, odds)

    def _declarations(self, involved: set[str]) -> Iterator[Repair]:
        """For a word that is written only once, perhaps in declaring what the error is about."""
        for word in sorted(involved):
            if len(word) > 3 and (self._uses[word] > 1 or word in self._keywords):
                for slip in neighbours(word, self.once.keys() - self._keywords, 1):
                    yield self._repair(self.once[slip], slip, word, Odds.POSSIBLE)

    def _keywords_near(self, involved: set[str]) -> Iterator[Repair]:
        """For a slip in the shape of a sentence that shares a rare word with the faulty one."""
        rare = {
            word for word in involved - self._keywords if len(word) > 3 and self._uses[word] < 4
        }
        clauses = {
            self._copy.clause_at(each.start) for each in filter(rare.__contains__, self._words)
        }
        for first, last in sorted(clauses):
            for word in self._words[self._position(first) : self._position(last)]:
                if len(word) > 3 and word in self.once:
                    for meant in neighbours(word, self._keywords, 1):
                        yield self._repair(word.start, str(word), meant, Odds.REMOTE)

    def _unlikeliness(self, start: int, word: str, meant: str) -> tuple[int, ...]:
        at = self._position(start)
        before, after = self._words[at - 1], self._words[(at + 1) % len(self._words)]
        fits = ((before, meant) in self._pairs) + ((meant, after) in self._pairs)
        is_jumbled = sorted(word) == sorted(meant)
        is_familiar = meant in self._keywords or meant in self._uses
        return slips_between(word, meant), -is_jumbled, -fits, -is_familiar, -len(meant)

    def _repair(self, start: int, word: str, meant: str, odds: Odds) -> Repair:
        end = start + len(word)
        if self._copy.file.text[start].isupper():
            meant = meant.capitalize()
        return Repair(start, end, meant, odds, partial(self._explain, start, end, meant))

    def _explain(self, start: int, end: int, meant: str, cured: list[Problem]) -> Problem:
        word = self._copy.file.text[start:end].lower()
        is_word = word in self.known and not self._is_coined(word)
        return _misspelling(self._copy, Span(self._copy.file, start, end), meant, is_word, cured)

    def _is_coined(self, word: str) -> bool:
        """Whether the story has brought the word in, as part of a name of its own."""
        found = [
            each for name, all_of in self._world.names.items() if word in name for each in all_of
        ]
        return bool(found) and all(getattr(each, "where", None) for each in found)


def _words_of(copy: Copy) -> list[Word]:
    """Those outside quotation marks, and those in substitutions."""
    words = copy.read.words
    plain = {each for each in set(words) if _WORD.fullmatch(each) and len(each) == len(each.text)}
    inner = [
        make_word(found[0], copy.file, text.start + found.start())
        for text in copy.texts
        for inside in _SUBSTITUTION.finditer(text.text)
        for found in _WORD.finditer(text.text, *inside.span())
    ]
    return sorted([*filter(plain.__contains__, words), *inner], key=_start)


def _misspelling(
    copy: Copy, where: Span, meant: str, is_word: bool, cured: list[Problem]
) -> Problem:
    _, start, end = where
    written = copy.file.text[start:end]
    mended = copy.clause_with(start, end, meant)
    hint = f"Did you mean '{meant}'" + ("?" if mended == meant else f", as in '{mended}'?")
    first, last = copy.clause_at(start)
    own = [each for each in cured if each.span.start <= last and each.span.end >= first]
    error = (own or cured)[0]
    blamed = without_article(words_of(copy.file.text[error.span.start : error.span.end]))
    if not own and blamed == (meant.lower(),):  # the slip is in the declaration of this name
        hint = messages.SPELL_AS_DECLARED.format(written=written)
        return error._replace(help=hint, note=Note(where, messages.THIS_IS_THE_DECLARATION))
    if own and (is_word or blamed == (written.lower(),)):
        is_said = f"Did you mean '{meant}', as in" in (error.help or "")
        return error if is_said else error._replace(help=hint)
    clause = copy.clause_with(start, end, written)
    problem = messages.MISSPELT.at(where, written=written, clause=clause, help=hint)
    if not own:
        return problem._replace(note=Note(error.span, error.message))
    keeps_name = error.name.startswith(("unknown-", "no-", "bad-"))
    return problem._replace(name=error.name) if keeps_name else problem
