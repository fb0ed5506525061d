"""Putting the world into words: names, lists, room descriptions and adaptive text."""

from i7lite.library.describing import (
    adaptive_pronouns,
    adaptive_verbs,
    darkness,
    list_phrases,
    locale_paragraphs,
)
from i7lite.library.describing.list_style import Style
from i7lite.library.describing.list_writer import list_contents, list_objects, print_joiner
from i7lite.library.describing.locale import describe_locale
from i7lite.library.describing.looking import (
    describe_arrival,
    print_surroundings,
    set_description_mode,
)
from i7lite.library.describing.object_names import print_a, print_name, print_the
from i7lite.library.describing.subject import regard, regard_number

__all__ = [
    "Style",
    "adaptive_pronouns",
    "adaptive_verbs",
    "darkness",
    "describe_arrival",
    "describe_locale",
    "list_contents",
    "list_objects",
    "list_phrases",
    "locale_paragraphs",
    "print_a",
    "print_joiner",
    "print_name",
    "print_surroundings",
    "print_the",
    "regard",
    "regard_number",
    "set_description_mode",
]
