"""The outline of a source: its sentences, tables and definitions. Wording stays as words."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from i7lite.model.entities import Extension
from i7lite.source import Heading, SourceFile, Span, Words, span_of


@dataclass(eq=False, repr=False)
class Step:
    """One phrase in a body, with any `instead` still in its words."""

    words: Words
    terminal = "STEP"  # it needs no building, so it is its own token


@dataclass(eq=False, repr=False)
class If:
    """`if` or `unless`, in any style. `otherwise if` is an If alone in `otherwise`."""

    words: Words
    condition: Words
    unless: bool
    then: Block
    otherwise: Block
    inline: bool  # written `if C, phrase`


@dataclass(eq=False, repr=False)
class Case:
    """`-- value:`, or `-- otherwise:` when there is no value."""

    words: Words
    value: Words | None
    body: Block


@dataclass(eq=False, repr=False)
class Switch:
    """`if subject is:` and its cases."""

    words: Words
    subject: Words
    cases: list[Case]


@dataclass(eq=False, repr=False)
class While:
    """`while condition`."""

    words: Words
    condition: Words
    body: Block


@dataclass(eq=False, repr=False)
class Repeat:
    """A loop whose `words` begin with `repeat`, less any closing `begin`."""

    words: Words
    body: Block


Block = list[Step | If | Switch | While | Repeat]


@dataclass(eq=False, repr=False)
class Definition:
    """A rule or a `To` phrase. For an adjective, `preamble` is what follows `Definition:`."""

    preamble: Words
    body: Block
    is_adjective: bool = False
    inform6: Words = ()  # a body that is just `(- ... -)`, or an adjective's `I6 routine`

    @property
    def span(self) -> Span:
        last = max((self.preamble, *_phrases_in(self.body)), key=lambda words: words[-1].start)
        return span_of((*self.preamble, *last))


def _phrases_in(block: Block) -> Iterator[Words]:
    waiting: list[Step | If | Switch | While | Repeat | Case] = [*block]
    for node in waiting:
        yield node.words
        if isinstance(node, If):
            waiting += node.then + node.otherwise
        elif not isinstance(node, Step):
            waiting += node.cases if isinstance(node, Switch) else node.body


@dataclass(eq=False, repr=False)
class Sentence:
    """A sentence outside any definition, without its full stop."""

    words: Words


@dataclass(eq=False, repr=False)
class TableSource:
    """A table, cut into cells at tabs. A closing `with 3 blank rows` line is `footer`."""

    title: Words
    columns: list[Words]
    rows: list[list[Words]]
    footer: Words


@dataclass(eq=False, repr=False)
class EquationSource:
    """An equation: its title line, and all the words after that, `where` clause included."""

    title: Words
    words: Words


@dataclass(eq=False, repr=False)
class Boundary:
    """A heading, or the start or end of an extension. Pronouns do not reach across one."""

    heading: Heading


Item = Sentence | Definition | TableSource | EquationSource | Boundary


@dataclass(eq=False, repr=False)
class Outline:
    """A whole story in source order, with extensions spliced in and skipped headings left out."""

    title: Words  # the opening `"Title" by Author`, if there is one
    items: list[Item]
    extensions: list[Extension]
    incomplete: bool = False  # an extension could not be read, so names from it will be unknown
    inclusions: list[Words] = field(default_factory=list)  # each `(- ... -)`, and where it goes
    included_by: dict[str, Words] = field(default_factory=dict)  # by file: the story's `Include`
    extension_files: list[SourceFile] = field(default_factory=list)  # but for those built in
