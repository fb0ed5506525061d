"""What a rule applies to: `taking something in the Hall when it is dark during Night`."""

from __future__ import annotations

from collections.abc import Iterator

from i7lite.analysis.phrases.actions import pattern_tests, patterns
from i7lite.analysis.phrases.actions.pattern_tests import Pattern
from i7lite.analysis.phrases.conditions import tenses
from i7lite.analysis.phrases.descriptions import propositions
from i7lite.analysis.phrases.reading.callings import declare_all
from i7lite.analysis.phrases.reading.citations import citation_of
from i7lite.analysis.phrases.reading.diagnosis import diagnose
from i7lite.analysis.phrases.reading.nouns import Noun, callings_in
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.analysis.rules.stems import Stem, find_stem, no_rulebook
from i7lite.model import ir, kinds
from i7lite.model.code import Citation
from i7lite.model.entities import Variable
from i7lite.model.kinds import ACTION, NO_VALUE
from i7lite.model.rules import Action, Activity, Place, Rulebook, Stage
from i7lite.problems import Mistake, messages, quoted
from i7lite.source import Words, outside_brackets
from i7lite.wording import after, without_suffix

_PARAMETER = Variable("value given to the rulebook", kinds.VALUE, "parameter")


class Preamble:
    """A rule's constraints, and `stages`: the tests that they come to, in order."""

    def __init__(self, r: Reader, book: Rulebook, place: Place) -> None:
        self.reader = r
        self.book = book
        self.place = place
        self.pattern: Pattern | None = None
        self.tests_action_name = True
        self.value: Noun | None = None  # for a rulebook that is not based on actions
        self.condition: ir.Expr | None = None
        self.scene: Noun | None = None
        self.repetition: tenses.Repetition | None = None
        self.stages: list[Stage] = []

    def citations(self, words: Words) -> Iterator[Citation]:
        """Of what it names, but has no need to test."""
        if not isinstance(self.book.owner, Action):
            yield Citation(words, self.book)
        yield from self.pattern.citations if self.pattern else ()
        yield from map(citation_of, filter(None, (self.value, self.scene)))


def read_preamble(r: Reader, words: Words) -> Preamble:
    stem = find_stem(r.analysis, words)
    if stem is None:
        raise no_rulebook(r.analysis, words)
    if words[0] == "the" and stem.place is Place.SORTED and not stem.rest and words[-1] == "rule":
        raise Mistake(messages.PREAMBLE_READS_AS_RULE_NAME.at(words))
    if stem.unread:
        r.problems.add(messages.RULE_FOR_EVERY_SCENE.at(stem.unread))
    return read_constraints(r, stem, words)


def read_constraints(r: Reader, stem: Stem, where: Words) -> Preamble:
    r.scope.in_preamble = True
    _enter(r, stem.book)
    for rest, scene in _scenes(r, stem.rest):
        for subject, when, repetition in _divisions(stem, rest):
            preamble = _read_subject(r, stem, subject, where)
            if preamble and _read_condition(r, preamble, when, "called" in subject):
                preamble.scene, preamble.repetition = scene, repetition
                _finish(r, preamble, where)
                return preamble
    raise _failure(r, stem, where)


def _enter(r: Reader, book: Rulebook | None) -> None:
    r.scope.book = book
    r.scope.shared = (
        [*book.variables, *(book.owner.variables if book.owner else ())] if book else ()
    )


def _scenes(r: Reader, words: Words) -> Iterator[tuple[Words, Noun | None]]:
    for at in outside_brackets(words[:-1]) if "during" in words else ():
        if words[at] == "during" and (scene := patterns.operand(r, words[at + 1 :], kinds.SCENE)):
            if scene.quantifier:
                raise Mistake(messages.SCENES_COUNTED.at(scene.words))
            yield words[:at], scene
    yield words, None


def _divisions(stem: Stem, words: Words) -> Iterator[tuple[Words, Words, tenses.Repetition | None]]:
    """Each way of telling what the rule is about from its `when` clause."""
    repetition = None
    takes_actions = stem.book is None or stem.book.basis is ACTION
    if words and takes_actions and words[0] not in ("when", "while"):
        rest, repetition = tenses.split_repetition(words)
        if repetition and rest:
            yield from ((*each, repetition) for each in _at_when(rest))
    yield from ((*each, None) for each in _at_when(words))


def _at_when(words: Words) -> Iterator[tuple[Words, Words]]:
    for at in outside_brackets(words[:-1]):
        if words[at] in ("when", "while"):
            yield words[:at], words[at + 1 :]
    yield words, ()


