"""Cutting Inform 6 into the tokens of `grammar/inform6.lark`."""

from __future__ import annotations

import re
import unicodedata
from typing import Any, NamedTuple

from i7lite.source import Word, make_word


class Refusal(Exception):
    """Some Inform 6 is outside the subset. `what` names it, as in "the name 'parse'"."""

    def __init__(self, word: Word, what: str) -> None:
        self.word = word
        self.what = what


class Token(NamedTuple):
    """`value` is that of a literal, or the typed code that stands in for a `{parameter}`."""

    terminal: str
    word: Word
    value: Any = None


_TERMINALS = {
    spelling: terminal
    for terminal, spellings in {
        "_SEMICOLON": ";",
        "_COLON": ":",
        "_COMMA": ",",
        "_OPEN": "(",
        "_CLOSE": ")",
        "_OPEN_BRACE": "{ {-open-brace}",
        "_CLOSE_BRACE": "} {-close-brace}",
        "ASSIGN": "=",
        "LOGIC": "&& ||",
        "NOT": "~~",
        "COMPARISON": "== ~= < > <= >= has hasnt in notin ofclass provides",
        "OR": "or",
        "PLUS": "+",
        "MINUS": "-",
        "PRODUCT": "* / % & |",
        "COMPLEMENT": "~",
        "ARROW": "-> -->",
        "STEP": "++ --",
        "DOT": ".",
        "TO": "to",
        "IF": "if",
        "_ELSE": "else",
        "WHILE": "while",
        "OBJECTLOOP": "objectloop",
        "FOR": "for",
        "DO": "do",
        "_UNTIL": "until",
        "SWITCH": "switch",
        "DEFAULT": "default",
        "PRINT": "print print_ret",
        "GIVE": "give",
        "COMMAND": "return rtrue rfalse break continue new_line spaces style font quit",
    }.items()
    for spelling in spellings.split()
}

_TOKEN = re.compile(
    r"""
      (?P<gap> \s+ | ![^\n]* )
    | (?P<STRING> "[^"]*" )
    | (?P<WORD> '(?: ' | [^'\n]+ )' )
    | (?P<INFORM7> \(\+ (?!\+) (?s:.{0,1000}?) \+\) )
    | (?P<INSERTION> \{ -?\w [\w :'/-]* \} )
    | (?P<NUMBER> \$\$[01]+ | \$[0-9a-fA-F]+ | [0-9]+ )
    | (?P<NAME> [A-Za-z_]\w* )
    | (?P<other> [@\#]\#?\w+ | --> | -> | \+\+ | -- | && | \|\| | ~~ | [=~<>]= | \.[&\#] | . )
    """,
    re.VERBOSE | re.ASCII,
)
_ESCAPE = re.compile(r"@@(\d{1,7})|@\{(\w{1,6})\}|@([`'^:~c])([A-Za-z])|[@^~]", re.ASCII)
_ACCENTS = dict(zip("`'^:~c", "\u0300\u0301\u0302\u0308\u0303\u0327", strict=True))
_WORD_BITS = 32


def tokens_of(code: Word) -> list[Token]:
    """Those between `(-` and `-)`. One that is outside the subset is refused only when parsed."""
    tokens = []
    for found in _TOKEN.finditer(code.text.removesuffix("-)"), len("(-")):
        if found.lastgroup != "gap":
            word = make_word(found[0], code.file, code.start + found.start())
            tokens.append(Token(_TERMINALS.get(found[0]) or str(found.lastgroup), word))
    return tokens


def with_value(token: Token) -> Token:
    """Raises Refusal for a literal that cannot be read. One character in quotes is a number."""
    word = token.word
    if token.terminal == "NUMBER" and token.value is None:
        return token._replace(value=_number(word))
    if token.terminal == "STRING":
        lines = re.sub(r"(?<=\^)[ \t]*\n\s*", "", word.text[1:-1])
        return token._replace(value=_unescaped(word, re.sub(r"[ \t]*\n\s*", " ", lines)))
    if token.terminal != "WORD":
        return token
    written = word.text[1:-1]
    if len(written) == 1 or _ESCAPE.fullmatch(written):
        return Token(
            "NUMBER", word, ord(written if len(written) == 1 else _unescaped(word, written))
        )
    return token._replace(value=_unescaped(word, word[1:-1].partition("//")[0].replace("^", "'")))


def _number(word: Word) -> int:
    digits = word.lstrip("$")
    base = (10, 16, 2)[word.count("$")]
    if len(digits) > _WORD_BITS or int(digits, base) >> _WORD_BITS:
        raise Refusal(word, f"a number that does not fit in {_WORD_BITS} bits")
    return int.from_bytes(int(digits, base).to_bytes(_WORD_BITS // 8, "big"), "big", signed=True)


def _unescaped(word: Word, written: str) -> str:
    def meaning(escape: re.Match[str]) -> str:
        decimal, hexadecimal, accent, letter = escape.groups()
        if escape[0] in "^~":
            return "\n" if escape[0] == "^" else '"'
        try:
            if accent:
                character = unicodedata.normalize("NFC", letter + _ACCENTS[accent])
            else:
                character = chr(int(decimal) if decimal else int(hexadecimal or "", 16))
        except ValueError:
            character = ""
        if len(character) != 1 or not character.isprintable():
            raise Refusal(word, f"the escape '{written[escape.start() :][:3]}' in a string")
        return character

    return _ESCAPE.sub(meaning, written)
