"""Turning a sentence into the terminals of `grammar/declarations.lark` and its companions.

The main verb decides which other words count as connectives. Special sentences get first
refusal, going by their shape; anything else is an ordinary assertion.
"""

from __future__ import annotations

from i7lite.model.verbs import Verbs
from i7lite.source import ARTICLES, Name, Words, is_text, name_of
from i7lite.syntax import special
from i7lite.syntax.declaration_nodes import Certainty
from i7lite.syntax.main_verb import MainVerb, main_verb
from i7lite.syntax.noun_tags import AND, NounTagger
from i7lite.syntax.stretches import Stretch
from i7lite.syntax.tags import Tags
from i7lite.wording import fits, match

_CERTAINTIES = {
    "always": Certainty.ALWAYS,
    "certainly": Certainty.ALWAYS,
    "usually": Certainty.USUALLY,
    "normally": Certainty.USUALLY,
    "seldom": Certainty.SELDOM,
    "rarely": Certainty.SELDOM,
    "never": Certainty.NEVER,
    "initially": Certainty.INITIALLY,
}
_IMPERATIVES = ("test", "document", "understand", "release", "index")
# No sentence with `is` is special without one of these.
_SPECIAL_WITH_BE = frozenset(name_of("listed plural response either action activity defined file"))
_BE = frozenset({"is", "are"})
_OR = ", or|or|,"
_WHICH_IS = "which is|which are|that is|that are|who is|who are"
_LISTED_SOMEWHERE = "listed in|listed first|listed last|listed before|listed after|listed instead"
# These continue the name of a kind or a variable, as in `an action based rulebook`.
_NOT_A_DECLARATION = "name|based|that|which|variable|valued"


class Tagger:
    """Tags the sentences of one story, in order."""

    def __init__(self, verbs: Verbs, directions: set[Name]) -> None:
        self.verbs = verbs
        self.nouns = NounTagger(verbs, directions)

    def tag(self, words: Words) -> Tags | None:
        """The sentence with its terminals marked, or None if it has no verb."""
        tags = Tags(words)
        if len(words) == 1 and is_text(words[0]):
            tags.mark("TEXT", 0, 1)
        elif not (
            (words[0] in _IMPERATIVES and _tag_imperative(tags))
            or ("verb" in tags.present and special.verbs.tag_new_verb(Stretch(tags)))
        ):
            verb = main_verb(tags, self.verbs)
            if words[0] == "use" and not _outranks_use(tags, verb):
                tags.mark_all("AND", AND, tags.mark("USE", 0, 1))
            elif verb is None:
                return None
            elif verb.usage is None:
                _tag_special_verb(tags, verb)
            elif _SPECIAL_WITH_BE.isdisjoint(tags.present) or not _tag_special_be(tags, verb):
                self._tag_assertion(tags, verb)
        return tags

    def _tag_assertion(self, tags: Tags, verb: MainVerb) -> None:
        words, left, right = tags.words, verb.start, verb.end
        tags.mark("VERB", left, right, verb.usage)
        if left > 1 and words[left - 1] in _CERTAINTIES and not tags.is_capitalised(left - 1):
            left -= 1
            tags.mark("CERTAINTY", left, left + 1, _CERTAINTIES[words[left]])
        if right + 1 < len(words) and words[right] in _CERTAINTIES:
            right = tags.mark("CERTAINTY", right, right + 1, _CERTAINTIES[words[right]])
        if left == 1 and words[0] == "there":
            tags.mark("THERE", 0, 1)
            self._tag_existence(tags, right)
        else:
            self.nouns.tag(tags, 0, left, is_subject=True)
            self.nouns.tag(tags, right, len(words))

    def _tag_existence(self, tags: Tags, start: int) -> None:
        end = len(tags.words)
        for at in tags.positions(start + 1, tags.find("called", start)):
            place = self.nouns.place_at(tags, at, end)
            begins_name = at == start + 1 and tags.words[start] in ARTICLES
            if tags.match("which|that|who", at) and at + 2 < end:
                usages = self.verbs.usages_at(tags.words, at + 1)
                usage, after = usages[0] if usages else (None, end)
                if usage and usage.meaning and not usage.negated and after < end:
                    self.nouns.tag(tags, tags.mark("PREPOSITION", at, after, usage.meaning), end)
                    end = at
                    break
            if place and not (begins_name and tags.words[at].endswith("ing")):
                if at - 2 > start and tags.match(_WHICH_IS, at - 2):
                    at -= 2
                    self.nouns.tag(tags, tags.mark(place[0], at, place[1], place[2]), end)
                else:
                    self.nouns.tag(tags, at, end)
                end = at
                break
        self.nouns.tag(tags, start, end)


