"""A story that is ready to play."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from i7lite.model.kinds import OBJECT
from i7lite.model.routines import Native, Routine
from i7lite.model.world import World
from i7lite.problems import Problem
from i7lite.source import SourceFile
from i7lite.version import VERSION


class Program:
    """Any number of sessions may share one."""

    def __init__(
        self,
        source: SourceFile,
        world: World,
        compile: Callable[[Routine], Native],
        turns: Mapping[str, Native],
    ) -> None:
        self.source = source
        self.world = world
        self.compile = compile
        self.turns = turns  # what a turn does, by the game's stage
        world.instances_of(OBJECT)  # builds an index now, so that no two threads do
        self.cache: dict[Any, Any] = {}  # for what is the same in every game

    def read_phrase(self, text: str) -> Routine | list[Problem]:
        """The code for a phrase that the author has typed in play, or else its errors."""
        raise NotImplementedError

    @cached_property
    def fingerprint(self) -> str:
        """Changes with the source, its extensions, the build, and the version of i7lite."""
        return self.digest(VERSION)

    def digest(self, version: str = "") -> str:
        from hashlib import sha256

        world = self.world
        declared: list[Any] = [*world.routines, *world.instances, *world.variables, *world.tables]
        files = {each.where[0].file for each in declared if each.where}
        extensions = sorted(file.text for file in files if file.is_extension)
        build = ["release"] if world.is_release else []
        ingredients = "\0".join([version, self.source.text, *extensions, *build])
        return sha256(ingredients.encode()).hexdigest()[:16]
