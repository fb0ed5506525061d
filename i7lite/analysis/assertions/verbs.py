"""Sentences with any verb but *be*. Most relate two things, but *have* is also for properties."""

from __future__ import annotations

from i7lite.analysis.assertions.descriptions import say_of
from i7lite.analysis.assertions.draft import Draft
from i7lite.analysis.assertions.facts import give_listed
from i7lite.analysis.assertions.new_properties import declare_valued, read_owner
from i7lite.analysis.assertions.nouns import read_noun, read_terms
from i7lite.analysis.assertions.owners import owners_in
from i7lite.analysis.assertions.terms import Term, place_term
from i7lite.analysis.kind_names import read_kind
from i7lite.model.entities import Property
from i7lite.model.verbs import Meaning
from i7lite.problems import Mistake, messages
from i7lite.source import ARTICLES, Words, split_at, without_article
from i7lite.syntax.declaration_nodes import Assertion, NounList, NounPhrase
from i7lite.wording import match, matches, without_suffix


def obey_verb(d: Draft, node: Assertion, meaning: Meaning, phrase: NounPhrase) -> None:
    words = phrase.words
    if (
        meaning.relation is d.world.standard.possession
        and not node.negated
        and _obey_have(d, node, words)
    ):
        return
    if meaning.relation is d.world.standard.possession and not meaning.reversed:
        d.problems.add(messages.HAS_FOR_CARRIES.at(node.verb))
    lefts = read_terms(d, node.subject)
    takes_value = isinstance(meaning.relation, Property) and not meaning.reversed
    others = [Term(words, is_literal=True)] if takes_value else read_terms(d, phrase)
    say_of(d, node, lefts, [place_term(words, meaning, others)])


def _obey_have(d: Draft, node: Assertion, words: Words) -> bool:
    if declared := property_declarations(words) or _kinds_as_properties(d, words):
        if words.count("called") > 1:
            d.problems.add(messages.SEVERAL_PROPERTIES_AT_ONCE.at(words))
        subject = node.subject
        for item in subject.items if isinstance(subject, NounList) else [subject]:
            try:
                owner = read_owner(d, item.words)
            except Mistake:
                d.doubt(declared[0][1])
                raise
            d.discuss(owner, owner)
            for kind_words, name in declared:
                declare_valued(d, owner, kind_words, name)
        return True
    if _begins_with_property(d, without_article(words)):
        owners = [owner for term in read_terms(d, node.subject) for owner in owners_in(d, term)]
        values = split_at(words, ",", "and")
        if len(values) > 1:
            d.problems.add(messages.SEVERAL_VALUES_AFTER_HAS.at(words))
        for owner in owners:
            for listed in values:
                give_listed(d, owner, listed, node.certainty)
        d.discuss(next(iter(owners), None), next(iter(owners), None))
        return True
    term = read_noun(d, words, predicate=True)
    if term.qualities and not term.kind:
        raise Mistake(messages.HAS_WITH_ADJECTIVE.at(words))
    return False


def property_declarations(words: Words) -> list[tuple[Words, Words]]:
    """The kind and name in each `a K called name`, where there may be several joined by `and`."""
    parts = match("(kind) called (names)", words)
    if parts is None:
        return []
    kind, names = parts
    for name, more in matches("(name) and/, (more)", names):
        if more[0] in ARTICLES and (others := property_declarations(more)):
            return [(kind, without_suffix(",", name)), *others]
    return [(kind, name) for name in split_at(names, ",", "and")]


def _kinds_as_properties(d: Draft, words: Words) -> list[tuple[Words, Words]]:
    items = split_at(words, ",", "and")
    return [(item, ()) for item in items] if all(read_kind(d.world, i) for i in items) else []


def _begins_with_property(d: Draft, words: Words) -> bool:
    names = (words[:end] for end in range(1, min(len(words), 12)))
    return any(
        name in d.property_names or ((prop := d.world.find(name, Property)) and not prop.either_or)
        for name in names
    )
