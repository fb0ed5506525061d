"""Faults in declaring an action, phrase, relation, scene, verb or the like."""

from i7lite.problems.entry import error, misreading

ACTION_CLAUSE_UNKNOWN = error(
    "bad-action",
    "{words} does not describe an action.",
    "Did you mean '{guess}'?",
    "Write, for example, 'applying to nothing' or 'applying to one thing and one number'.",
)
PARTICIPLE_NOT_ONE_WORD = error(
    "bad-action",
    "A past participle is one word, which {words} is not.",
    "Give only the word that takes the place of '{verb}'.",
)
ACTION_ON_TWO_VALUES = error(
    "bad-action",
    "An action can apply to only one value, but {words} makes two.",
    "Make one of them a thing.",
)
ACTION_ON_NARROW_KIND = error(
    "bad-action",
    "An action applies to things in general, and cannot be limited to {kind}.",
    "Write 'thing' here, and use a Check rule or the token [{kind_name}] to narrow it.",
)
ACCESS_TO_NON_THING = error(
    "bad-action", "Only a thing can be {access}, and {noun} is not one.", "Write 'one {kind}'."
)
SPECIFICATION_NOT_TEXT = error(
    "bad-action", "The specification of an action must be a text in quotation marks."
)
ACTION_CLAUSE_REPEATED = error(
    "bad-action",
    "With {words}, the sentence says the same sort of thing twice.",
    "Keep one of them.",
)
NOT_AN_INFORM_6_NAME = error(
    "bad-action",
    "{words} is not an Inform 6 name in quotation marks.",
    "Use letters, digits and '_'.",
)

ACTIVITY_MISWORDED = error(
    "bad-activity",
    "{words} does not describe an activity.",
    "Write 'is an activity', or, for example, 'is an activity on numbers'.",
)
ACTIVITY_NEEDS_SOMETHING = error(
    "bad-activity",
    "An activity on {basis} needs 'something' at the end of its name.",
    "Call it '{name} something'.",
)
ACTIVITY_ON_NOTHING = error(
    "bad-activity",
    "An activity whose name ends in 'something' cannot be on nothing.",
    "Call it '{name}'.",
)

FILE_OWNER_UNCLEAR = error(
    "bad-file",
    "{words} does not say which project the file belongs to.",
    "Write 'owned by another project', or 'owned by project' and its IFID in quotes.",
)
FILE_NAME_UNQUOTED = error(
    "bad-file", "{words} is not the name of a file.", "Put the file's name in quotation marks."
)
FILE_NAME_UNPORTABLE = error(
    "bad-file",
    "{words} is not a name that every computer would allow for a file.",
    "Use 3 to 23 letters and digits, beginning with a letter, and no extension.",
)

OPTION_TRANSLATION_MISWORDED = error(
    "bad-use-option",
    "{words} is not what a use option can translate as.",
    "Write '(- Constant NAME; -)'.",
)
OPTION_TAKES_NO_NUMBER = error(
    "bad-use-option",
    "The option {words} is either used or not, so it takes no number.",
    "Write just 'Use {name}'.",
)

EPISODE_MISWORDED = error(
    "bad-release",
    "{words} is not an episode's number and series.",
    "Write, for example, 'This is episode 2 of \"The Long Road\"'.",
)
UNKNOWN_RELEASE_ITEM = error(
    "bad-release",
    "{words} is not something that a story can be released along with.",
    "Did you mean '{guess}'?",
    "Common ones are 'cover art', 'a website', 'an interpreter' and 'the source text'.",
)

ONE_TO_EACH_OTHER = error(
    "bad-relation",
    "{words} is one, but {right} means that there are many.",
    "Leave out 'one', or write 'to another'.",
)
RIGHT_SIDE_CALLED = error(
    "bad-relation",
    "Only the left side of a one-to-one relation can be 'called' something.",
    "Swap the sides, or write 'various' on the left.",
)
SIDE_CALLED_OTHER_PROPERTY = error(
    "bad-relation",
    "{words} is already a property, and one that cannot hold {kind}.",
    "Call this side of the relation something else.",
    note="This is the property.",
)
SIDE_CANNOT_BE_PROPERTY = error(
    "bad-relation",
    "{words} would be a property of {owner}, which cannot have properties.",
    "Remove the '(called ...)'.",
)
CONDITIONAL_RELATION_COUNTED = error(
    "bad-relation",
    "A relation with a 'when' cannot say how many it relates, as {words} does.",
    "Write, for example, 'relates a room (called A) to a person (called B) when ...'.",
)
VARIOUS_SIDE_CALLED = error(
    "bad-relation",
    "{calling} could be many things at once, so it cannot have a name.",
    "Only a side that is marked 'one' can be 'called' something.",
)

