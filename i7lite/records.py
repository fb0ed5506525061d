"""`dataclass` and `NamedTuple`, with the cost of defining a class put off until it is used.

The standard ones generate code for every class as it is defined, which for the model and the
syntax trees took a quarter of the time to a story's first prompt. Type checkers see the standard.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import dataclass, field, replace
    from typing import NamedTuple
else:
    from collections import _tuplegetter

    class field:  # noqa: N801
        def __init__(self, default_factory):
            self.make = default_factory

    def _function(cls, name, body):
        """A function with a parameter for each field. `body` is code made from their names."""
        names = cls._fields
        namespace = {"field": field, "tuple": tuple, "isinstance": isinstance}
        exec(f"def {name}(self, {', '.join(names)}):\n {body}", namespace)
        namespace[name].__defaults__ = cls._defaults
        return namespace[name]

    def _note_fields(cls, namespace, names):
        cls._fields = cls.__match_args__ = tuple(names)
        cls._defaults = tuple(namespace[name] for name in names if name in namespace)

    def dataclass(eq, repr):
        """Instances are compared by identity, so both options must be False."""

        def decorate(cls):
            def first_init(self, *values, **named):
                made = [name for name in cls._fields if isinstance(vars(cls).get(name), field)]
                steps = [
                    f"self.{n} = {n}.make() if isinstance({n}, field) else {n}"
                    if n in made
                    else f"self.{n} = {n}"
                    for n in cls._fields
                ]
                cls.__init__ = _function(cls, "__init__", "; ".join(steps))
                cls.__init__(self, *values, **named)

            _note_fields(cls, vars(cls), cls.__annotations__)
            cls.__init__ = first_init
            return cls

        return decorate

    def replace(record, **changes):
        return type(record)(**{**vars(record), **changes})

    class _Record(tuple):
        __slots__ = ()

        def __new__(cls, *values, **named):
            body = f"return tuple.__new__(self, ({', '.join(cls._fields)},))"
            cls.__new__ = _function(cls, "__new__", body)
            return cls(*values, **named)

        def __getnewargs__(self):
            return tuple(self)

        @classmethod
        def _make(cls, values):
            return tuple.__new__(cls, values)

        def _asdict(self):
            return dict(zip(self._fields, self, strict=True))

        def _replace(self, **changes):
            return tuple.__new__(type(self), map(changes.pop, self._fields, self))

    class _RecordType(type):
        def __new__(mcs, name, bases, namespace):
            if not bases:
                return super().__new__(mcs, name, bases, namespace)
            names = namespace["__annotations__"]
            getters = {each: _tuplegetter(at, None) for at, each in enumerate(names)}
            cls = type(name, (_Record,), {**namespace, **getters, "__slots__": ()})
            _note_fields(cls, namespace, names)
            return cls

    class NamedTuple(metaclass=_RecordType):
        pass


__all__ = ["NamedTuple", "dataclass", "field", "replace"]
