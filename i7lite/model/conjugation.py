"""Conjugating a verb for adaptive text. Some of the forms are Inform's, rather than English."""

from __future__ import annotations

from i7lite.model.verbs import Verb

# Tenses and persons count from 0, in the order of Inform's named values.
PRESENT, PAST, PERFECT, PAST_PERFECT, FUTURE = range(5)
FIRST_SINGULAR, THIRD_SINGULAR, THIRD_PLURAL = 0, 2, 5

CAN = "be able to"
_CONDITIONALS = ("could", "may", "might", "must", "should", "would")
_NEGATED_CONDITIONALS = tuple(f"{modal}n't" for modal in _CONDITIONALS)

# By tense. `a/b` is for he, she or it, and for the rest; `a/b/c` has a form for "I" in front.
_IRREGULAR = {
    "be": ("am/is/are", "was/was/were", "has been/have been", "had been", "will be"),
    "'re": ("'m/'s/'re", " was/ was/ were", "'s been/'ve been", "'d been", "'ll be"),
    "'ve": ("'s/'ve", " had", "'s had/'ve had", "'d had", "'ll have"),
    "aren't": (
        "am not/isn't/aren't",
        "wasn't/wasn't/weren't",
        "hasn't been/haven't been",
        "hadn't been",
        "won't be",
    ),
    "don't": ("doesn't/don't", "didn't", "didn't", "didn't", "won't"),
    "haven't": ("hasn't/haven't", "hadn't", "hadn't", "hadn't", "won't have"),
    "won't": ("won't", "wouldn't", "wouldn't", "wouldn't", "won't"),
    CAN: (
        "can",
        "could",
        "has been able to/have been able to",
        "had been able to",
        "will be able to",
    ),
    "can't": (
        "can't",
        "couldn't",
        "hasn't been able to/haven't been able to",
        "hadn't been able to",
        "won't be able to",
    ),
}

AUXILIARIES = (*_IRREGULAR, *_CONDITIONALS, *_NEGATED_CONDITIONALS)
_MODALS = frozenset((CAN, "can't", "don't", "won't", *_CONDITIONALS, *_NEGATED_CONDITIONALS))


def is_modal(verb: Verb) -> bool:
    """Whether another verb can follow it, as in `[might not like]`."""
    return verb.infinitive in _MODALS


def conjugate(
    verb: Verb, tense: int, person: int, negated: bool = False, then: Verb | None = None
) -> str:
    """The verb's form for one tense and person. `then` is the verb that follows a modal."""
    base = verb.infinitive
    following = f" {then.infinitive}" if then else ""
    is_past = PRESENT < tense < FUTURE
    if base in _CONDITIONALS or base in _NEGATED_CONDITIONALS:
        if is_past:
            following = f" have {then.past_participle}" if then else " have"
        return base + " not" * negated + following
    if base == "don't" and is_past and then:
        following = f" {then.past_participle}"
    if base not in _IRREGULAR and base.startswith("be "):
        auxiliary = CAN if base.startswith(CAN + " ") else "be"
        base, following = auxiliary, base.removeprefix(auxiliary)
    if base not in _IRREGULAR:
        return _regular(verb, tense, person == THIRD_SINGULAR, negated)
    form = _for_person(_IRREGULAR[base][tense], person)
    return (_negate(form) if negated else form) + following


def _for_person(choices: str, person: int) -> str:
    forms = choices.split("/")
    if person == FIRST_SINGULAR and len(forms) == 3:
        return forms[0]
    return forms[-2] if person == THIRD_SINGULAR and len(forms) > 1 else forms[-1]


def _negate(form: str) -> str:
    if form == "can":
        return "cannot"
    space = form.find(" ", 1)
    return form + " not" if space < 0 else f"{form[:space]} not{form[space:]}"


def _regular(verb: Verb, tense: int, third_singular: bool, negated: bool) -> str:
    if tense == PRESENT and not negated:
        return verb.third_person if third_singular else verb.infinitive
    if tense == PAST and not negated:
        return verb.past
    helpers = ("does", "did", "has") if third_singular else ("do", "did", "have")
    helper = (*helpers, "had", "will")[tense]
    main = verb.past_participle if tense in (PERFECT, PAST_PERFECT) else verb.infinitive
    return f"{helper} not {main}" if negated else f"{helper} {main}"
