"""Sentences that are just set words around some gaps, such as `This is episode 2 of "Tides"`.

Each is one function, in the module for its subject. A sentence whose parts nest or repeat needs a
production in `grammar/rare.lark` instead.
"""

from __future__ import annotations

from collections.abc import Callable

from i7lite.analysis.state import Analysis
from i7lite.source import Words
from i7lite.wording import Wording, cuts, read_wording

Form = Callable[..., bool]  # takes the analysis and the words in each gap

_forms: list[tuple[Wording, Form]] = []
_signs: set[str] = set()  # a sentence with none of these words has none of the forms


def sentence(wording: str) -> Callable[[Form], Form]:
    """Declare a form. Its function gives False to leave the sentence to the grammar."""

    def record(function: Form) -> Form:
        elements = read_wording(wording)
        needed = [each.choices for each in elements if each and not each.optional]
        _signs.update(max(needed, key=lambda choices: len(choices[0])))  # long words are rare
        _forms.append((elements, function))
        return function

    return record


def obey_form(analysis: Analysis, words: Words) -> bool:
    """False if the sentence has none of the forms. Raises Mistake."""
    return not _signs.isdisjoint(words) and any(
        function(analysis, *gaps) for wording, function in _forms for gaps in cuts(wording, words)
    )
