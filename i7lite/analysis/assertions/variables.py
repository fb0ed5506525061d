"""Global variables and named constants."""

from __future__ import annotations

from functools import partial

from i7lite.analysis.assertions.clashes import check_variable_name
from i7lite.analysis.assertions.draft import Draft, Fact
from i7lite.analysis.assertions.facts import is_same, read_constant
from i7lite.analysis.assertions.new_kinds import not_a_kind
from i7lite.analysis.assertions.new_objects import check_name
from i7lite.analysis.assertions.nouns import read_noun
from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.literals import is_literal, read_literal
from i7lite.model import kinds
from i7lite.model.entities import NO_OBJECT, Instance, Variable
from i7lite.model.kinds import UNKNOWN, Kind
from i7lite.problems import Mistake, messages, quoted
from i7lite.source import Words, is_text, spelling, without_article
from i7lite.syntax.declaration_nodes import Certainty
from i7lite.wording import before, without_prefix

VARYING_WORDS = frozenset({"varies", "vary", "variable", "variables"})  # as in `varying_kind`


def varying_kind(d: Draft, words: Words) -> Words:
    """The K of `a K that varies`, `a K variable` or `a global K that varies`."""
    kind = before("that/which varies/vary", words)
    if not kind and (kind := before("variable/variables", words)):
        kind = kind if read_noun(d, words, predicate=True).is_new else ()
    return kind and without_prefix("a/an/the? global", kind)


def declare_variable(d: Draft, words: Words, kind_words: Words) -> Variable:
    kind: Kind = UNKNOWN
    with d.problems:
        kind = _variable_kind(d, kind_words)
    earlier = d.world.find(without_article(words), Variable)
    d.analysis.mentions.note(kind_words, kind)
    d.analysis.mentions.note(words, earlier)
    if earlier is None:
        return _add(d, words, kind)
    if not kinds.fit(kind, earlier.kind):
        raise Mistake(
            messages.VARIABLE_OF_TWO_KINDS.at(
                d.sentence,
                earlier=earlier.name,
                kind=earlier.kind.with_article,
                new_kind=kind.with_article,
                help=None if earlier.where else messages.VARIABLE_IS_BUILT_IN,
                note=earlier.where,
            )
        )
    if earlier.where and (earlier.kind is UNKNOWN or kind.is_a(earlier.kind)):
        earlier.kind = kind
    return earlier


def _add(d: Draft, words: Words, kind: Kind) -> Variable:
    world, name = d.world, without_article(words)
    check_name(d, name)
    other = world.find(name, Instance) or world.find(name, Kind)
    if other:
        raise Mistake(messages.VARIABLE_NAME_TAKEN.at(words, name=quoted(name), note=other.where))
    check_variable_name(d, words)
    variable = world.add_variable(spelling(name), kind, where=name)
    world.define(name, variable)
    return variable


def _variable_kind(d: Draft, words: Words) -> Kind:
    kind = read_kind(d.world, words)
    if kind is None and d.is_doubtful(words):
        return UNKNOWN
    if kind is None and read_noun(d, words, predicate=True).is_new and words != ("a",):
        raise not_a_kind(d, words)
    if kind is None or not kinds.is_definite(kind) or kind is kinds.TOPIC:
        raise Mistake(
            messages.VARIABLE_KIND_VAGUE.at(words, declared=quoted(d.sentence[-len(words) - 2 :]))
        )
    return kind


def declare_by_value(d: Draft, words: Words, value: Words, certainty: Certainty) -> None:
    """`X is initially 3` or `X is always 3`: the value gives the kind."""
    bare = without_article(value) if is_literal(d.world, value) else value
    literal = read_literal(d.world, bare)
    kind = literal[1] if literal else kinds.TEXT if is_text(bare[0]) else UNKNOWN
    set_variable(d, _add(d, words, kind), value, certainty, infers_kind=kind is UNKNOWN)


def set_variable(
    d: Draft, variable: Variable, value: Words, certainty: Certainty, infers_kind: bool = False
) -> None:
    if certainty < 0:
        raise Mistake(messages.VARIABLE_VALUE_DENIED.at(d.sentence, variable=variable.name))
    if variable in d.world.standard.set_by_play:
        d.problems.add(messages.VARIABLE_SET_BY_PLAY.at(d.sentence))
    variable.constant |= certainty is Certainty.ALWAYS and bool(variable.where)
    certain = certainty is not Certainty.USUALLY
    step = partial(_initialise, d, variable, value, certain, infers_kind, d.sentence)
    d.variable_steps.append(step)


def _initialise(
    d: Draft, variable: Variable, words: Words, certain: bool, infers_kind: bool, where: Words
) -> None:
    infers_kind = infers_kind and variable.kind is UNKNOWN  # a later sentence may have given one
    found = read_constant(d, words, None if infers_kind else variable.kind, f"'{variable.name}'")
    if infers_kind:
        if not kinds.is_definite(found.kind) or found.kind is kinds.ACTION:
            raise Mistake(messages.VARIABLE_KIND_UNCLEAR.at(words, variable=variable.name))
        variable.kind = found.kind if variable.constant else _widened(found.kind)
    if found.value is NO_OBJECT and variable.where and variable.kind is not kinds.OBJECT:
        d.problems.add(messages.STARTS_AS_NOTHING.at(where))
    earlier = d.initial_values.get(variable)
    overrules = earlier and certain and "initially" in earlier.where and "initially" not in where
    if not (earlier and earlier.certain) or overrules:
        d.initial_values[variable] = Fact(found.value, certain, where)
        variable.initial = found.value
    elif certain and not is_same(earlier.value, found.value):
        raise Mistake(
            messages.TWO_STARTING_VALUES.at(where, variable=variable.name, note=earlier.where)
        )


def check_variables(d: Draft) -> None:
    """A variable starts as the first of its kind, so there must be one."""
    world = d.world
    for variable in () if d.problems.has_errors else world.variables:
        kind = variable.kind
        needs_value = variable.where and not variable.shared and variable.initial is None
        if needs_value and kind.has_instances and not world.instances_of(kind):
            hint = (
                messages.MAKE_ONE_OR_USE_OBJECT.format(kind=kind)
                if kind.is_object
                else messages.MAKE_ONE.format(kind=kind)
            )
            d.problems.add(
                messages.VARIABLE_HAS_NO_DEFAULT.at(
                    variable.where, kind=kind.plural, variable=variable.name, help=hint
                )
            )


def _widened(kind: Kind) -> Kind:
    """A variable that starts as some man or box can later be any thing."""
    return next((each for each in kind.lineage() if each.parent is kinds.OBJECT), kind)
