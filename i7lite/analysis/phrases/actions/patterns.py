"""Reading action patterns, such as `someone putting an open container on the table in the Hall`.

pattern     = [actor] [trying] doing | asking actor to try doing
doing       = actions {in the presence of X | from X | to X | ... | in X}
actions     = action {or action}                 only the last names the nouns
            | doing something [other than actions] [to X]
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from i7lite import budget
from i7lite.analysis.names import find_instance
from i7lite.analysis.phrases.actions.action_names import actions_named, applications, attempts
from i7lite.analysis.phrases.actions.pattern_tests import Pattern, going_kinds
from i7lite.analysis.phrases.descriptions import propositions
from i7lite.analysis.phrases.reading.brackets import halves
from i7lite.analysis.phrases.reading.citations import citation_of
from i7lite.analysis.phrases.reading.conversions import is_nothing, suits
from i7lite.analysis.phrases.reading.nouns import Noun
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model import ir, kinds
from i7lite.model.code import Citation
from i7lite.model.english import OBJECT_PRONOUNS
from i7lite.model.entities import Instance, Variable
from i7lite.model.kinds import OBJECT, Kind
from i7lite.model.rules import Action, KindOfAction, Slot
from i7lite.problems import Mistake, fixes, messages, quoted
from i7lite.source import Words, name_of, outside_brackets, spelling, without_article
from i7lite.wording import after, before, fits, matches, without_prefix

ANYTHING = (("something",), ("anything",))
_NO_ACTION = KindOfAction("doing it")


def pattern(r: Reader, words: Words, needs_trying: bool = False) -> Pattern | None:
    if not r.phrasebook.mentions_action(words):
        return None
    for actor, action, is_request, lacks_trying in attempts(r, words):
        if not (needs_trying and lacks_trying) and (found := pattern_by(r, actor, action)):
            return replace(found, request=True) if is_request else found
    return None


def pattern_by(r: Reader, actor: Words, action: Words) -> Pattern | None:
    found = r.once(_with_clauses, action)
    if not (found and actor):
        return found
    if actor == ("an", "actor"):
        return replace(found, any_actor=True)
    noun = operand(r, actor, OBJECT)
    return replace(found, actor=noun) if noun else None


def _with_clauses(r: Reader, words: Words) -> Pattern | None:
    return (
        _listed(r, words, strict=True)
        or _with_presence(r, words)
        or _with_named_clause(r, words)
        or _with_place(r, words)
        or _listed(r, words, strict=False)
    )


def _with_presence(r: Reader, words: Words) -> Pattern | None:
    for action, present in matches("(action) in the presence of (someone)", words):
        found = r.once(_with_clauses, action)
        if found and not found.presence and (noun := operand(r, present, OBJECT)):
            return replace(found, presence=noun).remarking(*_lost_preposition(r, found, action))
    return None


def _lost_preposition(r: Reader, found: Pattern, words: Words) -> Iterator[ir.Remark]:
    for action in found.actions[-1:]:
        short, _, preposition = action.name.partition(" it ")
        if preposition and " ".join(words) == short.lower():
            fix = fixes.reworded(words, "{} " + preposition, words)
            yield r.remark(messages.OLD_SHORT_ACTION_NAME.at(words, fix=fix))


def _with_place(r: Reader, words: Words) -> Pattern | None:
    for action, place in matches("(action) in (place)", words):
        found = r.once(_with_clauses, action)
        is_value = (named := r.term(place)) and not named.kind.is_object  # `the lady in red`
        if found and not (found.place or is_value) and (noun := operand(r, place, OBJECT)):
            return replace(found, place=noun).remarking(*_parted_name(r, found, words))
    return None


def _parted_name(r: Reader, found: Pattern, words: Words) -> Iterator[ir.Remark]:
    """`examining the man in black` is examining "the man", in a place called "black"."""
    for noun in filter(None, found.nouns):
        start = next(at for at, word in enumerate(words) if word is noun.words[0])
        name = without_article(words[start:])
        if meant := find_instance(r.world, name):
            yield r.remark(
                messages.NAME_READ_AS_PLACE.at(name, meant=meant, noun=spelling(noun.words))
            )


def _with_named_clause(r: Reader, words: Words) -> Pattern | None:
    """A clause that tests one of the action's variables, as `from` and `to` do for going."""
    budget.spend(2 * len(words))
    owners = [name.action for word in words for name in r.phrasebook.actions_starting(word)]
    variables = [each for action in owners for each in action.variables if each.matched_as]
    splits = [
        (action, value, each)
        for each in variables
        for action, value in halves(words, *each.matched_as.split())
    ]
    for action, value, variable in sorted(splits, key=lambda split: -len(split[0])):
        found = r.once(_with_clauses, action)
        if not found or not any(variable in each.variables for each in found.actions):
            continue
        if variable not in found.clauses and (noun := operand(r, value, variable.kind)):
            _check_going_clause(r, variable, noun)
            if value == ("nowhere",) and variable in going_kinds(r):
                found = found.remarking(r.remark(messages.NOWHERE_IN_GOING_CLAUSE.at(value)))
            return replace(found, clauses={**found.clauses, variable: noun})
    return None


