"""Things that are natural to write, and the wording that Inform wants for each."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import partial

from i7lite.analysis.fixes.copies import Copy, Odds, Repair
from i7lite.model import english
from i7lite.model.grammar import Literal
from i7lite.model.world import World
from i7lite.problems import Problem

Change = tuple[int, int, str]  # within a sentence

_PAST_STOP = 4  # characters
_LONGEST_SENTENCE = 2_000
_WAY = r"(?:north|south)(?:east|west)?|east|west"
_BE = r"\b(is|are)"
# Each pattern is looked for, in either case, in a sentence that has an error.
_REWORDINGS = (
    # The map, and where things are
    (rf"\bto the ({_WAY}) (of|from)\b", r"\1 of"),
    (rf"\b({_WAY}) to\b", r"\1 of"),
    (r"\b(north|south)[ -](east|west)\b", r"\1\2"),
    (rf"{_BE} ({_WAY}) (?!of\b|from\b|to\b|and\b)", r"\1 \2 of "),
    (r"\bupstairs (from|of)\b", "above"),
    (r"\bdownstairs (from|of)\b", "below"),
    (rf"{_BE} (inside|outside) (?!of\b|from\b)", r"\1 \2 from "),
    (rf"{_BE} (?:located|found|placed|situated|sitting|standing|lying|hidden|also) ", r"\1 "),
    (r"\b(?:sits|stands|lies|hangs|rests|lives|waits|sleeps|grows) (in|on)\b", r"is \1"),
    (r"^(.+) (is|are) scenery (in .+ and .+)", r"\1 \2 a backdrop. \1 \2 \3"),
    (r"\b(?:starts|begins) (in|on)\b", r"is \1"),
    (r"^((?:in|on) [^,]+), there\b", r"\1"),
    (rf"{_BE} off-stage\b", r"\1 nowhere"),
    (r"\bopens\b", "unlocks"),
    (r"\bdoor between (.+) and (.+)", r"door. It is north of \1 and south of \2"),
    # Kinds and properties
    (r"^(it|he|she|there)'s\b", r"\1 is"),
    (r"^(they)'re\b", r"\1 are"),
    (r"\b(an?) (?:type|sort) of\b", r"\1 kind of"),
    (r"\b(an?) (?-i:Kind) of\b", r"\1 kind of"),
    (r"\b(the) the\b", r"\1"),
    (r"\ban item\b", "a thing"),
    (
        r"\b(?:the )?((?:(?!the |is |if |now |when )[\w-]+ ){0,2}[\w-]+)'s (.+?) (is|by)\b",
        r"the \2 of the \1 \3",
    ),
    (r"\b(description|name|appearance) for\b", r"\1 of"),
    (rf"{_BE} (?:turned )?(on|off)$", r"\1 switched \2"),
    (rf"{_BE} lit$", r"\1 lighted"),
    (rf"{_BE} unlit$", r"\1 dark"),
    (rf"{_BE} ([\w-]+ or [\w-]+)$", r"can be \2"),
    (r"\b(?:cannot|can not|can't) be (?:taken|moved|picked up)$", "is fixed in place"),
    (r"\b(an? (?:number|text|truth state)) that (?:changes|can vary)$", r"\1 that varies"),
    (r"\bapplying to (?:something|an object)$", "applying to one thing"),
    (r"^understand (\S+) as something new$", r"Understand the command \1 as something new"),
    # Punctuation
    (r'^((?!say ).* (?:is|are) .*?\w)(?<! is)(?<! are)(?<! say),? (?="[^"]*"$)', r"\1. "),
    (r'^("_*!") (?=[a-z])', r"\1. "),
    (r"\bsay '(.*)'$", r'say "\1"'),
    (r'(?<=") and (?=")', ", "),
    # The openings of rules
    (r"^when (?:the )?(?:play|game|story) (?:begins|starts)$", "When play begins"),
    (r"^(?:on )?each turn\b", "Every turn"),
    (r"^(every turn|(?:instead|before|after|check|carry|report) .*?),? if\b", r"\1 when"),
    (r"^every turn in\b", "Every turn when the player is in"),
    (r"\b(during .+?) ((?:when|while) [^,]+)", r"\2 \1"),
    (r"\bgoing to (?=(?:north|south|east|west|up|down))", "going "),
    (r"\b(?:going into|entering)\b", "going to"),
    (r'\b(about "_*)" or "', r"\1/"),
    # Scenes
    (r"\b(?:begins|starts) (?:when|after|once|if|as)\b", "begins when"),
    (r"\b(?:ends|finishes|stops) (?:when|after|once|if|as)\b", "ends when"),
    (r"\b(begins|ends) (?:after|with) (.+)", r"\1 when \2 ends"),
    # Phrases
    (r"(?<=\w)([-+*/]|[<>]=?)(?=\d)", r" \1 "),
    (r" then$", ""),
    (r'(?<=") (?:and )?(?=(?:say|now) )|(?<=\w) (?=say ")', "; "),
)
_NO_VERB = r"^(?!.* (?:is|are|has|have|can|specifies|relates|means) )"
_WORD_LEFT_OUT = (
    (rf"{_NO_VERB}(.+?) (an?) ", r"\1 is \2 "),
    (rf"{_NO_VERB}(.+?)(?<![^s]s)(?<!ed) (in|on) ", r"\1 is \2 "),  # but not after a verb
    (rf"{_NO_VERB}(an? .+?) (an?) ", r"\1 has \2 "),
    (r"\b(an?) (?:kind(?! of\b)|of) ", r"\1 kind of "),
    (r"\b(has (?:an?|some) (?:number|text|truth state|time)) (?!.*\bcalled\b)", r"\1 called "),
    (r"(?<!that)(?<!which) varies$", " that varies"),
    (r"\ban action to\b", "an action applying to"),
    (r"\bapplying (?=one|two|nothing)", "applying to "),
)
# These would make any sentence pass, so each is tried only for one sort of error.
_FOR_ONE_ERROR = {
    "unknown-rulebook": (r"^(?:when|whenever)\b", "Every turn when"),
    "contradiction": (r"\binside of\b", "in"),
    "cannot-assert": (r"^(.+?) is (an? (?:room|thing|door|container))$", r"There is \2 called \1"),
}
# These reach past the punctuation that was taken to end the sentence.
_WITH_STOP = (
    (r"\b(mrs?|ms|dr|st|prof)\.(?= )", r"\1"),
    (r"^say:", "say"),
    (r"^(description|printed name|initial appearance):", r"The \1 is"),
    (r'^((?!instead|before|after|when|every).* (?:is|are) .*):(?=\s+")', r"\1."),
)
_CAPITALISED = re.compile(
    rf"{_BE} +(?=[A-Z])((?i:(?:{_WAY}|inside|outside) (?:of|from)|in|on|above|below))\b"
)
_ACTION_BEGINS = re.compile(
    r"(?i)\b(?:instead of|before|after|check|carry out|report|try|as) +(\w+)"
)
_PREPOSITION = re.compile(r" (?:in|into|inside|on|onto|with|to|at|from|about|for) ")


def repairs(copy: Copy, error: Problem, world: World) -> Iterator[Repair]:
    first, last = copy.clause_at(error.span.start)
    in_text = copy.file.text[error.span.start - 1 : error.span.start] == "["
    skeleton = copy.file.text if in_text else copy.skeleton
    if in_text:
        first, last = error.span[1:]
    if last - first > _LONGEST_SENTENCE or first >= last:
        return
    bare, written = skeleton[first:last].rstrip(), copy.file.text[first:last]
    special = _FOR_ONE_ERROR.get(error.name)
    usual = () if error.name == "contradiction" else _REWORDINGS
    further = slice(first, last + _PAST_STOP)
    likely = [
        *_reworded(bare, written, [*usual, *filter(None, [special])]),
        *_reworded(copy.skeleton[further], copy.file.text[further], _WITH_STOP),
        *_actions(bare, written, world),
        *_when_the_player(bare, world),
    ]
    possible = [*_reworded(bare, written, _WORD_LEFT_OUT), *_full_names(bare, world)]
    for changes, odds in ((likely, Odds.LIKELY), (possible, Odds.POSSIBLE)):
        for start, end, text in changes:
            start, end = first + start, first + end
            if copy.file.text[start:end] != text:
                hint = f"Write '{copy.clause_with(start, end, text)}'."
                yield Repair(start, end, text, odds, partial(_explain, error, hint))


def _explain(error: Problem, hint: str, cured: list[Problem]) -> Problem:
    return error._replace(help=hint)


def _reworded(bare: str, written: str, table: Iterable[tuple[str, str]]) -> Iterator[Change]:
    for pattern, wording in table:
        if found := re.search(pattern, bare, re.IGNORECASE):
            text = re.sub(r"\\(\d)", partial(_group, found, written), wording)
            if found.start() == 0 and written[0].isupper():
                text = text[0].upper() + text[1:]
            yield *found.span(), text
    if found := _CAPITALISED.search(bare):
        yield *found.span(2), found[2].lower()


def _group(found: re.Match[str], written: str, reference: re.Match[str]) -> str:
    return written[slice(*found.span(int(reference[1])))]


def _actions(bare: str, written: str, world: World) -> Iterator[Change]:
    """An action that goes by the player's words for it, and not by its name: `looking at`."""
    found = _ACTION_BEGINS.search(bare)
    if found is None:
        return
    verb, start = found[1].lower(), found.start(1)
    end = start + len(re.split(r",| when | while | instead", bare[start:])[0])
    rest = written[found.end(1) : end]
    wordings: dict[str, int] = {}  # by how many of the words after the verb they explain
    for command, lines in world.grammar.commands.items():
        if verb[:3] != command[:3] and len(command) > 2:
            continue
        for line in lines if verb in (command, english.present_participle(command)) else ():
            opening = line.elements[0] if line.elements else None
            particle, _, after = rest.lstrip().partition(" ")
            if line.action and not (isinstance(opening, Literal) and particle not in opening.words):
                nouns = f" {after}".rstrip() if isinstance(opening, Literal) else rest
                wording = _by_name(line.action.name, nouns)
                fixed = (each for each in line.elements if isinstance(each, Literal))
                fit = sum(1 if set(each.words) & set(rest.split()) else -1 for each in fixed)
                wordings[wording] = max(fit, wordings.get(wording, fit))
    best = max(wordings.values(), default=0)
    yield from ((start, end, wording) for wording, fit in wordings.items() if fit == best)


