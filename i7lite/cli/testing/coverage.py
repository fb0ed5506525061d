"""Which of a story's rules and rooms its tests reach."""

from __future__ import annotations

from collections.abc import Sequence

from i7lite.cli.messages import harmless
from i7lite.cli.rule_names import name_of_rule, place_of
from i7lite.model import kinds
from i7lite.model.entities import Instance
from i7lite.model.rules import Rule
from i7lite.runtime.program import Program
from i7lite.runtime.session import Session
from i7lite.runtime.tracing import Tracer


def _in_any_build(each: Rule | Instance) -> tuple[str, str, int]:
    """A transcript from a page is played in the release build, which has its own objects."""
    return each.name, each.where[0].file.name, each.where[0].start


class Coverage(Tracer):
    """A rule is reached when it applies, and a room when the player is in it."""

    def __init__(self) -> None:
        self._reached: set[Rule | Instance] = set()

    def follow(self, session: Session) -> None:
        self._session = session
        session.trace(self)

    def rule_begins(self, rule: Rule) -> None:
        self._reached.update((rule, self._session.game.location.instance))

    def report(self, program: Program) -> None:
        """Extensions and the library are left out."""
        world = program.world
        self._list("rules", world.rules, program)
        self._list("rooms", world.instances_of(kinds.ROOM), program)

    def _list(self, noun: str, everything: Sequence[Rule | Instance], program: Program) -> None:
        own = [each for each in everything if each.where and each.where[0].file is program.source]
        reached = {_in_any_build(each) for each in self._reached if each.where}
        missed = [each for each in own if _in_any_build(each) not in reached]
        summary = f"Reached {len(own) - len(missed)} of {len(own)} {noun}."
        print(f"\n{summary}{' Not reached:' if missed else ''}")
        for each in sorted(missed, key=lambda each: each.where[0].start):
            name = name_of_rule(each) if isinstance(each, Rule) else each
            print(harmless(f"  {place_of(each.where)}: {name}"))
