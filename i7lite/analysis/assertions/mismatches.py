"""Explaining a sentence whose two sides cannot be the same, and limiting the damage."""

from __future__ import annotations

from i7lite.analysis.assertions.draft import Draft
from i7lite.analysis.assertions.facts import similar_property
from i7lite.analysis.assertions.new_kinds import not_a_kind, similar_kind
from i7lite.analysis.assertions.new_objects import new_named
from i7lite.analysis.assertions.terms import Term
from i7lite.model.entities import Variable
from i7lite.model.kinds import OBJECT, Kind
from i7lite.problems import AlreadyReported, Mistake, closest, quoted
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
    sides = f"{quoted(left.words)} and {quoted(right.words)}"
    if not right.is_literal:
        hint = (right.instance and d.abbreviation_hint(right.instance)) or (
            "To let the player use another name for something, write an 'Understand' sentence."
        )
        return Mistake("cannot-assert", d.sentence, f"{sides} cannot be made the same.", hint)
    name = without_article(left.words)
    message = f"{quoted(left.words)} is not a variable or a property, so it cannot have this value."
    variables = (each.name.lower() for each in d.world.variables)
    guess = closest(" ".join(name), variables)
    fix = similar_property(d, name[: name.index("of")] if "of" in name else name)
    fix = fix or (guess and f"Did you mean '{guess}'?")
    fix = fix or f"For a new variable, write '{spelling(left.words)} is initially ...'."
    return Mistake("unknown-name", left.words, message, fix)


def _missing_full_stop(d: Draft, words: Words) -> Mistake | None:
    has_verb = any(word in ("is", "are") for word in words[2:])
    for at in range(1, len(words)):
        begins_sentence = words[at].text[0].isupper() and (has_verb or is_text(words[at - 1]))
        if begins_sentence or is_text(words[at]):
            message = f"This sentence seems to run on into the next after {quoted(words[:at])}."
            return Mistake("missing-full-stop", words[:at], message, "Put a full stop there.")
    return None


def _description_as_subject(d: Draft, left: Term, right: Term) -> Mistake:
    name = spelling(without_article(left.words))
    what = "describes things at large" if left.qualities or left.places else "is a kind"
    message = f"{quoted(left.words)} {what}, so it cannot be {quoted(right.words)}."
    if left.kind and right.kind and not left.qualities:
        hint = f"For a kind, write 'is a kind of {right.kind}'. Otherwise choose another name."
    elif left.kind and not left.qualities:
        hint = similar_adjective(d, right.words) or "Put the name first, and the kind after 'is'."
    else:
        hint = f"For a name, write 'There is a {left.kind or 'thing'} called {name}.'"
    d.doubt(left.words if left.qualities else ())
    return Mistake("cannot-assert", d.sentence, message, hint)


def similar_adjective(d: Draft, words: Words) -> str | None:
    names = [name for p in d.world.properties if p.either_or for name in (p.name, p.opposite)]
    names += [each.name.lower() for each in d.world.instances if each.kind in d.adjectival]
    guess = closest(" ".join(words), names)
    return guess and f"Did you mean '{guess}'?"


def _unknown_predicate(d: Draft, left: Term, words: Words) -> Mistake:
    head = _head(d, words)
    rest = words[len(head) :]
    endings = [d.world.find(head[at:], Kind) for at in range(len(head))]
    if rest and (any(endings) or head == ("scenery",)):
        place = rest[d.world.verbs.prepositions_at(rest, 0)[0][1] :] or rest
        name = without_article(place)
        if not (name[0] in d.world.objects_by_word and name[-1] in d.world.objects_by_word):
            guess = closest(" ".join(name), (each.name.lower() for each in d.world.instances))
            hint = f"Did you mean '{guess}'?" if guess else "Declare it above this sentence."
            return Mistake("unknown-name", place, f"{quoted(place)} has not been named yet.", hint)
    for at in range(1, len(head)):
        if at > 1 and endings[at]:
            adjectives = without_article(head[:at])
            message = (
                f"{quoted(adjectives)} is not a property that a {' '.join(head[at:])} can have."
            )
            hint = f"Say first that it can be: 'A {' '.join(head[at:])} can be {adjectives[-1]}.'"
            return Mistake(
                "unknown-name", adjectives, message, similar_adjective(d, adjectives) or hint
            )
    if head[0] in ("a", "an") or without_article(head) in d.kinds_to_come:
        return not_a_kind(d, head)
    message = f"{quoted(words)} is not a kind, an adjective or a place that has been declared."
    subject = "the player" if isinstance(left.variable, Variable) else spelling(left.words)
    declare = f"For a new adjective, first write '{subject} can be {spelling(words)}.'"
    if words[0] in ARTICLES:
        declare = "If it is a place or a kind, declare it above this sentence."
    elif not ARTICLES.isdisjoint(words) or words[-1] in d.world.objects_by_word:
        declare = "A thing can be 'in', 'on' or 'part of' another, and a room 'north of' another."
    guess = closest(words[0], (name[0] for name in d.directions)) if len(words) > 2 else None
    fix = (guess and f"Did you mean '{guess}'?") or similar_adjective(d, words) or declare
    return Mistake("unknown-name", words, message, fix)
