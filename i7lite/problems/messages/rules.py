"""Faults in a rule's opening words, name, listing or responses."""

from i7lite.problems.entry import error

NOUN_BEFORE_LAST_ACTION = error(
    "bad-action-pattern",
    "In a list of actions, only the last can name what they are all applied to.",
    "Write it like 'taking or dropping the box'.",
)
ACTIONS_TAKE_DIFFERENT_NOUNS = error(
    "bad-action-pattern",
    "These actions cannot all be applied to {noun}.",
    "Write a separate rule for each.",
)
TRIED_NOUN_VAGUE = error(
    "bad-action-pattern",
    "{words} is too vague: an action needs one particular thing.",
    "Name it, or say 'a random ...'.",
)
ACTOR_IN_ACTION_KIND = error(
    "bad-action-pattern", "A kind of action is the same whoever does it, so it names no actor."
)
STAGE_RULE_FOR_MANY_ACTIONS = error(
    "bad-action-pattern",
    "A '{stage}' rule is for one action, but {pattern} covers more.",
    "Write one rule for each action, or make it a 'Before', 'Instead' or 'After' rule.",
)
RULE_WITHOUT_ACTION = error("bad-action-pattern", "{words} does not say which action it is for.")
ACTIVITY_TAKES_NO_VALUE = error(
    "bad-action-pattern",
    "The {owner} activity applies to nothing, so not to {words}.",
    "Put any condition after 'when'.",
)
OUT_OF_WORLD_IN_WORLD_RULE = error(
    "bad-action-pattern",
    "'{action}' is out of world, so the {book} rules never see it.",
    "Write a 'Check', 'Carry out' or 'Report' rule instead.",
)
SCENES_COUNTED = error(
    "bad-action-pattern", "A rule happens during one scene at a time, so it cannot count them."
)

RESPONSE_IN_NAMELESS_RULE = error(
    "bad-response",
    "Only a rule that has a name can mark its texts as responses.",
    "Add '(this is the ... rule)' to its heading.",
)
RESPONSE_LETTER_REPEATED = error(
    "bad-response", "The {rule} already has a response ({letter}).", "Use the next letter."
)

UNKNOWN_RESPONSE = error(
    "unknown-response",
    "The {rule} has no response ({letter}).",
    "Its responses are {letters}.",
    "It has no responses.",
)

NOT_A_TIME_OF_DAY = error(
    "bad-event",
    "{words} does not give a time of day.",
    "Write 'At 9:30 AM:' or 'At the time when ...:'.",
)
EVENT_NEVER_SET = error(
    "bad-event",
    "Nothing ever sets this event's time.",
    "Set it going in a rule, as in '{event} in 3 turns from now'.",
)

LISTING_RULEBOOK_UNCLEAR = error("bad-listing", "This does not say which rulebook is meant.")
LISTED_IN_UNLIKE_RULEBOOK = error(
    "bad-listing", "The {rule} is in the {home} rules, which differ in kind from these."
)
RULEBOOK_CANNOT_HOLD_RULE = error(
    "bad-listing", "The {rule} is {ours}, which the {book} rules cannot hold."
)
UNLISTED_AT_POSITION = error(
    "bad-listing", "A rule can be 'not listed in' a rulebook, but not in one place there."
)
LISTING_ANCHOR_MISSING = error("bad-listing", "The {anchor} {fault}.")

PREAMBLE_READS_AS_RULE_NAME = error(
    "bad-rule-name",
    "{words} reads as the name of one rule, but a rulebook has many.",
    "Begin with 'A', or with 'This is the'.",
)
IMPOSSIBLE_RULE_NAME = error(
    "bad-rule-name",
    "{words} cannot name a rule.",
    "Write 'this is the ... rule', with no punctuation or quoted text in the name.",
)

PROCEDURAL_RULE = error(
    "procedural-rule",
    "Procedural rules are gone.",
    "Write 'The ... rule does nothing when ...', 'The ... rule substitutes for the ... rule' or "
    "'The ... rule is listed before the ... rule in ...'.",
)
PROCEDURAL_PHRASE = error(
    "procedural-rule",
    "Procedural rules are gone, and {words} has no modern form.",
    "Write 'The ... rule does nothing when ...', 'The ... rule substitutes for the ... rule' or "
    "'The ... rule is listed before the ... rule in ...'.",
)

UNKNOWN_RULEBOOK = error("unknown-rulebook", "{words} does not begin with the name of a rulebook.")
