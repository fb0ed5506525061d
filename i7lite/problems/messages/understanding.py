"""Faults in `Understand` sentences."""

from i7lite.problems.entry import error, misreading

TOKENS_DO_NOT_SUIT_ACTION = error(
    "grammar-mismatch",
    "The command {text} supplies {given}, but {action} applies to {wanted}.",
    note="The action is declared here.",
)
NOUNS_CANNOT_BE_REVERSED = error(
    "grammar-mismatch",
    "The nouns of {text} cannot be reversed, since it does not have two.",
    "Remove '(with nouns reversed)'.",
)
TOKEN_OF_TWO_KINDS = error(
    "grammar-mismatch",
    "{text} would make [{token}] stand for {kind}, but elsewhere it stands for {token_kind}.",
    "Every text of one token must supply the same kind of value, or all must supply none.",
    note="This is another of its texts.",
)

UNKNOWN_COMMAND = error(
    "unknown-command",
    "There is no command {old} yet for {new} to stand for.",
    'Did you mean "{meant}"?',
    "First understand {old} as an action.",
)

COMMAND_TAKEN = error(
    "duplicate-command",
    "The command {new} already has a meaning of its own.",
    "First write: Understand the command {new} as something new.",
    note="It is given a meaning here.",
)

COMMAND_NOT_ONE_WORD = error(
    "bad-understanding",
    "A command here is the single word that begins it, which {text} is not.",
    "To give several words a meaning, write: Understand {text} as (an action).",
)
COMMANDS_READ_AS_ONE = misreading(
    "bad-understanding",
    "Inform reads {words} as the one command '{typed}'.",
    'List commands like this: Understand the commands "grab" and "snag" as ...',
)
UNDERSTOOD_AS_DESCRIPTION = error(
    "bad-understanding",
    "Words can be understood as an object or a kind, but {words} is neither.",
    "Put the rest in a condition: ... as the box when the box is open.",
)
NAME_UNDERSTOOD_AS_LIST = misreading(
    "bad-understanding",
    "Inform reads {words} as a list, so the words also mean '{other}'.",
    "Shorten the name so that it has no 'and', 'or' or comma in it.",
)
UNDERSTOOD_AS_NOTHING = error(
    "bad-understanding",
    "Words cannot be understood as {words}.",
    'To take a command away, write: Understand the command "..." as something new.',
)
OBJECT_PROPERTY_UNDERSTOOD = error(
    "bad-understanding",
    "The {prop} property holds an object, so it cannot be part of a name.",
    "Use a relation in its place, and the token [something related by ...].",
)
UNTYPABLE_PROPERTY_UNDERSTOOD = error(
    "bad-understanding",
    "The {prop} property holds {kind}, which no player can type.",
    "Only either/or properties, texts, numbers, times, units and named values can be.",
)
UNDERSTOOD_AS_ANY_VALUE = error(
    "bad-understanding",
    "Words can be understood as one particular {kind}, but {words} could be any.",
    "Say which one they mean.",
)
UNDERSTOOD_AS_UNTYPABLE = error(
    "bad-understanding",
    "The player cannot type {kind}, so no words can mean {words}.",
    "Words can be understood as an action, an object, a number, a time or a named value.",
)
UNDERSTOOD_AS_VARIABLE = error(
    "bad-understanding",
    "{words} varies, so words cannot be understood as it.",
    "Use a kind and a condition: ... as a thing when the item described is the {name}.",
)
UNDERSTOOD_AS_MANY_ACTIONS = error(
    "bad-understanding",
    "{words} is {what}, which no command can stand for.",
    "A command has to be understood as one action.",
)
UNDERSTOOD_AS_WORDS = error(
    "bad-understanding",
    "Words cannot be understood as other words, such as {text}.",
    'Name the action or object that they mean, or a new token such as "[greeting]".',
)
NOT_AN_OBJECT_OR_KIND = error(
    "bad-understanding", "Only an object or a kind of object can {purpose}, and {words} is neither."
)
ACTION_IN_UNDERSTAND_CONDITION = error(
    "bad-understanding",
    "{words} is an action, and there is none yet while a command is being read.",
    "Test the state of the world here, and test the action in a rule.",
)
NOTHING_UNDERSTOOD_AS_NON_ACTION = error(
    "bad-understanding",
    "'Understand nothing' removes an action's commands, but {words} is not an action.",
    "To stop an object answering to its name, make it privately-named.",
)
TYPED_WORDS_UNQUOTED = error(
    "bad-understanding", "What the player types has to be in quotation marks, and {words} is not."
)
UNDERSTAND_WITHOUT_AS = error(
    "bad-understanding",
    "{words} does not say which words are to be understood as what.",
    'Write it like this: Understand "lantern" as the lamp.',
)
COMMAND_ALIAS_WITH_WHEN = error(
    "bad-understanding",
    "This sentence changes a command for the whole story, so it cannot have a 'when'.",
    'Put the condition on a full command: Understand "grab [things]" as taking when ...',
)
COMMAND_ALIAS_MISWORDED = error(
    "bad-understanding",
    "A command can be understood as one other in quotation marks, or as 'something new', but "
    "not as {meaning}.",
    "To give it an action, leave out 'the command'.",
)
PROPERTY_UNDERSTOOD_AS_OTHER = error(
    "bad-understanding",
    "A property cannot be understood as {words}.",
    "Write 'as describing' or 'as referring to', and then an object or a kind.",
)
PROPERTY_WORD_MISSING = error(
    "bad-understanding",
    "{name} is not a property.",
    "Write 'property' after the name of each property.",
)
MISTAKE_REPLY_MISWORDED = error(
    "bad-understanding",
    "The reply to a mistake has to be one quoted text, in round brackets.",
    'Write it like this: as a mistake ("That will not help.").',
)
TEXTS_NOT_JOINED = error(
    "bad-understanding", "Nothing joins {first} to {second}.", "Put 'or' between them."
)

