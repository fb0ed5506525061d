"""Places where the layout shows that a punctuation mark is missing, or is the wrong one."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property, partial

from i7lite.analysis.fixes.copies import Copy, Odds, Repair
from i7lite.problems import Mistake, Problem, messages
from i7lite.source import Span

_RULE = r"(?:Instead|Before|After|Check|Carry|Report|When|Every|Rule|To|At|This|First|Last|Does)\b"
_BLOCK = r"(?:if|unless|otherwise|else|while|repeat|--)(?!\w)"
_OPENS_BLOCK = re.compile(rf"{_RULE}|{_BLOCK}", re.IGNORECASE)
_OPENS_RULE = re.compile(rf"{_RULE}|--|\w+ rule for ")
_FIRST_PHRASE = re.compile(r"(?<=[\w\")]) (?:say|now|try|end|move|increase|decrease|if) ")
_TEXT_THEN_WORD = re.compile(r'"_+"(?=[\w\'])')
_NOT_PROSE = re.compile(r"\s*(?:table|equation|volume|book|part|chapter|section)\b", re.IGNORECASE)
_LINE_AND_NEXT = re.compile(r"(?m)^([ \t]*)(\S(?:.*\S)?)(?=[ \t]*\n([ \t]*)(\S))")
_RUN_ON = re.compile(r' (?<=[\w")] )(?<!!" )(?= *(?:The|A|An|It|He|She|They|There|Understand) )')
_NOT_A_LAST_WORD = re.compile(r"\b(?:is|are|of|in|on|called|and|or|from|to|as|by)$")
_DEFINITION = re.compile(r"Definition(?<!.Definition)\b([;.,]?)(?= +(?:an?|the|some\w+) )")
_TEXT_BEGINS = re.compile(r"(?i)(?<!\S)(?:say|saying|is|understand|or|and|about) +|\t+|[.!?] +")
_OWN_PARAGRAPH = re.compile(r"\S[ \t]*\n((?:Table|Volume|Book|Part|Chapter|Section) [^\n.]*)")
_ASIDE = re.compile(r"(?<!\()\b(?:this is|called) [^()]*\)")
_BEGIN = re.compile(r"\bbegin(?: \w+)?;")
_LONG_WORD = re.compile(r"[a-z]{4,}")
_MARKS = {".": "full stop", ";": "semicolon", ":": "colon", ",": "comma"}
_REASONS = {
    ":": "opens a rule or a block",
    ";": "is followed by another phrase",
    ".": "is the last phrase of its rule",
}
_ABOUT_PUNCTUATION = ("bad-punctuation", "missing-full-stop")


class Punctuation:
    def __init__(self, copy: Copy) -> None:
        self._copy = copy

    def _marks_between(self, opening: int, close: int) -> Iterator[Repair]:
        copy, text = self._copy, self._copy.skeleton
        for start, end, mark, odds in _sites(text, text.rfind("\n", 0, opening) + 1, close):
            if start > opening and not _NOT_PROSE.match(text, copy.paragraph_at(start)[0]):
                explain = partial(_explain, copy, start, end, mark)
                yield Repair(start, end, mark, odds, explain, divides=True)

    @cached_property
    def _full_stops(self) -> list[Repair]:
        return [
            each for each in self._marks_between(0, len(self._copy.skeleton)) if each.text == "."
        ]

    def elsewhere(self, error: Problem) -> Iterator[Repair]:
        """Sentences that run together may fail somewhere else."""
        copy, (_, start, end) = self._copy, error.span
        names = set(_LONG_WORD.findall(copy.skeleton[start:end].lower()))
        for repair in self._full_stops:
            if copy.paragraph_at(repair.start) != copy.paragraph_at(start):
                run_on = copy.skeleton[slice(*copy.clause_at(repair.start))].lower()
                yield repair._replace(
                    odds=Odds.LIKELY if any(each in run_on for each in names) else Odds.REMOTE
                )

    def within(self, error: Problem) -> Iterator[Repair]:
        """For slips in the faulty paragraph."""
        copy, (_, start, end) = self._copy, error.span
        here = copy.paragraph_at(start)
        yield from self._marks_between(*here)
        if error.name == "unclosed-text" and end == start + 1:
            yield from _openings(copy, error)
        elif error.name in ("bad-table", "bad-table-entry"):
            yield from _tabs(copy, error)
            yield from _end_of_table(copy, error)
        yield from _closings(copy, *copy.clause_at(start))
        yield from _colons(copy, *copy.clause_at(start))
        yield from _blank_lines(copy, *here)
        yield from _brackets(copy, *copy.clause_at(start))


def _sites(text: str, first: int, last: int) -> Iterator[tuple[int, int, str, Odds]]:
    """Where a mark might go, in place of anything between two offsets."""
    for found in _LINE_AND_NEXT.finditer(text, first, last):
        margin, line, next_margin, following = found.groups()
        end = found.end(2)
        if text.startswith("begin;", found.start(4)):  # which is the end of this line's phrase
            continue
        start = end - (line[-1] in _MARKS)
        is_deeper = len(next_margin.expandtabs(4)) > len(margin.expandtabs(4))
        if is_deeper and (not margin or _OPENS_BLOCK.match(line)) and ":" not in line:
            if not (line[-1] == ";" and _follows_begin(text, start)):
                yield start, end, ":", Odds.SURE
        elif margin and next_margin and not is_deeper and not _OPENS_BLOCK.match(line):
            if line[-1] not in ";.":
                yield start, end, ";", Odds.SURE
        elif following.isupper() and not next_margin and line[-1] == ";":
            yield start, end, ".", Odds.LIKELY
        elif following.isupper() and start == end and not line.endswith('!"'):
            yield start, end, ".", Odds.SURE
        elif margin and next_margin and start == end:
            yield start, end, ";", Odds.LIKELY
    for found in _RUN_ON.finditer(text, first, last):
        if not _NOT_A_LAST_WORD.search(text, max(found.start() - 8, 0), found.start()):
            yield found.start(), found.start(), ".", Odds.LIKELY
    for found in _DEFINITION.finditer(text, first, last):
        yield *found.span(1), ":", Odds.SURE


def _follows_begin(text: str, at: int) -> bool:
    """Among `begin` and `end`, a semicolon is right after `otherwise`, whatever the indentation."""
    return bool(_BEGIN.search(text, text.rfind("\n\n", 0, at) + 1, at + 1))


def _explain(copy: Copy, start: int, end: int, mark: str, cured: list[Problem]) -> Problem:
    text, first = copy.file.text, copy.clause_at(start)[0]
    first = max(first, text.rfind("\n", 0, start) + 1)
    words = " ".join(text[first:start].split())
    words = f"'{words}'" if len(words) < 70 else f"'... {words[-60:].partition(' ')[2]}'"
    where = Span(copy.file, start - (start == end), end)
    if mark == "." and start == end:
        return messages.SENTENCE_RUNS_ON.at(where, sentence=words)
    if len(cured) == 1 and cured[0].name in _ABOUT_PUNCTUATION:
        return cured[0]
    hint = (
        messages.ADD_THE_MARK
        if start == end
        else messages.CHANGE_THE_MARK.format(mark=_MARKS[text[start]])
    )
    return messages.MARK_NEEDED.at(
        where, clause=words, reason=_REASONS[mark], mark=_MARKS[mark], help=hint
    )


def _openings(copy: Copy, error: Problem) -> Iterator[Repair]:
    """Where a text might begin that has only its closing quotation mark."""
    text, close = copy.file.text, error.span.start
    line = text.rfind("\n", 0, close) + 1
    earliest = max(line, text.rfind('"', line, close) + 1)
    starts = [each.end() for each in _TEXT_BEGINS.finditer(text, earliest, close)]
    for start in [each for each in (line, *starts) if earliest <= each < close][:-7:-1]:
        words = " ".join(text[start:close].split()[:4])
        problem = error._replace(help=messages.OPEN_TEXT_BEFORE.format(opening=words))
        yield Repair(start, start, '"', Odds.SURE, partial(_just, problem))


def _closings(copy: Copy, first: int, last: int) -> Iterator[Repair]:
    """A text that runs over several lines, until a quotation mark that seems to open another."""
    for found in _TEXT_THEN_WORD.finditer(copy.skeleton, first, last + 1):
        end = copy.file.text.find("\n", *found.span())
        if end > 0:
            end -= copy.file.text[end - 1] == ";"
            where = Span(copy.file, found.start(), end)
            problem = messages.TEXT_RUNS_ON.at(where)
            yield Repair(end, end, '"', Odds.SURE, partial(_just, problem))


def _colons(copy: Copy, first: int, last: int) -> Iterator[Repair]:
    """A rule's opening words that its first phrase follows on the same line."""
    text = copy.skeleton
    if not _OPENS_RULE.match(text, first, last) or text[last : last + 1] == ":":
        return
    phrase = _FIRST_PHRASE.search(text, first, last)
    start, end = (phrase.start(), phrase.start()) if phrase else (last, last + 1)
    if phrase or text[start:end] in (".", ";"):
        yield Repair(start, end, ":", Odds.LIKELY, partial(_explain, copy, start, end, ":"), True)


