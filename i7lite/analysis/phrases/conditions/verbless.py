"""A description that stands where a condition should: `if open`, `when the player in the Barn`.

Inform takes it as a test of whatever is being talked about: the item described or, in an action
rule's preamble, the actor. But where a clause follows the noun, the author has left out a verb, and
in some places Inform then tests nothing at all.
"""

from __future__ import annotations

from i7lite.analysis.phrases.descriptions import propositions
from i7lite.analysis.phrases.reading.nouns import Noun
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model import ir
from i7lite.model.english import RELATIVE_PRONOUNS
from i7lite.problems import messages
from i7lite.source import Words, spelling


def verbless(r: Reader, words: Words, is_proviso: bool) -> ir.Expr | None:
    noun = r.noun(words)
    if noun is None:
        return None
    if not noun.clause_words:
        return _exists_and_fits(r, noun)
    if is_proviso or not _could_be_the_subject(noun):
        return ir.And([_missing_verb(r, noun, "is always true")])
    test = about_the_subject(r, noun)
    warning = _missing_verb(r, noun, "asks only about the item described")
    return test and propositions.conjunction([warning, test])


def about_the_subject(r: Reader, noun: Noun) -> ir.Expr | None:
    return propositions.is_one_of(r, noun, _subject(r))


def _exists_and_fits(r: Reader, noun: Noun) -> ir.Expr | None:
    """With nothing being described, not even `dry`, the opposite of `wet`, is true."""
    test = about_the_subject(r, noun)
    if test and noun.is_adjectives and all(truth for _, truth in noun.adjectives):
        return ir.And([_subject(r), test])
    return test


def _subject(r: Reader) -> ir.Expr:
    return r.variable(r.standard.actor if r.scope.is_about_actor else r.standard.item_described)


def _could_be_the_subject(noun: Noun) -> bool:
    """Whether it describes objects, and not a number, a property or a phrase's result."""
    is_named = noun.value is None or isinstance(noun.value, ir.Const | ir.Global | ir.Local)
    return is_named and noun.domain.is_object


def _missing_verb(r: Reader, noun: Noun, effect: str) -> ir.Remark:
    words, clause = noun.words, noun.clause_words
    head = spelling(words[: words.index(clause[0])] or words[:1])
    rest = spelling(clause[1:]) if clause[0] in RELATIVE_PRONOUNS else f"is {spelling(clause)}"
    return r.remark(messages.CONDITION_WITHOUT_VERB.at(words, effect=effect, head=head, rest=rest))
