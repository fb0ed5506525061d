"""The one way in which i7lite reads a file, and the one form in which it compares texts."""

import errno
import io
import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

# A byte that is not UTF-8 becomes a stand-in, so that only the part of a file that is used need
# be sound. `flaw_in` finds the stand-ins.
ENCODING, ERRORS = "utf-8-sig", "surrogateescape"

SPACES = "\u00a0\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
# Soft hyphens, spaces of no width and marks of direction, which come along with pasted text.
INVISIBLES = "\u00ad\u200b\u200e\u200f\u2060\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
ADVICE = "Save it again as plain text, choosing UTF-8 as the encoding, and not UTF-16 or Latin-1."

_NORMAL_FORMS = str.maketrans(SPACES, " " * len(SPACES), INVISIBLES + "\ufeff")
_UNSAVED: ContextVar[Mapping[str, str] | None] = ContextVar("unsaved", default=None)
_MARKUP = {"RTF": ("{\\rtf",), "HTML": ("<!doctype html", "<html")}  # by how each begins
_STRAY_BYTE = r"[\0\udc80-\udcff]"


class Flaw(NamedTuple):
    """Where a file stops being plain UTF-8 text. The reason follows words such as "This file"."""

    offset: int
    reason: str


@contextmanager
def reading_unsaved(texts: Mapping[str, str]) -> Iterator[None]:
    """Meanwhile, an editor's texts stand in for the files with these real paths."""
    token = _UNSAVED.set(texts)
    try:
        yield
    finally:
        _UNSAVED.reset(token)


def read_leniently(path: str | os.PathLike[str], limit: int, encoding: str = ENCODING) -> str:
    """At most `limit` characters, with any flaws. Every line ends in a newline alone."""
    unsaved = _UNSAVED.get() or {}
    for name in (os.fspath(path), os.path.realpath(path)) if unsaved else ():
        if name in unsaved:
            return io.StringIO(unsaved[name], newline=None).read(limit)
    with open(path, encoding=encoding, errors=ERRORS) as file:
        return file.read(limit)


def flaw_in(text: str) -> Flaw | None:
    for markup, openings in _MARKUP.items():
        if text[:20].lower().startswith(openings):
            return Flaw(0, f"is {markup}, not plain text")
    found = None if text.isascii() and "\0" not in text else re.search(_STRAY_BYTE, text)
    if not found:
        return None
    (byte,) = found[0].encode(errors=ERRORS)
    return Flaw(found.start(), f"is not UTF-8 text: the byte 0x{byte:02X} cannot stand here")


def read_text(path: str | os.PathLike[str], limit: int, encoding: str = ENCODING) -> str:
    """The whole of a sound file. Otherwise it raises an OSError that names the cause."""
    text = read_leniently(path, limit + 1, encoding)
    if len(text) > limit:
        raise OSError(errno.EFBIG, f"The file passes the limit of {limit:,} characters", path)
    if flaw := flaw_in(text):
        line = text.count("\n", 0, flaw.offset) + 1
        reason = f"At line {line}, the file {flaw.reason}. {ADVICE.removesuffix('.')}"
        raise OSError(errno.EILSEQ, reason, path)
    return text


def normal(text: str) -> str:
    """The same for any two texts that differ only in ways that a reader cannot see."""
    return text if text.isascii() else unicodedata.normalize("NFC", text.translate(_NORMAL_FORMS))
