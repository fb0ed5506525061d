"""Scope: what someone can refer to, and so, given light, can see."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum

from i7lite.library.declare import activity, implements, phrase
from i7lite.library.world.light import offers_light
from i7lite.library.world.object_tree import (
    core_of,
    is_sealed,
    is_see_through,
    outer_holder,
    parent_of,
)
from i7lite.model import primitives
from i7lite.model.kinds import DIRECTION, OBJECT
from i7lite.runtime import activities
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj

activity("deciding the scope", OBJECT)
activity("deciding the concealed possessions", OBJECT)


class Reason(Enum):
    """Why scope is being searched, by the numbers that a story's Inform 6 expects."""

    PARSING = 0
    TALKING = 1
    LOOPOVERSCOPE = 5
    TESTSCOPE = 6


def reason_for_search(g: Game) -> Reason:
    search: _Search | None = g.cache.get(_Search)
    return search.reason if search else Reason.PARSING


def conceals(g: Game, holder: Obj, thing: Obj) -> bool:
    """Whether the story's rules say that the holder is hiding this."""
    deciding = g.standard.deciding_the_concealed_possessions
    if not deciding.customised or not holder.is_thing:
        return False
    g.particular_possession = thing
    activities.begin(g, deciding, holder)
    hidden = not activities.handling(g, deciding, holder) and bool(g.succeeded)
    activities.end(g, deciding, holder)
    return hidden


def is_concealed(g: Game, thing: Obj) -> bool:
    return conceals(g, thing.holder, thing)


def ceiling_of(g: Game, thing: Obj) -> Obj:
    """The room or sealed container that it can see out to. For the player in darkness, nothing."""
    if thing is g.player and g.in_darkness:
        return NOTHING
    ceiling = thing.holder
    if ceiling is NOTHING or thing.is_part:
        return thing
    while not ceiling.is_room and not is_sealed(ceiling) and (outer := outer_holder(ceiling)):
        ceiling = outer
    return ceiling


class _Search:
    """One search of someone's scope, which gathers everything in order."""

    def __init__(self, g: Game, actor: Obj, reason: Reason) -> None:
        self.g = g
        self.reason = reason
        self.actor = actor
        self.found: dict[Obj, None] = {}
        self.may_conceal = g.standard.deciding_the_concealed_possessions.customised

    def add_alone(self, thing: Obj) -> None:
        self.found[thing] = None

    def add(self, thing: Obj, leaving_shut: Obj = NOTHING) -> None:
        """Add a thing, whatever can be seen in it unless it is `leaving_shut`, and its parts."""
        self.found[thing] = None
        if thing.contents and thing is not leaving_shut and _shows_contents(thing):
            self.add_contents(thing, leaving_shut)
        for part in thing.parts:
            if not self.hides(thing, part):
                self.add(part)

    def add_contents(self, holder: Obj, leaving_shut: Obj = NOTHING) -> None:
        for thing in holder.contents:
            if self.may_conceal and self.hides(holder, thing):
                continue
            if thing.contents or thing.parts:
                self.add(thing, leaving_shut)
            else:
                self.found[thing] = None

    def hides(self, holder: Obj, thing: Obj) -> bool:
        return self.may_conceal and holder is not self.actor and conceals(self.g, holder, thing)

    def add_surroundings(self, held_first: bool = False) -> None:
        actor, ceiling = self.actor, ceiling_of(self.g, self.actor)
        if held_first:
            self.add_contents(actor)
        if ceiling.is_container or ceiling.is_supporter:
            self.add_alone(ceiling)
        self.add_contents(ceiling, actor)
        self.add_contents(actor)
        if ceiling is NOTHING:
            self.add(actor, actor)
            around = parent_of(actor)
            if around.is_container or around.is_supporter:
                self.add(around, around)

    def run(self, usual: Callable[[], object]) -> None:
        g = self.g
        deciding = g.standard.deciding_the_scope
        if not (deciding.customised or self.may_conceal):
            usual()
            return
        cache = g.cache
        search, actor = cache.get(_Search), g.actor
        cache[_Search], g.actor = self, self.actor
        try:
            activities.carry_out(g, deciding, self.actor, usual)
        finally:
            cache[_Search], g.actor = search, actor


