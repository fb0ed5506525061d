"""The substitutions that divide a text: `[if ...]`, `[one of]` and `[first time]`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from i7lite.analysis.phrases.reading.callings import declare_callings
from i7lite.analysis.phrases.reading.diagnosis import required_condition
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model import ir, primitives
from i7lite.model.kinds import NUMBER
from i7lite.model.rules import AlternativesSite
from i7lite.problems import Mistake, messages, quoted
from i7lite.source import Words, split_at
from i7lite.syntax import limits
from i7lite.wording import after, fits

_ENDINGS = (
    "cycling",
    "stopping",
    "at random",
    "purely at random",
    "then at random",
    "then purely at random",
    "sticky random",
    "in random order",
    "as decreasingly likely outcomes",
)
_MARKERS = frozenset(
    (*_ENDINGS, "one of", "or", "first time", "only", "otherwise", "else", "end if", "end unless")
)
_OPENINGS = {"if", "unless", *(each.split()[0] for each in _MARKERS)}


class SegmentRole(NamedTuple):
    """From a heading's `-- ending say_one_of with marker X`."""

    part: str  # "beginning", "continuing" or "ending"
    construction: str
    marker: Words


class Segment(ir.Do):
    """A substitution that is one piece of a construction that the story defines in Inform 6."""

    def __init__(self, if_stray: ir.Expr, role: SegmentRole, words: Words) -> None:
        super().__init__(if_stray)
        self.role = role
        self.words = words

    def joined(
        self, earlier: "list[Segment]", arms: list[list[ir.Statement]]
    ) -> list[ir.Statement]:
        """The code of the construction that this one ends."""
        raise NotImplementedError

    def choosing(self, key: str, count: int) -> tuple[list[ir.Statement], ir.Expr]:
        """For the end of a `[one of]`: the code that chooses, and the choice, counted from 0."""
        raise NotImplementedError


@dataclass(eq=False, repr=False)
class _Open:
    """A construction that has begun. An `[if]` has a test for each arm."""

    sort: str
    words: Words
    arms: list[list[ir.Statement]] = field(default_factory=lambda: [[]])
    tests: list[ir.Expr] = field(default_factory=list)
    otherwises: list[Words] = field(default_factory=list)
    is_exhausted: bool = False  # by a plain `[otherwise]`
    segments: list[Segment] = field(default_factory=list)


