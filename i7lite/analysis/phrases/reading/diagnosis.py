"""Saying what is wrong with some wording, once every way of reading it has failed."""

from __future__ import annotations

from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.analysis.phrases.reading.vocabulary import known_words, suggestion
from i7lite.model import ir, kinds
from i7lite.model.kinds import VALUE, Kind
from i7lite.problems import AlreadyReported, Mistake, messages, quoted
from i7lite.source import Words, is_text, spelling, without_article

_EXPECTED = {
    "phrase": "a phrase that does something",
    "condition": "a condition that can be tested",
    "value": "a value",
    "substitution": "something that can be said",
    "action": "an action that a rule can apply to",
    "description": "a description",
}


def required_condition(r: Reader, words: Words, is_proviso: bool = False) -> ir.Expr:
    found = r.condition(words) if is_proviso else r.test(words)
    if found is None:
        raise diagnose(r, words, "condition")
    return found


def required_value(r: Reader, words: Words, wanted: Kind = VALUE) -> ir.Expr:
    found = r.value(words, wanted)
    if found is None:
        raise diagnose(r, words, "value")
    return found


def diagnose(r: Reader, words: Words, sort: str, new_names: Words = ()) -> Exception:
    """The likeliest reason why the words are not of this sort."""
    if not r.analysis.doubtful.isdisjoint(words):
        return AlreadyReported()
    return (
        _out_of_scope(r, words)
        or _unknown_words(r, words, sort, new_names)
        or max(reversed(r.complaints), key=_extent, default=None)
        or _missing_now(r, words, sort)
        or _mismatch(r, words)
        or _unreadable(r, words, sort)
    )


def _extent(complaint: Mistake) -> int:
    return complaint.problem.span.end - complaint.problem.span.start


def _out_of_scope(r: Reader, words: Words) -> Mistake | None:
    for name, declared in r.scope.ended.items():
        if r.scope.find(name) or name in r.world.names:
            continue
        for at in range(len(words)):
            if words[at : at + len(name)] == name:
                used = words[at : at + len(name)]
                return Mistake(messages.OUT_OF_SCOPE.at(used, note=declared))
    return None


def _unknown_words(r: Reader, words: Words, sort: str, new_names: Words) -> Mistake | None:
    local = {word for name in (*r.scope.visible(), *r.scope.options) for word in name}
    local.update(new_names, _called_names(words))
    known = known_words(r.analysis)
    unknown = [
        at
        for at, word in enumerate(words)
        if word not in known and word not in local and not is_text(word) and word[0].isalpha()
    ]
    if not unknown:
        return None
    end = next((at for at in unknown if at + 1 not in unknown), unknown[0])
    culprit = words[unknown[0] : end + 1]
    help = suggestion(r.analysis, words, unknown[0], local) or _how_to_declare(sort, unknown[0])
    if unknown[0] == 0 and sort == "action" and words[0].endswith("ing"):
        help = help if help.startswith("Declare") else f"{help} {_how_to_declare(sort, 0)}"
        return Mistake(messages.UNKNOWN_ACTION.at(culprit, whole=quoted(words), help=help))
    if unknown[0] == 0 and sort == "phrase":
        return Mistake(
            messages.UNKNOWN_PHRASE.at(
                culprit, first=quoted(culprit[:1]), whole=quoted(words), help=help
            )
        )
    whole = "" if len(culprit) == len(words) else f", in {quoted(words)},"
    return Mistake(messages.UNKNOWN_NAME.at(culprit, whole=whole, help=help))


def _called_names(words: Words) -> list[str]:
    names, inside = [], False
    for word in words:
        inside = word == "called" or (inside and word != ")")
        if inside:
            names.append(str(word))
    return names


def _how_to_declare(sort: str, position: int) -> str:
    if position == 0 and sort == "phrase":
        return messages.DEFINE_PHRASE
    if position == 0 and sort == "action":
        return messages.DECLARE_ACTION
    if sort == "substitution":
        return messages.DEFINE_SUBSTITUTION
    return messages.DECLARE_NAME


def _missing_now(r: Reader, words: Words, sort: str) -> Mistake | None:
    if sort != "phrase" or words[0] in ("now", "let", "try"):
        return None
    fresh = r.within(r.scope)
    if fresh.reading(words, kinds.ACTION):
        return Mistake(messages.ACTION_AS_PHRASE.at(words, action=spelling(words)))
    if fresh.condition(words) and not fresh.noun(words):
        return Mistake(messages.FACT_AS_PHRASE.at(words, fact=spelling(words)))
    if len(words) == 1 and is_text(words[0]):
        return Mistake(messages.TEXT_AS_PHRASE.at(words))
    return None


def _mismatch(r: Reader, words: Words) -> Mistake | None:
    telling = [
        each for each in r.mismatches if each[2].constructor not in ("column", "description")
    ]
    if not telling:
        return None
    culprit, given, wanted = max(telling, key=lambda each: len(each[0]))
    whole = "" if len(culprit) == len(words) else f"In {quoted(words)}, "
    help = None
    if given is kinds.REAL and wanted is kinds.NUMBER:
        help = messages.ROUND_IT
    elif wanted is kinds.TEXT:
        help = messages.MAKE_IT_TEXT.format(value=spelling(without_article(culprit)))
    return Mistake(
        messages.WRONG_KIND.at(
            culprit, whole=whole, given=_an(given), wanted=_an(wanted), help=help
        )
    )


def _an(kind: Kind) -> str:
    if kind is kinds.SNIPPET:
        return "a topic in quotation marks"
    return "nothing" if kind is kinds.NO_VALUE else kind.with_article


def _unreadable(r: Reader, words: Words, sort: str) -> Mistake:
    if r.culprit:
        return Mistake(messages.INCOMPLETE_CONDITION.at(r.culprit))
    hint = suggestion(r.analysis, words, None, set())
    if sort == "action" and "or" in words:
        hint = messages.ONE_NOUN_TO_A_RULE
    elif sort == "action" and (action := _action_begun(r, words)):
        hint = messages.ACTION_IS_WRITTEN.format(action=action)
    return Mistake(messages.NOT_UNDERSTOOD.at(words, expected=_EXPECTED[sort], help=hint))


def _action_begun(r: Reader, words: Words) -> str | None:
    """The full wording of the action that has the same first word."""
    for name, action in r.world.actions.items():
        if name.split()[0] == words[0]:
            whole = f"{name} ".replace(" it ", " something ").strip()
            return whole + " something" * bool(action.slots)
    return None