RULEBOOK_KINDS_UNKNOWN = error(
    "bad-rulebook",
    "{words} does not name the kinds that a rulebook takes and gives.",
    "Write, for example, 'an object based rulebook producing a number'. A new kind must be "
    "declared before this sentence.",
)
DEFAULT_OUTCOME_UNKNOWN = error(
    "bad-rulebook",
    "{words} cannot be the default outcome of a rulebook.",
    "Write 'default success', 'default failure' or 'default no outcome'.",
)
OUTCOME_SORT_UNKNOWN = error(
    "bad-rulebook",
    "{words} does not say what sort of outcome {name} is.",
    "Write '(success)', '(failure)' or '(no outcome)', perhaps adding '- the default'.",
)
SECOND_DEFAULT_OUTCOME = error(
    "bad-rulebook",
    "The {book} rules already have a default outcome.",
    "A rulebook can have only one.",
    note="It is given here.",
)

BUILT_IN_SCENE_BEGUN = error(
    "bad-scene", "{scene} is built in, and always begins with play.", "Declare a scene of your own."
)
BEGINNING_NAMED = error(
    "bad-scene",
    "A scene has only one way to begin, so {words} is out of place.",
    "Write just 'begins when'.",
)
SCENE_ENDS_AS_PLAY_BEGINS = misreading(
    "bad-scene",
    "No scene is happening yet when play begins, so this never ends one.",
    "Tie it to another scene, or to a condition that comes true during play.",
)
SCENE_TIED_TO_END_OF_PLAY = error(
    "bad-scene",
    "A scene cannot {change} when play ends.",
    "Tie it to another scene, or to a condition that comes true during play.",
)
SECOND_SCENE_CONDITION = error(
    "bad-scene",
    "{scene} already has a condition for this.",
    "Join the two conditions with 'or'.",
    note="This is the other condition.",
)

TEST_NAME_NOT_ONE_WORD = error(
    "bad-test",
    "The name of a test is one plain word, which {words} is not.",
    "Write, for example, 'Test me with \"look / wait\" in the Hall holding the lamp'.",
)
TEST_MISWORDED = error(
    "bad-test",
    "{words} does not give a test's commands, place or possessions.",
    "Write, for example, 'Test me with \"look / wait\" in the Hall holding the lamp'.",
)

FORMS_OF_TO_BE = error(
    "bad-verb",
    "A verb that begins with 'to be' is already known in all its forms.",
    "Remove the brackets and what is in them.",
)
NOT_A_VERB_FORM = error(
    "bad-verb",
    "{words} is not a form of the verb.",
    "Begin each form with 'he', 'she', 'it' or 'they'.",
)
VERB_MEANS_EITHER_OR = error(
    "bad-verb",
    "A verb cannot mean {words}, which is an either/or property.",
    "It can mean a relation, or a property that holds a value.",
)
PROPERTY_REVERSED = error(
    "bad-verb", "Only a relation can be reversed, and not a property.", "Leave out 'reversed'."
)
VERB_FORM_REPEATED = error(
    "bad-verb",
    "{words} gives a form of the verb that has already been given.",
    "Follow the pattern 'he sings, they sing, he sang, it is sung, he is singing'.",
)

