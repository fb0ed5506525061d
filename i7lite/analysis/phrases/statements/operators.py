"""Arithmetic, and the other phrases whose code depends on the kinds of their values."""

from __future__ import annotations

from functools import partial

from i7lite.analysis.arithmetic import as_real, check_sayable, operate
from i7lite.analysis.phrases.reading.phrasebook import form
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.analysis.precedence import check_grouping
from i7lite.model import ir, kinds, primitives
from i7lite.model.kinds import TEXT, TRUTH
from i7lite.problems import Mistake, messages
from i7lite.source import Words, name_of, without_the

_OPERATORS = {
    "+": ("X + X", "X plus X"),
    "-": ("X - X", "X minus X"),
    "*": ("X * X", "X times X", "X multiplied by X"),
    "/": ("X / X", "X divided by X"),
    "%": ("remainder after dividing X by X",),
    "nearest": ("X to the nearest X",),
    "sqrt": ("square root of X",),
    "cbrt": ("cube root of X",),
}


def _arithmetic(operator: str, r: Reader, *operands: ir.Expr) -> ir.Expr | None:
    try:
        result = operate(r.world, operator, list(operands), r.words)
    except Mistake as mistake:
        r.complaints.append(mistake)
        return None
    check_grouping(r.analysis, operator, r.words)
    return result


for _operator, _wordings in _OPERATORS.items():
    _notations = (each.replace("X", "(arithmetic value)") for each in _wordings)
    form("value", *_notations)(partial(_arithmetic, _operator))


@form("value", "real square root of (arithmetic value)")
def _real_root(r: Reader, value: ir.Expr) -> ir.Expr | None:
    return _arithmetic("sqrt", r, value if value.kind.unit else as_real(r.world, value))


@form("value", "whether or not (condition)")
def _whether(r: Reader, test: ir.Expr) -> ir.Expr:
    return ir.Choice(test, ir.TRUE, ir.FALSE, TRUTH)


@form("say", "(sayable value)")
def _say(r: Reader, value: ir.Expr) -> ir.Expr:
    if isinstance(value, ir.PropertyOf) and value.kind is TEXT:
        return r.call(primitives.SAY_PROPERTY, value.owner, value.property)
    check_sayable(r.world, value.kind, r.words)
    return r.call(primitives.SAY_VALUE, value, value.kind)


@form("do", "showme (words)")
def _showme(r: Reader, words: Words) -> list[ir.Statement] | None:
    """The label is printed before the value is worked out, which may itself print."""
    if (value := r.reading(words)) is None:
        return None
    label = "" if isinstance(value, ir.Const) else _spaced(without_the(words))
    return [
        ir.Do(r.call(primitives.SHOWME_LABEL, label, value.kind)),
        ir.Do(r.call(primitives.SHOWME_VALUE, value, value.kind)),
    ]


def _spaced(words: Words) -> str:
    spaced = " ".join(word.text for word in words)
    return spaced.replace(" ,", ",").replace("( ", "(").replace(" )", ")").replace('"', "'")


@form("condition", "(scene) ended (words)")
def _ended(r: Reader, scene: ir.Expr, ending: Words) -> ir.Expr | None:
    named = isinstance(scene, ir.Const) and r.world.scenes.get(scene.value)
    scenes = [named] if named else r.world.scenes.values()
    for each in (end for candidate in scenes for end in candidate.endings):
        if name_of(each.name) == ending:
            latest = r.call(primitives.SCENE_ENDING, scene)
            return ir.Compare("==", latest, ir.Const(each.name, TEXT))
    r.complain(messages.UNKNOWN_SCENE_ENDING.at(ending))
    return None


@form("condition", "(scene) did not end (words)")
def _ended_otherwise(r: Reader, scene: ir.Expr, ending: Words) -> ir.Expr | None:
    that_way = _ended(r, scene, ending)
    latest = r.call(primitives.SCENE_ENDING, scene)
    is_over = ir.Not(ir.Compare("is", latest, ir.Const(None, kinds.VALUE)))
    return that_way and ir.And([is_over, ir.Not(that_way)])