class Branches:
    """Gathers the code for one text, term by term."""

    def __init__(self, r: Reader, where: Words) -> None:
        self._r = r
        self._open = [_Open("text", where, [[ir.Print(opening=True)]])]

    def add(self, code: list[ir.Statement]) -> None:
        for statement in code:
            arm = self._open[-1].arms[-1]
            last = arm[-1] if arm else None
            if isinstance(statement, Segment):
                self._segment(statement)
            elif isinstance(last, ir.Print) and isinstance(statement, ir.Print):
                last.text += statement.text
            else:
                arm.append(statement)

    def add_newline(self) -> None:
        arm = self._open[-1].arms[-1]
        if arm and isinstance(last := arm[-1], ir.Print):
            last.text += "\n"
        else:
            arm.append(ir.Do(self._r.call(primitives.NEW_LINE)))

    def is_marker(self, words: Words) -> bool:
        if words[0] not in _OPENINGS:
            return False
        return " ".join(words) in _MARKERS or fits("otherwise/else? if/unless (condition)", words)

    def mark(self, words: Words) -> None:
        marker = " ".join(words)
        if words[0] in ("if", "unless"):
            if self._open[-1].sort == "if":
                raise Mistake(messages.IF_INSIDE_IF.at(words, marker=quoted(words)[1:-1]))
            self._begin("if", words).tests.append(self._test(words))
        elif words[0] in ("otherwise", "else"):
            self._otherwise(self._inside("if", words), words)
        elif words[0] == "end":
            self._inside("if", words)
            self._end_if()
        elif marker in ("one of", "first time"):
            self.add([ir.Print()])
            self._begin(marker, words)
        elif marker == "or":
            self._inside("one of", words).arms.append([])
        elif marker == "only":
            self._inside("first time", words).arms.append([])
            self._end_alternatives("first time", words)
        else:
            self._inside("one of", words)
            self._end_alternatives(marker, words)

    def _segment(self, segment: Segment) -> None:
        (part, construction, marker), words = segment.role, segment.words
        if marker and construction == "say_one_of":
            self._inside("one of", words)
            self._end_alternatives(segment, words)
        elif part == "beginning":
            self._begin(construction, words).segments.append(segment)
        elif part == "continuing":
            self._inside(construction, words).segments.append(segment)
            self._open[-1].arms.append([])
        else:
            whole = self._inside(construction, words)
            self._open.pop()
            self.add(segment.joined(whole.segments, whole.arms))

    def _otherwise(self, branch: _Open, words: Words) -> None:
        test = after("otherwise/else", words)
        if branch.is_exhausted:
            if not test:
                raise Mistake(
                    messages.SECOND_OTHERWISE_IN_TEXT.at(words, marker=quoted(words)[1:-1])
                )
            self._r.analysis.problems.add(
                messages.BRANCH_NEVER_SAID.at(words, marker=quoted(words)[1:-1])
            )
        branch.arms.append([])
        branch.otherwises.append(words)
        branch.tests.append(self._test(test) if test else ir.TRUE)
        branch.is_exhausted |= not test

    def finish(self) -> list[ir.Statement]:
        while self._open[-1].sort == "if":
            self._end_if()
        if len(self._open) > 1:
            unclosed = self._open[-1]
            ending = "[only]" if unclosed.sort == "first time" else "[at random] or [cycling]"
            closer = None if unclosed.segments else ending
            raise Mistake(
                messages.MARKER_UNCLOSED.at(
                    unclosed.words, marker=quoted(unclosed.words)[1:-1], closer=closer
                )
            )
        return self._open[0].arms[0]

    def _begin(self, sort: str, words: Words) -> _Open:
        if len(self._open) > limits.TEXT_DEPTH:
            raise Mistake(messages.SUBSTITUTIONS_TOO_DEEP.at(words, limit=limits.TEXT_DEPTH))
        self._open.append(_Open(sort, words))
        return self._open[-1]

    def _inside(self, sort: str, words: Words) -> _Open:
        innermost = self._open[-1]
        if innermost.sort == sort:
            return innermost
        if any(each.sort == sort for each in self._open):
            raise Mistake(
                messages.MARKERS_OVERLAP.at(words, marker=quoted(words)[1:-1], sort=innermost.sort)
            )
        raise Mistake(
            messages.MARKER_WITHOUT_OPENER.at(words, marker=quoted(words)[1:-1], sort=sort)
        )

    def _test(self, words: Words) -> ir.Expr:
        r = self._r.within(self._r.scope)
        test: ir.Expr = ir.FALSE
        if "," in words and len(split_at(words, ",")) > 1:
            r.problems.add(messages.COMMA_IN_SUBSTITUTION.at(words))
        with r.problems:
            test = declare_callings(r, required_condition(r, words[1:]), words)
        return ir.Not(test) if words[0] == "unless" else test

    def _end_if(self) -> None:
        branch = self._open.pop()
        self.add(chain_of(branch.tests, branch.arms, [branch.words, *branch.otherwises]))

    def _end_alternatives(self, mode: str | Segment, end: Words) -> None:
        r, choices = self._r, self._open.pop()
        word = self._open[0].words[0]
        key = r.analysis.site(word, choices.words[0].start - word.start, word)
        chosen, count = ir.Local("", NUMBER), len(choices.arms)
        if isinstance(mode, Segment):
            code, choosing = mode.choosing(key, count)
            self.add(code)
        else:
            r.world.alternatives[key] = AlternativesSite(choices.words + end, count, mode)
            choosing = r.call(primitives.CHOOSE_ALTERNATIVE, key, count, mode)
        tests: list[ir.Expr] = [
            ir.Compare("==", chosen, ir.Const(at, NUMBER)) for at in range(count)
        ]
        arms = [ir.If(test, arm, []) for test, arm in zip(tests, choices.arms, strict=True)]
        self.add([ir.Assign(chosen, choosing), *arms, ir.Print()])


def chain_of(
    tests: list[ir.Expr], arms: list[list[ir.Statement]], openings: Sequence[Words] = ()
) -> list[ir.Statement]:
    """Run the arm of the first test to pass or, failing that, the extra arm if there is one.

    `openings` has the words that begin each arm, for `test --coverage`.
    """
    places = dict(enumerate(openings))
    code = arms[-1] if len(arms) > len(tests) else []
    otherwise_at = places.get(len(tests), ())
    for at, (test, arm) in reversed([*enumerate(zip(tests, arms, strict=False))]):
        if test is ir.TRUE:
            code, otherwise_at = arm, places.get(at, ())
        else:
            code, otherwise_at = [ir.If(test, arm, code, places.get(at, ()), otherwise_at)], ()
    return code
