"""ACTIONS and RULES, which report what happens as it happens."""

from __future__ import annotations

from i7lite.library.attempts import current_action
from i7lite.library.parser.testing.declaring import command
from i7lite.library.values.say_values import say_action
from i7lite.model.rules import Rule
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory
from i7lite.runtime.tracing import LISTINGS, Tracer
from i7lite.source import spelling

_TO_STOP = 'Type "rules off" to switch it off again'
_WHAT_IS_WRONG = {
    "scene": "scene",
    "actor": "actor",
    "request": "actor",
    "value": "value",
    "condition": "context",
    "count": "context",
}


class Nesting(Memory):
    """How many traced actions are in progress."""

    depth: int = 0


def _name_of(rule: Rule) -> str:
    if rule.name or rule.where:
        return rule.name or spelling(rule.where)
    return f"{rule.home.name.capitalize() if rule.home else ''} {rule.pattern}"


class _ActionTracer(Tracer):
    listing = "actions"

    def __init__(self, g: Game) -> None:
        self.g = g

    def action_begins(self) -> None:
        self._print("")
        self.g.out.reset()
        self.g.memory[Nesting].depth += 1

    def action_ends(self) -> None:
        g = self.g
        reason = g.reason_the_action_failed
        if g.succeeded is None:
            outcome = "ended without result"
        elif g.succeeded:
            outcome = "succeeded"
        else:
            outcome = f"failed the {_name_of(reason)}" if isinstance(reason, Rule) else "failed"
        g.memory[Nesting].depth -= 1
        self._print(f" - {outcome}")
        g.out.pending = True

    def _print(self, ending: str) -> None:
        g, depth = self.g, self.g.memory[Nesting].depth
        g.out.write(f"[({depth}) " if depth > 0 else "[")
        say_action(g, current_action(g))
        g.out.write(f"{' - silently' if g.silent else ''}{ending}]\n")


class _RuleTracer(Tracer):
    def __init__(self, g: Game, shows_all: bool) -> None:
        self.g = g
        self.shows_all = shows_all
        self.listing = "rules all" if shows_all else "rules"

    def rule_begins(self, rule: Rule) -> None:
        if self._is_worth_showing():
            self.g.out.write(f'[Rule "{_name_of(rule)}" applies.]\n')

    def rule_skipped(self, rule: Rule) -> None:
        g = self.g
        is_for_another_action = rule.actions is not None and g.action not in rule.actions
        if self.shows_all and not is_for_another_action and self._is_worth_showing():
            stage = rule.first_failure and rule.first_failure.run(g)
            reason = _WHAT_IS_WRONG.get(stage.role, "action") if stage else "action"
            g.out.write(f'[Rule "{_name_of(rule)}" does not apply (wrong {reason}).]\n')

    def _is_worth_showing(self) -> bool:
        """The rules that print names and responses are left out: they would break up text."""
        printing = self.g.standard.printing_the_name, self.g.standard.issuing_the_response_text
        return not any(activity in printing for activity, _, _ in self.g.activities)


LISTINGS["actions"] = _ActionTracer
LISTINGS["rules"] = lambda g: _RuleTracer(g, False)
LISTINGS["rules all"] = lambda g: _RuleTracer(g, True)


def _switch(g: Game, sort: type[Tracer], tracer: Tracer | None, message: str) -> None:
    others = tuple(each for each in g.tracers if not isinstance(each, sort))
    g.tracers = (*others, tracer) if tracer else others
    g.out.say(message + "\n")


@command("actions", "actions on")
def _(g: Game) -> None:
    g.memory[Nesting].depth = 0
    _switch(g, _ActionTracer, _ActionTracer(g), "Actions listing on.")


@command("actions off")
def _(g: Game) -> None:
    _switch(g, _ActionTracer, None, "Actions listing off.")


@command("rules", "rules on")
def _(g: Game) -> None:
    more = 'or "rules all" to include even rules which do not apply'
    message = f"Rules tracing now switched on. {_TO_STOP}, {more}."
    _switch(g, _RuleTracer, _RuleTracer(g, False), message)


@command("rules all")
def _(g: Game) -> None:
    message = f'Rules tracing now switched to "all". {_TO_STOP}.'
    _switch(g, _RuleTracer, _RuleTracer(g, True), message)


@command("rules off")
def _(g: Game) -> None:
    message = 'Rules tracing now switched off. Type "rules" to switch it on again.'
    _switch(g, _RuleTracer, None, message)
