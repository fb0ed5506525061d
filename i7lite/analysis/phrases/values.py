"""Reading values: literals, names, phrases and properties."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from i7lite.analysis.adaptive import verb_named
from i7lite.analysis.arithmetic import as_real
from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.literals import read_literal
from i7lite.analysis.names import find_instance
from i7lite.analysis.phrases.actions.action_names import action_named
from i7lite.analysis.phrases.actions.stored_actions import stored_action
from i7lite.analysis.phrases.descriptions import propositions
from i7lite.analysis.phrases.descriptions.short_names import named_like_kind, named_loosely
from i7lite.analysis.phrases.matching import calls, storage
from i7lite.analysis.phrases.reading.brackets import halves, unbracketed
from i7lite.analysis.phrases.reading.citations import made_from, named_object, naming
from i7lite.analysis.phrases.reading.conversions import default, is_nothing, suits
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.analysis.phrases.texts import say
from i7lite.model import ir, kinds
from i7lite.model.english import POSSESSIVES, PRONOUNS
from i7lite.model.entities import (
    NO_OBJECT,
    Adjective,
    Column,
    Equation,
    Instance,
    Property,
    Relation,
    Table,
    Variable,
)
from i7lite.model.grammar import Topic
from i7lite.model.kinds import VALUE, Kind
from i7lite.model.phrases import PhraseValue
from i7lite.model.rules import Action, Activity, Rule, Rulebook
from i7lite.model.world import Entity
from i7lite.problems import AlreadyReported, Fix, Mistake, fixes, messages
from i7lite.source import Words, is_text, name_of, spelling, split_at, without_article, without_the
from i7lite.syntax.sentences import margin_before
from i7lite.wording import after, before, match

_NO_OBJECT = {("nothing",), ("nowhere",), ("nobody",), ("no-one",), ("no", "one")}
_CONSTANT_ENDINGS = {"outcome", "understood", "action", ")"}
_NAMED_BY = {ir.Const: "value", ir.Global: "variable", ir.PropertyOf: "property"}


def read_value(r: Reader, words: Words, wanted: Kind) -> ir.Expr | None:
    """The first reading of the words that suits the kind."""
    if words[-1] == ")" and (inner := unbracketed(without_the(words))):
        return r.reading(inner, wanted)
    for found in _readings(r, words, wanted):
        if suits(found.kind, wanted):
            if not found.citation and (field := _NAMED_BY.get(type(found))):
                naming(found, words, getattr(found, field))
            return found
        r.mismatches.append((words, found.kind, wanted))
    return None


def _readings(r: Reader, words: Words, wanted: Kind) -> Iterator[ir.Expr]:
    if is_text(words[0]):
        if wanted is kinds.TOPIC:
            yield from _topic(r, words)
        if len(words) == 1:
            # Where no text would do, its square brackets may not be substitutions at all.
            yield r.text(words[0]) if suits(kinds.TEXT, wanted) else ir.Const("", kinds.TEXT)
            return
        if response := say.response_in(r, words):
            yield say.response_value(r, response)
    name = without_article(words)
    yield from _variables(r, words, without_article(name) if words[0] == "the" else name)
    if literal := read_literal(r.world, words, wanted):
        yield ir.Const(*literal)
    if wanted.constructor in ("property", "column") or name[0] == "property":
        yield from _properties_and_columns(r, name)
    if name is not words and (words in r.world.names or words[-1] in _CONSTANT_ENDINGS):
        yield from _constants(r, words, wanted)
    yield from _constants(r, name, wanted)
    if wanted.constructor == "description":
        if (group := after("member/members of", name)) and (held := r.reading(group, wanted)):
            yield held
        noun = r.noun(words)
        described = noun and not noun.quantifier_restricts and propositions.description(r, noun)
        if noun and described:
            if noun.is_value:
                warning = r.remark(messages.NAME_AS_DESCRIPTION.at(words))
                described.test = propositions.conjunction([warning, described.test])
            yield described
    families = r.phrasebook.candidates("value", words) if r.phrasebook.is_complete else []
    if families:
        yield from calls.values(r, [each for each in families if not each.has_gaps], words)
    if instance := named_loosely(r, words):
        yield ir.Const(instance, instance.kind)
    if families:
        yield from calls.values(r, [each for each in families if each.has_gaps], words)
    if r.phrasebook.is_complete:
        yield from _property_of(r, name) if "of" in name else ()
        yield from _last_resorts(r, words, name)
        if wanted.constructor in ("rule", "rulebook") and " ".join(name) in r.world.rulebooks:
            book = r.world.rulebooks[" ".join(name)]  # named without `rules`
            yield ir.Const(book, kinds.rulebook_on(book.basis, book.result))
    if wanted in (kinds.ACTION, VALUE, kinds.SAYABLE) and r.phrasebook.mentions_action(words):
        action = stored_action(r, after("action of", name) or words)
        yield from [action] if action else ()


def _made_earlier(r: Reader, local: ir.Local, name: Words) -> Fix | None:
    """In a loop there is no fix, as the value may be kept from one time round to the next."""
    if not (opening := r.scope.leaked[local]):
        return None
    margin = margin_before(opening[0])
    gap = " " if margin is None else "\n" + margin
    phrase = f"let {spelling(name)} be {local.kind.with_article};{gap}"
    return fixes.inserted(opening[0].file, opening[0].start, phrase)


def _variables(r: Reader, words: Words, name: Words) -> Iterator[ir.Expr]:
    """The name may have lost two articles, as in `the a depth`."""
    scope = r.scope
    if local := scope.find(name) or (name is not words and scope.find(words)):
        if local.kind is kinds.UNKNOWN:
            raise AlreadyReported
        if local in scope.leaked:
            r.problems.add(messages.OLD_LET_OUTLIVES_IF.at(name, fix=_made_earlier(r, local, name)))
            scope.prelude.append(ir.Assign(local, default(r.world, local.kind)))
        yield local
    if scope.it and words[0] in PRONOUNS and len(words) == 1:
        yield scope.it
    elif scope.it and words[0] in POSSESSIVES and len(words) > 1:
        yield from _owned_by(r, words[1:], scope.it)
    for variable in scope.shared:
        if name_of(variable.name) == name:
            yield ir.Global(variable, variable.kind)
    for spelt in (name,) if len(name) == len(words) else (name, words):
        for each in r.world.names.get(spelt, ()):
            if isinstance(each, Variable):
                if each.kind is kinds.UNKNOWN:
                    raise AlreadyReported
                yield ir.Global(each, each.kind)


def _constants(r: Reader, name: Words, wanted: Kind) -> Iterator[ir.Expr]:
    meanings = r.world.names.get(name, ())
    objects = (
        [each for each in meanings if isinstance(each, Instance) and each.kind.is_object]
        if meanings[1:]
        else []
    )
    nearest = find_instance(r.world, name) if len(objects) > 1 else None
    each: Entity | None
    for each in meanings:
        if isinstance(each, PhraseValue) and each.specialise and wanted.constructor == "phrase":
            each = each.specialise(wanted)
        if kind := kind_of_entity(each):
            yield (
                ir.Const(nearest, nearest.kind)
                if nearest and each in objects
                else ir.Const(each, kind)
            )
    first, last = name[0], name[-1]
    if name in _NO_OBJECT:
        if first == "nothing" or wanted.is_object:
            yield ir.Const(NO_OBJECT, kinds.OBJECT)
    elif first == "{" and last == "}":
        yield from _list(r, name, wanted)
    elif first == "verb" and (verb := verb_named(r.world, name)):
        yield ir.Const(verb, kinds.VERB)
    elif last == "outcome" and (outcome := r.phrasebook.outcome(name[:-1])):
        yield ir.Const(outcome, kinds.OUTCOME)
    elif last == "understood" and len(name) > 1 and not meanings:
        if kind := read_kind(r.world, name[:-1], r.scope.letters):
            r.analysis.has_side_effects = True  # its first use makes the variable
            yield naming(ir.Global(r.world.understood(kind), kind), name, kind)
    elif last == "action" and len(name) > 1 and not meanings:
        if action := action_named(r, name[:-1]):
            yield ir.Const(action, kinds.ACTION_NAME)
    elif last == ")" and (parts := match("(rule) response ( (letter) )", name)):
        yield from _response(r, name, *parts)


def kind_of_entity(entity: Any) -> Kind | None:
    if isinstance(entity, (Instance, PhraseValue)):
        return entity.kind
    match entity:
        case Rule():
            home = entity.home
            return kinds.rule_on(home.basis, home.result) if home else kinds.rule_on()
        case Rulebook():
            return kinds.rulebook_on(entity.basis, entity.result)
        case Activity():
            return kinds.activity_on(entity.basis)
        case Relation():
            return kinds.relation_of(entity.left, entity.right)
    return _PLAIN_ENTITIES.get(type(entity))


_PLAIN_ENTITIES = {Action: kinds.ACTION_NAME, Table: kinds.TABLE, Equation: kinds.EQUATION}


def _response(r: Reader, name: Words, owner: Words, mark: Words) -> Iterator[ir.Expr]:
    rule, letter = r.world.find(owner, Rule), spelling(mark).upper()
    if rule and letter in rule.responses:
        yield ir.Const(rule.responses[letter], kinds.RESPONSE)
    elif rule:
        letters = ", ".join(rule.responses)
        r.complain(
            messages.UNKNOWN_RESPONSE.at(
                name, rule=rule.name, letter=letter, letters=letters or None
            )
        )


def _topic(r: Reader, words: Words) -> Iterator[ir.Expr]:
    texts = split_at(words, "or", ",")
    if all(len(each) == 1 and is_text(each[0]) for each in texts):
        yield ir.Const(r.analysis.made(Topic(tuple(each[0] for each in texts))), kinds.TOPIC)


def _list(r: Reader, words: Words, wanted: Kind) -> Iterator[ir.Expr]:
    if len(words) > 2 and not unbracketed(words, "{", "}"):
        return
    entry = wanted.parts[0] if wanted.constructor == "list" else VALUE
    items: list[ir.Expr] = []
    read: list[ir.Expr] = []
    kind: Kind | None = None
    for piece in split_at(words[1:-1], ","):
        item = r.reading(piece, entry) or r.reading(piece)
        read += [item] if item else []
        if (
            isinstance(item, ir.Global)
            and item.variable.constant
            and item.variable.initial is not None
        ):
            item = ir.Const(item.variable.initial, item.kind)
        if not isinstance(item, ir.Const):
            r.complain(messages.LIST_ENTRY_NOT_CONSTANT.at(piece))
            return
        kind = kinds.common_kind(kind, item.kind) if kind else item.kind
        if kind is None:
            raise Mistake(messages.LIST_OF_MIXED_KINDS.at(piece))
        items.append(item)
    if kind and entry.is_object and kind.is_a(entry):
        kind = entry
    if kind is kinds.REAL or (kind is kinds.NUMBER and entry is kinds.REAL):
        kind = kinds.REAL
        items = [as_real(r.world, each) if each.kind is kinds.NUMBER else each for each in items]
    values = [each.value for each in items if isinstance(each, ir.Const)]
    whole = kinds.list_of(kind or (entry if kinds.is_definite(entry) else VALUE))
    made = ir.Const(values, whole)
    if any(pair in (("{", ","), (",", ","), (",", "}")) for pair in pairwise(words)):
        made = r.remarked(made, messages.LIST_ENTRY_MISSING.at(words))
    yield made_from(made, *read)


def widest_object_kind(kind: Kind) -> Kind:
    """`thing` for any kind of thing, `room` for any kind of room, and so on."""
    return next((each for each in kind.lineage() if each.parent is kinds.OBJECT), kind)


def _properties_and_columns(r: Reader, name: Words) -> Iterator[ir.Expr]:
    names = name, before("property/column", name), after("property", name)
    each: Entity | None
    for each in (meaning for spelt in names for meaning in r.world.names.get(spelt, ())):
        if isinstance(each, Adjective):
            each = next(
                (s.property for s in each.senses if s.property and s.property.either_or), None
            )
        if isinstance(each, Property | Column) and each.kind is kinds.UNKNOWN:
            raise AlreadyReported
        if isinstance(each, Property):
            yield ir.Const(each, kinds.property_of(each.kind))
        elif isinstance(each, Column):
            yield ir.Const(each, kinds.column_of(each.kind))


def _property_of(r: Reader, words: Words) -> Iterator[ir.Expr]:
    for name, rest in halves(words, "of"):
        local = r.scope.find(name)
        if local and local.kind.constructor == "property" and (owner := r.reading(rest)):
            yield storage.property_by_value(r, local, owner)
        prop = r.world.find(name, Property)
        if prop and not prop.either_or:
            owners = [each for each in prop.owners if isinstance(each, Kind) and each.enumerated]
            readings = (r.reading(rest, kind) for kind in (*owners, kinds.OBJECT, VALUE))
            if owner := next(filter(None, readings), None):
                yield from _owned_by(r, name, owner)
            elif meant := named_like_kind(r, rest):
                yield from _owned_by(r, name, named_object(rest, meant))


def _owned_by(r: Reader, name: Words, owner: ir.Expr) -> Iterator[ir.Expr]:
    for prop in r.world.names.get(name, ()):
        if not isinstance(prop, Property) or prop.either_or:
            continue
        if prop.kind is kinds.UNKNOWN:
            raise AlreadyReported
        if _could_have(owner, prop):
            yield ir.PropertyOf(prop, owner, prop.kind)
        else:
            who = f"'{owner.value}'" if isinstance(owner, ir.Const) else f"A {owner.kind}"
            r.complain(
                messages.PROPERTY_NOT_PROVIDED.at(
                    name, who=who, prop=prop.name, help=_who_has(prop)
                )
            )


def _who_has(prop: Property) -> str | None:
    owners = [each.plural if isinstance(each, Kind) else f"'{each}'" for each in prop.owners]
    return messages.IT_BELONGS_TO.format(owners=" and ".join(owners[:3])) if owners else None


def _could_have(owner: ir.Expr, prop: Property) -> bool:
    if not owner.kind.has_instances or is_nothing(owner):
        return False
    if isinstance(owner, ir.Const) and isinstance(owner.value, Instance) and owner.value.values:
        return prop in owner.value.values
    having = [each if isinstance(each, Kind) else each.kind for each in prop.owners]
    return not having or any(
        kind is owner.kind or (kind.is_object and owner.kind.is_object) for kind in having
    )


def _last_resorts(r: Reader, words: Words, name: Words) -> Iterator[ir.Expr]:
    if variable := r.phrasebook.shared_variables.get(name):
        yield ir.Global(variable, variable.kind)
    prop = r.world.find(name, Property)
    if prop and not prop.either_or and words[0] not in ("a", "an"):
        owner = prop.owners[0] if len(prop.owners) == 1 else None
        if isinstance(owner, Instance) and prop.kind.name == prop.name and "condition" in name:
            yield ir.PropertyOf(prop, ir.Const(owner, owner.kind), prop.kind)
        else:
            yield ir.PropertyOf(prop, r.variable(r.standard.item_described), prop.kind)


def is_lone_property(r: Reader, words: Words) -> bool:
    """Whether the words name a property, and nothing else, and do not say whose."""
    prop = r.world.find(without_article(words), Property)
    if prop is None or prop.either_or or r.world.has(prop.name, Kind):
        return False
    value = r.term(words)
    return isinstance(value, ir.PropertyOf) and isinstance(value.owner, ir.Global)
