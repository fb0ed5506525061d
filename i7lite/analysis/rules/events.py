"""Timed events: `At 9:30 AM:` and `At the time when the kettle boils:`."""

from __future__ import annotations

from itertools import chain

from i7lite.analysis.literals import read_literal
from i7lite.analysis.state import Analysis
from i7lite.model import ir
from i7lite.model.kinds import TIME
from i7lite.model.rules import Rule
from i7lite.problems import Mistake, messages
from i7lite.source import Words, spelling, without_the
from i7lite.wording import after


def is_event(words: Words) -> bool:
    return words[:1] == ("at",)


def declare_event(analysis: Analysis, rule: Rule, words: Words) -> None:
    if name := without_the(after("at the time when", words)):
        earlier = analysis.phrasebook.events.setdefault(name, rule)
        if earlier is not rule:
            raise Mistake(messages.SECOND_EVENT_RULE.at(name, note=earlier.where))
        return
    time = read_literal(analysis.world, after("at", words), TIME)
    if time is None or time[1] is not TIME:
        raise Mistake(messages.NOT_A_TIME_OF_DAY.at(words))
    analysis.world.timetable.append((rule, time[0]))


def check_scheduled(analysis: Analysis) -> None:
    events = analysis.phrasebook.events
    if not events or analysis.problems.has_errors:
        return
    unset = {rule: name for name, rule in events.items()}
    for node in chain.from_iterable(each.nodes() for each in analysis.world.routines):
        if type(node) is ir.Const and type(node.value) is Rule:
            unset.pop(node.value, None)
            if not unset:
                return
    for rule, name in unset.items():
        spelt = spelling(rule.where[-len(name) :])
        analysis.problems.add(messages.EVENT_NEVER_SET.at(rule.where, event=spelt))
