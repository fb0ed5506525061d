"""Names that are unknown, repeated or impossible."""

from i7lite.problems.entry import error, misreading, warning

ACTION_KIND_NAME_TAKEN = error(
    "duplicate-name",
    "{words} already has a meaning, so it cannot name a kind of action.",
    "Choose another name.",
)
NAME_HAS_OTHER_ROLE = error(
    "duplicate-name", "{words} is {meaning}, so it cannot name {role}.", "Choose another name."
)
VALUE_NAME_TAKEN = error(
    "duplicate-name",
    "{words} already has a meaning, so it cannot name a {kind}.",
    "Choose another name.",
)
KIND_NAME_TAKEN = error(
    "duplicate-name",
    "{name} already means '{instance}', so it cannot also be a kind.",
    "Declare the kind before anything whose name has these words in it.",
    note="'{instance}' was made here.",
)
ADJECTIVE_NAME_TAKEN = error(
    "duplicate-name",
    "{words} cannot be an adjective, since it is already {meaning}.",
    "Choose another word.",
)
PROPERTY_NAME_TAKEN = error(
    "duplicate-name",
    "{words} already has a meaning, so it cannot name this property.",
    "Choose another name.",
)
PROPERTY_NAMED_AS_OTHER_KIND = error(
    "duplicate-name",
    "{words} is a kind, so it cannot also name a property of another kind.",
    "Choose another name.",
)
ALREADY_EITHER_OR = error(
    "duplicate-name",
    "{words} is already an either/or property.",
    "Choose another word.",
    note="It was declared here.",
)
ROW_NAME_TAKEN = error(
    "duplicate-name",
    "{words} already has a meaning, so a row cannot define it.",
    "Choose another name.",
)
VARIABLE_NAME_TAKEN = error(
    "duplicate-name",
    "{name} already has a meaning, so it cannot name a variable.",
    "Choose another name.",
    note="It was declared here.",
)
ALREADY_DECLARED = error(
    "duplicate-name",
    "{words} is already {built_in}{what}.",
    "Remove this sentence, or choose another name.",
    note="It is declared here.",
)
OUTCOME_REPEATED = error(
    "duplicate-name", "{words} is already an outcome of this rulebook.", "Give each outcome once."
)
CHARACTER_NAME_TAKEN = error(
    "duplicate-name",
    "{words} is already the name of the character {earlier}.",
    "Choose another name.",
)
VERB_TAKEN = error(
    "duplicate-name",
    "The verb 'to {infinitive}' already has a meaning.",
    "Choose another wording for this one.",
)
EQUATION_NAME_TAKEN = error("duplicate-name", "Two equations are called {words}.")
TRANSLATED_RULE_NAME_TAKEN = error("duplicate-name", "There is already a rule called {words}.")
PHRASE_NAME_TAKEN = error("duplicate-name", "Two phrases are both called {words}.")
RULE_NAME_TAKEN = error(
    "duplicate-name",
    "There is already a rule called {words}.",
    "To replace it, give this one a new name and list it 'instead of' the other.",
    note="It is here.",
)
SECOND_EVENT_RULE = error(
    "duplicate-name",
    "There is already a rule for the time when {words}.",
    "Put both in one rule.",
    note="This is the first.",
)
COLUMN_CANNOT_BE_PROPERTY = error(
    "duplicate-name",
    "'{column}' is {kind}, so it cannot be a property.",
    "Give the column another name.",
    note="It is this.",
)
ROW_DEFINES_OLD_VALUE = error(
    "duplicate-name",
    "{words} is already a value, so a row cannot define it.",
    "Choose another name.",
)
TABLE_NAME_TAKEN = error(
    "duplicate-name",
    "{words} has the same name or number as an earlier table.",
    "To add rows to that one, put '(continued)' after this title.",
    note="This is the earlier table.",
)
COLUMN_NAME_REPEATED = error("duplicate-name", "This table has two columns called {words}.")
TABLE_NAME_SHARED = warning(
    "duplicate-name",
    "'{name}' could be two tables, so it cannot be used.",
    "Give each table a number and a name of its own.",
    note="This is the other.",
)

