"""Tokens that the story defines, and the values that they pass on."""

from __future__ import annotations

from i7lite.analysis.state import Analysis
from i7lite.analysis.understanding.lines import refuse_related_tokens, token_name
from i7lite.analysis.understanding.ordering import insert_longest_first
from i7lite.model import kinds
from i7lite.model.grammar import Line, NamedToken, gives_value, kind_given
from i7lite.model.kinds import Kind
from i7lite.model.world import World
from i7lite.problems import Mistake, messages
from i7lite.source import Word
from i7lite.syntax import limits


def named_token(world: World, text: Word) -> NamedToken:
    """The token that a text such as "[greeting]" defines, or adds to."""
    name = " ".join(token_name(text) or ())
    if not name:
        raise Mistake(messages.UNDERSTOOD_AS_WORDS.at((text,), text=text.text))
    if name in ("something", "text"):
        raise Mistake(messages.STANDARD_TOKEN_REDEFINED.at((text,), name=name))
    return world.grammar.tokens.setdefault(name, NamedToken(name))


def settle_tokens(analysis: Analysis) -> None:
    """Find each token's kind and sort its lines. A line that could never be read is dropped."""
    settled: set[NamedToken] = set()
    for token in analysis.world.grammar.tokens.values():
        _settle(analysis, token, [], settled)


def _settle(
    analysis: Analysis, token: NamedToken, within: list[NamedToken], settled: set[NamedToken]
) -> None:
    if token in settled:
        return
    lines, token.lines = token.lines, []
    for line in lines:
        with analysis.problems:
            for inner in line.elements:
                if isinstance(inner, NamedToken):
                    _check_well_founded(line, inner, [*within, token])
                    _settle(analysis, inner, [*within, token], settled)
            refuse_related_tokens(line, "a token")
            _agree_on_kind(token, line)
            insert_longest_first(analysis, token.lines, line)
    settled.add(token)


def _check_well_founded(line: Line, inner: NamedToken, within: list[NamedToken]) -> None:
    if inner in within:
        raise Mistake(messages.TOKEN_DEFINED_BY_ITSELF.at(line.where, inner=inner.name))
    if len(within) > limits.TOKEN_DEPTH:
        raise Mistake(messages.TOKENS_TOO_DEEP.at(line.where, limit=limits.TOKEN_DEPTH))


def _agree_on_kind(token: NamedToken, line: Line) -> None:
    text = line.where[0].text
    given = [kind_given(each) or kinds.TOPIC for each in line.elements if gives_value(each)]
    if len(given) > 1:
        raise Mistake(messages.TOKEN_WITH_TWO_VALUES.at(line.where, token=token.name, text=text))
    kind = given[0] if given else None
    if not token.lines:
        token.kind = kind
    elif kind and token.kind and (common := kinds.common_kind(kind, token.kind)):
        token.kind = common
    elif kind or token.kind:
        raise Mistake(
            messages.TOKEN_OF_TWO_KINDS.at(
                line.where,
                text=text,
                token=token.name,
                kind=_in_words(kind),
                token_kind=_in_words(token.kind),
                note=token.lines[0].where,
            )
        )


def _in_words(kind: Kind | None) -> str:
    return kind.plural if kind else "no value"
