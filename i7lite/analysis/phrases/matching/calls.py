"""Matching words to phrases, and choosing among phrases that share a wording."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from copy import copy
from functools import partial
from typing import Any

from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.phrases.descriptions import propositions
from i7lite.analysis.phrases.matching import storage
from i7lite.analysis.phrases.matching.generics import bind, substitute
from i7lite.analysis.phrases.reading.brackets import halves
from i7lite.analysis.phrases.reading.citations import citing, naming
from i7lite.analysis.phrases.reading.conversions import (
    characters,
    convert,
    default,
    is_nothing,
    is_simple,
    is_wider_list,
    owned,
    suits,
)
from i7lite.analysis.phrases.reading.phrasebook import Family
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.analysis.phrases.reading.signatures import (
    InlinePhrase,
    LibraryPhrase,
    Parameter,
    Phrase,
    StoryPhrase,
)
from i7lite.model import ir, kinds, primitives
from i7lite.model.code import Citation
from i7lite.model.entities import Instance
from i7lite.model.kinds import NO_VALUE, TRUTH, VALUE, Fit, Kind, KindVariable
from i7lite.model.phrases import Role
from i7lite.problems import Mistake, fixes, messages
from i7lite.source import Name, Words, is_text, spelling, split_at, without_article, without_the
from i7lite.wording import cuts

Code = ir.Expr | list[ir.Statement]

_LONG_PHRASE = 200  # words, past which merely cutting it up is an effort


class InLine(ABC):
    """A story's phrase that makes its own code wherever it is used, as Inform 6 definitions do."""

    @abstractmethod
    def in_line(self, r: Reader, arguments: list[Any], result: Kind, words: Words) -> Code | None:
        """The code for one use of it."""


class Match:
    """A phrase, and arguments that might suit it. Play may have the last word."""

    def __init__(self, phrase: Phrase, words: Words, gaps: tuple[Words, ...]) -> None:
        self.phrase = phrase
        self.words = words
        self.gaps = gaps
        self.arguments: list[Any] = list(gaps)
        self.letters: dict[str, Kind] = {}
        self.options: list[Name] = []


def values(r: Reader, families: list[Family], words: Words) -> Iterator[ir.Expr]:
    """Each way in which one of these could decide the value."""
    matches = _matches(r, families, words)
    while found := _dispatch(r, matches):
        assert isinstance(found[0], ir.Expr)
        yield found[0]


def condition(r: Reader, words: Words) -> ir.Expr | None:
    families = r.phrasebook.candidates("condition", words)
    if families and (found := _dispatch(r, _matches(r, families, words))):
        assert isinstance(found[0], ir.Expr)
        return found[0]
    return None


def statements(r: Reader, role: Role, words: Words) -> tuple[list[ir.Statement], Phrase] | None:
    found = _dispatch(r, _matches(r, r.phrasebook.candidates(role, words), words))
    return found and (_as_statements(found[0]), found[1])


def _as_statements(code: Code) -> list[ir.Statement]:
    return [ir.Do(code)] if isinstance(code, ir.Expr) else code


def _dispatch(r: Reader, matches: Iterator[Match]) -> tuple[Code, Phrase] | None:
    """Code for the next run of matches, which ends with one that is sure to apply."""
    held: dict[tuple[int, int, Kind], ir.Bind] = {}
    chain: list[tuple[ir.Expr, Code]] = []
    first: Match | None = None
    for match in matches:
        if first and match.gaps != first.gaps:
            _refuse_rival(first, match)
            continue
        test: ir.Expr | None = ir.TRUE
        if chain or any(map(_needs_test, match.phrase.parameters, match.arguments)):
            _hold_arguments(match, held)
            test = _run_time_test(r, match)
        code = test and _code(r, match)
        if test is None or code is None:
            continue
        if chain and not _agree(chain[0][1], code):
            continue
        first = first or match
        chain.append((test, _cited(code, match)))
        if test is ir.TRUE:
            break
    return (_chained(r, chain, held, first), first.phrase) if first else None


