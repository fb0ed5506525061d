"""Files and extensions, limits, and what i7lite does not do."""

from i7lite.problems.entry import error, misreading, warning

TOO_MANY_ERRORS = error(
    "limit",
    "Checking stopped here, at the limit of {limit:,} errors.",
    "Mend these, and check again.",
)
KINDS_TOO_DEEP = error("limit", "Kinds are nested here beyond the limit of {limit}.")
TOO_MANY_OBJECTS = error(
    "limit", "Here the story passes the limit of {limit:,} objects and named values."
)
EQUATION_TOO_LONG = error("limit", "This equation is past the limit of {limit} symbols and signs.")
OUT_OF_STACK = error(
    "limit",
    "This is past the limit on how deeply one thing may depend on another.",
    "Divide it into shorter parts.",
)
OUT_OF_BUDGET = error(
    "limit",
    "Checking stopped here, at the limit on the work that a story of this length may take.",
    "Mend any other errors. Then look for long phrases, or names that fit very many things.",
)
OUT_OF_MEMORY = error("limit", "Here the story passes the limit of this machine's memory.")
INFORM_6_KINDS_TOO_DEEP = error(
    "limit", "The kinds of Inform 6 values depend on one another past the limit of {most}."
)
KIND_TOO_INVOLVED = error("limit", "This is past the limit on how involved a kind may be.")
TOO_MANY_DEFINITIONS = error(
    "limit",
    "More phrases share this wording than the limit of {limit}.",
    "Look the values up in a table.",
)
TOO_MANY_KINDS_FOR_PHRASE = error(
    "limit",
    "This phrase is used with more kinds than the limit of {limit}.",
    "Does it call itself with ever more?",
)
PHRASE_TOO_INVOLVED = error(
    "limit",
    "This phrase is past the limit on how involved one phrase may be.",
    "Divide it into shorter phrases.",
)
LOOPS_TOO_DEEP = error(
    "limit",
    "This is past the limit of {limit} loops inside one another.",
    "Move the inner ones to a phrase.",
)
SUBSTITUTIONS_TOO_DEEP = error(
    "limit", "Substitutions are nested here beyond the limit of {limit}."
)
TOO_MANY_ENTRIES = error("limit", "Here the tables pass the limit of {limit:,} entries in all.")
TOO_MANY_WORDINGS = error(
    "limit", "This passes the limit of {limit:,} wordings for one command, name or token."
)
TOO_MANY_PHRASES = error(
    "limit",
    "This definition passes the limit of {limit:,} phrases.",
    "Divide it into several phrases.",
)
TOO_MANY_BRANCHES = error("limit", "This definition passes the limit of {limit:,} branches.")
BLOCKS_TOO_DEEP = error(
    "limit",
    "{what} are nested here beyond the limit of {limit}.",
    "Move the inner part into a phrase.",
)
FILE_TOO_LARGE = error("limit", "This file is larger than the limit of {limit:,} characters.")
TOO_MANY_ROWS = error("limit", "This table has more rows than the limit of {limit:,}.")
TOO_MANY_COLUMNS = error("limit", "This table has more columns than the limit of {limit:,}.")
TOO_MANY_WORDS = error("limit", "Here the file passes the limit of {limit:,} words.")
EXTENSIONS_TOO_DEEP = error(
    "limit", "Extensions include one another beyond the limit of {limit} deep."
)
SENTENCE_TOO_LONG = error("limit", "This sentence is longer than the limit of {limit:,} words.")
BRACKETS_TOO_DEEP = error("limit", "Brackets are nested here beyond the limit of {limit}.")
SUBSTITUTIONS_TOO_LONG = error(
    "limit",
    "This text's substitutions are longer than the limit of {limit:,} words.",
    "Divide it into shorter texts.",
)

NOT_IN_ENGLISH = error(
    "unsupported", "i7lite plays stories only in English.", "Remove the words in brackets."
)
TRANSLATION_TO_OTHER_LANGUAGE = error(
    "unsupported",
    "A name can be translated into Unicode, but not into another language.",
    "i7lite reads and plays stories only in English.",
)
LIBRARY_MESSAGE_NUMBERED = error(
    "unsupported",
    "Numbered library messages are gone, and cannot be matched to today's.",
    "Use 'say', or name a response: '[text of ... rule response (A)]'.",
)
REPLACES_BUILT_IN_HEADING = error(
    "unsupported",
    "{title} is built into i7lite, so it lacks the original's headings.",
    "Unlist or replace its rules by name instead.",
)

