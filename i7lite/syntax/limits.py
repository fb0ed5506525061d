"""Limits on source text, all far above what real stories need."""

SOURCE_LENGTH = 10_000_000  # in one file
WORDS = 750_000  # in one file; about as many as can be read in a gigabyte of memory
SENTENCE_WORDS = 5_000  # in a sentence, a phrase, a table's cell or one text's substitutions
BRACKET_DEPTH = 40
BLOCK_DEPTH = 50
LOOP_DEPTH = 15
BRANCHES = 1_000  # `otherwise if` clauses and cases in one definition
PHRASES_IN_A_BODY = 10_000
TEXT_DEPTH = 30  # constructions such as [one of] inside one another
READING_EFFORT = 2_500_000  # words looked at, in all the ways of reading one phrase
KIND_READINGS = 300  # parts looked at, in all the ways of reading the name of one kind
KIND_DEPTH = 100
OBJECTS = 50_000  # and named values
OVERLOADS = 500  # phrases with the same wording
PHRASE_VERSIONS = 200  # kinds that one generic phrase is used with
GRAMMAR_LINES = 1_000  # for one command, name or token
TOKEN_DEPTH = 100
EQUATION_TOKENS = 150
TABLE_ROWS = 100_000
TABLE_COLUMNS = 1_000
TABLE_CELLS = 5_000_000  # in all tables together
EXTENSION_DEPTH = 50
INFORM6_DEPTH = 150  # statements and operators inside one another
INFORM6_ENTRIES = 200_000  # in all arrays together
INFORM6_EXPANSION = 50_000  # nodes of typed code, in one use of a phrase
INFORM6_ROUNDS = 50  # of working out the kinds of variables from one another
