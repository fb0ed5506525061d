"""The objects that a token considers, and those among them that suit it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from i7lite.library.parser.names import possibly_named
from i7lite.library.parser.reading import Reading
from i7lite.library.world import ceiling_of, parent_of, scope_of
from i7lite.library.world.scope import Reason, ScopeReplaced
from i7lite.model.grammar import ObjectToken, Preference
from i7lite.model.kinds import OBJECT
from i7lite.runtime.objects import Obj

_WITHOUT_DIRECTIONS = (Preference.HELD, Preference.PERSON)


def candidates_for(r: Reading, token: ObjectToken, at: int, indefinite: bool) -> Sequence[Obj]:
    """In the order that settles ties."""
    g, preference = r.g, token.preference
    if token.anywhere:
        kind = token.kind or OBJECT
        needs_name = not indefinite and not r.has_run_out(at)
        return possibly_named(g, kind, r.word(at)) if needs_name else g.all(kind)
    return scope_of(
        g,
        r.actor,
        Reason.PARSING,
        directions=not indefinite and preference not in _WITHOUT_DIRECTIONS,
        held_first=preference is Preference.HELD,
        inside=r.foreseen if r.foreseen and preference is Preference.INSIDE else None,
    )


def description_test(r: Reading, token: ObjectToken) -> Callable[[Obj], object] | None:
    kind, test = token.kind, token.test
    if kind is None:
        return None

    def accepts(thing: Obj) -> object:
        if test is None or kind not in thing.kinds:
            return kind in thing.kinds
        with ScopeReplaced(r.g, None):  # so that `[any visible thing]` means what it says
            return test.run(r.g, thing)

    return accepts


def fits(r: Reading, token: ObjectToken, thing: Obj) -> bool:
    """Whether this is the sort of thing that the token prefers."""
    actor = r.actor
    match token.preference:
        case Preference.HELD | Preference.MANY_HELD:
            return parent_of(thing) is actor
        case Preference.PERSON:
            return thing.is_person or (thing.addressable and r.is_talking)
        case Preference.MANY:
            is_plain = thing is not actor and not thing.scenery and not thing.undescribed
            return is_plain and ceiling_of(r.g, thing) is ceiling_of(r.g, actor)
        case Preference.OTHERS:
            return thing is not r.foreseen
        case Preference.INSIDE:
            return parent_of(thing) is r.foreseen if r.foreseen else parent_of(thing) is not actor
    return False
