"""Writing a page as one file, a folder or a zip. Each replaces only an earlier one of the story."""

from __future__ import annotations

import io
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from i7lite.files.text import read_leniently
from i7lite.files.writing import check_writable, write_bytes, write_text
from i7lite.publishing.page import ASSETS, Assets, marks

Fill = Callable[[Assets], str]  # gives the page
Writer = Callable[[Path, str, Fill], list[Path]]  # takes the IFID too, and gives what it wrote

_INDEX = "index.html"
_MARKS = re.compile(r'<meta name="generator" content="i7lite .*">\n<meta .* content="(.*)">')
_ASSET = re.compile(rf'"({ASSETS}/[0-9a-f]{{16}}\.\w+)"')
_LONGEST_INDEX = 100_000_000  # characters


def writer_for(output: str) -> Writer | None:
    if output.endswith(("/", "\\")) or Path(output).is_dir():
        return _write_folder
    writers = {".html": _write_file, ".htm": _write_file, ".zip": _write_zip, "": _write_folder}
    return writers.get(Path(output).suffix.lower())


def _objection(ifid: str, old: str) -> str:
    found = _MARKS.search(old)
    if found and found[1] == ifid:
        return ""
    what = "a game with another IFID" if found else "not a game that i7lite published"
    return f"That file is {what}. To overwrite it, delete it first"


def _write_file(path: Path, ifid: str, fill: Fill) -> list[Path]:
    write_text(path, fill(Assets(is_inside=True)), partial(_objection, ifid))
    return [path]


def _write_zip(path: Path, ifid: str, fill: Fill) -> list[Path]:
    assets, zipped = Assets(is_inside=False), io.BytesIO()
    page = fill(assets).encode()
    with ZipFile(zipped, "w") as archive:
        archive.comment = marks(ifid).encode()
        for name, data in {_INDEX: page, **assets.beside}.items():
            entry = ZipInfo(name)
            entry.external_attr = 0o100644 << 16  # an ordinary file, which a web server can read
            archive.writestr(entry, data, ZIP_DEFLATED)
    write_bytes(path, zipped.getvalue(), partial(_objection, ifid))
    return [path]


def _write_folder(folder: Path, ifid: str, fill: Fill) -> list[Path]:
    """The old page works until the new one replaces it. Only then do its own files go."""
    index, assets = folder / _INDEX, Assets(is_inside=False)
    check_writable(index, partial(_objection, ifid))
    old = _ASSET.findall(read_leniently(index, _LONGEST_INDEX)) if index.exists() else []
    page = fill(assets)
    (folder / ASSETS).mkdir(parents=True, exist_ok=True)
    for name, data in assets.beside.items():
        write_bytes(folder / name, data, lambda _: "")  # it is named for its contents
    write_text(index, page, partial(_objection, ifid))
    for name in set(old) - assets.beside.keys():
        (folder / name).unlink(missing_ok=True)
    return [index, *(folder / name for name in assets.beside)]
