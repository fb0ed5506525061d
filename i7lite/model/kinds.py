"""Kinds: Inform's types, the built-in ones, and when a value of one can serve as another."""

from __future__ import annotations

from enum import IntEnum

from i7lite.model.units import Unit
from i7lite.source import Words


class Kind:
    """A named kind. Built-in kinds are shared between stories, and are never changed."""

    constructor = ""
    parts: tuple[Kind, ...] = ()
    original: Kind | None = None  # the built-in kind that this is, given a new parent by a story

    def __init__(
        self, name: str, parent: Kind | None = None, plural: str = "", enumerated: bool = False
    ) -> None:
        self.name = name
        self.parent = parent
        self.is_object: bool = bool(parent and parent.is_object)
        self.plural = plural or name + "s"
        self.enumerated = enumerated  # its values are named instances, but not objects
        self.unit: Unit | None = None
        self.dimensions: dict[Kind, int] = {}  # of a unit: powers of those not made from others
        self.products: list[tuple[Kind, Kind]] = []  # those that sentences say make this unit
        self.where: Words = ()

    def lineage(self) -> list[Kind]:
        """This kind, then each wider one."""
        found = []
        kind: Kind | None = self
        while kind:
            found.append(kind)
            if kind.original:
                found.append(kind.original)
            kind = kind.parent
        return found

    def is_a(self, other: Kind) -> bool:
        kind: Kind | None = self
        while kind is not None and kind is not other and kind.original is not other:
            kind = kind.parent
        return kind is not None

    @property
    def has_instances(self) -> bool:
        return self.enumerated or self.is_object

    @property
    def is_arithmetic(self) -> bool:
        return self.unit is not None or self in (NUMBER, REAL, TIME)

    @property
    def is_real(self) -> bool:
        return self is REAL or (self.unit is not None and self.unit.real)

    @property
    def with_article(self) -> str:
        return f"{'an' if self.name[0] in 'aeiou' else 'a'} {self.name}"

    def __repr__(self) -> str:
        return self.name


class Constructed(Kind):
    """A kind made from others, such as `list of numbers`. Compare these with `==`."""

    def __init__(self, constructor: str, parts: tuple[Kind, ...]) -> None:
        self.constructor = constructor
        self.parts = parts
        super().__init__(_wording(constructor, parts, ""), None, _wording(constructor, parts, "s"))

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Constructed)
            and self.constructor == other.constructor
            and self.parts == other.parts
        )

    def __hash__(self) -> int:
        return hash((self.constructor, self.parts))


def _wording(constructor: str, parts: tuple[Kind, ...], s: str) -> str:
    first, last = parts[0], parts[-1]
    match constructor:
        case "list" | "description":
            return f"{constructor}{s} of {first.plural}"
        case "relation":
            return f"relation{s} of {first.plural}" + (
                "" if first == last else f" to {last.plural}"
            )
        case "rule" | "rulebook":
            basis = "" if first is ACTION else f"{first.plural} based "
            result = "" if last is NO_VALUE else f" producing {last.plural}"
            return basis + constructor + s + result
        case "activity":
            noun = "activities" if s else "activity"
            return noun if first is NO_VALUE else f"{noun} on {first.plural}"
        case "phrase":
            taken = ", ".join(part.name for part in parts[:-1]) or "nothing"
            return f"phrase{s} {f'( {taken} )' if len(parts) > 2 else taken} -> {last}"
        case "property":
            return f"{first.plural} valued {'properties' if s else 'property'}"
    return f"{first.plural} valued table column{s}"


class KindVariable(Kind):
    """`K` in a phrase's heading: any kind that fits `bound`, the same wherever it appears."""

    def __init__(self, letter: str, bound: Kind | None = None) -> None:
        super().__init__(letter, plural=letter)
        self.bound = bound or VALUE


OBJECT = Kind("object")
OBJECT.is_object = True
ROOM = Kind("room", OBJECT)
THING = Kind("thing", OBJECT)
DIRECTION = Kind("direction", OBJECT)
DOOR = Kind("door", THING)
CONTAINER = Kind("container", THING)
SUPPORTER = Kind("supporter", THING)
BACKDROP = Kind("backdrop", THING)
PERSON = Kind("person", THING, "people")
REGION = Kind("region", OBJECT)
MAN = Kind("man", PERSON, "men")
WOMAN = Kind("woman", PERSON, "women")
ANIMAL = Kind("animal", PERSON)
DEVICE = Kind("device", THING)
VEHICLE = Kind("vehicle", CONTAINER)
HOLDALL = Kind("player's holdall", CONTAINER)

NUMBER = Kind("number")
REAL = Kind("real number")
TIME = Kind("time")
TRUTH = Kind("truth state")
TEXT = Kind("text")
CHARACTER = Kind("unicode character")
SNIPPET = Kind("snippet")
TOPIC = Kind("topic")
ACTION = Kind("action")
ACTION_NAME = Kind("action name")
TABLE = Kind("table name")
EQUATION = Kind("equation name")
RESPONSE = Kind("response")
VERB = Kind("verb")
OUTCOME = Kind("rulebook outcome")

SCENE = Kind("scene", enumerated=True)
USE_OPTION = Kind("use option", enumerated=True)
FIGURE = Kind("figure name", enumerated=True)
SOUND = Kind("sound name", enumerated=True)
FILE = Kind("external file", enumerated=True)
LANGUAGE = Kind("natural language", enumerated=True)
TENSE = Kind("grammatical tense", enumerated=True)
VIEWPOINT = Kind("narrative viewpoint", enumerated=True)
CASE = Kind("grammatical case", enumerated=True)
GENDER = Kind("grammatical gender", enumerated=True)
PARSER_ERROR = Kind("command parser error", enumerated=True)

