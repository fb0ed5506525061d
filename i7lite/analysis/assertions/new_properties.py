"""Declaring properties: `A thing can be wet`, `A person has a number called age`."""

from __future__ import annotations

from functools import partial

from i7lite.analysis.assertions.clashes import check_adjective_name
from i7lite.analysis.assertions.draft import Draft, Owner
from i7lite.analysis.assertions.facts import record
from i7lite.analysis.assertions.new_kinds import add_kind, not_a_kind
from i7lite.analysis.assertions.new_objects import check_name, new_named
from i7lite.analysis.assertions.nouns import read_noun
from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.literals import read_literal
from i7lite.model import kinds
from i7lite.model.english import POSSESSIVES
from i7lite.model.entities import Adjective, Instance, Property, Sense
from i7lite.model.kinds import TRUTH, UNKNOWN, VALUE, Kind
from i7lite.problems import Mistake, messages
from i7lite.source import Words, spelling, without_article
from i7lite.syntax.declaration_nodes import Alternatives
from i7lite.wording import after, match


def read_owner(d: Draft, words: Words) -> Owner:
    """What is being given a new property. An unknown name is a new object."""
    term = read_noun(d, words)
    d.note(term)
    owner: Owner | None = d.actual(term.instance) if term.instance else term.kind
    if term.is_new and without_article(words) != ("kind",):
        owner = new_named(d, words)
        d.discuss(owner, owner)
    elif term.called and term.kind:
        owner = new_named(d, term.called, term.kind, called=True)
        d.discuss(owner, owner)
    elif term.qualities or term.places or term.count is not None:
        raise Mistake(messages.OWNER_COULD_CHANGE.at(words))
    if owner is None or (isinstance(owner, Kind) and not owner.has_instances):
        raise Mistake(messages.CANNOT_HAVE_PROPERTIES.at(words))
    return owner


def declare_alternatives(d: Draft, node: Alternatives) -> None:
    options = [without_article(option) for option in node.options]
    if says_either := after("either", options[0]):
        options[0] = without_article(says_either)
    try:
        owner = read_owner(d, node.owner)
        for option in options:
            _check_option(d, option)
        if says_either and len(options) == 1:
            raise Mistake(messages.EITHER_OF_ONE.at(options[0]))
    except Mistake:
        d.doubt(tuple(word for option in options for word in option))
        raise
    if without_article(node.owner) == ("player",):
        d.problems.add(messages.ADJECTIVES_FOR_THE_PLAYER.at(node.owner))
    if len(options) <= 2 and not node.naming:
        _declare_either_or(d, owner, options)
        return
    _declare_condition(d, owner, [says_either or node.options[0], *node.options[1:]], node.naming)
    if node.naming and len(options) <= 2:
        raise Mistake(messages.EITHER_OR_GIVEN_NAME.at(node.naming))
    if says_either and len(options) > 2:
        raise Mistake(messages.EITHER_OF_MANY.at(node.words, count=len(options)))


def _check_option(d: Draft, option: Words) -> None:
    check_name(d, option, is_property=True)
    prop = d.world.find(option, Property)
    if d.world.find(option, Kind):
        meaning = "a kind"
    elif prop and not prop.either_or:
        meaning = "a property with a value"
    elif read_literal(d.world, option):
        meaning = "a value"
    else:
        check_adjective_name(d, option)
        return
    raise Mistake(messages.ADJECTIVE_NAME_TAKEN.at(option, meaning=meaning))


def _declare_either_or(d: Draft, owner: Owner, options: list[Words]) -> None:
    world, names = d.world, [" ".join(option) for option in options]
    known = [prop for option in options if (prop := world.find(option, Property))]
    prop = known[0] if known else world.add_property(names[0], TRUTH, where=options[0])
    prop.either_or = True
    for name in names:
        if name not in (prop.name, prop.opposite):
            if prop.opposite or known[1:]:
                taken = f"'{prop.name}'" + (f" or '{prop.opposite}'" if prop.opposite else "")
                raise Mistake(
                    messages.OPPOSITE_ALREADY_PAIRED.at(
                        d.sentence, name=name, taken=taken, note=prop.where
                    )
                )
            prop.opposite = name
            world.define(name, prop)
    is_new_owner = not prop.is_provided_by(owner)
    if is_new_owner:
        prop.owners.append(owner)
    for name, truth in ((prop.name, True), (prop.opposite, False)):
        if name:
            _add_sense(d, name, Sense(owner, prop, value=truth, where=options[0]))
    note = d.analysis.mentions.note_definition if prop.where else d.analysis.mentions.note
    for option in options:
        note(option, prop)
    if is_new_owner and names[1:] == [prop.name] and isinstance(owner, Kind):
        d.steps.append(partial(record, d, owner, prop, True, False, d.sentence))


