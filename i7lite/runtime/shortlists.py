"""Finding the few rules of a rulebook that could apply, without running the guards of the rest.

Most preambles begin by naming an action, an object or a kind. Those tests are settled once for
each action and subject, which is the noun, or else the object that the rulebook is given.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from i7lite.model import ir
from i7lite.model.entities import Instance
from i7lite.model.kinds import Kind
from i7lite.model.routines import Routine
from i7lite.model.rules import Action, Rule, Rulebook
from i7lite.runtime.objects import Obj

Entry = tuple[int, Rule, Routine | None]  # a rule's position, the rule, and what is left to test
Shortlist = list[Entry]

_BY_THE_PLAYER = Routine.native(lambda g: g.actor is g.player and not g.request)


class Index:
    """One rulebook's shortlists. Games share it across threads, so each is stored when whole."""

    def __init__(self, book: Rulebook) -> None:
        self.is_about_noun = not book.basis.is_object
        self.everything: Shortlist = [(at, rule, rule.guard) for at, rule in enumerate(book.rules)]
        self._by_action: dict[Action, dict[Instance | None, list[int]]] = {}
        self._shortlists: dict[tuple[Action, object], Shortlist] = {}
        subject = "noun" if self.is_about_noun else "parameter"
        self._demands = [_Demands(rule, subject) for rule in book.rules]
        self._named = {each.instance for each in self._demands}
        self.is_selective = any(each.excludes_any for each in self._demands)

    def shortlist(self, action: Action, subject: Obj) -> Shortlist:
        instance = subject.instance
        key = action, instance if instance in self._named else subject.kinds
        found = self._shortlists.get(key)
        if found is None:
            positions, demands = self._positions(action), self._demands
            found = self._shortlists[key] = [
                (at, demands[at].rule, demands[at].rest)
                for at in sorted(positions[None] + positions.get(instance, []))
                if demands[at].kinds <= subject.kinds
            ]
        return found

    def _positions(self, action: Action) -> dict[Instance | None, list[int]]:
        """Of the rules that allow this action, by the subject that they name."""
        if action not in self._by_action:
            positions: dict[Instance | None, list[int]] = {None: []}
            for at, each in enumerate(self._demands):
                if (each.actions is None or action in each.actions) and action not in each.barred:
                    positions.setdefault(each.instance, []).append(at)
            self._by_action[action] = positions
        return self._by_action[action]


class _Demands:
    """What a rule asks of the action and the subject, and a guard for the `rest` of its tests."""

    def __init__(self, rule: Rule, subject: str) -> None:
        self.rule = rule
        self.actions: frozenset[Action] | None = None
        self.barred: frozenset[Action] = frozenset()
        self.instance: Instance | None = None
        self.kinds: set[Kind] = set()
        self.rest = rule.guard
        if rule.guard and not rule.overrides:
            self.actions = rule.actions
            self.instance = rule.noun if subject == "noun" else None
            self.rest = self._take_from(rule.guard, subject)

    @property
    def excludes_any(self) -> bool:
        return bool(self.actions is not None or self.barred or self.instance or self.kinds)

    def _take_from(self, guard: Routine, subject: str) -> Routine | None:
        guard.prepare_in_play()
        *prelude, branch = guard.body
        assert isinstance(branch, ir.If)
        left: list[ir.Expr] = []
        is_in_order = True  # no test so far has an effect that settling a later one would lose
        for test in _conjuncts(branch.condition):
            if not (is_in_order and self._take(test, subject)):
                left.append(test)
                is_in_order = is_in_order and _only_looks(test)
        match left, branch.then:
            case [], [ir.Return(ir.TRUE)]:
                return None
            case [ir.Compare("is", actor, player), ir.Not(request)], [ir.Return(ir.TRUE)] if (
                _slot(actor) == "actor"
                and _slot(player) == "player"
                and _slot(request) == "request"
            ):
                return _BY_THE_PLAYER
        rest = Routine(guard.where)
        rest.body = [*prelude, replace(branch, condition=ir.And(left))]
        return rest

    def _take(self, test: ir.Expr, subject: str) -> bool:
        """Add the test to the demands, if it can be one."""
        match test:
            case ir.Compare("in") if named := _actions_named(test):
                self.actions = named if self.actions is None else self.actions & named
            case ir.Not(denied) if named := _actions_named(denied):
                self.barred |= named
            case ir.Compare("is", term, ir.Const(Instance() as one)) if _slot(term) == subject:
                if self.instance not in (None, one):
                    return False
                self.instance = one
            case ir.IsKind(term, kind) if _slot(term) == subject:
                self.kinds.add(kind)
            case _:
                return isinstance(test, ir.Const) and test.value is True
        return True


def actions_allowed(test: Routine) -> frozenset[Action] | None:
    """The only actions for which a test need be run, or None if it must be for all."""
    (answer,) = test.body
    assert isinstance(answer, ir.Return) and answer.value
    for part in _conjuncts(answer.value):
        if (named := _actions_named(part)) is not None or not _only_looks(part):
            return named
    return None


def _actions_named(test: ir.Expr) -> frozenset[Action] | None:
    match test:
        case ir.Or([only]):
            return _actions_named(only)
        case ir.Compare("in", term, ir.Const(frozenset() as named)) if _slot(term) == "action":
            return named
    return None


def _conjuncts(test: ir.Expr) -> Iterator[ir.Expr]:
    if isinstance(test, ir.And) or (isinstance(test, ir.Or) and len(test.operands) == 1):
        for operand in test.operands:
            yield from _conjuncts(operand)
    elif isinstance(test, ir.Is | ir.Related):
        yield from _conjuncts(test.test)
    else:
        yield test


def _slot(term: ir.Expr) -> str | None:
    """Where the game holds this, if it is a plain variable."""
    if isinstance(term, ir.Retyped):
        return _slot(term.value)
    return term.variable.slot if isinstance(term, ir.Global) and not term.variable.getter else None


def _only_looks(test: ir.Expr) -> bool:
    """Whether it surely prints nothing, changes nothing in the game, and takes no chances."""
    match test:
        case ir.Compare():
            return _only_looks(test.left) and _only_looks(test.right)
        case ir.Not(inner) | ir.Bind(value=inner) | ir.IsKind(inner) | ir.Retyped(inner):
            return _only_looks(inner)
        case ir.PropertyOf():
            return test.property.either_or and _only_looks(test.owner)
    return isinstance(test, ir.Global | ir.Const | ir.Local)
