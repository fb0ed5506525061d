"""Finding the extension that an `Include` sentence asks for, and reading its file."""

import os
from itertools import pairwise
from typing import NamedTuple

from i7lite.files.text import ADVICE
from i7lite.model.entities import Extension
from i7lite.problems import Mistake, Problems, closest, messages
from i7lite.source import SourceFile, Span, Words, is_text, spelling
from i7lite.syntax.characters import end_of_source, read_source
from i7lite.syntax.extension_files import ExtensionFile, files_in, version_numbers
from i7lite.syntax.headings import Section, sections_of, suits_this_build
from i7lite.syntax.lexer import is_inform6, lex
from i7lite.syntax.structure_nodes import Item, Sentence

Key = tuple[str, str]  # a title and an author, in lower case

ALWAYS_INCLUDED = [
    Extension("Basic Inform", "Graham Nelson", "1", True),
    Extension("English Language", "Graham Nelson", "1", True),
    Extension("Standard Rules", "Graham Nelson", "6", True),
]
_BUILT_IN_FOLDER = os.path.join(os.path.dirname(os.path.dirname(__file__)), "extensions")
# These have no text. Their originals are in Inform 6, so an author's copy goes unread.
_IN_THE_LIBRARY = [
    Extension("Basic Screen Effects", "Emily Short", "9", True, True),
    Extension("Punctuation Removal", "Emily Short", "6", True, True),
    Extension("Unicode Character Names", "Graham Nelson", "", True),
    Extension("Unicode Full Character Names", "Graham Nelson", "", True),
]


class Request(NamedTuple):
    """`version 2 of Title by Author`."""

    words: Words
    title: str
    author: str
    version: str

    @property
    def key(self) -> Key:
        return self.title.lower(), self.author.lower()


class Loaded(NamedTuple):
    """An extension and its text, of which one that is wholly in the library has none."""

    extension: Extension
    sections: list[Section]


def key_of(extension: Extension) -> Key:
    return extension.title.lower(), extension.author.lower()


def inclusion(item: Item) -> Words:
    """What follows `Include`, if the item is such a sentence."""
    return item.words[1:] if isinstance(item, Sentence) and item.words[0] == "include" else ()


def read_request(words: Words) -> Request:
    """Raises Mistake."""
    versioned = words[0] == "version" and words[2:3] == ("of",)
    named = words[3:] if versioned else words
    if "by" not in named[1:-1] or any(map(is_text, named)):
        raise Mistake(messages.INCLUSION_MISWORDED.at(words))
    by = named.index("by", 1)
    title = named[: named.index("(", 1) if "(" in named[1:by] else by]
    title = title[1:] if title[0] == "the" and len(title) > 1 else title
    version = words[1].text if versioned else ""
    if versioned and not version[0].isdigit():
        raise Mistake(messages.VERSION_NOT_A_NUMBER.at(words[1:2]))
    return Request(words, spelling(title), spelling(named[by + 1 :]), version)


def load(request: Request, folders: list[str], problems: Problems) -> Loaded:
    """Raises Mistake."""
    for extension in _IN_THE_LIBRARY:
        if key_of(extension) == request.key:
            return Loaded(extension, [])
    copies = [each for folder in folders for each in _copies(request, folder)]
    fitting = [each for each in copies if _fits(request, each.version())]
    built_in = _copies(request, _BUILT_IN_FOLDER)
    if not built_in:
        if not copies:
            raise _not_found(request, folders)
        return _parse(request, _read(request, (fitting or copies)[0]), problems, built_in=False)
    if fitting:
        own = _read(request, fitting[0])
        if not _has_inform6(own):
            return _parse(request, own, problems, built_in=False)
        problems.add(
            messages.EXTENSION_PASSED_OVER.at(request.words, title=request.title, path=own.name)
        )
    return _parse(request, _read(request, built_in[0]), problems, built_in=True)


def _copies(request: Request, folder: str) -> list[ExtensionFile]:
    """The latest first. Names are only compared, so that a title can never act as a path."""
    found = (each for each in files_in(folder) if each.key == request.key)
    return sorted(found, key=lambda each: (each.version(), each.path), reverse=True)