def _add_sense(d: Draft, name: str, sense: Sense) -> None:
    adjective = d.world.find(name, Adjective)
    kind = sense.domain if isinstance(sense.domain, Kind) else sense.domain.kind
    for other in adjective.senses if adjective else ():
        covers = isinstance(other.domain, Kind) and kind.is_a(other.domain)
        if other.property is sense.property and (covers or other.domain is sense.domain):
            return
    d.world.add_sense(name, sense)


def _declare_condition(d: Draft, owner: Owner, options: list[Words], naming: Words) -> None:
    world = d.world
    name = _condition_name(d, owner, naming)
    kind = add_kind(d, name, VALUE, naming or options[0])
    prop = d.adjectival[kind] = world.add_property(name, kind, where=kind.where)
    prop.owners.append(owner)
    for spelt in options:
        option = without_article(spelt)
        clash = world.find(option, Property)
        if (clash and not clash.where) or _is_in_other_condition(d, option, options):
            d.problems.add(messages.ALTERNATIVE_ALREADY_ADJECTIVE.at(option))
        new_named(d, option, kind).name = spelling(spelt)  # it is printed with its article
        if clash and clash.where:
            d.problems.add(messages.ALREADY_EITHER_OR.at(option, note=clash.where))


def _is_in_other_condition(d: Draft, option: Words, options: list[Words]) -> bool:
    """Two owners may have the same alternatives, but not merely some of the same."""
    earlier = d.world.find(option, Instance)
    if earlier is None or earlier.kind not in d.adjectival:
        return False
    found = (d.world.find(without_article(each), Instance) for each in options)
    return not all(each and each.kind is earlier.kind for each in found)


def _condition_name(d: Draft, owner: Owner, naming: Words) -> str:
    if not naming:
        stem = name = f"{owner} condition".lower()
        number = 1
        while d.world.find(name, Property):
            number += 1
            name = f"{stem} {number}"
        return name
    (words,) = match("( this? is? its/his/her/their? (name) property? )", naming) or ((),)
    words = without_article(words)
    if words in ((), ("property",)) or words[0] in (*POSSESSIVES, "this", "is"):
        raise Mistake(messages.PROPERTY_NAME_MISWORDED.at(naming))
    check_name(d, words, is_property=True)
    return " ".join(words)


def declare_valued(d: Draft, owner: Owner, kind_words: Words, called: Words) -> None:
    """`owner has kind_words called ...`. With no name, the property takes its kind's."""
    world, name = d.world, without_article(called or kind_words)
    kind: Kind = UNKNOWN
    with d.problems:
        kind = _property_kind(d, kind_words)
    check_name(d, name, is_property=True)
    prop = world.find(name, Property)
    named_kind = world.find(name, Kind)
    if (prop and prop.either_or) or read_literal(world, name) or name == ("presence",):
        raise Mistake(messages.PROPERTY_NAME_TAKEN.at(name))
    if called and named_kind and named_kind is not kind and named_kind.is_object:
        d.problems.add(messages.PROPERTY_NAMED_AS_OTHER_KIND.at(name))
    if name in (("number",), ("text",)):
        d.problems.add(messages.PROPERTY_NEEDS_OWN_NAME.at(name))
    prop = prop or world.add_property(" ".join(name), kind, where=name)
    d.analysis.mentions.note(name, prop)
    d.analysis.mentions.note(kind_words, kind)
    if prop.kind is UNKNOWN:
        prop.kind = kind
    if not prop.is_provided_by(owner):
        prop.owners.append(owner)
    if not (kinds.fit(kind, prop.kind) or kinds.fit(prop.kind, kind)):
        raise Mistake(
            messages.PROPERTY_OF_TWO_KINDS.at(
                d.sentence,
                prop=prop.name,
                kind=prop.kind.plural,
                new_kind=kind.plural,
                note=prop.where,
            )
        )
    if kind.is_object and prop.where and prop.kind.is_a(kind):
        prop.kind = kind
    if named_kind is kind and kind.enumerated:
        _make_adjectival(d, prop, owner)
    if called and named_kind is kind and kind.where and not kind.is_object:
        raise Mistake(
            messages.PROPERTY_NAMED_NEEDLESSLY.at(called, kind=kind.with_article, name=kind)
        )


def _make_adjectival(d: Draft, prop: Property, owner: Owner) -> None:
    d.adjectival[prop.kind] = prop
    values: list[Instance] = [each for each in d.world.instances if each.kind is prop.kind]
    for value in values:
        _add_sense(d, value.name.lower(), Sense(owner, prop, value=value, where=value.where))


def _property_kind(d: Draft, words: Words) -> Kind:
    kind = read_kind(d.world, words)
    if kind is None and d.is_doubtful(words):
        return UNKNOWN
    if kind is None and not read_noun(d, words, predicate=True).kind:
        raise not_a_kind(d, words)
    if kind is None or not kinds.is_definite(kind):
        raise Mistake(messages.PROPERTY_KIND_VAGUE.at(words, kind=spelling(words)))
    return kind
