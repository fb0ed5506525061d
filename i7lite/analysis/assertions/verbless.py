"""Explaining a sentence in which no verb was found."""

from __future__ import annotations

from i7lite.analysis.assertions.draft import Draft
from i7lite.problems import AlreadyReported, Mistake, closest, quoted
from i7lite.source import Words, is_text

_RULE_OPENINGS = ("instead", "before", "after", "check", "carry", "report", "when", "every", "at")
_PHRASE_OPENINGS = ("say", "now", "if", "otherwise", "else", "let", "try", "move", "repeat", "end")


def no_verb(d: Draft, words: Words) -> Exception:
    if d.is_doubtful(words[1:]) and words[0] not in _PHRASE_OPENINGS:
        return AlreadyReported()
    if stray := stray_phrase(words):
        return stray
    message = f"There is no verb that I know in {quoted(words)}."
    if words[0] in _RULE_OPENINGS:
        return Mistake("no-verb", words, message, "A rule needs a colon after its opening words.")
    if words[0] == "," or is_text(words[0]):
        return Mistake("no-verb", words, message, "Is there a stray full stop just before it?")
    d.doubt(words)
    d.subject = d.it = None
    usages = d.world.verbs.usages
    known = [name[0] for name, usage in usages.items() if usage.tense == "present"]
    guesses = (
        closest(word, ["understand", *known]) for word in words if word.isalpha() and word[3:]
    )
    guess = next(filter(None, guesses), None)
    hint = "A verb must be declared before it is used: 'The verb to love means ...'."
    return Mistake("no-verb", words, message, f"Did you mean '{guess}'?" if guess else hint)


def stray_phrase(words: Words) -> Mistake | None:
    """A phrase that has become separated from its rule."""
    if words[0] not in _PHRASE_OPENINGS:
        return None
    message = f"{quoted(words)} is a phrase, but it is not inside any rule."
    hint = "A full stop or a blank line ends a rule. Put semicolons between its phrases."
    return Mistake("phrase-outside-rule", words, message, hint)
