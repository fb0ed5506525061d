"""Sentences that are just set words around some gaps, such as `This is episode 2 of "Tides"`.

Each is one function, in the module for its subject. A sentence whose parts nest or repeat needs a
production in `grammar/declarations.lark` instead.
"""

from __future__ import annotations

from collections.abc import Callable

from i7lite.analysis.state import Analysis
from i7lite.source import Words
from i7lite.wording import Wording, cuts, read_wording

Form = Callable[..., bool]  # takes the analysis and the words in each gap

_forms: list[tuple[Wording, Form]] = []


def sentence(wording: str) -> Callable[[Form], Form]:
    """Declare a form. Its function gives False to leave the sentence to the grammar."""

    def record(function: Form) -> Form:
        _forms.append((read_wording(wording), function))
        return function

    return record


def obey_form(analysis: Analysis, words: Words) -> bool:
    """False if the sentence has none of the forms. Raises Mistake."""
    return any(
        function(analysis, *gaps) for wording, function in _forms for gaps in cuts(wording, words)
    )
