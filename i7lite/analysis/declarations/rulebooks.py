"""New rulebooks, and the outcomes of any rulebook."""

from __future__ import annotations

from i7lite.analysis.declarations.common import (
    already_declared,
    bracketed_ending,
    new_name,
    unknown,
)
from i7lite.analysis.declarations.forms import sentence
from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.state import Analysis
from i7lite.model.entities import Instance
from i7lite.model.kinds import UNKNOWN, Kind, is_definite, rulebook_on
from i7lite.model.rules import Outcome, Rulebook
from i7lite.model.world import World
from i7lite.problems import Mistake, messages, quoted
from i7lite.source import Name, Words, spelling, split_at, without_article
from i7lite.syntax.declaration_nodes import Assertion, Certainty, Noun, NounList
from i7lite.wording import before, fits, without_prefix, without_suffix

_DECISIONS: dict[Name, bool | None] = {
    ("success",): True,
    ("failure",): False,
    ("no", "outcome"): None,
}
_RESERVED = {"at": "timed events", "to": "phrases", "definition": "adjectives"}


def declare_rulebooks(analysis: Analysis, node: Assertion) -> bool:
    """True if the sentence says that something is a rulebook."""
    plain = node.meaning is None and node.certainty is Certainty.PLAIN and not node.negated
    if not plain or not isinstance(node.object, Noun):
        return False
    kind = _rulebook_kind(analysis, node.object.words)
    subjects = node.subject.items if isinstance(node.subject, NounList) else [node.subject]
    if kind is None or not all(isinstance(each, Noun) for each in subjects):
        return False
    for subject in subjects:
        with analysis.problems:
            _declare(analysis.world, subject.words, kind)
    return True


def _rulebook_kind(analysis: Analysis, words: Words) -> Kind | None:
    if "rulebook" not in words and "rulebooks" not in words:
        return None
    kind = read_kind(analysis.world, words)
    analysis.mentions.note(words, kind)
    if kind and (kind.constructor != "rulebook" or is_definite(kind)):
        return kind if kind.constructor == "rulebook" else None
    if words[-1] in ("varies", "vary", "variable") or {"based", "producing"}.isdisjoint(words):
        return None
    analysis.problems.add(messages.RULEBOOK_KINDS_UNKNOWN.at(words))
    return rulebook_on(UNKNOWN, UNKNOWN)


def _declare(world: World, words: Words, kind: Kind) -> None:
    name = new_name(words, "a rulebook")
    is_bare = not before("rules/rulebook", name)
    name = without_suffix("rules/rulebook", name)
    if is_bare and (taken := world.find(name, Instance)):
        raise already_declared(name, taken.kind.with_article, taken.where)
    if name[0] in _RESERVED:
        raise Mistake(
            messages.RULEBOOK_NAME_RESERVED.at(
                words, word=name[0].text, reserved=_RESERVED[name[0]]
            )
        )
    basis, result = kind.parts
    earlier = world.rulebooks.get(" ".join(name))
    if earlier is None:
        book = world.add_rulebook(Rulebook(spelling(name), basis, result, where=name))
        if is_bare:
            world.define(name, book)
    elif (earlier.basis, earlier.result) != (basis, result):
        raise already_declared(name, "a rulebook of another kind", earlier.where)


@sentence("(rulebook) has/have the? outcome/outcomes (details)")
def _declare_outcomes(analysis: Analysis, rulebook: Words, details: Words) -> bool:
    book = _named_rulebook(analysis, rulebook)
    for words in split_at(details, ",", "and", "or"):
        with analysis.problems:
            _add_outcome(book, words)
    return True


@sentence("(rulebook) has/have default (outcome)")
def _declare_default(analysis: Analysis, rulebook: Words, outcome: Words) -> bool:
    """`The dial has default setting 3` is about a property."""
    is_outcome = outcome[0] in ("success", "failure", "outcome") or outcome == ("no", "outcome")
    if not (is_outcome or fits("(name) rules/rulebook", rulebook)):
        return False
    _set_default(_named_rulebook(analysis, rulebook), _default_decision(outcome), outcome)
    return True


def _named_rulebook(analysis: Analysis, words: Words) -> Rulebook:
    world, name = analysis.world, without_article(words)
    book = world.find(name, Rulebook) or world.rulebooks.get(" ".join(name))
    if book is None:
        known = (f"{each} rules" for each in world.rulebooks)
        raise unknown(analysis, words, "a rulebook", known, messages.DECLARE_RULEBOOK)
    analysis.mentions.note(name, book)
    return book


def _default_decision(words: Words) -> bool | None:
    decision = without_prefix("outcome", words)
    if decision not in _DECISIONS:
        raise Mistake(messages.DEFAULT_OUTCOME_UNKNOWN.at(words))
    return _DECISIONS[decision]


def _add_outcome(book: Rulebook, words: Words) -> None:
    name, note = bracketed_ending(words)
    new_name(name, "an outcome")
    if any(name == tuple(each.name.lower().split()) for each in book.outcomes):
        raise Mistake(messages.OUTCOME_REPEATED.at(name))
    decision = tuple(word for word in note if word not in ("-", "the", "default"))
    outcome = Outcome(spelling(name), _DECISIONS.get(decision, True))
    book.outcomes.append(outcome)
    if note and decision not in _DECISIONS:
        raise Mistake(messages.OUTCOME_SORT_UNKNOWN.at(note, name=quoted(name)))
    if "default" in note:
        _set_default(book, outcome, words)


def _set_default(book: Rulebook, default: bool | Outcome | None, where: Words) -> None:
    if book.default_given_at:
        raise Mistake(
            messages.SECOND_DEFAULT_OUTCOME.at(where, book=book.name, note=book.default_given_at)
        )
    book.default, book.default_given_at = default, where
