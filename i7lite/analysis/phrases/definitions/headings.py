"""The heading of a `To` phrase: its wording, parameters, options and result."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import pairwise

from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.phrases.descriptions import propositions
from i7lite.analysis.phrases.reading.brackets import split_aside
from i7lite.analysis.phrases.reading.diagnosis import diagnose
from i7lite.analysis.phrases.reading.local_names import check_local_name
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.analysis.phrases.reading.signatures import Parameter
from i7lite.analysis.phrases.texts.branches import SegmentRole
from i7lite.model import ir, kinds
from i7lite.model.kinds import Kind, KindVariable
from i7lite.model.phrases import Role
from i7lite.model.world import World
from i7lite.problems import Mistake, closest, quoted
from i7lite.source import Name, Words, is_text, split_at, without_article
from i7lite.wording import Fixed, Wording, after, before, fits, match, without_suffix

_BOUNDS = {kind.name: kind for kind in kinds.VAGUE_KINDS} | {"word value": kinds.VALUE}
_LONGEST_BOUND = max(len(name.split()) for name in _BOUNDS)
_FOR_INFORM_6 = {"condition", "storage", "variable", "table-reference"}


@dataclass(eq=False, repr=False)
class Heading:
    """What a heading says, with the kinds still as words."""

    role: Role = "do"
    wording: Wording = ()
    gaps: list[tuple[Words, Words]] = field(default_factory=list)  # each one's name and kind
    letters: dict[str, KindVariable] = field(default_factory=dict)
    result: Words = ()
    options: list[Name] = field(default_factory=list)
    exclusive_options: bool = False
    running_on: bool = False
    capitalised: bool = False
    name: Words = ()
    segment: SegmentRole | None = None


def _bad(words: Words, message: str, help: str | None = None) -> Mistake:
    return Mistake("bad-phrase-heading", words, message, help)


def read_heading(preamble: Words) -> Heading:
    heading = Heading()
    words, heading.name = split_aside(preamble[1:], "this", "is")
    words = _read_role(heading, _without_remarks(heading, words))
    if found := match("(wording) , (options)", words):
        words, options = found
        heading.options = [*split_at(options, ",", "or", "and/or")]
        heading.exclusive_options = "or" in options
        if heading.role == "say":
            raise _bad(options, "A 'To say' phrase cannot have a comma, or options after one.")
    if not words:
        raise _bad(preamble, f"{quoted(preamble)} gives no wording for the phrase.")
    heading.wording = tuple(_read_wording(heading, words))
    heading.capitalised = words[0].text[0].isupper()
    if any(pair == (None, None) for pair in pairwise(heading.wording)):
        raise _bad(words, "Two of this phrase's values have no word between them.")
    if words[0].startswith("say/") or "/say" in words[0]:
        raise _bad(words[:1], "'say' cannot have alternatives at the start of a phrase.")
    if heading.wording == (None,) and heading.role != "say":
        raise _bad(preamble, "A phrase needs at least one word of its own, outside brackets.")
    return heading


def _without_remarks(heading: Heading, words: Words) -> Words:
    """Of what may follow the wording, `-- running on` matters, and in Inform 6 so do segments."""
    words, _ = split_aside(without_suffix("( deprecated )", words), "documented", "at")
    if running_on := before("-- running on", words):
        words, heading.running_on = running_on, True
    found = match("say (wording) -- beginning/continuing/ending (construction)", words)
    if not found:
        return words
    wording, construction = found
    part = words[-len(construction) - 1]
    heading.segment = SegmentRole(part, construction[0], after("with marker", construction[1:]))
    return (words[0], *wording)


def _read_role(heading: Heading, words: Words) -> Words:
    if wording := after("say", words):
        heading.role = "say"
    elif wording := after("decide whether/if", words):
        heading.role = "condition"
    elif found := match("decide what/which (kind) is/are (wording)", words):
        heading.role = "value"
        heading.result, wording = found
    elif fits("decide whether/if", words):
        return ()
    elif fits("decide what/which (anything)", words):
        help = "Write it like 'To decide which number is the total:'."
        raise _bad(words, "This phrase does not say what kind of value it decides.", help)
    elif after("now", words):
        raise _bad(words, "A phrase cannot begin with 'now', which always makes a condition true.")
    return wording or words


def _read_wording(heading: Heading, words: Words) -> list[Fixed | None]:
    wording: list[Fixed | None] = []
    at = 0
    while at < len(words):
        word = words[at]
        if word == "(":
            end = _closing(words, at)
            _read_gap(heading, words[at + 1 : end], words[at : end + 1])
            wording.append(None)
            at = end
        elif is_text(word) or word == ")":
            raise _bad((word,), f"The wording of a phrase cannot include {quoted((word,))}.")
        else:
            choices = word.split("/") if word.strip("/") == word else [str(word)]
            optional = len(choices) > 1 and "--" in choices
            wording.append(Fixed(tuple(c for c in choices if c != "--" or not optional), optional))
        at += 1
    return wording


def _closing(words: Words, start: int) -> int:
    depth = 0
    for at in range(start, len(words)):
        depth += (words[at] == "(") - (words[at] == ")")
        if depth == 0:
            return at
    raise _bad(words[start:], "This bracket in the phrase's heading is never closed.")


def _read_gap(heading: Heading, words: Words, whole: Words) -> None:
    name, kind = match("(name) - (kind)", words) or ((), words)
    if not name and not after("name of kind", words):
        help = "Give a name and a kind, with spaces round the hyphen: '(N - a number)'."
        raise _bad(whole, f"{quoted(whole)} does not say what the phrase takes.", help)
    check_local_name(name)
    if name and any(name == other for other, _ in heading.gaps):
        raise _bad(name, f"Two of this phrase's values are both called {quoted(name)}.")
    heading.gaps.append((without_article(name), _note_letters(heading, kind)))


def _note_letters(heading: Heading, words: Words) -> Words:
    """Declare each kind variable, and shorten `arithmetic value of kind K` to `K`."""
    for at, letter in reversed([*enumerate(words)]):
        if len(letter) != 1 or not letter.text.isupper():
            continue
        head, tail = words[:at], words[at:]
        is_kind_name = len(tail) == 1 and bool(after("name of kind of", head))
        head = head if is_kind_name else before("of kind", head)
        for start in range(len(head))[-_LONGEST_BOUND:]:
            if bound := _BOUNDS.get(" ".join(head[start:]).removesuffix("s")):
                if letter in heading.letters:
                    message = f"The kind {letter.text} is declared twice in this heading."
                    raise _bad((letter,), message)
                heading.letters[letter] = KindVariable(str(letter), bound)
                return _note_letters(heading, head[:start] + tail)
    return words


def read_parameter(
    r: Reader, name: Words, words: Words, letters: dict[str, KindVariable]
) -> Parameter:
    if named := after("name of kind of?", words):
        return Parameter(_kind(r.world, named, letters), "kind", name)
    if kind := read_kind(r.world, words, letters):
        return Parameter(kind, name=name)
    if words[-1] in _FOR_INFORM_6 and not r.reading(words):
        message = f"Only a phrase written in Inform 6 can take {quoted(words)}."
        raise _bad(words, message, "Take a value instead, such as a truth state.")
    for noun in propositions.nouns(r, words):
        if noun.quantifier or (words[0] == "any" and noun.is_kind):
            message = f"A phrase takes one value at a time, so it cannot take {quoted(words)}."
            raise _bad(words, message, "Write 'a' or 'an' in front of the kind.")
        if noun.value is None or isinstance(noun.value, ir.Const):
            kind = kinds.OBJECT if noun.value and noun.domain.is_object else noun.domain
            return Parameter(kind, name=name, condition=None if noun.is_kind else noun)
        message = f"{quoted(words)} can change, so it cannot say what a phrase takes."
        raise _bad(words, message, "Name a kind, a description or a constant.")
    raise diagnose(r, words, "description")


def read_result(world: World, heading: Heading) -> Kind:
    if heading.role != "value":
        return kinds.TRUTH if heading.role == "condition" else kinds.NO_VALUE
    kind = _kind(world, heading.result, heading.letters)
    if kind is kinds.TRUTH and "state" in heading.result:
        message = "A phrase that decides a truth state is written as a condition."
        raise _bad(heading.result, message, "Begin it 'To decide whether'.")
    if kind in kinds.VAGUE_KINDS:
        message = f"{quoted(heading.result)} is too vague a kind for a phrase to decide."
        raise _bad(heading.result, message, "Name a kind, such as 'number' or 'object'.")
    return kind


def _kind(world: World, words: Words, letters: dict[str, KindVariable]) -> Kind:
    kind = read_kind(world, words, letters)
    if kind is None:
        meant = closest(" ".join(words), (each.name for each in world.kinds))
        help = meant and f"Did you mean '{meant}'?"
        raise Mistake("unknown-name", words, f"No kind is called {quoted(words)}.", help)
    return kind
