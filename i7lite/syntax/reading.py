"""From the bytes of a file to the characters that Inform sees."""

from __future__ import annotations

import unicodedata

from i7lite.problems import Mistake
from i7lite.source import SourceFile, Span
from i7lite.syntax import limits

# Each stands for one character, so that an offset means the same before and after.
_PLAIN_FORMS = {
    "\N{MULTIPLICATION SIGN}": "x",
    **dict.fromkeys("\u2018\u2019", "'"),
    **dict.fromkeys("\u201c\u201d", '"'),
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014", "-"),
    **dict.fromkeys("\u00a0\u202f\u205f\u3000\ufeff\f\v", " "),
    **dict.fromkeys(map(chr, range(0x2000, 0x200B)), " "),
}
_CONTROLS = (*range(9), *range(14, 32), *range(0x7F, 0xA0), *range(0xD800, 0xE000))
_CLEANING = {
    **dict.fromkeys(_CONTROLS, "\ufffd"),
    **dict.fromkeys(b"\r\x85", "\n"),
    0x2028: "\n",
    0x2029: "\n",
}


def source_from_text(name: str, text: str, is_extension: bool = False) -> SourceFile:
    """Raises Mistake if the text is too long to be a story."""
    if len(text) > limits.SOURCE_BYTES:
        raise _too_large(name)
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    typed = unicodedata.normalize("NFC", text).translate(_CLEANING)
    plain = typed.translate(str.maketrans(_PLAIN_FORMS))
    return SourceFile(name, plain, is_extension, typed)


def read_source(path: str, is_extension: bool = False) -> SourceFile:
    """Raises OSError if the file cannot be read, and Mistake if it is too large or not UTF-8."""
    with open(path, "rb") as stream:
        data = stream.read(limits.SOURCE_BYTES + 1)
    if len(data) > limits.SOURCE_BYTES:
        raise _too_large(path)
    try:
        text = data.decode()
    except UnicodeDecodeError as error:
        raise _not_utf8(path, data, error.start) from None
    if "\0" in text:  # UTF-16 without a byte-order mark, or not text at all
        raise _not_utf8(path, data, data.index(0))
    return source_from_text(path, text, is_extension)


def _too_large(name: str) -> Mistake:
    return Mistake(
        "limit",
        Span(SourceFile(name, ""), 0, 0),
        f"This file is larger than the limit of {limits.SOURCE_BYTES // 1_000_000} MB.",
    )


def _not_utf8(name: str, data: bytes, bad: int) -> Mistake:
    offset = len(source_from_text(name, data[:bad].decode()).text)
    file = source_from_text(name, data[: bad + 80].decode(errors="replace"))
    return Mistake(
        "not-utf-8",
        Span(file, offset, offset + 1),
        f"This file is not UTF-8 text: the byte 0x{data[bad]:02X} cannot stand here.",
        "Save it again as plain text, choosing UTF-8 as the encoding.",
    )
