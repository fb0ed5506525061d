"""The reader of Inform's phrases, which joins each sort of wording to the module that reads it."""

from __future__ import annotations

from collections.abc import Sequence

from i7lite.analysis.phrases import values
from i7lite.analysis.phrases.actions import patterns
from i7lite.analysis.phrases.conditions import sentences
from i7lite.analysis.phrases.descriptions import noun_phrases
from i7lite.analysis.phrases.matching import calls
from i7lite.analysis.phrases.reading.nouns import Noun
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.analysis.phrases.texts import say
from i7lite.analysis.phrases.texts.branches import Branches
from i7lite.model import ir
from i7lite.model.kinds import VALUE, Kind
from i7lite.source import Word, Words
from i7lite.wording import after


class PhraseReader(Reader):
    def term(self, words: Words, wanted: Kind = VALUE) -> ir.Expr | None:
        return self.once(values.read_value, words, wanted)

    def noun(self, words: Words) -> Noun | None:
        return self.once(noun_phrases.read_description, words)

    def condition(self, words: Words) -> ir.Expr | None:
        return self.once(sentences.read_proviso, words)

    def test(self, words: Words) -> ir.Expr | None:
        return self.once(sentences.read_test, words)

    def text(self, word: Word) -> ir.Expr:
        return self.once(say.read_text, (word,))

    def code_for(self, words: Words, sort: str) -> Sequence[ir.Node] | None:
        match sort:
            case "phrase" if said := after("say", words):
                return say.say(self, said)
            case "phrase":
                found = calls.statements(self, "do", words)
                return found[0] if found else None
            case "substitution":
                return [] if Branches(self, words).is_marker(words) else say.say(self, words)
            case "action":
                pattern = patterns.pattern(self, words)
                return pattern.remarks if pattern else None
            case "description" if self.noun(words):
                return []
        code = self.test(words) if sort == "condition" else self.reading(words)
        return [code] if code else None
