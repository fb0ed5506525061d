"""What i7lite obeys, since its meaning is plain, though Inform refuses it."""

from i7lite.problems.entry import refusal, warning

CALLED_AFTER_VALUE = refusal("Write '{what} called {name} is {value}.'")
INITIALLY_OF_PROPERTY = refusal("Leave out 'initially', which is for variables.")
PROPERTY_OWNER_UNSAID = refusal("Write 'The {name} of ... is ...'.")

NEW_NAME_REFUSED = warning(
    "inform-refuses",
    "Inform does not accept {words} as a new name, since that is {meaning}.",
    "Choose another name.",
)
WORN_SCENERY = warning(
    "inform-refuses",
    "Inform does not accept '{instance}' as both worn and scenery.",
    "Make it 'undescribed' instead.",
)
ACTION_NAME_IS_ALIAS = warning(
    "inform-refuses",
    "Inform takes {words} as another name for the action '{earlier}'.",
    "Choose another name.",
)
TITLE_PARTLY_QUOTED = warning(
    "inform-refuses",
    "Inform takes a title, and an author's name that is wholly quoted or not at all.",
    "Neither may be empty.",
)
UNDO_IN_TEST = warning(
    "inform-refuses", "Inform does not allow UNDO in a test script.", "Try UNDO by hand."
)
NOUNS_EARLY_IN_LIST = warning(
    "inform-refuses",
    "Inform 10 does not accept nouns before the last action of a list.",
    "Write it like 'taking or dropping the box'.",
)
BUT_FOR_EXCEPT = warning(
    "inform-refuses", "Inform 10 does not accept 'but' here.", "Write 'except'."
)
VAGUE_WORD_AS_NOUN = warning(
    "inform-refuses",
    "Inform 10 does not accept {words} for a noun in an action.",
    "Write 'something'.",
)
VALUE_AS_NOUN = warning(
    "inform-refuses",
    "Inform 10 does not accept the value {words} as a noun.",
    "Write 'something {noun}'.",
)
PLURAL_AS_NOUN = warning(
    "inform-refuses",
    "Inform 10 does not accept {words}, since an action has one noun at a time.",
    "Write '{domain}'.",
)
PAST_ACTION_TOO_DETAILED = warning(
    "inform-refuses",
    "Inform 10 does not accept a past action with two nouns, or with a description for its noun.",
    "Keep track with a property instead.",
)
ACTOR_WITHOUT_TRYING = warning(
    "inform-refuses",
    "Inform 10 does not accept an actor without 'trying' in a condition.",
    "Write it like 'Bob trying jumping'.",
)
TRUTH_STATE_AS_CONDITION = warning(
    "inform-refuses",
    "Inform 10 does not accept a truth state as a condition.",
    "Write '{value} is true'.",
)
SHORT_NAME_REFUSED = warning(
    "inform-refuses",
    "Inform 10 does not accept {words} as a short name here.",
    "Write 'the {meant}'.",
)
OWNER_NEEDED_HERE = warning(
    "inform-refuses",
    "Inform 10 does not accept {words} without its owner here.",
    "Write '{prop} of ...'.",
)
CALLED_THOUGH_NAMED = warning(
    "inform-refuses",
    "Inform 10 does not accept a name from '(called ...)' for something that has one already.",
    "Use its own name, or 'let'.",
)
VERB_IN_CONDITION = warning(
    "inform-refuses", "Inform 10 does not accept {words} in a condition.", "Write '{verb}'."
)
UNLIKE_KINDS_COMPARED = warning(
    "inform-refuses",
    "Inform 10 does not accept a comparison of {kind} with {other}.",
    "They can never be the same.",
)
LOCAL_NAMED_AS_KIND = warning(
    "inform-refuses",
    "Inform does not let a temporary value have the name of the kind {words}.",
    "Choose another name.",
)
COMMA_BEFORE_INSTEAD = warning(
    "inform-refuses", "Inform does not allow a comma before 'instead'.", "Remove the comma."
)
LOOP_NAME_IN_USE = warning(
    "inform-refuses",
    "Inform needs a new name for each loop, and {words} is in use.",
    "Choose another name.",
)
LOOP_THROUGH_ONE_VALUE = warning(
    "inform-refuses",
    "Inform runs only through a description or a list, and not {words}.",
    "Use 'let' for one value.",
)
COMMA_IN_SUBSTITUTION = warning(
    "inform-refuses", "Inform allows no comma in a substitution.", "Use round brackets."
)
SAY_DOUBLE_COMMA = warning(
    "inform-refuses", "This 'say' has two commas with nothing between them.", "Remove one."
)
SAY_CAPITAL_MISSING = warning(
    "inform-refuses",
    "To Inform, {words} is not the phrase that begins with a capital.",
    "Write the capital here too.",
)
NAME_AS_DESCRIPTION = warning(
    "inform-refuses",
    "Inform 10 does not accept one thing's name as a description.",
    "A description covers any number of things, as 'open containers' does.",
)
LISTING_RULEBOOK_UNSAID = warning(
    "inform-refuses", "Inform needs to be told which rulebook is meant.", "Add 'in the ... rules'."
)
RESPONSE_LETTER_LOWER_CASE = warning(
    "inform-refuses", "Inform takes only a capital letter for a response.", "Write '({letter})'."
)
THE_BEFORE_RULEBOOK = warning(
    "inform-refuses",
    "A rulebook has many rules, so Inform does not let one begin with 'The'.",
    "Begin it with 'A'.",
)
STRAY_WORD_IN_PREAMBLE = warning(
    "inform-refuses", "Inform does not take {words} here.", "Leave it out."
)
WORDS_BEFORE_RULEBOOK = warning(
    "inform-refuses",
    "Inform does not take {words} before the name of a rulebook.",
    "Write just 'First', 'Last' or 'Rule for'.",
)
LETTERS_BEYOND_LATIN_1 = warning(
    "inform-refuses",
    "Inform cannot read '{word}': outside quotation marks it takes only Latin-1.",
    "Use plainer letters in names, and give the true spellings as printed names.",
)
ELSE_AS_LAST_CASE = warning(
    "inform-refuses", "Inform does not take 'else' for the last case.", "Write '-- otherwise:'."
)
COMMA_BEFORE_BEGIN = warning(
    "inform-refuses", "Inform does not allow a comma before 'begin'.", "Write '{fixed};'."
)
MARK_AFTER_HEADING = warning(
    "inform-refuses", "Inform does not allow punctuation at the end of a heading.", "Remove it."
)
INDENTATION_HIDDEN = warning(
    "inform-refuses",
    "A comment or a tab in mid-line hides from Inform how deep {words} is.",
    "Begin a line with it, after tabs alone.",
)
CONTROL_IN_MID_LINE = warning(
    "inform-refuses",
    "Inform does not allow {words} in mid-line.",
    "Begin a line with it, after tabs alone.",
)
QUOTE_TOUCHES_WORD = warning(
    "inform-refuses",
    "Inform sees no text here, since the quotation mark touches a word.",
    "Put a space before it.",
)
COLON_AFTER_STOP = warning(
    "inform-refuses", "Inform does not allow a colon directly after a {stop}.", "Remove the colon."
)
MISTAKE_WITHOUT_A = refusal("Write 'as a mistake'.")
COMMAND_WITHOUT_THE = refusal("Write 'Understand the command'.")
MARK_BEFORE_AS = refusal("Write just 'as'.")
DOUBLE_CONNECTIVE = refusal("Join the two with one 'and'.")
SEVERAL_TEST_TEXTS = refusal("Give all the commands in one text, with slashes between them.")
MARK_BEFORE_HOLDING = refusal("Write just 'holding'.")
MARK_BEFORE_IN = refusal("Write just 'in'.")
SLOW_ROUTE_FINDING = refusal("Leave it out: slow route-finding is the default.")
VARIOUS_EACH_OTHER = refusal("Write just 'each other'.")
ONE_ANOTHER = refusal("Write 'each other', or 'another' if there is only one.")
ARTICLE_FOR_ONE = refusal("Write 'one' in place of the article.")
NEEDLESS_COMMA = refusal("Leave out the comma.")
AND_AFTER_AN_ACTION = refusal("Put nothing between 'an action' and what is said of it.")
MARK_AFTER_TABLE_TITLE = refusal("Put no punctuation after the title of a table.")
UNIT_KIND_MISWORDED = refusal("Write '{kind}'.")
CLAUSE_IN_TOKEN = refusal("Define an adjective that says this, and use it in the token.")
ADJECTIVE_AS_TOKEN = refusal("Write [something {name}].")
VARIABLE_AS_TOKEN = refusal("Name an object or a kind, and test the variable in a rule.")
ONE_IN_TOKEN = refusal("Write [{kind}].")
PROPERTY_DESCRIBES_SEVERAL = refusal("Write a sentence for each of them.")
NAME_WITH_TWO_VALUES = refusal("Give a name one token with a value, at most.")
ACTION_MEANING_MISWORDED = refusal("Write 'as {action}'.")
LIST_WORD_IN_UNDERSTOOD_NAME = refusal("Choose a name with no 'and', 'or' or comma in it.")
NUMBER_AMONG_ALTERNATIVES = refusal('Give "{number}" a text of its own.')
THE_BEFORE_COLUMN_KIND = refusal("Write 'a' in place of 'the'.")
TABLE_NAMED_AS_BUILT_IN_KIND = refusal("Add a word: the name is that of a built-in kind.")
COMMAS_IN_TOPIC_ENTRY = refusal("Put 'or' between the texts, with no commas.")
ROW_FOR_ROWS = refusal("Write 'rows'.")
WRITTEN_TOPIC_STORED = refusal("Copy the topic from a table's topic column.")
VERB_DECLARED_AGAIN = refusal("Leave it out: the verb already means this.")
MATCHED_AS_SEVERAL_WORDS = refusal("Give just one word to match.")
CALLED_IN_SCENE_CONDITION = refusal("Leave out the '(called ...)'.")
SIDE_KIND_TOO_WIDE = refusal("Name a narrower kind, such as 'thing'.")
THE_BEFORE_SIDE = refusal("Leave out 'the'.")
SIDE_NEEDS_VARIOUS = refusal("Put 'various' before it.")
ROUTE_FINDING_FOR_THIS_FORM = refusal("Leave it out, for this form of relation.")
RELEASE_WITH_BLURB = refusal("The story description is the blurb in any case.")
ACTION_NOUN_WITHOUT_ONE = refusal("Write 'one {noun}'.")
ACTION_WITHOUT_APPLYING = refusal("Add 'applying to nothing'.")
SEVERAL_PROPERTIES_AT_ONCE = refusal("Declare each in a sentence of its own.")
HAS_FOR_CARRIES = refusal("Write 'carries', or 'contains'.")
STARTS_AS_NOTHING = refusal("Only 'an object that varies' can start as nothing.")
VARIABLE_SET_BY_PLAY = refusal("Set it in a 'When play begins' rule.")
SECOND_PLACE_WITHOUT_AND = refusal("Write 'and {how}'.")
CAPITALISED_VERB = refusal("Write the verb in lower case.")
SEVERAL_OWNERS = refusal("Write a sentence for each owner.")
EVERY_AS_OWNER = refusal("Write 'a' and the kind, and 'is usually'.")
CALLED_WITH_ADJECTIVES_ALONE = refusal("Name the kind too, as in 'a thing called {name}'.")
OVER_A_HUNDRED_AT_ONCE = refusal("Make at most 100 in one sentence.")
ALTERNATIVE_ALREADY_ADJECTIVE = refusal("It is already an adjective. Choose another.")
PROPERTY_NEEDS_OWN_NAME = refusal("Give the property a name of its own, after 'called'.")
KIND_NAME_DESCRIBES = refusal("That already describes some {kind}. Choose another name.")
DIRECTION_STRAIGHT_AFTER_KIND = refusal(
    "Put 'and' before the direction, as in 'is {kind} and ...'."
)
HELD_BY_NON_PERSON = refusal(
    "Only a person holds things in an assertion. Write 'contains' or 'supports'."
)
OF_BEFORE_LISTED_VALUE = refusal("Leave out 'of'.")
KIND_WITHOUT_CERTAINTY = refusal("Write '{kind} is usually ...', or 'always'.")
CERTAINTY_OF_ONE_THING = refusal(
    "Words like 'usually' and 'always' are for kinds. Of one thing, just say what is so."
)
PLAYERS_GENDER_BY_KIND = refusal("Write 'The player is female', or 'male'.")
NEGATION_MISWORDED = refusal("Write 'is not' or 'are not'.")
DEPRECATED_REMOVAL = warning(
    "inform-refuses",
    "With 'Use no deprecated features', Inform does not accept 'remove ... from play'.",
    "Write 'now ... is nowhere'.",
)
ADJECTIVE_BEFORE_NAME = warning(
    "inform-refuses",
    "Inform does not accept '{adjective}' before a name here, since it also describes {others}.",
    "Add 'when the noun is {adjective}' instead.",
)
CLAUSE_AFTER_NAMED_NOUN = refusal("Name just the one thing, and put the rest after 'when'.")
NOWHERE_IN_GOING_CLAUSE = refusal("Write 'going nowhere'.")
RULES_DO_NOTHING = refusal("Write 'does nothing', even of several rules.")
THE_KIND_OF = refusal("Write 'a kind of'.")
LIST_ENTRY_MISSING = refusal("Put one comma between each two entries, and none at the ends.")
SEVERAL_VALUES_AFTER_HAS = refusal("Give each property in a sentence of its own.")
BRACKETS_ROUND_CONSTANT = refusal("Leave out the brackets.")
TITLE_TOUCHES_BY = refusal("Put a space after the title.")
NOWHERE_AS_VALUE = refusal("Write 'nothing', or a phrase like 'now the box is nowhere'.")
ACTION_WITHOUT_ITS_TO = refusal("Give the action's name in full, as '{action}'.")
VARIABLE_NAME_DIVIDED = refusal("Choose a name with no 'with', and no preposition at the start.")
REGION_DECLARED_LATE = refusal("Say that it is a region before any other sentence names it.")
