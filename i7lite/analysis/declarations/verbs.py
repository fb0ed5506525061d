"""`The verb to love means the loving relation`, and `To gleam is a verb`."""

from __future__ import annotations

from functools import partial

from i7lite.analysis.declarations.common import Later, new_name, unknown
from i7lite.analysis.state import Analysis
from i7lite.model.english import SUBJECT_PRONOUNS
from i7lite.model.entities import Property, Relation
from i7lite.model.kinds import UNKNOWN, Kind
from i7lite.model.verbs import Meaning, Verb, regular_verb
from i7lite.model.world import World
from i7lite.problems import AlreadyReported, Mistake, messages
from i7lite.source import Words, without_article
from i7lite.syntax.special.verbs import NewVerb
from i7lite.wording import after, before


def declare_verb(analysis: Analysis, node: NewVerb, later: Later) -> None:
    world = analysis.world
    new_name(node.infinitive, "a verb")
    infinitive = " ".join(node.infinitive)
    earlier = world.verbs.by_infinitive.get(infinitive)
    if earlier and not node.meaning:
        return
    verb = regular_verb(infinitive)
    with analysis.problems:
        _read_forms(verb, node.forms)
    try:
        verb.meaning = _read_meaning(analysis, node.meaning, later) if node.meaning else None
    except (Mistake, AlreadyReported):
        if not (earlier and earlier.meaning):
            verb.meaning = Meaning(Relation(infinitive, UNKNOWN, UNKNOWN))
            world.verbs.add(verb)
        raise
    if infinitive == "be" or (earlier and earlier.meaning not in (None, verb.meaning)):
        raise Mistake(messages.VERB_TAKEN.at(node.infinitive, infinitive=infinitive))
    if earlier and earlier.meaning:
        analysis.problems.add(messages.VERB_DECLARED_AGAIN.at(node.words))
    world.verbs.add(verb)


def _read_forms(verb: Verb, forms: list[Words]) -> None:
    """Read `he sings, they sing, he sang, it is sung, he is singing`."""
    if forms and verb.infinitive.startswith("be ") and "able" not in verb.infinitive.split():
        raise Mistake(messages.FORMS_OF_TO_BE.at(forms[0]))
    given: set[str] = set()
    for form in forms:
        part, wording = _part_of_speech(form)
        if part == "plural" and part in given:
            raise Mistake(messages.VERB_FORM_REPEATED.at(form))
        given.add(part)
        if part != "plural" and not verb.infinitive.startswith("be "):
            setattr(verb, part, " ".join(wording))


def _part_of_speech(form: Words) -> tuple[str, Words]:
    wording = after("/".join(SUBJECT_PRONOUNS), form)
    if not wording:
        raise Mistake(messages.NOT_A_VERB_FORM.at(form))
    if participle := after("is/are", wording):
        is_present = participle[0].endswith("ing")
        return "present_participle" if is_present else "past_participle", participle
    if form[0] == "they":
        return "plural", wording
    return "third_person" if wording[0].endswith("s") else "past", wording


def _read_meaning(analysis: Analysis, words: Words, later: Later) -> Meaning:
    world = analysis.world
    named = without_article(words)
    if forwards := after("reversed", named):
        if before("property", forwards):
            raise Mistake(messages.PROPERTY_REVERSED.at(named[:1]))
        return _read_meaning(analysis, forwards, later).reverse()
    if relation := world.find(named, Relation):
        analysis.mentions.note(named, relation)
        return Meaning(relation)
    if name := before("property", named):
        return Meaning(_property(analysis, name, later))
    other = world.verbs.by_infinitive.get(" ".join(after("to", named)))
    if other and other.meaning:
        return other.meaning
    known = (f"{name} relation" for name in world.relations)
    hint = messages.DECLARE_RELATION
    raise unknown(analysis, words, "a relation or a property", known, hint)


def _property(analysis: Analysis, name: Words, later: Later) -> Property:
    """The sentence that gives the property an owner may be still to come."""
    world = analysis.world
    prop = world.find(name, Property)
    if prop is None and not _is_adjective(world, name):
        prop = world.add_property(" ".join(name), world.find(name, Kind) or UNKNOWN, where=name)
        later.append(partial(_check_owned, analysis, prop, name))
    if prop is None or prop.either_or:
        raise Mistake(messages.VERB_MEANS_EITHER_OR.at(name))
    analysis.mentions.note(name, prop)
    return prop


def _is_adjective(world: World, name: Words) -> bool:
    return any(prop.opposite == " ".join(name) for prop in world.properties)


def _check_owned(analysis: Analysis, prop: Property, name: Words) -> None:
    if not prop.owners:
        known = (each.name for each in analysis.world.properties if each.owners)
        hint = messages.DECLARE_PROPERTY.format(prop=prop.name)
        raise unknown(analysis, name, "a property", known, hint)
