"""Finding the extension that an `Include` sentence asks for, and reading its file."""

from __future__ import annotations

from typing import NamedTuple

from i7lite.problems import Mistake, Problems, closest, quoted
from i7lite.source import Span, Words, is_text, spelling
from i7lite.syntax.extension_files import files_in, version_numbers
from i7lite.syntax.headings import Section, sections_of, suits_this_build
from i7lite.syntax.reading import end_of_source, read_source
from i7lite.syntax.structure_nodes import Extension, Item, Sentence

Key = tuple[str, str]  # a title and an author, in lower case

ALWAYS_INCLUDED = [
    Extension("Basic Inform", "Graham Nelson", "1", True),
    Extension("English Language", "Graham Nelson", "1", True),
    Extension("Standard Rules", "Graham Nelson", "6", True),
]
_BUILT_IN = [
    Extension("Basic Screen Effects", "Emily Short", "9", True),
    Extension("Punctuation Removal", "Emily Short", "6", True),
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
    """An extension and its text, of which a built-in one has none."""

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
        raise Mistake(
            "bad-extension",
            words,
            f"{quoted(words)} is not an extension's title followed by its author.",
            "Write, for example, 'Locksmith by Emily Short', with no quotation marks.",
        )
    by = named.index("by", 1)
    title = named[: named.index("(", 1) if "(" in named[1:by] else by]
    title = title[1:] if title[0] == "the" and len(title) > 1 else title
    version = words[1].text if versioned else ""
    return Request(words, spelling(title), spelling(named[by + 1 :]), version)


def load(request: Request, folders: list[str], problems: Problems) -> Loaded:
    """Raises Mistake. The originals of the built-in extensions are in Inform 6, so go unread."""
    for extension in _BUILT_IN:
        if key_of(extension) == request.key:
            return Loaded(extension, [])
    path = _find(request, folders)
    try:
        file = read_source(path, is_extension=True)
    except OSError as error:
        message = f"The extension's file {path} cannot be read: {error.strerror}."
        raise Mistake("missing-extension", request.words, message) from None
    sections = sections_of(file, problems, end_of_source(file))
    extension = _unwrap(request, sections, Span(file, 0, 0), problems)
    return Loaded(extension, sections)


def check_version(request: Request, found: Extension) -> None:
    if not (found.built_in or _fits(request, version_numbers(found.version))):
        raise Mistake(
            "bad-extension",
            request.words,
            f"The story asks for version {request.version} of {found.title}, but the one found "
            + (f"is version {found.version}." if found.version else "has no version number."),
            "Install that version, or leave the version out of this sentence.",
        )


def _fits(request: Request, actual: list[int]) -> bool:
    wanted = version_numbers(request.version)
    return not request.version or (wanted[:1] == actual[:1] and wanted <= actual)


def _find(request: Request, folders: list[str]) -> str:
    """The latest version that fits, in the first folder that has one. Failing that, any version."""
    # Names are compared with what the folders hold, so that a title can never act as a path.
    known = [f"{each.title} by {each.author}" for each in _BUILT_IN]
    unfit: list[str] = []
    for folder in folders:
        files = list(files_in(folder))
        known += (f"{each.title} by {each.author}" for each in files)
        versions = sorted((each.version(), each.path) for each in files if each.key == request.key)
        for version, path in reversed(versions):
            if _fits(request, version):
                return path
            unfit.append(path)
    if unfit:
        return unfit[0]
    name = f"{request.title} by {request.author}"
    guess = closest(name, known)
    places = ", ".join(map(str, folders)) or "no folder, since none was given"
    raise Mistake(
        "missing-extension",
        request.words,
        f"The extension {name} cannot be found.",
        (f"Did you mean '{guess}'? " if guess else "")
        + f"It was looked for as {request.author}/{request.title}.i7x in {places}.",
    )


def _unwrap(request: Request, sections: list[Section], top: Span, problems: Problems) -> Extension:
    """Take away the opening and closing sentences, and read what the first says."""
    items, last = sections[0].items, sections[-1].items
    opening = items[0].words if items and isinstance(items[0], Sentence) else ()
    if len(opening) < 3 or opening[-2] not in ("begins", "begin") or opening[-1] != "here":
        message = "This extension does not open by giving its title and author."
        hint = f"Its first line should be '{request.title} by {request.author} begins here.'"
        raise Mistake("bad-extension", top, message, hint)
    own = read_request(opening[:-2])
    if own.key != request.key:
        message = f"The file for {request.title} holds {own.title} by {own.author} instead."
        raise Mistake("bad-extension", request.words, message, note=(opening, "It says so here."))
    if "(" in opening and ")" in opening:
        build = opening[opening.index("(") + 1 : opening.index(")")]
        if build[-1:] == ("only",) and not suits_this_build(build):
            message = f"{own.title} is {spelling(build)}, but stories are played as on Glulx."
            raise Mistake("bad-extension", request.words, message)
    del items[0]
    while items and isinstance(items[0], Sentence) and all(map(is_text, items[0].words)):
        del items[0]  # the rubric and credits
    closing = last[-1].words if last and isinstance(last[-1], Sentence) else ()
    if closing[-2:] in (("ends", "here"), ("end", "here")):
        del last[-1]
    else:
        message = f"{own.title} does not close with the sentence '{own.title} ends here.'"
        problems.error("bad-extension", opening, message, "Put it after a blank line.")
    return Extension(own.title, own.author, own.version, False)
