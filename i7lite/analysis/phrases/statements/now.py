"""`now`: making a condition true."""

from __future__ import annotations

from i7lite.analysis.phrases.descriptions import adjectives
from i7lite.analysis.phrases.descriptions.domains import all_values
from i7lite.analysis.phrases.matching import storage
from i7lite.analysis.phrases.reading.conversions import owned
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model import ir, kinds, primitives
from i7lite.model.entities import NO_OBJECT, Relation
from i7lite.model.kinds import NO_VALUE
from i7lite.problems import Mistake, messages
from i7lite.source import Words


def force(r: Reader, fact: ir.Expr, truth: bool, words: Words) -> list[ir.Statement]:
    match fact:
        case ir.Remark():
            return [ir.Do(fact)]
        case ir.Not():
            return force(r, fact.operand, not truth, words)
        case ir.Is():
            return adjectives.change(r, fact, truth, words)
        case ir.Related(meaning=None) if truth:
            return storage.store(r, fact.left, fact.right, words)
        case ir.Related() if fact.meaning:
            assert isinstance(fact.meaning.relation, Relation)
            return [ir.Do(_relate(r, fact.meaning.relation, fact, truth, words))]
        case ir.Placed() if truth:
            placing = primitives.NOWHERE if fact.place == "nowhere" else primitives.EVERYWHERE
            return [ir.Do(r.call(placing, fact.term))]
        case ir.Quantified():
            return _force_each(r, fact, truth, words)
        case ir.Bind(calling=False):
            return [ir.Assign(fact.local, fact.value)]
        case ir.And() if truth or sum(map(_is_a_fact, fact.operands)) == 1:
            return [step for each in fact.operands for step in force(r, each, truth, words)]
    raise _impossible(fact, words)


def _is_a_fact(part: ir.Expr) -> bool:
    return not isinstance(part, ir.Bind | ir.Remark)


def _impossible(fact: ir.Expr, words: Words) -> Mistake:
    match fact:
        case ir.IsKind():
            return Mistake(messages.NOW_CHANGES_KIND.at(words))
        case ir.Bind():
            return Mistake(messages.NOW_WITH_CALLED.at(words))
        case ir.Related() | ir.Placed() | ir.And():
            return Mistake(messages.NOW_ONLY_DENIES.at(words))
        case ir.Or():
            return Mistake(messages.NOW_WITH_OR.at(words))
        case _:
            return Mistake(messages.NOW_ONLY_TESTABLE.at(words))


def _relate(r: Reader, relation: Relation, fact: ir.Related, truth: bool, words: Words) -> ir.Expr:
    terms = [fact.left, fact.right]
    primitive = primitives.RELATE if truth else primitives.UNRELATE
    if relation is r.standard.universal and isinstance(fact.right, ir.Pack):
        return r.call(primitive, fact.left, *(owned(r.world, each) for each in fact.right.items))
    if change := relation.make if truth else relation.unmake:
        return ir.Call(change, terms, NO_VALUE)
    if relation.test is None:
        return r.call(primitive, relation, *(owned(r.world, each) for each in terms))
    if relation.make:
        raise _impossible(fact, words)
    raise Mistake(messages.NOW_COMPUTED_RELATION.at(words, relation=relation.name))


def _force_each(r: Reader, fact: ir.Quantified, truth: bool, words: Words) -> list[ir.Statement]:
    among, test = fact.among, fact.test
    wanted = {(ir.ALL, True): True, (ir.NONE, True): False, (ir.SOME, False): False}
    if (fact.quantifier, truth) not in wanted:
        raise Mistake(messages.NOW_VAGUE.at(words))
    each_truth = wanted[fact.quantifier, truth]
    is_emptying = not each_truth and among.variable.kind.is_object  # `now the rival is nobody`
    if (
        is_emptying
        and isinstance(test, ir.Related)
        and (test.meaning, test.right) == (None, among.variable)
    ):
        return storage.store(r, test.left, ir.Const(NO_OBJECT, kinds.OBJECT), words)
    if any(isinstance(each, ir.Bind) and each.calling for each in among.walk()):
        raise _impossible(ir.Bind(among.variable, among.variable), words)
    if isinstance(test, ir.Related) and (test.meaning, test.left) == (None, among.variable):
        raise Mistake(messages.NOW_EQUATES_VALUES.at(words))
    body = force(r, test, each_truth, words)
    assert among.domain is not None
    in_order = among.domain if among.variable.kind.is_object else None
    domain = r.call(primitives.IN_MASTER_ORDER, in_order) if in_order else None
    values = (
        domain
        or all_values(r, among.variable.kind)
        or r.call(primitives.COPIED, ir.as_code(among.domain))
    )
    return [ir.ForEach(among.variable, values, [ir.If(among.test, body, [])])]
