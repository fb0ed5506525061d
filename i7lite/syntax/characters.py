"""From the text of a file to the characters that Inform sees."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping

from i7lite.files.text import ADVICE, INVISIBLES, SPACES, flaw_in, normal, read_leniently
from i7lite.problems import Mistake, messages
from i7lite.source import SourceFile, Span
from i7lite.syntax import limits

_IDEOGRAPHIC_SPACE = "\u3000"  # which a text prints as it is
# Each stands for one character, so that an offset means the same before and after.
_PLAIN_FORMS = str.maketrans(
    {
        "\N{MULTIPLICATION SIGN}": "x",
        **dict.fromkeys("\u2018\u2019", "'"),
        **dict.fromkeys("\u201c\u201d", '"'),
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014", "-"),
        **dict.fromkeys(SPACES.replace(_IDEOGRAPHIC_SPACE, "") + "\ufeff\f\v", " "),
    }
)
_CONTROLS = (*range(9), *range(14, 32), *range(0x7F, 0xA0), *range(0xD800, 0xE000))
_CLEANING = {
    **dict.fromkeys(_CONTROLS, "\ufffd"),
    **dict.fromkeys(b"\r\x85", "\n"),
    0x2028: "\n",
    0x2029: "\n",
}
_UNUSUAL = r"[^\t\n -~]+"
_INVISIBLE = f"[{INVISIBLES}]"
_BRACKETED = r"\[[^\[\]]*\]"
_QUOTED_OR_NOT = f'(?P<quoted>["\u201c\u201d][^"\u201c\u201d]*.)|{_BRACKETED}|{_INVISIBLE}'
_DOCUMENTATION = r"(?im)^[ \t]*---- +documentation +----"


def plain_name(name: str) -> str:
    """The name of a file or folder, in the form that it would have as words of source."""
    return " ".join(normal(name).translate(_PLAIN_FORMS).lower().split())


def source_from_text(name: str, text: str, is_extension: bool = False) -> SourceFile:
    """Raises Mistake if the text is too long to be a story."""
    if len(text) > limits.SOURCE_LENGTH:
        raise _too_large(name)
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    if any(each in text for each in INVISIBLES):
        text = re.sub(_QUOTED_OR_NOT, _visible, text)
    typed = _translated(unicodedata.normalize("NFC", text), _CLEANING)
    return SourceFile(name, _translated(typed, _PLAIN_FORMS), is_extension, typed)


def _translated(text: str, table: Mapping[int, str]) -> str:
    """`translate` is slow for the whole of a text that has even one character beyond ASCII."""
    if text.isascii():
        return text.translate(table)
    return re.sub(_UNUSUAL, lambda found: found[0].translate(table), text)


def _visible(part: re.Match[str]) -> str:
    """An invisible character would make a name differ from itself. Only printed text keeps it."""
    if part.lastgroup == "quoted":
        return re.sub(_BRACKETED, _visible, part[0])
    return re.sub(_INVISIBLE, "", part[0])


def end_of_source(file: SourceFile) -> int:
    """Where an extension's documentation begins, or else the end of the file."""
    documentation = re.search(_DOCUMENTATION, file.text) if file.is_extension else None
    return documentation.start() if documentation else len(file.text)


def read_source(path: str, is_extension: bool = False) -> SourceFile:
    """Raises OSError if the file cannot be read, and Mistake if it is too large or not UTF-8."""
    text = read_leniently(path, limits.SOURCE_LENGTH + 1)
    file = source_from_text(path, text, is_extension)
    if flaw := flaw_in(text):
        offset = len(source_from_text(path, text[: flaw.offset]).text)
        if offset < end_of_source(file):
            where = Span(file, offset, offset + 1)
            if not is_extension or offset == 0 or "\0" in text:
                raise Mistake(messages.NOT_UTF_8.at(where, reason=flaw.reason, help=ADVICE))
            file.stray_byte = where  # old extensions have some, mostly in comments
    return file


def _too_large(name: str) -> Mistake:
    return Mistake(
        messages.FILE_TOO_LARGE.at(Span(SourceFile(name, ""), 0, 0), limit=limits.SOURCE_LENGTH)
    )
