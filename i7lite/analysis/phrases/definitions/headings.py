"""The heading of a `To` phrase: its wording, parameters, options and result."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import pairwise

from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.phrases.descriptions import propositions
from i7lite.analysis.phrases.reading.brackets import split_aside
from i7lite.analysis.phrases.reading.citations import citation_of
from i7lite.analysis.phrases.reading.diagnosis import diagnose
from i7lite.analysis.phrases.reading.local_names import check_local_name
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.analysis.phrases.reading.signatures import Parameter
from i7lite.analysis.phrases.texts.branches import SegmentRole
from i7lite.model import ir, kinds
from i7lite.model.kinds import Kind, KindVariable
from i7lite.model.phrases import Role
from i7lite.model.world import World
from i7lite.problems import Mistake, closest, messages
from i7lite.source import Name, Words, is_text, split_at, without_article
from i7lite.wording import Fixed, Wording, after, before, fits, match, without_suffix

_BOUNDS = {kind.name: kind for kind in kinds.VAGUE_KINDS} | {"word value": kinds.VALUE}
_LONGEST_BOUND = max(len(name.split()) for name in _BOUNDS)
_FOR_INFORM_6 = {"condition", "storage", "variable", "table-reference"}


@dataclass(eq=False, repr=False)
class Heading:
    """What a heading says, with the kinds still as words."""

    role: Role = "do"
    words: Words = ()  # those of the wording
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


def read_heading(preamble: Words) -> Heading:
    heading = Heading()
    words, heading.name = split_aside(preamble[1:], "this", "is")
    words = _read_role(heading, _without_remarks(heading, words))
    if found := match("(wording) , (options)", words):
        words, options = found
        heading.options = [*split_at(options, ",", "or", "and/or")]
        heading.exclusive_options = "or" in options
        if heading.role == "say":
            raise Mistake(messages.COMMA_IN_SAY_HEADING.at(options))
    if not words:
        raise Mistake(messages.PHRASE_WITHOUT_WORDING.at(preamble))
    heading.words, heading.wording = words, tuple(_read_wording(heading, words))
    heading.capitalised = words[0].text[0].isupper()
    if any(pair == (None, None) for pair in pairwise(heading.wording)):
        raise Mistake(messages.ADJACENT_PARAMETERS.at(words))
    if words[0].startswith("say/") or "/say" in words[0]:
        raise Mistake(messages.SAY_WITH_ALTERNATIVES.at(words[:1]))
    if heading.wording == (None,) and heading.role != "say":
        raise Mistake(messages.PHRASE_WITHOUT_OWN_WORD.at(preamble))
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
        raise Mistake(messages.RESULT_KIND_MISSING.at(words))
    elif after("now", words):
        raise Mistake(messages.PHRASE_BEGINS_WITH_NOW.at(words))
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
            raise Mistake(messages.MARK_IN_PHRASE_WORDING.at((word,)))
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
    raise Mistake(messages.HEADING_BRACKET_UNCLOSED.at(words[start:]))


def _read_gap(heading: Heading, words: Words, whole: Words) -> None:
    name, kind = match("(name) - (kind)", words) or ((), words)
    if not name and not after("name of kind", words):
        raise Mistake(messages.PARAMETER_MISWORDED.at(whole))
    check_local_name(name)
    if name and any(name == other for other, _ in heading.gaps):
        raise Mistake(messages.PARAMETER_NAME_REPEATED.at(name))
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
                    raise Mistake(messages.KIND_VARIABLE_REPEATED.at((letter,), letter=letter.text))
                heading.letters[letter] = KindVariable(str(letter), bound)
                return _note_letters(heading, head[:start] + tail)
    return words


def read_parameter(
    r: Reader, name: Words, words: Words, letters: dict[str, KindVariable]
) -> Parameter:
    if named := after("name of kind of?", words):
        return Parameter(_kind(r.world, named, letters), "kind", name)
    if kind := read_kind(r.world, words, letters):
        r.analysis.mentions.note(words, kind)
        return Parameter(kind, name=name)
    if words[-1] in _FOR_INFORM_6 and not r.reading(words):
        raise Mistake(messages.PARAMETER_FOR_INFORM_6.at(words))
    for noun in propositions.nouns(r, words):
        if noun.quantifier or (words[0] == "any" and noun.is_kind):
            raise Mistake(messages.PLURAL_PARAMETER.at(words))
        if noun.value is None or isinstance(noun.value, ir.Const):
            kind = kinds.OBJECT if noun.value and noun.domain.is_object else noun.domain
            test = propositions.matches(r, noun, ir.Local("", kind)) or ir.TRUE
            r.analysis.mentions.note_all([citation_of(noun), test])
            return Parameter(kind, name=name, condition=None if noun.is_kind else noun)
        raise Mistake(messages.PARAMETER_KIND_VARIES.at(words))
    raise diagnose(r, words, "description")


def read_result(world: World, heading: Heading) -> Kind:
    if heading.role != "value":
        return kinds.TRUTH if heading.role == "condition" else kinds.NO_VALUE
    kind = _kind(world, heading.result, heading.letters)
    if kind is kinds.TRUTH and "state" in heading.result:
        raise Mistake(messages.DECIDES_TRUTH_STATE.at(heading.result))
    if kind in kinds.VAGUE_KINDS:
        raise Mistake(messages.RESULT_KIND_VAGUE.at(heading.result))
    return kind


def _kind(world: World, words: Words, letters: dict[str, KindVariable]) -> Kind:
    kind = read_kind(world, words, letters)
    if kind is None:
        meant = closest(" ".join(words), (each.name for each in world.kinds))
        raise Mistake(messages.UNKNOWN_KIND_IN_HEADING.at(words, meant=meant))
    return kind
