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
    from functools import cache
    from types import FunctionType

    _new = tuple.__new__

    class field:  # noqa: N801
        def __init__(self, default_factory):
            self.make = default_factory

    @cache
    def _template(count, body):
        """Compiling is slow, so classes of one shape share code, with numbers for the fields."""
        namespace = {}
        exec(f"def made(self, {_numbered(count)}):\n {body}", namespace)
        return namespace["made"].__code__

    def _numbered(count):
        return "".join(f"_{at}, " for at in range(count))

    def _function(cls, body):
        """A function with a parameter for each field, which `body` calls `_0`, `_1` and so on."""
        code = _template(len(cls._fields), body)
        names = {f"_{at}": name for at, name in enumerate(cls._fields)}
        code = code.replace(
            co_name=cls.__name__,
            co_varnames=("self", *cls._fields),
            co_names=tuple(names.get(each, each) for each in code.co_names),
        )
        return FunctionType(code, globals(), argdefs=cls._defaults)

    def _note_fields(cls, namespace, names):
        cls._fields = cls.__match_args__ = tuple(names)
        cls._defaults = tuple(namespace[name] for name in names if name in namespace)

    def dataclass(eq, repr):
        """Instances are compared by identity, so both options must be False."""

        def decorate(cls):
            def first_init(self, *values, **named):
                steps = [
                    f"self._{at} = _{at}.make() if type(_{at}) is field else _{at}"
                    if isinstance(vars(cls).get(name), field)
                    else f"self._{at} = _{at}"
                    for at, name in enumerate(cls._fields)
                ]
                cls.__init__ = _function(cls, "; ".join(steps))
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
            cls.__new__ = _function(cls, f"return _new(self, ({_numbered(len(cls._fields))}))")
            return cls(*values, **named)

        def __getnewargs__(self):
            return tuple(self)

        @classmethod
        def _make(cls, values):
            return _new(cls, values)

        def _asdict(self):
            return dict(zip(self._fields, self, strict=True))

        def _replace(self, **changes):
            return _new(type(self), map(changes.pop, self._fields, self))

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
