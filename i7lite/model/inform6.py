"""The names that the library offers to Inform 6, and the kinds that only Inform 6 has."""

from typing import NamedTuple

from i7lite.model.kinds import NO_VALUE, Kind
from i7lite.model.routines import Native

# Inform holds each of these as a number whose value is an accident. None can be used as one.
FLAG = Kind("value that is only known to be zero or not")
WORD = Kind("dictionary word")
GROUPING = Kind("list grouping key")
FEATURE = Kind("Glk feature")
RESOURCE = Kind("sound resource")
BUFFER = Kind("keyboard buffer")
TEXT_FORM = Kind("record of how a text is held")
TRANSMUTATION = Kind("record of a text's transmuting")
CAPACITY = Kind("text's capacity")  # in play, the least that it could be

# These appear only among what a library routine takes.
BASIS = Kind("value")  # whatever the rulebook or activity before it is based on
VISITOR = Kind("routine")  # which the library calls, with an object


class LibraryConstant(NamedTuple):
    """Such as `WORDSIZE`."""

    value: object
    kind: Kind


class LibraryVariable(NamedTuple):
    """Such as `turns`. It is read by `get(game)`, and changed by `put(game, value)`."""

    kind: Kind
    get: Native
    put: Native | None = None
    only_in_tokens: bool = False  # it has no exact meaning outside an Understand token


class LibraryProperty(NamedTuple):
    """An attribute, such as `open`, if its kind is TRUTH. Both functions take the object."""

    kind: Kind
    get: Native
    put: Native | None = None


class LibraryRoutine(NamedTuple):
    """Such as `TestScope`. With no function, it always gives 0."""

    function: Native | None
    takes: tuple[Kind, ...] = ()
    gives: Kind = NO_VALUE
    only_in_tokens: bool = False


class LibraryArray(NamedTuple):
    """Such as `ResourceIDsOfSounds`. It can only be read, by `entry`."""

    entry: LibraryRoutine
    arrow: str = "-->"


LibraryName = (
    LibraryConstant | LibraryVariable | LibraryProperty | LibraryRoutine | LibraryArray | Kind
)


class Library(NamedTuple):
    """`operations` are the natives that operators and statements become."""

    names: dict[str, LibraryName]
    operations: dict[str, Native]
