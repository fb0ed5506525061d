"""Reading what stands between square brackets in a line of grammar."""

from __future__ import annotations

from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.literals import read_number
from i7lite.analysis.phrases.fragments import Descriptor, describe
from i7lite.analysis.state import Analysis
from i7lite.model import kinds
from i7lite.model.entities import Adjective, Instance, Property, Relation, Variable
from i7lite.model.grammar import (
    ObjectToken,
    Preference,
    RelatedToken,
    TextToken,
    Token,
    ValueToken,
)
from i7lite.model.kinds import Fit, Kind, fit
from i7lite.model.routines import Routine
from i7lite.model.world import World
from i7lite.problems import AlreadyReported, Mistake, closest
from i7lite.source import Span, Words, spelling, without_article
from i7lite.wording import after, fits, match, without_prefix

_PREFERENCES = {each.value: each for each in Preference} | {"somebody": Preference.PERSON}
_OLD_SPELLINGS = {
    "something held": Preference.HELD,
    "things held": Preference.MANY_HELD,
}
_ANYWHERE = {
    "anything": kinds.THING,
    "anyone": kinds.PERSON,
    "anybody": kinds.PERSON,
    "anywhere": kinds.ROOM,
}
_QUANTIFIERS = "any/all/every/each/no/most/both"


def read_token(analysis: Analysis, words: Words, span: Span) -> Token:
    name = " ".join(words)
    if not name:
        raise Mistake(
            "unknown-token",
            span,
            "These square brackets have no token in them.",
            "Say what the player may type there, such as [something] or [number].",
        )
    if name in analysis.world.grammar.tokens:
        return analysis.world.grammar.tokens[name]
    if name in _PREFERENCES:
        return ObjectToken(_PREFERENCES[name])
    if name in _OLD_SPELLINGS:
        modern = _OLD_SPELLINGS[name]
        message = f"Inform 10 no longer has the token [{name}]."
        analysis.problems.warning("old-spelling", span, message, f"Write [{modern.value}].")
        return ObjectToken(modern)
    if name == "text":
        return TextToken()
    if name in ("a time period", "time period"):
        return ValueToken(kinds.TIME, duration=True)
    if name == "any things":
        return ObjectToken(Preference.MANY, kinds.THING, anywhere=True, description="things")
    if name in _ANYWHERE:
        return ObjectToken(kind=_ANYWHERE[name], anywhere=True, description=_ANYWHERE[name].name)
    if relation := after("something related by", words):
        return _related_token(analysis, relation, span)
    if description := after("any", words):
        return _described_token(analysis, description, span, anywhere=True)
    return _described_token(analysis, words, span, anywhere=False)


def is_understandable(kind: Kind) -> bool:
    return fit(kind, kinds.UNDERSTANDABLE) is Fit.ALWAYS


def _related_token(analysis: Analysis, words: Words, span: Span) -> RelatedToken:
    world = analysis.world
    is_reversed = bool(after("reversed", words))
    name = without_article(without_prefix("reversed", words))
    relation = world.find((*name, "relation"), Relation) or world.find(name, Relation)
    if relation is None:
        meant = closest(" ".join(name), world.relations)
        raise _unknown(
            analysis,
            name,
            span,
            f"There is no relation called '{spelling(name)}' for things to be related by.",
            f"Did you mean '{meant}'?" if meant else "Name a relation, such as containment.",
        )
    if relation is world.standard.equality:
        message = "An object's name cannot be made of the name of what it equals, which is itself."
        raise Mistake("bad-token", span, message, "Name another relation, such as containment.")
    for kind in (relation.left, relation.right):
        if not kind.is_object and kinds.is_definite(kind):
            raise Mistake(
                "bad-token",
                span,
                f"Only a relation between objects can be part of a name, "
                f"but {relation.name} involves {kind.plural}.",
                "Give the object a property, and understand that property as describing it.",
            )
    return RelatedToken(relation, is_reversed)


