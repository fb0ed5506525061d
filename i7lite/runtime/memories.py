"""Where a library module keeps its own state, as `g.memory[Scenes]`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from i7lite.runtime.store import Store

T = TypeVar("T")


class Memory:
    """A subclass's annotated attributes are wound back and saved like variables.

    Each game begins with a copy of each value, and a save is checked against the annotations. They
    must hold plain data and story values, and a container must be touched before it is changed.
    """

    is_of_input: ClassVar[bool] = False  # an abandoned turn leaves it, or its line would come again

    def __init__(self) -> None:
        for name in type(self).__annotations__:
            value = getattr(self, name)
            setattr(self, name, value.copy() if isinstance(value, dict | list | set) else value)


class Memories(dict[type, Any]):
    """One game's instance of each sort of `Memory`, made on first use."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.restored: dict[str, dict[str, Any]] = {}  # by class name, waiting for that use

    def __missing__(self, sort: type[T]) -> T:
        made = sort()
        vars(made).update(self.restored.get(sort.__name__, {}))
        self._store.add_register(made)
        self[sort] = made
        return made

    if TYPE_CHECKING:

        def __getitem__(self, sort: type[T]) -> T: ...
