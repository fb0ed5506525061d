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
from i7lite.problems import AlreadyReported, Mistake, Problem, closest, fixes, messages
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
        raise Mistake(messages.EMPTY_TOKEN.at(span))
    if name in analysis.world.grammar.tokens:
        return analysis.world.grammar.tokens[name]
    if name in _PREFERENCES:
        return ObjectToken(_PREFERENCES[name])
    if name in _OLD_SPELLINGS:
        modern = _OLD_SPELLINGS[name]
        fix = fixes.reworded(words, modern.value)
        analysis.problems.add(messages.OLD_TOKEN.at(span, name=name, fix=fix))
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
            messages.UNKNOWN_RELATION_IN_TOKEN.at(span, name=spelling(name), meant=meant),
        )
    if relation is world.standard.equality:
        raise Mistake(messages.RELATED_BY_EQUALITY.at(span))
    for kind in (relation.left, relation.right):
        if not kind.is_object and kinds.is_definite(kind):
            raise Mistake(
                messages.RELATED_BY_NON_OBJECTS.at(span, relation=relation.name, kind=kind.plural)
            )
    analysis.mentions.note(name, relation)
    return RelatedToken(relation, is_reversed)


def _described_token(analysis: Analysis, words: Words, span: Span, anywhere: bool) -> Token:
    world = analysis.world
    if _counts(world, words):
        raise Mistake(messages.COUNTED_TOKEN.at(span, word=words[0]))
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
        raise Mistake(messages.TOKEN_IS_ONE_VALUE.at(span, token=spelling(words), kind=found.kind))
    _warn_if_refused(analysis, words, found)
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
        raise Mistake(messages.TOKEN_IS_PROPERTY.at(span, token=spelling(words), prop=prop.name))


def _counts(world: World, words: Words) -> bool:
    """Whether the words are like `every door` or `two things`, and are not some object's name."""
    if world.names.get(words):
        return False
    number, counted = match("(number) (kind)", words) or ((), ())
    if (read_number(number) or 0) > 1 and read_kind(world, counted):
        return True
    return fits("everything/everyone/nothing/nobody", words) or bool(after(_QUANTIFIERS, words))


def _warn_if_refused(analysis: Analysis, words: Words, found: Descriptor) -> None:
    """Inform refuses some tokens whose meaning is plain."""
    world, name = analysis.world, without_article(words)
    is_vague = found.value is None and not found.is_of_kind
    if (counted := after("one/some", words)) and (kind := read_kind(world, counted)):
        analysis.problems.add(messages.ONE_IN_TOKEN.at(words, kind=kind.with_article))
    elif is_vague and world.find(name, Variable) is not None:
        analysis.problems.add(messages.VARIABLE_AS_TOKEN.at(words))
    elif is_vague and world.find(name, Adjective) is not None:
        analysis.problems.add(messages.ADJECTIVE_AS_TOKEN.at(words, name=spelling(name)))
    elif found.has_clause and not _is_only_adjectives(analysis, words):
        analysis.problems.add(messages.CLAUSE_IN_TOKEN.at(words))


def _is_only_adjectives(analysis: Analysis, words: Words) -> bool:
    """Of a description with a clause, such as `something which is open`."""
    _, rest = match("(noun) which/who/that is/are (rest)", words) or ((), ())
    found = describe(analysis, rest) if rest and "not" not in rest else None
    return found is not None and not found.has_clause


def _identity_test(instance: Instance) -> Routine:
    return Routine.native(lambda g, value: value.instance is instance)


def _check_kind(kind: Kind, words: Words, span: Span, anywhere: bool) -> None:
    if kind is kinds.OBJECT and not anywhere and not fits("objects", words):
        raise Mistake(messages.TOKEN_IS_OBJECT.at(span, token=spelling(words)))
    if kind in (kinds.TOPIC, kinds.TEXT, kinds.SNIPPET):
        raise Mistake(messages.TOKEN_IS_TOPIC.at(span, token=spelling(words)))
    if not is_understandable(kind) or not kinds.is_definite(kind):
        raise Mistake(messages.TOKEN_UNTYPABLE.at(span, kind=kind.plural, token=spelling(words)))


def _unknown_token(analysis: Analysis, words: Words, span: Span) -> Exception:
    name = " ".join(without_article(words))
    known = [*_PREFERENCES, *_ANYWHERE, "text", *analysis.world.grammar.tokens]
    meant = closest(name, [*known, *(kind.name for kind in analysis.world.kinds)])
    if name in ("noun", "second noun", "item"):
        meant = "something"
    return _unknown(
        analysis,
        words,
        messages.UNKNOWN_TOKEN.at(span, token=spelling(words), meant=meant, name=name),
    )


def _unknown(analysis: Analysis, words: Words, problem: Problem) -> Exception:
    if not analysis.doubtful.isdisjoint(without_article(words)):
        return AlreadyReported()
    return Mistake(problem)
