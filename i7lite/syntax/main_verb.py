"""Choosing the main verb of a sentence, with no knowledge of what its names refer to."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from i7lite.model.verbs import Usage, Verbs
from i7lite.syntax.tags import Tags

_ABOUT_A_RULE, _HAVE, _BE, _MEAN, _ORDINARY = range(5)


class MainVerb(NamedTuple):
    """A verb in a sentence. One that only a special sentence uses has a terminal, and no usage."""

    start: int
    end: int
    terminal: str
    usage: Usage | None = None


class _SpecialVerb(NamedTuple):
    terminal: str
    wordings: str
    tier: int
    needs: str = ""  # a word that must come later in the sentence


_SPECIAL_VERBS = (
    _SpecialVerb("RELATES", "relates", _HAVE, needs="to"),
    _SpecialVerb("SUBSTITUTES_FOR", "substitutes for", _HAVE),
    _SpecialVerb("DOES_NOTHING", "does nothing|do nothing", _HAVE),
    _SpecialVerb("TRANSLATES", "translates into|translates", _HAVE, needs="as"),
    _SpecialVerb("BEGINS", "begins|begin", _HAVE, needs="when"),
    _SpecialVerb("ENDS", "ends|end", _HAVE, needs="when"),
    _SpecialVerb("CAN_BE", "can be", _BE),
    _SpecialVerb("SPECIFIES", "specifies|specify", _ORDINARY),
)
_SPECIAL_BY_FIRST_WORD = {
    wording.split()[0]: special
    for special in _SPECIAL_VERBS
    for wording in special.wordings.split("|")
}


def main_verb(tags: Tags, verbs: Verbs) -> MainVerb | None:
    words, openings = tags.words, verbs.usage_lengths
    found = [
        each
        for at in tags.outer
        if (words[at] in openings or words[at] in _SPECIAL_BY_FIRST_WORD) and at
        for each in _verbs_at(tags, verbs, at)
    ]
    if len(found) < 2:
        return found[0][2] if found else None

    def rank(candidate: tuple[int, bool, MainVerb]) -> tuple[int, ...]:
        tier, unlikely, (at, end, _, _) = candidate
        relative = words[at - 1] in ("which", "who", "that")
        return unlikely or tags.is_capitalised(at), relative, tier, at, -end

    return min(found, key=rank)[2]


def _verbs_at(tags: Tags, verbs: Verbs, at: int) -> Iterator[tuple[int, bool, MainVerb]]:
    words = tags.words
    special = _SPECIAL_BY_FIRST_WORD.get(words[at])
    if special and (end := tags.match(special.wordings, at)):
        complete = not special.needs or tags.find(special.needs, end) is not None
        names_a_rule = words[end:] == ("rule",)  # `is usually the do nothing rule`
        if complete and not (names_a_rule or _is_noun(tags, special, at)):
            yield special.tier, False, MainVerb(at, end, special.terminal)
    for usage, end in verbs.usages_at(words, at):
        if words[at] != "am":
            # `The reply is instant rule is listed last`: a rule's name may hold any verb.
            is_listing = words[at - 1] == "rule" and tags.match("listed", end)
            tier = _ABOUT_A_RULE if is_listing else _tier(usage, words[end - 1])
            yield tier, usage.tense != "present", MainVerb(at, end, "VERB", usage)


def _is_noun(tags: Tags, special: _SpecialVerb, at: int) -> bool:
    """`The Bitter end begins when ...`: the last such word before `when` is the verb."""
    if special.needs != "when":
        return False
    when = tags.find("when", at)
    later = tags.find("begins|ends", at + 1, when)
    return later is not None or tags.find("is|are", 0, when) is not None


def _tier(usage: Usage, last_word: str) -> int:
    if usage.meaning is None:
        return _BE
    if last_word in ("has", "have", "had"):
        return _HAVE
    return _MEAN if last_word in ("mean", "means") else _ORDINARY
