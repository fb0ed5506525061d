"""Action patterns, such as `someone putting an open container on the table in the Hall`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from i7lite.analysis.phrases import history, propositions
from i7lite.analysis.phrases.action_names import actions_named, actors, applications
from i7lite.analysis.phrases.brackets import halves
from i7lite.analysis.phrases.conversions import is_nothing
from i7lite.analysis.phrases.nouns import Noun
from i7lite.model import ir, kinds
from i7lite.model.entities import NO_OBJECT, Variable
from i7lite.model.kinds import OBJECT, TRUTH, Kind
from i7lite.model.rules import Action, KindOfAction
from i7lite.problems import Mistake, quoted
from i7lite.source import Words, outside_brackets, split_at, without_article

if TYPE_CHECKING:
    from i7lite.analysis.phrases.reader import Reader

_ANY = (("something",), ("anything",), ("it",))
_NO_ACTION = KindOfAction("doing it")


class Pattern:
    """What an action must be like. Anything that is not set does not matter."""

    def __init__(self, words: Words) -> None:
        self.words = words
        self.actor: Noun | None = None  # None for the player
        self.any_actor = False
        self.request = False
        self.actions: tuple[Action, ...] = ()
        self.kinds: tuple[KindOfAction, ...] = ()
        self.excluding = False  # it is any action but those
        self.excluding_nouns = False  # and those count only when they have these nouns
        self.nouns: tuple[Noun | None, ...] = (None, None)
        self.place: Noun | None = None
        self.presence: Noun | None = None
        self.clauses: dict[Variable, Noun] = {}
        self.nowhere: bool | None = None  # for `going nowhere` and `going somewhere`

    def but(self, **changes: Any) -> Pattern:
        changed = Pattern(self.words)
        vars(changed).update(vars(self), **changes)
        return changed


def pattern(r: Reader, words: Words) -> Pattern | None:
    if not r.phrasebook.mentions_action(words):
        return None
    for actor, rest, request in actors(r, words):
        found = r.once(_with_clauses, rest)
        if found and not actor:
            return found
        if found and actor == ("an", "actor"):
            return found.but(any_actor=True, request=request)
        if found and (noun := operand(r, actor, OBJECT)):
            return found.but(actor=noun, request=request)
    return None


def _with_clauses(r: Reader, words: Words) -> Pattern | None:
    return (
        _listed(r, words, strict=True)
        or _with_presence(r, words)
        or _with_named_clause(r, words)
        or _with_place(r, words)
        or _listed(r, words, strict=False)
    )


def _with_presence(r: Reader, words: Words) -> Pattern | None:
    for before, after in halves(words, "in", "the", "presence", "of"):
        found = r.once(_with_clauses, before)
        if found and (noun := operand(r, after, OBJECT)):
            _warn_of_lost_preposition(r, found, before)
            return found.but(presence=noun)
    return None


def _warn_of_lost_preposition(r: Reader, found: Pattern, words: Words) -> None:
    short, _, preposition = found.actions[-1].name.partition(" it ") if found.actions else ("",) * 3
    if preposition and " ".join(words) == short.lower():
        message = f"Inform 10 wants the whole of the action's name, not just {quoted(words)}."
        r.world.problems.warning("old-spelling", words, message, f"Write '{short} {preposition}'.")


def _with_place(r: Reader, words: Words) -> Pattern | None:
    for before, after in halves(words, "in"):
        found = r.once(_with_clauses, before)
        if found and not found.place and (noun := operand(r, after, OBJECT)):
            return found.but(place=noun)
    return None


def _with_named_clause(r: Reader, words: Words) -> Pattern | None:
    """A clause that tests one of the action's variables, as `from` and `to` do for going."""
    owners = [action for word in words for _, action in r.phrasebook.actions_starting(word)]
    variables = [each for action in owners for each in action.variables if each.matched_as]
    splits = [
        (before, after, each)
        for each in variables
        for before, after in halves(words, *each.matched_as.split())
    ]
    for before, after, variable in sorted(splits, key=lambda split: -len(split[0])):
        found = r.once(_with_clauses, before)
        if not found or not any(variable in action.variables for action in found.actions):
            continue
        if variable not in found.clauses and (noun := operand(r, after, variable.kind)):
            _check_going_clause(variable, noun)
            return found.but(clauses={**found.clauses, variable: noun})
    return None


