"""How many of the words at a position are a name for an object."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from i7lite.library.parser.patterns import cut_words, match_first, match_line, read_value
from i7lite.library.parser.reading import Found, Reading
from i7lite.library.values.relations import lefts, rights
from i7lite.library.world.pronouns import PRONOUNS, meaning_of
from i7lite.model.grammar import Line, Naming, RelatedToken, VisibleProperty, openers_of
from i7lite.model.kinds import OBJECT, TEXT, Kind
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj, in_master_order
from i7lite.runtime.snippets import divided
from i7lite.runtime.texts import peek

SELF = ("me", "myself", "self")
ARTICLES = ("the", "a", "an", "some")


class Matches(NamedTuple):
    """The objects with the longest match."""

    objects: list[Obj]
    length: int
    plural: bool


def pronoun_meaning(g: Game, word: str) -> Obj:
    if word in SELF:
        return g.player
    return meaning_of(g, word) if word in PRONOUNS else NOTHING


def longest_matches(
    r: Reading,
    candidates: Iterable[Obj],
    at: int,
    accepts: Callable[[Obj], object] | None = None,
    may_be_empty: bool = False,
    refuse_plurals: bool = False,
) -> Matches:
    """With `may_be_empty`, everything matches on no words unless something does better."""
    g, word = r.g, r.word(at)
    namings, meant, index = g.world.grammar.namings, pronoun_meaning(g, word), _index(g, OBJECT)
    named, open_ended = (index.get(word, ()), index[""]) if word else ((), ())
    objects: list[Obj] = []
    longest, any_plural = (0 if may_be_empty else 1), False
    for thing in candidates:
        if thing in named or thing in open_ended:
            length, plural = _Name(r, thing, namings[thing.instance], refuse_plurals).measure(at)
            any_plural |= plural
        elif may_be_empty or thing is meant:
            length = 0
        else:
            continue
        if thing is meant:
            length = length or 1
        if length >= longest and (accepts is None or accepts(thing)):
            if length > longest:
                objects, longest = [], length
            objects.append(thing)
    return Matches(objects, longest if objects else 0, any_plural)


def _index(g: Game, kind: Kind) -> dict[str, set[Obj]]:
    """A kind's instances, by each word that can begin their names, or under "" if any might."""
    index: dict[str, set[Obj]] | None = g.indexes.get((_index, kind))
    if index is None:
        index, namings = defaultdict(set, {"": set()}), g.world.grammar.namings
        for thing in g.all(kind):
            naming = namings[thing.instance]
            openers = None if naming.properties else openers_of(naming.phrases)
            for word in ("",) if openers is None else naming.words | openers:
                index[word].add(thing)
        g.indexes[_index, kind] = index
    return index


def possibly_named(g: Game, kind: Kind, word: str) -> list[Obj]:
    """The instances of a kind, wherever they are, whose names could start with this word."""
    index = _index(g, kind)
    found = {*index[""], *index.get(word, ())}
    if kind in (meant := pronoun_meaning(g, word)).kinds:
        found.add(meant)
    return in_master_order(found)


class _Name:
    """One object's name, as a run of name words, property words and phrases in any order."""

    def __init__(self, r: Reading, thing: Obj, naming: Naming, refuse_plurals: bool) -> None:
        self.r = r
        self.thing = thing
        self.naming = naming
        self.refuse_plurals = refuse_plurals
        self.at = 0
        self.plural = False
        self.is_enough = False  # it has more than words that only refer to the object

    def measure(self, start: int) -> tuple[int, bool]:
        if not (self.naming.phrases or self.naming.properties):
            self.at = start
            self._take_words()
            return self.at - start, self.plural
        r, g, key = self.r, self.r.g, (self.thing, start)
        if key in r.naming:
            return 0, False
        r.naming.add(key)
        self.r, outer, g.item_described = r.aside(), g.item_described, self.thing
        words, properties = self._take_words, self._take_properties
        scans = [self._scan(start, words, properties, words)]
        if self.naming.properties:
            scans.append(self._scan(start, properties))
        scans.append(self._scan(start))
        g.item_described = outer
        r.naming.remove(key)
        return max(scans, key=lambda scan: scan[0])

    def _scan(self, start: int, *between_phrases: Callable[[], None]) -> tuple[int, bool]:
        self.at, self.plural, self.is_enough = start, False, False
        while True:
            for take in between_phrases:
                take()
            if not self._take_phrase():
                break
        self._take_words()
        return (self.at - start, self.plural) if self.is_enough else (0, False)

    def _take_words(self) -> None:
        plurals = self.r.g.world.grammar.plurals
        while (word := self.r.word(self.at)) in self.naming.words:
            if word in plurals:
                if self.refuse_plurals:
                    return
                self.plural = True
            self.at += 1
            self.is_enough = True

    def _take_phrase(self) -> bool:
        for line in self.naming.phrases:
            found = match_line(self.r, line, self.at, self._read_related)
            if found and found.end > self.at and not (line.plural and self.refuse_plurals):
                self.at, self.is_enough = found.end, True
                self.plural |= line.plural
                return True
        return False

    def _take_properties(self) -> None:
        start = None
        while start != self.at and not self.r.has_run_out(self.at):
            start = self.at
            for visible in self.naming.properties:
                end = self._property_end(visible)
                if end > self.at and (not visible.condition or visible.condition.run(self.r.g)):
                    self.at = end
                    self.is_enough |= visible.describes

    def _property_end(self, visible: VisibleProperty) -> int:
        """The position after the words for a property's present value, if they come next."""
        r, at, prop = self.r, self.at, visible.property
        if not self.thing.provides(prop.slot):
            return at
        value, grammar = getattr(self.thing, prop.slot), r.g.world.grammar
        if prop.either_or:
            lines = grammar.states.get((prop, value), [])
            return self._name_end(prop.name if value else prop.opposite, lines)
        if prop.kind.enumerated:  # other values may share its words, so only its own are tried
            lines = grammar.values.get(prop.kind, [])
            own = [line for line in lines if line.value is value.instance]
            return self._name_end(value.instance.name, own)
        if prop.kind is TEXT:
            name = divided(peek(r.g, value)).words
            return at + len(name) if r.typed.words[at : at + len(name)] == name else at
        found = read_value(r, prop.kind, at)
        return found.end if found and found.value == value else at

    def _name_end(self, name: str, synonyms: list[Line]) -> int:
        r, at, words = self.r, self.at, cut_words(self.r.g, name)
        end = at + len(words) if r.words[at : at + len(words)] == words else at
        found = match_first(r, synonyms, at)
        return max(end, found.end) if found else end

    def _read_related(self, token: RelatedToken, at: int) -> Found | None:
        r = self.r
        while r.word(at) in ARTICLES:
            at += 1
        for other in (lefts if token.reversed else rights)(r.g, token.relation, self.thing):
            if other.is_object and (length := longest_matches(r, (other,), at).length):
                return Found(at + length)
        return None
