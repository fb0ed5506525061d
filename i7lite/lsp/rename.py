"""Renaming. The edits are tried on a copy, and refused unless every name means what it did."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

from i7lite.analysis.mentions import Mention, runs_of
from i7lite.analysis.phrases.reading.signatures import Phrase
from i7lite.lsp.snapshots import Snapshot
from i7lite.model import english
from i7lite.model.entities import Instance
from i7lite.model.kinds import Kind
from i7lite.model.rules import Action
from i7lite.problems import quoted
from i7lite.source import ARTICLES, Words, name_of, span_of, spelling

_GAP = "..."  # stands for a phrase's value
_BRACKETED = re.compile(r"\([^()]*\)")
_NOT_IN_A_NAME = re.compile(r"""[\n\r\t"“”\[\](){};:,]|[.!?](?!\w)""")

Place = tuple[str, int]  # a path and an offset


class Refusal(Exception):
    """Its message is for the author."""


class Change(NamedTuple):
    start: int
    end: int
    text: str


Changes = dict[str, list[Change]]  # by path, each in order


def definition_to_rename(snapshot: Snapshot, here: list[Mention]) -> Mention:
    if not here:
        raise Refusal("There is no name here to rename.")
    meanings = [each.named for each in here]
    mentions = snapshot.mentions_of(meanings)
    definitions = [each for each in mentions if each.defines and each.named in meanings]
    if not definitions or any(
        snapshot.path_of(each.file) not in snapshot.paths for each in mentions
    ):
        raise Refusal(f"{quoted(here[0].words)} is built in, or is named after something else.")
    return definitions[0]


def full_name(definition: Mention) -> str:
    """As it is offered for editing."""
    if isinstance(definition.named, Phrase):
        return f" {_GAP} ".join(map(spelling, runs_of(definition.words)))
    return definition.named.name


def changes_to_rename(snapshot: Snapshot, definition: Mention, new_name: str) -> Changes:
    """A shortened name stays short, unless it could then mean something else."""
    old = full_name(definition).split()
    new = _new_words(definition, old, new_name)
    mentions = snapshot.mentions_of([definition.named])
    reason, tried = None, None
    for keeps_short in (True, False):
        changes = _changes(snapshot, mentions, _Respelling(old, new, keeps_short))
        if changes != tried and not (reason := _difference_made(snapshot, changes)):
            return changes
        tried = changes
    raise Refusal(f"Renaming this to '{' '.join(new)}' would change the story. {reason}")


def _new_words(definition: Mention, old: list[str], name: str) -> list[str]:
    if isinstance(definition.named, Phrase):
        name = _BRACKETED.sub(_GAP, name).strip(". ")
    words = name.split()
    if words[1:] and words[0].lower() in ARTICLES and old[0].lower() not in ARTICLES:
        del words[0]
    if not words or _NOT_IN_A_NAME.search(name.replace(_GAP, "")):
        raise Refusal("A name is one or more words, with no punctuation or quotation marks.")
    gap = "it" if isinstance(definition.named, Action) else _GAP
    if gap in old and gap not in words:  # `buffing`, for `polishing it with`
        words += old[old.index(gap) :]
    if words.count(gap) != old.count(gap):
        raise Refusal(f"The new name must have '{gap}' as often as '{' '.join(old)}' has.")
    return words