_GOING_KINDS = {
    "room_gone_from": (kinds.ROOM, kinds.REGION),
    "room_gone_to": (kinds.ROOM, kinds.REGION),
    "door_gone_through": (kinds.DOOR,),
    "vehicle_gone_by": (kinds.THING,),
    "thing_gone_with": (kinds.THING,),
}


def _check_going_clause(variable: Variable, noun: Noun) -> None:
    allowed = _GOING_KINDS.get(variable.slot)
    if (
        allowed
        and not noun.is_adjectives
        and not any(kinds.fit(noun.domain, each) for each in allowed)
    ):
        message = (
            f"'going {variable.matched_as}' needs {allowed[0].with_article}, "
            f"but {quoted(noun.words)} is {noun.domain.with_article}."
        )
        raise Mistake("wrong-kind", noun.words, message)


def _listed(r: Reader, words: Words, strict: bool) -> Pattern | None:
    """One or more actions, with the nouns that they share. If `strict`, `in` is not a clause."""
    if words[:2] in (("doing", "something"), ("doing", "anything")):
        return _doing_something(r, words, strict)
    if words == ("doing", "it"):  # Inform accepts this, though no action ever matches it
        return Pattern(words).but(kinds=(_NO_ACTION,))
    for found in _entries(r, words, strict):
        return found
    pieces = split_at(words, ",", "or")
    if len(pieces) < 2:
        return None
    first = next(_entries(r, pieces[0], strict), None)
    rest = words[words.index(pieces[1][0], len(pieces[0]) + 1) :]
    others = first and r.once(_listed, rest, strict)
    if not first or not others or others.excluding:
        return None
    if any(first.nouns) and [each and each.words for each in first.nouns] != [
        each and each.words for each in others.nouns
    ]:
        message = "In a list of actions, only the last can name what they are all applied to."
        r.complain(
            "bad-action-pattern", pieces[0], message, "Write it like 'taking or dropping the box'."
        )
        return None
    merged = others.but(
        words=words, actions=first.actions + others.actions, kinds=first.kinds + others.kinds
    )
    return merged if _share_nouns(r, merged) else None


def _share_nouns(r: Reader, found: Pattern) -> bool:
    for at, noun in enumerate(found.nouns):
        slots = [each.slots[at].kind if at < len(each.slots) else None for each in found.actions]
        if noun and len({OBJECT if each and each.is_object else each for each in slots}) > 1:
            message = f"These actions cannot all be applied to {quoted(noun.words)}."
            r.complain(
                "bad-action-pattern", found.words, message, "Write a separate rule for each."
            )
            return False
    return True


def _doing_something(r: Reader, words: Words, strict: bool) -> Pattern | None:
    rest = words[2:]
    anything = Pattern(words).but(excluding=True)
    opening = 2 if rest[:2] == ("other", "than") else int(rest[:1] in (("except",), ("but",)))
    if not opening:
        return _applied_to(r, anything, rest, strict)
    listing = rest[opening:]
    for preposition in ("to", "with"):
        for before, _ in reversed([*halves(listing, preposition)]):
            found = r.once(_listed, before, strict)
            if found and not any(found.nouns):
                applied = _applied_to(r, found, listing[len(before) :], strict)
                if applied:
                    return applied.but(words=words, excluding=True)
    found = r.once(_listed, listing, strict) if listing else None
    return found and found.but(words=words, excluding=True, excluding_nouns=any(found.nouns))


def _applied_to(r: Reader, found: Pattern, words: Words, strict: bool) -> Pattern | None:
    if not words:
        return found
    if words[0] not in ("to", "with") or len(words) == 1:
        return None
    noun = operand(r, words[1:], OBJECT, strict)
    return found.but(nouns=(noun, None)) if noun else None


