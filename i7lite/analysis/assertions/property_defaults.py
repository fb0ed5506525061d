"""Giving each object and value every property that it provides."""

from __future__ import annotations

from typing import Any

from i7lite import budget
from i7lite.analysis.adjective_lists import Quality
from i7lite.analysis.assertions.draft import Draft, Implication, Owner
from i7lite.analysis.assertions.facts import is_same, read_constant, record, sense_for
from i7lite.model.entities import NO_OBJECT, Adjective, Default, Instance, Property
from i7lite.model.kinds import OBJECT, TEXT, Kind
from i7lite.problems import Mistake, messages
from i7lite.source import Words


def default_for(kind: Kind, prop: Property) -> Default | None:
    """What the narrowest kind says, unless a wider one is certain."""
    narrowest = None
    for each in kind.lineage() if prop.defaults else ():
        if default := prop.defaults.get(each):
            if default.certain:
                return default
            narrowest = narrowest or default
    return narrowest


def assign_bare_texts(d: Draft) -> None:
    seen: dict[Owner, Words] = {}
    for owner, words in d.bare_texts:
        owner = d.actual(owner) if isinstance(owner, Instance) else owner
        with d.problems:
            text = read_constant(d, words, TEXT, "A description").value
            if owner in seen and isinstance(owner, Instance):
                if owner in d.spoilt:
                    continue
                raise Mistake(messages.SECOND_BARE_TEXT.at(words, owner=owner, note=seen[owner]))
            seen[owner] = words
            record(d, owner, _bare_property(d, owner), text, isinstance(owner, Instance), words)


def _bare_property(d: Draft, owner: Owner) -> Property:
    appearance, scenery = d.world.standard.initial_appearance, d.world.standard.scenery
    kind = owner if isinstance(owner, Kind) else owner.kind
    said = d.facts.get(owner, {}).get(scenery) or default_for(kind, scenery)
    is_listed = appearance.is_provided_by(owner) and not (said and said.value)
    return appearance if is_listed else d.world.standard.description


def settle_values(d: Draft) -> None:
    world = d.world
    _check_subkinds(d)
    partners = {
        prop
        for each in world.relations.values()
        for prop in (each.left_property, each.right_property)
    }
    by_owner: dict[Owner, list[Property]] = {}
    for prop in world.properties:
        for owner in prop.owners:
            by_owner.setdefault(owner, []).append(prop)

    def starting_value(kind: Kind, prop: Property) -> Any:
        if default := default_for(kind, prop):
            return default.value
        return (
            NO_OBJECT
            if prop in partners and prop.kind.is_object
            else world.default_value(prop.kind)
        )

    implications = [*_built_in_implications(d), *d.implications]
    causes = [  # nothing is implied of an object that has none of these values
        (sense.property, sense.value == first.truth)
        for _, (first, *_), _ in implications
        for sense in first.adjective.senses
    ]
    empty = [each for each in world.properties if each not in partners and _has_no_values(d, each)]
    by_kind: dict[Kind, dict[Property, Any]] = {}
    for instance in world.instances:
        kind = instance.kind
        if kind not in by_kind:
            provided = [prop for wider in kind.lineage() for prop in by_owner.get(wider, ())]
            by_kind[kind] = {prop: starting_value(kind, prop) for prop in provided}
        by_article, instance.values = instance.values, by_kind[kind].copy()
        for prop in by_owner.get(instance, ()):
            instance.values[prop] = starting_value(kind, prop)
        for prop, value in by_article.items():  # which is only a likelihood
            if not ((default := default_for(kind, prop)) and default.certain):
                instance.values[prop] = value
        budget.spend(len(instance.values))  # for the memory, more than the time
        _apply_facts(d, instance)
        for prop in filter(instance.values.__contains__, empty):
            d.problems.add(
                messages.PROPERTY_HAS_NO_DEFAULT.at(
                    prop.where, kind=prop.kind.plural, prop=prop.name, prop_kind=prop.kind
                )
            )
        budget.spend(len(causes))
        if instance.attachment == "worn" or not instance.values.items().isdisjoint(causes):
            _apply_implications(d, instance, implications)
        if instance.attachment == "worn" and instance.values.get(world.standard.scenery):
            d.problems.add(messages.WORN_SCENERY.at(instance.placed_at, instance=instance))


