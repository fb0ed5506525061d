"""`The verb to love means the loving relation`, and `To gleam is a verb`."""

from __future__ import annotations

from typing import NamedTuple

from i7lite.source import Words
from i7lite.syntax.parts import Parts, each_of, following, words_in
from i7lite.syntax.stretches import Stretch
from i7lite.wording import fits


class NewVerb(NamedTuple):
    """`The verb to X (he Xs, they X) means Y`, or `To X is a verb`, which may lack a meaning."""

    words: Words
    infinitive: Words  # without `to`
    forms: list[Words]
    meaning: Words


_IS_A_VERB = "is a verb|is an verb|is the verb|is verb"
_WITH_MEANING = "meaning/implying (relation)"


def tag_new_verb(sentence: Stretch) -> bool:
    """False, with nothing marked, unless the sentence declares a verb."""
    words = sentence.words
    if fits("the? verb (name) means/implies (meaning)", words):
        sentence.take_first("THE_VERB", "the verb to|verb to|the verb|verb")
        sentence.cut("MEANS", "means|implies")
    elif any(fits(f"(name) is a/an/the? verb {end}", words) for end in ("", _WITH_MEANING)):
        sentence.take_first("THE_VERB", "the verb to|in english to|in english|to")
        if not sentence.take_last("IS_A_VERB", _IS_A_VERB):
            sentence.cut("MEANS", "meaning|implying")
            sentence.take_last("IS_A_VERB", _IS_A_VERB)
    else:
        return False
    if forms := sentence.take_brackets():
        for form in forms.split("AND", ","):
            form.mark("VERB_FORM")
    sentence.mark("INFINITIVE")
    return True


class VerbBuilder:
    def new_verb(self, parts: Parts) -> NewVerb:
        (infinitive,), forms = each_of("INFINITIVE", parts), each_of("VERB_FORM", parts)
        return NewVerb(words_in(*parts), infinitive, forms, following("MEANS", parts))
