"""Getting the one release of Pyodide, Python for browsers, that pages are made with."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

from platformdirs import user_cache_path

from i7lite.files.writing import write_atomically

VERSION = "314.0.8"
ADDRESS = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"

_PATIENCE = 30  # seconds without an answer
_CHUNK = 65_536
_ADVICE = (
    f"'npm pack pyodide@{VERSION}' gets it on any machine. "
    "Unpack that, and give its folder 'package' with --pyodide."
)


class Pinned(NamedTuple):
    name: str
    size: int
    digest: str  # SHA-256

    def is_met_by(self, data: bytes) -> bool:
        return sha256(data).hexdigest() == self.digest


FILES = [
    Pinned(
        "pyodide.mjs", 17_758, "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70"
    ),
    Pinned(
        "pyodide.asm.mjs",
        1_250_259,
        "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    ),
    Pinned(
        "pyodide.asm.wasm",
        9_597_892,
        "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    ),
    Pinned(
        "python_stdlib.zip",
        2_545_550,
        "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    ),
    Pinned(
        "pyodide-lock.json",
        119_077,
        "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    ),
]


class Unavailable(OSError):
    """The message says why, and what to do."""


def from_folder(folder: Path) -> dict[str, bytes]:
    files = _sound_files(folder)
    for name, _, _ in FILES:
        if name not in files:
            fault = "is of another release, or damaged" if (folder / name).exists() else "is absent"
            raise Unavailable(f"{folder / name} {fault}. Pyodide {VERSION} is needed. {_ADVICE}")
    return files


def from_cache_or_network(progress: Callable[[int, int], None]) -> dict[str, bytes]:
    """`progress` is told how many bytes have been downloaded, and how many are to be."""
    cache = user_cache_path("i7lite", appauthor=False) / f"pyodide-{VERSION}"
    files = _sound_files(cache)
    lacking = [each for each in FILES if each.name not in files]
    done, total = 0, sum(each.size for each in lacking)

    def advance(count: int) -> None:
        nonlocal done
        progress(done := done + count, total)

    for each in lacking:
        files[each.name] = _download(each, advance)
        with suppress(OSError):  # then it is downloaded again next time
            cache.mkdir(parents=True, exist_ok=True)
            write_atomically(cache / each.name, files[each.name])
    return files


def _sound_files(folder: Path) -> dict[str, bytes]:
    files = {}
    for each in FILES:
        with suppress(OSError):
            if each.is_met_by(data := (folder / each.name).read_bytes()):
                files[each.name] = data
    return files


def _download(file: Pinned, advance: Callable[[int], None]) -> bytes:
    address, data = ADDRESS + file.name, bytearray()
    try:
        with urlopen(address, timeout=_PATIENCE) as response:
            while len(data) <= file.size and (chunk := response.read(_CHUNK)):
                data += chunk
                advance(len(chunk))
    except (OSError, HTTPException) as error:
        raise Unavailable(
            f"Pyodide must be downloaded once, but {address} could not be fetched: "
            f"{getattr(error, 'reason', error)}. Try again with a network. Or else, {_ADVICE}"
        ) from None
    if not file.is_met_by(bytes(data)):
        raise Unavailable(
            f"{address} did not give the expected file. Try again. Or else, {_ADVICE}"
        )
    return bytes(data)
