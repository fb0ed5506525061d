"""Finding the few rules of a rulebook that could apply, without running the guards of the rest.

Most preambles begin by naming an action, an object or a kind. Those tests are settled once for
each action and subject, which is the noun, or else the object that the rulebook is given.
"""

from __future__ import annotations

from itertools import product

from i7lite.model import ir
from i7lite.model.entities import NO_OBJECT, Instance
from i7lite.model.kinds import Kind
from i7lite.model.routines import Native, Routine
from i7lite.model.rules import Action, Rule, Rulebook
from i7lite.runtime.objects import Obj

# A rule; its function, if it is the library's and sure to apply; and what it demands.
Entry = tuple[Rule, Native | None, "_Demands"]
Shortlist = list[Entry]


class Index:
    """One rulebook's shortlists. Games share it across threads, so each is stored when whole.

    A rule that is known to name its action or noun is looked into only when they come up.
    """

    def __init__(self, book: Rulebook) -> None:
        self.is_about_noun = not book.basis.is_object
        self._rules = rules = book.rules
        self._demands: dict[Routine | None, _Demands] = {}  # by guard, which rules may share
        self._entries: dict[int, Entry] = {}  # by position
        self._positions: dict[tuple[Action | None, Instance | None], list[int]] = {}  # None is any
        for at, rule in enumerate(rules):
            for named in self._named_by(rule):
                self._positions.setdefault(named, []).append(at)
        self._subjects = {subject for _, subject in self._positions}  # any other goes by its kinds
        self._shortlists: dict[tuple[Action | bool, Instance | frozenset[Kind]], Shortlist] = {}
        # Whether a shortlist is out of date once a rule has changed the action or its noun.
        self.minds_action = any(rule.actions is not None or rule.noun for rule in rules) or any(
            each.actions is not None or each.barred or (self.is_about_noun and each.minds_subject)
            for each in map(self._demands_of, rules)
        )
        self.unselected: Shortlist | None = None  # the only shortlist, if no rule can be ruled out
        if not self.minds_action and not any(each.minds_subject for each in self._demands.values()):
            self.unselected = [*map(self._entry, range(len(rules)))]

    def shortlist(self, action: Action, subject: Obj) -> Shortlist:
        is_named = subject.instance in self._subjects
        key = self.minds_action and action, subject.instance if is_named else subject.kinds
        found = self._shortlists.get(key)
        if found is None:
            found = self._shortlists[key] = self._select(action, subject)
        return found

    def _select(self, action: Action, subject: Obj) -> Shortlist:
        positions: list[int] = []
        for named in product((action, None), (subject.instance, None)):
            positions += self._positions.get(named, ())
        entries = [self._entries.get(at) or self._entry(at) for at in sorted(positions)]
        return [entry for entry in entries if entry[2].allow(action, subject)]

    def _named_by(self, rule: Rule) -> list[tuple[Action | None, Instance | None]]:
        if rule.overrides:
            return [(None, None)]
        subject = rule.noun if self.is_about_noun else self._demands_of(rule).instance
        return [(each, subject) for each in ([None] if rule.actions is None else rule.actions)]

    def _demands_of(self, rule: Rule) -> _Demands:
        guard = None if rule.overrides else rule.guard
        if guard not in self._demands:
            subject = "noun" if self.is_about_noun else "parameter"
            self._demands[guard] = _Demands(guard, subject, rule.noun)
        return self._demands[guard]

    def _entry(self, at: int) -> Entry:
        rule = self._rules[at]
        demands = self._demands_of(rule)
        is_sure = not (demands.needs_player or demands.slot or demands.rest or rule.overrides)
        entry = self._entries[at] = rule, rule.body.function if is_sure else None, demands
        return entry


class _Demands:
    """What a guard asks of the action and the subject, and one for the `rest` of its tests.

    The two commonest of those are kept apart, so that most guards need never be compiled: that the
    player is acting, and that a variable holds some object.
    """

    def __init__(self, guard: Routine | None, subject: str, noun: Instance | None) -> None:
        self.actions: frozenset[Action] | None = None
        self.barred: frozenset[Action] = frozenset()
        self.instance = noun if guard and subject == "noun" else None
        self.kinds: set[Kind] = set()
        self.needs_player = False
        self.passes_locals = False  # whether the rest gives values for the body
        self.slot, self.held = "", 0  # a variable, and the index of the object that it must hold
        self.rest = guard and self._take_from(guard, subject)
        self.minds_subject = bool(self.instance or self.kinds)

    def allow(self, action: Action, subject: Obj) -> bool:
        is_named = self.actions is None or action in self.actions
        return is_named and action not in self.barred and self.kinds <= subject.kinds

    def _take_from(self, guard: Routine, subject: str) -> Routine | None:
        guard.prepare_in_play()
        *prelude, branch = guard.body
        assert isinstance(branch, ir.If)
        left: list[ir.Expr] = []
        waiting = _conjuncts(branch.condition)[::-1]
        while waiting:
            test = waiting.pop()
            if waiting and _is_by_the_player(test, waiting[-1]):
                self.needs_player = True
                waiting.pop()
            elif not self._take(test, subject):
                left.append(test)
                if not _only_looks(test):  # settling a later test would lose its effect
                    break
        left += reversed(waiting)
        match branch.then:
            case [ir.Return(ir.TRUE)] if not left:
                return None
            case [ir.Return(ir.TRUE)]:
                shorter: ir.Statement = ir.Return(ir.And(left))
            case _:
                shorter = ir.If(ir.And(left), branch.then, [])
                self.passes_locals = True
        rest = Routine(guard.where)
        rest.body = [*prelude, shorter]
        rest.is_of_rule = True
        return rest

    def _take(self, test: ir.Expr, subject: str) -> bool:
        """Add the test to the demands, if it can be one."""
        match test:
            case ir.Compare("in") if named := _actions_named(test):
                self.actions = named if self.actions is None else self.actions & named
            case ir.Not(denied) if named := _actions_named(denied):
                self.barred |= named
            case ir.Compare("is", term, ir.Const(Instance() as one)) if slot := _slot(term):
                if slot == subject == "parameter":
                    self.instance = self.instance or one
                if slot != subject or one is not self.instance:
                    if one is NO_OBJECT or self.slot:
                        return False
                    self.slot, self.held = slot, one.index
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


def _conjuncts(test: ir.Expr) -> list[ir.Expr]:
    if type(test) is ir.And or (type(test) is ir.Or and len(test.operands) == 1):
        return [part for operand in test.operands for part in _conjuncts(operand)]
    if type(test) is ir.Is or type(test) is ir.Related:
        return _conjuncts(test.test)
    return _conjuncts(test.value) if type(test) is ir.Retyped else [test]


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
    return isinstance(test, (ir.Global, ir.Const, ir.Local))
