"""Reading verbs in adaptive text, where each is written as it would follow "we"."""

from __future__ import annotations

from i7lite.model import ir, primitives
from i7lite.model.conjugation import CAN, is_modal
from i7lite.model.verbs import Verb
from i7lite.model.world import World
from i7lite.source import Name, Words
from i7lite.wording import without_prefix

_INFINITIVES = {"are": "be", "can": CAN}


def verb_named(world: World, words: Words) -> Verb | None:
    """The verb of `verb take` or `the verb are`. The words `the verb` may be left off."""
    name = words
    for opening in ("the", "verb", "to"):
        name = without_prefix(opening, name)
    return _find(world, name) or world.verbs.by_infinitive.get(" ".join(name))


def _find(world: World, name: Name) -> Verb | None:
    if not name or name[0] == "be":
        return None
    return world.verbs.by_infinitive.get(" ".join((_INFINITIVES.get(name[0], name[0]), *name[1:])))


def _without_negation(words: Words) -> tuple[Name, bool]:
    match words:
        case ["cannot", *rest]:
            return ("can", *rest), True
        case ["do", "not", *rest] if rest:
            return tuple(rest), True
        case [verb, "not", *rest]:
            return (verb, *rest), True
    return words, False


def adapted_verb(world: World, words: Words) -> ir.Expr | None:
    """A call that prints `[are]`, `[do not go]` or `[might not like]`, agreeing with a subject."""
    name, negated = _without_negation(words)
    verb, then = _find(world, name), None
    if verb is None and len(name) > 1:
        verb, then = _find(world, name[:1]), world.verbs.by_infinitive.get(" ".join(name[1:]))
        if verb is None or then is None or not is_modal(verb):
            return None
    if verb is None:
        return None
    return world.call(primitives.SAY_VERB, verb, negated, then)
