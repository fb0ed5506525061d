"""Reading the algebra of an equation, which has school precedence and implied multiplication."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from i7lite.problems import Mistake, messages
from i7lite.source import Word, Words, make_word
from i7lite.syntax import limits


class Term(NamedTuple):
    """A "number" or "symbol", a "function" of one term, "negative", or one of `+ - * / ^`."""

    sort: str
    word: Word
    operands: tuple[Term, ...] = ()

    def symbols(self) -> list[Word]:
        """Each use of a symbol, from left to right."""
        inner = [word for operand in self.operands for word in operand.symbols()]
        return [self.word] if self.sort == "symbol" else inner


def read_formulas(words: Words, sort_of: Callable[[Word], str | None]) -> tuple[Term, Term]:
    """The two sides. `sort_of` says whether some letters are a "symbol" or a "function"."""
    tokens = [token for word in words for token in _tokens(word, sort_of)]
    if len(tokens) > limits.EQUATION_TOKENS:
        raise Mistake(messages.EQUATION_TOO_LONG.at(words, limit=limits.EQUATION_TOKENS))
    equals = [at for at, token in enumerate(tokens) if token.sort == "="]
    if len(equals) != 1:
        raise Mistake(messages.EQUATION_NEEDS_ONE_EQUALS.at(words))
    left, right = tokens[: equals[0]], tokens[equals[0] + 1 :]
    return _Reader(left, words).whole(), _Reader(right, words).whole()


def _tokens(word: Word, sort_of: Callable[[Word], str | None]) -> list[Term]:
    tokens, at = [], 0

    def piece(length: int) -> Word:
        return make_word(word.text[at : at + length], word.file, word.start + at)

    while at < len(word.text):
        rest = word.text[at:]
        if number := re.match(r"[0-9]+(\.[0-9]+)?", rest):
            token = Term("number", piece(number.end()))
            if re.match("0[0-9]", rest):
                raise Mistake(messages.EQUATION_LEADING_ZERO.at([token.word], word=token.word))
        elif rest[0] in "+-*/^=()":
            token = Term(rest[0], piece(1))
        else:
            run = re.match(r"\w{0,20}", rest)
            names = [piece(length) for length in range(run.end() if run else 0, 0, -1)]
            known = next((Term(sort, name) for name in names if (sort := sort_of(name))), None)
            if known is None:
                name = names[0] if names else piece(1)
                raise Mistake(
                    messages.UNKNOWN_SYMBOL.at(
                        [name],
                        symbol=name.text,
                        help=messages.GIVE_SYMBOL_A_MEANING.format(symbol=name.text)
                        if names
                        else None,
                    )
                )
            token = known
        tokens.append(token)
        at += len(token.word.text)
    return tokens


class _Reader:
    """Recursive descent over one side of an equation, loosest operators first."""

    def __init__(self, tokens: list[Term], words: Words) -> None:
        self._waiting = tokens[::-1]
        self._words = words

    def whole(self) -> Term:
        term = self._sum()
        if self._waiting:
            raise self._malformed()
        return term

    def _take(self, *sorts: str) -> Term | None:
        return self._waiting.pop() if self._waiting and self._waiting[-1].sort in sorts else None

    def _sum(self) -> Term:
        term = self._quotient()
        while sign := self._take("+", "-"):
            term = sign._replace(operands=(term, self._quotient()))
        return term

    def _quotient(self) -> Term:
        term = self._product()
        while sign := self._take("*", "/"):
            term = sign._replace(operands=(term, self._product()))
        return term

    def _product(self) -> Term:
        """Implied multiplication binds tightly: `ab/cd` is `(ab)/(cd)`."""
        term = self._power()
        while self._waiting and self._waiting[-1].sort in ("number", "symbol", "function", "("):
            term = Term("*", term.word, (term, self._power()))
        return term

    def _power(self) -> Term:
        if sign := self._take("-"):
            return Term("negative", sign.word, (self._power(),))
        if function := self._take("function"):
            return function._replace(operands=(self._power(),))
        term = self._take("number", "symbol") or self._bracketed()
        if sign := self._take("^"):
            return sign._replace(operands=(term, self._power()))
        return term

    def _bracketed(self) -> Term:
        if self._take("("):
            term = self._sum()
            if self._take(")"):
                return term
        raise self._malformed()

    def _malformed(self) -> Mistake:
        return Mistake(messages.NOT_A_FORMULA.at(self._words))