def _check_going_clause(r: Reader, variable: Variable, noun: Noun) -> None:
    allowed = going_kinds(r).get(variable)
    if (
        allowed
        and not noun.is_adjectives
        and not any(kinds.fit(noun.domain, each) for each in allowed)
    ):
        raise Mistake(
            messages.WRONG_KIND_FOR_GOING.at(
                noun.words,
                matched_as=variable.matched_as,
                allowed=allowed[0].with_article,
                domain=noun.domain.with_article,
            )
        )


def _listed(r: Reader, words: Words, strict: bool) -> Pattern | None:
    """One or more actions, with the nouns that they share. If `strict`, no noun has an `in`."""
    if words[0] == "doing":
        if fits("doing it", words):  # Inform accepts this, though no action ever matches it
            return Pattern(words, kinds=(_NO_ACTION,))
        if fits("doing something/anything", words):
            return Pattern(words, excluding=True)
        if rest := after("doing something/anything", words):
            return _doing_something(r, words, rest, strict)
    if found := _entry(r, words, strict):
        return found
    for first, others in matches("(action) ,/or (actions)", words):
        return _joined(r, words, first, without_prefix("or", others), strict)
    return None


def _joined(r: Reader, words: Words, head: Words, rest: Words, strict: bool) -> Pattern | None:
    first = _entry(r, head, strict)
    others = first and r.once(_listed, rest, strict)
    if not first or not others or others.excluding:
        return None
    if any(first.nouns):
        if _noun_words(first) != _noun_words(others):
            r.complain(messages.NOUN_BEFORE_LAST_ACTION.at(head))
            return None
        first = first.remarking(r.remark(messages.NOUNS_EARLY_IN_LIST.at(head)))
    joined = replace(others, words=words, kinds=first.kinds + others.kinds)
    joined = joined.remarking(*first.remarks)
    joined.citations += first.citations
    if len(first.actions) > 1 and any(others.nouns):
        return _with_last_meaning(r, joined, first)
    joined.actions = first.actions + others.actions
    return joined if _share_nouns(r, joined) else None


def _noun_words(found: Pattern) -> list[Words]:
    return [each.words if each else () for each in found.nouns]


def _with_last_meaning(r: Reader, others: Pattern, short: Pattern) -> Pattern:
    """In `asking or telling Bob about "wine"`, `asking` alone is taken as `asking it for`."""
    *passed_over, taken = short.actions
    found = replace(others, actions=(taken, *others.actions))
    closing = others.actions[-1].name.split()[-1]
    for meant in (each for each in passed_over if each.name.endswith(f" {closing}")):
        found = found.remarking(
            r.remark(messages.SHORT_ACTION_NAME.at(short.words, taken=taken.name, meant=meant.name))
        )
    return found


