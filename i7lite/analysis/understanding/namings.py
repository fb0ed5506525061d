"""What each object answers to, from its own name, its kinds, and `Understand` sentences."""

from __future__ import annotations

from i7lite.model.entities import Instance
from i7lite.model.grammar import Grammar, Naming
from i7lite.model.kinds import DIRECTION, OBJECT, REGION, ROOM, THING, Kind
from i7lite.model.world import World
from i7lite.source import name_of


def settle_namings(world: World) -> None:
    grammar = world.grammar
    objects = world.instances_of(OBJECT)
    public = {each for each in objects if _is_publicly_named(world, each)}
    public_kinds = {each.kind for each in public}
    public_kinds = {wider for kind in public_kinds for wider in kind.lineage()}
    inherited: dict[tuple[Kind, bool], Naming] = {}
    for instance in objects:
        kind, private = instance.kind, instance not in public
        if (kind, private) not in inherited:
            inherited[kind, private] = _from_kinds(
                grammar, kind, public_kinds if private else set()
            )
        naming = inherited[kind, private]
        if not private:
            naming = Naming(naming.words | _source_words(grammar, instance), *naming[1:])
        grammar.namings[instance] = _with_synonyms(grammar, naming, instance, True)


def _is_publicly_named(world: World, instance: Instance) -> bool:
    """After `An idea is a kind of object`, an idea is so only if the story says that it is."""
    is_private = instance.values.get(world.standard.privately_named)
    if is_private is None:
        return any(map(instance.kind.is_a, (THING, ROOM, DIRECTION, REGION)))
    return not is_private


def _from_kinds(grammar: Grammar, kind: Kind, withheld: set[Kind]) -> Naming:
    naming = Naming(frozenset())
    for wider in reversed(list(kind.lineage())):
        naming = _with_synonyms(grammar, naming, wider, wider not in withheld)
    return naming


def _with_synonyms(grammar: Grammar, naming: Naming, owner: Instance | Kind, words: bool) -> Naming:
    synonyms = grammar.synonyms.get(owner)
    if synonyms is None:
        return naming
    return Naming(
        naming.words.union(synonyms.words if words else ()),
        (*synonyms.phrases, *naming.phrases),
        (*synonyms.properties, *naming.properties),
        owner,
    )


def _source_words(grammar: Grammar, instance: Instance) -> set[str]:
    """The words of its name and of its kind's plural. The latter become plural everywhere."""
    name = (instance.name or instance.kind.name).lower().split()
    words = {"my" if word == "your" else grammar.cut(word) for word in name}
    for word in name_of(instance.kind.plural):
        if word not in name:
            words.add(short := grammar.cut(word))
            if short == word:  # so `containers` does not make `container` plural
                grammar.plurals.add(word)
    return words
