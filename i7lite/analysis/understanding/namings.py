"""What each object answers to, from its own name, its kinds, and `Understand` sentences."""

from __future__ import annotations

from i7lite.analysis.state import Analysis
from i7lite.analysis.understanding.lines import check_one_multiple, warn_of_numbers_among_words
from i7lite.analysis.understanding.meanings import SomeOfKind
from i7lite.analysis.understanding.ordering import insert_longest_first
from i7lite.model.entities import Instance
from i7lite.model.grammar import Grammar, Line, Literal, Naming, gives_value
from i7lite.model.kinds import DIRECTION, OBJECT, REGION, ROOM, THING, Kind
from i7lite.model.routines import Routine
from i7lite.model.world import World
from i7lite.problems import messages
from i7lite.source import name_of


def add_name(analysis: Analysis, owner: Instance | Kind | SomeOfKind, line: Line) -> None:
    first = line.elements[0]
    choices = first.words if isinstance(first, Literal) and len(line.elements) == 1 else ()
    if len(choices) != 1:
        check_one_multiple(line)
        warn_of_numbers_among_words(analysis, line)
        if sum(map(gives_value, line.elements)) > 1:
            analysis.problems.add(messages.NAME_WITH_TWO_VALUES.at(line.where))
    if isinstance(owner, SomeOfKind):
        line.condition = _of_item_described(owner.test, line.condition)
        owner = owner.kind
    synonyms = analysis.world.grammar.synonyms_of(owner)
    if len(choices) == 1 and not (line.condition or line.plural):
        synonyms.words += choices
    else:
        insert_longest_first(analysis, synonyms.phrases, line)


def _of_item_described(test: Routine, condition: Routine | None) -> Routine:
    return Routine.native(
        lambda g: test.run(g, g.item_described) and (condition is None or condition.run(g))
    )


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
