"""Importing in a page, where there is only source, and compiling it is most of the wait.

Python's own way compiles a zipped module twice, and keeps nothing for the next visit. The worker
runs this file before Pyodide has imported anything, so it too must import as little as it can.
"""

from __future__ import annotations

import marshal
from importlib.machinery import ModuleSpec
from importlib.util import MAGIC_NUMBER, spec_from_file_location
from zipimport import zipimporter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, ModuleType


class Importer:
    """A finder and loader, for `sys.meta_path`. `kept` is `bytecode()` from an earlier visit."""

    def __init__(self, standard_library: str, kept: bytes) -> None:
        self._zipped = zipimporter(standard_library)
        # For each folder, what gives the source of a file in it.
        self.folders: dict[str, Callable[[str], str | bytes | None]] = {
            standard_library: self._unzipped
        }
        self._compiled: dict[str, CodeType] = {}
        if kept.startswith(MAGIC_NUMBER):
            self._compiled = marshal.loads(kept.removeprefix(MAGIC_NUMBER))

    def _unzipped(self, path: str) -> bytes | None:
        try:
            return self._zipped.get_data(path)
        except OSError:
            return None

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if not (code := self._compiled.get(name) or self._compile(name)):
            return None
        self._compiled[name] = code
        return spec_from_file_location(
            name,
            code.co_filename,
            loader=self,  # type: ignore[arg-type]  # importlib.abc is slow to import
            submodule_search_locations=[] if code.co_filename.endswith("/__init__.py") else None,
        )

    def _compile(self, name: str) -> CodeType | None:
        stem = name.replace(".", "/")
        for folder, source_of in reversed(self.folders.items()):
            for path in (f"{stem}.py", f"{stem}/__init__.py"):
                if (source := source_of(path)) is not None:
                    return compile(source, f"{folder}/{path}", "exec", dont_inherit=True)
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """Python's own sort of module will do."""

    def exec_module(self, module: ModuleType) -> None:
        exec(self._compiled[module.__name__], vars(module))

    def bytecode(self) -> bytes:
        return MAGIC_NUMBER + marshal.dumps(self._compiled)
