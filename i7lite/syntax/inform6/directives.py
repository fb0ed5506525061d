"""Obeying `#ifdef`, and dividing an inclusion into its definitions.

What a definition holds is left as tokens, so that it is refused only if something needs it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from i7lite.source import Word
from i7lite.syntax.inform6.tokens import Refusal, Token

_CONDITIONALS = ("ifdef", "ifndef", "ifnot", "endif", "iftrue", "iffalse")
_NAMING = ("attribute", "property")  # the name means something only if Inform 7 translates as it
_DEFINING = ("global", "constant", "default", "array")


class Directive(NamedTuple):
    """`sort` is "routine", "global", "constant", "default" or "array"."""

    sort: str
    name: Word
    tokens: list[Token]  # after the name; for a routine, after its locals
    locals: tuple[Word, ...] = ()


def chosen(tokens: Iterable[Token], is_defined: Callable[[str], bool]) -> Iterator[Token]:
    """Those that no `#ifdef` leaves out. Each name is looked up only when it is reached."""
    stream = iter(tokens)
    wanted: list[bool] = []
    for token in stream:
        word = token.word
        keyword = word.removeprefix("#")
        if keyword not in _CONDITIONALS:
            yield from [token] if all(wanted) else ()
            continue
        match keyword, *(each.word for each in _up_to(";", stream)):
            case (("ifdef" | "ifndef"), name):
                wanted.append(is_defined(name) == (keyword == "ifdef"))
            case ("ifnot",) if wanted:
                wanted[-1] = not wanted[-1]
            case ("endif",) if wanted:
                wanted.pop()
            case (("iftrue" | "iffalse"), *_) if not all(wanted):
                wanted.append(False)
            case _:
                raise Refusal(word, f"this use of the directive '{word.text}'")
    if wanted:
        raise Refusal(word, "an '#ifdef' that does not end in the same piece of code")


def directives(tokens: Iterable[Token]) -> Iterator[Directive]:
    """Raises Refusal for any directive that does more than define a name."""
    stream = iter(tokens)
    for token in stream:
        keyword = token.word
        if keyword == ";":
            continue
        sort = "routine" if keyword == "[" else keyword.removeprefix("#")
        if sort in _NAMING and len(_up_to(";", stream)) == 1:
            continue
        if keyword != "[" and sort not in _DEFINING:
            raise Refusal(keyword, f"the directive '{keyword.text[:30]}'")
        heading = _up_to(";", stream)
        if not heading or heading[0].terminal != "NAME":
            raise Refusal(keyword, f"a definition that has no name after '{keyword.text}'")
        name, *rest = heading
        if sort == "routine":
            yield Directive(sort, name.word, _up_to("]", stream), tuple(each.word for each in rest))
        else:
            yield Directive(sort, name.word, rest[1:] if rest and rest[0].word == "=" else rest)


def _up_to(end: str, stream: Iterator[Token]) -> list[Token]:
    return list(takewhile(lambda each: each.word != end, stream))