def _share_nouns(r: Reader, found: Pattern) -> bool:
    for at, noun in enumerate(found.nouns):
        slots = [each.slots[at].kind if at < len(each.slots) else None for each in found.actions]
        if noun and len({OBJECT if each and each.is_object else each for each in slots}) > 1:
            r.complain(
                messages.ACTIONS_TAKE_DIFFERENT_NOUNS.at(found.words, noun=quoted(noun.words))
            )
            return False
    return True


def _doing_something(r: Reader, words: Words, rest: Words, strict: bool) -> Pattern | None:
    """`rest` is what follows `doing something`."""
    if target := after("to/with", rest):
        noun = operand(r, target, OBJECT, strict)
        return Pattern(words, excluding=True, nouns=(noun, None)) if noun else None
    listing = after("other than", rest) or after("except/but", rest)
    found = _other_than(r, listing, strict) if listing else None
    if found and rest[0] == "but":
        found = found.remarking(r.remark(messages.BUT_FOR_EXCEPT.at(rest[:1])))
    return found and replace(found, words=words, excluding=True)


def _other_than(r: Reader, words: Words, strict: bool) -> Pattern | None:
    for preposition in ("to", "with"):
        for listing, target in reversed([*halves(words, preposition)]):
            found = r.once(_listed, listing, strict)
            if found and not any(found.nouns) and (noun := operand(r, target, OBJECT, strict)):
                return replace(found, nouns=(noun, None))
    found = r.once(_listed, words, strict)
    return found and replace(found, excluding_all=True)


def _entry(r: Reader, words: Words, strict: bool) -> Pattern | None:
    if kind := r.world.find(without_article(words), KindOfAction):
        return Pattern(words, kinds=(kind,), citations=(Citation(words, kind),))
    if bare := actions_named(r, words):
        named = Pattern(
            words, actions=bare, citations=tuple(Citation(words, each) for each in bare)
        )
        return named.remarking(*_lost_to(r, bare[0], words))
    if words[0] == "going" and fits("going nowhere/somewhere", words):
        return Pattern(words, actions=(r.standard.going,), nowhere="nowhere" in words)
    for action, operands in applications(r, words):
        if found := _applied(r, Pattern(words, actions=(action,)), action, operands, strict):
            return found
    return None


def _lost_to(r: Reader, action: Action, words: Words) -> Iterator[ir.Remark]:
    """`listening` will do for `listening to`, but `talking` not for a story's `talking to`."""
    if action.where and not action.is_abbreviable and name_of(action.name) == (*words, "to"):
        yield r.remark(messages.ACTION_WITHOUT_ITS_TO.at(words, action=action.name.lower()))


def _applied(
    r: Reader, found: Pattern, action: Action, operands: tuple[Words, Words], strict: bool
) -> Pattern | None:
    nouns: list[Noun | None] = [None, None]
    for at, (slot, words) in enumerate(zip(action.slots, operands, strict=False)):
        is_any_value = words in ANYTHING and not (slot.kind.is_object or slot.kind is kinds.TOPIC)
        if not words or is_any_value:
            continue
        if len(words) == 1 and words[0] in OBJECT_PRONOUNS and not r.scope.it:
            found = _with_pronoun(r, found, slot, words)
        elif noun := operand(r, words, slot.kind, strict):
            nouns[at], found = noun, found.remarking(*_unusual_noun(r, noun))
        else:
            return None
    found.nouns = tuple(nouns)
    found.citations = (
        Citation(found.words, action, operands),
        *map(citation_of, filter(None, nouns)),
    )
    return found