def _described_token(analysis: Analysis, words: Words, span: Span, anywhere: bool) -> Token:
    world = analysis.world
    if _counts(world, words):
        raise Mistake(
            "bad-token",
            span,
            f"A token describes one thing at a time, so it cannot count them with '{words[0]}'.",
            "Use [things] to allow several, or [any thing] to allow one that is out of sight.",
        )
    if kind := read_kind(world, words):
        _check_kind(kind, words, span, anywhere)
    found = None if fits("the? second? noun", words) else describe(analysis, words)
    if found is None:
        raise _unknown_token(analysis, words, span)
    if found.kind is kinds.UNKNOWN:
        raise AlreadyReported
    if not found.is_of_kind and not found.kind.is_object:
        _refuse_property(world, words, span)
    if found.value is not None and not isinstance(found.value, Instance):
        raise Mistake(
            "bad-token",
            span,
            f"[{spelling(words)}] is one particular value, not something for the player to choose.",
            f"Use [{found.kind}] to allow any, or leave out the brackets to need those words.",
        )
    if hint := _rewording(analysis, words, found):
        analysis.problems.inform_refuses(words, hint)
    test = found.test
    if test is None and found.value is not None:
        test = _identity_test(found.value)
    if found.kind.is_object:
        return ObjectToken(Preference.ANY, found.kind, test, anywhere, found)
    _check_kind(found.kind, words, span, anywhere)
    return ValueToken(found.kind, test, found)


def _refuse_property(world: World, words: Words, span: Span) -> None:
    name, _ = match("the? (property) of (owner)", words) or ((), ())
    if prop := world.find(name, Property):
        message = f"[{spelling(words)}] is the value of a property, which cannot be a token."
        hint = f"Write 'Understand the {prop.name} property as describing ...'."
        raise Mistake("bad-token", span, message, hint)


def _counts(world: World, words: Words) -> bool:
    """Whether the words are like `every door` or `two things`, and are not some object's name."""
    if world.names.get(words):
        return False
    number, counted = match("(number) (kind)", words) or ((), ())
    if (read_number(number) or 0) > 1 and read_kind(world, counted):
        return True
    return fits("everything/everyone/nothing/nobody", words) or bool(after(_QUANTIFIERS, words))


def _rewording(analysis: Analysis, words: Words, found: Descriptor) -> str | None:
    """What Inform needs in place of a token that it refuses, though its meaning is plain."""
    world = analysis.world
    name = without_article(words)
    if (counted := after("one/some", words)) and (kind := read_kind(world, counted)):
        return f"Write [{kind.with_article}]."
    if found.value is None and not found.is_of_kind:
        if world.find(name, Variable) is not None:
            return "Name an object or a kind, and test the variable in a rule."
        if world.find(name, Adjective) is not None:
            return f"Write [something {spelling(name)}]."
    if found.has_clause and not _is_only_adjectives(analysis, words):
        return "Define an adjective that says this, and use it in the token."
    return None


def _is_only_adjectives(analysis: Analysis, words: Words) -> bool:
    """Of a description with a clause, such as `something which is open`."""
    _, rest = match("(noun) which/who/that is/are (rest)", words) or ((), ())
    found = describe(analysis, rest) if rest and "not" not in rest else None
    return found is not None and not found.has_clause


def _identity_test(instance: Instance) -> Routine:
    return Routine.native(lambda g, value: value.instance is instance)


def _check_kind(kind: Kind, words: Words, span: Span, anywhere: bool) -> None:
    token = f"[{spelling(words)}]"
    if kind is kinds.OBJECT and not anywhere and not fits("objects", words):
        message = f"The token {token} is too vague: objects include rooms, regions and directions."
        raise Mistake("bad-token", span, message, "Write [something] or [thing].")
    if kind in (kinds.TOPIC, kinds.TEXT, kinds.SNIPPET):
        message = f"The token {token} cannot be used to match whatever the player types."
        raise Mistake("bad-token", span, message, "Write [text].")
    if not is_understandable(kind) or not kinds.is_definite(kind):
        raise Mistake(
            "bad-token",
            span,
            f"The player has no way to type {kind.plural}, so {token} cannot be a token.",
            "A token can stand for an object, a number, a time, a unit or a named value.",
        )


def _unknown_token(analysis: Analysis, words: Words, span: Span) -> Exception:
    name = " ".join(without_article(words))
    known = [*_PREFERENCES, *_ANYWHERE, "text", *analysis.world.grammar.tokens]
    meant = closest(name, [*known, *(kind.name for kind in analysis.world.kinds)])
    if name in ("noun", "second noun", "item"):
        meant = "something"
    return _unknown(
        analysis,
        words,
        span,
        f"[{spelling(words)}] is not a token, nor a description of anything in the story.",
        f"Did you mean [{meant}]?"
        if meant
        else f'Use a token such as [something], or define it: Understand "..." as "[{name}]".',
    )


def _unknown(analysis: Analysis, words: Words, span: Span, message: str, hint: str) -> Exception:
    if not analysis.doubtful.isdisjoint(without_article(words)):
        return AlreadyReported()
    return Mistake("unknown-token", span, message, hint)
