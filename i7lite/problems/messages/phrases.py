"""Faults in the phrases, conditions and values of a rule's body."""

from i7lite.problems.entry import error

WRONG_KIND_OF_CONSTANT = error("wrong-kind", "{what} must be {kind}, but {words} is {given}.")
WRONG_KIND_FOR_RELATION = error(
    "wrong-kind",
    "That side of the {relation} relation must be {wanted}, but '{instance}' is {given}.",
    note="The relation is declared here.",
)
WRONG_KIND_FOR_GOING = error(
    "wrong-kind", "'going {matched_as}' needs {allowed}, but {words} is {domain}."
)
ACTION_TOO_VAGUE = error("wrong-kind", "{words} is too vague: it needs to name {wanted}.")
TEXT_AS_TOPIC = error(
    "wrong-kind",
    "{words} is a text, and only a quoted one can serve as a topic.",
    'Write "[{text}]".',
)
RESULTS_DISAGREE = error(
    "wrong-kind",
    "This phrase decides {result}, but another with the same wording decides {other}.",
    "Reword one of them.",
    note="This is the other.",
)
ADJECTIVE_NOT_FOR_KIND = error("wrong-kind", "'{adjective}' does not mean anything for {kind}.")
RELATION_LINKS_OTHER_KINDS = error(
    "wrong-kind",
    "The {relation} relation links {left} to {right}, not {given_left} to {given_right}.",
)
OBJECTS_ORDERED = error("wrong-kind", "One object is not greater or less than another.")
PROVIDES_NON_PROPERTY = error(
    "wrong-kind", "Only a property can be provided, as in 'provides the property weight'."
)
RELATES_MISWORDED = error("wrong-kind", "A relation 'relates' one value 'to' another.")
NOT_ON_THE_MAP = error("wrong-kind", "Only rooms and doors are on the map, and this is {kind}.")
NOTHING_AS_ARGUMENT = error("wrong-kind", "This phrase needs a {kind}, and 'nothing' is not one.")
WRONG_KIND_OF_RESULT = error("wrong-kind", "{words} needs {bound}, not {result}.")
WRONG_KIND_STORED = error("wrong-kind", "In {words}, {wanted} is needed, but this is {kind}.")
TEXT_STORED_AS_TOPIC = error(
    "wrong-kind",
    "In {words}, a text cannot be a topic.",
    "Copy the topic from a table's topic column.",
)
WRONG_KIND = error("wrong-kind", "{whole}{words} is {given}, but {wanted} is needed.")
EMPTY_LIST_WITHOUT_KIND = error(
    "wrong-kind",
    "An empty list does not say what {name} is to be a list of.",
    "Write, say, 'let L be a list of numbers'.",
)
NOT_A_TABLE_ENTRY = error("wrong-kind", "{words} is not an entry in a table.")
LOCAL_KIND_VAGUE = error(
    "wrong-kind",
    "{words} is too vague a kind for a temporary value.",
    "Say which, as in 'a list of numbers'.",
)
LOCAL_GIVEN_DESCRIPTION = error(
    "wrong-kind",
    "'Let' needs one value, but {words} could be any number of them.",
    "Pick one with 'a random ...', or take them all with 'the list of ...'.",
)
LOCAL_HAS_NO_DEFAULT = error(
    "wrong-kind",
    "There is no first value that {kind} could start with.",
    "Give a value instead of a kind.",
)
CASE_OF_OTHER_KIND = error("wrong-kind", "{words} is not {kind}, so this case is never met.")
LOOP_CANNOT_COUNT = error(
    "wrong-kind", "A loop cannot count through {kind}.", "Use 'running through' and a description."
)
LIST_OF_MIXED_KINDS = error(
    "wrong-kind", "{words} is not of the same kind as the entries before it."
)
WRONG_BASIS_FOR_RULEBOOK = error("wrong-kind", "The {book} rules are for {basis}, not {words}.")
RESPONSE_NOT_TEXT = error("wrong-kind", "A response is a quoted text, and {words} is not.")

