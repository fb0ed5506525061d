"""Choosing the main verb of a sentence, with no knowledge of what its names refer to."""

from functools import partial
from typing import NamedTuple

from i7lite.model.verbs import Usage, Verbs
from i7lite.syntax.tags import Tags

_ABOUT_A_RULE, _HAVE, _BE, _MEAN, _ORDINARY = range(5)


class MainVerb:
    """A verb in a sentence. One that only a special sentence uses has a terminal, and no usage."""

    def __init__(self, start: int, end: int, terminal: str, usage: Usage | None = None) -> None:
        self.start = start
        self.end = end
        self.terminal = terminal
        self.usage = usage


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
    found = []
    for at in tags.outer:
        word = words[at]
        if word in _SPECIAL_BY_FIRST_WORD and at and (special := _special_verb_at(tags, at)):
            found.append(special)
        if word in openings and at and word != "am":
            for usage, end in verbs.usages_at(words, at):
                found.append(MainVerb(at, end, "VERB", usage))
    if len(found) < 2:
        return found[0] if found else None
    return min(found, key=partial(_rank, tags))


def _rank(tags: Tags, verb: MainVerb) -> tuple[int, ...]:
    words, at, end, usage = tags.words, verb.start, verb.end, verb.usage
    if usage is None:
        tier = _SPECIAL_BY_FIRST_WORD[words[at]].tier
    elif words[at - 1] == "rule" and tags.match("listed", end):
        tier = _ABOUT_A_RULE  # `The reply is instant rule is listed last`: a name may hold any verb
    else:
        tier = _tier(usage, words[end - 1])
    unlikely = (usage is not None and usage.tense != "present") or tags.is_capitalised(at)
    return unlikely, words[at - 1] in ("which", "who", "that"), tier, at, -end


def _special_verb_at(tags: Tags, at: int) -> MainVerb | None:
    special = _SPECIAL_BY_FIRST_WORD[tags.words[at]]
    if end := tags.match(special.wordings, at):
        complete = not special.needs or tags.find(special.needs, end) is not None
        names_a_rule = tags.words[end:] == ("rule",)  # `is usually the do nothing rule`
        if complete and not (names_a_rule or _is_noun(tags, special, at)):
            return MainVerb(at, end, special.terminal)
    return None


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
