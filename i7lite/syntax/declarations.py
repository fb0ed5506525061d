"""Parsing one sentence that stands outside any rule."""

from __future__ import annotations

from typing import Any

from i7lite.model.verbs import Verbs
from i7lite.problems import Mistake, quoted
from i7lite.source import Name, Words
from i7lite.syntax import declaration_nodes as nodes
from i7lite.syntax.parsers import Unexpected, parser_for
from i7lite.syntax.tagger import Tagger
from i7lite.syntax.tags import Tag

Parts = list[Any]  # of a production: tags, nodes, and None for what was left out

_POSITIONS = ("FIRST", "LAST", "BEFORE", "AFTER", "INSTEAD_OF")


class DeclarationParser:
    """Parses the sentences of one story. It sees verbs and directions as soon as they are added."""

    def __init__(self, verbs: Verbs, directions: set[Name]) -> None:
        self._tagger = Tagger(verbs, directions)
        self._parser = parser_for("declarations", _BUILDER)

    def parse(self, words: Words) -> nodes.Declaration | None:
        """The sentence's tree, or None if it has no verb."""
        tags = self._tagger.tag(words)
        if tags is None:
            return None
        try:
            declaration: nodes.Declaration = self._parser.parse(tags)
        except Unexpected as error:
            raise _malformed(words, tags[error.position :]) from None
        return declaration


def _malformed(words: Words, rest: list[Tag]) -> Mistake:
    if not rest:
        message = f"This sentence stops short after {quoted(words[-1:])}."
        return Mistake("bad-sentence", words, message, "Is there a stray full stop?")
    found = rest[0].words
    return Mistake("bad-sentence", found, f"{quoted(found)} is out of place in this sentence.")


def _words(*parts: Any) -> Words:
    words: Words = ()
    for part in parts:
        if part:
            words += part.words
    return words


def _only(terminal: str, parts: Parts) -> list[Words]:
    return [part.words for part in parts if isinstance(part, Tag) and part.terminal == terminal]


def _after(terminal: str, parts: Parts) -> Words:
    """The words that follow an optional connective."""
    for part, following in zip(parts, parts[1:], strict=False):
        if isinstance(part, Tag) and part.terminal == terminal:
            return _words(following)
    return ()


def _assertion(parts: Parts, subject: Any, verb: Tag, other: Any) -> nodes.Assertion:
    words, (usage, adverbs) = _words(*parts), verb.meaning
    if len(adverbs) > 1:
        message = f"{quoted(verb.words)} gives two degrees of certainty at once."
        raise Mistake("bad-sentence", verb.words, message, "Keep one of the adverbs.")
    if usage.tense != "present":
        message = f"{quoted(verb.words)} is not in the present tense."
        hint = "Outside rules, a sentence says how things are when play begins."
        raise Mistake("cannot-assert", verb.words, message, hint)
    certainty = adverbs[0] if adverbs else nodes.Certainty.PLAIN
    existential = parts[0] is not subject
    return nodes.Assertion(
        words, subject, verb.words, usage.meaning, certainty, other, existential, usage.negated
    )


def _plain(node: Any, *kept: int) -> Any:
    """The builder for a node whose fields are just the words of some parts."""
    return lambda _, parts: node(_words(*parts), *(_words(parts[at]) for at in kept))


