"""Verbs and prepositions in conditions, and the tests that their relations stand for."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any

from i7lite.analysis.phrases.reading.conversions import convert, is_plain_text, is_simple, suits
from i7lite.analysis.phrases.reading.nouns import Link
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model import ir, kinds, primitives
from i7lite.model.entities import Property, Relation
from i7lite.model.kinds import TRUTH, VALUE, Fit, Kind
from i7lite.model.routines import Routine
from i7lite.model.verbs import Meaning
from i7lite.problems import Problem, messages
from i7lite.source import Words, without_the
from i7lite.wording import after, matches, without_prefix

_UNUSUAL_VERBS = (
    (r"can't|can not|(is|are) not able to", "cannot"),
    (r"(is|are) able to", "can"),
    (r"n't", " not"),
    (r"\bam\b", "is"),
    (r"is not [<>]=?", "is at least, or at most,"),
)


def verbs_at(r: Reader, words: Words, at: int) -> list[Link]:
    """Each verb that starts at this word, with any preposition that it takes."""
    links = []
    for usage, end in r.world.verbs.usages_at(words, at):
        if end == len(words):
            continue
        plain = [(usage.meaning, words[end:])]
        longer = [] if usage.meaning else _prepositions(r, words[end:])
        # A preposition with a capital is likelier to be the start of a name.
        for found, rest in [*plain, *longer] if words[end].text[0].isupper() else [*longer, *plain]:
            links.append(Link(found, usage.negated, usage.tense, rest, words[at : -len(rest)]))
    return links


def prepositions_at(r: Reader, words: Words, at: int) -> list[Link]:
    """Each preposition or participle that starts at this word."""
    denied = after("not", words[at:]) if words[at] == "not" else ()
    found = _prepositions(r, denied or words[at:])
    return [Link(meaning, bool(denied), "present", rest) for meaning, rest in found]


def _prepositions(r: Reader, words: Words) -> list[tuple[Meaning | None, Words]]:
    """Each preposition that the words begin with, and what follows it."""
    found: list[tuple[Meaning | None, Words]] = []
    for meaning, end in r.world.verbs.prepositions_at(words, 0):
        if end < len(words):
            found.append((meaning, words[end:]))
    for name, rest in matches("the same (property) as (other)", words):
        if prop := r.world.find(name, Property):
            found.append((Meaning(_sameness(r, prop)), rest))
    return found


def unusual_verb(r: Reader, verb: Words) -> ir.Remark | None:
    """A remark on a form of a verb that English has, and Inform has not."""
    usual = _as_usual(" ".join(verb))
    return r.remark(messages.VERB_IN_CONDITION.at(verb, verb=usual)) if usual else None


@lru_cache
def _as_usual(verb: str) -> str:
    for pattern, usual in _UNUSUAL_VERBS:
        if re.search(pattern, verb):
            return re.sub(pattern, usual, verb)
    return ""


def _sameness(r: Reader, prop: Property) -> Relation:
    name = ("the", "same", prop.name)
    if name not in r.phrasebook.sameness:
        r.phrasebook.sameness[name] = property_comparison(r, " ".join(name), prop, "==")
    return r.phrasebook.sameness[name]


def property_comparison(r: Reader, name: str, prop: Property, operator: str) -> Relation:
    """The relation behind `taller than` or `the same height as`."""
    routine = Routine()
    routine.parameters = [ir.Local("", VALUE), ir.Local("", VALUE)]
    left, right = (
        ir.PropertyOf(prop, each, prop.kind, lenient=True) for each in routine.parameters
    )
    provided = [r.call(primitives.PROVIDES, each, prop) for each in routine.parameters]
    routine.body = [ir.Return(ir.And([*provided, compare(r, operator, left, right)]))]
    owner = prop.owners[0] if prop.owners else kinds.OBJECT
    kind = owner if isinstance(owner, Kind) else owner.kind
    kind = kinds.OBJECT if kind.is_object else kind
    relation = Relation(name, kind, kind, test=routine)
    r.phrasebook.measures[relation] = prop, operator
    return relation


def object_kind(meaning: Meaning, subject: Kind) -> Kind:
    """The kind to expect after a verb."""
    relation = meaning.relation
    if isinstance(relation, Property):
        return VALUE if meaning.reversed else relation.kind
    if relation.comparison:
        return subject
    return relation.left if meaning.reversed else relation.right


def equality(r: Reader, left: ir.Expr, right: ir.Expr, words: Words) -> ir.Expr | None:
    if left.kind is kinds.SNIPPET and right.kind is kinds.TOPIC:
        return ir.Related(None, left, right, r.call(primitives.TOPIC_MATCHES, left, right))
    if pair := _comparable(r, left, right):
        test = compare(r, "==", *pair)
        if _are_never_one(r, left, right):
            test = ir.And(
                [
                    r.remark(
                        messages.UNLIKE_KINDS_COMPARED.at(
                            words, kind=left.kind.with_article, other=right.kind.with_article
                        )
                    ),
                    test,
                ]
            )
        return ir.Related(None, left, right, test)
    if left.kind.has_instances and (right.kind.enumerated or right.kind.unit):
        # `the ball is C`, where the ball has a property of the same name as C's kind
        prop = r.world.find(right.kind.name, Property)
        if prop and prop.kind is right.kind:
            return equality(r, ir.PropertyOf(prop, left, prop.kind, lenient=True), right, words)
    if r.scope.is_generic:
        return ir.Related(None, left, right, ir.FALSE)
    r.mismatches.append((words, right.kind, left.kind))
    return None


def _are_never_one(r: Reader, *objects: ir.Expr) -> bool:
    """Whether two objects are of kinds that the story itself has set apart."""
    for each in objects:
        variable = each.variable if isinstance(each, ir.Global) else None
        is_declared = variable and (variable.where or variable is r.standard.player)
        if not (each.kind.is_object and (is_declared or isinstance(each, ir.Const))):
            return False
    return not kinds.fit(objects[0].kind, objects[1].kind)


def _comparable(r: Reader, left: ir.Expr, right: ir.Expr) -> tuple[ir.Expr, ir.Expr] | None:
    if left.kind.is_object and right.kind.is_object:
        return left, right
    if {left.kind.constructor, right.kind.constructor} <= {"rule", "rulebook"}:
        return left, right
    if left.kind.constructor == right.kind.constructor == "activity":
        return left, right
    if suits(right.kind, left.kind):
        return left, convert(r.world, right, left.kind)
    if suits(left.kind, right.kind):
        return convert(r.world, left, right.kind), right
    return (left, right) if kinds.common_kind(left.kind, right.kind) else None


def compare(r: Reader, operator: Any, left: ir.Expr, right: ir.Expr) -> ir.Expr:
    kind = left.kind
    if kind.has_instances:
        return ir.Compare("is" if operator == "==" else operator, left, right)
    plain = is_plain_text(left) and is_plain_text(right)
    if plain or not (kind in (kinds.TEXT, kinds.ACTION) or kind.constructor == "list"):
        return ir.Compare(operator, left, right)
    if operator == "==":
        return r.call(primitives.EQUAL, left, right)
    first, second = (r.call(primitives.ORDINAL, each) for each in (left, right))
    return ir.Compare(operator, first, second)


def related(
    r: Reader, meaning: Meaning, left: ir.Expr, right: ir.Expr, words: Words
) -> ir.Expr | None:
    relation = meaning.relation
    if meaning.reversed:
        left, right = right, left
    if isinstance(relation, Property):
        if not left.kind.has_instances:
            return None
        return equality(r, ir.PropertyOf(relation, left, relation.kind), right, words)
    if relation is r.standard.equality:
        return equality(r, left, right, words)
    if (measure := r.phrasebook.measures.get(relation)) and not right.kind.has_instances:
        prop, operator = measure  # `taller than 6 feet`
        if not (left.kind.has_instances and suits(right.kind, prop.kind)):
            return None
        held = ir.PropertyOf(prop, left, prop.kind)
        return compare(r, operator, held, convert(r.world, right, prop.kind))
    if relation.comparison:
        return _ordered(r, relation, left, right, words)
    if fault := _senseless(r, relation, words, left, right):
        r.complain(fault)
        return None
    if not (_takes(relation, relation.left, left) and _takes(relation, relation.right, right)):
        r.complain(
            messages.RELATION_LINKS_OTHER_KINDS.at(
                words,
                relation=relation.name,
                left=relation.left.plural,
                right=relation.right.plural,
                given_left=left.kind.plural,
                given_right=right.kind.plural,
            )
        )
        return None
    left, right = _fitted(r, left, relation.left), _fitted(r, right, relation.right)
    return ir.Related(Meaning(relation), left, right, _relation_test(r, relation, left, right))


def _senseless(r: Reader, relation: Relation, words: Words, *terms: ir.Expr) -> Problem | None:
    """Why a built-in relation cannot hold between these terms, whatever their kinds allow."""
    if relation is r.standard.provision:
        return messages.PROVIDES_NON_PROPERTY.at(words)
    if relation is r.standard.universal:
        return messages.RELATES_MISWORDED.at(words)
    for term in terms if relation.direction else ():
        if not (kinds.fit(term.kind, kinds.ROOM) or kinds.fit(term.kind, kinds.DOOR)):
            return messages.NOT_ON_THE_MAP.at(words, kind=term.kind.with_article)
    return None


def _takes(relation: Relation, side: Kind, term: ir.Expr) -> bool:
    both_objects = side.is_object and term.kind.is_object
    return bool(suits(term.kind, side)) or (both_objects and not relation.where)


def _fitted(r: Reader, term: ir.Expr, side: Kind) -> ir.Expr:
    return term if term.kind.is_object else convert(r.world, term, side)


def _relation_test(r: Reader, relation: Relation, left: ir.Expr, right: ir.Expr) -> ir.Expr:
    is_named_backdrop = isinstance(right, ir.Const) and right.kind.is_a(kinds.BACKDROP)
    if relation is r.standard.containment and is_named_backdrop and left.kind.is_a(kinds.REGION):
        return ir.FALSE  # Inform asks only whether it is in a room: `regionally in` does this
    if relation.test is None:
        return r.call(primitives.RELATED, relation, left, right)
    guards: list[ir.Expr] = []
    terms = []
    for term, side in ((left, relation.left), (right, relation.right)):
        if relation.where and side.is_object and kinds.fit(term.kind, side) is not Fit.ALWAYS:
            if not is_simple(term):
                guards.append(ir.Bind(held := ir.Local("", term.kind), term))
                term = held
            guards.append(ir.IsKind(term, side))
        terms.append(term)
    return ir.And([*guards, ir.Invoke(relation.test, terms, TRUTH)])


def _ordered(
    r: Reader, relation: Relation, left: ir.Expr, right: ir.Expr, words: Words
) -> ir.Expr | None:
    pair = _comparable(r, left, right)
    if pair is None:
        r.mismatches.append((words, right.kind, left.kind))
        return None
    kind = pair[0].kind
    if kind.is_object and all(isinstance(each, ir.Const) for each in pair):
        r.complain(messages.OBJECTS_ORDERED.at(words))
        return None
    if not (
        kind.is_arithmetic or kind.has_instances or kind in (kinds.TEXT, kinds.CHARACTER, TRUTH)
    ):
        pair = r.call(primitives.ORDINAL, left), r.call(primitives.ORDINAL, right)
    return ir.Related(Meaning(relation), left, right, compare(r, relation.comparison, *pair))


def special(r: Reader, meaning: Meaning, subject: ir.Expr, words: Words) -> ir.Expr | None:
    """The verbs whose objects are not ordinary values."""
    relation = meaning.relation
    if meaning.reversed or isinstance(relation, Property):
        return None
    if relation is r.standard.universal and subject.kind.constructor == "relation":
        return _universal(r, meaning, subject, words)
    is_old_spelling = relation is r.standard.possession and words[0] in ("a", "an")
    if relation is r.standard.provision or (is_old_spelling and not r.noun(words)):
        name = without_prefix("property", without_the(words))
        prop = r.reading(name, kinds.property_of(VALUE))
        if prop and not subject.kind.has_instances:
            return ir.FALSE
        test = prop and r.call(primitives.PROVIDES, subject, prop)
        if test and is_old_spelling:
            r.remarked(test, messages.OLD_HAS_FOR_PROVIDES.at(words))
        return test
    return None


def _universal(r: Reader, meaning: Meaning, relation: ir.Expr, words: Words) -> ir.Expr | None:
    """`R relates X to Y`."""
    left_kind, right_kind = relation.kind.parts
    for one, other in matches("(value) to (value)", words):
        left, right = r.value(one, left_kind), r.value(other, right_kind)
        if left and right:
            test = r.call(primitives.RELATED, relation, left, right)
            return ir.Related(meaning, relation, ir.Pack([left, right], VALUE), test)
    return None
