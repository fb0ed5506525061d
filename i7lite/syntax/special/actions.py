"""`Polishing is an action applying to one carried thing`, and `Weighing is an activity`."""

from typing import NamedTuple

from i7lite.problems import messages
from i7lite.source import Words, without_article
from i7lite.syntax.parts import Parts, following, plain, words_in
from i7lite.syntax.stretches import Loose, Stretch


class ActionNoun(NamedTuple):
    """`one carried thing`. Without a word such as `carried`, `access` is empty."""

    words: Words
    access: Words
    kind: Words


class AppliesTo(NamedTuple):
    """`applying to one thing and one number`. After `nothing or`, the noun is optional."""

    words: Words
    nouns: list[ActionNoun]
    optional: bool = False


class OutOfWorld(NamedTuple):
    words: Words


class RequiresLight(NamedTuple):
    words: Words


class Abbreviable(NamedTuple):
    words: Words


class PastParticiple(NamedTuple):
    words: Words
    participle: Words


class StrayClause(NamedTuple):
    """Words that say nothing of an action. They are kept so that it still gets its name."""

    words: Words


ActionClause = AppliesTo | OutOfWorld | RequiresLight | Abbreviable | PastParticiple | StrayClause


class NewAction(NamedTuple):
    words: Words
    name: Words
    clauses: list[ActionClause]


class NewActivity(NamedTuple):
    """`name is an activity on basis`. Any other words after `activity` are `stray`."""

    words: Words
    name: Words
    basis: Words
    stray: Words


ACTION_CLAUSES = "applying to|out of world|requiring light|with past participle|abbreviable"

_AND = ", and|and|,"
_ACCESS = "visible|touchable|carried"
_LOOSE_START = Loose(_AND, messages.AND_AFTER_AN_ACTION)
_LOOSE_AND = Loose(", and", messages.NEEDLESS_COMMA)
_LOOSE_ONE = Loose(
    "a visible|a touchable|a carried|the visible|the touchable|the carried",
    messages.ARTICLE_FOR_ONE,
)


def tag_action_clauses(details: Stretch) -> None:
    for clause in details.split_before(ACTION_CLAUSES) if details.words else ():
        if clause.take_all("AND", "", _LOOSE_START):
            continue
        clause.take_last("AND", _AND)
        if clause.take_first("APPLYING_TO", "applying to"):
            _tag_nouns(clause)
        elif not (
            clause.take_all("OUT_OF_WORLD", "out of world")
            or clause.take_all("REQUIRING_LIGHT", "requiring light")
            or clause.take_all("ABBREVIABLE", "abbreviable")
            or clause.take_first("WITH_PAST_PARTICIPLE", "with past participle")
        ):
            clause.mark("STRAY")


def _tag_nouns(nouns: Stretch) -> None:
    if nouns.take_all("NOTHING", "nothing"):
        return
    if second := nouns.cut("AND_NOUN", "and", _LOOSE_AND):
        _tag_noun(second)
    elif not nouns.take_first("NOTHING_OR", "nothing or"):
        nouns.take_first("TWO", "two")
    _tag_noun(nouns)


def _tag_noun(noun: Stretch) -> None:
    noun.take_first("ONE", "one")
    noun.take_first("ACCESS", _ACCESS, _LOOSE_ONE)


def tag_activity_basis(details: Stretch) -> None:
    if not details.take_first("ON", "on"):
        details.mark("STRAY")


class ActionBuilder:
    def new_action(self, parts: Parts) -> NewAction:
        clauses = [part for part in parts if isinstance(part, ActionClause)]
        return NewAction(words_in(*parts), parts[0].words, clauses)

    def applying_to(self, parts: Parts) -> AppliesTo:
        return AppliesTo(words_in(*parts), [part for part in parts if isinstance(part, ActionNoun)])

    def applying_to_two(self, parts: Parts) -> AppliesTo:
        return AppliesTo(words_in(*parts), [parts[-1], parts[-1]])

    def perhaps_applying_to(self, parts: Parts) -> AppliesTo:
        return AppliesTo(words_in(*parts), [parts[-1]], optional=True)

    def action_noun(self, parts: Parts) -> ActionNoun:
        _, access, kind = parts
        return ActionNoun(words_in(*parts), without_article(words_in(access)), kind.words)

    def new_activity(self, parts: Parts) -> NewActivity:
        basis = following("ON", parts)
        stray = () if basis else following("IS_AN_ACTIVITY", parts)
        return NewActivity(words_in(*parts), parts[0].words, basis, stray)

    out_of_world = plain(OutOfWorld)
    requiring_light = plain(RequiresLight)
    abbreviable = plain(Abbreviable)
    past_participle = plain(PastParticiple, 1)
    stray_clause = plain(StrayClause)