def _cited(code: Code, match: Match) -> Code:
    """The arguments are cited too, since the code need not hold them all."""
    read = tuple(filter(_is_code, match.arguments))
    citation = Citation(match.words, match.phrase, match.gaps, read)
    return code if code in read else citing(code, citation)


def _is_code(argument: object) -> bool:
    return isinstance(argument, ir.Node)


def _refuse_rival(first: Match, other: Match) -> None:
    """Play can choose between two of the story's phrases only if they take the same values."""
    are_the_storys = all(isinstance(each.phrase, StoryPhrase) for each in (first, other))
    if are_the_storys and len(first.gaps) != len(other.gaps):
        raise Mistake(messages.AMBIGUOUS_PHRASE.at(first.words, note=other.phrase.where))


def _agree(code: Code, other: Code) -> bool:
    if isinstance(code, ir.Expr) and isinstance(other, ir.Expr) and code.kind is not NO_VALUE:
        return kinds.common_kind(code.kind, other.kind) is not None
    return True


def _matches(r: Reader, families: list[Family], words: Words) -> Iterator[Match]:
    for family in families:
        phrases = family.in_order(words[0].text[0].isupper())
        spelt = without_the(words) if family.wording[0] and family.role != "say" else words
        with_options = [*halves(spelt, ",")][:1] if family.has_options else []
        for main, options in (*with_options, (spelt, ())):
            for gaps in cuts(family.wording, main):
                if len(main) > _LONG_PHRASE:
                    r.count_reading(main)
                for phrase in phrases:
                    match = Match(phrase, words, gaps)
                    if _read_options(r, match, options) and _read_arguments(r, match):
                        yield match


def _read_options(r: Reader, match: Match, words: Words) -> bool:
    known = match.phrase.options
    if not words or not known:
        return not words
    for option in split_at(words, ",", "and"):
        if option not in known:
            choices = ", ".join(f"'{' '.join(each)}'" for each in known)
            r.complain(messages.UNKNOWN_PHRASE_OPTION.at(option, choices=choices))
            return False
        match.options.append(option)
    if match.phrase.exclusive_options and len(match.options) > 1:
        r.complain(messages.ONE_OPTION_ONLY.at(words))
        return False
    return True


def _read_arguments(r: Reader, match: Match) -> bool:
    parameters = match.phrase.parameters
    for at in match.phrase.reading_order:
        found = _read_argument(r, match, parameters[at], match.gaps[at])
        if found is None:
            return False
        match.arguments[at] = found
    return True


def _read_argument(r: Reader, match: Match, parameter: Parameter, words: Words) -> Any:
    letters = match.letters
    if parameter.mode == "words":
        return words
    if parameter.mode == "literal":
        is_literal = (
            len(words) == 1 and words[0] != '""' and is_text(words[0]) and "[" not in words[0]
        )
        return ir.Const(words[0].text[1:-1], kinds.TEXT) if is_literal else None
    if parameter.mode == "condition":
        return r.test(words)
    if parameter.mode == "event":
        event = r.phrasebook.events.get(without_the(words))
        return event and naming(ir.Const(event, parameter.kind), words, event)
    wanted = substitute(parameter.kind, letters)
    if parameter.mode == "kind":
        kind = read_kind(r.world, words, r.scope.letters)
        if kind is None or not kinds.fit(kind, wanted) or not kinds.is_definite(kind):
            return None
        bind(parameter.kind, kind, letters)
        return naming(ir.Const(kind, VALUE), words, kind)
    if wanted.constructor == "description" and _is_part_of_name(r, match, words):
        return None
    value = r.reading(words, wanted)
    if value is None and isinstance(parameter.kind, KindVariable) and wanted.is_object:
        value = r.reading(words, kinds.OBJECT) if match.phrase.role != "do" else None
    if value is None or (parameter.mode == "storage" and not storage.can_hold(r, value, words)):
        return None
    if is_nothing(value) and parameter.kind.parent and isinstance(match.phrase, StoryPhrase):
        r.complain(messages.NOTHING_AS_ARGUMENT.at(words, kind=parameter.kind))
        return None
    if isinstance(match.phrase, StoryPhrase) and is_wider_list(value.kind, parameter.kind):
        r.mismatches.append((words, value.kind, wanted))
        return None
    bind(parameter.kind, value.kind, letters)
    is_nowhere = words == ("nowhere",) and is_nothing(value) and match.phrase.role == "do"
    return r.remarked(copy(value), messages.NOWHERE_AS_VALUE.at(words)) if is_nowhere else value


