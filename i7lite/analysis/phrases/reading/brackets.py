"""Finding the parts of some wording that brackets and dividing words mark out."""

from __future__ import annotations

from collections.abc import Iterator

from i7lite.source import Words, outside_brackets


def unbracketed(words: Words, opening: str = "(", closing: str = ")") -> Words:
    """What one pair of brackets encloses, if they enclose all the words."""
    if words[0] != opening or words[-1] != closing:
        return ()
    depth = 0
    for word in words[:-1]:
        depth += (word == opening) - (word == closing)
        if depth == 0:
            return ()
    return words[1:-1]


def split_aside(words: Words, *opening: str) -> tuple[Words, Words]:
    """Take out the first bracket that opens with these words. Gives the rest, and what it says."""
    if "(" in words:
        for at, word in enumerate(words):
            start = at + 1 + len(opening)
            if word == "(" and words[at + 1 : start] == opening and ")" in words[start + 1 :]:
                end = words.index(")", start + 1)
                return words[:at] + words[end + 1 :], words[start:end]
    return words, ()


def split_calling(words: Words) -> tuple[Words, Words]:
    """The words before a closing `(called ...)`, and the name in it, if there is one."""
    if words[-1] == ")":
        at = max((at for at, word in enumerate(words) if word == "("), default=0)
        if at and words[at + 1] == "called" and at + 3 < len(words):
            return words[:at], words[at + 2 : -1]
    return words, ()


def halves(words: Words, *divider: str) -> Iterator[tuple[Words, Words]]:
    """The words on either side of each occurrence of a divider outside brackets."""
    if divider[0] in words:
        for at in outside_brackets(words):
            end = at + len(divider)
            if at and end < len(words) and words[at:end] == divider:
                yield words[:at], words[end:]