def _has_no_values(d: Draft, prop: Property) -> bool:
    kind, world = prop.kind, d.world
    is_checked = prop.where and kind.has_instances and not d.problems.has_errors
    return bool(is_checked) and not world.instances_of(kind)


def _apply_facts(d: Draft, instance: Instance) -> None:
    for prop, fact in d.facts.get(instance, {}).items():
        default = default_for(instance.kind, prop)
        if not (default and default.certain) or is_same(default.value, fact.value):
            instance.values[prop], instance.stated[prop] = fact.value, fact.where
        elif fact.certain and instance not in d.spoilt:
            who = f"'{instance}' is {instance.kind.with_article}, and so"
            d.problems.add(_overruled(who, prop, default, fact.where).problem)


def _check_subkinds(d: Draft) -> None:
    for prop in d.world.properties:
        for kind, own in prop.defaults.items():
            wider = default_for(kind.parent, prop) if kind.parent else None
            if not (own.where and own.certain and wider and wider.certain):
                continue
            if not is_same(wider.value, own.value):
                who = f"{kind.with_article.capitalize()} is a kind of {kind.parent}, and so"
                d.problems.add(_overruled(who, prop, wider, own.where).problem)


def _overruled(who: str, prop: Property, default: Default, where: Words) -> Mistake:
    if prop.either_or:
        rule = f"is {'always' if default.value else 'never'} {prop.name}"
    else:
        rule = f"always has another {prop.name}"
    hint = messages.USE_USUALLY if default.where else None
    return Mistake(
        messages.KINDS_CERTAINTY_OVERRULED.at(
            where, who=who, rule=rule, help=hint, note=default.where
        )
    )


def _built_in_implications(d: Draft) -> list[Implication]:
    def implies(cause: Adjective, effect: Adjective) -> Implication:
        return Implication(OBJECT, [Quality(cause, True, ())], Quality(effect, True, ()))

    standard = d.world.standard
    return [
        implies(standard.is_scenery, standard.is_fixed_in_place),
        implies(standard.is_locked, standard.is_lockable),
        implies(standard.is_locked, standard.is_closed),
        implies(standard.is_lockable, standard.is_openable),
    ]


def _is_heeded(d: Draft, instance: Instance, prop: Property) -> bool:
    """Whether a default implies anything. Of likely ones, Inform heeds only the widest kind's."""
    said = {kind: prop.defaults[kind] for kind in instance.kind.lineage() if kind in prop.defaults}
    values = [default.value for default in said.values()]
    is_built_in_pair = not prop.where and (prop.opposite or prop is d.world.standard.lockable)
    if is_built_in_pair and said.keys().isdisjoint(prop.owners):
        values.append(False)  # as in `A container is usually unlocked`, which goes without saying
    is_certain = any(default.certain for default in said.values())
    return is_certain or (values[-1] == instance.values[prop] if values else not prop.opposite)


def _apply_implications(d: Draft, instance: Instance, implications: list[Implication]) -> None:
    decided = set(instance.stated)

    def has(quality: Quality) -> bool:
        for sense in quality.adjective.senses:
            prop = sense.property
            if prop and instance.values.get(prop) is (sense.value == quality.truth):
                return prop in decided or _is_heeded(d, instance, prop)
        return False

    def imply(prop: Property, value: bool) -> bool:
        if prop in decided or prop not in instance.values:
            return False
        decided.add(prop)
        default = default_for(instance.kind, prop)
        if not (default and default.certain):
            instance.values[prop] = value
        return True

    if instance.attachment == "worn":
        imply(d.world.standard.wearable, True)
    changed = True
    while changed:
        changed = False
        budget.spend(len(implications))
        for kind, conditions, result in implications:
            if all(map(has, conditions)) and instance.kind.is_a(kind):
                sense = sense_for(result.adjective, instance)
                assert sense.property is not None
                changed |= imply(sense.property, sense.value == result.truth)