def _is_part_of_name(r: Reader, match: Match, words: Words) -> bool:
    """If there is a thing called the list of names, `[list of names]` makes no list."""
    return r.world.has(without_article(match.words), Instance) and not r.world.has(words, Kind)


def _pairs(match: Match) -> Iterator[tuple[Parameter, Any]]:
    return zip(match.phrase.parameters, match.arguments, strict=True)


def _needs_test(parameter: Parameter, argument: Any) -> bool:
    if parameter.condition:
        return True
    if parameter.mode != "value" or not parameter.kind.is_object or is_nothing(argument):
        return False
    return suits(argument.kind, parameter.kind) is Fit.SOMETIMES


def _hold_arguments(match: Match, held: dict[tuple[int, int, Kind], ir.Bind]) -> None:
    """Work each argument out once, however many phrases look at it."""
    for at, (parameter, argument) in enumerate(_pairs(match)):
        if parameter.mode in ("value", "characters") and not is_simple(argument):
            key = id(match.gaps[at][0]), len(match.gaps[at]), argument.kind
            if key not in held:
                held[key] = ir.Bind(ir.Local("", argument.kind), argument)
            match.arguments[at] = held[key].local


def _run_time_test(r: Reader, match: Match) -> ir.Expr | None:
    tests: list[ir.Expr] = []
    for parameter, argument in _pairs(match):
        if parameter.condition:
            wanted = parameter.condition.value
            if _differ(wanted, argument) and parameter.condition.is_value:
                return None
            term = convert(r.world, argument, parameter.kind)
            test = propositions.matches(r, parameter.condition, term)
            if test is None:
                return None
            tests.append(test)
        elif _needs_test(parameter, argument):
            tests.append(ir.IsKind(argument, parameter.kind))
    return propositions.conjunction(tests)


def _differ(one: ir.Expr | None, other: ir.Expr) -> bool:
    are_numbers = one is not None and one.kind is other.kind is kinds.NUMBER
    return (
        are_numbers
        and isinstance(one, ir.Const)
        and isinstance(other, ir.Const)
        and one.value != other.value
    )


def _chained(
    r: Reader, chain: list[tuple[ir.Expr, Code]], held: dict[Any, ir.Bind], match: Match
) -> Code:
    first = chain[0][1]
    if len(chain) == 1 and chain[0][0] is ir.TRUE and not held:
        return first
    failure = r.call(primitives.NO_PHRASE_APPLIES, " ".join(spelling(match.words).split()))
    if match.phrase.role in ("do", "say"):
        done: list[ir.Statement] = [ir.Do(failure)]
        for test, code in reversed(chain):
            body = _as_statements(code)
            done = body if test is ir.TRUE else [ir.If(test, body, done)]
        return [*(ir.Assign(each.local, each.value) for each in held.values()), *done]
    results = [(test, code) for test, code in chain if isinstance(code, ir.Expr)]
    kind = results[0][1].kind
    for _, other in results:
        kind = kinds.common_kind(kind, other.kind) or kind
    result: ir.Expr = ir.Steps([failure, default(r.world, kind)], kind)
    for test, value in reversed(results):
        result = value if test is ir.TRUE else ir.Choice(test, value, result, kind)
    return ir.Steps([*held.values(), result], kind) if held else ir.Retyped(result, kind)