TOO_MANY_TOKENS_IN_COMMAND = error(
    "bad-grammar-line",
    "The command {text} has more than two tokens that stand for something.",
    "An action applies to two things at most.",
)
SLASH_IN_FIRST_WORD = error(
    "bad-grammar-line",
    "The first word of the command {line} cannot have alternatives.",
    'Give each verb its own text, or write: Understand the command "..." as "...".',
)
TEXT_TOKEN_UNBOUNDED = error(
    "bad-grammar-line",
    "Nothing in {text} shows where the [text] ends and the next token begins.",
    'Put a word between them, as in "write [text] on [something]".',
)
SLASH_BESIDE_NON_WORD = error(
    "bad-grammar-line",
    "A slash can only divide single words, but in {text} it stands beside {neighbour}.",
    'Write each possibility as a text of its own: "this" or "that".',
)
EMPTY_GRAMMAR_LINE = error(
    "bad-grammar-line",
    "This text to be understood has no words in it.",
    'Put what the player might type between the quotation marks, such as "lantern".',
)
ALL_WORDS_OPTIONAL = error(
    "bad-grammar-line",
    "Every word of {text} is optional, so it would match when nothing was typed.",
    "Remove a '/--', so that at least one word is needed.",
)
TOO_MANY_TOKENS_IN_LINE = error(
    "bad-grammar-line",
    "{line} has too many tokens that stand for something, for {what}.",
    "It can have {most_values} of them at most.",
)
RELATED_TOKEN_OUTSIDE_NAME = error(
    "bad-grammar-line",
    "As {what}, {line} has no object for anything to be related to.",
    "[something related by ...] can only be part of the name of an object.",
)
TWO_MULTIPLE_TOKENS = error(
    "bad-grammar-line",
    "Only one token in {line} can stand for several things at once.",
    "Change one to [something].",
)
MARK_IN_GRAMMAR_LINE = error(
    "bad-grammar-line",
    "The words to be understood in {text} cannot contain a '{mark}'.",
    "Leave it out. To ignore punctuation that the player types, remove it in an 'After reading "
    "a command' rule.",
)
SLASH_BETWEEN_DIGITS = error(
    "bad-grammar-line",
    "Inform does not divide '{word}' into alternatives at a slash between digits.",
    "Put the alternatives in another order, or give each a text of its own.",
)
TOKEN_WITH_TWO_VALUES = error(
    "bad-grammar-line",
    "The token [{token}] can stand for one value at most, but {text} has more.",
    "Divide it into two tokens, each with one value.",
)
TEXT_TOKEN_IN_TOPIC = error(
    "bad-grammar-line",
    "The topic {text} cannot use [text], which only a command may have.",
    "To find words anywhere in a snippet, test whether it 'includes' them.",
)

STANDARD_TOKEN_REDEFINED = error(
    "bad-token",
    "The standard commands rely on the token [{name}], so it cannot be redefined.",
    "Give the new token another name.",
)
TOKEN_DEFINED_BY_ITSELF = error(
    "bad-token",
    "The token [{inner}] is defined in terms of itself.",
    "A token cannot appear in its own texts, nor in those of the tokens that it uses.",
)
TOKENS_TOO_DEEP = error("bad-token", "Tokens are nested here past the limit of {limit}.")
RELATED_BY_EQUALITY = error(
    "bad-token",
    "An object's name cannot be made of the name of what it equals, which is itself.",
    "Name another relation, such as containment.",
)
COUNTED_TOKEN = error(
    "bad-token",
    "A token describes one thing at a time, so it cannot count them with '{word}'.",
    "Use [things] to allow several, or [any thing] to allow one that is out of sight.",
)
TOKEN_IS_ONE_VALUE = error(
    "bad-token",
    "[{token}] is one particular value, not something for the player to choose.",
    "Use [{kind}] to allow any, or leave out the brackets to need those words.",
)
TOKEN_IS_PROPERTY = error(
    "bad-token",
    "[{token}] is the value of a property, which cannot be a token.",
    "Write 'Understand the {prop} property as describing ...'.",
)
TOKEN_IS_OBJECT = error(
    "bad-token",
    "The token [{token}] is too vague: objects include rooms, regions and directions.",
    "Write [something] or [thing].",
)
TOKEN_IS_TOPIC = error(
    "bad-token",
    "The token [{token}] cannot be used to match whatever the player types.",
    "Write [text].",
)
TOKEN_UNTYPABLE = error(
    "bad-token",
    "The player has no way to type {kind}, so [{token}] cannot be a token.",
    "A token can stand for an object, a number, a time, a unit or a named value.",
)
RELATED_BY_NON_OBJECTS = error(
    "bad-token",
    "Only a relation between objects can be part of a name, but {relation} involves {kind}.",
    "Give the object a property, and understand that property as describing it.",
)

EMPTY_TOKEN = error(
    "unknown-token",
    "These square brackets have no token in them.",
    "Say what the player may type there, such as [something] or [number].",
)
UNKNOWN_TOKEN = error(
    "unknown-token",
    "[{token}] is not a token, nor a description of anything in the story.",
    "Did you mean [{meant}]?",
    'Use a token such as [something], or define it: Understand "..." as "[{name}]".',
)
UNKNOWN_RELATION_IN_TOKEN = error(
    "unknown-token",
    "There is no relation called '{name}' for things to be related by.",
    "Did you mean '{meant}'?",
    "Name a relation, such as containment.",
)
