"""Faults in numbers, arithmetic, units and equations."""

from i7lite.problems.entry import error, misreading

NO_SUCH_ROOT = error(
    "bad-arithmetic",
    "No kind of value can be multiplied by itself to make {kind}, so this root has no meaning.",
    "A sentence such as 'A length times a length specifies an area' gives it one.",
)
UNLIKE_KINDS_DIVIDED = error(
    "bad-arithmetic", "{kind} cannot be {done} {other}.", "Both values should be {wanted}{example}."
)
NO_KIND_FOR_RESULT = error(
    "bad-arithmetic",
    "No kind of value holds {kind}, so there is no way to say this one.",
    "A sentence such as 'A length times a length specifies an area' says what is made.",
)
NOT_ARITHMETICAL = error(
    "bad-arithmetic",
    "Arithmetic cannot be done on {kind}.",
    "It needs numbers, real numbers, times or units.",
)
UNLIKE_KINDS_ADDED = error(
    "bad-arithmetic", "{other} cannot be added to {kind}.", "Both values should be {kind}{example}."
)
UNLIKE_KINDS_SUBTRACTED = error(
    "bad-arithmetic",
    "{other} cannot be taken from {kind}.",
    "Both values should be {kind}{example}.",
)

NOT_A_UNICODE_NUMBER = error(
    "bad-literal",
    "{words} is not the number of a Unicode character.",
    "Give its code in decimal digits.",
)
NUMBER_TOO_LARGE = error(
    "bad-literal",
    "{words} is too large to be a number.",
    "Numbers run from -2147483648 to 2147483647. Add '.0' to make it a real number.",
)
NO_SUCH_CHARACTER = error("bad-literal", "There is no Unicode character numbered {code}.")
UNWRITABLE_QUANTITY = error("bad-literal", "{words} looks like a {kind} value, but {reason}.")
NOTATION_TOO_LARGE = error(
    "bad-literal",
    "The parts of {words} are too large to be stored as one number.",
    "Each number after the first is the largest that its part can be.",
)

EQUATION_NEEDS_ONE_EQUALS = error(
    "bad-equation", "{words} needs exactly one '=' to be an equation."
)
NOT_A_FORMULA = error(
    "bad-equation",
    "The signs and brackets of {words} do not make a formula.",
    "Each sign needs something on both sides of it, and each bracket needs a partner.",
)
EQUATION_LEADING_ZERO = error(
    "bad-equation", "A number in an equation cannot begin with 0, as '{word}' does."
)
UNKNOWN_SYMBOL = error("bad-equation", "'{symbol}' has no meaning in this equation.")
EQUATION_UNSOLVABLE = error("bad-equation", "This equation cannot be solved: {reason}.")
POWER_OF_UNIT = error(
    "bad-equation",
    "A value with units can only be raised to a small, fixed, whole-number power, and cannot be "
    "a power itself.",
)
WRONG_KIND_FOR_FUNCTION = error("bad-equation", "The {function} takes {taken}, not {kind}.")
SYMBOL_OF_OTHER_KIND = error(
    "bad-equation", "In the equation '{symbol}' stands for {wanted}, not {given}."
)
EQUATION_TITLE_MISWORDED = error(
    "bad-equation",
    "{words} is not a title that an equation can have.",
    "Write 'Equation 2', \"Equation - Ohm's Law\" or \"Equation 2 - Ohm's Law\".",
)
UNKNOWN_NOT_ONCE = error(
    "bad-equation", "The equation cannot be solved for {unknown}, which appears {times} in it."
)
UNKNOWN_WITHOUT_KIND = error(
    "bad-equation",
    "Nothing says what kind of value {unknown} is.",
    "Add ', where {target} is a {kind}'.",
)
EQUATION_NOT_NAMED = error(
    "bad-equation", "An equation must be named outright, not given as {words}."
)
SYMBOL_WITHOUT_VALUE = error(
    "bad-equation",
    "The equation cannot be solved without a value for '{symbol}'.",
    "Give it one with 'let' first, or add 'where {symbol} is ...'.",
)
EQUATION_UNBALANCED = error(
    "bad-equation", "The equation does not balance: it makes {left} equal to {right}."
)
WHERE_CLAUSE_MISWORDED = error(
    "bad-equation",
    "{words} does not say what a symbol stands for.",
    "Write, for example, 'where F is a force, g is 9.8'.",
)
IMPOSSIBLE_SYMBOL = error(
    "bad-equation",
    "'{symbol}' cannot be a symbol in an equation.",
    "A symbol is up to ten letters, and may end with one or two digits.",
)
SYMBOL_NOT_IN_EQUATION = error("bad-equation", "The equation has no symbol '{symbol}'.")
KIND_FOR_SYMBOLS_VALUE = error(
    "bad-equation", "'{symbol}' needs a value here, but {meaning} is a kind."
)
SYMBOL_NOT_NUMERICAL = error(
    "bad-equation", "{words} is not a numerical value or kind, so '{symbol}' cannot stand for it."
)
EQUATION_WITHOUT_FORMULA = error(
    "bad-equation",
    "{words} begins a paragraph, so it is an equation, but nothing follows.",
    "Put the equation itself on the very next line.",
)

