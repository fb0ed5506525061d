"""Responses: the lettered texts of named rules, which may mention their rules' locals."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from i7lite.analysis.phrases.statements.response_texts import analyse_response, response_text
from i7lite.analysis.phrases.texts import say
from i7lite.analysis.state import Analysis
from i7lite.model import ir
from i7lite.model.kinds import TEXT
from i7lite.model.routines import Routine, Template
from i7lite.model.rules import Response, Rule
from i7lite.problems import Mistake, messages
from i7lite.source import Word, Words, ends_sentence, is_text, without_article
from i7lite.syntax import special
from i7lite.syntax import structure_nodes as nodes
from i7lite.syntax.texts import as_printed

_MARKED_TEXT = 4  # words, in "..." (A)


def declare_responses(analysis: Analysis, rule: Rule, body: nodes.Block) -> None:
    for letter, marked in _marked_texts(body) if rule.name else ():
        if letter in rule.responses:
            analysis.problems.add(
                messages.RESPONSE_LETTER_REPEATED.at(marked, rule=rule.name, letter=letter)
            )
        else:
            text = _kept_text(analysis, rule, word := marked[0])
            rule.responses[letter] = Response(rule, letter, text, ends_sentence(word[1:-1]))
    rule.responses = dict(sorted(rule.responses.items()))


def has_responses(body: nodes.Block) -> bool:
    return any(_marked_texts(body))


def _marked_texts(body: nodes.Block) -> Iterator[tuple[str, Words]]:
    for words in _steps(body):
        for at in range(len(words)) if "(" in words else ():
            marked = words[at : at + _MARKED_TEXT]
            if letter := say.response_letter(marked):
                yield letter, marked


def _steps(block: nodes.Block) -> Iterator[Words]:
    for node in block:
        match node:
            case nodes.Step():
                yield node.words
            case nodes.If():
                yield from _steps(node.then + node.otherwise)
            case nodes.Switch():
                yield from _steps([each for case in node.cases for each in case.body])
            case _:
                yield from _steps(node.body)


def reword(analysis: Analysis, rule: Rule, sentence: special.rule_changes.ResponseText) -> None:
    letter, words = sentence.letter[0].upper(), sentence.text
    if letter not in rule.responses:
        letters = ", ".join(rule.responses)
        raise Mistake(
            messages.UNKNOWN_RESPONSE.at(
                sentence.words, rule=rule.name, letter=letter, letters=letters or None
            )
        )
    if sentence.letter[0].text.islower():
        analysis.problems.add(
            messages.RESPONSE_LETTER_LOWER_CASE.at(sentence.letter, letter=letter)
        )
    words = without_article(words)
    if len(words) != 1 or not is_text(words[0]):
        raise Mistake(messages.RESPONSE_NOT_TEXT.at(words))
    rule.responses[letter].text = _kept_text(analysis, rule, words[0])


def _kept_text(analysis: Analysis, rule: Rule, word: Word) -> str | Template:
    text = response_text(analysis, rule, word)
    analysis.keep([ir.Const(text, TEXT)])
    return text


def read_library_texts(analysis: Analysis) -> None:
    """The library gives its texts as source. Each is read when it is first printed."""

    world = analysis.world

    def text(source: str, rule: Rule | None = None) -> str | Template:
        if "[" not in source:
            return as_printed(source)
        source = f'"{source}"'
        world.templates.append(
            Template(source, Routine((), partial(analyse_response, analysis, rule, source)))
        )
        return world.templates[-1]

    for rule in world.rules:
        for response in rule.responses.values():
            response.text = text(str(response.text), rule)
    for variable in world.variables:
        if type(variable.initial) is str and not variable.where:
            variable.initial = (
                text(variable.initial) if "[" in variable.initial else variable.initial
            )
