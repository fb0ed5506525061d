"""Reading an object token: one noun phrase, or a list of them."""

from typing import NamedTuple

from i7lite.library.parser.candidates import candidates_for, description_test, fits
from i7lite.library.parser.descriptors import Descriptors, read_descriptors
from i7lite.library.parser.dialogue import Dialogue
from i7lite.library.parser.disambiguation import Choice, choose
from i7lite.library.parser.errors import Error
from i7lite.library.parser.likelihood import named_next
from i7lite.library.parser.names import SELF, longest_matches, pronoun_meaning
from i7lite.library.parser.reading import CONNECTIVES, Found, Reading
from i7lite.library.world.pronouns import PRONOUNS
from i7lite.library.world.scope import ScopeReplaced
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
        return found
    if r.quiet:
        return found
    if r.tried_several:  # it passes over the connective, so `put pen in box, look` is no chain
        return Found(found.end + 1, found.value)
    r.error = Error.NO_MULTIPLES
    return None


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


class _Resolved(NamedTuple):
    """One way of reading a noun phrase."""

    wanted: Descriptors
    choice: Choice
    end: int

    @property
    def is_nameless(self) -> bool:
        return self.end == self.wanted.end


def _read_phrase(r: Reading, token: ObjectToken, at: int, is_last: bool) -> Found | None:
    first = phrase = _resolve(r, token, read_descriptors(r, at), is_last)
    if _falls_short(first):
        wanted = read_descriptors(r, at, numbers=False)
        plain = _resolve(r, token, wanted, is_last, refuse_plurals=True)
        if isinstance(first.choice, Error) or not isinstance(plain.choice, Error):
            phrase, r.shortfall = plain, None
    if _may_be_a_name(phrase, token):
        phrase = _resolve(r, token, Descriptors(at), is_last)
    choice = phrase.choice
    if (
        token.preference is Preference.PERSON
        and isinstance(choice, Obj)
        and not fits(r, token, choice)
    ):
        choice = Error.NOT_ANIMATE
    if not isinstance(choice, Error):
        r.said_all |= phrase.wanted.said_all
        return Found(phrase.end, choice)
    if (first.wanted.count > 1 or phrase.wanted.plural) and not r.tried_several:
        r.error = Error.NO_MULTIPLES
    elif not (r.error is Error.NO_MULTIPLES and choice is Error.CANNOT_SEE):
        r.error = max(choice, first.choice) if isinstance(first.choice, Error) else choice
    return None


def _falls_short(phrase: _Resolved) -> bool:
    """Whether its number may be no count after all, as in `put 8 in the box` for Crate 8."""
    count, choice = phrase.wanted.count, phrase.choice
    if isinstance(choice, list):
        return phrase.is_nameless and len(choice) < count
    return count > 1


def _may_be_a_name(phrase: _Resolved, token: ObjectToken) -> bool:
    """Whether to try its descriptors as words of a name, as in `her` and `lit fuse`."""
    is_arbitrary = isinstance(phrase.choice, Obj) and phrase.is_nameless
    is_doubtful = is_arbitrary and token.preference is not Preference.HELD
    return phrase.wanted.may_be_name and (is_doubtful or isinstance(phrase.choice, Error))


def _resolve(
    r: Reading, token: ObjectToken, wanted: Descriptors, is_last: bool, refuse_plurals: bool = False
) -> _Resolved:
    """What the name after some descriptors means."""
    at = wanted.end
    if not r.quiet:
        r.g.memory[Dialogue].oops_at = at
    candidates, test = candidates_for(r, token, at, wanted.indefinite), description_test(r, token)
    may_be_empty = wanted.indefinite or r.has_run_out(at)
    # As in Inform, a condition on a name takes whatever an `[any ...]` accepts to be visible.
    with ScopeReplaced(r.g, test if token.anywhere else None):
        matches = longest_matches(r, candidates, at, test, may_be_empty, refuse_plurals)
    if wanted.count > 1 and matches.length:
        numbered = longest_matches(r, candidates, wanted.count_at, test)
        if wanted.count_at + numbered.length >= at + matches.length:  # as in `two clubs`
            wanted, matches = Descriptors(wanted.count_at), numbered
    elif wanted.count > 1 and _is_number_of_next_noun(r, token, wanted):
        wanted = Descriptors(at)
    wanted.plural |= matches.plural
    choice = choose(r, token, wanted, matches, is_last)
    if wanted.count > 1 and isinstance(choice, Obj):
        choice = Error.CANNOT_SEE
    if isinstance(choice, Error):
        r.failed_name_at, r.reached = at, max(r.reached, at)
        is_excused = r.tried_several and token.preference is not Preference.HELD
        if choice is Error.NO_MULTIPLES and not is_excused:
            r.error = choice  # which stands, even if another reading of the phrase works
        elif choice in (Error.CANNOT_SEE, Error.NO_MULTIPLES):
            choice = _why_unseen(r, token, at, is_last)
    return _Resolved(wanted, choice, wanted.end + matches.length)


def _is_number_of_next_noun(r: Reading, token: ObjectToken, wanted: Descriptors) -> bool:
    """In `put 8 in crate 8`, Inform forgets the count, and chooses among everything in scope."""
    if token.preference is not Preference.OTHERS:
        return False
    return bool(longest_matches(r, named_next(r, wanted.end), wanted.count_at).objects)


def _why_unseen(r: Reading, token: ObjectToken, at: int, is_last: bool) -> Error:
    g, word = r.g, r.word(at)
    if token.anywhere and (word not in PRONOUNS or pronoun_meaning(g, word)):
        return Error.NOT_ANYWHERE
    if r.quiet or not (word in PRONOUNS or word in SELF):
        return Error.CANNOT_SEE
    g.memory[Dialogue].pronoun = word
    meant = g.pronoun_reference_object = pronoun_meaning(g, word)
    could_be_possessive = word == "her" and r.word(at + 1)
    if not (meant or could_be_possessive):
        return Error.UNSET_PRONOUN
    if is_last and r.word(at + 1):
        return Error.CANNOT_SEE
    return Error.NO_SENSE if token.kind else Error.PRONOUN_GONE