def _read(request: Request, found: ExtensionFile) -> SourceFile:
    try:
        return read_source(found.path, is_extension=True)
    except OSError as error:
        raise Mistake(
            messages.EXTENSION_UNREADABLE.at(request.words, path=found.path, reason=error.strerror)
        ) from None


def _has_inform6(file: SourceFile) -> bool:
    """The constant that `Use X translates as` does not count."""
    words = lex(file.unread(), Problems(), end_of_source(file)).words
    return any(
        (is_inform6(word) and previous != "as") or (previous == "into" and word in ("i6", "inter"))
        for previous, word in pairwise(words)
    )


def _parse(request: Request, file: SourceFile, problems: Problems, built_in: bool) -> Loaded:
    if file.stray_byte:
        problems.add(
            messages.EXTENSION_NOT_UTF_8.at(
                request.words, title=request.title, help=ADVICE, note=file.stray_byte
            )
        )
    sections = sections_of(file, problems, end_of_source(file))
    own = _unwrap(request, sections, Span(file, 0, 0), problems)
    sentences = (item for each in sections for item in each.items if isinstance(item, Sentence))
    is_modest = any(each.words == ("use", "authorial", "modesty") for each in sentences)
    return Loaded(Extension(own.title, own.author, own.version, built_in, is_modest), sections)


def check_version(request: Request, found: Extension, problems: Problems) -> None:
    """Older builds took any later version, and Inform 10 only one with the same first number."""
    actual = version_numbers(found.version)
    if found.built_in or _fits(request, actual):
        return
    has = f"is version {found.version}" if found.version else "has no version number"
    if actual < version_numbers(request.version):
        raise Mistake(
            messages.EXTENSION_TOO_OLD.at(
                request.words, version=request.version, title=found.title, has=has
            )
        )
    problems.add(
        messages.OLD_LATER_VERSION_TAKEN.at(
            request.words, version=request.version, title=found.title, has=has
        )
    )


def _fits(request: Request, actual: list[int]) -> bool:
    wanted = version_numbers(request.version)
    return not request.version or (wanted[:1] == actual[:1] and wanted <= actual)


def _not_found(request: Request, folders: list[str]) -> Mistake:
    files = (each for folder in (*folders, _BUILT_IN_FOLDER) for each in files_in(folder))
    known = [f"{each.title} by {each.author}" for each in files]
    known += (f"{each.title} by {each.author}" for each in _IN_THE_LIBRARY)
    name = f"{request.title} by {request.author}"
    guess = closest(name, known)
    places = ", ".join(map(str, folders)) or "a folder given as `extensions`"
    return Mistake(
        messages.MISSING_EXTENSION.at(
            request.words, title=request.title, author=request.author, guess=guess, places=places
        )
    )


def _unwrap(request: Request, sections: list[Section], top: Span, problems: Problems) -> Request:
    """Take away the opening and closing sentences, and read what the first says."""
    items, last = sections[0].items, sections[-1].items
    opening = items[0].words if items and isinstance(items[0], Sentence) else ()
    if len(opening) < 3 or opening[-2] not in ("begins", "begin") or opening[-1] != "here":
        raise Mistake(
            messages.EXTENSION_WITHOUT_OPENING.at(top, title=request.title, author=request.author)
        )
    own = read_request(opening[:-2])
    if own.key != request.key:
        raise Mistake(
            messages.FILE_HOLDS_OTHER_EXTENSION.at(
                request.words,
                wanted=request.title,
                title=own.title,
                author=own.author,
                note=opening,
            )
        )
    if "(" in opening and ")" in opening:
        build = opening[opening.index("(") + 1 : opening.index(")")]
        if build[-1:] == ("only",) and not suits_this_build(build):
            raise Mistake(
                messages.EXTENSION_FOR_OTHER_FORMAT.at(
                    request.words, title=own.title, build=spelling(build)
                )
            )
    del items[0]
    while items and isinstance(items[0], Sentence) and all(map(is_text, items[0].words)):
        del items[0]  # the rubric and credits
    closing = last[-1].words if last and isinstance(last[-1], Sentence) else ()
    if closing[-2:] in (("ends", "here"), ("end", "here")):
        del last[-1]
    else:
        problems.add(messages.EXTENSION_WITHOUT_CLOSE.at(opening, title=own.title))
    return own
