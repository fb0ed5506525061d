"""Putting a rule into a rulebook, just before the first rule that is less specific."""

from __future__ import annotations

from i7lite import budget
from i7lite.analysis.rules.bodies import library_preamble
from i7lite.analysis.rules.preambles import Preamble
from i7lite.analysis.rules.ranking import Specificity, compare, specificity_of
from i7lite.analysis.state import Analysis
from i7lite.model.rules import Activity, Place, Rule, Rulebook


class Ordering:
    """Inserts rules one at a time, as Inform does. That is not the same as sorting them."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._specificities: dict[Rule, Specificity] = {}
        self._distinct: dict[Specificity, Specificity] = {}
        self._comparisons: dict[tuple[int, int], int] = {}
        self._latest: dict[tuple[Rulebook, Specificity], Rule] = {}
        self.rearranged: set[Rulebook] = set()  # by sentences, once every rule has been added

    def note(self, rule: Rule, preamble: Preamble) -> None:
        self._specificities[rule] = self._shared(preamble)

    def add(self, book: Rulebook, rule: Rule, place: Place) -> None:
        """Add a rule to the rulebook that it was written for."""
        specificity = self._specificities[rule]
        if place is Place.SORTED:
            # It cannot land before an equal rule, so the search can start there.
            equal = self._latest.get((book, specificity))
            self._latest[book, specificity] = rule
            is_last = book.rules[-1:] == [equal]
            start = len(book.rules) if is_last else book.rules.index(equal) + 1 if equal else 0
            at = self._position(book, rule, start, len(book.rules), Place.LISTED)
        else:
            passed = Place.LISTED_FIRST if place is Place.FIRST else Place.LAST
            at = sum(book.places[each] <= passed for each in book.rules)
        budget.spend(at // 16)
        insert(book, rule, at, place)

    def empty(self, book: Rulebook) -> None:
        """Take out the story's rules, which are to be added again."""
        book.rules = [each for each in book.rules if not each.where]
        book.places = {each: book.places[each] for each in book.rules}
        book.customised = any(each.overrides for each in book.rules)
        if isinstance(activity := book.owner, Activity):
            books = activity.before, activity.during, activity.after
            activity.customised = any(each.customised for each in books)
        self._latest = {key: rule for key, rule in self._latest.items() if key[0] is not book}

    def remove(self, book: Rulebook, rule: Rule) -> None:
        self.rearranged.add(book)
        if rule in book.places:
            book.rules.remove(rule)
            del book.places[rule]
            book.customise()

    def list_between(self, book: Rulebook, rule: Rule, start: int, end: int) -> None:
        insert(book, rule, self._position(book, rule, start, end, Place.LAST), Place.LISTED)

    def _position(self, book: Rulebook, rule: Rule, start: int, end: int, bar: Place) -> int:
        ours = self._specificity(rule)
        while start < end and book.places[book.rules[start]] < Place.SORTED:
            start += 1
        for at in range(start, end):
            other = book.rules[at]
            if book.places[other] >= bar:
                return at
            theirs = self._specificities.get(other) or self._specificity(other)
            if (ours.constraints - theirs.constraints or self._compare(ours, theirs)) > 0:
                return at
        return end

    def _compare(self, ours: Specificity, theirs: Specificity) -> int:
        key = id(ours), id(theirs)
        if key not in self._comparisons:
            budget.spend(5)
            self._comparisons[key] = compare(ours, theirs)
        return self._comparisons[key]

    def _shared(self, preamble: Preamble | None) -> Specificity:
        """Equal specificities are one object, so that each pair is compared once."""
        found = specificity_of(preamble)
        return self._distinct.setdefault(found, found)

    def _specificity(self, rule: Rule) -> Specificity:
        if rule not in self._specificities:
            preamble = None if rule.where else library_preamble(self._analysis, rule)
            self._specificities[rule] = self._shared(preamble)
        return self._specificities[rule]


def insert(book: Rulebook, rule: Rule, at: int, place: Place) -> None:
    book.rules.insert(at, rule)
    book.places[rule] = place
    book.customise()
