"""Explaining a sentence in which no verb was found."""

from __future__ import annotations

from i7lite.analysis.assertions.draft import Draft
from i7lite.problems import AlreadyReported, Mistake, closest, messages
from i7lite.source import Words, is_text

_RULE_OPENINGS = ("instead", "before", "after", "check", "carry", "report", "when", "every", "at")
_PHRASE_OPENINGS = ("say", "now", "if", "otherwise", "else", "let", "try", "move", "repeat", "end")


def no_verb(d: Draft, words: Words) -> Exception:
    if d.is_doubtful(words[1:]) and words[0] not in _PHRASE_OPENINGS:
        return AlreadyReported()
    if stray := stray_phrase(words):
        return stray
    if words[0] in _RULE_OPENINGS:
        return Mistake(messages.NO_VERB_IN_PREAMBLE.at(words))
    if words[0] == "," or is_text(words[0]):
        return Mistake(messages.NO_VERB_IN_FRAGMENT.at(words))
    d.doubt(words)
    d.subject = d.it = None
    usages = d.world.verbs.usages
    known = [name[0] for name, usage in usages.items() if usage.tense == "present"]
    guesses = (
        closest(word, ["understand", *known]) for word in words if word.isalpha() and word[3:]
    )
    guess = next(filter(None, guesses), None)
    return Mistake(messages.NO_VERB.at(words, guess=guess))


def stray_phrase(words: Words) -> Mistake | None:
    """A phrase that has become separated from its rule."""
    if words[0] not in _PHRASE_OPENINGS:
        return None
    return Mistake(messages.PHRASE_AS_SENTENCE.at(words))
