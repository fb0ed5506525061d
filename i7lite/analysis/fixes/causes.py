"""Errors whose cause is in an earlier sentence, which left an object of the wrong kind."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from i7lite.analysis.fixes.copies import QUOTATION, Copy, Odds, Repair
from i7lite.analysis.names import as_subject
from i7lite.analysis.warnings.accidents import accident, is_named_as_door, swallowed_clause
from i7lite.model import kinds
from i7lite.model.entities import Adjective, Instance, Property
from i7lite.model.kinds import Kind
from i7lite.model.world import World
from i7lite.problems import Note, Problem, messages, quoted
from i7lite.source import Words, span_of, without_article
from i7lite.syntax.lexer import words_of

_ABOUT_KINDS = ("property-not-provided", "bad-placement", "contradiction", "wrong-kind")


def repairs(copy: Copy, error: Problem, world: World) -> Iterator[Repair]:
    """Sentences that would say what kind of thing the error's subject is."""
    for subject in _subjects(error, world):
        file, start, _ = span_of(subject.where)
        kind = _kind_meant(subject, _words(error), world) if file is copy.read else None
        if kind:
            at = len(file.text[: copy.paragraph_at(start)[1]].rstrip())
            sentence = messages.IS_OF_KIND.format(
                subject=as_subject(subject), kind=kind.with_article
            )
            yield Repair(at, at, f"\n\n{sentence}", Odds.POSSIBLE, partial(_explain, subject, kind))


def with_cause(error: Problem, world: World) -> Problem:
    """The error, pointing to the sentence that made its subject by accident."""
    for subject in _subjects(error, world):
        if found := accident(world, subject):
            return error._replace(help=found.help, note=_made_by(found.sentence, subject))
        if clause := swallowed_clause(world, subject):
            help = messages.CLAUSE_IN_NAME.format(clause=quoted(clause))
            return error._replace(help=help, note=_made_by(subject.where, subject))
    return error


def _words(error: Problem) -> Words:
    file, start, end = error.span
    return words_of(file.text[start:end])


def _subjects(error: Problem, world: World) -> list[Instance]:
    """The story's objects that an error is about, if it may be about their kinds."""
    if error.name not in _ABOUT_KINDS:
        return []
    names = (without_article(words_of(each)) for each in QUOTATION.findall(error.message))
    named = (world.find(each, Instance) for each in names)
    return [each for each in named if each and each.where]


def _kind_meant(subject: Instance, words: Words, world: World) -> Kind | None:
    if found := accident(world, subject):
        return kinds.DOOR if found.may_be_door else None
    if subject.kind is kinds.THING and is_named_as_door(subject):
        return kinds.DOOR
    owners = [
        owner
        for prop in _properties_in(words, world)
        for owner in prop.owners
        if isinstance(owner, Kind) and owner.is_a(subject.kind)
    ]
    narrower = [each for each in owners if each not in (subject.kind, kinds.DOOR)]
    return narrower[-1] if narrower else None


def _properties_in(words: Words, world: World) -> Iterator[Property]:
    for at in range(len(words)):
        for name in (words[at : at + 1], words[at : at + 2]):
            adjective = world.find(name, Adjective)
            senses = adjective.senses if adjective else ()
            yield from filter(None, (world.find(name, Property), *(e.property for e in senses)))


def _explain(subject: Instance, kind: Kind, cured: list[Problem]) -> Problem:
    help = messages.SAY_ITS_KIND.format(subject=as_subject(subject), kind=kind.with_article)
    return cured[0]._replace(help=help, note=_made_by(subject.where, subject))


def _made_by(words: Words, subject: Instance) -> Note:
    text = messages.THIS_MADE_IT.format(subject=subject, kind=subject.kind.with_article)
    return Note(span_of(words), text)