STARTING_VALUE_VARIES = error(
    "not-constant",
    "{words} can change, so it cannot be a starting value.",
    "Set it in a 'When play begins' rule.",
)
CASE_NOT_CONSTANT = error(
    "not-constant",
    "A case must be a constant, but {words} can change.",
    "Use 'if' and 'otherwise if' instead.",
)
LIST_ENTRY_NOT_CONSTANT = error(
    "not-constant",
    "A list in braces can hold only constants, which {words} is not.",
    "Use 'add ... to' to put it in the list.",
)

PAST_SECOND_NOUN = error(
    "bad-tense",
    "The story remembers only the first noun of a past action, not {words}.",
    "Keep track with a variable instead.",
)
PAST_ACTION_COUNTED = error(
    "bad-tense",
    "The story remembers only whether {words}, not how often.",
    "Keep track with a variable or property instead.",
)
PAST_CANNOT_BE_RECORDED = error(
    "bad-tense",
    "{words} looks into the past, so it cannot {reason}.",
    "Keep track with a variable or property instead.",
)
ACTION_VARIABLE_IN_PAST = error(
    "bad-tense",
    "'The {variable}' belongs to the present action, so it has no past.",
    "Keep track with a variable or property instead.",
)
DESCRIPTION_IN_PAST = error(
    "bad-tense",
    "A description cannot look into the past, as {words} does here.",
    "Make it a condition of its own.",
)
PAST_EVALUATED = error(
    "bad-tense", "The story keeps no history of this, so only the present can be evaluated."
)

NOW_DEFINED_ADJECTIVE = error(
    "cannot-change",
    "'{name}' is worked out from its definition, so 'now' cannot change it.",
    "Change whatever the definition tests.",
)
NOW_NOT_STATE = error(
    "cannot-change",
    "Making something not {name} does not say what it should be instead.",
    "Name its new state.",
)
NOT_STORAGE = error(
    "cannot-change", "In {words}, what would change is not a variable, property or entry."
)
CONSTANT_CHANGED = error(
    "cannot-change",
    "'{variable}' is a constant, so it cannot be changed.",
    "Declare it with 'that varies'.",
)
NOW_ONLY_TESTABLE = error(
    "cannot-change", "'now' cannot do {words}: it can only be tested, not brought about."
)
LET_CHANGES_VARIABLE = error(
    "cannot-change",
    "'let' makes temporary names, so it cannot change {words}.",
    "Write 'now ... is ...' instead.",
)
LOOP_VARIABLE_CHANGED = error(
    "cannot-change",
    "{words} belongs to the loop, so {phrase} cannot change it.",
    "Copy it to another name first.",
)
WHOSE_PROPERTY_CHANGES = error(
    "cannot-change", "This does not say whose {prop} is to change.", "Write '{phrase} of ...'."
)
NOW_SEVERAL_FACTS = error(
    "cannot-change", "'now' cannot do {words}: it takes one fact at a time.", "Give each a 'now'."
)
NOW_COMPUTED_RELATION = error(
    "cannot-change",
    "The {relation} relation is worked out from other facts, so 'now' cannot change it.",
    "Change the facts that it depends on.",
)
NOW_VAGUE = error(
    "cannot-change",
    "'now' cannot do {words}: it does not say which ones are meant.",
    "Name one, or say 'every' or 'a random'.",
)
NOW_EQUATES_VALUES = error(
    "cannot-change", "'now' cannot do {words}: one value cannot be made into another."
)
NOW_CHANGES_KIND = error(
    "cannot-change", "'now' cannot do {words}: it would change what kind of thing something is."
)
NOW_WITH_CALLED = error(
    "cannot-change", "'now' cannot do {words}: '(called ...)' has no place in it."
)
NOW_ONLY_DENIES = error(
    "cannot-change",
    "'now' cannot do {words}: it says only what should not be so.",
    "Say what should be so instead.",
)
NOW_WITH_OR = error(
    "cannot-change",
    "'now' cannot do {words}: it does not say which alternative is meant.",
    "Choose one of them.",
)

