"""Limits on source text, all far above what real stories need."""

SOURCE_BYTES = 10_000_000  # in one file
WORDS = 1_500_000  # in a story and its extensions together
SENTENCE_WORDS = 5_000  # in a sentence, a phrase or a table's cell
BRACKET_DEPTH = 40
BLOCK_DEPTH = 50
LOOP_DEPTH = 15
BRANCHES = 1_000  # `otherwise if` clauses in one definition
TABLE_ROWS = 100_000
EXTENSION_DEPTH = 50
