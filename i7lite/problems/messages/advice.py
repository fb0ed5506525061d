"""Warnings of what Inform accepts, but the author probably did not mean."""

from i7lite.problems.entry import misreading, warning

ADJECTIVE_SHADOWED = misreading(
    "shadowed-adjective",
    "Whatever 'now' does, a test of {words} keeps its built-in meaning.",
    "Choose another word.",
)

PLAYERS_PLACE_IGNORED = misreading(
    "ignored-place",
    "After 'The player is a person', Inform ignores the place.",
    "Write 'The player is {place}'.",
)
VAGUE_CLAUSE_IGNORED = misreading(
    "ignored-place",
    "{other} does not say which, so Inform ignores the clause.",
    "Name one, or put 'and' before the clause to make a new one.",
)

NOT_A_CONTAINER = warning(
    "not-a-container",
    "'{instance}' is not a container, so nothing in it can ever be seen.",
    "Make it a container, or make this part of it.",
)

NO_WAY_BACK = misreading(
    "no-way-back",
    "A direction straight after a kind is one-way, so nothing leads back to '{origin}'.",
    "Put 'and' before the direction, as in 'is {kind} and ...'.",
)

PLACE_OF_ANOTHER = misreading(
    "place-of-another",
    "{words} is said of '{instance}', the name before it.",
    "If it is about the sentence's subject, write 'and {place}'.",
)

TOPIC_NEVER_MATCHES = warning(
    "rule-never-runs", "No topic ever matches {words}, so this never applies.", "Write 'something'."
)
SCENE_NEVER_BEGINS = warning(
    "rule-never-runs",
    "Nothing makes the scene '{name}' begin, so its rules never run.",
    "Say when it does, as in '{name} begins when ...'.",
)
RULE_FOR_ENTERING_ROOM = warning(
    "rule-never-runs",
    "This rule never runs, because nobody 'enters' a room.",
    "Write 'going to the {noun}'.",
)
RULE_FOR_MISSING_EXIT = warning(
    "rule-never-runs",
    "This rule never runs, because no way leads {noun} from '{room}'.",
    "For a way that is not there, write 'going {noun} in the {room}'.",
)
RULE_IN_CONTAINER = warning(
    "rule-never-runs",
    "This rule never runs, because 'in' here asks which room the actor is in, and '{place}' is "
    "no room.",
    "Write 'when the noun is in the {place}'.",
)
RULE_HIDDEN_BY_TWIN = warning(
    "rule-never-runs",
    "This rule never runs: an earlier one applies at the same times, and stops.",
    "Join the two, give one a 'when', or end the first with 'continue the action'.",
    note="This is the earlier rule.",
)
RULE_HIDDEN_BY_BLOCK_RULE = warning(
    "rule-never-runs",
    "This rule never runs, because the {name} stops the action first.",
    "Add 'The {name} is not listed in any rulebook.', or write an 'Instead' rule.",
)
RULE_HIDDEN_BY_EARLIER_STAGE = warning(
    "rule-never-runs",
    "This rule never runs: {earlier} always stops the action first.",
    "Give that one a 'when', or end it with 'continue the action'.",
    note="This is the earlier rule.",
)

SHORT_ACTION_NAME = misreading(
    "short-action-name",
    "Here {words} means '{taken}', and not '{meant}'.",
    "Write a rule for each action.",
)

NAME_READ_AS_PLACE = misreading(
    "name-read-as-place",
    "This never applies: the 'in' of '{meant}' is read as where the actor is.",
    "Shorten the name, as in '{noun}'.",
)

PROPERTY_WITHOUT_OWNER = misreading(
    "property-without-owner",
    "{words} has no owner, so this does not test anybody's value of it.",
    "Write 'the {name} of ...'.",
)

THERE_IS_NOT = misreading(
    "ignored-not",
    "Inform ignores the 'not' of 'there is not', so this tests that there is one.",
    "Write 'there is no'.",
)

KIND_READ_FOR_NAME = misreading(
    "kind-read-for-name", "{words} is a kind, so here it means any {kind}.", "Write 'the {meant}'."
)

CONDITION_WITHOUT_VERB = misreading(
    "missing-verb", "{words} has no verb, so as a condition it {effect}.", "Write '{head} {rest}'."
)

