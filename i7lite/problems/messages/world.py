"""Faults in the sentences that make the world."""

from i7lite.problems.entry import error, warning

KIND_BY_DENIAL = error("bad-kind", "A kind cannot be declared by saying what it is not a kind of.")
KIND_IN_DOUBT = error(
    "bad-kind", "A kind is declared with no 'usually' or 'always'.", "Write just 'is a kind of'."
)
KIND_NAME_NOT_PLAIN = error(
    "bad-kind", "{words} is not a name for a new kind.", "Write 'A gate is a kind of door.'"
)
KIND_OF_NOTHING = error(
    "bad-kind",
    "This does not say what it is a kind of.",
    "Put that straight after 'a kind of', with no comma or 'and' between.",
)
IMPOSSIBLE_PARENT_KIND = error(
    "bad-kind",
    "There cannot be a kind of {words}.",
    "A new kind is a kind of value, or of thing, room or another kind of object.",
)
PLURAL_AS_NEW_KIND = error(
    "bad-kind",
    "{name} means the things of a kind, and only a kind can be a kind of one.",
    "Write 'A {singular} is a kind of'.",
)
KIND_OF_MISPLACED = error(
    "bad-kind",
    "{words} can only follow the name of a new kind and 'is'.",
    "Write 'A gate is a kind of door.'",
)
KIND_TOO_VAGUE = error(
    "bad-kind",
    "{words} is too vague to be used here.",
    "Say exactly which kind, such as 'number', 'list of texts' or 'object'.",
)

VALUE_BEFORE_PROPERTY = error(
    "cannot-assert",
    "{value} cannot be made a property's value in this way.",
    "Turn the sentence round: 'The {prop} of ... is ...'.",
)
KIND_DENIED = error(
    "cannot-assert",
    "This says what something is not, which leaves open what it is.",
    "Say what is true instead.",
)
VAGUE_IMPLICATION = error(
    "cannot-assert",
    "{words} is not a kind, or a kind with either/or properties.",
    "An adjective from a 'Definition:' cannot imply anything before play begins.",
)
IMPLICATION_NOT_EITHER_OR = error(
    "cannot-assert",
    "Only either/or properties can imply each other, as 'locked' does 'closed'.",
    "Use a narrower kind, or a rule.",
)
IMPLICATION_TOO_CERTAIN = error(
    "cannot-assert",
    "What is true of {description} can change in play, so is never certain.",
    "Write 'usually' or 'seldom'. If this is a name, use 'a thing called ...'.",
)
NOTHING_DESCRIBED = error("cannot-assert", "{words} is not something that can be described.")
BOTH_SIDES_PLACES = error(
    "cannot-assert",
    "{place} and {other} are both places.",
    "One side must name a thing. For a name like this, write 'a room called ...'.",
)
COUNTED_BUT_UNPLACED = error(
    "cannot-assert",
    "This does not say which {words} are meant.",
    "Name them, or say where they are.",
)
EVERY_NOT_FIRST = error(
    "cannot-assert", "{words} must come first in a sentence like this.", "Begin it with 'Every'."
)
STATE_DENIED = error(
    "cannot-assert",
    "Saying that '{owner}' is not {adjective} leaves open what it is.",
    "Name its state instead.",
)
PROPERTY_VALUE_DENIED = error(
    "cannot-assert",
    "Saying what the {prop} is not leaves open what it is.",
    "Give its value instead.",
)
DESCRIPTION_AS_SUBJECT = error("cannot-assert", "{left} {what}, so it cannot be {right}.")
CANNOT_BE_THE_SAME = error(
    "cannot-assert",
    "{left} and {right} cannot be made the same.",
    "To let the player use another name for something, write an 'Understand' sentence.",
)
CANNOT_CREATE = error(
    "cannot-assert",
    "{words} does not describe anything that a sentence can create.",
    "After 'which is' can come adjectives, or the place of something already named.",
)
NAMELESS_VALUE = error(
    "cannot-assert",
    "{words} does not say which {kind} is meant.",
    "Only things and rooms can be nameless.",
)
CANNOT_MAKE_NEW_VALUE = error(
    "cannot-assert",
    "There cannot be a new {kind} named {words}.",
    "For a variable, write '{name} is {a_kind} that varies.'",
)
THERE_IS_NOBODY = error(
    "cannot-assert",
    "A sentence can say who there is, but not that there is nobody.",
    "Leave it out.",
)
MANY_CALLED_ONE_NAME = error(
    "cannot-assert", "{what} cannot all be called {words}.", "Make each in a sentence of its own."
)
THERE_ARE_NONE = error(
    "cannot-assert",
    "A sentence can say what there is, but not that there are {words}.",
    "Leave it out.",
)
CLAUSE_DENIES = error(
    "cannot-assert",
    "{words} says what is not so, which leaves open what is.",
    "Leave it out, or say what is true.",
)
INEXACT_QUANTITY = error(
    "cannot-assert",
    "{words} does not say exactly which things are meant.",
    "Name them, or give a number.",
)
OWNER_IS_DESCRIPTION = error(
    "cannot-assert",
    "{words} is not one thing or a whole kind, so it has no properties.",
    "Declare a narrower kind, or give the value to each thing in turn.",
)
OWNER_WITH_PLACE = error(
    "cannot-assert", "A property belongs to {thing} wherever that is.", "Leave out {clause}."
)
NOT_A_PARTICULAR_THING = error(
    "cannot-assert", "This sentence needs a particular thing, but {words} is {what}."
)
KIND_FOR_THING = error(
    "cannot-assert",
    "'{kind}' is a kind, so this does not say which {kind} is meant.",
    "Write 'one {kind}' for a new one, '{a_kind} called ...' to name it, or 'every {kind}'.",
)
WHEREABOUTS_OF_EVERY = error(
    "cannot-assert",
    "Being {how} can be said of one {kind} at a time, but not of the whole kind.",
    "Say it of each {kind} by name.",
)
RELATION_DENIED = error(
    "cannot-assert",
    "This says how things are not related, which leaves open how they are.",
    "Leave it out: they start unrelated.",
)
ONE_RELATED_TO_EVERY = error(
    "cannot-assert",
    "One particular thing cannot be related to {words}.",
    "Begin the sentence with 'Every'. A backdrop can be 'everywhere'.",
)
EVERY_WITH_DESCRIPTION = error(
    "cannot-assert",
    "{words} cannot be gone through before play begins.",
    "Follow 'every' with only a kind.",
)
RELATION_CANNOT_BE_ASSERTED = error(
    "cannot-assert",
    "The {relation} relation is worked out in play, and cannot be set.",
    "Say whatever would make it true, such as where things are.",
)
VARIABLE_VALUE_DENIED = error(
    "cannot-assert",
    "Saying what '{variable}' is not leaves open what it is.",
    "Give its starting value instead.",
)
HAS_WITH_ADJECTIVE = error(
    "cannot-assert", "{words} is an adjective, so it goes with 'is', not 'has'."
)
ASSERTION_NOT_PRESENT = error(
    "cannot-assert",
    "{words} is not in the present tense.",
    "Outside rules, a sentence says how things are when play begins.",
)