def _end_of_table(copy: Copy, error: Problem) -> Iterator[Repair]:
    file, start, _ = error.span
    line = file.line_text(error.span.line)
    if file.text[start - 1 : start] == "\n" and "\t" not in line and not line.startswith('"'):
        for at in (start, start + len(line) + 1):
            message = messages.TABLE_HAS_NOT_ENDED
            problem = error._replace(message=message, help=messages.END_TABLE_WITH_BLANK_LINE)
            yield Repair(at, at, "\n", Odds.POSSIBLE, partial(_just, problem))


def _blank_lines(copy: Copy, opening: int, close: int) -> Iterator[Repair]:
    """A table or a heading that is not a paragraph of its own."""
    for found in _OWN_PARAGRAPH.finditer(copy.skeleton, opening + 2, close):
        start, end = found.span(1)
        mistake = Mistake(
            messages.NEEDS_OWN_PARAGRAPH.at(Span(copy.file, start, end), opening=found[1].strip())
        )
        yield Repair(start, start, "\n", Odds.LIKELY, partial(_just, mistake.problem))


def _brackets(copy: Copy, first: int, last: int) -> Iterator[Repair]:
    clause = copy.skeleton[first:last].rstrip()
    if clause.count("(") == clause.count(")") + 1:
        at, lone, missing = first + len(clause), clause.rindex("("), ")"
        problem = messages.BRACKET_LACKS_CLOSER.at(_character(copy, first + lone))
    elif clause.count("(") < clause.count(")") and (found := _ASIDE.search(clause)):
        at, lone, missing = first + found.start(), found.end() - 1, "("
        problem = messages.BRACKET_LACKS_OPENER.at(_character(copy, first + lone), aside=found[0])
    else:
        return
    yield Repair(at, at, missing, Odds.SURE, partial(_just, problem))


def _character(copy: Copy, at: int) -> Span:
    return Span(copy.file, at, at + 1)


def _tabs(copy: Copy, error: Problem) -> Iterator[Repair]:
    """Spaces that might stand for a tab, in a table's row or in its column names."""
    text = copy.skeleton
    opening, close = copy.paragraph_at(error.span.start)
    rows = list(re.compile(r"\S.*").finditer(text, opening, close))[1:]
    most = max((len(re.findall(r"\t+", row[0].rstrip())) for row in rows), default=0)
    for row in rows:
        if len(re.findall(r"\t+", row[0].rstrip())) != most - 1:
            continue
        if row is rows[0] or row.start() <= error.span.start < row.end():
            for gap in re.compile(r"(?<=\S) +(?=\S)").finditer(text, *row.span()):
                where = Span(copy.file, *gap.span())
                problem = messages.SPACES_FOR_ONE_TAB.at(where)
                yield Repair(*gap.span(), "\t", Odds.LIKELY, partial(_just, problem))


def _just(problem: Problem, cured: list[Problem]) -> Problem:
    return problem
