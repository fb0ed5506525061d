"""Rules, activities and responses, as a story's own phrases use them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from i7lite.library.attempts import convert
from i7lite.library.declare import condition, implements, phrase, substitution, value
from i7lite.model import primitives
from i7lite.model.kinds import ROW, Kind
from i7lite.model.rules import Activity, Outcome, Response, Rule, Rulebook
from i7lite.runtime import activities, responses, rulebooks
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj, Text
from i7lite.runtime.rulebooks import follow

_NO_OUTCOME = Outcome("(no outcome)", None)

implements(primitives.FOLLOW)(follow)
implements(primitives.CONVERT)(convert)
implements(primitives.SUCCEED)(rulebooks.succeed)
implements(primitives.FAIL)(rulebooks.fail)
implements(primitives.NAMED_OUTCOME)(rulebooks.decide)
implements(primitives.RESPONSE_TEXT)(responses.text_of)


@implements(primitives.FOLLOW_FOR)
def _follow_for(g: Game, book: Rulebook | Rule, given: Any) -> Rule | None:
    return follow(g, book, given, divide=False)


@value("(name of kind K) produced by (value based rule producing K)", "K")
@value("(name of kind K) produced by (L based rule producing K) for (L)", "K")
def _produced(g: Game, kind: Kind, book: Rulebook | Rule, given: Any = NOTHING) -> Any:
    follow(g, book, given, divide=False)
    if g.succeeded and g.result is not None and not isinstance(g.result, Outcome):
        return g.result
    return NOTHING if kind.is_object else g.default(kind)


@implements(primitives.RULE_RESULT)
def _result(g: Game) -> Obj:
    return g.result if isinstance(g.result, Obj) else NOTHING


@condition("the? rule succeeded")
def _succeeded(g: Game) -> bool:
    return g.succeeded is True


@condition("the? rule failed")
def _failed(g: Game) -> bool:
    return g.succeeded is False


@value("outcome of the rulebook", "rulebook outcome")
def _outcome(g: Game) -> Outcome:
    return g.result if isinstance(g.result, Outcome) else _NO_OUTCOME


for _verb, _function in (
    ("carry out", activities.carry_out),
    ("begin", activities.begin),
    ("end", activities.end),
):
    phrase(f"{_verb} the? (activity on value) activity")(_function)
    phrase(f"{_verb} the? (activity on K) activity with (K)")(_function)

condition("handling the? (activity on value) activity")(activities.handling)
condition("handling the? (activity on K) activity with (K)")(activities.handling)


@phrase("abandon the? (activity on value) activity")
@phrase("abandon the? (activity on K) activity with (K)")
def _abandon(g: Game, abandoned: Activity, given: Any = NOTHING) -> None:
    activities.abandon(g, abandoned)


@implements(primitives.GOING_ON)
def _is_going_on(g: Game, wanted: Activity, test: Callable[[Any], bool] | None = None) -> bool:
    for each, given, _ in g.activities:  # noqa: SIM110, since guards ask this very often
        if each is wanted and (not test or test(given)):
            return True
    return False


@implements(primitives.ISSUE_RESPONSE)
def _issue(g: Game, response: Response, names: tuple[str, ...], values: tuple[Any, ...]) -> None:
    responses.issue(g, response, dict(zip(names, values, strict=True)))


@substitution("text of (response)")
def _say_text_of(g: Game, response: Response) -> None:
    responses.issue(g, response, g.response_names)


@implements(primitives.RESPONSE_NAME)
def _local_of_response(g: Game, name: str, kind: Kind) -> Any:
    if name in g.response_names:
        return g.response_names[name]
    return None if kind is ROW else NOTHING if kind.is_object else g.default(kind)


@implements(primitives.SET_RESPONSE)
def _set_response(g: Game, response: Response, text: Text) -> None:
    g.store.touch(g.responses)[response] = text