TWO_PLAYERS = error(
    "contradiction",
    "The player is already '{player}', so cannot be '{person}'.",
    "To change in play, use 'now'.",
)
PROPERTY_CONTRADICTED = error(
    "contradiction",
    "This contradicts what has already been said about {what}.",
    note="That was said here.",
)
INFERRED_KIND_CLASHES = error(
    "contradiction", "'{instance}' is {kind}, so it cannot {reason}.", note="This made it {kind}."
)
TWO_PLACES = error(
    "contradiction",
    "'{thing}' is already {before}, so it cannot be {now}.",
    "Only a backdrop can be in more than one place.",
    note="This put it {before}.",
)
REGIONS_OVERLAP = error(
    "contradiction",
    "'{room}' is already in '{region}', and regions cannot overlap.",
    "One region can be wholly inside another.",
    note="This put it there.",
)
INSIDE_ITSELF = error("contradiction", "'{thing}' would be inside itself, or part of itself.")
TWO_DESTINATIONS = error(
    "contradiction",
    "Going {direction} from '{origin}' already leads {place}, so it cannot lead to '{target}'.",
    "Each direction from a room leads to just one place.",
    note="That was said here.",
)
SECOND_OPPOSITE = error("contradiction", "The opposite of {direction} is already {opposite}.")
EXIT_DENIED = error(
    "contradiction",
    "Going {direction} from '{origin}' already leads {place}.",
    "Each direction from a room leads to just one place.",
    note="That was said here.",
)
KIND_HAS_OTHER_PARENT = error(
    "contradiction",
    "'{kind}' cannot be a kind of {parent}: it is already a kind of {old_parent}.",
    note="It was declared here.",
)
KIND_OF_ITSELF = error(
    "contradiction",
    "'{kind}' cannot be a kind of {parent}: it would be a kind of itself.",
    note="It was declared here.",
)
TWO_KINDS = error(
    "contradiction",
    "'{instance}' is {kind}, so it cannot be {new_kind}.",
    "Something has one kind, which can only be narrowed.",
    note="This made it {kind}.",
)
PROPERTY_OF_TWO_KINDS = error(
    "contradiction",
    "'{prop}' holds {kind}, so it cannot hold {new_kind} here.",
    "A property has the same kind for everything that has it.",
    note="It was first declared here.",
)
OPPOSITE_ALREADY_PAIRED = error(
    "contradiction",
    "'{name}' cannot be paired with what is already declared as {taken}.",
    "Choose other words.",
    note="That was declared here.",
)
SECOND_PARTNER = error(
    "contradiction",
    "The {relation} relation allows '{value}' only one partner, and that is already '{earlier}'.",
    note="That was said here.",
)
KINDS_CERTAINTY_OVERRULED = error("contradiction", "{who} {rule}.", note="This says so.")
SECOND_BARE_TEXT = error(
    "contradiction",
    "This text describes '{owner}', which already has one.",
    "A text on its own belongs to whatever began the sentence before it.",
    note="This is the other text.",
)
VARIABLE_OF_TWO_KINDS = error(
    "contradiction",
    "'{earlier}' already holds {kind}, so it cannot hold {new_kind}.",
    note="It was declared here.",
)
TWO_STARTING_VALUES = error(
    "contradiction",
    "'{variable}' has already been given a different starting value.",
    note="It was given here.",
)
BLANK_ROWS_FOR_TWO_KINDS = error(
    "contradiction",
    "{table} can have blank rows for the instances of only one kind.",
    note="It was given them here.",
)
PRODUCT_REPEATED = error(
    "contradiction", "An earlier sentence has already said what {first} times {second} makes."
)
PRODUCT_INCONSISTENT = error(
    "contradiction",
    "{first} times {second} cannot make {product}, given how they already multiply.",
)

