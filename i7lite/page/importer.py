"""Importing modules from the page's memory, which is much quicker than from Pyodide's files.

The worker runs this before anything of i7lite can be imported.
"""

from __future__ import annotations

import marshal
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from importlib.util import MAGIC_NUMBER, spec_from_file_location
from types import CodeType, ModuleType


class Importer:
    """A finder and loader, for `sys.meta_path`. `kept` is `bytecode()` from an earlier visit."""

    def __init__(self, folder: str, source_of: Callable[[str], str | None], kept: bytes) -> None:
        self._folder = folder
        self._source_of = source_of
        self._compiled: dict[str, CodeType] = {}
        if kept.startswith(MAGIC_NUMBER):
            self._compiled = marshal.loads(kept.removeprefix(MAGIC_NUMBER))

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for path in (f"{stem}.py", f"{stem}/__init__.py"):
            if (source := self._source_of(path)) is not None:
                file = f"{self._folder}/{path}"
                if name not in self._compiled:
                    self._compiled[name] = compile(source, file, "exec", dont_inherit=True)
                inside: list[str] | None = [] if path.endswith("/__init__.py") else None
                return spec_from_file_location(
                    name,
                    file,
                    loader=self,  # type: ignore[arg-type]  # importlib.abc is slow to import
                    submodule_search_locations=inside,
                )
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """Python's own sort of module will do."""

    def exec_module(self, module: ModuleType) -> None:
        exec(self._compiled[module.__name__], vars(module))

    def bytecode(self) -> bytes:
        return MAGIC_NUMBER + marshal.dumps(self._compiled)
