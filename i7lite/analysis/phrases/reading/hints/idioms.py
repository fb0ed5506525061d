"""What is natural to write in a rule, and the wording that Inform wants for it."""

from __future__ import annotations

from collections.abc import Iterator

from i7lite import budget
from i7lite.analysis.phrases.reading.hints.rewriting import clause_starts, rewritten, spliced
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model import english
from i7lite.model.entities import Instance, Property
from i7lite.model.kinds import DIRECTION
from i7lite.source import Words, is_text, spelling, without_article
from i7lite.wording import match, matches, read_wording

# Each is looked for anywhere in the faulty words.
_FACTS = {
    "=/==/equals": "is",
    "is equal to": "is",
    "!=/<>": "is not",
    "does not equal": "is not",
    "is not equal to": "is not",
    "&&/&": "and",
    "||": "or",
    "is/are more/higher/bigger/larger/over/above than?": "is greater than",
    "is/are fewer/lower/smaller/under/below than?": "is less than",
    "is greater than or equal to": "is at least",
    "is less than or equal to": "is at most",
    "(value) is between (low) and (high)": "{0} is at least {1} and {0} is at most {2}",
    "(one) and (other) are (state)": "{0} is {2} and {1} is {2}",
    "(one) or (other) is/are (state)": "{0} is {2} or {1} is {2}",
    "(value) is the? next (kind)": "{0} is the {1} after {0}",
    "(value) is the? previous (kind)": "{0} is the {1} before {0}",
    "the time is": "the time of day is",
    "things carried": "things carried by the player",
    "things worn": "things worn by the player",
    "the other side": "the other side of the item described",
    # Things and places
    "here": "in the location",
    "inside of?": "in",
    "on top of": "on",
    "the? current room/location": "the location",
    "(thing) is/are in the? player's? inventory": "the player carries {0}",
    "(thing) is/are not in the? player's? inventory": "the player does not carry {0}",
    "turned? on": "switched on",
    "turned? off": "switched off",
    # The past
    "the? player has/had not (done)": "we have not {0}",
    "the? player has/had (done)": "we have {0}",
    "(thing) has/have/is/are/was not been? (done)": "we have not {1} {0}",
    "(thing) has/have/is/are/was been? (done)": "we have {1} {0}",
    "the? player has visited/entered (room)": "{0} is visited",
    "the? player has been in/to (room)": "{0} is visited",
    # Scenes
    "has/is? started/begun/began": "has happened",
    "has not started/begun": "has not happened",
    "has/is finished/over/ended": "has ended",
    "has/is not finished/over/ended": "has not ended",
    "running/playing/active/ongoing/occurring": "happening",
}
_ACTIONS = {
    "leaving/exiting from? (room)": "going from {0}",
    "leaving (container)": "exiting from {0}",
    "going into/inside (room)": "going to {0}",
    "something/anything other than": "something which is not",
    "something/anything except/but/besides": "something which is not",
    "someone/anyone other than": "someone who is not",
    "someone/anyone except/but/besides": "someone who is not",
}
# These stand for the whole of a phrase, or of a substitution.
_PHRASES = {
    "let (name) =/is/equal (value)": "let {0} be {1}",
    "(name) = (value)": "now {0} is {1}",
    "(name) += (amount)": "increase {0} by {1}",
    "(name) -= (amount)": "decrease {0} by {1}",
    "add (amount) to (name)": "increase {1} by {0}",
    "subtract/take/deduct (amount) from (name)": "decrease {1} by {0}",
    "increment/raise (name) by (amount)": "increase {0} by {1}",
    "decrement/reduce/lower (name) by (amount)": "decrease {0} by {1}",
    "increase (name)": "increment {0}",
    "decrease (name)": "decrement {0}",
    "set (name) to/as (value)": "now {0} is {1}",
    "make (name) (state)": "now {0} is {1}",
    "now? (name) becomes (state)": "now {0} is {1}",
    "(name) is/are now (state)": "now {0} is {1}",
    "print/write/display/show/echo (text)": "say {0}",
    "give (thing) to (person)": "now {1} carries {0}",
    "give the? player (thing)": "now the player carries {0}",
    "put/place (thing) in/into (place)": "now {0} is in {1}",
    "put/place (thing) on/onto (place)": "now {0} is on {1}",
    "go/teleport to (room)": "move the player to {0}",
    "teleport/send (thing) to (room)": "move {0} to {1}",
    "remove (thing) from the? game/world/story": "remove {0} from play",
    "destroy/hide/delete (thing)": "now {0} is nowhere",
    "open (thing)": "now {0} is open",
    "close (thing)": "now {0} is closed",
    "lock (thing)": "now {0} is locked",
    "unlock (thing)": "now {0} is unlocked",
    "end the? game": "end the story",
    "end the? game/story saying/with? (text)": "end the story saying {0}",
    "win the? game?": "end the story finally",
    "return (value)": "decide on {0}",
    "return": "stop",
}
_SUBSTITUTIONS = {
    "new line": "line break",
    "newline/br": "line break",
    "new paragraph": "paragraph break",
    "para/p": "paragraph break",
    "italics/i": "italic type",
    "b": "bold type",
    "end italic/italics/bold type?": "roman type",
    "normal/plain/regular type/text?": "roman type",
    "quote": "quotation mark",
    "elif/elseif/elsif (condition)": "otherwise if {0}",
    "random/randomly": "at random",
}
_WHOLE = {"phrase": _PHRASES, "substitution": _SUBSTITUTIONS}
_BEFORE_AN_ACTION = ("try", "trying", "silently", "or")
_LONGEST_NAME = 4  # words


