"""The command parser: from a line that the player types to the action that it asks for.

A verb's lines of grammar are tried in order, and the first that fits is used. Within a line,
tokens are matched from left to right, greedily, and nothing is ever given back. A question is
asked at the moment a token needs it, and the reply is pasted into the command's text, which is
then parsed again from the start.
"""

from i7lite.library.parser import punctuation_removal, snippets, standard_grammar, testing
from i7lite.library.parser.commands import parse_command
from i7lite.library.parser.generate_action import generate_action
from i7lite.library.parser.keyboard import player_consents, read_line

__all__ = [
    "generate_action",
    "parse_command",
    "player_consents",
    "punctuation_removal",
    "read_line",
    "snippets",
    "standard_grammar",
    "testing",
]