def _entries(r: Reader, words: Words, strict: bool) -> Iterator[Pattern]:
    if kind := r.world.find(without_article(words), KindOfAction):
        yield Pattern(words).but(kinds=(kind,))
    if bare := actions_named(r, words):
        yield Pattern(words).but(actions=bare)
    if words in (("going", "nowhere"), ("going", "somewhere")):
        yield Pattern(words).but(actions=(r.world.actions["going"],), nowhere=words[1] == "nowhere")
    for action, operands in applications(r, words):
        nouns: list[Noun | None] = [None, None]
        for at, (slot, spelt) in enumerate(zip(action.slots, operands, strict=False)):
            if not spelt or spelt == ("it",) and not r.scope.it:
                continue
            if spelt in _ANY and not slot.kind.is_object:
                continue
            nouns[at] = operand(r, spelt, slot.kind, strict)
            if nouns[at] is None:
                break
        else:
            yield Pattern(words).but(actions=(action,), nouns=tuple(nouns))


def operand(r: Reader, words: Words, kind: Kind, strict: bool = False) -> Noun | None:
    """A value or description that an action's noun, or a rulebook's value, might match."""
    if kind is kinds.TOPIC:
        if len(words) == 1 and (topic := r.reading(words, kind)):
            return Noun(words, value=topic)
        kind = kinds.SNIPPET
    wanted = OBJECT if kind.is_object else kind
    if words in _ANY[:2] and not kind.is_object:
        return Noun(words, kind)
    for noun in propositions.nouns(r, words, wanted):
        if noun.kind and noun.called and not kinds.is_definite(noun.kind):
            message = f"{quoted(words)} is too vague: it needs to name {wanted.with_article}."
            raise Mistake("wrong-kind", words, message)
        if strict and noun.clauses and any(words[at] == "in" for at in outside_brackets(words)):
            continue
        if noun.quantifier and noun.quantifier is not ir.ALL and not is_nothing(noun.value):
            if noun.quantifier is not ir.NONE:
                return noun
            continue
        if propositions.matches(r, noun, ir.Local("", wanted)):
            return noun
    return None


def test(r: Reader, found: Pattern, whoever: bool = False, named: bool = True) -> ir.Expr:
    """Whether the current action matches. It can leave out the actor, or the action's name."""
    return propositions.conjunction([each for _, each in test_stages(r, found, whoever, named)])


def test_stages(r: Reader, found: Pattern, whoever: bool, named: bool) -> list[tuple[str, ir.Expr]]:
    tests = [name_test(r, found.but(excluding=False) if found.excluding_nouns else found)]
    tests = tests if named else []
    for at, noun in enumerate(found.nouns):
        if noun:
            tests.append(_matches(r, noun, _slot_variable(r, found, at)))
    if found.excluding_nouns:
        tests = [ir.Not(propositions.conjunction(tests))]
    for variable, noun in found.clauses.items():
        tests.append(_clause_test(r, variable, noun))
    if found.nowhere is not None or any(each.slot in _GOING_KINDS for each in found.clauses):
        destination = ir.Global(r.phrasebook.shared_variables["room", "gone", "to"], OBJECT)
        explicit = any(each.slot == "room_gone_to" for each in found.clauses)
        if found.nowhere or not explicit:
            tests.append(ir.Not(destination) if found.nowhere else destination)
    actor = r.variable("actor")
    if found.place:
        tests.append(_place_test(r, found.place, actor))
    if found.presence:
        in_scope = propositions.quantified(
            r, found.presence, lambda each: r.primitive("in scope", each, kind=TRUTH)
        )
        tests.append(in_scope or ir.FALSE)
    stages = [("action", propositions.conjunction(tests))]
    return stages if whoever and not found.actor else [("actor", _actor_test(r, found)), *stages]