TOO_MANY_TO_TRY = error(
    "endless-description", "There are too many {domain} to try each one for {words}."
)
TOO_MANY_FOR_RANDOM = error(
    "endless-description",
    "There are too many {kind} to choose one at random.",
    "Write 'between ... and ...'.",
)
TOO_MANY_TO_RUN_THROUGH = error(
    "endless-description",
    "There are too many {kind} to run through them all.",
    "Give the limits, as in 'running from 1 to 10'.",
)

AMBIGUOUS_PHRASE = error(
    "not-understood",
    "{words} could be either of two phrases, and only play would tell.",
    "Reword one of them.",
    note="This is the second of them.",
)
NOT_UNDERSTOOD = error("not-understood", "{words} is not {expected}.")
INCOMPLETE_CONDITION = error(
    "not-understood",
    "{words} is not a complete condition, as it has no verb.",
    "Each side of 'and' or 'or' needs its own verb: 'X is A or X is B'.",
)
SECOND_INSTEAD = error("not-understood", "One 'instead' is enough for a phrase.")
UNKNOWN_LOOP = error(
    "not-understood",
    "{words} is no form of loop.",
    "Write 'repeat with N running from 1 to 10', 'repeat with X running through things' or "
    "'repeat through the Table of ...'.",
)
SAY_STRAY_COMMA = error("not-understood", "This 'say' has a comma with nothing beside it.")
NOT_ONE_PHRASE = error(
    "not-understood",
    "/do needs a phrase, or several with semicolons between.",
    "For example: /do try looking",
)
NOTHING_TO_EVALUATE = error("not-understood", "There is nothing here to evaluate.")

ONE_OPTION_ONLY = error(
    "unknown-phrase-option", "This phrase takes only one of its options at a time."
)
UNKNOWN_PHRASE_OPTION = error(
    "unknown-phrase-option", "{words} is not one of this phrase's options.", "It takes {choices}."
)

ACTION_AS_PHRASE = error(
    "not-a-phrase",
    "{words} is an action, which does not happen unless it is tried.",
    "Write 'try {action}'.",
)
FACT_AS_PHRASE = error(
    "not-a-phrase",
    "{words} states a fact, where a rule needs something to do.",
    "To make it true, write 'now {fact}'. If it is not part of the rule, end the rule before it "
    "with a full stop.",
)
TEXT_AS_PHRASE = error(
    "not-a-phrase", "A text by itself does nothing in a rule.", "Put 'say' in front of it."
)

CASE_REPEATED = error(
    "duplicate-case", "There is more than one case for {case}.", note="This is another."
)

OUTSIDE_LOOP = error(
    "misplaced-phrase", "{words} makes sense only inside a 'repeat' or 'while' loop."
)
LEAVES_WITHOUT_DECIDING = error(
    "misplaced-phrase", "{words} would leave this definition without deciding anything."
)
YES_OR_NO_MISPLACED = error(
    "misplaced-phrase", "{words} belongs in a definition or a 'To decide whether' phrase."
)
DECIDE_ON_MISPLACED = error(
    "misplaced-phrase",
    "'decide on' belongs in a phrase that begins 'To decide which' or 'To decide what'.",
)
RULEBOOK_GIVES_NO_RESULT = error(
    "misplaced-phrase",
    "The {book} rules do not produce a value, so this rule cannot give one.",
    "Declare them as, say, 'a rulebook producing a number'.",
)
RESULT_OUTSIDE_RULE = error(
    "misplaced-phrase", "Only a rule can succeed with a result.", "In a phrase, use 'decide on'."
)
OUTCOME_OF_OTHER_RULEBOOK = error(
    "misplaced-phrase", "{words} is not one of the outcomes of the {book} rules."
)
OUTCOME_OUTSIDE_RULE = error(
    "misplaced-phrase", "{words} is the outcome of a rulebook, so only a rule can end with it."
)