BRANCH_NEVER_SAID = misreading(
    "never-said",
    "[{marker}] comes after the [otherwise] that covers every other case.",
    "Move it and its text before the [otherwise].",
)
SAY_INSIDE_SAY = misreading(
    "never-said",
    "Inside another 'say', {words} prints nothing.",
    "Leave out this 'say', or put a semicolon before it.",
)

SAID_AS_A_VERB = misreading(
    "said-as-a-verb", "Said alone, {words} is a verb, so this prints the verb."
)

ARITHMETIC_ORDER = warning(
    "arithmetic-order",
    "Inform reads {words} as '{left} {operator} {right}'.",
    "Add brackets to say what is meant.",
)

IDLE_LISTING = misreading(
    "idle-listing",
    "This has no effect, since {rulebook} are never followed.",
    "Name the action too, as in 'the check taking rules'.",
)

RULE_FOR_EVERY_SCENE = misreading(
    "every-scene",
    "No scene is called {words}, so this rule is for every scene.",
    "Give the scene's name in full, or write 'When play begins' or 'When play ends'.",
)

LOCAL_IN_BACKDROP_ROOMS = warning(
    "local-in-backdrop-rooms",
    "Inform refuses this, since '{name}' ends with the rule, and the backdrop's rooms are "
    "worked out long after.",
    "Keep '{name}' in a variable that varies instead.",
)

UNREACHABLE_ROOM = warning(
    "unreachable-room",
    "No way leads to '{room}'{beyond}, and no rule moves the player there.",
    "Put it on the map, as in 'The {room} is north of the {start}.'",
)

ONE_WAY_CONNECTION = warning(
    "one-way-connection",
    "Going {way} from '{room}' leads to '{there}', but going {back} from there leads to "
    "'{instead}', not back.",
    "Use another direction, or say outright '{back} of the {there} is ...'.",
    note="This settled the way back.",
)

NAME_SWALLOWS_PLACE = warning(
    "name-swallows-place",
    "This makes something called '{made}', and leaves it out of play.",
    "All of that is read as its name. Say separately where '{name}' is.",
)

NAME_LIKE_KIND = warning(
    "similar-name",
    "This makes a new {kind} called '{name}', which is very like '{meant}'.",
    "Did you mean '{meant}'?",
)
CALLED_MISSPELT = warning(
    "similar-name",
    "'{word}' is read as part of a name, making a {kind} '{name}'.",
    "Did you mean 'called'?",
)
NAME_LIKE_ANOTHER = warning(
    "similar-name",
    "This makes a new {kind} called '{name}', which is very like '{meant}'.",
    "Did you mean '{meant}'?",
    note="'{meant}' is made here.",
)

UNREACHABLE_PHRASE = warning(
    "unreachable-phrase",
    "This can never happen, because {ending} comes first and leaves.",
    "Move it up.",
    note="Nothing after this is reached.",
)

ACTION_WITHOUT_COMMAND = warning(
    "action-without-command",
    "No command leads to the action '{action}', and no rule tries it.",
    "Add one, like 'Understand \"{example}\" as {action}.'",
)

TEXT_ON_WRONG_ROOM = warning(
    "text-on-wrong-room",
    "This text describes '{owner}', the subject of the sentence before it.",
    "If it is meant for '{other}', begin that sentence with 'The {other} is'.",
)

KEY_NEVER_IN_PLAY = warning(
    "never-in-play",
    "'{thing}' unlocks '{lock}', but it never comes into play.",
    "Say where it is, as in 'The {thing} is in the {start}.'",
)
KEY_BEHIND_ITS_LOCK = warning(
    "never-in-play",
    "'{key}' unlocks '{lock}', but cannot be reached until that is unlocked.",
    "Put the key somewhere else, or have a rule open the lock.",
)
NEVER_IN_PLAY = warning(
    "never-in-play",
    "'{thing}' is not in any room, and no rule brings it into play.",
    "Say where it is, as in 'The {thing} is in the {start}.'",
)

LOST_LETTERS = misreading(
    "lost-letters",
    "Outside quotation marks Inform reads only Latin-1, so it cuts '{word}'.",
    "Use plainer letters here, and give the true spelling as a printed name.",
)
