"""Sentences that begin `Understand`. A condition is empty if there is no `when`."""

from typing import NamedTuple

from i7lite.problems import Mistake, messages, quoted
from i7lite.source import Word, Words, is_text, spelling
from i7lite.syntax.parts import Parts, each_of, following, plain, words_in
from i7lite.syntax.stretches import Loose, Stretch
from i7lite.syntax.tags import Tag
from i7lite.wording import fits


class AsNamed(NamedTuple):
    """`the lamp`, `red`, `giving it to (with nouns reversed)`."""

    words: Words
    name: Words
    reversal: Words


class AsPlural(NamedTuple):
    """`the plural of duck`."""

    words: Words
    name: Words


class AsMistake(NamedTuple):
    """`a mistake ("No.")`. The reply is one text, or is empty."""

    words: Words
    reply: Words


class AsToken(NamedTuple):
    """`"[upon]"`."""

    words: Words


As = AsNamed | AsPlural | AsMistake | AsToken


class UnderstandWords(NamedTuple):
    """`Understand "lantern" as the lamp`.

    Inform divides the meanings at every `and`, even one in a name. `undivided` is all of them.
    """

    words: Words
    texts: Words
    meanings: list[As]
    undivided: Words
    condition: Words


class UnderstandProperties(NamedTuple):
    """`Understand the colour property as describing a pot`, or only `referring to` it."""

    words: Words
    properties: list[Words]
    describes: bool
    owners: Words
    condition: Words


class UnderstandCommands(NamedTuple):
    """`Understand the command "grab" as "take"`. With no original, it is `as something new`."""

    words: Words
    commands: list[Words]
    original: Word | None


class UnderstandNothing(NamedTuple):
    """`Understand nothing as dropping`."""

    words: Words
    actions: Words


Understanding = UnderstandWords | UnderstandProperties | UnderstandCommands | UnderstandNothing

_AND_OR = ", and|, or|and|or|,"
_DOUBLE_AND_OR = Loose(", ,|and ,|or ,|and and|or or|and or", messages.DOUBLE_CONNECTIVE)
_LOOSE_AS = Loose(", as|and as|or as", messages.MARK_BEFORE_AS)
_LOOSE_WHEN = Loose(", when|, while", messages.NEEDLESS_COMMA)
_THE_COMMAND = "the command|the commands"
_LOOSE_COMMAND = Loose("command|commands|a command", messages.COMMAND_WITHOUT_THE)
_LOOSE_MISTAKE = Loose("mistake|the mistake|an mistake", messages.MISTAKE_WITHOUT_A)


def tag_understanding(sentence: Stretch) -> None:
    if not sentence.take_first("UNDERSTAND", "understand"):
        sentence.mark("UNDERSTAND")
    elif meaning := sentence.cut("AS", "as", _LOOSE_AS):
        meaning.cut("WHEN", "when|while", _LOOSE_WHEN)
        if not sentence.take_all("NOTHING", "nothing"):
            _tag_sides(sentence, meaning)


def _tag_sides(subject: Stretch, meaning: Stretch) -> None:
    if subject.take_first("THE_COMMAND", _THE_COMMAND, _LOOSE_COMMAND):
        for item in subject.split("AND", _AND_OR, _DOUBLE_AND_OR):
            item.take_first("THE_COMMAND", _THE_COMMAND, _LOOSE_COMMAND)
        if not meaning.take_all("SOMETHING_NEW", "something new"):
            _tag_texts(meaning)
    elif subject.words[-1] == "property":
        for item in subject.split("AND", _AND_OR):
            item.take_last("PROPERTY", "property")
        if not meaning.take_first("DESCRIBING", "describing"):
            meaning.take_first("REFERRING_TO", "referring to")
    else:
        _tag_texts(subject)
        for item in meaning.split("AND", _AND_OR):
            _tag_meaning(item)


def _tag_texts(texts: Stretch) -> None:
    for item in texts.split("AND", _AND_OR, _DOUBLE_AND_OR):
        if len(item.words) == 1 and is_text(item.words[0]):
            item.mark("TEXT")


