"""A story's Inform 6, made into the same typed code as its Inform 7.

`values` says how untyped code meets typed values. `phrases` and `translations` note each place
where Inform 7 calls on Inform 6, and leave its code empty. Once all else has been read, `linking`
fills those in, by `statements` and `expressions`, with the names that `program` knows. `reach`
says which refusals matter. docs/inform-6.md describes the subset.
"""

from __future__ import annotations

from functools import partial

from i7lite.analysis.inform6.linking import Linker
from i7lite.analysis.inform6.phrases import Inform6Phrase
from i7lite.analysis.inform6.translations import declare, read_adjective
from i7lite.analysis.phrases.definitions.to_phrases import DefinedPhrase, define_phrase
from i7lite.analysis.state import Analysis
from i7lite.problems import AlreadyReported, Mistake
from i7lite.syntax.declaration_nodes import Translation
from i7lite.syntax.structure_nodes import Definition, Outline


class Inform6(Linker):
    """Make it once assertions have created everything, and before rules are named."""

    def __init__(
        self, analysis: Analysis, outline: Outline, translations: list[Translation]
    ) -> None:
        super().__init__(analysis, outline.included_by)
        declare(self, outline.inclusions, translations)
        self.read_adjective = partial(read_adjective, self)

    def define_phrase(self, definition: Definition) -> DefinedPhrase:
        """An extension's is left out if its heading cannot be read, as for a new loop."""
        try:
            return define_phrase(self.analysis, definition, partial(Inform6Phrase, self))
        except Mistake:
            if definition.preamble[0].file.is_extension:
                raise AlreadyReported from None
            raise
