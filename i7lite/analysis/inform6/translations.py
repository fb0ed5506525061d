"""Inclusions, use options, and the sentences that tie Inform 7's names to Inform 6's."""

from __future__ import annotations

import re
from functools import partial
from typing import Any

from i7lite.analysis.declarations.common import unknown
from i7lite.analysis.declarations.options import name_and_number
from i7lite.analysis.inform6.linking import Linker, Need
from i7lite.analysis.inform6.statements import Statements
from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.names import find_instance
from i7lite.analysis.phrases.reading.scope import Scope
from i7lite.model import ir
from i7lite.model.entities import Property, Variable
from i7lite.model.grammar import NamedToken
from i7lite.model.inform6 import LibraryVariable
from i7lite.model.kinds import NO_VALUE, NUMBER, VALUE, Kind
from i7lite.model.routines import Routine
from i7lite.model.rules import Rule
from i7lite.problems import Mistake, messages, quoted
from i7lite.source import Word, Words, make_word, spelling, without_article
from i7lite.syntax.declaration_nodes import Translation
from i7lite.syntax.inform6.tokens import Refusal, Token, tokens_of
from i7lite.wording import after, before, fits, match


def declare(linker: Linker, inclusions: list[Words], translations: list[Translation]) -> None:
    """Options come first, since inclusions test their constants."""
    options = [each for each in translations if not each.language]
    named = [each for each in translations if each.language]
    steps = [
        *((each.translation[0], partial(_include_option, linker, each)) for each in options),
        *((words[0], partial(_include, linker, words)) for words in inclusions),
        *((each.translation[0], partial(_translate, linker, each)) for each in named),
    ]
    for where, step in steps:
        with linker.analysis.problems:
            try:
                step()
            except Refusal as refusal:
                raise linker.mistake(refusal, where) from None


def _include_option(linker: Linker, node: Translation) -> None:
    """One declared with `of at least` has its constant even if the story does not use it."""
    name, least = name_and_number(after("use", node.name))
    setting = linker.world.options.get(" ".join(name), 0)
    if setting or least is not None:
        number = Token("NUMBER", node.translation[0], max(setting, least or 0))
        tokens = tokens_of(node.translation[0])
        linker.program.include([number if each.word == "{n}" else each for each in tokens])


def _include(linker: Linker, words: Words) -> None:
    """Where the code goes among Inform's makes no difference, unless it takes the place of some."""
    code, *rest = words
    if rest and not fits("before/after (part)", tuple(rest)):
        raise Refusal(rest[0], f"an inclusion that changes Inform's own code, {quoted(rest)}")
    linker.program.include(tokens_of(code))


def _translate(linker: Linker, node: Translation) -> None:
    world, subject = linker.world, without_article(node.name)
    quotation, *rest = node.translation
    name = _name_in(quotation)
    if rest:
        raise Refusal(rest[0], "a rule that has responses")
    if words := after("understand token", subject):
        _translate_token(linker, words, name)
    elif subject[-1] == "rule":
        _translate_rule(linker, subject, name)
    elif words := before("variable", subject):
        _translate_variable(linker, _found(linker, words, world.find(words, Variable)), name)
    elif words := before("property", subject):
        _name(linker, name, _found(linker, words, world.find(words, Property)))
    elif words := before("kind", subject):
        _name(linker, name, _found(linker, words, read_kind(world, words)))
    elif words := before("object", subject):
        thing = _found(linker, words, find_instance(world, words))
        _name(linker, name, ir.Const(thing, thing.kind))
    else:
        raise Refusal(subject[-1], f"a name for {quoted(subject)}")


def _name_in(quotation: Word) -> Word:
    if not re.fullmatch(r'"[A-Za-z_]\w*"', quotation, re.ASCII):
        raise Refusal(quotation, f"{quoted((quotation,))} in place of a name in quotation marks")
    return make_word(quotation.text.strip('"'), quotation.file, quotation.start + 1)


