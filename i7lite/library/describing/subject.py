"""The subject: whatever was named last, which adaptive text agrees with."""

from __future__ import annotations

from i7lite.library.declare import condition, setup, substitution
from i7lite.model.conjugation import THIRD_PLURAL, THIRD_SINGULAR
from i7lite.model.kinds import NUMBER
from i7lite.model.world import World
from i7lite.runtime.descriptions import Described
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj


@setup("model")
def _declare_count(world: World) -> None:
    world.add_variable("prior named count", NUMBER, "prior_named_count", shared=True)


@substitution("regarding (object)")
def regard(g: Game, subject: Obj) -> None:
    g.prior_named_object, g.prior_named_count = subject, 1


@substitution("regarding (number)")
def regard_number(g: Game, count: int) -> None:
    g.prior_named_object, g.prior_named_count = NOTHING, count


@substitution("regarding (description of objects)")
def _regard_all(g: Game, described: Described) -> None:
    members = described.members()
    if len(members) == 1:
        regard(g, members[0])
    else:
        regard_number(g, len(members))


@condition("the? prior naming context is plural")
def is_plural(g: Game) -> bool:
    return g.prior_named_count > 1 or g.prior_named_object.plural_named


def grammatical_person(g: Game) -> int:
    if g.prior_named_object is g.player:
        return g.story_viewpoint.rank - 1
    return THIRD_PLURAL if is_plural(g) else THIRD_SINGULAR
