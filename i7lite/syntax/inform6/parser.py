"""Parsing tokens by `grammar/inform6.lark`. Everything here raises Refusal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from i7lite.source import Word, make_word
from i7lite.syntax.inform6 import nodes
from i7lite.syntax.inform6.tokens import Refusal, Token, with_value
from i7lite.syntax.parsers import Parser, Unexpected

_OPERANDS = ("NAME", "NUMBER", "STRING", "WORD", "INFORM7", "VALUE", "_OPEN")
_BEFORE_A_STATEMENT = (
    *("_STATEMENTS", "_SEMICOLON", "_COLON", "_CLOSE", "_OPEN_BRACE", "_CLOSE_BRACE"),
    *("_ELSE", "DO"),
)
_OTHER_STATEMENTS = ("move", "remove", "jump", "box", "read", "save", "restore", "string")
_SIGNS = {
    "@": "the assembly instruction",
    "#": "the directive or constant",
    "{": "the insertion",
}


def statements(tokens: Sequence[Token], where: Word) -> list[nodes.Statement]:
    parsed: list[nodes.Statement] = _parse([Token("_STATEMENTS", where), *tokens])
    return parsed


def expression(tokens: Sequence[Token], where: Word) -> nodes.Expression:
    parsed: nodes.Expression = _parse([Token("_EXPRESSION", where), *tokens])
    return parsed


def entries(tokens: Sequence[Token], where: Word) -> list[nodes.Expression]:
    """What follows an array's name and arrow: a size, or several entries."""
    try:
        return [expression(tokens, where)]
    except Refusal:
        parsed: list[nodes.Expression] = _parse([Token("_ENTRIES", where), *tokens])
        return parsed


def _parse(written: list[Token]) -> Any:
    tokens = list(_with_printing_marked([*map(with_value, written)]))
    try:
        return _PARSER.parse(tokens)
    except Unexpected as error:
        raise _refusal(tokens, error.position) from None


def _with_printing_marked(tokens: list[Token]) -> Iterator[Token]:
    """`(name)` before a value is a printing rule, and a string alone means `print_ret`."""
    waiting, previous = tokens[::-1], ""
    while waiting:
        token = waiting.pop()
        match token.terminal, *(each.terminal for each in reversed(waiting[-3:])):
            case "_OPEN", "NAME", "_CLOSE", operand if (
                previous in ("PRINT", "_COMMA") and operand in _OPERANDS
            ):
                token = Token("PRINT_RULE", waiting.pop().word)
                waiting.pop()
            case "STRING", *_ if previous in _BEFORE_A_STATEMENT:
                yield Token("PRINT", make_word("print_ret", token.word.file, token.word.start))
        previous = token.terminal
        yield token


def _refusal(tokens: list[Token], position: int) -> Refusal:
    before = tokens[position - 1].word
    if position == len(tokens):
        return Refusal(before, "code that stops short of a whole statement or value")
    word = tokens[position].word
    if before.text in _OTHER_STATEMENTS:
        return Refusal(before, f"the statement '{before.text}'")
    if word[0] in _SIGNS and len(word) > 1:
        return Refusal(word, f"{_SIGNS[word[0]]} '{word.text}'")
    if word in (".&", ".#"):
        return Refusal(word, f"the operator '{word}', which reaches into memory")
    return Refusal(word, f"'{word.text[:30]}' in this position")


def _present(parts: Sequence[Any]) -> list[Any]:
    return [each for each in parts if each is not None]


class _Builder:
    """A function for each rule of the grammar."""

    @staticmethod
    def block(parts: Sequence[Any]) -> list[Any]:
        return list(parts)

    @staticmethod
    def alone(parts: Sequence[Any]) -> Any:
        return parts[0]

    @staticmethod
    def prefix(parts: Sequence[Any]) -> nodes.Prefix:
        operator, operand = parts
        return nodes.Prefix(operator.word, operand, operator.terminal == "PRINT_RULE")

    @staticmethod
    def postfix(parts: Sequence[Any]) -> nodes.Postfix:
        operand, operator = parts
        return nodes.Postfix(operator.word, operand)

    @staticmethod
    def infix(parts: Sequence[Any]) -> nodes.Infix:
        left, operator, right = parts
        return nodes.Infix(operator.word, left, right)

    @staticmethod
    def series(parts: Sequence[Any]) -> nodes.Series:
        left, right = parts
        series = left if isinstance(left, nodes.Series) else nodes.Series(left.word, [left])
        series.parts.append(right)
        return series

    @staticmethod
    def bracketed(parts: Sequence[Any]) -> nodes.Bracketed:
        return nodes.Bracketed(parts[0].word, parts[0])

    @staticmethod
    def call(parts: Sequence[Any]) -> nodes.Call:
        routine, *arguments = _present(parts)
        return nodes.Call(routine.word, routine, arguments)

    @staticmethod
    def command(parts: Sequence[Any]) -> nodes.Command:
        keyword, *operands = _present(parts)
        return nodes.Command(keyword.word, operands)

    @staticmethod
    def label(parts: Sequence[Any]) -> nodes.Label:
        is_default = isinstance(parts[0], Token) and parts[0].terminal == "DEFAULT"
        return nodes.Label(parts[0].word, None if is_default else parts[0])

    @staticmethod
    def branch(parts: Sequence[Any]) -> nodes.Branch:
        keyword, *rest = parts
        return nodes.Branch(keyword.word, *rest)

    @staticmethod
    def while_head(parts: Sequence[Any]) -> nodes.Loop:
        keyword, condition = parts
        return nodes.Loop(keyword.word, None, condition, None)

    @staticmethod
    def for_head(parts: Sequence[Any]) -> nodes.Loop:
        keyword, *rest = parts
        return nodes.Loop(keyword.word, *rest)

    @staticmethod
    def loop(parts: Sequence[Any]) -> Any:
        head, head.body = parts
        return head

    @staticmethod
    def until(parts: Sequence[Any]) -> nodes.Loop:
        keyword, body, condition = parts
        return nodes.Loop(keyword.word, None, condition, None, body)

    @staticmethod
    def switch(parts: Sequence[Any]) -> nodes.Switch:
        keyword, subject, body = parts
        return nodes.Switch(keyword.word, subject, body)


_PARSER = Parser("inform6", lambda _: [_Builder])