MEASURE_NOT_PROVIDED = error(
    "property-not-provided", "'{adjective}' measures a property that '{owner}' does not have."
)
PROPERTY_NOT_PROVIDED = error("property-not-provided", "{who} has no '{prop}' property.")
STATE_NOT_PROVIDED = error("property-not-provided", "{who} cannot be {state}.")
SETS_MISSING_PROPERTY = warning(
    "property-not-provided",
    "'{owner}' does not have the '{name}' property, so this fails in play.",
    "Say first that it can: 'The {owner} can be {name}.'",
)
NAMED_BY_MISSING_PROPERTY = error(
    "property-not-provided",
    "{words} has no {prop} property to be named by.",
    "Give it the property, or name a kind that has it.",
)

PLAYER_CANNOT_BEGIN_THERE = error(
    "bad-placement", "The player cannot begin {place}.", "Put the player in a room."
)
KIND_CANNOT_BE_THERE = error(
    "bad-placement", "'{thing}' is {kind}, so it cannot be {place}.", note="This made it {kind}."
)
PLAYER_IN_NO_ROOM = error(
    "bad-placement",
    "The player would begin with '{outermost}', which is not in any room.",
    "Say where that is.",
)

DOOR_TO_DOOR = error(
    "bad-door",
    "'{origin}' and '{target}' are both doors, so one cannot lead to the other.",
    "Put a room between them.",
)
DOOR_IN_THIRD_ROOM = error(
    "bad-door",
    "The door '{door}' cannot be in '{holder}', which is on neither side of it.",
    "The map says where a door is.",
)
THROUGH_TWO_SIDED_DOOR = error(
    "bad-door",
    "The map already says where '{door}' leads, on both of its sides.",
    "'Through' is for a one-sided door.",
)
DOOR_WITHOUT_SIDES = error(
    "bad-door",
    "The door '{door}' does not lead from any room.",
    "Write, for example, 'The {door} is north of the Hall and south of the Garden.'",
)
DOOR_WITH_THIRD_SIDE = error(
    "bad-door",
    "'{door}' already joins '{front}' and '{back}', and has no third side.",
    "Make another door.",
)

