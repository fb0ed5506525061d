"""Verbs and prepositions: the wordings that stand for relations."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeVar

from i7lite.model import english
from i7lite.model.entities import Property, Relation
from i7lite.source import Name, name_of

T = TypeVar("T")
Tense = Literal["present", "past", "perfect", "past perfect"]


class Meaning(NamedTuple):
    """What `X verbs Y` says: a relation, or that Y is the value of X's property."""

    relation: Relation | Property
    reversed: bool = False

    def reverse(self) -> "Meaning":
        return Meaning(self.relation, not self.reversed)


@dataclass(eq=False, repr=False)
class Verb:
    """A verb. Only its first word inflects. One with no meaning serves only adaptive text."""

    infinitive: str
    third_person: str
    past: str
    past_participle: str
    present_participle: str
    meaning: Meaning | None = None


def regular_verb(infinitive: str) -> Verb:
    """The verb as English conjugates it, irregular verbs included."""
    first, space, rest = infinitive.partition(" ")
    rest = space + rest
    return Verb(
        infinitive,
        english.third_person(first) + rest,
        english.past(first) + rest,
        english.past_participle(first) + rest,
        english.present_participle(first) + rest,
    )


class Usage(NamedTuple):
    """A finite form, such as `does not carry`. A form of `to be` has no meaning of its own."""

    meaning: Meaning | None
    tense: Tense
    negated: bool


_FORMS_OF_BE: dict[Tense, tuple[str, str]] = {
    "present": ("is/are/am", "is not/are not/am not/isn't/aren't"),
    "past": ("was/were", "was not/were not/wasn't/weren't"),
    "perfect": ("has been/have been", "has not been/have not been/hasn't been/haven't been"),
    "past perfect": ("had been", "had not been/hadn't been"),
}


_FIRST_VERBS = (
    "be/have/do/relate/mean/provide/contain/support/incorporate/enclose/carry/hold/wear/"
    "be able to see/be able to/see/be able to touch/touch/conceal/unlock"
)


def _entries_at(table: dict[Name, T], words: Name, start: int, longest: int) -> list[tuple[T, int]]:
    found, name = [], words[start : start + longest]
    while name:
        if name in table:
            found.append((table[name], start + len(name)))
        name = name[:-1]
    return found


class Verbs:
    """The verbs of one story. `is carried by` is a usage, then a preposition."""

    def __init__(self) -> None:
        self.by_infinitive: dict[str, Verb] = {}
        self.usages: dict[Name, Usage] = {}
        self.prepositions: dict[Name, Meaning] = {}
        self.usage_lengths: dict[str, int] = {}  # by first word, the longest
        self._preposition_lengths: dict[str, int] = {}
        for tense, (positive, negative) in _FORMS_OF_BE.items():
            self._add_usages(None, tense, positive, negative)

    def add(self, verb: Verb) -> None:
        """Add a verb, whose infinitive may be `be on top of` or `be able to see`."""
        self.by_infinitive[verb.infinitive] = verb
        meaning, base = verb.meaning, verb.infinitive
        if meaning is None or base == "be":
            return
        if base in ("<", ">", "<=", ">="):
            self._add_usages(meaning, "present", base, f"is not {base}")
        elif base.startswith("be able to "):
            base = base.removeprefix("be able to ")
            self._add_ability(base, meaning)
            self._add_ability(f"be {regular_verb(base).past_participle} by", meaning.reverse())
        elif base.startswith("be "):
            self.add_preposition(base.removeprefix("be "), meaning)
        else:
            done = verb.past_participle
            do_not = f"does not {base}/do not {base}/doesn't {base}/don't {base}"
            self._add_usages(meaning, "past", verb.past, f"did not {base}/didn't {base}")
            self._add_usages(meaning, "present", f"{base}/{verb.third_person}", do_not)
            self._add_usages(
                meaning, "perfect", f"has {done}/have {done}", f"has not {done}/have not {done}"
            )
            self._add_usages(meaning, "past perfect", f"had {done}", f"had not {done}")
            self.add_preposition(verb.present_participle, meaning)
            self.add_preposition(f"{done} by", meaning.reverse())

    def as_values(self) -> list[Verb]:
        """The verbs that a description ranges over: no prepositions, signs or contractions."""
        verbs = [
            verb
            for name, verb in self.by_infinitive.items()
            if name[0].isalpha() and "'" not in name and name != "imply"
            if not name.startswith("be ") or name.startswith("be able to")
        ]
        places = {name: at for at, name in enumerate(_FIRST_VERBS.split("/"))}
        return sorted(verbs, key=lambda verb: places.get(verb.infinitive, len(places)))

    def add_preposition(self, wording: str, meaning: Meaning) -> None:
        name = name_of(wording)
        self.prepositions[name] = meaning
        lengths = self._preposition_lengths
        lengths[name[0]] = max(len(name), lengths.get(name[0], 0))

    def usages_at(self, words: Name, start: int) -> list[tuple[Usage, int]]:
        """Each usage that begins at this word, with where it ends, longest first."""
        longest = self.usage_lengths.get(words[start])
        return _entries_at(self.usages, words, start, longest) if longest else []

    def begins_preposition(self, word: str) -> bool:
        return word in self._preposition_lengths

    def prepositions_at(self, words: Name, start: int) -> list[tuple[Meaning, int]]:
        """Each preposition that begins at this word, with where it ends, longest first."""
        longest = self._preposition_lengths.get(words[start])
        return _entries_at(self.prepositions, words, start, longest) if longest else []

    def _add_ability(self, base: str, meaning: Meaning) -> None:
        self._add_usages(
            meaning, "present", f"can {base}", f"cannot {base}/can not {base}/can't {base}"
        )
        self._add_usages(meaning, "past", f"could {base}", f"could not {base}/couldn't {base}")
        self.add_preposition(f"able to {base}", meaning)

    def _add_usages(
        self, meaning: Meaning | None, tense: Tense, positive: str, negative: str
    ) -> None:
        for negated, forms in ((False, positive), (True, negative)):
            usage = Usage(meaning, tense, negated)
            for form in forms.lower().split("/"):
                name = tuple(form.split())
                self.usages[name] = usage
                if len(name) > self.usage_lengths.get(name[0], 0):
                    self.usage_lengths[name[0]] = len(name)
