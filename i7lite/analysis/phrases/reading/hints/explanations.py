"""The likeliest reason why some wording cannot be read, and the best hint to give with it."""

from __future__ import annotations

import re

from i7lite.analysis.phrases.reading.hints import parts, trials
from i7lite.analysis.phrases.reading.hints.rewriting import spliced
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.analysis.phrases.reading.vocabulary import known_words
from i7lite.model import ir, kinds
from i7lite.model.kinds import Kind
from i7lite.problems import Mistake, messages, quoted
from i7lite.source import Words, is_text, span_of, spelling, without_article
from i7lite.wording import match

_EXPECTED = {
    "phrase": "a phrase that does something",
    "condition": "a condition that can be tested",
    "value": "a value",
    "substitution": "something that can be said",
    "action": "an action that a rule can apply to",
    "description": "a description",
}
_AFTER_A_SUBJECT = re.compile(r"\[(?:the |we|they|it|regarding )[^\[\]]*\] ?\[$", re.IGNORECASE)


def explained(r: Reader, words: Words, sort: str, new_names: Words) -> Mistake:
    local = {word for name in (*r.scope.visible(), *r.scope.options) for word in name}
    local.update(new_names, _called_names(words), words[1:2] if words[0] == "let" else ())
    unknown = _unknown_positions(r, words, local)
    complaint = max(reversed(r.complaints), key=_extent, default=None)
    if not unknown:
        likeliest = complaint or _missing_now(r, words, sort)
        if likeliest and likeliest.problem.help:
            return likeliest
    mistake = _unknown_words(r, words, sort, unknown) or complaint or _mismatch(r, words)
    plain = mistake or _unreadable(r, words, sort)
    if not trials.deserves_search(words):
        return plain
    if reworded := trials.with_rewording(r, plain.problem, words, sort, unknown, local):
        return Mistake(reworded)
    if mistake or plain.problem.help:
        return plain
    faulty = (r.culprit, "condition") if r.culprit else (words, sort)
    return parts.misread_part(r.within(r.scope.copy()), *faulty) or plain


def _extent(complaint: Mistake) -> int:
    return complaint.problem.span.end - complaint.problem.span.start


def _unknown_positions(r: Reader, words: Words, local: set[str]) -> list[int]:
    known = known_words(r.analysis)
    return [
        at
        for at, word in enumerate(words)
        if word not in known and word not in local and word[0].isalpha()
    ]


def _unknown_words(r: Reader, words: Words, sort: str, unknown: list[int]) -> Mistake | None:
    if not unknown:
        return None
    start, end = unknown[0], next(at + 1 for at in unknown if at + 1 not in unknown)
    culprit, rest = words[start:end], spliced(words, start, end, "")
    help = _how_to_declare(words, sort, start)
    if start == 0 and sort == "phrase":
        first = quoted(culprit[:1])
        return Mistake(
            messages.UNKNOWN_PHRASE.at(culprit, first=first, whole=quoted(words), help=help)
        )
    if start == 0 and sort == "action" and words[0].endswith("ing"):
        return Mistake(messages.UNKNOWN_ACTION.at(culprit, whole=quoted(words), help=help))
    if " " in rest and trials.deserves_search(words) and trials.works(r, rest, sort):
        help = messages.LEAVE_IT_OUT.format(rest=rest)
    elif end == len(words) and (fact := match("now? (subject) is/are not?", words[:start])):
        subject = r.reading(fact[0])
        if subject and subject.kind.is_object:
            owner = (
                spelling(fact[0]) if isinstance(subject, ir.Const) else subject.kind.with_article
            )
            help = messages.IF_AN_ADJECTIVE.format(owner=owner, adjective=spelling(culprit))
    whole = f", in {quoted(words)}," if rest else ""
    return Mistake(messages.UNKNOWN_NAME.at(culprit, whole=whole, help=help))


def _called_names(words: Words) -> list[str]:
    names, inside = [], False
    for word in words:
        inside = word == "called" or (inside and word != ")")
        if inside:
            names.append(str(word))
    return names


def _as_a_verb(words: Words) -> str | None:
    """For the second substitution of `[The noun] [shrug]`."""
    file, start, _ = span_of(words)
    if len(words) > 1 or not _AFTER_A_SUBJECT.search(file.text, max(start - 80, 0), start):
        return None
    verb = re.sub(r"(?<=[sxzh])es$|(?<!s)s$", "", words[0])
    return messages.DECLARE_ADAPTIVE_VERB.format(verb=verb)


def _how_to_declare(words: Words, sort: str, position: int) -> str:
    if sort == "substitution" and (verb := _as_a_verb(words)):
        return verb
    if sort == "phrase" and (timed := match("(event) in (delay) from now", words)):
        return messages.DECLARE_EVENT.format(event=spelling(timed[0]))
    if position == 0 and sort == "phrase":
        return messages.DEFINE_PHRASE
    if position == 0 and sort == "action":
        return messages.DECLARE_ACTION
    if sort == "substitution":
        return messages.DEFINE_SUBSTITUTION
    return messages.DECLARE_NAME


def _missing_now(r: Reader, words: Words, sort: str) -> Mistake | None:
    if sort != "phrase" or words[0] in ("now", "let", "try"):
        return None
    fresh = r.within(r.scope)
    if fresh.reading(words, kinds.ACTION):
        return Mistake(messages.ACTION_AS_PHRASE.at(words, action=spelling(words)))
    if fresh.condition(words) and not fresh.noun(words):
        return Mistake(messages.FACT_AS_PHRASE.at(words, fact=spelling(words)))
    if len(words) == 1 and is_text(words[0]):
        return Mistake(messages.TEXT_AS_PHRASE.at(words))
    return None


def _mismatch(r: Reader, words: Words) -> Mistake | None:
    telling = [
        each for each in r.mismatches if each[2].constructor not in ("column", "description")
    ]
    if not telling:
        return None
    culprit, given, wanted = max(telling, key=lambda each: len(each[0]))
    whole = "" if len(culprit) == len(words) else f"In {quoted(words)}, "
    help = None
    if given is kinds.REAL and wanted is kinds.NUMBER:
        help = messages.ROUND_IT
    elif wanted is kinds.TEXT:
        help = messages.MAKE_IT_TEXT.format(value=spelling(without_article(culprit)))
    return Mistake(
        messages.WRONG_KIND.at(
            culprit, whole=whole, given=_an(given), wanted=_an(wanted), help=help
        )
    )


def _an(kind: Kind) -> str:
    if kind is kinds.SNIPPET:
        return "a topic in quotation marks"
    return "nothing" if kind is kinds.NO_VALUE else kind.with_article


def _unreadable(r: Reader, words: Words, sort: str) -> Mistake:
    if r.culprit and not any(word in r.world.verbs.usage_lengths for word in r.culprit):
        advice = messages.ONE_FACT_TO_A_NOW if words[0] == "now" else None
        return Mistake(messages.INCOMPLETE_CONDITION.at(r.culprit, help=advice))
    help = _as_a_verb(words) if sort == "substitution" else None
    if sort == "action" and words[0].endswith("ing") and not r.phrasebook.begins_action(words[0]):
        help = messages.DECLARE_ACTION
    return Mistake(messages.NOT_UNDERSTOOD.at(words, expected=_EXPECTED[sort], help=help))
