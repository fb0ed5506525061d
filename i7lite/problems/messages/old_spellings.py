"""What older builds of Inform accepted, and i7lite still does."""

from i7lite.problems.entry import warning

OLD_OTHER_SIDE = warning(
    "old-spelling",
    "Inform 10 does not accept 'the other side of' a door in an assertion.",
    "Write '{fixed} is ...'.",
)
OLD_INITIALLY_CARRIED = warning(
    "old-spelling", "Inform 10 does not accept 'initially {word}'.", "Write '{word} by the player'."
)
OLD_PRONOUN_AS_OWNER = warning(
    "old-spelling",
    "Inform 10 does not accept {words} as the owner of a property.",
    "Use the thing's name.",
)
OLD_KINDS_BY_TABLE = warning(
    "old-spelling",
    "Inform 10 cannot define kinds by a table.",
    "For Inform, declare each kind in a sentence of its own.",
)
OLD_PLACE_WITH_TABLE = warning(
    "old-spelling",
    "Inform 10 ignores the table's columns when this sentence also gives a place.",
    "Say where they are in a sentence of its own.",
)
OLD_INVENTORY_LISTING = warning(
    "old-spelling",
    "Inform 10 has no 'inventory listing' property.",
    "Write 'Rule for printing the name of ... while taking inventory'.",
)
OLD_WORD = warning("old-spelling", "Inform 10 does not know '{word}'.", "Write '{fixed}'.")
OLD_SHORT_KIND_NAME = warning(
    "old-spelling", "Inform 10 does not take {words} for a kind's name.", "Write '{fixed}'."
)
OLD_SHORT_ACTION_NAME = warning(
    "old-spelling",
    "Inform 10 wants the whole of the action's name, not just {words}.",
    "Write '{fixed}'.",
)
OLD_THE_BEFORE_KIND = warning(
    "old-spelling",
    "{words} is a kind, so this means any {kind}, not a particular one.",
    "Write 'a' for 'the', or 'the noun', or give it a name with '(called ...)'.",
)
OLD_IF_ITS_IS_NOT = warning(
    "old-spelling",
    "In Inform 10, a definition that begins 'if its' cannot go on to 'is not'.",
    "Write '{fixed}'.",
)
OLD_HAS_FOR_PROVIDES = warning(
    "old-spelling",
    "Inform 10 no longer tests for a property with 'has' before {words}.",
    "Use 'provides the property'.",
)
OLD_PHRASE = warning("old-spelling", "Inform 10 no longer accepts {words}.", "Write '{fixed}'.")
OLD_RESULT_OF_THE_RULE = warning(
    "old-spelling",
    "Inform 10 no longer accepts {words}.",
    "Write 'the ... produced by the ... rules'.",
)
OLD_SCORE_DESPITE_OPTION = warning(
    "old-spelling",
    "This changes the score, but the story says 'Use no scoring'.",
    "Write 'Use scoring.' instead.",
)
OLD_SCORE_WITHOUT_OPTION = warning(
    "old-spelling",
    "Inform 10 does not let a story change the score unless scoring is turned on.",
    "Add 'Use scoring.'",
)
OLD_LET_OUTLIVES_IF = warning(
    "old-spelling",
    "In Inform 10, {words} would have ended with the 'if' that made it.",
    "Give it a first value with 'let', before the 'if'.",
)
OLD_LATE_SUBSTITUTE = warning(
    "old-spelling",
    "Inform 10.1.2 never runs a substitute that is defined after the other rule.",
    "Write 'is listed instead of', and put any condition in the new rule.",
)
OLD_RULE_NAME = warning("old-spelling", "Inform 10 has no {words}.", "It is now the '{fixed}'.")
OLD_PROCEDURAL_RULE = warning(
    "old-spelling",
    "Inform 10 no longer has procedural rules.",
    "Write 'The ... rule does nothing when ...', 'The ... rule substitutes for the ... rule' or "
    "'The ... rule is listed before the ... rule in ...'.",
)
OLD_TOKEN = warning("old-spelling", "Inform 10 no longer has the token [{name}].", "Write {fixed}.")
OLD_ACTION = warning(
    "old-spelling",
    "Inform 10 no longer has the action {words}.",
    "Declare it: '{action} is an action applying to ...'.",
)
OLD_IF_THEN = warning(
    "old-spelling", "Inform 10 no longer accepts the wording {words}.", "Write '{fixed} ...'."
)
OLD_ONE_LINE_WHILE = warning(
    "old-spelling",
    "Inform 10 no longer accepts the wording {words}.",
    "Write '{head}:' and an indented block.",
)
OLD_LATER_VERSION_TAKEN = warning(
    "old-spelling",
    "This asks for version {version} of {title}, but the one found {has}.",
    "Install that version, or leave the version out of this sentence.",
)
