"""Parsing one sentence that stands outside any rule."""

from __future__ import annotations

from typing import Any

from i7lite.model.verbs import Verbs
from i7lite.problems import Mistake, Problems, messages, quoted
from i7lite.source import Name, Words
from i7lite.syntax import declaration_nodes as nodes
from i7lite.syntax import special
from i7lite.syntax.parsers import Parser, Unexpected
from i7lite.syntax.parts import Parts, each_of, plain, words_in
from i7lite.syntax.tagger import Tagger
from i7lite.syntax.tags import Tag

_PLAIN = nodes.Certainty.PLAIN
# Each sentence of one of these grammars has one of its terminals, and no other sentence has.
TELLING_TERMINALS = {
    "commands": ("UNDERSTAND", "IS_AN_ACTION"),
    "instructions": ("USE", "RELEASE", "TEST"),
    "rare": (
        *("RELATES", "THE_VERB", "INFINITIVE", "SPECIFIES", "IS", "DEFINED_BY", "IS_AN_ACTIVITY"),
        *("BEGINS", "ENDS", "IS_THE_FILE", "TRANSLATES", "IS_LISTED", "IS_NOT_LISTED"),
        *("SUBSTITUTES_FOR", "DOES_NOTHING", "RESPONSE_IS"),
    ),
}


class DeclarationParser:
    """Parses the sentences of one story. It sees verbs and directions as soon as they are added."""

    def __init__(self, verbs: Verbs, directions: set[Name], problems: Problems) -> None:
        self._problems = problems
        self._tagger = Tagger(verbs, directions)

    def parse(self, words: Words) -> nodes.Declaration | None:
        """The sentence's tree, or None if it has no verb."""
        marked = self._tagger.tag(words)
        if marked is None:
            return None
        tags = marked.finish()
        try:
            declaration: nodes.Declaration = _PARSER.parse(tags)
        except Unexpected as error:
            if tags[0].terminal == "UNDERSTAND":
                raise special.understand.misunderstanding(
                    tags, error.position, error.expected
                ) from None
            raise _malformed(words, tags[error.position :]) from None
        for warning in marked.warnings:
            self._problems.add(warning)
        return declaration


def _malformed(words: Words, rest: list[Tag]) -> Mistake:
    if not rest:
        return Mistake(messages.SENTENCE_STOPS_SHORT.at(words, last=quoted(words[-1:])))
    found = rest[0].words
    return Mistake(messages.WORDS_OUT_OF_PLACE.at(found))


def _assertion(words: Words, subject: Any, verb: Tag, other: Any, there: bool) -> nodes.Assertion:
    usage, certainty = (verb.meaning, _PLAIN) if verb.terminal == "VERB" else verb.meaning
    if usage.tense != "present":
        raise Mistake(messages.ASSERTION_NOT_PRESENT.at(verb.words))
    return nodes.Assertion(
        words, subject, verb.words, usage.meaning, certainty, other, there, usage.negated
    )


class _Builder:
    """Makes a node of each production, as the parser finishes it."""

    def assertion(self, parts: Parts) -> nodes.Assertion:
        subject, verb, other = parts
        return _assertion(subject.words + verb.words + other.words, subject, verb, other, False)

    def existence(self, parts: Parts) -> nodes.Assertion:
        _, verb, subject, *place = parts
        return _assertion(words_in(*parts), subject, verb, place[0] if place else None, True)

    def hedged(self, parts: Parts) -> Tag:
        meanings = {part.terminal: part.meaning for part in parts if part}
        if len(each_of("CERTAINTY", parts)) > 1:
            raise Mistake(messages.TWO_CERTAINTIES.at(words_in(*parts)))
        return Tag("hedged", words_in(*parts), (meanings["VERB"], meanings["CERTAINTY"]))

    def noun_list(self, parts: Parts) -> nodes.NounList:
        return nodes.NounList(words_in(*parts), list(parts[::2]))

    def related(self, parts: Parts) -> nodes.Related:
        return nodes.Related(words_in(*parts), parts[0].meaning, parts[1])

    def toward(self, parts: Parts) -> nodes.Toward:
        return nodes.Toward(words_in(*parts), parts[0].meaning, parts[1])

    def through(self, parts: Parts) -> nodes.Through:
        return nodes.Through(words_in(*parts), parts[1])

    def called(self, parts: Parts) -> nodes.Called:
        return nodes.Called(words_in(*parts), parts[0], parts[2].words)

    def furnished(self, parts: Parts) -> nodes.Furnished:
        return nodes.Furnished(words_in(*parts), parts[0], each_of("WORDS", parts[1:]))

    def alternatives(self, parts: Parts) -> nodes.Alternatives:
        owner, *options = each_of("WORDS", parts)
        either = parts[1].words[-1] == "either"
        return nodes.Alternatives(words_in(*parts), owner, options, either, words_in(parts[-1]))

    def scene_change(self, parts: Parts) -> nodes.SceneChange:
        scene, verb, ending, _, condition = parts
        begins = verb.terminal == "BEGINS"
        return nodes.SceneChange(
            words_in(*parts), scene.words, begins, words_in(ending), condition.words
        )

    def use_options(self, parts: Parts) -> nodes.UseOptions:
        return nodes.UseOptions(words_in(*parts), each_of("WORDS", parts))

    kind_of = plain(nodes.KindOf, 1)
    bare_text = plain(nodes.BareText)
    plural = plain(nodes.Plural, 1, 3)
    table_definition = plain(nodes.TableDefinition, 0, 2)
    media_file = plain(nodes.MediaFile, 0, 2)
    release_instruction = plain(nodes.ReleaseInstruction, 1)
    translation = plain(nodes.Translation, 0, 2, 4)


def _builders_for(grammar: str) -> list[object]:
    match grammar:
        case "commands":
            return [special.understand.UnderstandingBuilder(), special.actions.ActionBuilder()]
        case "instructions":
            return [_Builder(), special.scripts.ScriptBuilder()]
        case "rare":
            vocabulary = (
                special.relations.RelationBuilder(),
                special.units.UnitBuilder(),
                special.verbs.VerbBuilder(),
            )
            return [
                _Builder(),
                special.actions.ActionBuilder(),
                special.rule_changes.RuleChangeBuilder(),
                *vocabulary,
            ]
    return [_Builder()]


_PARSER = Parser("declarations", _builders_for, TELLING_TERMINALS)
