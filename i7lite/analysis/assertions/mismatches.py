"""Explaining a sentence whose two sides cannot be the same, and limiting the damage."""

from __future__ import annotations

from i7lite.analysis.assertions.draft import Draft
from i7lite.analysis.assertions.facts import similar_property
from i7lite.analysis.assertions.new_kinds import not_a_kind, similar_kind
from i7lite.analysis.assertions.new_objects import new_named
from i7lite.analysis.assertions.terms import Term
from i7lite.model.entities import Variable
from i7lite.model.kinds import OBJECT, Kind
from i7lite.problems import AlreadyReported, Mistake, closest, messages, quoted
from i7lite.source import ARTICLES, Words, is_text, spelling, without_article


def mismatch(d: Draft, lefts: list[Term], right: Term, rights: list[Term]) -> Exception:
    left = lefts[0]
    explained = any(d.is_doubtful(term.words) for term in (left, right) if term.is_new)
    mistake = _explain(d, left, right)
    if right.is_new:
        d.doubt(right.words)
    for term in lefts:
        _salvage(d, term, right, rights)
    return AlreadyReported() if explained else mistake


def _salvage(d: Draft, term: Term, right: Term, rights: list[Term]) -> None:
    """Let the subject exist, with its likeliest kind, so that later sentences are not errors."""
    instance = term.instance
    if term.is_new and (right.is_literal or is_text(right.words[0])):
        d.doubt(without_article(term.words)[:1] if "of" in term.words else term.words)
    elif term.is_new:
        kind = next((each.kind for each in rights if each.kind), None)
        kind = kind or similar_kind(d, _head(d, right.words)) or OBJECT
        d.doubt(term.words)
        instance = new_named(d, term.words, kind if kind.is_object or kind.where else OBJECT)
    elif term.is_description:
        d.doubt(term.called or term.words[-1:] if not term.kind or term.called else ())
    if instance:
        d.spoilt.add(d.actual(instance))
        d.discuss(instance, instance)


def _head(d: Draft, words: Words) -> Words:
    """The words before any preposition."""
    cut = (at for at in range(1, len(words)) if d.world.verbs.prepositions_at(words, at))
    return words[: next(cut, len(words))]


def _explain(d: Draft, left: Term, right: Term) -> Mistake:
    if runs_on := _missing_full_stop(d, right.words):
        return runs_on
    if left.is_general and (left.kind or left.qualities):
        return _description_as_subject(d, left, right)
    if right.is_new:
        return _unknown_predicate(d, left, right.words)
    if not right.is_literal:
        return Mistake(
            messages.CANNOT_BE_THE_SAME.at(
                d.sentence,
                left=quoted(left.words),
                right=quoted(right.words),
                help=(d.abbreviation_hint(right.instance) if right.instance else None),
            )
        )
    name = without_article(left.words)
    variables = (each.name.lower() for each in d.world.variables)
    guess = closest(" ".join(name), variables)
    fix = similar_property(d, name[: name.index("of")] if "of" in name else name)
    fix = fix or (guess and messages.DID_YOU_MEAN.format(guess=guess))
    return Mistake(
        messages.NOT_A_VARIABLE_OR_PROPERTY.at(left.words, left=spelling(left.words), help=fix)
    )


def _missing_full_stop(d: Draft, words: Words) -> Mistake | None:
    has_verb = any(word in ("is", "are") for word in words[2:])
    for at in range(1, len(words)):
        begins_sentence = words[at].text[0].isupper() and (has_verb or is_text(words[at - 1]))
        if begins_sentence or is_text(words[at]):
            return Mistake(messages.SEEMS_TO_RUN_ON.at(words[:at]))
    return None


def _description_as_subject(d: Draft, left: Term, right: Term) -> Mistake:
    name = spelling(without_article(left.words))
    what = "describes things at large" if left.qualities or left.places else "is a kind"
    if left.kind and right.kind and not left.qualities:
        hint = messages.SAY_KIND_OF.format(kind=right.kind)
    elif left.kind and not left.qualities:
        hint = similar_adjective(d, right.words) or messages.NAME_BEFORE_KIND
    else:
        hint = messages.USE_THERE_IS_CALLED.format(kind=left.kind or "thing", name=name)
    d.doubt(left.words if left.qualities else ())
    return Mistake(
        messages.DESCRIPTION_AS_SUBJECT.at(
            d.sentence, left=quoted(left.words), what=what, right=quoted(right.words), help=hint
        )
    )


def similar_adjective(d: Draft, words: Words) -> str | None:
    names = [name for p in d.world.properties if p.either_or for name in (p.name, p.opposite)]
    names += [each.name.lower() for each in d.world.instances if each.kind in d.adjectival]
    guess = closest(" ".join(words), names)
    return guess and messages.DID_YOU_MEAN.format(guess=guess)


def _unknown_predicate(d: Draft, left: Term, words: Words) -> Mistake:
    head = _head(d, words)
    rest = words[len(head) :]
    endings = [d.world.find(head[at:], Kind) for at in range(len(head))]
    if rest and (any(endings) or head == ("scenery",)):
        place = rest[d.world.verbs.prepositions_at(rest, 0)[0][1] :] or rest
        name = without_article(place)
        if not (name[0] in d.world.objects_by_word and name[-1] in d.world.objects_by_word):
            guess = closest(" ".join(name), (each.name.lower() for each in d.world.instances))
            return Mistake(messages.PLACE_NOT_YET_NAMED.at(place, guess=guess))
    for at in range(1, len(head)):
        if at > 1 and endings[at]:
            adjectives = without_article(head[:at])
            return Mistake(
                messages.UNKNOWN_ADJECTIVE_OF_KIND.at(
                    adjectives,
                    kind=" ".join(head[at:]),
                    adjective=adjectives[-1],
                    help=similar_adjective(d, adjectives),
                )
            )
    if head[0] in ("a", "an") or without_article(head) in d.kinds_to_come:
        return not_a_kind(d, head)
    subject = "the player" if isinstance(left.variable, Variable) else spelling(left.words)
    declare = messages.DECLARE_ADJECTIVE.format(subject=subject, adjective=spelling(words))
    if words[0] in ARTICLES:
        declare = messages.DECLARE_PLACE_OR_KIND
    elif not ARTICLES.isdisjoint(words) or words[-1] in d.world.objects_by_word:
        declare = messages.WAYS_TO_PLACE
    guess = closest(words[0], (name[0] for name in d.directions)) if len(words) > 2 else None
    fix = (
        (guess and messages.DID_YOU_MEAN.format(guess=guess))
        or similar_adjective(d, words)
        or declare
    )
    return Mistake(messages.UNKNOWN_PREDICATE.at(words, help=fix))