# These stand for many kinds, and appear only in the headings of phrases.
VALUE = Kind("value")
SAYABLE = Kind("sayable value")
UNDERSTANDABLE = Kind("understandable value")
ARITHMETIC = Kind("arithmetic value")
REAL_ARITHMETIC = Kind("real arithmetic value")
ENUMERATED = Kind("enumerated value")
VAGUE_KINDS = (VALUE, SAYABLE, UNDERSTANDABLE, ARITHMETIC, REAL_ARITHMETIC, ENUMERATED)

BUILT_IN_KINDS = [kind for kind in list(globals().values()) if isinstance(kind, Kind)]

NO_VALUE = Kind("nothing", plural="nothing")  # the result of a phrase that decides nothing
ROW = Kind("table row")  # the hidden local that `choose row` sets
UNKNOWN = Kind("unknown kind")  # left by an error; it fits everything, so no more errors follow


def list_of(kind: Kind) -> Kind:
    return Constructed("list", (kind,))


def description_of(kind: Kind) -> Kind:
    return Constructed("description", (kind,))


def relation_of(left: Kind, right: Kind) -> Kind:
    return Constructed("relation", (left, right))


def rule_on(basis: Kind = ACTION, result: Kind = NO_VALUE) -> Kind:
    return Constructed("rule", (basis, result))


def rulebook_on(basis: Kind = ACTION, result: Kind = NO_VALUE) -> Kind:
    return Constructed("rulebook", (basis, result))


def activity_on(basis: Kind = NO_VALUE) -> Kind:
    return Constructed("activity", (basis,))


def phrase_from(parameters: tuple[Kind, ...], result: Kind) -> Kind:
    return Constructed("phrase", (*parameters, result))


def property_of(kind: Kind) -> Kind:
    return Constructed("property", (kind,))


def column_of(kind: Kind) -> Kind:
    return Constructed("column", (kind,))


def is_definite(kind: Kind) -> bool:
    """Whether a variable could have this kind."""
    vague = kind in VAGUE_KINDS or isinstance(kind, KindVariable)
    return not vague and all(is_definite(part) for part in kind.parts)


class Fit(IntEnum):
    NEVER = 0
    SOMETIMES = 1  # a wider kind of object: only play will tell
    ALWAYS = 2


def fit(given: Kind, wanted: Kind) -> Fit:
    """Whether a value of the given kind can be used, unconverted, where another is wanted."""
    if (
        given is wanted
        or wanted is VALUE
        or given.is_a(wanted)
        or given is UNKNOWN
        or wanted is UNKNOWN
    ):
        return Fit.ALWAYS
    if wanted.constructor:
        return _fit_constructed(given, wanted)
    if isinstance(wanted, KindVariable):
        return fit(given, wanted.bound)
    if wanted in VAGUE_KINDS:
        return Fit.ALWAYS if _conforms(given, wanted) else Fit.NEVER
    return Fit.SOMETIMES if wanted.is_a(given) else Fit.NEVER


def _conforms(given: Kind, wanted: Kind) -> bool:
    if wanted is ARITHMETIC:
        return given.is_arithmetic or given is REAL_ARITHMETIC
    if wanted is REAL_ARITHMETIC:
        return given.is_real
    if wanted is ENUMERATED:
        return given.enumerated
    if wanted is UNDERSTANDABLE:
        return given.is_arithmetic or given.has_instances or given is TRUTH
    return given not in (TOPIC, NO_VALUE) and given.constructor not in ("description", "column")


def _fit_constructed(given: Kind, wanted: Kind) -> Fit:
    pair = given.constructor, wanted.constructor
    if (pair[0] != pair[1] and pair != ("rulebook", "rule")) or len(given.parts) != len(
        wanted.parts
    ):
        return Fit.NEVER
    if wanted.constructor in ("rule", "rulebook"):
        (basis, result), (wanted_basis, wanted_result) = given.parts, wanted.parts
        unbased = (ACTION, NO_VALUE)
        is_plain = basis in unbased or (basis.is_object and given.constructor == "rule")
        bases_agree = (is_plain and wanted_basis in unbased) or fit(wanted_basis, basis)
        results_agree = wanted_result is NO_VALUE or fit(result, wanted_result)
        agree = (bases_agree or not is_definite(wanted_basis)) and results_agree
        return Fit.ALWAYS if agree else Fit.NEVER
    if wanted.constructor == "list" and given.parts[0] is VALUE:
        return Fit.ALWAYS  # the empty list
    if wanted.constructor == "relation" and given.parts == (VALUE, VALUE):
        return Fit.ALWAYS  # equality, and the comparisons
    return min(fit(part, other) for part, other in zip(given.parts, wanted.parts, strict=True))


def common_kind(first: Kind, second: Kind) -> Kind | None:
    """The narrowest kind that covers both."""
    if first.constructor == second.constructor == "list":
        if VALUE in (first.parts[0], second.parts[0]):
            return second if first.parts[0] is VALUE else first
        entry = common_kind(first.parts[0], second.parts[0])
        return list_of(entry) if entry else None
    if {first, second} == {NUMBER, REAL}:
        return REAL
    if fit(first, second) is Fit.ALWAYS:
        return second
    return next((kind for kind in first.lineage() if fit(second, kind) is Fit.ALWAYS), None)
