"""Which of the story's rules for an action did not run, and why not."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from i7lite.cli.debugging.values import worded
from i7lite.cli.rule_names import name_of_rule
from i7lite.library.attempts import current_action
from i7lite.library.values.say_values import say_action
from i7lite.model.rules import Rule, Rulebook, Stage
from i7lite.runtime.game import Game
from i7lite.runtime.limits import LIMITS
from i7lite.runtime.snippets import snippet_text
from i7lite.runtime.texts import capture
from i7lite.source import spelling


class Miss(NamedTuple):
    rule: Rule
    reason: str
    is_for_others: bool = False  # it names some other noun or actor, as most of a long story's do


@contextmanager
def unnoticed(g: Game) -> Iterator[None]:
    """For looking into a turn while it is replayed. The turn goes on just as it would have."""
    used = g.meter.usage()
    with g.trial_alone(), suppress(*LIMITS):
        yield
    g.meter.count_from(used)


class Attempt:
    """The current action, which is told of each rule that it comes to."""

    def __init__(self, g: Game) -> None:
        self._g = g
        self.wording = g.action.name
        with unnoticed(g):
            self.wording = capture(g, say_action, g, current_action(g))
        self._books = _rulebooks(g)
        self._waiting = {  # those that have not run, in running order
            rule: book
            for book in self._books
            for rule in book.rules
            if rule.where and (rule.actions is None or g.action in rule.actions)
        }
        self._reached: dict[Rule, Miss | None] = {}
        self._deciders: dict[Rulebook, Rule] = {}

    def reached(self, rule: Rule) -> None:
        """It is tested now, so that it meets the same state and chances as its guard will."""
        if rule in self._waiting:
            switched_off = Miss(rule, "a 'does nothing' or 'substitutes for' sentence applied")
            self._reached[rule] = self._miss(rule, otherwise=switched_off)

    def ran(self, rule: Rule, decided: bool) -> None:
        self._waiting.pop(rule, None)
        if decided:
            self._deciders.update({book: rule for book in self._books if rule in book.rules})

    def misses(self, culprit: Rule | None) -> tuple[Miss, ...]:
        """Call it as the action ends. `culprit` is the rule that stopped it, if one did."""
        found = []
        for rule, book in self._waiting.items():
            if rule in self._reached:
                found.append(self._reached[rule])
            else:
                latest = next(reversed(self._deciders.values()), None)
                decider = self._deciders.get(book) or culprit or latest
                found.append(self._miss(rule, otherwise=_unreached(rule, decider), is_late=True))
        was_obeyed = self._g.request and self._g.succeeded  # so the action itself has its own list
        return tuple(each for each in found if each and not (was_obeyed and each.is_for_others))

    def _miss(self, rule: Rule, otherwise: Miss, is_late: bool = False) -> Miss | None:
        """None if it is for other actions. Once it is late, only the nouns and actor still hold."""
        g = self._g
        with unnoticed(g):
            stage: Stage | None = rule.first_failure.run(g) if rule.first_failure else None
            if stage and stage.role == "action":
                return None
            if stage and stage.role in ("actor", "request", "variable"):
                return Miss(rule, _reason(g, stage), is_for_others=True)
            if stage and rule.noun and rule.noun is not g.noun.instance:  # a scene is tested first
                return Miss(rule, _reason(g, stage), is_for_others=True)
            if stage and not is_late:
                return Miss(rule, _reason(g, stage))
        return otherwise


def _rulebooks(g: Game) -> list[Rulebook]:
    action, standard = g.action, g.standard
    if action.out_of_world:
        return [action.check, action.carry_out, action.report]
    if g.request:
        return [standard.before, standard.instead, standard.persuasion]
    own = action.check, action.carry_out, standard.after, action.report
    return [standard.before, standard.instead, *own]


def _unreached(rule: Rule, decider: Rule | None) -> Miss:
    if decider:
        return Miss(rule, f"it was not reached, since this decided first: {name_of_rule(decider)}")
    return Miss(rule, "it was not reached: the action was silent or unseen, or the story had ended")


def _reason(g: Game, stage: Stage) -> str:
    words, subject = f"'{spelling(stage.words)}'", stage.subject
    value: Any = subject and getattr(g, subject.slot)
    match stage.role:
        case "actor" | "variable" if subject:
            is_topic = subject is g.standard.topic_understood
            actual = worded(snippet_text(g, value) if is_topic else value, subject.kind)
            wanted = words if stage.words else "the player"
            return f"the {subject.name} was {actual}, which does not match {wanted}"
        case "request":
            return "this was only a request" if value else "it is only for a request"
        case "destination":
            return f"that way led to {value}" if value else "that way led nowhere"
        case "scene":
            return f"{words} was not happening"
        case "place":
            return f"the actor was not in {words}"
        case "presence":
            return f"{words} was not present"
        case "count":
            return "the count of times or turns was not the one that it asks for"
    return f"{words} was false"