def _read_subject(r: Reader, stem: Stem, words: Words, where: Words) -> Preamble | None:
    book = stem.book
    if book and book.basis not in (ACTION, NO_VALUE):
        preamble = Preamble(r, book, stem.place)
        if words:
            preamble.value = patterns.operand(r, words, book.basis)
            _check_value(preamble.value, book)
        return preamble if preamble.value or not words else None
    if book and not words:
        return Preamble(r, book, stem.place)
    if book and isinstance(book.owner, Activity):
        return None
    pattern = patterns.pattern(r, without_suffix("rule", words)) if words else None
    if pattern is None:
        return None
    if (
        book
        and book in (r.standard.before, r.standard.instead, r.standard.after)
        and not pattern.excluding
    ):
        _refuse_out_of_world(pattern, book)
    preamble = Preamble(r, book or _stage_book(stem, pattern, where), stem.place)
    preamble.pattern, preamble.tests_action_name = pattern, book is not None
    _enter(r, preamble.book)
    if len(pattern.actions) == 1:
        r.scope.shared = [*r.scope.shared, *pattern.actions[0].variables]
    return preamble


def _check_value(value: Noun | None, book: Rulebook) -> None:
    if value and book.basis.is_object and not kinds.fit(value.domain, book.basis):
        raise Mistake(
            messages.WRONG_BASIS_FOR_RULEBOOK.at(
                value.words, book=book.name, basis=book.basis.plural
            )
        )


def _refuse_out_of_world(pattern: Pattern, book: Rulebook) -> None:
    for action in pattern.actions:
        if action.out_of_world:
            raise Mistake(
                messages.OUT_OF_WORLD_IN_WORLD_RULE.at(
                    pattern.words, action=action.name, book=book.name
                )
            )


def _stage_book(stem: Stem, pattern: Pattern, where: Words) -> Rulebook:
    if len(pattern.actions) != 1 or pattern.kinds or pattern.excluding:
        stage = stem.stage.replace("_", " ").capitalize()
        raise Mistake(
            messages.STAGE_RULE_FOR_MANY_ACTIONS.at(
                where, stage=stage, pattern=quoted(pattern.words)
            )
        )
    book: Rulebook = getattr(pattern.actions[0], stem.stage)
    return book


def _read_condition(r: Reader, preamble: Preamble, words: Words, has_callings: bool) -> bool:
    book, pattern = preamble.book, preamble.pattern
    r.scope.is_about_actor = pattern is not None
    if pattern:
        is_anyones = pattern.any_actor and not preamble.tests_action_name
        whoever = is_anyones or book is r.standard.setting_action_variables
        preamble.stages = pattern_tests.test_stages(r, pattern, whoever, preamble.tests_action_name)
    elif preamble.value:
        given = ir.Global(_PARAMETER, kinds.OBJECT if book.basis.is_object else book.basis)
        test = propositions.matches(r, preamble.value, given) or ir.FALSE
        test = propositions.conjunction([*patterns.needless_clause(r, preamble.value), test])
        preamble.stages = [Stage("value", test, preamble.value.words)]
    if words:
        stages = preamble.stages if has_callings else []
        with r.seeing(each for stage in stages for each in callings_in(stage.test)):
            preamble.condition = r.condition(words) if pattern else _context(r, words)
        if preamble.condition is None:
            r.unread_condition = r.unread_condition or words
            return False
        preamble.stages.append(Stage("condition", preamble.condition, words))
    return True


def _context(r: Reader, words: Words) -> ir.Expr | None:
    """The `while` of a rule that is not about an action.

    In `while not looking or going`, the `not` covers the whole list.
    """
    denied = after("not", words)
    listed = _context(r, denied) if denied and "and" not in denied else None
    return ir.Not(listed) if listed else r.condition(words)


def _finish(r: Reader, preamble: Preamble, where: Words) -> None:
    stages, pattern = preamble.stages, preamble.pattern
    if preamble.repetition and pattern:
        counted = [each.test for each in stages]
        if not preamble.tests_action_name:
            counted.insert(0, pattern_tests.name_test(r, pattern))
        count = tenses.count_test(r, propositions.conjunction(counted), preamble.repetition, where)
        stages.append(Stage("count", count))
    if preamble.scene:
        happening = r.standard.happening
        scene = preamble.scene.but(adjectives=(*preamble.scene.adjectives, (happening, True)))
        is_on = propositions.quantified(r, scene, lambda _: ir.TRUE) or ir.FALSE
        stages.insert(0, Stage("scene", is_on, preamble.scene.words))
    declare_all(r, [each.test for each in stages], where)
    r.scope.in_preamble = r.scope.is_about_actor = False


def _failure(r: Reader, stem: Stem, where: Words) -> Exception:
    if r.unread_condition:
        words = r.unread_condition
        fresh = r.within(r.scope)
        r.scope.declare_doubtful(where[: where.index(words[0])])
        fresh.condition(words)
        return diagnose(fresh, words, "condition")
    subject = next(_at_when(stem.rest))[0]
    if not subject:
        return Mistake(messages.RULE_WITHOUT_ACTION.at(where))
    book = stem.book
    if book and book.basis is NO_VALUE and isinstance(book.owner, Activity):
        return Mistake(messages.ACTIVITY_TAKES_NO_VALUE.at(subject, owner=book.owner.name))
    return diagnose(r, subject, "description" if book and book.basis is not ACTION else "action")
