"""Choosing among the objects that match a name equally well."""

from __future__ import annotations

from i7lite.library.parser.candidates import fits
from i7lite.library.parser.descriptors import Descriptors
from i7lite.library.parser.errors import Error
from i7lite.library.parser.likelihood import scores
from i7lite.library.parser.names import Matches
from i7lite.library.parser.plurals import gather, is_ruled_out
from i7lite.library.parser.questions import ask_what, ask_which
from i7lite.library.parser.reading import CONNECTIVES, SEPARATORS, Reading
from i7lite.model.grammar import ObjectToken, Preference
from i7lite.runtime.game import Game
from i7lite.runtime.likeness import likeness
from i7lite.runtime.objects import Obj

Choice = Obj | list[Obj] | Error


def choose(
    r: Reading, token: ObjectToken, wanted: Descriptors, matches: Matches, is_last: bool
) -> Choice:
    objects, end = matches.objects, wanted.end + matches.length
    if not objects:
        return [] if wanted.said_all and token.allows_several else Error.CANNOT_SEE
    plural = wanted.plural
    r.said_plural |= plural and token.allows_several
    if len(objects) == 1:
        if r.has_run_out(wanted.end):
            if plural and is_ruled_out(r.g, objects[0]):
                return Error.CANNOT_SEE
            r.note_guess()
        return objects[0]
    following = r.word(end)
    if is_last and following and following not in CONNECTIVES and following not in SEPARATORS:
        return Error.CANNOT_SEE

    fitting = [thing for thing in objects if fits(r, token, thing)]
    wants_several = plural and token.allows_several
    if len(fitting) == 1 and not (wants_several and is_ruled_out(r.g, fitting[0])):
        return _guess(r, fitting[0], objects)
    if not fitting and token.preference is Preference.PERSON:
        return objects[0]  # for the caller to refuse by name

    objects = [thing for thing in objects if all(test(thing) for test in wanted.restrictions)]
    if not objects:
        return Error.CANNOT_SEE
    score = scores(r, token, wanted, objects, end)  # even if in vain, since rules can see it done
    if plural and not token.allows_several:
        return Error.NO_MULTIPLES
    ranked = sorted(objects, key=lambda thing: -score[thing])
    if plural:
        return gather(r, token, ranked, wanted.count)
    best = [thing for thing in ranked if score[thing] == score[ranked[0]]]
    if wanted.indefinite or r.quiet or _are_alike(r.g, best):
        return _guess(r, best[0], objects)
    if r.has_run_out(wanted.end):
        ask_what(r, token)
    return ask_which(r, token, objects, wanted.end)


def _guess(r: Reading, chosen: Obj, among: list[Obj]) -> Obj:
    if not _are_alike(r.g, among):
        r.note_guess()
    return chosen


def _are_alike(g: Game, objects: list[Obj]) -> bool:
    first = likeness(g, objects[0])
    return all(likeness(g, thing) == first for thing in objects[1:])