def _tag_imperative(tags: Tags) -> bool:
    sentence = Stretch(tags)
    if tags.words[0] == "understand":
        special.understand.tag_understanding(sentence)
    elif fits("test (name) with (details)", tags.words) and not _has_be_before_text(tags.words):
        sentence.take_first("TEST", "test")
        if details := sentence.cut("WITH", "with"):
            special.scripts.tag_script(details)
    elif fits("document (name) at (place)", tags.words) and _BE.isdisjoint(tags.words):
        sentence.take_first("RELEASE", "document")
    else:
        return bool(tags.mark_here("RELEASE", "release along with|index map with", 0))
    return True


def _has_be_before_text(words: Words) -> bool:
    """As in `Test it with is an action`."""
    return next((word in _BE for word in words if word in _BE or is_text(word)), False)


def _outranks_use(tags: Tags, verb: MainVerb | None) -> bool:
    return verb is not None and tags.words[verb.start] in ("is", "are", "has", "translates")


def _tag_special_verb(tags: Tags, verb: MainVerb) -> None:
    tags.mark(verb.terminal, verb.start, verb.end)
    left, right = Stretch(tags, 0, verb.start), Stretch(tags, verb.end)
    match verb.terminal:
        case "RELATES":
            special.relations.tag_relation(right)
        case "SPECIFIES":
            special.units.tag_notation(left, right)
        case "BEGINS" | "ENDS":
            if not right.take_first("WHEN", ", when|when"):
                right.cut("WHEN", "when")
        case "TRANSLATES":
            if not right.take_first("AS", "as"):
                right.cut("AS", "as")
        case "CAN_BE":
            _tag_alternatives(tags, verb.end)
        case "SUBSTITUTES_FOR":
            special.rule_changes.tag_proviso(right)
        case "DOES_NOTHING":
            special.rule_changes.tag_rule_names(left)
            special.rule_changes.tag_proviso(right)


def _tag_alternatives(tags: Tags, start: int) -> None:
    end = len(tags.words)
    if found := match("(alternatives) ( (naming) )", tags.words[start:]):
        end = start + len(found[0])
        tags.mark("NAMING", end, len(tags.words))
    tags.mark_all("OR", _OR, start, end)


def _tag_special_be(tags: Tags, verb: MainVerb) -> bool:
    start, end, usage = verb.start, verb.end, verb.usage
    if usage is None or usage.meaning or usage.tense != "present":
        return False
    left, right = Stretch(tags, 0, start), Stretch(tags, end)
    if right.begins(_LISTED_SOMEWHERE) or (right.begins("listed") and left.words[-1] == "rule"):
        listed = "IS_NOT_LISTED" if usage.negated else "IS_LISTED"
        special.rule_changes.tag_rule_names(left)
        special.rule_changes.tag_placement(
            Stretch(tags, tags.mark(listed, start, tags.match("listed", end)))
        )
        return True
    if usage.negated:
        return False
    if tags.mark_here("PLURAL_OF", "the plural of|plural of", 0):
        return bool(tags.mark("IS", start, end))
    if found := match("(rule) response ( (letter) )", left.words):
        rule, letter = found
        return len(letter) == 1 and bool(tags.mark("RESPONSE_IS", len(rule), end, letter))
    if tags.match("either", end):
        _tag_alternatives(tags, tags.mark("CAN_BE", start, end + 1))
        return True
    if after := _declares(tags, "action", end):
        special.actions.tag_action_clauses(Stretch(tags, tags.mark("IS_AN_ACTION", start, after)))
        return True
    if after := _declares(tags, "activity", end):
        special.actions.tag_activity_basis(Stretch(tags, tags.mark("IS_AN_ACTIVITY", start, after)))
        return True
    if after := tags.match("defined by", end):
        return bool(tags.mark("DEFINED_BY", start, after))
    if after := _names_file(tags, verb):
        return bool(tags.mark("IS_THE_FILE", start, after))
    return False


def _declares(tags: Tags, noun: str, at: int) -> int:
    """Where `an action` ends, with any article or none, or 0 if it only begins a longer name."""
    if tags.words[-1] in ("varies", "variable"):
        return 0
    if after := tags.match(f"an {noun}", at):
        return 0 if tags.match(_NOT_A_DECLARATION, after) else after
    after = tags.match(f"a {noun}|some {noun}|the {noun}|{noun}", at)
    is_whole = after == len(tags.words) and noun == "activity"
    details = special.actions.ACTION_CLAUSES if after and noun == "action" else "on"
    return after if is_whole or (after and tags.match(details, after)) else 0


def _names_file(tags: Tags, verb: MainVerb) -> int:
    if fits("the? figure/sound (rest)", tags.words):
        return tags.match("the file|file", verb.end)
    if fits("the? binary/text? file (rest)", tags.words):
        return tags.match("called", verb.end)
    return 0
