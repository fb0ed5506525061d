"""Choosing the main verb of a sentence, with no knowledge of what its names refer to."""

from __future__ import annotations

from collections.abc import Iterator
from operator import itemgetter

from i7lite.model.verbs import Usage, Verbs
from i7lite.records import NamedTuple
from i7lite.syntax.tags import Tags

_HAVE, _BE, _MEAN, _ORDINARY = range(4)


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
    return min(_candidates(tags, verbs), key=itemgetter(0), default=((), None))[1]


def _candidates(tags: Tags, verbs: Verbs) -> Iterator[tuple[tuple[int, ...], MainVerb]]:
    """Each possible verb, with a rank that is least for the best."""
    words = tags.words
    for at in tags.outer:
        if not at or (
            words[at] not in verbs.usage_lengths and words[at] not in _SPECIAL_BY_FIRST_WORD
        ):
            continue
        for tier, unlikely, verb in _verbs_at(tags, verbs, at):
            relative = words[at - 1] in ("which", "who", "that")
            yield (unlikely or tags.is_capitalised(at), relative, tier, at, -verb.end), verb


def _verbs_at(tags: Tags, verbs: Verbs, at: int) -> Iterator[tuple[int, bool, MainVerb]]:
    words = tags.words
    special = _SPECIAL_BY_FIRST_WORD.get(words[at])
    if special and (end := tags.match(special.wordings, at)):
        complete = not special.needs or tags.find(special.needs, end) is not None
        if complete and not _is_noun(tags, special, at):
            yield special.tier, False, MainVerb(at, end, special.terminal)
    for usage, end in verbs.usages_at(words, at):
        if words[at] != "am":
            tier = _tier(usage, words[end - 1])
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