class _Test(_Search):
    """A search for one thing. It climbs from that thing, so its cost is only the thing's depth."""

    wanted: Obj

    def add(self, thing: Obj, leaving_shut: Obj = NOTHING) -> None:
        self.found[thing] = None
        if thing.contents or thing.parts:
            self._climb_to(thing, thing is not leaving_shut and _shows_contents(thing), True)

    def add_contents(self, holder: Obj, leaving_shut: Obj = NOTHING) -> None:
        if holder.contents:
            self._climb_to(holder, True, False)

    def _climb_to(self, top: Obj, through_contents: bool, through_parts: bool) -> None:
        thing = self.wanted
        if thing in self.found:
            return
        path = [thing]
        while (holder := thing.holder) is not top:
            if holder is NOTHING or not (thing.is_part or _shows_contents(holder)):
                return
            path.append(thing := holder)
        if not (through_parts if thing.is_part else through_contents):
            return
        if not (self.may_conceal and any(self.hides(each.holder, each) for each in path[::-1])):
            self.found[self.wanted] = None


def _shows_contents(thing: Obj) -> bool:
    return thing.is_room or is_see_through(thing)


def scope_of(
    g: Game,
    actor: Obj,
    reason: Reason = Reason.LOOPOVERSCOPE,
    directions: bool = False,
    held_first: bool = False,
    inside: Obj | None = None,
) -> list[Obj]:
    """What the actor can refer to, in the order in which the parser considers it.

    With `inside`, the usual scope is only what can be seen in or on that.
    """
    search = _Search(g, actor, reason)

    def usual() -> None:
        if inside:
            if is_see_through(inside):
                search.add_contents(inside)
            return
        if directions:
            search.found.update(dict.fromkeys(g.all(DIRECTION)))
        search.add_surroundings(held_first)

    search.run(usual)
    g.meter.spend(4 * len(search.found))
    return list(search.found)


class ScopeReplaced:
    """Within this, a thing is in scope just when it passes the test. None means the usual scope."""

    def __init__(self, g: Game, accepts: Callable[[Obj], object] | None) -> None:
        self._cache, self._other = g.cache, accepts

    def _swap(self, *error: object) -> None:
        self._cache[ScopeReplaced], self._other = self._other, self._cache.get(ScopeReplaced)

    __enter__ = __exit__ = _swap


def in_scope(g: Game, thing: Obj, actor: Obj) -> bool:
    if accepts := g.cache.get(ScopeReplaced):
        with ScopeReplaced(g, None):
            return bool(accepts(thing))
    g.meter.spend(50)
    test = _Test(g, actor, Reason.TESTSCOPE)
    test.wanted = thing
    test.run(test.add_surroundings)
    return thing in test.found


@implements(primitives.IN_SCOPE)
def _in_presence_of(g: Game, thing: Obj) -> bool:
    return in_scope(g, thing, g.actor or g.player)


def can_see(g: Game, viewer: Obj, thing: Obj) -> bool:
    place = core_of(viewer).holder
    if not place.lit:
        g.meter.spend(2 * len(place.contents))
        if not offers_light(place):
            return False
    return in_scope(g, thing, viewer)


@phrase("place (object) in scope", options=("but not its contents",))
def _place_in_scope(g: Game, thing: Obj, but_not_its_contents: bool = False) -> None:
    search: _Search | None = g.cache.get(_Search)
    if search is None or thing is NOTHING:
        return
    if but_not_its_contents:
        search.add_alone(thing)
    else:
        search.add(thing)


@phrase("place the? contents of (object) in scope")
def _place_contents_in_scope(g: Game, holder: Obj) -> None:
    search: _Search | None = g.cache.get(_Search)
    if search:
        search.add_contents(holder)
