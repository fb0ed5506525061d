"""Completing names and phrases, which may have many words."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from lsprotocol import types

from i7lite.analysis.mentions import Named
from i7lite.analysis.phrases.reading.signatures import LibraryPhrase
from i7lite.analysis.state import Analysis
from i7lite.index.phrases import phrase_wording
from i7lite.lsp.documents import Document
from i7lite.lsp.highlighting import token_type
from i7lite.model.rules import Action
from i7lite.source import is_text, span_of

_TYPED = re.compile(r"""[^\n\t.,;:()\[\]{}"]*\Z""")  # since the last punctuation
_WORD_START = re.compile(r"(?<!\S)\S|(?<!\S)\Z")
_LONGEST_TYPED = 100
_KINDS = {
    "type": types.CompletionItemKind.Class,
    "enumMember": types.CompletionItemKind.EnumMember,
    "property": types.CompletionItemKind.Property,
    "event": types.CompletionItemKind.Event,
    "keyword": types.CompletionItemKind.Keyword,
    "function": types.CompletionItemKind.Function,
    "method": types.CompletionItemKind.Method,
    "struct": types.CompletionItemKind.Struct,
}


class _Candidate(NamedTuple):
    label: str
    text: str  # for a phrase, the words before its first gap
    named: Named


def completions(analysis: Analysis, document: Document, offset: int) -> list[types.CompletionItem]:
    """Those that carry on from the most words come first, and the story's own among those."""
    text = document.source.text
    opening = next(
        (
            text[word.start : offset]
            for word in document.words
            if is_text(word) and word.start < offset < span_of([word]).end
        ),
        "",
    )
    in_substitution = opening.rfind("[") > opening.rfind("]")
    in_comment = any(each.start < offset < each.end for each in document.source.comments)
    if in_comment or (opening and not in_substitution):
        return []
    typed = _TYPED.search(text, max(offset - _LONGEST_TYPED, 0), offset)
    assert typed
    endings = [typed[0][each.start() :].lower() for each in _WORD_START.finditer(typed[0])]
    items = []
    for label, wording, named in dict.fromkeys(_candidates(analysis, in_substitution)):
        spelt = wording.lower()
        fitting = [each for each in endings if spelt.startswith(each)]
        if fitting or f" {endings[-1]}" in spelt:
            ending = (fitting or endings[-1:])[0]
            is_own = bool(getattr(named, "where", ()))
            items.append(
                types.CompletionItem(
                    label=label,
                    kind=_KINDS.get(token_type(named), types.CompletionItemKind.Variable),
                    sort_text=f"{_LONGEST_TYPED - len(ending):03}{not is_own:d}{spelt}",
                    filter_text=wording if fitting else f"{ending} {wording}",
                    text_edit=types.TextEdit(document.range(offset - len(ending), offset), wording),
                )
            )
    return sorted(items, key=lambda each: each.sort_text or "")


def _candidates(analysis: Analysis, in_substitution: bool) -> Iterator[_Candidate]:
    for words, meanings in analysis.world.names.items():
        spelt, named = " ".join(words), meanings[0]
        if isinstance(named, Action) or spelt == named.name.lower():
            spelt = named.name
        yield _Candidate(spelt, spelt, named)
    for phrase in analysis.phrasebook.phrases():
        is_old = isinstance(phrase, LibraryPhrase) and phrase.declared.modern
        opening = (each for each in takewhile(bool, phrase.wording) if each and not each.optional)
        wording = " ".join(each.choices[0] for each in opening)
        if wording and not is_old and phrase.role != ("do" if in_substitution else "say"):
            yield _Candidate(phrase_wording(phrase), wording, phrase)
