"""Sentences about rules: where they are listed, what stands in for them, and what they say."""

from __future__ import annotations

from i7lite.analysis.phrases import fragments
from i7lite.analysis.rules.responses import reword
from i7lite.analysis.rules.running_order import Ordering, insert
from i7lite.analysis.state import Analysis
from i7lite.model import ir, kinds
from i7lite.model.routines import Routine
from i7lite.model.rules import Override, Place, Rule, Rulebook
from i7lite.model.world import World
from i7lite.problems import AlreadyReported, Mistake, closest, fixes, messages, quoted
from i7lite.source import Words, without_article, without_the
from i7lite.syntax.special import rule_changes as nodes
from i7lite.wording import fits

_NOW_REPORTS = ("tasting", "smelling", "listening", "jumping", "waving hands", "rubbing")
_STAGES = ("check", "carry out", "report")


def obey(analysis: Analysis, ordering: Ordering, sentence: nodes.RuleSentence) -> None:
    match sentence:
        case nodes.Listing():
            for name in sentence.rules:
                with analysis.problems:
                    _list(analysis, ordering, rule_named(analysis, name), sentence)
        case nodes.Substitution():
            substitute = rule_named(analysis, sentence.substitute)
            rule = rule_named(analysis, sentence.rule)
            if rule.home and substitute.home:
                _check_kinds(substitute, rule.home, sentence.words)
            _warn_if_later(analysis, substitute, rule, sentence.words)
            override(analysis.world, rule, _proviso(analysis, sentence), substitute)
        case nodes.Cancellation():
            if any(
                fits(f"(rules) rule do nothing {end}", sentence.words) for end in ("", "(proviso)")
            ):
                analysis.problems.add(messages.RULES_DO_NOTHING.at(sentence.words))
            for name in sentence.rules:
                override(
                    analysis.world, rule_named(analysis, name), _proviso(analysis, sentence), None
                )
        case nodes.ResponseText():
            reword(analysis, rule_named(analysis, sentence.rule), sentence)


def _warn_if_later(analysis: Analysis, substitute: Rule, rule: Rule, where: Words) -> None:
    if substitute.where and analysis.world.rules.index(substitute) > analysis.world.rules.index(
        rule
    ):
        analysis.problems.add(messages.OLD_LATE_SUBSTITUTE.at(where))


def rule_named(analysis: Analysis, words: Words) -> Rule:
    world = analysis.world
    name = without_the(words)
    if rule := world.find(name, Rule) or world.find(without_article(name), Rule):
        analysis.mentions.note(words, rule)
        return rule
    if name[0] == "block" and " ".join(name[1:-1]) in _NOW_REPORTS:
        rule = world.get(" ".join(("report", *name[1:])), Rule)
        analysis.problems.add(messages.OLD_RULE_NAME.at(name, fix=fixes.reworded(name, rule.name)))
        return rule
    raise _unknown(analysis, name, "rule", list(world.named_rules))


def _unknown(analysis: Analysis, name: Words, sort: str, names: list[str]) -> Exception:
    if not analysis.doubtful.isdisjoint(name[:-1]):
        return AlreadyReported()
    meant = closest(" ".join(name), names)
    return Mistake(messages.UNKNOWN_RULE_OR_RULEBOOK.at(name, sort=sort, meant=meant))


def _books(analysis: Analysis, words: Words, holding: Rule | None) -> list[Rulebook]:
    world = analysis.world
    name = without_the(words)
    if holding and name in ((), ("any", "rulebook")):
        return [each for each in world.rulebooks.values() if holding in each.places]
    without_it = tuple(word for word in name if word != "it")
    for spelt in (name, (*name, "rules"), without_it, without_article(name)):
        if book := world.find(spelt, Rulebook):
            analysis.mentions.note(name, book)
            return [book]
    for book in world.rulebooks.values():  # `the check putting on rules` leaves out `it`
        if tuple(word for word in book.name.lower().split() if word != "it") == name[:-1]:
            analysis.mentions.note(name, book)
            return [book]
    raise _unknown(analysis, name, "rulebook", [f"{each} rules" for each in world.rulebooks])


