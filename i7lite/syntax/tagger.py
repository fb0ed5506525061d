"""Turning a sentence into the terminals of `grammar/declarations.lark`.

The main verb decides which other words count as connectives. Special sentences get first
refusal, going by their shape; anything else is an ordinary assertion.
"""

from __future__ import annotations

from i7lite.model.verbs import Verbs
from i7lite.source import ARTICLES, Name, Words, is_text, name_of
from i7lite.syntax.declaration_nodes import Certainty
from i7lite.syntax.main_verb import MainVerb, main_verb
from i7lite.syntax.noun_tags import AND, NounTagger
from i7lite.syntax.tags import Tag, Tags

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
_SPECIAL_WITH_BE = frozenset(
    name_of("listed plural response either action activity defined episode file")
)
_OR = ", or|or|,"
_MEANS = "means|implies"
_WHICH_IS = "which is|which are|that is|that are|who is|who are"
_POSITIONS = {"BEFORE": "before", "AFTER": "after", "INSTEAD_OF": "instead of"}
# These continue the name of a kind or a variable, as in `an action based rulebook`.
_NOT_A_DECLARATION = "name|based|that|which|variable|valued"


class Tagger:
    """Tags the sentences of one story, in order."""

    def __init__(self, verbs: Verbs, directions: set[Name]) -> None:
        self.verbs = verbs
        self.nouns = NounTagger(verbs, directions)

    def tag(self, words: Words) -> list[Tag] | None:
        """The sentence's terminals, or None if it has no verb."""
        tags = Tags(words)
        if len(words) == 1 and is_text(words[0]):
            tags.mark("TEXT", 0, 1)
        elif not ((words[0] in _IMPERATIVES and _tag_imperative(tags)) or _tag_new_verb(tags)):
            verb = main_verb(tags, self.verbs)
            if words[0] == "use" and not _outranks_use(tags, verb):
                tags.mark_all("AND", AND, tags.mark("USE", 0, 1))
            elif verb is None:
                return None
            elif verb.usage is None:
                _tag_special_verb(tags, verb)
            elif not (_tag_special_be(tags, verb) or _tag_special_have(tags, verb)):
                self._tag_assertion(tags, verb)
        return tags.finish()

    def _tag_assertion(self, tags: Tags, verb: MainVerb) -> None:
        words, left, right = tags.words, verb.start, verb.end
        tags.mark("VERB", left, right, verb.usage)
        if left > 1 and words[left - 1] in _CERTAINTIES and not tags.is_capitalised(left - 1):
            left -= 1
            tags.mark("CERTAINTY", left, left + 1, _CERTAINTIES[words[left]])
        if right + 1 < len(words) and words[right] in _CERTAINTIES:
            right = tags.mark("CERTAINTY", right, right + 1, _CERTAINTIES[words[right]])
        if words[:left] == ("there",):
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
    words = tags.words
    if words[0] == "test" and (at := tags.find("with", 2)) and not tags.find("is|are", 1, at):
        tags.mark("TEST", 0, 1)
        return bool(tags.mark("WITH", at, at + 1))
    if words[0] == "document" and tags.find("at", 2) and not tags.find("is|are", 1):
        return bool(tags.mark("RELEASE", 0, 1))
    return bool(
        tags.mark_here("UNDERSTAND", "understand", 0)
        or tags.mark_here("RELEASE", "release along with|index map with", 0)
    )


def _outranks_use(tags: Tags, verb: MainVerb | None) -> bool:
    return verb is not None and tags.words[verb.start] in ("is", "are", "has", "translates")


def _tag_new_verb(tags: Tags) -> bool:
    words = tags.words
    if start := tags.match("the verb to|verb to", 0):
        end = tags.find(_MEANS, start + 1)
    elif start := tags.match("to", 0):
        end = tags.find("is a verb", start + 1)
    if not start or end is None:
        return False
    tags.mark("THE_VERB", 0, start)
    if words[end - 1] == ")" and "(" in words[start:end]:
        tags.mark("CONJUGATION", words.index("(", start), end)
    after = tags.mark_here("IS_A_VERB", "is a verb", end) or end
    tags.mark_here("MEANS", f"{_MEANS}|meaning|implying", after)
    return True


def _tag_special_verb(tags: Tags, verb: MainVerb) -> None:
    words = tags.words
    after = tags.mark(verb.terminal, verb.start, verb.end)
    match verb.terminal:
        case "RELATES":
            tags.mark_next("WHEN", "when", tags.mark_next("TO", "to", after))
        case "BEGINS" | "ENDS":
            tags.mark_next("WHEN", "when", after)
        case "TRANSLATES":
            tags.mark_next("AS", "as", after)
        case "CAN_BE":
            _tag_alternatives(tags, after)
        case "SUBSTITUTES_FOR" | "DOES_NOTHING":
            if verb.terminal == "DOES_NOTHING":
                _tag_rule_names(tags, verb.start)
            else:
                # A rule's name may have `when` in it.
                after = tags.find("rule", after) or after
            if (at := tags.find("when|if|unless", after)) is not None:
                tags.mark("UNLESS" if words[at] == "unless" else "WHEN", at, at + 1)


