"""Which of the built-in phrases and primitives a story uses, found by wrapping each of them."""

from contextlib import contextmanager
from functools import wraps

import pytest

from i7lite.analysis.phrases.reading import phrasebook
from i7lite.library import declare
from i7lite.model import ir, primitives
from i7lite.model.kinds import NUMBER, REAL, fit
from i7lite.model.world import World
from i7lite.problems import Mistake


def _primitives():
    """For each: a label, the dictionary that holds its function, and its key there."""
    return [
        (f"primitive: {name}", declare._primitives, each) for each, name in primitives.NAMES.items()
    ]


def _phrases():
    """Likewise. Some table references are used only after `there is`, so that counts too."""
    return [
        (f"{phrase.role} phrase{job}: {phrase.wording}", vars(phrase), field)
        for phrase in declare._phrases
        for field, job in [("function", ""), ("exists", ""), ("setter", ", assigned to")]
        if getattr(phrase, field)
    ]


def _form_label(role, wording):
    return f"{role} form: {wording}"


def declared():
    labels = [label for label, _, key in _primitives() + _phrases() if key != "exists"]
    return labels + [_form_label(role, wording) for role, wording, _ in phrasebook._forms]


def _checking_kinds(call):
    """`World.call`, holding each use of a primitive to what it is declared to take."""

    def suits(argument, wanted):
        if not isinstance(argument, ir.Expr) or wanted in (primitives.DATA, primitives.TEST):
            return True
        given = argument.kind
        is_stored_alike = given.is_arithmetic and wanted is (REAL if given.is_real else NUMBER)
        return is_stored_alike or fit(given, wanted)

    def wrapper(world, primitive, *arguments, **options):
        name, takes = primitives.NAMES[primitive], primitive.takes
        assert len(takes) - primitive.optional <= len(arguments) <= len(takes), name
        assert all(map(suits, arguments, takes)), name
        return call(world, primitive, *arguments, **options)

    return wrapper


@contextmanager
def noting_use():
    """Gives a set, which gathers the label of each built-in that is used."""
    used = set()

    def noting_calls(label, function):
        @wraps(function)
        def wrapper(*arguments, **options):
            used.add(label)
            return function(*arguments, **options)

        return wrapper

    def noting_matches(label, form):
        """A form is tried on wording that is not its own, and then gives None."""

        @wraps(form)
        def wrapper(*arguments):
            try:
                code = form(*arguments)
            except Mistake:
                used.add(label)
                raise
            if code is not None:
                used.add(label)
            return code

        return wrapper

    with pytest.MonkeyPatch.context() as patch:
        for label, holder, key in _primitives() + _phrases():
            patch.setitem(holder, key, noting_calls(label, holder[key]))
        wrapped = [
            (role, wording, noting_matches(_form_label(role, wording), form))
            for role, wording, form in phrasebook._forms
        ]
        patch.setattr(phrasebook, "_forms", wrapped)
        patch.setattr(World, "call", _checking_kinds(World.call))
        yield used