def _when_the_player(bare: str, world: World) -> Iterator[Change]:
    """`When the player takes the lamp` is `After taking the lamp`."""
    if found := re.match(r"(?i)when(?:ever)? the player (\w+?)(e?)s\b", bare):
        for participle in map(english.present_participle, (found[1] + found[2], found[1])):
            if any(name.split()[0] == participle for name in world.actions):
                yield *found.span(), f"After {participle}"


def _full_names(bare: str, world: World) -> Iterator[Change]:
    """Only objects can go by part of their names: `gold` will not do for `gold count`."""
    names = [each.name for each in world.variables if each.where]
    names += [each.name for each in world.instances if each.where and not each.kind.is_object]
    for name in names:
        words = name.split()
        if len(words) > 1 and name.lower() not in bare.lower():
            for part in (words[1:], words[:-1]):
                if found := re.search(rf"(?i)\b{re.escape(' '.join(part))}\b", bare):
                    yield *found.span(), name


def _by_name(name: str, nouns: str) -> str:
    verb, _, preposition = name.partition(" it ")
    if not preposition:
        return verb + nouns
    if not nouns:
        return name
    joined, count = _PREPOSITION.subn(f" {preposition} ", nouns, count=1)
    return verb + (joined if count else f"{nouns} {preposition} something")