NOT_AN_ADJECTIVE_FOR_KIND = error(
    "unknown-name", "{words} is not an adjective that a kind can be given."
)
UNKNOWN_CONSTANT = error("unknown-name", "{words} is not a known, constant {kind}.")
NOT_A_VARIABLE_OR_PROPERTY = error(
    "unknown-name",
    "{words} is not a variable or a property, so it cannot have this value.",
    "For a new variable, write '{left} is initially ...'.",
)
UNKNOWN_PREDICATE = error(
    "unknown-name", "{words} is not a kind, an adjective or a place that has been declared."
)
PLACE_NOT_YET_NAMED = error(
    "unknown-name",
    "{words} has not been named yet.",
    "Did you mean '{guess}'?",
    "Declare it above this sentence.",
)
UNKNOWN_ADJECTIVE_OF_KIND = error(
    "unknown-name",
    "{words} is not a property that a {kind} can have.",
    "Say first that it can be: 'A {kind} can be {adjective}.'",
)
UNKNOWN_VALUE_OF_KIND = error(
    "unknown-name", "{words} is not a known {kind}, and this sentence cannot make one."
)
NOT_THE_NAME_OF = error("unknown-name", "{words} is not the name of {what}.")
UNKNOWN_EQUATION = error(
    "unknown-name",
    "{words} is neither the name of an equation nor one written out with '='.",
    "Did you mean '{guess}'?",
)
MISSPELT = error("unknown-name", "'{written}' seems to be misspelt, in '{clause}'.")
UNKNOWN_KIND_IN_HEADING = error(
    "unknown-name", "No kind is called {words}.", "Did you mean '{meant}'?"
)
UNKNOWN_NAME = error("unknown-name", "{words}{whole} is not the name of anything in the story.")
UNKNOWN_ACTION = error("unknown-name", "{whole} does not begin with the name of an action.")
UNKNOWN_PHRASE = error("unknown-name", "No phrase begins with {first}, as {whole} does.")
UNKNOWN_SCENE_ENDING = error("unknown-name", "{words} is not one of the ways the scene ends.")
UNKNOWN_RULE_OR_RULEBOOK = error(
    "unknown-name", "No {sort} is called {words}.", "Did you mean '{meant}'?"
)
UNKNOWN_TABLE = error(
    "unknown-name", "There is no table called {words}.", "Did you mean '{guess}'?"
)
UNKNOWN_MEANING = error(
    "unknown-name", "{words} is not an action, nor the name of anything in the story."
)
UNKNOWN_PROPERTY_UNDERSTOOD = error(
    "unknown-name",
    "There is no property called {words}.",
    "Did you mean '{meant}'?",
    "Declare the property with 'has' or 'can be'.",
)

NO_OWNER_NAMED = error(
    "unclear-pronoun",
    "Nothing has been named for this to be the {name} of.",
    "Write 'The {prop} of ... is ...'.",
)
NO_ROOM_FOR_DIRECTION = error(
    "unclear-pronoun",
    "No room has just been named for this to be {words} from.",
    "Write '{direction} of' or '{direction} from', and the room's name.",
)
HERE_BEFORE_ANY_ROOM = error(
    "unclear-pronoun", "No room has been named yet for 'here' to mean.", "Name the room."
)
PRONOUN_UNCLEAR = error(
    "unclear-pronoun",
    "{words} cannot {reason}.",
    "Use the name. A pronoun means the one thing last named under the same heading.",
)
TEXT_WITHOUT_SUBJECT = error(
    "unclear-pronoun",
    "Nothing has been named for this text to describe.",
    "Put it straight after the sentence that makes the room or thing.",
)

NOT_A_VALUE_PROPERTY = error("unknown-property", "{words} is not a property with a value.")
NOT_PROPERTY_AND_VALUE = error(
    "unknown-property",
    "{words} is not the name of a property followed by its value.",
    "Write, for example, 'carrying capacity 3'.",
)

