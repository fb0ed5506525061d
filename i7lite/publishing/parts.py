"""The files that a page unpacks for its worker, and the licences that must go with them."""

from __future__ import annotations

import gzip
import json
from collections.abc import Iterator, Mapping
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from i7lite.publishing import pyodide
from i7lite.syntax.grammars import files_to_ship

_PACKAGE = Path(__file__).parent.parent
_ONLY_FOR_AUTHORS = {"index", "lsp", "maps", "publishing"}
_OWN_FILES = (".py", ".i7x")


def _libraries(is_release: bool) -> list[str]:
    return ["lark"] if is_release else ["lark", "rich"]  # /why prints with rich


def packed(files: Mapping[str, bytes]) -> bytes:
    """Gzipped: one line of JSON, with the path and size of each file, and then the files."""
    paths = sorted(files)
    index = json.dumps([[path, len(files[path])] for path in paths]).encode()
    return gzip.compress(b"".join([index, b"\n", *map(files.__getitem__, paths)]), 6, mtime=0)


def interpreter_files(is_release: bool) -> dict[str, bytes]:
    """i7lite and what it imports."""
    files = {
        f"i7lite/{path.as_posix()}": data
        for path, data in _files_in(_PACKAGE, _OWN_FILES)
        if path.parts[0] not in _ONLY_FOR_AUTHORS
    }
    files |= {f"i7lite/grammar/{name}": data for name, data in files_to_ship().items()}
    for name in _libraries(is_release):
        spec = find_spec(name)
        assert spec and spec.origin
        sources = _files_in(Path(spec.origin).parent, (".py",))
        files |= {f"{name}/{path.as_posix()}": data for path, data in sources}
    return files


def _files_in(folder: Path, endings: tuple[str, ...]) -> Iterator[tuple[Path, bytes]]:
    for path in folder.rglob("*"):
        if path.suffix in endings:
            yield path.relative_to(folder), path.read_bytes()


def licences(is_release: bool) -> dict[str, str]:
    """By the name of what each is for."""
    own = sorted((Path(__file__).parent / "licences").glob("*.txt"))
    texts = {path.stem: path.read_text("utf-8").format(version=pyodide.VERSION) for path in own}
    for name in _libraries(is_release):
        files = (each for each in metadata.files(name) or () if each.name.startswith("LICENSE"))
        texts[name.title()] = "\n".join(each.read_text("utf-8") for each in files)
    return texts