def _list(analysis: Analysis, ordering: Ordering, rule: Rule, sentence: nodes.Listing) -> None:
    if any(fits(f"the? {stage} rules/rulebook?", sentence.rulebook) for stage in _STAGES):
        analysis.problems.add(
            messages.IDLE_LISTING.at(sentence.words, rulebook=quoted(sentence.rulebook))
        )
        return
    if not sentence.rulebook and (sentence.negated or sentence.position in ("before", "after")):
        analysis.problems.add(messages.LISTING_RULEBOOK_UNSAID.at(sentence.words))
    if sentence.negated:
        if sentence.position:
            raise Mistake(messages.UNLISTED_AT_POSITION.at(sentence.words))
        for book in _books(analysis, sentence.rulebook, rule):
            ordering.remove(book, rule)
        return
    anchor = rule_named(analysis, sentence.anchor) if sentence.anchor else None
    if not (sentence.rulebook or (anchor and anchor is not rule and anchor.home)):
        raise Mistake(messages.LISTING_RULEBOOK_UNCLEAR.at(sentence.words))
    for book in _books(analysis, sentence.rulebook, anchor):
        if anchor is rule or (anchor and anchor not in book.places):
            fault = (
                "cannot be placed by itself"
                if anchor is rule
                else f"is not in the {book.name} rules"
            )
            raise Mistake(
                messages.LISTING_ANCHOR_MISSING.at(
                    sentence.anchor, anchor=anchor and anchor.name, fault=fault
                )
            )
        _check_kinds(rule, book, sentence.words)
        move(ordering, book, rule, sentence.position, anchor)


def _check_kinds(rule: Rule, book: Rulebook, where: Words) -> None:
    home = rule.home
    rule.home = home or book
    if home is None or not rule.where:
        return
    if (
        home.result is kinds.NO_VALUE
        and book.result is not kinds.NO_VALUE
        and book.basis is not home.basis
    ):
        raise Mistake(messages.LISTED_IN_UNLIKE_RULEBOOK.at(where, rule=rule.name, home=home.name))
    ours, theirs = kinds.rule_on(home.basis, home.result), kinds.rule_on(book.basis, book.result)
    is_unbased = home.basis in (kinds.ACTION, kinds.NO_VALUE) and home.result is kinds.NO_VALUE
    if not is_unbased and not kinds.fit(ours, theirs):
        raise Mistake(
            messages.RULEBOOK_CANNOT_HOLD_RULE.at(
                where, rule=rule.name, ours=ours.with_article, book=book.name
            )
        )


def move(
    ordering: Ordering, book: Rulebook, rule: Rule, position: str, anchor: Rule | None
) -> None:
    ordering.remove(book, rule)
    at, end = book.rules.index(anchor) if anchor else 0, len(book.rules)
    if anchor and position == "instead":
        insert(book, rule, at, book.places[anchor])
        ordering.remove(book, anchor)
    elif position == "first":
        insert(book, rule, 0, Place.LISTED_FIRST)
    elif position == "last":
        insert(book, rule, end, Place.LISTED_LAST)
    elif position == "before":
        ordering.list_between(book, rule, 0, at)
    else:
        ordering.list_between(book, rule, at + bool(anchor), end)


def _proviso(
    analysis: Analysis, sentence: nodes.Substitution | nodes.Cancellation
) -> Routine | None:
    if not sentence.condition:
        return None
    test = fragments.condition(analysis, sentence.condition)
    if not sentence.unless:
        return test
    negation = Routine()
    negation.body = [ir.Return(ir.Not(ir.Invoke(test, [], kinds.TRUTH)))]
    return negation


def override(world: World, rule: Rule, when: Routine | None, substitute: Rule | None) -> None:
    rule.overrides.append(Override(when, substitute))
    for book in world.rulebooks.values():
        if rule in book.places:
            book.customise()