FACTOR_NOT_A_KIND = error(
    "bad-unit",
    "{words} is not a kind of value, so it cannot be part of a multiplication.",
    "Write, for example, 'A length times a length specifies an area.'",
)
FACTOR_NOT_NUMERICAL = error(
    "bad-unit",
    "{words} is not numerical, so it cannot be part of a multiplication.",
    "Give it a notation first, as in '10 units specifies {kind}.'",
)
NOTATIONS_RUN_TOGETHER = misreading(
    "bad-unit", "No 'or' follows {words}, so it is not a notation.", "Put 'or' after it."
)
NOTATION_SCALED_TWICE = error(
    "bad-unit", "This sentence gives the size of its notation twice.", "Keep one of them."
)
NOTATION_FOR_NON_KIND = error(
    "bad-unit",
    "{words} is not a kind of value, so it cannot be given a notation.",
    "Declare the kind first: 'A weight is a kind of value. 10kg specifies a weight.'",
)
NOTATION_FOR_BUILT_IN_KIND = error(
    "bad-unit", "Only a new kind of value can be given a notation, and {words} is not one."
)
NOTATION_FOR_NAMED_VALUES = error(
    "bad-unit",
    "{words} already has named values, so it cannot also be written as a number.",
    note="'{named}' is one of them.",
)
IMPOSSIBLE_NOTATION = error(
    "bad-unit",
    "{words} cannot be a notation, which needs a number and no quoted text.",
    "Write, for example, '10 units specifies a {kind}.'",
)
WHOLE_AND_REAL_NOTATIONS = error(
    "bad-unit",
    "{words} would mix whole and real numbers in the notations of {kind}.",
    "A unit is real if its first notation has '.0', and then each has only one number.",
)
NOTATION_TAKEN = error(
    "bad-unit",
    "{words} is already how a {taken} value is written.",
    "Add a word or a symbol to tell them apart.",
)
PART_ALWAYS_ZERO = misreading(
    "bad-unit",
    "A part of {words} can never be anything but 0.",
    "Each number after the first is the largest that its part can be, as in '$1.99'.",
)
NOTATION_CANNOT_BE_SCALED = error(
    "bad-unit",
    "This notation for {kind} cannot be '{clause}' anything.",
    "Only the first notation of a whole-number unit can be 'scaled at' a number. Later ones are "
    "scaled up or down from it.",
)
IMPOSSIBLE_SCALE = error("bad-unit", "One of this notation cannot be as {words} says.")
EQUIVALENT_NOT_A_VALUE = error(
    "bad-unit", "{words} should be a {kind} value, in an earlier notation."
)
SCALE_NOT_POSITIVE = error("bad-unit", "{words} should be a positive number.")
UNKNOWN_NOTATION_OPTION = error(
    "bad-unit",
    "{words} is not something that can be said of a notation.",
    "It can be 'singular', 'plural', or a name such as 'in tonnes'.",
)
PART_NAME_REPEATED = error("bad-unit", "Two parts have the same name in {words}.")
OPTIONAL_PART_MISPLACED = error(
    "bad-unit",
    "Only one part can be optional in {words}, and it cannot be the first.",
    "Every part after an optional one is left out with it.",
)
PARTS_MISCOUNTED = error(
    "bad-unit", "The number of parts in the notation is {count}, but {words} names {named}."
)
UNKNOWN_PART_OPTION = error(
    "bad-unit",
    "{words} is not something that can be said of a part.",
    "It can be 'optional', 'preamble optional' or 'without leading zeros'.",
)