def _with_pronoun(r: Reader, found: Pattern, slot: Slot, words: Words) -> Pattern:
    if slot.kind is not kinds.TOPIC:
        return found.remarking(r.remark(messages.VAGUE_WORD_AS_NOUN.at(words)))
    warning = r.remark(messages.TOPIC_NEVER_MATCHES.at(words))
    return replace(found, actions=(), kinds=(_NO_ACTION,)).remarking(warning)


def _unusual_noun(r: Reader, noun: Noun) -> Iterator[ir.Remark]:
    if noun.is_adjectives and r.world.has(without_article(noun.words), Instance):
        yield r.remark(
            messages.VALUE_AS_NOUN.at(noun.words, noun=spelling(without_article(noun.words)))
        )
    for adjective in (each for each, _ in noun.adjectives if noun.value and each.senses):
        first, last = adjective.senses[0].domain, adjective.senses[-1].domain
        if isinstance(first, Kind) and not first.is_object and isinstance(last, Instance):
            yield r.remark(
                messages.ADJECTIVE_BEFORE_NAME.at(
                    noun.words, adjective=adjective.name, others=first.plural
                )
            )
    yield from needless_clause(r, noun)
    if noun.quantifier:
        yield r.remark(messages.PLURAL_AS_NOUN.at(noun.words, domain=noun.domain.with_article))


def needless_clause(r: Reader, noun: Noun) -> Iterator[ir.Remark]:
    """A rule may be about `something on the desk`, but not `the lamp on the desk`."""
    if noun.value and noun.clauses:
        yield r.remark(messages.CLAUSE_AFTER_NAMED_NOUN.at(noun.words))


def operand(r: Reader, words: Words, kind: Kind, strict: bool = False) -> Noun | None:
    """A value or description that an action's noun, or a rulebook's value, might match.

    Any of them may have a spare article: `a something`, `the "tide"`, `the 3`.
    """
    if strict and _has_place(r, words):
        return None
    if words[-1] == "else" and before("else", words) in ANYTHING:
        words = before("else", words)
    if noun := _operand(r, words, kind):
        return noun
    bare = without_article(words)
    return _operand(r, bare, kind) if bare != words else None


def _has_place(r: Reader, words: Words) -> bool:
    """Whether an `in` among a noun's words could begin a clause about where the actor is."""
    if "in" not in words:
        return False
    is_description = bool((noun := r.noun(words)) and noun.clauses)
    joins = (words[at] for at in outside_brackets(words) if words[at] == "in")
    return any(is_description or (noun and word.text == "in") for word in joins)


def _operand(r: Reader, words: Words, kind: Kind) -> Noun | None:
    if kind is kinds.TOPIC:
        if len(words) == 1 and (topic := r.term(words, kind)):
            return Noun(words, value=topic)
        kind = kinds.SNIPPET
    wanted = OBJECT if kind.is_object else kind
    if words in ANYTHING and not kind.is_object:
        return Noun(words, kind)
    for noun in propositions.nouns(r, words, wanted):
        if noun.value and not (noun.value.kind.is_object or suits(noun.value.kind, kind)):
            continue  # `taking a colour` does not mean taking something of that colour
        if noun.value and kind is kinds.SNIPPET and noun.value.kind is kinds.TEXT:
            continue
        is_vague = noun.kind and not kinds.is_definite(noun.kind)
        if is_vague and (noun.called or kind.is_object):
            raise Mistake(messages.ACTION_TOO_VAGUE.at(words, wanted=wanted.with_article))
        if noun.quantifier and noun.quantifier is not ir.ALL and not is_nothing(noun.value):
            if noun.quantifier is not ir.NONE:
                return noun
        elif _could_match(r, noun, wanted):
            return noun
    return None


def _could_match(r: Reader, noun: Noun, wanted: Kind) -> bool:
    is_plain_object = (noun.is_value or noun.is_kind) and noun.domain.is_object
    if is_plain_object and wanted is OBJECT:
        return True
    return propositions.matches(r, noun, ir.Local("", wanted)) is not None
