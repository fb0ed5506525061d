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
from i7lite.problems import Mistake, quoted
from i7lite.source import Words, is_text, spelling, without_article
from i7lite.syntax.declaration_nodes import Certainty
from i7lite.wording import before, without_prefix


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
    if earlier is None:
        return _add(d, words, kind)
    if not kinds.fit(kind, earlier.kind):
        raise Mistake(
            "contradiction",
            d.sentence,
            f"'{earlier.name}' already holds {earlier.kind.with_article}, "
            f"so it cannot hold {kind.with_article}.",
            None if earlier.where else "That is a built-in variable: choose another name.",
            (earlier.where, "It was declared here."),
        )
    if earlier.where and (earlier.kind is UNKNOWN or kind.is_a(earlier.kind)):
        earlier.kind = kind
    return earlier


def _add(d: Draft, words: Words, kind: Kind) -> Variable:
    world, name = d.world, without_article(words)
    check_name(d, name)
    other = world.find(name, Instance) or world.find(name, Kind)
    if other:
        message = f"{quoted(name)} already has a meaning, so it cannot name a variable."
        note = (other.where, "It was declared here.")
        raise Mistake("duplicate-name", words, message, "Choose another name.", note)
    check_variable_name(d, name)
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
        message = f"A variable cannot be declared as {quoted(d.sentence[-len(words) - 2 :])}."
        hint = "Give a plain and definite kind, as in 'a number that varies' or 'a text variable'."
        raise Mistake("bad-variable", words, message, hint)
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
        message = f"Saying what '{variable.name}' is not leaves open what it is."
        raise Mistake("cannot-assert", d.sentence, message, "Give its starting value instead.")
    if variable in d.world.standard.set_by_play:
        d.problems.inform_refuses(d.sentence, "Set it in a 'When play begins' rule.")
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
            message = f"{quoted(words)} does not show what kind of value '{variable.name}' holds."
            raise Mistake("bad-variable", words, message, "Declare it as a kind 'that varies'.")
        variable.kind = found.kind if variable.constant else _widened(found.kind)
    if found.value is NO_OBJECT and variable.where and variable.kind is not kinds.OBJECT:
        help = "Only 'an object that varies' can start as nothing."
        d.problems.inform_refuses(where, help)
    earlier = d.initial_values.get(variable)
    overrules = earlier and certain and "initially" in earlier.where and "initially" not in where
    if not (earlier and earlier.certain) or overrules:
        d.initial_values[variable] = Fact(found.value, certain, where)
        variable.initial = found.value
    elif certain and not is_same(earlier.value, found.value):
        message = f"'{variable.name}' has already been given a different starting value."
        raise Mistake("contradiction", where, message, None, (earlier.where, "It was given here."))


def check_variables(d: Draft) -> None:
    """A variable starts as the first of its kind, so there must be one."""
    world = d.world
    for variable in () if d.problems.has_errors else world.variables:
        kind = variable.kind
        needs_value = variable.where and not variable.shared and variable.initial is None
        if needs_value and kind.has_instances and not world.instances_of(kind):
            message = f"There are no {kind.plural}, so '{variable.name}' has nothing to start as."
            hint = f"Make at least one {kind}" + (
                ", or use 'an object'." if kind.is_object else "."
            )
            d.problems.error("bad-variable", variable.where, message, hint)


def _widened(kind: Kind) -> Kind:
    """A variable that starts as some man or box can later be any thing."""
    return next((each for each in kind.lineage() if each.parent is kinds.OBJECT), kind)