def _found(linker: Linker, words: Words, meaning: Any) -> Any:
    if meaning is None:
        raise unknown(linker.analysis, words, "something to translate", (), messages.DECLARE_IT_TOO)
    return meaning


def _name(linker: Linker, name: Word, meaning: object) -> None:
    linker.program.check_is_free(name)
    linker.program.translated[name] = lambda: meaning


def _translate_variable(linker: Linker, variable: Variable, name: Word) -> None:
    program = linker.program
    directive, known = program.directives.get(name), program.library.get(name)
    if not variable.where or name in program.translated:
        raise Refusal(name, f"a second name for '{variable.name}', or a second meaning for it")
    if isinstance(known, LibraryVariable):
        _stand_for(linker, variable, name, known)
        return
    if directive is None or directive.sort != "global":
        raise Refusal(name, f"the name '{name.text}' as that of a variable")
    program.translated[name] = lambda: ir.Global(variable, variable.kind)

    def start() -> None:
        given = Statements(program, Scope()).initial_value(directive)
        value = program.leaving(given, variable.kind, name)
        if not isinstance(value, ir.Const):
            raise Refusal(name, f"a starting value for {variable.kind.with_article}")
        variable.initial = value.value

    linker.add(Need(name, start))


def _stand_for(linker: Linker, variable: Variable, name: Word, known: LibraryVariable) -> None:
    """The variable holds nothing itself. Reading or changing it runs a routine."""
    program, reading, writing = linker.program, Routine((name,)), Routine((name,))
    variable.getter = lambda g: reading.run(g)
    variable.setter = lambda g, value: writing.run(g, value)
    variable.constant |= known.put is None

    def fill_in() -> None:
        place = Statements(program, Scope()).place(Token("NAME", name))
        reading.body = [ir.Return(program.leaving(place.get(), variable.kind, name))]
        writing.parameters = [given := ir.Local("", variable.kind)]
        writing.body = [ir.Do(place.put(program.entering(given)))] if place.put else []

    linker.add(Need(name, fill_in))


def _calling(linker: Linker, name: Word, *given: ir.Expr, is_token: bool = False) -> ir.Expr:
    lowering = Statements(linker.program, Scope(), is_token)
    return lowering.call(lowering.value(Token("NAME", name)), [*given], name)


def _translate_rule(linker: Linker, words: Words, name: Word) -> None:
    if linker.world.has(words, Rule):
        raise Mistake(messages.TRANSLATED_RULE_NAME_TAKEN.at(words))
    rule = linker.world.add_rule(Rule(spelling(words), Routine(words), words))

    def fill_in() -> None:
        call = _calling(linker, name)
        decides = call.kind is not NO_VALUE
        rule.body.body = [ir.Return(linker.program.test(call, name)) if decides else ir.Do(call)]

    linker.add(Need(name, fill_in))


def _translate_token(linker: Linker, words: Words, name: Word) -> None:
    program, token = linker.program, NamedToken(" ".join(words))
    routine = token.routine = Routine(words)
    routine.parameters = [at := ir.Local("", NUMBER)]
    linker.world.grammar.tokens[token.name] = token

    def fill_in() -> None:
        reading = ir.Closure([], program.number(_calling(linker, name, is_token=True), name), VALUE)
        routine.body = [ir.Return(program.operation("read token", at, reading, kind=VALUE))]

    linker.add(Need(name, fill_in))


def read_adjective(linker: Linker, words: Words, kind: Kind, routine: Routine) -> None:
    """The test of `Definition: a thing is odd if I6 routine "Odd" says so (it is odd)`."""
    program = linker.program
    routine.parameters = [term := ir.Local("", kind)]

    def fill_in() -> None:
        found = match("if i6 routine (name) says so ( (meaning) )", words)
        if not found:
            raise Refusal(words[1], "an adjective that is not just 'if I6 routine ... says so'")
        name = _name_in(found[0][0])
        call = _calling(linker, name, program.entering(term))
        routine.body = [ir.Return(program.test(call, name))]

    linker.add(Need(words[1], fill_in))
