"""Parsing the body of a rule or phrase into blocks."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from i7lite.problems import Mistake, Problems, messages
from i7lite.syntax import limits
from i7lite.syntax.controls import Terminal, controls_of, out_of_place
from i7lite.syntax.indentation import Line, with_indentation, without_indentation
from i7lite.syntax.parsers import Parser, Unexpected
from i7lite.syntax.sentences import Clause, check_brackets, check_no_inform6, check_size
from i7lite.syntax.structure_nodes import Block, Case, If, Repeat, Step, Switch, While

Parts = Sequence[Any]  # of a production: controls, nodes, and None


def parse_body(preamble: Clause, body: list[Clause], problems: Problems) -> Block | None:
    """The blocks, or None once a mistake in them has been reported."""
    lines = []
    for clause in body:
        with problems:
            check_no_inform6(clause.words)
            check_size(clause.words)
            lines.append(_line(clause, problems))
    if len(lines) == len(body):
        with problems:
            if colons := [clause for clause in body if clause.stop == ":"]:
                _check_one_style([control for _, each in lines for control in each], colons[0])
                return _parse(with_indentation(preamble, lines, problems))
            return _parse(without_indentation(lines, problems))
    return None


def _line(clause: Clause, problems: Problems) -> Line:
    """Brackets that do not pair are reported and dropped, so that the rest can still be read."""
    try:
        check_brackets(clause.words)
    except Mistake as mistake:
        bare = tuple(word for word in clause.words if word not in ("(", ")", "{", "}"))
        if not bare:
            raise
        problems.add(mistake.problem)
        clause = Clause(bare, clause.stop, clause.gap, clause.ends_paragraph)
    return clause, controls_of(clause, problems)


def _check_one_style(controls: list[Terminal], colon: Clause) -> None:
    for control in controls:
        if control.terminal.endswith("_BEGIN") or control.terminal.startswith("_END"):
            raise Mistake(messages.BLOCK_STYLES_MIXED.at(control.words, note=colon.words))
        if control.terminal in ("OTHERWISE", "OTHERWISE_IF"):
            raise Mistake(messages.BLOCK_WITHOUT_COLON.at(control.words))


def _parse(controls: list[Terminal]) -> Block:
    if len(controls) > limits.PHRASES_IN_A_BODY:
        raise Mistake(
            messages.TOO_MANY_PHRASES.at(controls[0].words, limit=limits.PHRASES_IN_A_BODY)
        )
    if len(controls) > limits.BRANCHES:
        _check_branches(controls)
    try:
        block: Block = _PARSER.parse(controls)
    except Unexpected as error:
        raise _out_of_place(controls, error.position, error.expected) from None
    if len(controls) > limits.LOOP_DEPTH:  # the lower of the two limits
        _check_depth(block, 0, 0)
    return block


def _check_branches(controls: list[Terminal]) -> None:
    branches = [each for each in controls if each.terminal.startswith(("OTHERWISE_IF", "CASE"))]
    if excess := branches[limits.BRANCHES :]:
        raise Mistake(messages.TOO_MANY_BRANCHES.at(excess[0].words, limit=limits.BRANCHES))


def _out_of_place(controls: list[Terminal], at: int, expected: set[str]) -> Mistake:
    begun: list[Terminal] = []
    for control in controls[:at]:
        if control.terminal.endswith("_BEGIN"):
            begun.append(control)
        elif control.terminal.startswith("_END"):
            begun.pop()
    if begun and (at == len(controls) or controls[at].terminal.startswith("_END")):
        words = begun[-1].words
        return Mistake(
            messages.BLOCK_WITHOUT_END.at(
                words,
                keyword=begun[-1].terminal.removesuffix("_BEGIN").lower(),
                note=controls[at].words if at < len(controls) else None,
            )
        )
    found = controls[min(at, len(controls) - 1)]
    return out_of_place(found, wants_case="CASE" in expected and "STEP" not in expected)


def _check_depth(block: Block, blocks: int, loops: int) -> None:
    pending = block[::-1]
    while pending:
        phrase = pending.pop()
        if isinstance(phrase, Step):
            continue
        is_loop = isinstance(phrase, While | Repeat)
        if blocks >= limits.BLOCK_DEPTH or (is_loop and loops >= limits.LOOP_DEPTH):
            what, most = ("Blocks", limits.BLOCK_DEPTH)
            if blocks < most:
                what, most = "Loops", limits.LOOP_DEPTH
            raise Mistake(messages.BLOCKS_TOO_DEEP.at(phrase.words, what=what, limit=most))
        if isinstance(phrase, If):
            inner = [phrase.then]
            if len(phrase.otherwise) == 1 and phrase.otherwise[0].words[0] in ("otherwise", "else"):
                pending += phrase.otherwise
            else:
                inner.append(phrase.otherwise)
        elif isinstance(phrase, Switch):
            inner = [case.body for case in phrase.cases]
        else:
            inner = [phrase.body]
        for each in inner:
            _check_depth(each, blocks + 1, loops + is_loop)


def _if(parts: Parts) -> If:
    head = parts[0]
    return If(head.words, head.detail, head.unless, parts[1], [], head.terminal == "IF_COMMA")


class _Builder:
    """Makes a node of each production, as the parser finishes it."""

    def block(self, parts: Parts) -> Block:
        return list(parts)

    def short_if(self, parts: Parts) -> If:
        made = nearest = _if(parts)
        if len(parts) > 2 and parts[2]:
            while isinstance(nearest.then[0], If):
                nearest = nearest.then[0]
            nearest.otherwise = parts[2]
        return made

    def block_if(self, parts: Parts) -> If:
        made = _if(parts)
        made.otherwise = parts[2] or []
        return made

    def otherwise(self, parts: Parts) -> Block:
        return list(parts[1])

    def otherwise_if(self, parts: Parts) -> Block:
        return [self.block_if(parts)]

    def loop(self, parts: Parts) -> While | Repeat:
        head = parts[0]
        if head.terminal.startswith("WHILE"):
            return While(head.words, head.detail, parts[1])
        return Repeat(head.words, parts[1])

    def case(self, parts: Parts) -> Case:
        head = parts[0]
        return Case(head.words, head.detail or None, parts[1])

    def switch(self, parts: Parts) -> Switch:
        head, *cases = parts
        for case, following in pairwise(cases):
            if case.value is None:
                raise Mistake(messages.CASE_AFTER_OTHERWISE.at(following.words))
        return Switch(head.words, head.detail, cases)


_PARSER = Parser("structure", lambda _: [_Builder()])
