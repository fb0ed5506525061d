"""Reading an object token: one noun phrase, or a list of them."""

from __future__ import annotations

from collections.abc import Sequence

from i7lite.library.commands.candidates import candidates_for, description_test
from i7lite.library.commands.choosing import Choice, choose
from i7lite.library.commands.descriptors import Descriptors, read_descriptors
from i7lite.library.commands.dialogue import Dialogue
from i7lite.library.commands.errors import Error
from i7lite.library.commands.names import SELF, longest_matches, pronoun_meaning
from i7lite.library.commands.reading import CONNECTIVES, Found, Reading
from i7lite.library.world.pronouns import PRONOUNS
from i7lite.library.world.scope import scope_replaced
from i7lite.model.grammar import ObjectToken, Preference
from i7lite.runtime.objects import Obj


def read_objects(r: Reading, token: ObjectToken, at: int, is_last: bool) -> Found | None:
    """The value is an object or a list. On failure, the reason is left in `r.error`."""
    r.tried_several |= token.allows_several
    guessed_before = r.guessed_from
    found = _read_phrase(r, token, at, is_last)
    if found is None or r.word(found.end) not in CONNECTIVES:
        return found
    if token.allows_several:
        found = _read_list(r, token, found, is_last)
        r.guessed_from = guessed_before
    elif not (r.tried_several or r.quiet):
        r.error = Error.NO_MULTIPLES
        return None
    return found


def _read_list(r: Reading, token: ObjectToken, first: Found, is_last: bool) -> Found | None:
    listed: dict[Obj, None] = {}
    found: Found | None = first
    adding = True
    while found:
        for thing in found.value if isinstance(found.value, list) else [found.value]:
            if adding:
                listed[thing] = None
            else:
                listed.pop(thing, None)
        connective = r.word(found.end)
        if connective not in CONNECTIVES:
            return Found(found.end, list(listed))
        adding ^= connective in ("but", "except")
        found = _read_phrase(r, token, found.end + 1, is_last)
    return None


def _read_phrase(r: Reading, token: ObjectToken, at: int, is_last: bool) -> Found | None:
    wanted = read_descriptors(r, at)
    choice, end = _resolve(r, token, wanted, is_last)
    worst = choice if isinstance(choice, Error) else Error.NOT_UNDERSTOOD
    if wanted.count > 1 and isinstance(choice, Error):
        wanted = read_descriptors(r, at, numbers=False)
        choice, end = _resolve(r, token, wanted, is_last, refuse_plurals=True)
    is_nameless = isinstance(choice, Obj) and end == wanted.end
    if wanted.may_be_name and (is_nameless or isinstance(choice, Error)):
        choice, end = _resolve(r, token, Descriptors(at), is_last)
    if isinstance(choice, Error):
        r.error = max(worst, choice)
        return None
    if token.preference is Preference.PERSON and isinstance(choice, Obj) and not choice.is_person:
        r.error = Error.NOT_ANIMATE
        return None
    r.said_all |= wanted.said_all
    return Found(end, choice)


def _resolve(
    r: Reading, token: ObjectToken, wanted: Descriptors, is_last: bool, refuse_plurals: bool = False
) -> tuple[Choice, int]:
    """What the name after some descriptors means, and where it ends."""
    at = wanted.end
    if not r.quiet:
        r.g.memory(Dialogue).oops_at = at
    candidates, test = candidates_for(r, token, at, wanted.indefinite), description_test(r, token)
    may_be_empty = wanted.indefinite or r.has_run_out(at)
    # As in Inform, a condition on a name takes whatever an `[any ...]` accepts to be visible.
    with scope_replaced(r.g, test if token.anywhere else None):
        matches = longest_matches(r, candidates, at, test, may_be_empty, refuse_plurals)
    if wanted.count:
        numbered = longest_matches(r, candidates, wanted.count_at, test)
        if wanted.count_at + numbered.length >= at + matches.length:  # as in `two clubs`
            wanted, matches = Descriptors(wanted.count_at), numbered
    choice = choose(r, token, wanted, matches, is_last)
    if wanted.count > 1 and isinstance(choice, Obj):
        choice = Error.CANNOT_SEE
    if isinstance(choice, Error):
        r.failed_name_at = at
        if choice is Error.CANNOT_SEE:
            choice = _why_unseen(r, token, candidates, at, is_last)
    return choice, wanted.end + matches.length


def _why_unseen(
    r: Reading, token: ObjectToken, candidates: Sequence[Obj], at: int, is_last: bool
) -> Error:
    g, word = r.g, r.word(at)
    if token.anywhere and (word not in PRONOUNS or pronoun_meaning(g, word)):
        return Error.NOT_ANYWHERE
    if r.quiet or not (word in PRONOUNS or word in SELF):
        return Error.CANNOT_SEE
    g.memory(Dialogue).pronoun = word
    meant = g.pronoun_reference_object = pronoun_meaning(g, word)
    could_be_possessive = word == "her" and r.word(at + 1)
    if not (meant or could_be_possessive):
        return Error.UNSET_PRONOUN
    if is_last and r.word(at + 1):
        return Error.CANNOT_SEE
    return Error.NO_SENSE if meant in candidates else Error.PRONOUN_GONE
