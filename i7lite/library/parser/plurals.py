"""Which objects ALL, a plural or a number takes in."""

from __future__ import annotations

from i7lite.library.declare import activity, rule
from i7lite.library.parser.reading import Reading
from i7lite.library.world import ceiling_of, parent_of
from i7lite.model.grammar import ObjectToken, Preference
from i7lite.model.kinds import OBJECT
from i7lite.model.rules import Outcome
from i7lite.runtime import activities
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.runtime.rulebooks import decide

_INCLUDING = "deciding whether all includes"
_DOES_NOT = Outcome("it does not", False)
_TAKING = "while taking or taking off or removing"

activity(_INCLUDING, OBJECT, [_DOES_NOT, Outcome("it does", True)])

for _name, _pattern in {
    "people from drop": "a person while dropping or throwing or inserting or putting",
    "scenery from take": f"scenery {_TAKING}",
    "fixed in place things from take": f"fixed in place things {_TAKING}",
    "people from take": f"people {_TAKING}",
    "indirect possessions from take": "things enclosed by the person reaching "
    "while taking or taking off",
}.items():
    rule(f"for {_INCLUDING}", f"exclude {_name} all rule", _pattern)(lambda g: decide(g, _DOES_NOT))


def _ruling(g: Game, thing: Obj, usually: bool) -> bool | None:
    """Whether a plural includes this. None if a rule just stops, and says neither yes nor no."""
    activities.begin(g, g.standard.deciding_whether_all_includes, thing)
    verdict = (
        usually
        if activities.handling(g, g.standard.deciding_whether_all_includes, thing)
        else g.succeeded
    )
    activities.end(g, g.standard.deciding_whether_all_includes, thing)
    return verdict


def is_ruled_out(g: Game, thing: Obj) -> bool:
    return _ruling(g, thing, usually=True) is False


def gather(r: Reading, token: ObjectToken, ranked: list[Obj], count: int) -> list[Obj]:
    """The first `count` objects that are acceptable, or with 0, all of them."""
    accepted: list[Obj] = []
    for thing in ranked:
        if _ruling(r.g, thing, _is_usually_included(r, token, thing)):
            accepted.append(thing)
            if len(accepted) == count:
                break
    if 1 < len(accepted) < count:
        r.shortfall = len(accepted)
    return accepted


def _is_usually_included(r: Reading, token: ObjectToken, thing: Obj) -> bool:
    if thing.undescribed or thing.worn:
        return False
    if parent_of(thing) is r.actor:
        return not r.is_taking
    return token.preference not in (Preference.MANY_HELD, Preference.OTHERS)


def is_take_all(r: Reading) -> bool:
    return r.said_all and r.is_taking and _preferences(r) == [Preference.MANY]


def leaves_nothing(r: Reading) -> bool:
    """Whether a plural came to one object, which the rest of the line then rules out."""
    match r.values:
        case [Obj() as only, second] if r.said_plural:
            return not revise(r, [only], second)
        case [Obj() as only] if is_take_all(r):
            return only is r.actor
    return False


def _preferences(r: Reading) -> list[Preference]:
    return [each.preference for each in r.line.elements if isinstance(each, ObjectToken)]


def revise(r: Reading, objects: list[Obj], other: object) -> list[Obj]:
    """Drop what makes no sense, now that the line is complete and the other noun is known."""
    preferences = _preferences(r)
    if Preference.OTHERS in preferences:
        return [thing for thing in objects if thing is not other]
    if Preference.INSIDE in preferences and other:
        return [thing for thing in objects if parent_of(thing) is other]
    if is_take_all(r):
        ceiling = ceiling_of(r.g, r.actor)
        return [thing for thing in objects if ceiling_of(r.g, thing) is ceiling]
    return objects
