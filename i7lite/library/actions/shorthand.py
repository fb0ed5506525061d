"""A short way to declare a standard action and its rules, and the tests that they share."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from i7lite.library.declare import RuleBody, action, rule
from i7lite.library.parser.grammar_notation import understand
from i7lite.model import kinds
from i7lite.model.kinds import Kind
from i7lite.model.rules import Place, Purpose, Slot
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.runtime.responses import refuse, say

THING = Slot(kinds.OBJECT)
VISIBLE_THING = Slot(kinds.OBJECT, "visible")
CARRIED_THING = Slot(kinds.OBJECT, "carried")
OPTIONAL_THING = Slot(kinds.OBJECT, optional=True)
TOPIC = Slot(kinds.TOPIC)

AT_THE_MOMENT = "at the [if story tense is present tense]moment[otherwise]time[end if]."

Declarer = Callable[[RuleBody], RuleBody]
Locals = dict[str, Kind] | None


class StandardAction:
    """An action. Its rules run in the order declared, and share `pattern` unless given one."""

    def __init__(
        self,
        name: str,
        *slots: Slot,
        pattern: str = "",
        past: str = "",
        light: bool = False,
        out_of_world: bool = False,
        purpose: Purpose = Purpose.OTHER,
    ) -> None:
        action(name, *slots, past=past, light=light, out_of_world=out_of_world, purpose=purpose)
        self.name = name
        self.pattern = pattern
        self.place = Place.LISTED if out_of_world else Place.SORTED

    def understand(self, verbs: str, *wordings: str, reversed: str = "") -> None:
        """Synonymous verbs, and what may follow them, as `parser.grammar_notation` says.

        `reversed` is a wording, tried first, in which the second noun comes before the noun.
        """
        if reversed:
            understand(verbs, [reversed], self.name, is_reversed=True)
        understand(verbs, wordings if wordings or reversed else [""], self.name)

    def check(self, name: str, pattern: str = "", names: Locals = None, **texts: str) -> Declarer:
        return rule(f"check {self.name}", name, pattern or self.pattern, self.place, names, **texts)

    def carry_out(self, name: str, pattern: str = "", **texts: str) -> Declarer:
        book = f"carry out {self.name}"
        return rule(book, name, pattern or self.pattern, self.place, None, **texts)

    def report(self, name: str, pattern: str = "", names: Locals = None, **texts: str) -> Declarer:
        book = f"report {self.name}"
        return rule(book, name, pattern or self.pattern, self.place, names, **texts)

    def refuse(self, name: str, when: Callable[[Game], object], text: str) -> None:
        """A check rule that stops the action when something holds."""
        self.check(name, A=text)(lambda g: refuse(g) if when(g) else None)

    def block(self, name: str, text: str) -> None:
        """A check rule that always stops the action."""
        self.check(name, A=text)(refuse)

    def narrate(self, name: str, text: str, of_others: str = "") -> None:
        """A report rule with one response, and perhaps a second for actors but the player."""
        if of_others:
            self.report(name, A=text, B=of_others)(narrate)
        else:
            self.report(name, A=text)(lambda g: say(g, "A"))

    def narrate_others(self, name: str, text: str) -> None:
        """A report rule that says nothing of the player, whom a carry out rule has answered."""
        self.report(name, A=text)(lambda g: None if by_player(g) else say(g, "A"))


def by_player(g: Game) -> bool:
    return g.actor is g.player


def narrate(g: Game) -> None:
    say(g, "A" if by_player(g) else "B")


def announce(g: Game, letter: str = "A", **names: Obj) -> None:
    """Tell the player of a step taken on their behalf."""
    if by_player(g):
        say(g, letter, **names)


def holds(person: Obj, thing: Obj) -> bool:
    """Whether the thing is directly carried or worn."""
    return thing.holder is person and not thing.is_part


def carries(person: Obj, thing: Obj) -> bool:
    return holds(person, thing) and not thing.worn


def wears(person: Obj, thing: Obj) -> bool:
    return thing.holder is person and thing.worn


def holders_of(thing: Obj) -> Iterator[Obj]:
    """Innermost first."""
    while thing := thing.holder:
        yield thing


def is_full(holder: Obj) -> bool:
    return sum(not thing.worn for thing in holder.contents) >= holder.carrying_capacity


def set_noun(g: Game, slot: str, truth: bool) -> None:
    """Change an either/or property, which the noun may lack if a check rule has been removed."""
    if g.noun.provides(slot):
        setattr(g.noun, slot, truth)
    else:
        g.problem(f"There is no '{slot.replace('_', ' ')}' property for {g.noun}.")
