"""Places that hold values: variables, properties, and entries in tables and lists."""

from __future__ import annotations

from i7lite.analysis.phrases.reading.conversions import checked, inner_kind, owned, suits
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model import ir, kinds, primitives
from i7lite.model.kinds import NO_VALUE
from i7lite.model.phrases import BuiltInPhrase
from i7lite.problems import Mistake, fixes, messages
from i7lite.source import Words


def is_storage(place: ir.Expr) -> bool:
    match place:
        case ir.Global():
            return not place.variable.constant
        case ir.Call():
            return bool(place.phrase and place.phrase.setter)
        case ir.Const():
            return place.kind is kinds.RESPONSE
    return isinstance(place, ir.Local | ir.PropertyOf)


def can_hold(r: Reader, place: ir.Expr, words: Words) -> bool:
    if not is_storage(place):
        r.complaints.append(_not_storage(place, words))
    return is_storage(place)


def _not_storage(place: ir.Expr, words: Words) -> Mistake:
    if isinstance(place, ir.Global) and place.variable.getter:
        return Mistake(messages.INFORM_6_VARIABLE_CHANGED.at(words, variable=place.variable.name))
    if isinstance(place, ir.Global):
        return Mistake(messages.CONSTANT_CHANGED.at(words, variable=place.variable.name))
    return Mistake(messages.NOT_STORAGE.at(words))


def store(r: Reader, place: ir.Expr, value: ir.Expr, words: Words) -> list[ir.Statement]:
    if not is_storage(place):
        raise _not_storage(place, words)
    rewords = place.kind is kinds.RESPONSE and (
        isinstance(place, ir.Const) or value.kind is kinds.TEXT
    )
    wanted = kinds.TEXT if rewords else place.kind
    if not suits(value.kind, wanted):
        raise Mistake(
            messages.WRONG_KIND_STORED.at(
                words, wanted=wanted.with_article, kind=value.kind.with_article
            )
        )
    if wanted is kinds.TOPIC and isinstance(value, ir.Const):
        _refuse_written_topic(r, place, words)
    value = owned(r.world, checked(r.world, value, wanted))
    if rewords:
        return [ir.Do(r.call(primitives.SET_RESPONSE, place, value))]
    if isinstance(place, ir.Call):
        assert place.phrase and place.phrase.setter
        return [ir.Do(ir.Call(place.phrase.setter, [*place.arguments, value], NO_VALUE))]
    assert isinstance(place, ir.Local | ir.Global | ir.PropertyOf)
    if isinstance(place, ir.Global) and place.variable is r.standard.score:
        _turn_scoring_on(r, words)
    return [ir.Assign(place, value)]


def _refuse_written_topic(r: Reader, place: ir.Expr, words: Words) -> None:
    """Inform reads quoted words here as a text. They can still go into a table's topic column."""
    if isinstance(place, ir.Local):
        raise Mistake(messages.TEXT_STORED_AS_TOPIC.at(words))
    r.problems.add(messages.WRITTEN_TOPIC_STORED.at(words))


def _turn_scoring_on(r: Reader, words: Words) -> None:
    if r.world.uses(r.standard.no_scoring_option):
        r.problems.add(messages.OLD_SCORE_DESPITE_OPTION.at(words))
    elif not r.world.uses(r.standard.scoring_option):
        r.world.options["scoring"] = 1
        r.analysis.implies_scoring = True
        fix = fixes.added_at_top(words[0].file, messages.USE_SCORING)
        r.problems.add(messages.OLD_SCORE_WITHOUT_OPTION.at(words, fix=fix))
    r.analysis.has_side_effects |= r.analysis.implies_scoring  # only the first has the warning


def list_to_change(r: Reader, place: ir.Expr) -> ir.Expr:
    """A stored list, recorded first so that the change can be undone."""
    return (
        place if isinstance(place, ir.Local) else r.call(primitives.TOUCH, place, kind=place.kind)
    )


def property_by_value(r: Reader, prop: ir.Expr, owner: ir.Expr) -> ir.Expr:
    """`P of X`, where P is a variable that holds a property."""
    getter, setter = (
        r.world.primitives[primitives.GET_PROPERTY],
        r.world.primitives[primitives.SET_PROPERTY],
    )
    phrase = BuiltInPhrase("value", "(property) of (value)", getter, setter=setter)
    return ir.Call(getter, [prop, owner], inner_kind(prop), phrase)
