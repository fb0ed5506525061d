"""Finding the few rules of a rulebook that could apply, without running the guards of the rest.

Most preambles begin by naming an action, an object or a kind. Those tests are settled once for
each action and subject, which is the noun, or else the object that the rulebook is given.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from i7lite.model import ir
from i7lite.model.entities import NO_OBJECT, Instance
from i7lite.model.kinds import Kind
from i7lite.model.routines import Native, Routine
from i7lite.model.rules import Action, Rule, Rulebook
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj

# A rule's position; the rule; its function, if it is the library's and sure to apply; and what is
# left to test.
Entry = tuple[int, Rule, Native | None, Routine | None]
Shortlist = list[Entry]


class _Candidates:
    """The positions of the rules that may allow one action, and the shortlists made from them."""

    def __init__(self) -> None:
        self.general: list[int] = []
        self.by_subject: dict[Instance, list[int]] = {}
        self.shortlists: dict[Instance | frozenset[Kind], Shortlist] = {}


class Index:
    """One rulebook's shortlists. Games share it across threads, so each is stored when whole.

    A rule that is known to name its action or noun is looked into only when they come up.
    """

    def __init__(self, book: Rulebook) -> None:
        self.is_about_noun = not book.basis.is_object
        self._rules = rules = book.rules
        self._demands: dict[Routine | None, _Demands] = {}  # by guard, which rules may share
        self._by_action: dict[Action | None, _Candidates] = {}
        self.unselected: Shortlist | None = None  # the only shortlist, if no rule can be ruled out
        self._minds_action = any(each.actions is not None or each.noun for each in rules) or any(
            each.actions is not None or each.barred for each in map(self._demands_of, rules)
        )
        if not self._minds_action and not any(
            each.instance or each.kinds for each in self._demands.values()
        ):
            self.unselected = [self._entry(at) for at in range(len(rules))]

    @cached_property
    def everything(self) -> Shortlist:
        return [(at, rule, None, rule.guard) for at, rule in enumerate(self._rules)]

    def shortlist(self, action: Action, subject: Obj) -> Shortlist:
        candidates = self._by_action.get(action if self._minds_action else None)
        if candidates is None:
            candidates = self._candidates(action)
        instance = subject.instance
        key = instance if instance in candidates.by_subject else subject.kinds
        found = candidates.shortlists.get(key)
        if found is None:
            found = candidates.shortlists[key] = [
                self._entry(at)
                for at in sorted(candidates.general + candidates.by_subject.get(instance, []))
                if self._demands_of(self._rules[at]).allow(action, subject)
            ]
        return found

    def _candidates(self, action: Action) -> _Candidates:
        found = _Candidates()
        for at, rule in enumerate(self._rules):
            if rule.overrides:
                found.general.append(at)
            elif rule.actions is None or action in rule.actions:
                noun = rule.noun if self.is_about_noun else None
                named = noun or self._demands_of(rule).instance
                (found.by_subject.setdefault(named, []) if named else found.general).append(at)
        self._by_action[action if self._minds_action else None] = found
        return found

    def _demands_of(self, rule: Rule) -> _Demands:
        guard = None if rule.overrides else rule.guard
        if guard not in self._demands:
            subject = "noun" if self.is_about_noun else "parameter"
            self._demands[guard] = _Demands(guard, subject, rule.noun)
        return self._demands[guard]

    def _entry(self, at: int) -> Entry:
        rule = self._rules[at]
        rest = self._demands_of(rule).rest
        return at, rule, None if rest or rule.overrides else rule.body.function, rest


class _Demands:
    """What a guard asks of the action and the subject, and one for the `rest` of its tests."""

    def __init__(self, guard: Routine | None, subject: str, noun: Instance | None) -> None:
        self.actions: frozenset[Action] | None = None
        self.barred: frozenset[Action] = frozenset()
        self.instance = noun if guard and subject == "noun" else None
        self.kinds: set[Kind] = set()
        self._needs_player = False
        self._equations: list[tuple[str, int]] = []  # a variable's slot, and an object's index
        self._compiled = guard and self._take_from(guard, subject)
        has_quick_tests = self._needs_player or self._equations
        self.rest = Routine.native(self._test_the_rest) if has_quick_tests else self._compiled

    def _test_the_rest(self, g: Game) -> object:
        """The commonest tests come first, so that most guards need never be compiled."""
        if self._needs_player and (g.actor is not g.player or g.request):
            return False
        for slot, index in self._equations:
            if getattr(g, slot) is not g.objects[index]:
                return False
        return self._compiled is None or self._compiled.run(g)

    def allow(self, action: Action, subject: Obj) -> bool:
        is_named = self.actions is None or action in self.actions
        return is_named and action not in self.barred and self.kinds <= subject.kinds

    def _take_from(self, guard: Routine, subject: str) -> Routine | None:
        guard.prepare_in_play()
        *prelude, branch = guard.body
        assert isinstance(branch, ir.If)
        left: list[ir.Expr] = []
        waiting = [*_conjuncts(branch.condition)][::-1]
        while waiting:
            test = waiting.pop()
            if waiting and _is_by_the_player(test, waiting[-1]):
                self._needs_player = True
                waiting.pop()
            elif not self._take(test, subject):
                left.append(test)
                if not _only_looks(test):  # settling a later test would lose its effect
                    break
        left += reversed(waiting)
        match left, branch.then:
            case [], [ir.Return(ir.TRUE)]:
                return None
        rest, shorter = Routine(guard.where), ir.If(ir.And(left), branch.then, [])
        rest.body = [*prelude, shorter]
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
            case ir.Compare("is", term, ir.Const(Instance() as one)) if slot := _slot(term):
                if one is NO_OBJECT:
                    return False
                self._equations.append((slot, one.index))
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


def _is_by_the_player(first: ir.Expr, second: ir.Expr) -> bool:
    match first, second:
        case ir.Compare("is", actor, player), ir.Not(request):
            return (_slot(actor), _slot(player), _slot(request)) == ("actor", "player", "request")
    return False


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