def _code(r: Reader, match: Match) -> Code | None:
    phrase = match.phrase
    arguments = [*map(partial(_passed, r, match), phrase.parameters, match.arguments)]
    if isinstance(phrase, InlinePhrase):
        outer, r.words = r.words, match.words
        made: Code | None = phrase.form(r, *arguments)
        r.words = outer
        return made
    result = substitute(phrase.result, match.letters)
    if isinstance(phrase, LibraryPhrase):
        return _library_call(r, match, phrase, arguments, result)
    assert isinstance(phrase, StoryPhrase)
    phrase.users.add(r.scope.phrase or r.scope.rule)
    if isinstance(phrase, InLine) and (made := phrase.in_line(r, arguments, result, match.words)):
        return made
    given = [
        each.kind if parameter.mode == "value" else parameter.kind
        for parameter, each in zip(phrase.parameters, arguments, strict=True)
    ]
    options = [ir.Const(option in match.options, TRUTH) for option in phrase.options]
    passed = [owned(r.world, each) for each in arguments]
    return ir.Invoke(phrase.routine_for(match.letters, given), [*passed, *options], result)


def _passed(r: Reader, match: Match, parameter: Parameter, argument: Any) -> Any:
    if parameter.mode not in ("value", "characters"):
        return argument
    wanted = substitute(parameter.kind, match.letters)
    value = argument if argument.kind.is_object else convert(r.world, argument, wanted)
    return characters(r.world, value) if parameter.mode == "characters" else value


def _as_keyword(option: Name) -> str:
    return "_".join(option).replace("/", "_")


def _library_call(
    r: Reader, match: Match, phrase: LibraryPhrase, arguments: list[ir.Expr], result: Kind
) -> Code | None:
    declared = phrase.declared
    for each in arguments if declared.is_random else ():
        if isinstance(each, ir.Description) and not each.domain:
            r.complain(messages.TOO_MANY_FOR_RANDOM.at(match.words, kind=each.variable.kind.plural))
            return None
    if isinstance(phrase.result, KindVariable) and not kinds.fit(result, phrase.result):
        r.complain(
            messages.WRONG_KIND_OF_RESULT.at(
                match.words, bound=phrase.result.bound.plural, result=result.plural
            )
        )
        return None
    edited: ir.Expr | None = None
    for at, parameter in enumerate(phrase.parameters):
        if parameter.mode == "storage" and parameter.kind.constructor == "list":
            arguments[at] = storage.list_to_change(r, arguments[at])
        elif parameter.mode == "storage":
            edited = arguments[at]
            if edited.kind is kinds.TEXT:
                arguments[at] = characters(r.world, edited)
            elif parameter.kind is kinds.TEXT:  # a snippet, say: only a copy of its text changes
                arguments[at], edited = convert(r.world, edited, kinds.TEXT), None
        elif isinstance(parameter.kind, KindVariable) and phrase.role == "do":
            arguments[at] = owned(r.world, arguments[at])
    for name in declared.given:
        if name != "row":
            arguments.append(ir.Const(match.letters.get(name.lower(), VALUE), VALUE))
        elif r.scope.row:
            arguments.append(r.scope.row)
        else:
            r.complain(messages.NO_ROW_CHOSEN.at(match.words))
            return None
    options = tuple(map(_as_keyword, match.options))
    call = ir.Call(
        declared.function, arguments, edited.kind if edited else result, declared, options
    )
    if declared.modern:
        fix = fixes.reworded(fixes.with_article(match.words), declared.modern, *match.gaps)
        r.remarked(call, messages.OLD_PHRASE.at(without_the(match.words), fix=fix))
    if edited:
        return storage.store(r, edited, call, match.words)
    if not declared.chooses_row:
        return call
    return [ir.Assign(r.scope.row_to_choose(), call)]
