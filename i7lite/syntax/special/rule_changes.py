"""The sentences that list a rule, put another in its place, or change one of its responses."""

from typing import NamedTuple

from i7lite.source import Words
from i7lite.syntax.parts import Parts, each_of, following, words_in
from i7lite.syntax.stretches import Stretch
from i7lite.syntax.tags import Tag


class Listing(NamedTuple):
    """`rules are listed position anchor in rulebook`. The last two may be empty."""

    words: Words
    rules: list[Words]
    negated: bool
    position: str  # "", "first", "last", "before", "after" or "instead"
    anchor: Words
    rulebook: Words


class Substitution(NamedTuple):
    """`substitute substitutes for rule when condition`."""

    words: Words
    substitute: Words
    rule: Words
    condition: Words
    unless: bool


class Cancellation(NamedTuple):
    """`rules do nothing when condition`."""

    words: Words
    rules: list[Words]
    condition: Words
    unless: bool


class ResponseText(NamedTuple):
    """`rule response (letter) is text`."""

    words: Words
    rule: Words
    letter: Words
    text: Words


RuleSentence = Listing | Substitution | Cancellation | ResponseText

_POSITIONS = {"BEFORE": "before", "AFTER": "after", "INSTEAD_OF": "instead of"}


def tag_rule_names(rules: Stretch) -> None:
    """A rule's name may have `and` in it, so only an `and` after `rule` divides two."""
    _, *later = rules.split_after("rule")
    for each in later:
        each.take_first("AND_RULE", ", and|and|,")


def tag_placement(placement: Stretch) -> None:
    """Mark what follows `is listed`."""
    if any(placement.take_first(*position) for position in _POSITIONS.items()):
        _tag_rulebook_after_anchor(placement)
        return
    for terminal, wording in (("FIRST", "first"), ("LAST", "last")):
        if placement.take_first(terminal, wording) or placement.take_all(terminal, wording):
            break
    placement.take_first("IN", "in")


def _tag_rulebook_after_anchor(rest: Stretch) -> None:
    """Both the rule's name and the rulebook's may have `in` in them."""
    _, *later = rest.split_after("rule", "rules", "rulebook")
    if not any(each.take_first("IN", "in") for each in later) and rest.words[-1] != "rule":
        rest.cut("IN", "in")


def tag_proviso(rest: Stretch) -> None:
    """Mark a `when` or `unless` that begins the words, or follows the name of a rule."""
    first, *later = rest.split_before("when|if|unless")
    has_name = "rule" in rest.words and not first.begins("when|if|unless")
    passed: Words = ()
    for piece in first, *later:
        if ("rule" in passed or not has_name) and (
            piece.take_first("WHEN", "when|if") or piece.take_first("UNLESS", "unless")
        ):
            return
        passed += piece.words


class RuleChangeBuilder:
    def listing(self, parts: Parts) -> Listing:
        terminal = parts[2].terminal if parts[2] else ""
        position = terminal.lower().removesuffix("_of") if terminal != "IN" else ""
        return Listing(
            words_in(*parts),
            rules=parts[0].meaning,
            negated=parts[1].terminal == "IS_NOT_LISTED",
            position=position,
            anchor=following(terminal, parts) if terminal in _POSITIONS else (),
            rulebook=following("IN", parts),
        )

    def substitution(self, parts: Parts) -> Substitution:
        proviso = parts[3].meaning if parts[3] else ((), False)
        return Substitution(words_in(*parts), parts[0].words, parts[2].words, *proviso)

    def cancellation(self, parts: Parts) -> Cancellation:
        proviso = parts[2].meaning if parts[2] else ((), False)
        return Cancellation(words_in(*parts), parts[0].meaning, *proviso)

    def response_text(self, parts: Parts) -> ResponseText:
        rule, verb, text = parts
        return ResponseText(words_in(*parts), rule.words, verb.meaning, text.words)

    def rules(self, parts: Parts) -> Tag:
        return Tag("rules", words_in(*parts), each_of("WORDS", parts))

    def proviso(self, parts: Parts) -> Tag:
        return Tag("proviso", words_in(*parts), (parts[1].words, parts[0].terminal == "UNLESS"))
