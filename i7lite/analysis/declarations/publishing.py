"""The title line, and the sentences about releasing a story, which have no effect on play."""

from __future__ import annotations

import re
from functools import partial

from i7lite.analysis.declarations.common import Later, bracketed_ending, description_after
from i7lite.analysis.declarations.forms import sentence
from i7lite.analysis.literals import read_number
from i7lite.analysis.phrases import fragments
from i7lite.analysis.state import Analysis
from i7lite.model.entities import Variable
from i7lite.model.publication import Companion
from i7lite.problems import Mistake, closest, messages
from i7lite.source import ARTICLES, Word, Words, is_text, span_of, spelling, split_at
from i7lite.syntax.declaration_nodes import ReleaseInstruction
from i7lite.syntax.texts import characters_of
from i7lite.wording import match

# Each quoted text is written as a lone quotation mark.
_COMPANIONS = (
    *("cover art", "story file", "existing story file", 'existing story file called "'),
    *("website", '" website', "interpreter", '" interpreter', 'style sheet "', 'javascript "'),
    *("solution", "source text", "library card", "introductory booklet", "introductory postcard"),
    *("separate figures", "separate sounds", 'file "', 'file " in "', 'file of " called "'),
)
_BLURBS = ("blurb", "introductory blurb")
_VISIBILITY = "^(public|private) (?=source text|solution|library card)"


def read_title(analysis: Analysis, words: Words, later: Later) -> None:
    """`"Title" by Author (in English)`."""
    world = analysis.world
    before, note = bracketed_ending(words)
    if note[:1] == ("in",):
        words = before
        if note != ("in", "english"):
            raise Mistake(messages.NOT_IN_ENGLISH.at(note))
    _set_text(analysis, world.standard.story_title, words[0], later)
    author = words[2:]
    if len(words) > 1 and (words[1] != "by" or not author):
        raise Mistake(messages.WORDS_AFTER_TITLE.at(words[1:]))
    if author and words[1].start == span_of(words[:1]).end:
        analysis.problems.add(messages.TITLE_TOUCHES_BY.at(words[:2]))
    if len(author) == 1 and is_text(author[0]):
        _set_text(analysis, world.standard.story_author, author[0], later)
    elif author:
        file, start, end = span_of(author)
        typed = file.text[start:end]  # with its spaces, unless a comment is among them
        world.standard.story_author.initial = spelling(author) if "[" in typed else typed
    if '""' in words or (len(author) > 1 and any(map(is_text, author))):
        analysis.problems.add(messages.TITLE_PARTLY_QUOTED.at(words))


def _set_text(analysis: Analysis, variable: Variable, text: Word, later: Later) -> None:
    """In a title, an apostrophe is never a quotation mark."""
    variable.initial = characters_of(text).replace("[']", "'")
    if "[" in variable.initial:
        later.append(partial(_set_template, analysis, variable, text))


def _set_template(analysis: Analysis, variable: Variable, text: Word) -> None:
    variable.initial = fragments.text(analysis, text)


def read_release(analysis: Analysis, node: ReleaseInstruction) -> None:
    if node.words[0] != "release":
        return
    for words in split_at(node.details, ",", "and"):
        plain = [word for word in bracketed_ending(words)[0] if word not in ARTICLES]
        wording = re.sub(
            _VISIBILITY, "", " ".join('"' if is_text(word) else word for word in plain)
        )
        if wording in _BLURBS:
            analysis.problems.add(messages.RELEASE_WITH_BLURB.at(words))
            continue
        if wording not in _COMPANIONS:
            guess = closest(wording, (each for each in _COMPANIONS if '"' not in each))
            raise Mistake(messages.UNKNOWN_RELEASE_ITEM.at(words, guess=guess))
        is_private = plain[0] == "private"
        analysis.world.companions.append(
            Companion(wording, is_private, description_after(words), words)
        )


@sentence("the? this/story is episode (details)")
def _check_episode(analysis: Analysis, words: Words) -> bool:
    number, series = match("(number) of (series)", words) or ((), ())
    if read_number(number) is None or len(series) != 1 or not is_text(series[0]):
        raise Mistake(messages.EPISODE_MISWORDED.at(words))
    return True