def _tag_alternatives(tags: Tags, start: int) -> None:
    words, end = tags.words, len(tags.words)
    if words[-1] == ")" and "(" in words[start + 1 :]:
        end = words.index("(", start + 1)
        tags.mark("NAMING", end, len(words))
    tags.mark_all("OR", _OR, start, end)


def _tag_rule_names(tags: Tags, end: int) -> None:
    for at in tags.positions(1, end - 1):
        if tags.words[at - 1] == "rule":
            tags.mark_here("AND_RULE", AND, at)


def _tag_special_be(tags: Tags, verb: MainVerb) -> bool:
    words, (start, end, _, usage) = tags.words, verb
    if usage is None or usage.meaning or usage.tense != "present":
        return False
    if _SPECIAL_WITH_BE.isdisjoint(words):
        return False
    if _is_listing(tags, verb):
        tags.mark("IS_NOT_LISTED" if usage.negated else "IS_LISTED", start, end + 1)
        _tag_rule_names(tags, start)
        _tag_placement(tags, end + 1)
        return True
    if usage.negated:
        return False
    if tags.mark_here("PLURAL_OF", "the plural of|plural of", 0):
        return bool(tags.mark("IS", start, end))
    if start > 4 and words[start - 4 : start - 2] == ("response", "("):
        return bool(tags.mark("RESPONSE_IS", start - 4, end))
    if tags.match("either", end):
        _tag_alternatives(tags, tags.mark("CAN_BE", start, end + 1))
        return True
    for terminal, wording in (("IS_AN_ACTION", "an action"), ("IS_AN_ACTIVITY", "an activity")):
        if (after := tags.match(wording, end)) and not _continues_kind(tags, after):
            return bool(tags.mark(terminal, start, after))
    if after := tags.match("defined by", end):
        return bool(tags.mark("DEFINED_BY", start, after))
    if words[:start] in (("this",), ("the", "story")) and tags.match("episode", end):
        return bool(tags.mark("IS_EPISODE", start, end + 1))
    if after := _names_file(tags, verb):
        return bool(tags.mark("IS_THE_FILE", start, after))
    return False


def _continues_kind(tags: Tags, at: int) -> bool:
    return bool(tags.match(_NOT_A_DECLARATION, at)) or tags.words[-1] in ("varies", "variable")


def _names_file(tags: Tags, verb: MainVerb) -> int:
    first = int(tags.words[0] == "the")
    if tags.match("figure|sound", first):
        return tags.match("the file|file", verb.end)
    if tags.match("file|binary file|text file", first):
        return tags.match("called", verb.end)
    return 0


def _is_listing(tags: Tags, verb: MainVerb) -> bool:
    if not tags.match("listed", verb.end):
        return False
    placed = tags.match("in|first|last|before|after|instead", verb.end + 1)
    return bool(placed) or tags.words[verb.start - 1] == "rule"


def _tag_placement(tags: Tags, at: int) -> None:
    for terminal, wording in _POSITIONS.items():
        if anchor := tags.mark_here(terminal, wording, at):
            # Both the rule's name and the rulebook's may have `in` in them.
            ins = [each for each in tags.positions(anchor) if tags.words[each] == "in"]
            after_rule = [
                each for each in ins if tags.words[each - 1] in ("rule", "rules", "rulebook")
            ]
            if after_rule or (ins and tags.words[-1] != "rule"):
                tags.mark_here("IN", "in", (after_rule or ins)[0])
            return
    at = tags.mark_here("FIRST", "first", at) or tags.mark_here("LAST", "last", at) or at
    tags.mark_here("IN", "in", at)


def _tag_special_have(tags: Tags, verb: MainVerb) -> bool:
    if tags.words[verb.start : verb.end] not in (("has",), ("have",)):
        return False
    if after := tags.match("outcomes|outcome", verb.end):
        return bool(tags.mark("HAS_OUTCOMES", verb.start, after))
    is_rulebook = tags.words[verb.start - 1] in ("rules", "rulebook")
    outcome = tags.match("success|failure|no outcome|outcome", verb.end + 1)
    if tags.match("default", verb.end) and (is_rulebook or outcome):
        return bool(tags.mark("HAS_DEFAULT", verb.start, verb.end + 1))
    return False