NOT_A_KIND = error(
    "unknown-kind",
    "{name} is not a kind.",
    "Did you mean '{guess}'?",
    "Declare it first, as in '{subject} is a kind of thing.'",
)
KIND_USED_TOO_EARLY = error(
    "unknown-kind",
    "{name} is used here before it has been declared as a kind.",
    "Move the declaration above this sentence.",
    note="It is declared here.",
)
CALLED_WITHOUT_KIND = error(
    "unknown-kind",
    "{words} is not a kind, so something cannot be one 'called' a name.",
    "Declare the kind first, or write 'a thing called {name}'.",
)
UNKNOWN_COLUMN_KIND = error(
    "unknown-kind",
    "{words} is not a kind, so the '{column}' column cannot hold it.",
    "Did you mean '{guess}'?",
)

QUOTED_PLURAL = error(
    "bad-name",
    "A plural is given in plain words, without quotation marks.",
    "Write 'The plural of ox is oxen.'",
)
NAME_IS_ARTICLE = error("bad-name", "{words} cannot be a name: it is only an article.")
TEXT_IN_NAME = error(
    "bad-name",
    "{words} cannot be a name: it has quoted text in it.",
    "Is a full stop missing? A text ends a sentence only if it ends in . ? or ! itself.",
)
COMMA_IN_NAME = error(
    "bad-name", "{words} cannot be a name: it has a comma in it.", "A printed name can have one."
)
BRACKETS_IN_NAME = error(
    "bad-name", "{words} cannot be a name: it has brackets in it.", "A printed name can have them."
)
NAMED_NOTHING = error("bad-name", "{words} cannot be a name: it already means no object at all.")
NAME_TOO_LONG = error(
    "bad-name",
    "{words} cannot be a name: it has more than {limit} words.",
    "If it is prose, put it in quotation marks. If it is a name, shorten it.",
)
CONDITION_IN_NAME = error(
    "bad-name",
    "{words} cannot be a name: it has a condition in it.",
    "If this was meant as a rule, it needs a colon.",
)
CONDITION_AS_PROPERTY_NAME = misreading(
    "name-swallows-clause",
    "All of {words} is the property's name, so its condition is never tested.",
    "To have an adjective worked out, write 'Definition: a thing is ... if ...'.",
)
ACTIVITY_NAMED_AS_VALUE = error(
    "bad-name",
    "{words} is a value, so it cannot be the name of an activity.",
    "Choose a name such as 'Weighing something'.",
)
NAME_NOT_PLAIN = error(
    "bad-name",
    "{words} cannot be the name of {what}.",
    "Use plain words, with no quoted text, commas or brackets.",
)
SIDE_CALLED_A_VALUE = error(
    "bad-name",
    "{words} is a value, so it cannot be the name of a property.",
    "Call this side of the relation something else.",
)
RULEBOOK_NAME_RESERVED = error(
    "bad-name",
    "A rulebook's name cannot begin with '{word}', since its rules would look like those that "
    "define {reserved}.",
    "Begin it with another word.",
)
AND_IN_VARIABLE_NAME = error(
    "bad-name",
    "{words} cannot be the name of a variable, since it has 'and' in it.",
    "Declare each variable in a sentence of its own.",
)
KIND_AFTER_CALLED = error(
    "bad-name",
    "{words} cannot be a name. After 'called', no kind is needed.",
    "Leave out the hyphen and what follows it.",
)
IMPOSSIBLE_LOCAL_NAME = error(
    "bad-name", "{words} cannot be the name of a temporary value.", "Use plain words for the name."
)
CALLED_IN_LOOP = error(
    "bad-name",
    "A loop's description cannot name things with '(called ...)'.",
    "Test for that with an 'if' inside the loop.",
)

OUT_OF_SCOPE = error(
    "out-of-scope",
    "The name {words} no longer exists here: it ended with its block.",
    "Give it a first value with 'let' before that block begins.",
    note="It was made here.",
)
LET_IN_ONE_LINE_IF = error(
    "out-of-scope",
    "'{local}' ends with the 'if' that makes it, so it is no use.",
    "Give it a first value with 'let', before the 'if'.",
)
