"""Naming the real cause: the part that was not understood, or an earlier sentence."""

from i7lite.problems.entry import error, warning

# The part that was not understood
_NOUN = "Name one thing or value, or describe some, as in 'an open container'."
PART_NOT_UNDERSTOOD = error("not-understood", "{understood} is understood, but not {words}.")
NOUN_NOT_UNDERSTOOD = error("not-understood", "In {whole}, all is understood but {words}.", _NOUN)
NOTHING_AFTER_VERB = error("not-understood", "{words} is unfinished: nothing follows its verb.")
VERB_CANNOT_JOIN = error(
    "not-understood", "{subject} and {rest} are each understood, but {verb} cannot join them."
)
NOTHING_SAID_OF = error(
    "not-understood", "{words} is understood, but nothing is said about it.", "Add a verb: 'is'."
)
ACTION_UNFINISHED = error("not-understood", "{words} is not a whole action.")
PHRASE_ONLY_BEGUN = error(
    "not-understood",
    "Some phrases begin with {first}, but none is worded {words}.",
    "Write it like {wordings}.",
)
STRAY_WORD = error(
    "unknown-name",
    "'{written}' is not understood in '{clause}'.",
    "Declare it, or leave it out: '{rest}' is understood.",
)
LEAVE_IT_OUT = "Declare it, or leave it out: '{rest}' is understood."
IF_AN_ADJECTIVE = "If it is an adjective, declare it: '{owner} can be {adjective}.'"
DECLARE_EVENT = "Say what happens then, in a rule that begins 'At the time when {event}:'."
ONE_FACT_TO_A_NOW = "Give each fact a 'now' and a verb of its own, with a semicolon between them."
WRITE_INSTEAD = "Write '{wording}'."
SEMICOLON_BETWEEN_PHRASES = "Put a semicolon between phrases."
ACTION_NEEDS_IT = (
    "An action on two things needs 'it' in its name, where the first goes: "
    "call it '{name} it {preposition}'."
)
DECLARE_ADAPTIVE_VERB = "To adapt it as a verb, add 'To {verb} is a verb.', and write [{verb}]."
LOOP_IS_WRITTEN = "Write it like 'repeat with X running through things in the box'."
ELSE_IF_IS_WRITTEN = "Write 'otherwise if'."
SWITCH_IS_WRITTEN = "Write 'if X is:', and then '-- 1:' for each case."
UNTIL_IS_WRITTEN = "Write 'while', with the opposite condition."

# An earlier sentence
WORD_AS_DECLARED = "It is declared as '{name}'. Word it the same way in both places."
THIS_MADE_IT = "This made '{subject}' {kind}."
IS_OF_KIND = "{subject} is {kind}."
SAY_ITS_KIND = "Nothing says that it is {kind}. Add '{subject} is {kind}.'"
CLAUSE_IN_NAME = "{clause} was read as part of a name. Say it in a sentence of its own."
ON_THE_MAP = "Whatever is put on the map is a room, unless a sentence says 'The {room} is a door.'"
ABOVE_JOINS_ROOMS = (
    "'{way}' joins two rooms on the map, so it has made '{room}' a room. "
    "A thing can be 'in', 'on' or 'part of' another."
)
ACCIDENTAL_ROOM = warning(
    "accidental-room", "This makes '{room}' a room, though it is named like a thing."
)
PART_OF_A_ROOM = warning(
    "accidental-room",
    "'{room}' is a room, since it is on the map, and a room's parts are never seen.",
    "If it is meant to be a door, add 'The {room} is a door.' If not, put this in it as scenery.",
    note="'{room}' is made here.",
)
NAME_SWALLOWS_CLAUSE = warning(
    "name-swallows-clause",
    "{clause} is read as part of a name, and so this makes a new {kind} called '{made}'.",
    "Say that in a sentence of its own.",
)
PRONOUN_AS_NAME = warning(
    "similar-name",
    "This makes a new {kind} called '{made}', who is not the player.",
    "Write 'the player'.",
)

# An object used as something of another kind
NOT_A_HOLDER = warning(
    "used-as-another-kind",
    "'{holder}' is {kind} and not {wanted}, so nothing can properly be {how} it.",
    "Add '{subject} is {could_be}.'",
    note="'{holder}' is made here.",
)
LOCATION_IS_A_ROOM = warning(
    "used-as-another-kind",
    "The location is always a room, and '{place}' is {kind}.",
    "Write 'the player is {how} the {place}'.",
)
ROUTE_BETWEEN_THINGS = warning(
    "used-as-another-kind",
    "A route joins two rooms, but one end of this is {kind}.",
    "Write 'the location of the {thing}'.",
    "Write 'the location of' before it.",
)
RULE_FOR_NON_PERSON = warning(
    "rule-never-runs",
    "This rule never runs, because '{noun}' is not a person.",
    "Add '{subject} is a person.'",
    note="'{noun}' is made here.",
)
RULE_FOR_ROOM = warning(
    "rule-never-runs",
    "This rule never runs, because {name} here means the room '{noun}', which no command can name.",
    "Write 'the {thing}' in full.",
    "Make a thing that is scenery, and write the rule for that.",
    note="'{noun}' is made here.",
)
COMMAND_NEVER_MATCHES = warning(
    "command-never-matches",
    "This command already means '{earlier}', which comes first, so it never leads to '{action}'.",
    "Put 'Understand the command \"{verb}\" as something new.' before this.",
)