def rewordings(r: Reader, words: Words, sort: str) -> Iterator[str]:
    budget.spend(len(_FACTS) * len(words) * len(clause_starts(words)) * 3)
    yield from _journeys(r, words)
    for wording, template in _WHOLE.get(sort, {}).items():
        for gaps in matches(wording, words):
            yield template.format(*map(spelling, gaps))
    yield from _possessives(r, words)
    yield from _participles(r, words, sort)
    yield from _topics(words)
    for wording, template in (_ACTIONS if sort == "action" else _FACTS).items():
        yield from rewritten(words, read_wording(wording), template)
    yield from _with_verb_repeated(r, words)


def _journeys(r: Reader, words: Words) -> Iterator[str]:
    """`move Bob north`."""
    way = r.world.find(words[-1:], Instance)
    if (
        way
        and way.kind is DIRECTION
        and (found := match("move/send (person) to? the?", words[:-1]))
    ):
        yield f"try {spelling(found[0])} going {words[-1]}"


def _possessives(r: Reader, words: Words) -> Iterator[str]:
    """`the old mule's temper` is `the temper of the old mule`."""
    for at, word in enumerate(words):
        if not word.endswith("'s"):
            continue
        ends = range(min(at + _LONGEST_NAME, len(words)), at + 1, -1)
        end = next((each for each in ends if r.world.has(words[at + 1 : each], Property)), at + 2)
        for start in range(max(at - _LONGEST_NAME, 0), at + 1):
            owner = spelling(words[start : at + 1]).removesuffix("'s")
            yield spliced(words, start, end, f"the {spelling(words[at + 1 : end])} of {owner}")


def _participles(r: Reader, words: Words, sort: str) -> Iterator[str]:
    """`try open the box`, `Bob opens the box` and `asking Bob to open the box`."""
    for at, word in enumerate(words):
        stems = (word, word.removesuffix("s"), word.removesuffix("es")) if word.isalpha() else ()
        participles = (english.present_participle(each) for each in stems if each)
        participle = next(filter(r.phrasebook.begins_action, participles), None)
        if participle is None:
            continue
        if at and words[at - 1] == "to" and "asking" in words[:at]:
            yield spliced(words, at, at + 1, f"try {participle}")
        elif sort == "action" or any(each in words[:at] for each in _BEFORE_AN_ACTION):
            yield spliced(words, at, at + 1, participle)
        elif sort == "phrase" and not at:
            yield spliced(words, at, at + 1, f"try {participle}")


def _topics(words: Words) -> Iterator[str]:
    found = match("(action) about (topic)", words)
    if found and not any(map(is_text, found[1])):
        yield f'{spelling(found[0])} about "{spelling(without_article(found[1]))}"'


def _with_verb_repeated(r: Reader, words: Words) -> Iterator[str]:
    """`the cat is in the Hall or the Yard` needs `the cat is in` again."""
    verbs = r.world.verbs
    for at, joiner in enumerate(words):
        if joiner not in ("and", "or"):
            continue
        start = max(clause_starts(words[:at]))
        for end in range(at - 1, start + 1, -1):
            last, opening = words[end - 1], words[start:end]
            if last == "not" or last in verbs.usage_lengths or verbs.begins_preposition(last):
                meant = "and" if "not" in opening else joiner  # `not red or blue` is neither
                yield spliced(words, at, at + 1, f"{meant} {spelling(opening)}")
