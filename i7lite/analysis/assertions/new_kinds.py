"""`A weapon is a kind of thing`, and the plurals that kinds go by."""

from __future__ import annotations

from i7lite.analysis.assertions.clashes import check_kind_name
from i7lite.analysis.assertions.draft import Draft
from i7lite.analysis.assertions.new_objects import check_name
from i7lite.analysis.assertions.nouns import read_noun
from i7lite.analysis.assertions.terms import Term
from i7lite.analysis.names import find_instance
from i7lite.model import english
from i7lite.model.kinds import CONTAINER, DIRECTION, OBJECT, SUPPORTER, THING, VALUE, Kind
from i7lite.problems import Mistake, TooLarge, closest, quoted
from i7lite.source import Words, is_text, spelling, without_article
from i7lite.syntax import limits
from i7lite.syntax.declaration_nodes import Plural


def declare_plural(d: Draft, node: Plural) -> None:
    singular, plural = without_article(node.singular), without_article(node.plural)
    if any(map(is_text, singular + plural)):
        message = "A plural is given in plain words, without quotation marks."
        raise Mistake("bad-name", node.words, message, "Write 'The plural of ox is oxen.'")
    d.plurals[singular] = spelling(plural)
    if kind := d.world.find(singular, Kind):
        d.world.define(plural, kind)
        if kind.where:
            kind.plural = spelling(plural)


def read_parent(d: Draft, words: Words) -> Term:
    """What follows `a kind of`. After an error, this is the likeliest meaning."""
    if not words:
        return Term(words, kind=OBJECT)
    term = read_noun(d, words, predicate=True)
    kind = term.kind
    is_plain = term.is_general and not term.every and not term.places
    if kind and (kind.is_object or kind is VALUE) and kind is not DIRECTION and is_plain:
        return term
    guess = None if kind else similar_kind(d, words)
    if kind:
        message = f"There cannot be a kind of {quoted(words)}."
        hint = "A new kind is a kind of value, or of thing, room or another kind of object."
        d.problems.error("bad-kind", words, message, hint)
    elif not d.is_doubtful(words):
        d.problems.add(not_a_kind(d, words).problem)
    d.doubt(words)
    usable = guess and (guess.is_object or guess is VALUE)
    return Term((), kind=guess if usable else VALUE if kind and not kind.is_object else THING)


def similar_kind(d: Draft, words: Words) -> Kind | None:
    names = [name.lower() for kind in d.world.kinds for name in (kind.name, kind.plural)]
    guess = closest(" ".join(without_article(words)), names)
    return d.world.find(guess, Kind) if guess else None


def not_a_kind(d: Draft, words: Words) -> Mistake:
    name = without_article(words)
    if later := d.kinds_to_come.get(name):
        message = f"{quoted(name)} is used here before it has been declared as a kind."
        hint = "Move the declaration above this sentence."
        return Mistake("unknown-kind", words, message, hint, (later, "It is declared here."))
    guess = similar_kind(d, words)
    hint = f"Declare it first, as in '{spelling(words).capitalize()} is a kind of thing.'"
    message = f"{quoted(name)} is not a kind."
    return Mistake("unknown-kind", words, message, f"Did you mean '{guess}'?" if guess else hint)


def new_kind(d: Draft, words: Words, parent: Kind) -> Kind:
    world, name = d.world, without_article(words)
    check_name(d, name)
    if existing := world.find(name, Kind):
        return _restated(d, existing, parent, d.sentence or words)
    if name[0] in ("every", "each", "all") and world.has(name[1:], Kind):
        message = (
            f"{quoted(name)} means the things of a kind, and only a kind can be a kind of one."
        )
        raise Mistake("bad-kind", words, message, f"Write 'A {spelling(name[1:])} is a kind of'.")
    check_kind_name(d, name, parent)
    if instance := find_instance(world, name):
        d.problems.error(
            "duplicate-name",
            words,
            f"{quoted(name)} already means '{instance}', so it cannot also be a kind.",
            "Declare the kind before anything whose name has these words in it.",
            (instance.where, f"'{instance}' was made here."),
        )
    if (described := read_noun(d, name, predicate=True)).kind and described.qualities:
        help = f"That already describes some {described.kind.plural}. Choose another name."
        d.problems.inform_refuses(name, help)
    return add_kind(d, name if parent.is_object else " ".join(name), parent, name)


def add_kind(d: Draft, name: Words | str, parent: Kind, where: Words) -> Kind:
    if sum(1 for _ in parent.lineage()) > limits.KIND_DEPTH:
        raise TooLarge(where, f"Kinds are nested here beyond the limit of {limits.KIND_DEPTH}.")
    spelt = name if isinstance(name, str) else spelling(name)
    plural = d.plurals.get(tuple(spelt.lower().split())) or english.plural(spelt)
    kind = Kind(spelt, parent if parent.is_object else None, plural, not parent.is_object)
    kind.where = where
    return d.world.add_kind(kind)


def _restated(d: Draft, kind: Kind, parent: Kind, where: Words) -> Kind:
    if parent is not kind and (kind.is_a(parent) or (parent is VALUE and not kind.is_object)):
        return kind
    would_be_both = all(kind.is_a(each) or parent.is_a(each) for each in (CONTAINER, SUPPORTER))
    is_movable = (kind.where or kind.parent is not OBJECT) and not would_be_both
    if is_movable and kind.parent and parent.is_a(kind.parent) and not parent.is_a(kind):
        return _moved(d, kind, parent)
    reason = f"it is already a kind of {kind.parent or 'value'}"
    raise Mistake(
        "contradiction",
        where,
        f"'{kind}' cannot be a kind of {parent}: "
        + ("it would be a kind of itself." if parent.is_a(kind) else f"{reason}."),
        "A kind can only move further down." if is_movable else "This kind cannot be moved.",
        (kind.where, "It was declared here."),
    )


def _moved(d: Draft, kind: Kind, parent: Kind) -> Kind:
    """Stories share the built-in kinds, so a copy is moved, and takes over all that it had."""
    world, moved = d.world, kind
    if not kind.where:
        moved = d.moved_kinds[kind] = Kind(kind.name, parent, kind.plural)
        moved.original, moved.where = kind, d.sentence
        world.kinds[world.kinds.index(kind)] = moved
        for meanings in world.names.values():
            meanings[:] = [moved if each is kind else each for each in meanings]
        for narrower in [each for each in world.kinds if each.parent is kind]:
            _moved(d, narrower, moved)
    moved.parent = parent
    for instance in world.instances:
        if instance.kind.is_a(kind):
            instance.kind = moved if instance.kind is kind else instance.kind
            d.unassembled.append(instance)
    return moved
