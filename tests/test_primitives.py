"""The library implements what the model declares."""

from inspect import signature

import pytest

from i7lite import library
from i7lite.library import declare
from i7lite.model import primitives
from i7lite.model.standard import BuiltIn, Standard
from i7lite.model.world import World


@pytest.mark.parametrize("primitive", primitives.NAMES, ids=primitives.NAMES.get)
def test_a_function_accepts_what_its_primitive_takes(primitive):
    accepts, takes = signature(declare._primitives[primitive]).bind, primitive.takes
    assert accepts("game", *takes)
    assert accepts("game", *takes[: len(takes) - primitive.optional])


def test_installation_names_a_primitive_that_is_not_implemented(monkeypatch):
    monkeypatch.delitem(declare._primitives, primitives.GOING_ON)
    with pytest.raises(NotImplementedError, match="GOING_ON"):
        library.install(World())


def test_every_standard_field_names_something_that_the_library_declares():
    library.install(world := World())
    for field, declared in vars(Standard).items():
        if isinstance(declared, BuiltIn):
            assert isinstance(getattr(world.standard, field), declared.sort), field