EXTENSION_NEEDS_INFORM_6 = error(
    "inform-6",
    "This extension needs Inform 6 that i7lite cannot run: {what}.",
    "It is needed by {needed_by}. Leave the extension out, or replace that part of it.",
    "Leave the extension out, or replace that part of it.",
    note="It is here.",
)
NEEDS_INFORM_6 = error(
    "inform-6",
    "This needs Inform 6 that i7lite cannot run: {what}.",
    "Write the same thing in Inform 7, or leave it out.",
    note="It is here.",
)
ONLY_IN_OWN_TEXTS = error("inform-6", "This works only in the story's own texts.")
INFORM_6_VARIABLE_CHANGED = error(
    "inform-6", "'{variable}' is an Inform 6 variable that i7lite can only read."
)
INFORM_6_MISPLACED = error(
    "inform-6",
    "Inform 6 cannot stand here.",
    "It can be the whole body of a 'To' phrase, or follow 'Include'.",
)

RUN_TIME_PROBLEM = error("run-time-problem", "{detail}")

MATERIAL_UNUSABLE = warning(
    "missing-material",
    "Browsers cannot use {path}, so the page has only its description.",
    "Convert it to one of {formats}.",
)
MATERIAL_MISSING = warning(
    "missing-material",
    "The file for this is missing, so the page does without it.",
    "Put it at {path}.",
)

COMPANION_IS_THE_PAGE = warning(
    "not-published", "{words} is left out.", "The page serves as that already."
)
COMPANION_LEFT_OUT = warning("not-published", "{words} is left out.", "Send it separately.")

NOT_UTF_8 = error("not-utf-8", "This file {reason}.")
EXTENSION_NOT_UTF_8 = misreading(
    "not-utf-8",
    "{title} is not saved as UTF-8, so its accented letters are lost.",
    note="This is the first.",
)

MISSING_EXTENSION = error(
    "missing-extension",
    "The extension {title} by {author} cannot be found.",
    "Did you mean '{guess}'? Most extensions are at https://github.com/i7/extensions. Save this "
    "one as {author}/{title}.i7x in one of: {places}.",
    "Most extensions are at https://github.com/i7/extensions. Save this one as "
    "{author}/{title}.i7x in one of: {places}.",
)
EXTENSION_UNREADABLE = error(
    "missing-extension", "The extension's file {path} cannot be read: {reason}."
)

VERSION_NOT_A_NUMBER = error(
    "bad-extension",
    "{words} is not a version number.",
    "Write it like 'version 2' or 'version 2.1'.",
)
INCLUSION_MISWORDED = error(
    "bad-extension",
    "{words} is not an extension's title followed by its author.",
    "Write, for example, 'Locksmith by Emily Short', with no quotation marks.",
)
EXTENSION_TOO_OLD = error(
    "bad-extension",
    "This asks for version {version} of {title}, but the one found {has}.",
    "Install that version, or leave the version out of this sentence.",
)
EXTENSION_WITHOUT_OPENING = error(
    "bad-extension",
    "This extension does not open by giving its title and author.",
    "Its first line should be '{title} by {author} begins here.'",
)
FILE_HOLDS_OTHER_EXTENSION = error(
    "bad-extension",
    "The file for {wanted} holds {title} by {author} instead.",
    note="It says so here.",
)
EXTENSION_WITHOUT_CLOSE = error(
    "bad-extension",
    "{title} does not close with the sentence '{title} ends here.'",
    "Put it after a blank line.",
)
EXTENSION_FOR_OTHER_FORMAT = error(
    "bad-extension", "{title} is {build}, but stories are played as on Glulx."
)

EXTENSION_PASSED_OVER = warning(
    "extension-passed-over",
    "The built-in {title} is used, since {path} has Inform 6 in it.",
    "If you have altered that copy, make the same changes in the story.",
)
