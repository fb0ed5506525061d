"""Telling the part of some faulty words that was understood from the part that was not."""

from __future__ import annotations

from i7lite.analysis.phrases.reading.hints import near_phrases
from i7lite.analysis.phrases.reading.hints.trials import works
from i7lite.analysis.phrases.reading.phrasebook import ActionName
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model import kinds
from i7lite.problems import Mistake, messages, quoted
from i7lite.source import Words, is_text, outside_brackets, spelling
from i7lite.wording import after, cuts

_WORDINGS_SHOWN = 3


def misread_part(r: Reader, words: Words, sort: str) -> Mistake | None:
    if fact := after("now", words) if sort == "phrase" else words if sort == "condition" else ():
        return _in_fact(r, fact)
    if action := after("silently? try", words) if sort == "phrase" else ():
        return _in_action(r, action)
    if sort == "action":
        return _in_action(r, words)
    return _left_over(r, words, sort) or _in_gap(r, words, sort) or _only_begun(r, words, sort)


def _means_something(r: Reader, words: Words) -> bool:
    return bool(r.reading(words) or r.noun(words) or is_text(words[0]) and len(words) == 1)


def _not_understood(understood: Words, part: Words, help: str | None) -> Mistake:
    return Mistake(messages.PART_NOT_UNDERSTOOD.at(part, understood=quoted(understood), help=help))


def _bad_noun(whole: Words, part: Words) -> Mistake:
    return Mistake(messages.NOUN_NOT_UNDERSTOOD.at(part, whole=quoted(whole)))


def _in_fact(r: Reader, words: Words) -> Mistake | None:
    verbs = r.world.verbs
    at = next((at for at in outside_brackets(words) if at and verbs.usages_at(words, at)), None)
    if at is None:
        is_noun = _means_something(r, words)
        return (
            Mistake(messages.NOTHING_SAID_OF.at(words))
            if is_noun
            else _left_over(r, words, "condition")
        )
    end = verbs.usages_at(words, at)[0][1]
    if end == len(words):
        return Mistake(messages.NOTHING_AFTER_VERB.at(words))
    end = max([end, *(each for _, each in verbs.prepositions_at(words, end) if words[each:])])
    subject, verb, rest = words[:at], words[at:end], words[end:]
    if not _means_something(r, subject):
        return _bad_noun(words, subject) if _means_something(r, rest) else None
    if not _means_something(r, rest):
        return _left_over(r, words, "condition", end) or _bad_noun(words, rest)
    return Mistake(
        messages.VERB_CANNOT_JOIN.at(
            words, subject=quoted(subject), verb=quoted(verb), rest=quoted(rest)
        )
    )


def _in_action(r: Reader, words: Words) -> Mistake | None:
    begun = [
        each
        for each in r.phrasebook.actions_starting(words[0])
        if words[: len(each.opening)] == each.opening
    ]
    if not begun:
        return None
    name = max(begun, key=lambda each: (len(each.opening), sum(map(words.count, each.closing))))
    start = len(name.opening)
    ends = range(len(words), start, -1) if name.action.slots else ()
    end = next((each for each in ends if _means_something(r, words[start:each])), start)
    if name.closing and words[end:][: len(name.closing)] == name.closing:
        end += len(name.closing)
    help = messages.ACTION_IS_WRITTEN.format(action=_in_full(name))
    if end == len(words):
        return Mistake(messages.ACTION_UNFINISHED.at(words, help=help))
    if words[end] in ("or", "and"):
        help = messages.ONE_NOUN_TO_A_RULE
    elif len(name.action.slots) == 2 and not name.closing and end > start:
        help = messages.ACTION_NEEDS_IT.format(name=name.whole[0], preposition=words[end])
    return _not_understood(words[:end], words[end:], help)


def _in_full(name: ActionName) -> str:
    first, second, *_ = (
        *('"..."' if each.kind is kinds.TOPIC else "something" for each in name.action.slots),
        *("", ""),
    )
    return " ".join(filter(None, (*name.opening, first, *name.closing, second)))


def _in_gap(r: Reader, words: Words, sort: str) -> Mistake | None:
    """The words fit the wording of a phrase, but one of its gaps has nonsense in it."""
    for family in r.phrasebook.candidates(near_phrases.ROLES.get(sort, "value"), words):
        for gaps in cuts(family.wording, words) if family.wording[0] else ():
            unread = [each for each in gaps if not _means_something(r, each)]
            if len(unread) == 1:
                return _bad_noun(words, unread[0])
    return None


def _left_over(r: Reader, words: Words, sort: str, more_than: int = 1) -> Mistake | None:
    for end in range(len(words) - 1, more_than, -1):
        if works(r, spelling(words[:end]), sort):
            is_joined = sort == "phrase" and words[end] in ("and", ",", "then")
            help = messages.SEMICOLON_BETWEEN_PHRASES if is_joined else None
            return _not_understood(words[:end], words[end:], help)
    return None


def _only_begun(r: Reader, words: Words, sort: str) -> Mistake | None:
    wordings = near_phrases.begun_by(r, words, near_phrases.ROLES.get(sort, "value"))
    if not wordings:
        return None
    listed = " or ".join(f"'{each}'" for each in wordings[:_WORDINGS_SHOWN])
    return Mistake(messages.PHRASE_ONLY_BEGUN.at(words, first=quoted(words[:1]), wordings=listed))