class _Respelling:
    """What each word of the old name becomes."""

    def __init__(self, old: list[str], new: list[str], keeps_short: bool) -> None:
        self._old = tuple(word.lower() for word in old)
        self._new = new
        self._keeps_short = keeps_short
        self._is_capitalised = old[0][0].isupper()
        self._replaced: dict[str, list[str]] = {}
        self._before: dict[str, list[str]] = {}
        self._after: dict[str, list[str]] = {}
        matcher = SequenceMatcher(None, self._old, [word.lower() for word in new])
        for _, start, end, new_start, new_end in matcher.get_opcodes():
            gone, come = self._old[start:end], new[new_start:new_end]
            if not gone and start < len(old) and (not start or old[start - 1] in (_GAP, "it")):
                self._before[self._old[start]] = come
            elif not gone:
                self._after[self._old[start - 1]] = come
            elif len(gone) == len(come):
                self._replaced |= {was: [now] for was, now in zip(gone, come, strict=True)}
            else:
                self._replaced |= {was: [] for was in gone} | {gone[-1]: come}

    def of(self, mention: Mention, words: Words) -> str:
        text = " ".join(self._words_for(mention, words) or self._new)
        opens_sentence = words[0].text[0].isupper() and not self._is_capitalised
        is_printed = mention.defines and isinstance(mention.named, Instance)
        return text[0].upper() + text[1:] if opens_sentence and not is_printed else text

    def _words_for(self, mention: Mention, words: Words) -> list[str]:
        named = mention.named
        if words == self._old or (isinstance(named, Instance) and not self._keeps_short):
            return self._new
        if isinstance(named, Kind) and words == name_of(named.plural):
            return [english.plural(" ".join(self._new))]
        if isinstance(named, Instance):
            return [each for word in words for each in self._replaced.get(word, [word.text])]
        if isinstance(named, Action) and words[0] not in self._old:  # `we have polished`
            first, *rest = self._in_full(self._old[0])
            rest += (each for word in words[1:] for each in self._in_full(word))
            return [english.participle_of_gerund(first), *rest]
        return [each for word in words for each in self._in_full(word)]

    def _in_full(self, word: str) -> list[str]:
        if word not in self._replaced:
            return self._alternative(word)
        return [*self._before.get(word, ()), *self._replaced[word], *self._after.get(word, ())]

    def _alternative(self, word: str) -> list[str]:
        """One choice of a phrase's `polish/shine` becomes the choice in the same place."""
        for was in self._old:
            if word in was.split("/") and self._replaced[was]:
                choices = self._replaced[was][0].split("/")
                choice = choices[min(was.split("/").index(word), len(choices) - 1)]
                return [word if word in choices else choice, *self._in_full(was)[1:]]
        return [word]


def _changes(snapshot: Snapshot, mentions: list[Mention], respelling: _Respelling) -> Changes:
    found: dict[str, dict[int, Change]] = {}
    for mention in mentions:
        for words in runs_of(mention.words):
            file, start, end = span_of(words)
            change = Change(start, end, respelling.of(mention, words))
            if change.text != spelling(words):
                found.setdefault(snapshot.path_of(file), {}).setdefault(start, change)
    return {path: sorted(changes.values()) for path, changes in found.items()}


def _difference_made(before: Snapshot, changes: Changes) -> str | None:
    edited = {
        path: _Edited(before.document(path).source.as_typed, changes[path]) for path in changes
    }
    after = before.with_texts({path: each.text for path, each in edited.items()})

    def origin(path: str, offset: int) -> Place:
        return path, edited[path].origin(offset) if path in edited else offset

    def line_of(place: Place) -> tuple[str, int]:
        return place[0], before.document(place[0]).source.position(place[1])[0]

    faulty = {
        line_of((before.path_of(each.span.file), each.span.start))
        for each in before.analysis.problems.errors()
    }
    for error in after.analysis.problems.errors():
        path, line = line_of(origin(after.path_of(error.span.file), error.span.start))
        if (path, line) not in faulty:
            return f"Line {line} would have an error: {error.message}"
    was = {
        ((path, edited[path].start_of_change(at) if path in edited else at), meaning)
        for (path, at), meaning in _meanings(before)
    }
    now = {(origin(*place), meaning) for place, meaning in _meanings(after)}
    if differing := was ^ now:
        return f"A name on line {line_of(min(differing)[0])[1]} would mean something else."
    return None


def _meanings(snapshot: Snapshot) -> Iterator[tuple[Place, str]]:
    """Where each mention is, and its meaning in terms that renaming leaves alone."""
    numbers: dict[object, int] = {}
    for path, mentions in sorted(snapshot.mentions.items()):
        for mention in sorted(mentions, key=lambda each: each.place):
            number = numbers.setdefault(mention.named, len(numbers))
            meaning = f"{type(mention.named).__name__} {number} {mention.defines}"
            yield (path, mention.words[0].start), meaning


class _Edited:
    """A text with changes made to it, and the way back to its first offsets."""

    def __init__(self, text: str, changes: Iterable[Change]) -> None:
        self._changes = [Change(0, 0, ""), *changes]
        self._starts: list[int] = []  # of the changes, once they are made
        self.text = ""
        for change, following in pairwise([*self._changes, Change(len(text), len(text), "")]):
            self._starts.append(len(self.text))
            self.text += change.text + text[change.end : following.start]

    def origin(self, offset: int) -> int:
        at = bisect_right(self._starts, offset) - 1
        change = self._changes[at]
        beyond = offset - self._starts[at] - len(change.text)
        return change.start if beyond < 0 else change.end + beyond

    def start_of_change(self, offset: int) -> int:
        """For a first offset, as `origin` would give it."""
        change = self._changes[bisect_right(self._changes, offset, key=lambda c: c.start) - 1]
        return change.start if offset < change.end else offset
