"""Reading whose property a sentence gives a value to."""

from __future__ import annotations

from i7lite.analysis.assertions.draft import Draft, Owner
from i7lite.analysis.assertions.nouns import is_pronoun, read_noun
from i7lite.analysis.assertions.relationships import objects_for
from i7lite.analysis.assertions.terms import Term
from i7lite.model.entities import Instance
from i7lite.problems import Mistake, messages, quoted
from i7lite.source import Words, split_at, without_article
from i7lite.wording import matches


def read_owners(d: Draft, words: Words) -> list[Owner]:
    """The X of `the P of X`. An unknown name is a new object."""
    if is_pronoun(words) and not words[0].file.is_extension:
        d.problems.add(messages.OLD_PRONOUN_AS_OWNER.at(words))
    terms = [read_noun(d, words)]
    if terms[0].is_new:
        _refuse_placed_owner(d, words)
        terms = [read_noun(d, piece) for piece in split_at(words, ",", "and")] or terms
    if terms[0].every:
        d.problems.add(messages.EVERY_AS_OWNER.at(words))
    if len(terms) > 1:
        d.problems.add(messages.SEVERAL_OWNERS.at(words))
    return [owner for term in terms for owner in owners_in(d, term)]


def _refuse_placed_owner(d: Draft, words: Words) -> None:
    """`The description of the lamp in the Hall` does not make a "lamp in the Hall"."""
    for thing, place in matches("(thing) in/on (place)", words):
        clause = words[len(thing) :]
        both = (d.world.find(without_article(each), Instance) for each in (thing, place))
        if clause[0].text.islower() and all(each and each.kind.is_object for each in both):
            raise Mistake(
                messages.OWNER_WITH_PLACE.at(words, thing=quoted(thing), clause=quoted(clause))
            )


def owners_in(d: Draft, term: Term) -> list[Owner]:
    if not (term.is_description and term.kind) or term.called:
        return list(objects_for(d, term))
    if term.qualities or term.places or term.count is not None:
        raise Mistake(messages.OWNER_IS_DESCRIPTION.at(term.words))
    d.note(term)
    return [term.kind]
