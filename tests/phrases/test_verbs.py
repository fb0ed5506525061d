"""Verbs as values, and how they are conjugated."""

import pytest

from tests.playing import says


@pytest.mark.parametrize(
    "forms",
    [
        "panic panics panicked panicking",
        "grovel grovels grovelled grovelling",
        "unpin unpins unpinned unpinning",
        "visit visits visited visiting",
        "buzz buzzs buzzed buzzing",
        "forgo forgoes forgone forgoing",
        "tinge tinges tinged tingeing",
    ],
)
def test_conjugation_follows_inform(forms):
    verb = forms.split()[0]
    phrases = (
        f'let V be the verb {verb}; say "[infinitive of V] [adapt V from third person singular] '
        '[past participle of V] [present participle of V]"'
    )
    assert says(phrases, f"To {verb} is a verb.") == forms


def test_prepositions_and_contractions_are_not_listed():
    listed = says("say the list of modal verbs")
    assert listed.startswith("verb be able to, verb could,") and "n't" not in listed
    assert "be in" not in says("say the list of meaningful verbs")