class _Builder:
    """Makes a node of each production, as the parser finishes it."""

    def assertion(self, parts: Parts) -> nodes.Assertion:
        return _assertion(parts, *parts)

    def existence(self, parts: Parts) -> nodes.Assertion:
        return _assertion(parts, parts[2], parts[1], parts[3] if len(parts) > 3 else None)

    def verb(self, parts: Parts) -> Tag:
        before, verb, after = parts
        if not (before or after):
            return Tag("verb", verb.words, (verb.meaning, ()))
        adverbs = [adverb.meaning for adverb in (before, after) if adverb]
        return Tag("verb", _words(*parts), (verb.meaning, adverbs))

    def noun(self, parts: Parts) -> nodes.Noun:
        return nodes.Noun(parts[0].words)

    def noun_list(self, parts: Parts) -> nodes.NounList:
        return nodes.NounList(_words(*parts), parts[::2])

    def related(self, parts: Parts) -> nodes.Related:
        return nodes.Related(_words(*parts), parts[0].meaning, parts[1])

    def toward(self, parts: Parts) -> nodes.Toward:
        return nodes.Toward(_words(*parts), parts[0].meaning, parts[1])

    def through(self, parts: Parts) -> nodes.Through:
        return nodes.Through(_words(*parts), parts[1])

    def called(self, parts: Parts) -> nodes.Called:
        return nodes.Called(_words(*parts), parts[0], parts[2].words)

    def furnished(self, parts: Parts) -> nodes.Furnished:
        return nodes.Furnished(_words(*parts), parts[0], _only("WORDS", parts))

    def alternatives(self, parts: Parts) -> nodes.Alternatives:
        owner, *options = _only("WORDS", parts)
        either = parts[1].words[-1] == "either"
        return nodes.Alternatives(_words(*parts), owner, options, either, _words(parts[-1]))

    def new_verb(self, parts: Parts) -> nodes.NewVerb:
        forms = _words(parts[2])[1:-1]
        return nodes.NewVerb(_words(*parts), parts[1].words, forms, _words(parts[-1]))

    def outcomes(self, parts: Parts) -> nodes.Outcomes:
        is_default = parts[1].terminal == "HAS_DEFAULT"
        return nodes.Outcomes(_words(*parts), parts[0].words, parts[2].words, is_default)

    def scene_change(self, parts: Parts) -> nodes.SceneChange:
        scene, verb, ending, _, condition = parts
        begins = verb.terminal == "BEGINS"
        return nodes.SceneChange(
            _words(*parts), scene.words, begins, _words(ending), condition.words
        )

    def listing(self, parts: Parts) -> nodes.Listing:
        terminal = parts[2].terminal if parts[2] else ""
        position = terminal.lower().removesuffix("_of") if terminal in _POSITIONS else ""
        return nodes.Listing(
            _words(*parts),
            rules=parts[0].meaning,
            negated=parts[1].terminal == "IS_NOT_LISTED",
            position=position,
            anchor=_after(terminal, parts) if position in ("before", "after", "instead") else (),
            rulebook=_after("IN", parts),
        )

    def substitution(self, parts: Parts) -> nodes.Substitution:
        proviso = parts[3].meaning if parts[3] else ((), False)
        return nodes.Substitution(_words(*parts), parts[0].words, parts[2].words, *proviso)

    def cancellation(self, parts: Parts) -> nodes.Cancellation:
        proviso = parts[2].meaning if parts[2] else ((), False)
        return nodes.Cancellation(_words(*parts), parts[0].meaning, *proviso)

    def response_text(self, parts: Parts) -> nodes.ResponseText:
        rule, verb, text = parts
        return nodes.ResponseText(_words(*parts), rule.words, verb.words[2:3], text.words)

    def rules(self, parts: Parts) -> Tag:
        return Tag("rules", _words(*parts), _only("WORDS", parts))

    def proviso(self, parts: Parts) -> Tag:
        return Tag("proviso", _words(*parts), (parts[1].words, parts[0].terminal == "UNLESS"))

    def use_options(self, parts: Parts) -> nodes.UseOptions:
        return nodes.UseOptions(_words(*parts), _only("WORDS", parts))

    kind_of = _plain(nodes.KindOf, 1)
    bare_text = _plain(nodes.BareText)
    understanding = _plain(nodes.Understanding)
    plural = _plain(nodes.Plural, 1, 3)
    notation = _plain(nodes.Notation, 0, 2)
    table_definition = _plain(nodes.TableDefinition, 0, 2)
    new_relation = _plain(nodes.NewRelation, 0, 2, 4, 6)
    new_action = _plain(nodes.NewAction, 0, 2)
    new_activity = _plain(nodes.NewActivity, 0, 2)
    media_file = _plain(nodes.MediaFile, 0, 2)
    test_script = _plain(nodes.Script, 1, 3)
    release_instruction = _plain(nodes.ReleaseInstruction, 1)
    translation = _plain(nodes.Translation, 0, 2, 4)
    episode = _plain(nodes.Episode, 2)


_BUILDER = _Builder()