def _matches(r: Reader, noun: Noun, term: ir.Expr) -> ir.Expr:
    return propositions.matches(r, noun, term) or ir.FALSE


def name_test(r: Reader, found: Pattern) -> ir.Expr:
    tests: list[ir.Expr] = [ir.Invoke(each.test, [], TRUTH) for each in found.kinds]
    if found.actions:
        names = ir.Const(frozenset(found.actions), kinds.VALUE)
        tests.insert(0, ir.Compare("in", r.variable("action"), names))
    if not tests:
        return ir.TRUE
    return ir.Not(ir.Or(tests)) if found.excluding else ir.Or(tests)


def _actor_test(r: Reader, found: Pattern) -> ir.Expr:
    actor, request = r.variable("actor"), r.variable("request")
    is_player = ir.Compare("is", actor, r.variable("player"))
    tests: list[ir.Expr] = [request if found.request else ir.Not(request)]
    if found.actor:
        value = found.actor.value
        means_player = isinstance(value, ir.Global) or found.actor.words[-1] == "yourself"
        tests += [_matches(r, found.actor, actor), ir.TRUE if means_player else ir.Not(is_player)]
    elif not found.any_actor:
        tests.insert(0, is_player)
    return propositions.conjunction(tests)


def _slot_variable(r: Reader, found: Pattern, at: int) -> ir.Expr:
    slots = [each.slots[at].kind for each in found.actions if at < len(each.slots)]
    noun = found.nouns[at]
    if not slots or slots[-1].is_object or (found.excluding and noun and noun.domain.is_object):
        return r.variable("second noun" if at else "noun")
    if slots[-1] is kinds.TOPIC:
        return r.variable("topic understood")
    return ir.Global(r.world.understood(slots[-1]), slots[-1])


def _is_region(noun: Noun) -> bool:
    return noun.domain.is_a(kinds.REGION)


def _clause_test(r: Reader, variable: Variable, noun: Noun) -> ir.Expr:
    value = ir.Global(variable, variable.kind)
    return (
        in_place(r, noun, value)
        if variable.slot.startswith("room_gone")
        else _matches(r, noun, value)
    )


def in_place(r: Reader, noun: Noun, room: ir.Expr) -> ir.Expr:
    """Whether a value is the one described or, given a region, is a room in it."""
    if not _is_region(noun):
        return _matches(r, noun, room)
    inside = propositions.quantified(
        r, noun, lambda each: r.primitive("within", room, each, kind=TRUTH)
    )
    return inside or ir.FALSE


def _place_test(r: Reader, noun: Noun, actor: ir.Expr) -> ir.Expr:
    if noun.is_value and noun.value:
        return r.primitive("within", actor, noun.value, kind=TRUTH)
    return in_place(r, noun, r.primitive("room of", actor, kind=kinds.ROOM))


def past_action(r: Reader, words: Words, repetition: history.Repetition | None) -> ir.Expr | None:
    """`we have taken the lamp`, or `we have not looked`."""
    negated = words[2:3] == ("not",)
    rest = words[2 + negated :]
    for action, (first, second) in applications(r, rest, past=True) if rest else ():
        if second and second not in _ANY:
            message = (
                f"The story remembers only the first noun of a past action, not {quoted(second)}."
            )
            r.complain("bad-tense", second, message, "Keep track with a variable instead.")
            continue
        noun = operand(r, first, action.slots[0].kind) if first else None
        if first and (noun is None or not noun.domain.is_object):
            continue
        done = _has_happened(r, action, noun or Noun(words, value=ir.Const(NO_OBJECT, OBJECT)))
        if done and repetition:
            done = history.since_action(r, done, repetition, words)
        if done and "called" in words:
            history.refuse_locals(r, done, words)
        if done:
            return ir.Not(done) if negated else done
    return None


def _has_happened(r: Reader, action: Action, noun: Noun) -> ir.Expr | None:
    return propositions.quantified(
        r, noun, lambda each: r.primitive("action has happened", action, each, kind=TRUTH)
    )
