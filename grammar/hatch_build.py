"""The build step that puts the grammars in the package, each with Lark's tables for it."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class GrammarHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from i7lite.syntax.grammars import files_to_ship

        files = files_to_ship()
        if version == "editable":  # which reads the grammars where they are
            folder = Path(self.root, "grammar")
            files = {name: data for name, data in files.items() if not (folder / name).exists()}
        else:
            self._scratch = TemporaryDirectory()  # it is removed along with the hook
            folder = Path(self._scratch.name)
            build_data["force_include"][str(folder)] = "i7lite/grammar"
        for name, data in files.items():
            (folder / name).write_bytes(data)