def _tag_meaning(meaning: Stretch) -> None:
    words = meaning.words
    if is_text(words[0]):
        _tag_texts(meaning)
    elif "mistake" in words and _is_mistake(words):
        if reply := meaning.take_brackets():
            _tag_texts(reply)
        if not meaning.take_all("A_MISTAKE", "a mistake", _LOOSE_MISTAKE):
            meaning.take_first("A_MISTAKE", "a mistake", _LOOSE_MISTAKE)
    elif not meaning.take_first("PLURAL_OF", "the plural of|a plural of|plural of"):
        meaning.take_last("NOUNS_REVERSED", "( with nouns reversed )")


def _is_mistake(words: Words) -> bool:
    return fits("a/an/the? mistake", words) or fits("a/an/the? mistake ( (reply)", words)


class UnderstandingBuilder:
    def understand_words(self, parts: Parts) -> UnderstandWords:
        _, typed, _, meanings, *_ = parts
        return UnderstandWords(
            words_in(*parts),
            typed.meaning,
            meanings.meaning,
            meanings.words,
            following("WHEN", parts),
        )

    def meanings(self, parts: Parts) -> Tag:
        return Tag("meanings", words_in(*parts), list(parts[::2]))

    def as_mistake(self, parts: Parts) -> AsMistake:
        return AsMistake(words_in(*parts), following("OPEN", parts))

    as_named = plain(AsNamed, 0, 1)
    as_plural = plain(AsPlural, 1)
    as_token = plain(AsToken)

    def understand_properties(self, parts: Parts) -> UnderstandProperties:
        _, properties, _, manner, owners, *_ = parts
        describes, condition = manner.terminal == "DESCRIBING", following("WHEN", parts)
        return UnderstandProperties(
            words_in(*parts), properties.meaning, describes, owners.words, condition
        )

    def understand_commands(self, parts: Parts) -> UnderstandCommands:
        meaning = parts[-1]
        original = meaning.words[0] if meaning.terminal == "TEXT" else None
        return UnderstandCommands(words_in(*parts), each_of("WORDS", parts), original)

    def understand_nothing(self, parts: Parts) -> UnderstandNothing:
        return UnderstandNothing(words_in(*parts), following("AS", parts))

    def texts(self, parts: Parts) -> Tag:
        return Tag("texts", words_in(*parts), words_in(*parts[::2]))

    def properties(self, parts: Parts) -> Tag:
        return Tag("properties", words_in(*parts), each_of("WORDS", parts))


def misunderstanding(tags: list[Tag], position: int, expected: set[str]) -> Mistake:
    """Why the grammar does not allow the tag at this position of an `Understand` sentence."""
    terminals = {tag.terminal for tag in tags}
    if "AS" not in terminals or position == len(tags):
        where = words_in(*tags)
        return Mistake(messages.UNDERSTAND_WITHOUT_AS.at(where))
    where = tags[position].words
    if tags[position].terminal == "WHEN" and expected == {"$END"}:
        where = words_in(*tags[position:])
        return Mistake(messages.COMMAND_ALIAS_WITH_WHEN.at(where))
    if "THE_COMMAND" in terminals:
        where = following("AS", tags)
        return Mistake(
            messages.COMMAND_ALIAS_MISWORDED.at(where, meaning=quoted(words_in(*tags[position:])))
        )
    if "DESCRIBING" in expected:
        return Mistake(messages.PROPERTY_UNDERSTOOD_AS_OTHER.at(where))
    if "PROPERTY" in terminals:
        return Mistake(
            messages.PROPERTY_WORD_MISSING.at(where, name=quoted(tags[position - 1].words))
        )
    if "A_MISTAKE" in (tag.terminal for tag in tags[:position]):
        return Mistake(messages.MISTAKE_REPLY_MISWORDED.at(where))
    if len(where) > 1 and all(map(is_text, where)):
        return Mistake(
            messages.TEXTS_NOT_JOINED.at(where, first=where[0].text, second=where[1].text)
        )
    hint = (
        None if any(map(is_text, where)) else messages.PUT_IN_QUOTES.format(typed=spelling(where))
    )
    return Mistake(messages.TYPED_WORDS_UNQUOTED.at(where, help=hint))
