"""Saying what is wrong with some wording, once every way of reading it has failed."""

from __future__ import annotations

from i7lite import budget
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model import ir
from i7lite.model.kinds import VALUE, Kind
from i7lite.problems import AlreadyReported, Mistake, messages
from i7lite.source import Words


def required_condition(r: Reader, words: Words, is_proviso: bool = False) -> ir.Expr:
    found = r.condition(words) if is_proviso else r.test(words)
    if found is None:
        raise diagnose(r, words, "condition")
    return found


def required_value(r: Reader, words: Words, wanted: Kind = VALUE) -> ir.Expr:
    found = r.value(words, wanted)
    if found is None:
        raise diagnose(r, words, "value")
    return found


def diagnose(r: Reader, words: Words, sort: str, new_names: Words = ()) -> Exception:
    """The likeliest reason why the words are not of this sort."""
    if not r.analysis.doubtful.isdisjoint(words):
        return AlreadyReported()
    if ended := _out_of_scope(r, words):
        return ended
    from i7lite.analysis.phrases.reading.hints.explanations import explained

    with budget.suggesting():
        return explained(r, words, sort, new_names)


def _out_of_scope(r: Reader, words: Words) -> Mistake | None:
    for name, declared in r.scope.ended.items():
        if r.scope.find(name) or name in r.world.names:
            continue
        for at in range(len(words)):
            if words[at : at + len(name)] == name:
                used = words[at : at + len(name)]
                return Mistake(messages.OUT_OF_SCOPE.at(used, note=declared))
    return None
