"""Pronouns and other small words that adapt to the subject, the viewpoint and the tense."""

from __future__ import annotations

from collections.abc import Callable

from i7lite.library.declare import substitution
from i7lite.library.describing.adaptive_verbs import say_verb
from i7lite.library.describing.object_names import print_the
from i7lite.library.describing.subject import is_plural, regard
from i7lite.model.conjugation import PRESENT, THIRD_SINGULAR
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj

# By viewpoint. The third person singular is "he", and "she" comes last.
_FOR_THE_PLAYER = {
    "we": ("I", "you", "he", "we", "you", "they", "she"),
    "us": ("me", "you", "him", "us", "you", "them", "her"),
    "our": ("my", "your", "his", "our", "your", "their", "her"),
    "ours": ("mine", "yours", "his", "ours", "yours", "theirs", "hers"),
    "ourselves": (
        "myself",
        "yourself",
        "himself",
        "ourselves",
        "yourselves",
        "themselves",
        "herself",
    ),
}

# The word to use if the subject is the player; then the plural, male, female and other forms.
_FOR_THE_SUBJECT = {
    "they": ("we", "they", "he", "she", "it"),
    "them": ("us", "them", "him", "her", "it"),
    "their": ("our", "their", "his", "her", "its"),
    "theirs": ("ours", "theirs", "his", "hers", "its"),
    "themselves": ("ourselves", "themselves", "himself", "herself", "itself"),
}
_THOSE_NOMINATIVE = ("we", "those", "he", "she", "that")
_THOSE_ACCUSATIVE = ("we", "those", "him", "her", "that")
_BEFORE_RE = ("we", "they", "he", "she", "that")


def _in_both_cases(wording: str, printer: Callable[..., None]) -> None:
    """Declare `[word]` and `[Word]`. The printer's last argument says which was written."""
    substitution(wording)(lambda g, *values: printer(g, *values, False))
    substitution(wording.capitalize())(lambda g, *values: printer(g, *values, True))


def _say(g: Game, word: str, capital: bool) -> None:
    g.out.say(word.capitalize() if capital else word)


def _player_pronoun(g: Game, word: str) -> str:
    regard(g, g.player)
    person = g.story_viewpoint.rank - 1
    return _FOR_THE_PLAYER[word][-1 if person == THIRD_SINGULAR and g.player.female else person]


def _subject_pronoun(g: Game, forms: tuple[str, ...]) -> str:
    for_player, plural, male, female, other = forms
    subject = g.prior_named_object
    if is_plural(g):
        return plural
    if subject is g.player:
        return _player_pronoun(g, for_player)
    if subject.is_person and not subject.neuter:
        return female if subject.female else male
    return other


def _say_contracted_are(g: Game) -> None:
    say_verb(g, g.world.verbs.by_infinitive["'re"])


def _declare_player_pronoun(word: str) -> None:
    _in_both_cases(word, lambda g, capital: _say(g, _player_pronoun(g, word), capital))


def _declare_subject_pronoun(word: str, forms: tuple[str, ...]) -> None:
    _in_both_cases(word, lambda g, capital: _say(g, _subject_pronoun(g, forms), capital))


def _declare_impersonal(word: str) -> None:
    def plain(g: Game, capital: bool) -> None:
        regard(g, NOTHING)
        _say(g, word, capital)

    def contracted(g: Game, capital: bool) -> None:
        plain(g, capital)
        _say_contracted_are(g)

    _in_both_cases(word, plain)
    _in_both_cases(f"{word}'s", contracted)


def _say_theyre(g: Game, capital: bool) -> None:
    _say(g, _subject_pronoun(g, _BEFORE_RE), capital)
    _say_contracted_are(g)


def _say_those(g: Game, capital: bool) -> None:
    _say(g, _subject_pronoun(g, _THOSE_NOMINATIVE if capital else _THOSE_ACCUSATIVE), capital)


def _say_those_in(g: Game, case: Obj, capital: bool) -> None:
    forms = _THOSE_NOMINATIVE if case is g.object_of(g.standard.nominative) else _THOSE_ACCUSATIVE
    _say(g, _subject_pronoun(g, forms), capital)


def _say_possessive(g: Game, capital: bool) -> None:
    if g.prior_named_object is g.player:
        _say(g, _player_pronoun(g, "our"), capital)
    else:
        ending = "'" if is_plural(g) else "'s"
        print_the(g, g.prior_named_object, capital)
        g.out.say(ending)


for _word in _FOR_THE_PLAYER:
    _declare_player_pronoun(_word)
for _word, _forms in _FOR_THE_SUBJECT.items():
    _declare_subject_pronoun(_word, _forms)
_declare_impersonal("it")
_declare_impersonal("there")
_in_both_cases("they're", _say_theyre)
_in_both_cases("those", _say_those)
_in_both_cases("those in (grammatical case)", _say_those_in)
_in_both_cases("possessive", _say_possessive)


@substitution("here")
def _say_here(g: Game) -> None:
    g.out.say("here" if g.story_tense.rank - 1 == PRESENT else "there")


@substitution("now")
def _say_now(g: Game) -> None:
    g.out.say("now" if g.story_tense.rank - 1 == PRESENT else "then")