NO_OPPOSITE = warning(
    "bad-direction",
    "The direction '{direction}' has no opposite, so it never implies a way back.",
    "Directions come in pairs. Write 'The opposite of {direction} is ...'.",
)
DIRECTION_NOT_SIMPLE = error(
    "bad-direction",
    "A direction is made only by the simplest sentence, with no adjective or 'called'.",
    "Write, say, 'Starboard is a direction.'",
)

CANNOT_HAVE_PROPERTIES = error(
    "bad-property",
    "{words} cannot have properties.",
    "Only objects, named values and their kinds can.",
)
ADJECTIVES_FOR_THE_PLAYER = error(
    "bad-property",
    "'The player' is a variable, so it cannot be given new adjectives.",
    "Give them to everyone, as in 'A person can be ...', or to 'yourself'.",
)
EITHER_OR_GIVEN_NAME = error(
    "bad-property",
    "Only a property with three or more alternatives can be given a name.",
    "Leave out the part in brackets.",
)
EITHER_OF_ONE = error(
    "bad-property",
    "'Either' offers two choices, but there is only one here.",
    "Add 'or' and the other, or leave out 'either'.",
)
EITHER_OF_MANY = error(
    "bad-property",
    "'Either' offers two choices, but there are {count} here.",
    "Leave out 'either'.",
)
PROPERTY_NAME_MISWORDED = error(
    "bad-property", "{words} does not name the property.", "Write '(this is its colour property)'."
)
PROPERTY_NAMED_NEEDLESSLY = error(
    "bad-property",
    "A property that holds {kind} is called '{name}' anyway.",
    "Write just 'has {kind}'.",
)
PROPERTY_KIND_VAGUE = error(
    "bad-property",
    "A property cannot hold '{kind}'.",
    "Give a plain and definite kind, such as 'a number' or 'a container'.",
)
OWNER_COULD_CHANGE = error(
    "bad-property",
    "{words} could change in play, so it cannot decide what has a property.",
    "Give the property to the whole kind.",
)
PROPERTY_HAS_NO_DEFAULT = error(
    "bad-property",
    "There are no {kind}, so '{prop}' has nothing to start as.",
    "Make a {prop_kind}.",
)

NO_ROOM = error(
    "no-room", "There is no room for the story to begin in.", "Add one: 'The Kitchen is a room.'"
)

ENDLESS_ASSEMBLY = error(
    "endless-assembly",
    "This would never end, since each new {kind} needs another.",
    "Use a narrower kind.",
)

VARIABLE_KIND_VAGUE = error(
    "bad-variable",
    "A variable cannot be declared as {declared}.",
    "Give a plain and definite kind, as in 'a number that varies' or 'a text variable'.",
)
VARIABLE_KIND_UNCLEAR = error(
    "bad-variable",
    "{words} does not show what kind of value '{variable}' holds.",
    "Declare it as a kind 'that varies'.",
)
VARIABLE_HAS_NO_DEFAULT = error(
    "bad-variable", "There are no {kind}, so '{variable}' has nothing to start as."
)
SHARED_VARIABLE_UNNAMED = error(
    "bad-variable", "{words} needs a name, to be a variable here.", "Add 'called' and a name."
)
ACTIVITY_WORD_MISSING = error(
    "bad-variable",
    "{words} needs the word 'activity' after it to be given a variable.",
    "Write 'The {name} activity has'.",
)

NO_VERB = error(
    "no-verb",
    "There is no verb that I know in {words}.",
    "Did you mean '{guess}'?",
    "A verb must be declared before it is used: 'The verb to love means ...'.",
)
NO_VERB_IN_PREAMBLE = error(
    "no-verb",
    "There is no verb that I know in {words}.",
    "A rule needs a colon after its opening words.",
)
NO_VERB_IN_FRAGMENT = error(
    "no-verb",
    "There is no verb that I know in {words}.",
    "Is there a stray full stop just before it?",
)

WORDS_OUT_OF_PLACE = error("bad-sentence", "{words} is out of place in this sentence.")
SENTENCE_STOPS_SHORT = error(
    "bad-sentence", "This sentence stops short after {last}.", "Is there a stray full stop?"
)
TWO_CERTAINTIES = error(
    "bad-sentence", "{words} gives two degrees of certainty at once.", "Keep one of the adverbs."
)