DEFINITION_MISWORDED = error(
    "bad-definition",
    "This does not define an adjective.",
    "Write it like 'Definition: a thing is heavy if its weight is 10 or more.'",
)
MEASURE_NOT_ONE_WORD = error(
    "bad-definition",
    "{words} measures something, so it must be one word, to take -er and -est.",
    "Join the words with a hyphen.",
)
MEASURE_WITH_UNLESS = error(
    "bad-definition",
    "An adjective that measures something cannot use 'unless' or '(called ...)'.",
    "Write it like 'Definition: a thing is heavy if its weight is 10 or more.'",
)
IMPOSSIBLE_ADJECTIVE = error(
    "bad-definition",
    "{words} cannot be an adjective.",
    "Write it like 'Definition: a thing is heavy if its weight is 10 or more.'",
)
ADJECTIVE_FOR_VAGUE_KIND = error(
    "bad-definition",
    "An adjective cannot be defined for {words}, which is too vague.",
    "Name a kind, such as 'a number'.",
)
ADJECTIVE_DEFINED_TWICE = error(
    "bad-definition",
    "{name} is defined twice, for the very same things.",
    "Keep just one.",
    note="This is the first.",
)
ADJECTIVE_FOR_DESCRIPTION = error(
    "bad-definition",
    "An adjective is defined for a kind or an object, not for {words}.",
    "Move the rest to after the 'if'.",
)
MEASURE_NOT_CONSTANT = error(
    "bad-definition",
    "A measure needs a fixed amount to compare with, which {words} is not.",
    "Write it like 'Definition: a thing is heavy if its weight is 10 or more.'",
)

HEADING_BRACKET_UNCLOSED = error(
    "bad-phrase-heading", "This bracket in the phrase's heading is never closed."
)
PHRASE_WITHOUT_WORDING = error("bad-phrase-heading", "{words} gives no wording for the phrase.")
ADJACENT_PARAMETERS = error(
    "bad-phrase-heading", "Two of this phrase's values have no word between them."
)
SAY_WITH_ALTERNATIVES = error(
    "bad-phrase-heading", "'say' cannot have alternatives at the start of a phrase."
)
PHRASE_WITHOUT_OWN_WORD = error(
    "bad-phrase-heading", "A phrase needs at least one word of its own, outside brackets."
)
PARAMETER_MISWORDED = error(
    "bad-phrase-heading",
    "{words} does not say what the phrase takes.",
    "Give a name and a kind, with spaces round the hyphen: '(N - a number)'.",
)
PARAMETER_NAME_REPEATED = error(
    "bad-phrase-heading", "Two of this phrase's values are both called {words}."
)
PARAMETER_FOR_INFORM_6 = error(
    "bad-phrase-heading",
    "Only a phrase written in Inform 6 can take {words}.",
    "Take a value instead, such as a truth state.",
)
PARAMETER_KIND_VARIES = error(
    "bad-phrase-heading",
    "{words} can change, so it cannot say what a phrase takes.",
    "Name a kind, a description or a constant.",
)
DECIDES_TRUTH_STATE = error(
    "bad-phrase-heading",
    "A phrase that decides a truth state is written as a condition.",
    "Begin it 'To decide whether'.",
)
RESULT_KIND_VAGUE = error(
    "bad-phrase-heading",
    "{words} is too vague a kind for a phrase to decide.",
    "Name a kind, such as 'number' or 'object'.",
)
COMMA_IN_SAY_HEADING = error(
    "bad-phrase-heading", "A 'To say' phrase cannot have a comma, or options after one."
)
PLURAL_PARAMETER = error(
    "bad-phrase-heading",
    "A phrase takes one value at a time, so it cannot take {words}.",
    "Write 'a' or 'an' in front of the kind.",
)
MARK_IN_PHRASE_WORDING = error(
    "bad-phrase-heading", "The wording of a phrase cannot include {words}."
)
KIND_VARIABLE_REPEATED = error(
    "bad-phrase-heading", "The kind {letter} is declared twice in this heading."
)
RESULT_KIND_MISSING = error(
    "bad-phrase-heading",
    "This phrase does not say what kind of value it decides.",
    "Write it like 'To decide which number is the total:'.",
)
PHRASE_BEGINS_WITH_NOW = error(
    "bad-phrase-heading", "A phrase cannot begin with 'now', which always makes a condition true."
)
PHRASE_NAMED_AS_VALUE = error(
    "bad-phrase-heading", "{words} is a value, so it cannot be the name of a phrase."
)
GENERIC_PHRASE_NAMED = error(
    "bad-phrase-heading",
    "A phrase that takes a value of any kind cannot be given a name.",
    "Write 'value of kind K'.",
)
PHRASE_HIDES_RELATION = error(
    "bad-phrase-heading", "'is {preposition}' already tests a relation.", "Reword the phrase."
)
