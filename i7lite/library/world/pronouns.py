"""What `it`, `him`, `her` and `them` mean in the player's commands."""

from __future__ import annotations

from i7lite.library.declare import phrase
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory
from i7lite.runtime.objects import NOTHING, Obj

PRONOUNS = ("it", "him", "her", "them")


class Pronouns(Memory):
    """Each attribute is named after a pronoun, and is nothing while that is unset."""

    it: Obj = NOTHING
    him: Obj = NOTHING
    her: Obj = NOTHING
    them: Obj = NOTHING


def meaning_of(g: Game, pronoun: str) -> Obj:
    meaning: Obj = getattr(g.memory[Pronouns], pronoun)
    return meaning


@phrase("set pronouns from (object)")
def set_pronouns(g: Game, thing: Obj) -> None:
    if not thing or thing is g.player:
        return
    pronouns = g.memory[Pronouns]
    if thing.plural_named or thing.ambiguously_plural:
        pronouns.them = thing
    if thing.plural_named and not thing.ambiguously_plural:
        return
    if not thing.is_person or thing.neuter:
        pronouns.it = thing
    elif thing.female:
        pronouns.her = thing
    else:
        pronouns.him = thing
