"""Rewriting source as authors vary it. Inform need not accept the result, or play it the same."""

from __future__ import annotations

import re
from random import Random

_TEXT_OR_COMMENT = re.compile(r'"[^"]*"|\[[^\]]*\]')

# A pattern, and what may stand in its place.
_VARIATIONS = {
    # Articles
    r"\b(?:[Tt]he|[Aa]n?) ": ["", "the ", "a ", "some "],
    r"(?<= is )(?=\w)": ["a ", "the "],
    # Case
    r"\b[A-Za-z]+\b": [lambda word: word[0].lower(), lambda word: word[0].title()],
    # Punctuation
    r"\.(?=\n\n)": ["", ";", ".."],
    r";(?=\n)": ["", ".", " ;"],
    r":\s+(?=say|now|try)": [", ", ": ", ":\n\t", ":\n"],
    r", ": [" ", ",", " , ", " and ", ", and "],
    r" and ": [", ", ", and "],
    # Layout
    r"(?<=\.) (?=[A-Z])": ["\n", "\n\n", "  ", "\t"],
    r"\n\n": ["\n", "\n \n", "\n\t\n", "\n\n\n"],
    r"\n\t(?!\t)": ["\n", "\n    ", "\n \t", " "],
    r"(?<=\w) (?=\w)": ["  ", "\n", " [note] "],
    # Order
    r"(?m)^([A-Z][\w ]+) is ((?:in|on|\w+ of) [\w ]+)\.": [r"\2 is \1."],
    r"(?m)^([A-Z][\w ]+) is (an? \w+)\.": [r"There is \2 called \1."],
    r"(?m)^([A-Z][^.:\n]+\.) ([A-Z][^.:\n]+\.)": [r"\2 \1"],
    # Synonyms
    r"\b(?:is|are)\b": ["is", "are"],
    r"\bin\b": ["inside", "within"],
    r"\bon\b": ["on top of"],
    r"\bwhen\b": ["while", "if"],
    r"\botherwise\b": ["else"],
    r"\bcarries\b": ["has", "holds", "is carrying", "is holding"],
    r"\bwears\b": ["is wearing"],
    r"\bsomething\b": ["a thing", "anything"],
    r"\bsomeone\b": ["somebody", "a person"],
    r"\bthe player\b": ["player", "yourself"],
    r"\bthat varies\b": ["variable", "which varies"],
    r"(?:(?<=th)|(?<=st)) of\b": [" from"],
    r"\b(?:It|Its)\b": ["This", "The", "They"],
}


def rewritten(source: str, chance: Random, times: int) -> str:
    """The source with up to so many changes, none of them inside a quoted text or a comment."""
    for _ in range(times):
        pattern, choices = chance.choice(list(_VARIATIONS.items()))
        closed = [each.span() for each in _TEXT_OR_COMMENT.finditer(source)]
        places = [
            place
            for place in re.finditer(pattern, source)
            if not any(start < place.end() and place.start() < end for start, end in closed)
        ]
        if places:
            place, choice = chance.choice(places), chance.choice(choices)
            new = choice(place) if callable(choice) else place.expand(choice)
            source = source[: place.start()] + new + source[place.end() :]
    return source
