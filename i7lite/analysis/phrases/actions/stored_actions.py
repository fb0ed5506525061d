"""One particular action as a value, such as `Bob taking the hat`."""

from __future__ import annotations

from collections.abc import Iterator

from i7lite.analysis.phrases.actions.action_names import (
    Operands,
    actions_named,
    applications,
    attempts,
)
from i7lite.analysis.phrases.reading.citations import citing
from i7lite.analysis.phrases.reading.conversions import characters, convert, suits
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model import ir, kinds, primitives
from i7lite.model.code import Citation
from i7lite.model.entities import NO_OBJECT
from i7lite.model.kinds import OBJECT
from i7lite.model.rules import Action, StoredAction
from i7lite.problems import messages
from i7lite.source import Words, is_text, spelling, without_article, without_the


def stored_action(r: Reader, words: Words) -> ir.Expr | None:
    """One particular action, as a value."""
    for actor_words, rest, request, _ in attempts(r, words):
        for action, operands in _particular(r, rest):
            nouns = _values(r, action, operands)
            is_anyone = actor_words == ("an", "actor")
            actor = (
                r.reading(actor_words, OBJECT) if actor_words and nouns and not is_anyone else None
            )
            if nouns and (actor or not actor_words):
                parts = [actor or ir.Const(NO_OBJECT, OBJECT), *nouns]
                constants = [each.value for each in parts if isinstance(each, ir.Const)]
                made: ir.Expr = r.call(primitives.MAKE_ACTION, action, *parts, request)
                if len(constants) == len(parts):
                    made = ir.Const(StoredAction._make((action, *constants, request)), kinds.ACTION)
                return citing(made, Citation(rest, action, operands, tuple(parts)))
    return None


def _particular(r: Reader, words: Words) -> Iterator[tuple[Action, Operands]]:
    yield from applications(r, words)
    for action in actions_named(r, words):
        yield action, ((), ())


def _values(r: Reader, action: Action, operands: Operands) -> list[ir.Expr] | None:
    nouns: list[ir.Expr] = [ir.Const(NO_OBJECT, OBJECT)] * 2
    for at, (slot, words) in enumerate(zip(action.slots, operands, strict=False)):
        if not words:
            if slot.optional:
                continue
            return None
        if slot.kind is kinds.TOPIC and words == ("it",):
            nouns[at] = r.call(primitives.SNIPPET_TEXT, r.variable(r.standard.topic_understood))
            continue
        kind = (
            kinds.TEXT if slot.kind is kinds.TOPIC else OBJECT if slot.kind.is_object else slot.kind
        )
        is_topic = slot.kind is kinds.TOPIC  # which may have any article, as in `about a "key"`
        spelt = without_article(words) if is_topic else words
        value = r.reading(spelt, kind)
        if is_topic and value and value.kind is kinds.TEXT and not is_text(spelt[0]):
            r.complain(messages.TEXT_AS_TOPIC.at(words, text=spelling(words)))
            return None
        if value is None or not suits(value.kind, kind) or words == ("nowhere",):
            if r.noun(without_the(words)):
                r.complain(messages.TRIED_NOUN_VAGUE.at(words))
            return None
        value = convert(r.world, value, kind)
        nouns[at] = characters(r.world, value) if kind is kinds.TEXT else value
    return nouns
