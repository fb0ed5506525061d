"""`A weapon is a kind of thing`, and the plurals that kinds go by."""

from __future__ import annotations

from functools import partial

from i7lite.analysis.assertions.clashes import check_kind_name
from i7lite.analysis.assertions.draft import Draft
from i7lite.analysis.assertions.new_objects import check_name
from i7lite.analysis.assertions.nouns import read_noun
from i7lite.analysis.assertions.terms import Term
from i7lite.analysis.names import find_instance
from i7lite.model import english
from i7lite.model.kinds import CONTAINER, DIRECTION, OBJECT, SUPPORTER, THING, VALUE, Kind
from i7lite.problems import Mistake, TooLarge, closest, messages, quoted
from i7lite.source import Words, is_text, spelling, without_article
from i7lite.syntax import limits
from i7lite.syntax.declaration_nodes import Plural


def declare_plural(d: Draft, node: Plural) -> None:
    singular, plural = without_article(node.singular), without_article(node.plural)
    if any(map(is_text, singular + plural)):
        raise Mistake(messages.QUOTED_PLURAL.at(node.words))
    d.plurals[singular] = spelling(plural)
    d.steps.append(partial(_note_plural, d, singular, plural))
    if kind := d.world.find(singular, Kind):
        d.world.define(plural, kind)
        if kind.where:
            kind.plural = spelling(plural)


def _note_plural(d: Draft, singular: Words, plural: Words) -> None:
    """Later, since the kind may be still to come."""
    for words in (singular, plural):
        d.analysis.mentions.note(words, d.world.find(singular, Kind))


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
        d.problems.add(messages.IMPOSSIBLE_PARENT_KIND.at(words))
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
        return Mistake(messages.KIND_USED_TOO_EARLY.at(words, name=quoted(name), note=later))
    guess = similar_kind(d, words)
    return Mistake(
        messages.NOT_A_KIND.at(
            words, name=quoted(name), guess=guess, subject=spelling(words).capitalize()
        )
    )


def new_kind(d: Draft, words: Words, parent: Kind) -> Kind:
    world, name = d.world, without_article(words)
    check_name(d, name)
    if existing := world.find(name, Kind):
        d.analysis.mentions.note(name, existing)
        return _restated(d, existing, parent, d.sentence or words)
    if name[0] in ("every", "each", "all") and world.has(name[1:], Kind):
        raise Mistake(
            messages.PLURAL_AS_NEW_KIND.at(words, name=quoted(name), singular=spelling(name[1:]))
        )
    check_kind_name(d, name, parent)
    if instance := find_instance(world, name):
        d.problems.add(
            messages.KIND_NAME_TAKEN.at(
                words, name=quoted(name), instance=instance, note=instance.where
            )
        )
    if (described := read_noun(d, name, predicate=True)).kind and described.qualities:
        d.problems.add(messages.KIND_NAME_DESCRIBES.at(name, kind=described.kind.plural))
    return add_kind(d, name if parent.is_object else " ".join(name), parent, name)


def add_kind(d: Draft, name: Words | str, parent: Kind, where: Words) -> Kind:
    if len(parent.lineage()) > limits.KIND_DEPTH:
        raise TooLarge(messages.KINDS_TOO_DEEP.at(where, limit=limits.KIND_DEPTH))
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
    help = messages.KINDS_MOVE_DOWN if is_movable else messages.KIND_IS_FIXED
    if parent.is_a(kind):
        raise Mistake(
            messages.KIND_OF_ITSELF.at(where, kind=kind, parent=parent, help=help, note=kind.where)
        )
    raise Mistake(
        messages.KIND_HAS_OTHER_PARENT.at(
            where,
            kind=kind,
            parent=parent,
            old_parent=kind.parent or "value",
            help=help,
            note=kind.where,
        )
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
