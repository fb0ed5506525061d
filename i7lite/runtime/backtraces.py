"""The rules and phrases that were running when a problem arose, as Python's stack has them."""

from collections.abc import Iterator
from types import FrameType
from typing import Any, NamedTuple

from i7lite.model.code import Local
from i7lite.model.kinds import Kind
from i7lite.model.rules import Rule
from i7lite.source import Words

SOURCE = "source"  # the name, among the globals of compiled code, of its `Source`
_INNERMOST, _OUTERMOST = 8, 4  # how many calls are kept of a long chain

Value = tuple[Any, Kind]


class Source(NamedTuple):
    """What a function was compiled from."""

    where: Words
    locals: dict[Local, str]  # with their names in Python


class Call(NamedTuple):
    """A rule, phrase or text of the story's, and the line that it has reached."""

    where: Words
    line: int
    values: dict[str, Value]


class Backtrace:
    """`calls` has the innermost first. A number among them stands for so many that are left out."""

    def __init__(self, frame: FrameType, culprit: Value | None) -> None:
        self.culprit = culprit and _as_it_is_now(*culprit)
        chain = list(_chain(frame))
        if (hidden := len(chain) - _INNERMOST - _OUTERMOST) > 1:
            chain[_INNERMOST:-_OUTERMOST] = [hidden]
        self.calls = [_call(each) if isinstance(each, FrameType) else each for each in chain]


def _chain(frame: FrameType | None) -> Iterator[FrameType | Rule | int]:
    """Of the built-in rules, only those of an action or an activity mean much to an author."""
    latest = None
    while frame:
        source = frame.f_globals.get(SOURCE)
        if isinstance(source, Source):
            if source.where and frame.f_code.co_name == "routine":  # and not a function inside it
                yield frame
        elif frame.f_globals.get("__name__") == "i7lite.runtime.rulebooks":
            rule = frame.f_locals.get("rule")
            if rule and rule is not latest and not rule.where and rule.home and rule.home.owner:
                yield rule
            latest = rule
        frame = frame.f_back


def _call(frame: FrameType) -> Call:
    source, held = frame.f_globals[SOURCE], frame.f_locals
    values = {
        local.name: _as_it_is_now(held[name], local.kind)
        for local, name in source.locals.items()
        if local.name and name in held
    }
    return Call(source.where, frame.f_lineno, values)


def _as_it_is_now(value: Any, kind: Kind) -> Value:
    return value[:] if isinstance(value, list) else value, kind
