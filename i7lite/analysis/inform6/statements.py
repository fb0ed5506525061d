"""Inform 6 statements as typed code, and so whole routines. Everything here raises Refusal."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from i7lite.analysis.inform6.calls import Calls
from i7lite.analysis.inform6.expressions import (
    Local,
    flattened,
    held_once,
    negated,
    unbracketed,
)
from i7lite.analysis.inform6.program import Program, Version
from i7lite.analysis.inform6.values import NAMED, ONE, UNSET, ZERO, is_zero
from i7lite.analysis.phrases.reading.scope import Scope
from i7lite.analysis.phrases.texts.branches import chain_of
from i7lite.model import ir, kinds
from i7lite.model.inform6 import WORD
from i7lite.model.kinds import NUMBER, OBJECT, VALUE
from i7lite.problems import messages
from i7lite.source import Word
from i7lite.syntax import limits
from i7lite.syntax.inform6 import nodes, parser
from i7lite.syntax.inform6.directives import Directive
from i7lite.syntax.inform6.tokens import Refusal, Token

Code = list[ir.Statement]

_STYLES = {
    ("style", "roman"): "roman",
    ("style", "bold"): "bold",
    ("style", "underline"): "italic",
    ("style", "fixed"): "fixed",
    ("font", "off"): "fixed",
    ("font", "on"): "variable",
}
_PRINTING_ROUTINES = {
    "name": "printshortname",
    "the": "defart",
    "The": "cdefart",
    "a": "indefart",
    "an": "indefart",
    "A": "cindefart",
    "number": "languagenumber",
}


class Statements(Calls):
    """`leave` makes the code for `return`, which in a phrase leaves the Inform 7 around it."""

    leave: Callable[[ir.Expr, Word], ir.Statement]

    def __init__(self, program: Program, scope: Scope, is_token: bool = False) -> None:
        super().__init__(program, scope, is_token)
        self.loops = 0  # which include those of the Inform 7 around it
        self._within: list[str] = []  # its own loops and switches
        self._is_routine = False

    def fill_in(self, version: Version, directive: Directive, arguments: list[ir.Expr]) -> None:
        Statements(self.program, Scope(), self.is_token)._routine(version, directive, arguments)

    def _routine(self, version: Version, directive: Directive, arguments: list[ir.Expr]) -> None:
        program, routine, word = self.program, version.routine, directive.name
        routine.parameters = [ir.Local("", VALUE) for _ in arguments]
        self.locals = {name: Local(ir.Local("", VALUE), h) for name, h in version.holders.items()}
        given = zip(directive.locals, routine.parameters, arguments, strict=False)
        for name, parameter, argument in given:
            if isinstance(argument, ir.Const) and argument.kind is NAMED:
                self.locals[name] = argument
            elif not is_zero(argument):
                version.holders[name].kind = argument.kind
                self.locals[name] = Local(parameter, version.holders[name])
        self.leave = lambda value, at: ir.Return(program.to_hold(version.result, value, at))
        self._is_routine = True
        body = self.block(parser.statements(directive.tokens, word))
        if not _always_returns(body):
            if version.result.kind in (NUMBER, UNSET):
                body.append(self.leave(ONE, word))
            else:
                reason = messages.ROUTINE_GAVE_NO_RESULT.format(
                    routine=word.text, kind=version.result.kind.with_article
                )
                body += [ir.Do(program.operation("problem", reason)), self.leave(ZERO, word)]
        routine.body = [*self.clearing(routine.parameters), *body]

    def clearing(self, given: list[ir.Local]) -> Code:
        """Code that starts the other locals at 0. Their kinds are known only afterwards."""
        return [
            ir.Assign(each.local, self.program.blank(each.holder.kind))
            for each in self.locals.values()
            if isinstance(each, Local) and each.local not in given
        ]

    def block(self, node: nodes.Statement | None) -> Code:
        code: Code = []
        waiting = [node] if node else []
        while waiting:
            node = waiting.pop()
            if isinstance(node, list):
                waiting += reversed(node)
                continue
            with self.nested(node.word):
                made = self._statement(node)
            for each in made if self._is_routine else ():
                each.where = each.where or (node.word,)
            code += made
        return code

    def _statement(self, node: Any) -> Code:
        match node:
            case Token(terminal="CODE"):
                return [*node.value]
            case nodes.Command():
                return self._command(node)
            case nodes.Branch():
                test = self.test(node.condition)
                if isinstance(test, ir.Const):  # so the other branch may be outside the subset
                    return self.block(node.then if test.value else node.otherwise)
                return [ir.If(test, self.block(node.then), self.block(node.otherwise))]
            case nodes.Loop(word="objectloop"):
                return self._object_loop(node)
            case nodes.Loop():
                return self._loop(node)
            case nodes.Switch():
                return self._switch(node)
            case nodes.Label():
                raise Refusal(node.word, "a case that is not directly inside a 'switch'")
        return [ir.Do(self.value(node))]

    def _command(self, node: nodes.Command) -> Code:
        program, word = self.program, node.word
        match word, node.operands:
            case "print", items:
                return [*map(self._printing, items)]
            case "print_ret", items:
                ending = ir.Do(program.operation("print", "\n"))
                return [*map(self._printing, items), ending, self.leave(ONE, word)]
            case "new_line", []:
                return [ir.Do(program.operation("print", "\n"))]
            case "spaces", [count]:
                return [ir.Do(program.operation("spaces", self.number(count)))]
            case (("style" | "font"), [name]) if style := _STYLES.get((word, name.word)):
                return [ir.Do(program.operation("style", style))]
            case "quit", []:
                return [ir.Do(program.operation("quit"))]
            case "return", [value]:
                return [self.leave(self.value(value), word)]
            case (("return" | "rtrue" | "rfalse"), []):
                return [self.leave(ZERO if word == "rfalse" else ONE, word)]
            case "break", [] if self._within[-1:] == ["loop"]:
                return [ir.Jump(leaves_loop=True)]
            case "continue", [] if "loop" in self._within:
                return [ir.Jump(leaves_loop=False)]
            case "give", [thing, *attributes]:
                setup, owner = held_once(self.object(thing))
                return [*map(ir.Do, setup), *(self._giving(owner, each) for each in attributes)]
        raise Refusal(word, f"this use of the statement '{word}'")

    def _giving(self, owner: ir.Expr, node: nodes.Expression) -> ir.Statement:
        name, truth = (
            (node.operand, ir.FALSE) if isinstance(node, nodes.Prefix) else (node, ir.TRUE)
        )
        return ir.Do(self.assignment(self.attribute(owner, name), truth, name.word))

    def _printing(self, node: nodes.Expression) -> ir.Statement:
        program, word = self.program, node.word
        if isinstance(node, Token) and node.terminal == "STRING":
            return ir.Do(program.operation("print", node.value))
        if not (isinstance(node, nodes.Prefix) and node.is_print_rule):
            value = self.value(node)
            if value.kind is OBJECT:  # where Inform prints an address, which serves to identify it
                value = program.operation("object number", value, kind=NUMBER)
            return ir.Do(program.operation("print", program.number(value, word)))
        value = self.value(node.operand)
        if word == "char":
            return ir.Do(program.operation("print character", program.number(value, word)))
        if word == "address":
            return ir.Do(program.operation("print", program.leaving(value, WORD, word)))
        built_in = "text_ty_say" if word == "string" else _PRINTING_ROUTINES.get(word.text)
        if built_in:
            return ir.Do(self.call(ir.Const(program.library[built_in], NAMED), [value], word))
        return ir.Do(self.call(self.value(Token("NAME", word)), [value], word))

    def _effect(self, node: nodes.Expression | None) -> Code:
        return [ir.Do(self.value(node))] if node else []

    def _loop_body(self, node: nodes.Loop) -> Code:
        if self.loops + self._within.count("loop") >= limits.LOOP_DEPTH:
            raise Refusal(node.word, f"loops that are nested past the limit of {limits.LOOP_DEPTH}")
        self._within.append("loop")
        body = self.block(node.body)
        self._within.pop()
        return body

    def _loop(self, node: nodes.Loop) -> Code:
        first = self._effect(node.first)
        test = self.test(node.condition) if node.condition else ir.TRUE
        body = self._loop_body(node)
        if node.word == "do":
            return [ir.While(ir.TRUE, body, [ir.If(test, [ir.Jump(leaves_loop=True)], [])])]
        return [*first, ir.While(test, body, self._effect(node.step))]

    def _object_loop(self, node: nodes.Loop) -> Code:
        """Inform has objects of its own, so the loop must begin with a test that they all fail."""
        assert node.condition
        program, condition = self.program, unbracketed(node.condition)
        match unbracketed(flattened(condition, "&&")[0]):
            case nodes.Infix(word="in", left=Token() as name, right=holder) as only if (
                only is condition
            ):
                objects = program.operation("contents", self.object(holder), kind=VALUE)
            case nodes.Infix(word="in" | "ofclass" | "has", left=Token() as name):
                objects = program.operation("instances", kinds.OBJECT, kind=VALUE)
            case _:
                what = "an 'objectloop' that does not begin by testing 'in', 'ofclass' or 'has'"
                raise Refusal(node.word, what)
        thing = ir.Local("", OBJECT)
        naming = ir.Do(self.assignment(self.place(name), thing, node.word))
        skipping = ir.If(negated(self.test(condition)), [ir.Jump(leaves_loop=False)], [])
        return [ir.ForEach(thing, objects, [naming, skipping, *self._loop_body(node)])]

    def _switch(self, node: nodes.Switch) -> Code:
        setup, subject = held_once(self.value(node.subject))
        cases: list[tuple[nodes.Label, list[nodes.Statement]]] = []
        for each in node.body:
            if isinstance(each, nodes.Label):
                cases.append((each, []))
            elif cases:
                cases[-1][1].append(each)
            else:
                raise Refusal(node.word, "a 'switch' that does not begin with a case")
        if len(cases) > limits.BRANCHES:
            raise Refusal(node.word, f"more cases than the limit of {limits.BRANCHES:,}")
        tests = [self._case(subject, label) for label, _ in cases]
        self._within.append("switch")
        arms = [self.block(_without_break(body)) for _, body in cases]
        self._within.pop()
        return [*map(ir.Do, setup), *chain_of(tests, arms)]

    def _case(self, subject: ir.Expr, label: nodes.Label) -> ir.Expr:
        if label.values is None:
            return ir.TRUE
        tests: list[ir.Expr] = []
        for each in (
            label.values.parts if isinstance(label.values, nodes.Series) else [label.values]
        ):
            if isinstance(each, nodes.Infix) and each.word == "to":
                ends = (
                    self.compared(">=", subject, each.left),
                    self.compared("<=", subject, each.right),
                )
                tests.append(ir.And([*ends]))
            else:
                tests.append(self.compared("==", subject, each))
        return ir.Or(tests)


def _without_break(case: list[nodes.Statement]) -> list[nodes.Statement]:
    """One case never runs on into the next, so a closing `break` does nothing."""
    match case:
        case [*rest, nodes.Command(word="break")]:
            return rest
    return case


def _always_returns(code: Code) -> bool:
    match code[-1:]:
        case [ir.If(then=then, otherwise=otherwise)]:
            return _always_returns(then) and _always_returns(otherwise)
    return any(isinstance(each, ir.Return) for each in code[-1:])
