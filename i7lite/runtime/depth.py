"""How deep a story's calls go, and making room for them on Python's stack."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock
from types import FrameType
from typing import TypeVar

from i7lite.model.routines import Routine
from i7lite.runtime import limits

T = TypeVar("T")

_SHALLOW = limits.CALL_DEPTH // 20  # so few frames are not worth counting
# A routine has the first only when it first runs, and the others depend on the version of Python.
_UNCOUNTED = {Routine.compile_and_run.__name__, "<listcomp>", "<dictcomp>", "<setcomp>"}


def at_depth_zero(work: Callable[..., T], *arguments: object) -> T:
    """Run story code, whose depth is then counted from here, however deep the caller is."""
    return work(*arguments)


def depth_of_calls() -> int:
    """The frames since `at_depth_zero`, or 0 if there are few."""
    try:
        sys._getframe(_SHALLOW)
    except ValueError:
        return 0
    depth, start = 0, at_depth_zero.__code__
    frame: FrameType | None = sys._getframe()
    while frame and (code := frame.f_code) is not start:
        depth += code.co_name not in _UNCOUNTED
        frame = frame.f_back
    return depth if depth > _SHALLOW else 0


class _Room:
    """Python has one limit on recursion for all threads, so the last to leave puts it back."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._users: set[object] = set()
        self._usual_limit = 0

    @contextmanager
    def __call__(self) -> Iterator[None]:
        user = object()
        try:
            with self._lock:
                if not self._users:
                    self._usual_limit = sys.getrecursionlimit()
                self._users.add(user)
                spare = limits.CALL_DEPTH // 4  # for the caller, and for compiling
                sys.setrecursionlimit(max(self._usual_limit, limits.CALL_DEPTH + spare))
            yield
        finally:
            with self._lock:
                self._users.discard(user)
                if not self._users and self._usual_limit:
                    sys.setrecursionlimit(self._usual_limit)


room_to_recurse = _Room()
