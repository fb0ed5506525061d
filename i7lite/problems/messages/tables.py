"""Faults in tables."""

from i7lite.problems.entry import error, misreading

COUNT_WITH_TABLE = error(
    "bad-table", "The table decides how many there are, so {words} cannot.", "Write 'Some {kind}'."
)
SPACES_FOR_ONE_TAB = error(
    "bad-table",
    "Spaces stand here between two columns of a table, where a tab is needed.",
    "Replace them with a tab.",
)
BLANK_ROWS_MISWORDED = error(
    "bad-table",
    "{words} does not give a number of blank rows that a table can have.",
    "Write 'with 10 blank rows', up to the limit of {limit:,}, or 'with blank rows for each room'.",
)
CANNOT_DEFINE_BY_TABLE = error(
    "bad-table",
    "{kind} cannot be defined by {words}.",
    "A table of the story's own can define things, or values of a new kind.",
)
DEFINING_TABLE_AMENDED = error(
    "bad-table",
    "{table} defines {kind}, so it cannot be amended.",
    "Change the original row, or replace the whole table with '(replaced)'.",
    note="It defines them here.",
)
COLUMN_NOT_VALUE_PROPERTY = error(
    "bad-table",
    "'{column}' is not a property with a value, so a column cannot set it.",
    "Say it in a sentence instead, or give the column another name.",
)
NAMING_COLUMN_MISSING = error(
    "bad-table", "{table} defines {kind}, so its first column must be '{naming}' here too."
)
VALUE_OUTSIDE_ITS_TABLE = error(
    "bad-table",
    "'{value}' cannot be added to the {kind}, which a table defines.",
    "Give it a row in {table}.",
    note="This is the table.",
)
IMPOSSIBLE_COLUMN_KIND = error("bad-table", "A column cannot hold {words}.")
COLUMN_KIND_UNCLEAR = error(
    "bad-table",
    "Nothing shows what kind of value the '{column}' column holds.",
    "Say so in its heading, as in '{column} ({example})'.",
)
TABLE_SUBJECT_TAKEN = error(
    "bad-table",
    "A table cannot be named after {subject}, which is already {meaning}.",
    "Add a word to the title, as in 'Table of Various {name}'.",
)
TABLE_TITLE_MISWORDED = error(
    "bad-table",
    "{words} is not a title that a table can have.",
    "Write 'Table of Ships', 'Table 2' or 'Table 2 - Ships'.",
)
COLUMN_NAME_TAKEN = error(
    "bad-table",
    "{words} cannot be the name of a column, since it already has a meaning.",
    "The line after a table's title gives the names of its columns, with tabs between.",
)
MARK_AFTER_COLUMN_NAME = error(
    "bad-table",
    "The heading {words} cannot end with a '{mark}'.",
    "Divide the headings with tabs alone.",
)
BRACKETS_IN_COLUMN_NAME = error(
    "bad-table",
    "The heading {words} has brackets in the wrong place.",
    "Brackets may only give the kind, after the name: 'price (a number)'. Put a tab between one "
    "heading and the next.",
)
TABLE_WITHOUT_ROWS = error(
    "bad-table",
    "{words} has no rows.",
    "Add some, or end the table with a line such as 'with 5 blank rows'.",
)
CONTINUED_WITH_OTHER_COLUMNS = error(
    "bad-table",
    "{words} may use only the columns of the original.",
    "Those are: {names}.",
    note="This is the original.",
)
SEQUEL_WITHOUT_TABLE = error(
    "bad-table",
    "{words} is {sequel} here, but no such table comes before it.",
    "Did you mean '{guess}'?",
    "Put the table itself before this part of it.",
)
ROW_TOO_LONG = error("bad-table", "This row has {count} entries, but the table has only {columns}.")
REPLACED_WITH_FEWER_COLUMNS = error(
    "bad-table",
    "{words} needs every column of the original.",
    "Those are: {names}.",
    note="This is the original.",
)
AMENDED_WITH_OTHER_COLUMNS = error(
    "bad-table",
    "{words} needs exactly the columns of the original, in the same order.",
    "Those are: {names}.",
    note="This is the original.",
)
FULL_STOP_ENDS_TABLE = misreading(
    "bad-table",
    "This full stop ends the table, so what follows is not part of it.",
    "Remove the full stop.",
)
TABLE_WITHOUT_COLUMNS = error(
    "bad-table",
    "{words} begins a paragraph, so it is a table, but it has no columns.",
    "Put the column names on the very next line. If this is not meant as a table, begin it with "
    "another word, such as 'The'.",
)
COLUMNS_SPACED = error(
    "bad-table",
    "The columns of {title} are separated by spaces, so they are read as one.",
    "Put a tab between one entry and the next, on every line of the table.",
)
ENTRIES_SPACED = error(
    "bad-table",
    "The entries in this row are separated by spaces, so they are read as one.",
    "Put a tab between one entry and the next.",
)

NO_ROW_CHOSEN = error(
    "no-row-chosen",
    "No table row has been chosen for {words} to refer to.",
    "Use 'choose row ...' before this.",
)

AMENDMENT_MATCHES_NO_ONE_ROW = error(
    "bad-table-entry",
    "The row that begins {words} matches {how_many} row of {table}, so it cannot amend it.",
    "Rows are matched on the first column, and on later ones only to break a tie.",
)
ROW_WITHOUT_NAME = error(
    "bad-table-entry",
    "Each row of {piece} must begin by naming what it defines.",
    "A name is not blank, and has no quoted text in it.",
)
COLUMN_OF_TWO_KINDS = error(
    "bad-table-entry",
    "The '{column}' column holds {kind}, so {words} cannot make it hold {new_kind}.",
    "A column holds one kind of value, in every table that has a column of that name.",
    note="This settled the column's kind.",
)
UNKNOWN_ENTRY = error(
    "bad-table-entry",
    "{words}, in the '{column}' column, is not a known, constant value.",
    "Text needs double quotes, and a thing must be created by a sentence.",
)
KIND_AS_ENTRY = error(
    "bad-table-entry",
    "{words} is a kind, which can be an entry only if the rest of the '{column}' column is blank.",
    "Write '--' for a blank, and head the column '{column} ({kind})'.",
)
ENTRY_VARIES = error(
    "bad-table-entry", "{words} can change in play, so it cannot be written in a table."
)
