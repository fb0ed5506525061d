"""The library functions that compiled code calls, though no phrase's wording names them.

Each is declared here, implemented in the library with `@implements(GOING_ON)`, and used in analysis
with `r.call(GOING_ON, activity)`. Its function gets the game, and then what it `takes`.
"""

from __future__ import annotations

from dataclasses import dataclass

from i7lite.model.kinds import (
    ACTION,
    NO_VALUE,
    NUMBER,
    OBJECT,
    REAL,
    RESPONSE,
    ROOM,
    SCENE,
    SNIPPET,
    TABLE,
    TEXT,
    TIME,
    TOPIC,
    TRUTH,
    VALUE,
    VERB,
    Kind,
)


@dataclass(eq=False, repr=False)
class Primitive:
    """If it gives VALUE, a call may say what the kind is there."""

    takes: tuple[Kind, ...] = ()
    gives: Kind = NO_VALUE
    optional: int = 0  # how many of the last arguments may be left out


# These are handed from analysis to the library, and no story can hold one.
DATA = Kind("part of the model")  # such as a kind, a tense or a notation
TEST = Kind("function that tests")

# Values of any kind
CHECKED = Primitive((OBJECT, DATA), OBJECT)
COPIED = Primitive((VALUE,), VALUE)
TOUCH = Primitive((VALUE,), VALUE)
EQUAL = Primitive((VALUE, VALUE), TRUTH)
ORDINAL = Primitive((VALUE,), VALUE)
PROVIDES = Primitive((VALUE, VALUE), TRUTH)
GET_PROPERTY = Primitive((VALUE, VALUE), VALUE)
SET_PROPERTY = Primitive((VALUE, VALUE, VALUE))
NO_PHRASE_APPLIES = Primitive((DATA,))

# Descriptions and loops
INSTANCES = Primitive((DATA,), VALUE)
ALL_VALUES = Primitive((DATA,), VALUE)
VALUES_BETWEEN = Primitive((VALUE, VALUE), VALUE)
IN_MASTER_ORDER = Primitive((VALUE,), VALUE)
ONE_AHEAD = Primitive((VALUE,), VALUE)
MATCHES = Primitive((VALUE, VALUE), TRUTH)
EXTREME = Primitive((VALUE, DATA, TRUTH, DATA), VALUE)

# Relations, each of which comes before its terms
NEW_RELATION = Primitive((DATA,), VALUE)
RELATED = Primitive((VALUE, VALUE, VALUE), TRUTH)
RELATE = Primitive((VALUE, VALUE, VALUE))
UNRELATE = Primitive((VALUE, VALUE, VALUE))
LEFTS = Primitive((VALUE, VALUE), VALUE)
RIGHTS = Primitive((VALUE, VALUE), VALUE)

# Arithmetic. A unit is passed as the number or real number that stores it.
NEAREST = Primitive((NUMBER, NUMBER), NUMBER)
POWER = Primitive((NUMBER, NUMBER), NUMBER)
TIME_OF_DAY = Primitive((TIME,), TIME)
SCALED_TIMES = Primitive((NUMBER, NUMBER, NUMBER, NUMBER), NUMBER)
SCALED_DIVIDE = Primitive((NUMBER, NUMBER, NUMBER, NUMBER), NUMBER)
SCALED_ROOT = Primitive((NUMBER, NUMBER, NUMBER, NUMBER), NUMBER)
AS_REAL = Primitive((NUMBER, NUMBER), REAL)
AS_WHOLE = Primitive((REAL, NUMBER), NUMBER)
REAL_PLUS = Primitive((REAL, REAL), REAL)
REAL_MINUS = Primitive((REAL, REAL), REAL)
REAL_TIMES = Primitive((REAL, REAL), REAL)
REAL_DIVIDE = Primitive((REAL, REAL), REAL)
REAL_REMAINDER = Primitive((REAL, REAL), REAL)
REAL_NEAREST = Primitive((REAL, REAL), REAL)
REAL_POWER = Primitive((REAL, REAL), REAL)
REAL_ROOT = Primitive((REAL, NUMBER), REAL)
UNIT_WITH_PARTS = Primitive((DATA, NUMBER), VALUE)  # and a number for each further part

# Texts and saying
EXPAND = Primitive((TEXT,), TEXT)
SNIPPET_TEXT = Primitive((SNIPPET,), TEXT)
TOPIC_MATCHES = Primitive((VALUE, TOPIC), TRUTH)
CHOOSE_ALTERNATIVE = Primitive((DATA, NUMBER, DATA), NUMBER)
NEW_LINE = Primitive()
SAY_VALUE = Primitive((VALUE, DATA))
SAY_PROPERTY = Primitive((VALUE, DATA))
SAY_VERB = Primitive((VERB, TRUTH, VERB))
SAY_IN_NOTATION = Primitive((DATA, DATA, VALUE))
SHOWME_LABEL = Primitive((DATA, DATA))
SHOWME_VALUE = Primitive((VALUE, DATA))

# Responses
RESPONSE_TEXT = Primitive((RESPONSE,), TEXT)
RESPONSE_NAME = Primitive((DATA, DATA), VALUE)
ISSUE_RESPONSE = Primitive((RESPONSE, DATA, VALUE))
SET_RESPONSE = Primitive((RESPONSE, TEXT))

# Tables
ROWS = Primitive((TABLE, VALUE, TRUTH), VALUE)
LISTED_IN_TABLE = Primitive((VALUE, VALUE, TABLE), TRUTH)
STORE_IN_TABLE = Primitive((DATA, VALUE, VALUE))

# Where things are
ROOM_OF = Primitive((OBJECT,), ROOM)
WITHIN = Primitive((OBJECT, OBJECT), TRUTH)
FOUND_IN = Primitive((OBJECT, OBJECT), TRUTH)
IN_SCOPE = Primitive((OBJECT,), TRUTH)
IS_EVERYWHERE = Primitive((OBJECT,), TRUTH)
EVERYWHERE = Primitive((OBJECT,))
NOWHERE = Primitive((OBJECT,))

# Rules and activities
FOLLOW = Primitive((VALUE,), VALUE)
FOLLOW_FOR = Primitive((VALUE, VALUE), VALUE)
SUCCEED = Primitive((VALUE,), optional=1)
FAIL = Primitive()
NAMED_OUTCOME = Primitive((DATA,))
RULE_RESULT = Primitive((), OBJECT)
GOING_ON = Primitive((VALUE, TEST), TRUTH, optional=1)

# Actions
MAKE_ACTION = Primitive((VALUE, OBJECT, VALUE, VALUE, TRUTH), ACTION)
TRY = Primitive((ACTION, TRUTH))
CONVERT = Primitive((VALUE, OBJECT))
GO_PUSHING = Primitive()
AS_ACTION = Primitive((ACTION, TEST), TRUTH)

# The past
HISTORY = Primitive((DATA, DATA, DATA), VALUE)
ACTION_COUNT = Primitive((DATA, DATA), NUMBER)
ACTION_HAS_HAPPENED = Primitive((VALUE, OBJECT), TRUTH)
SCENE_ENDING = Primitive((SCENE,), VALUE)

NAMES = {each: name for name, each in dict(globals()).items() if isinstance(each, Primitive)}
