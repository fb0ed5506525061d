"""The one record of which words in the source name what, and which of them define it.

A sentence notes its names as it is obeyed. A reading of a phrase leaves them on its code, as its
`citation`, so they count only if that code is kept. Either way, a note has just some words that
hold the name. Finding it among them is put off until somebody asks, which playing never does.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from i7lite.analysis.phrases.reading.signatures import Phrase
from i7lite.model import english, ir
from i7lite.model.code import Citation
from i7lite.model.entities import Adjective, Instance, Property, Relation, Table, Variable
from i7lite.model.kinds import Kind
from i7lite.model.rules import Action, Activity, Response, Rule, Rulebook
from i7lite.model.world import Entity, World
from i7lite.source import (
    ARTICLES,
    LIBRARY,
    Name,
    SourceFile,
    Span,
    Words,
    name_of,
    outside_brackets,
    span_of,
    without_article,
)

Named = Entity | Phrase
Use = Citation | ir.Node | tuple[Words, object]  # a pair is quicker to make than a citation


class Mention(NamedTuple):
    """The words of a name, without any article. Others may part them, as in `putting X on`."""

    words: Words
    named: Named
    defines: bool

    @property
    def file(self) -> SourceFile:
        return self.words[0].file

    @property
    def place(self) -> tuple[str, int]:
        return self.file.name, self.words[0].start

    @property
    def spans(self) -> list[Span]:
        return [span_of(run) for run in runs_of(self.words)]


def runs_of(words: Words) -> list[Words]:
    """The words, divided wherever more than space lies between two of them."""
    runs: list[Words] = []
    for word in words:
        if runs and word.file.text[span_of(runs[-1]).end : word.start].isspace():
            runs[-1] += (word,)
        else:
            runs.append((word,))
    return runs


class Mentions:
    def __init__(self, world: World) -> None:
        self._world = world
        self._uses: list[Use] = []
        self._definitions: list[Citation] = []
        self._found: list[Mention] | None = None

    def note(self, words: Words, named: object) -> None:
        """These words have in them the name of this. If they do not, nothing is recorded."""
        self._uses.append((words, named))

    def note_definition(self, words: Words, named: object) -> None:
        """Needed only if the words are not its `where`."""
        self._definitions.append(Citation(words, named))

    def note_all(self, read: Iterable[Use]) -> None:
        self._uses += read

    def __len__(self) -> int:
        return len(self._uses)

    def since(self, count: int) -> list[Use]:
        return self._uses[count:]

    def forget_uses(self) -> None:
        self._uses, self._found = [], None

    def all(self) -> list[Mention]:
        """In source order, file by file. Ask only once the story has been read."""
        if self._found is None:
            finder = _Finder(self._world)
            definitions = [*self._definitions, *finder.declarations()]
            found: dict[tuple[tuple[str, int], Named], Mention] = {}
            for citations, defines in ((definitions, True), (_citations(self._uses), False)):
                for citation in citations:
                    for words, named in finder.names_in(citation):
                        is_made_up = defines and _is_short(words, named)  # as "Bob's nose" is
                        if words and words[0].file.name != LIBRARY and not is_made_up:
                            mention = Mention(words, named, defines)
                            found.setdefault((mention.place, named), mention)
            self._found = sorted(found.values(), key=lambda each: each.place)
        return self._found

    def defined_names(self) -> dict[Name, Named]:
        return {each.words: each.named for each in self.all() if each.defines}


def _citations(read: Iterable[Use]) -> Iterator[Citation]:
    waiting, seen = list(read), set()
    while waiting:
        each = waiting.pop()
        if isinstance(each, Citation):
            yield each
            waiting += each.parts
        elif isinstance(each, tuple):
            yield Citation(*each)
        elif each not in seen:
            seen.update(nodes := [node for node in each.walk() if node not in seen])
            waiting += (node.citation for node in nodes if node.citation)


class _Finder:
    """Finds a name among some words, and says what an author would take it to mean."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._names: dict[Named, list[Name]] = {}
        for name, meanings in world.names.items():
            for each in meanings:
                self._names.setdefault(each, []).append(name)
        self._scenes = {
            end.rules: scene.instance
            for scene in world.scenes.values()
            for end in (scene.beginning, *scene.endings)
        }

    def declarations(self) -> Iterator[Citation]:
        for each in dict.fromkeys([*self._names, *self._world.variables]):
            is_plain = not (isinstance(each, Property) and each.either_or)
            if is_plain and (where := getattr(each, "where", ())):
                yield Citation(where, each)

    def names_in(self, citation: Citation) -> Iterator[tuple[Words, Named]]:
        if isinstance(citation.named, Named | Response):
            in_gaps = {word.start for gap in citation.gaps for word in gap}
            words = tuple(word for word in citation.words if word.start not in in_gaps)
            yield from ((self._name_in(words, each), each) for each in self._meant(citation.named))

    def _meant(self, named: Named | Response) -> Iterator[Named]:
        match named:
            case Response():
                yield named.rule
            case Rulebook():  # `the check taking rules`, `when the Chase begins`
                yield named.owner or self._scenes.get(named) or named
            case Kind(parts=[_, *_]):  # `list of doors`
                yield from (each for part in named.parts for each in self._meant(part))
            case Variable(where=()) if named.name == f"{named.kind.name} understood":
                yield from self._meant(named.kind)
            case Property(either_or=True):
                states = (
                    self._world.find(each, Adjective) for each in (named.name, named.opposite)
                )
                yield from filter(None, states)
            case Adjective():  # `red`, once things have a colour
                values: list[Named] = [
                    each.value for each in named.senses if isinstance(each.value, Instance)
                ]
                yield from values or [named]
            case _:
                yield named

    def _name_in(self, words: Words, named: Named) -> Words:
        if isinstance(named, Phrase):
            fixed = {choice for each in named.wording if each for choice in each.choices}
            plain = (words[at] for at in outside_brackets(words))
            return tuple(word for word in plain if not fixed.isdisjoint((word, *word.split("/"))))
        own = name_of(named.name)
        if isinstance(named, Action):
            past = name_of(named.past) or (english.participle_of_gerund(own[0]),)
            return tuple(word for word in words if word in own + past and word != "it")
        has_noun = isinstance(named, Rulebook | Activity | Relation)  # `rules`, which is left out
        names = [own] if has_noun else [own, *self._names.get(named, ())]
        for name in sorted(names, key=len, reverse=isinstance(named, Kind | Table | Rule)):
            for at in range(len(words) - len(name) + 1) if name else ():
                if words[at : at + len(name)] == name:
                    return words[at : at + len(name)]
        return _shortened(words, own) if isinstance(named, Instance) else ()


def _is_short(words: Words, named: Named) -> bool:
    return isinstance(named, Instance) and words != name_of(named.name)


def _shortened(words: Words, name: Name) -> Words:
    """`lamp`, in `the lit lamp in the Hall`, for the "lamp of the east"."""
    runs = runs_of(tuple(word for word in words if word in name))
    run = next((each for each in runs if not ARTICLES.issuperset(each)), ())
    return without_article(run)
