"""Gathering clauses into definitions and sentences, and mending the punctuation between them."""

from __future__ import annotations

from i7lite.problems import Mistake, Problem, Problems, closest, messages, quoted
from i7lite.source import Words, is_text, name_of, outside_brackets
from i7lite.syntax.bodies import parse_body
from i7lite.syntax.controls import is_control
from i7lite.syntax.indentation import lost_indentation
from i7lite.syntax.lexer import is_inform6
from i7lite.syntax.sentences import Clause, check_no_inform6, check_size, margin_before
from i7lite.syntax.structure_nodes import Definition, Sentence
from i7lite.wording import fits

_COMMA_RULES = ("instead of", "before", "after", "when", "every turn")
_COLON_RULES = ("check", "carry out", "report", "rule for", "at", "to", "does the player mean")
_OPENING_WORDS = frozenset(each.split()[0] for each in _COMMA_RULES + _COLON_RULES)
# Words that begin common phrases. They only guide the diagnosis of what is already wrong.
_COMMANDS = frozenset(
    name_of(
        "say now let try move remove increase decrease increment decrement end stop continue "
        "decide follow silently choose add instead if unless otherwise else repeat while"
    )
)
_PHRASE_OPENINGS = _COMMANDS | {"--"}
_VERBS = frozenset(name_of("is are has have can contains carries wears relates specifies"))
_CONTROL_WORDS = ("otherwise", "else", "unless", "repeat", "while")


def gather(clauses: list[Clause], problems: Problems) -> list[Sentence | Definition]:
    """The items in a run of paragraphs that has no heading or table in it."""
    return _Gatherer(clauses, problems).gather()


def _begins(words: Words, openings: tuple[str, ...]) -> bool:
    if words[0] not in _OPENING_WORDS:
        return False
    return (
        words[0] in openings or " ".join(words[:2]) in openings or " ".join(words[:4]) in openings
    )


def _dividing_comma(words: Words) -> int:
    """Where `Instead of pushing, pulling, or turning the key, say ...` divides, or 0."""
    if not _begins(words, _COMMA_RULES):
        return 0
    commas = [at for at in range(1, len(words) - 1) if words[at] == ","]
    if len(commas) < 2:
        return commas[0] if commas else 0
    after = next((at for at, word in enumerate(words) if word.text == "or"), 0)
    return next((at for at in commas if at > after), commas[0])


def _allows_guesses(clause: Clause) -> bool:
    """An extension's first and last sentences are sure, even for a title such as `Say More`."""
    words = clause.words
    is_bound = (
        words[-1] == "here" and clause.stop == "." and fits("(title) begins/ends here", words)
    )
    return words[0].file.allows_guesses and not is_bound


def _is_phrase(clause: Clause) -> bool:
    """A guess at whether it is meant as part of a definition."""
    words = clause.words
    if words[0] not in _PHRASE_OPENINGS or not _allows_guesses(clause):
        return False
    if is_control(words) or words[0] in ("say", "let") and any(map(is_text, words[1:2])):
        return True
    if clause.stop == ":" or _begins(words, _COMMA_RULES):
        return False
    return words[0] in _COMMANDS and _VERBS.isdisjoint(words)


def _may_have_inform6(words: Words) -> bool:
    return words[0] == "use" or (words[0] == "include" and any(map(is_inform6, words[1:2])))


def _is_preamble(clause: Clause) -> bool:
    return clause.stop == ":" and not is_control(clause.words)


class _Gatherer:
    def __init__(self, clauses: list[Clause], problems: Problems) -> None:
        self._waiting = clauses[::-1]
        self._problems = problems
        self._broken = False  # of the present definition

    def gather(self) -> list[Sentence | Definition]:
        items: list[Sentence | Definition] = []
        while self._waiting:
            clause = self._waiting.pop()
            self._broken = False
            with self._problems:
                items.append(self._item(clause))
        return items

    def _item(self, clause: Clause) -> Sentence | Definition:
        words = clause.words
        if _is_phrase(clause):
            self._body(clause)
            raise Mistake(messages.PHRASE_OUTSIDE_RULE.at(words))
        if clause.stop == ":":
            is_adjective = words == ("definition",) and not clause.ends_paragraph
            return self._adjective() if is_adjective else self._definition(clause)
        if words[0] not in _OPENING_WORDS:
            return self._sentence(clause)
        if comma := _dividing_comma(words):
            if clause.stop == ";" and clause.continues:
                self._report(messages.COMMA_RULE_WITH_MANY_PHRASES.at(words[comma : comma + 1]))
            return self._definition(self._divide(clause, comma, comma + 1))
        if _begins(words, _COMMA_RULES + _COLON_RULES) and (mended := self._add_colon(clause)):
            return self._definition(mended)
        return self._sentence(clause)

    def _sentence(self, clause: Clause) -> Sentence:
        words = clause.words
        check_size(words)
        if words[0].file.has_inform6 and not _may_have_inform6(words):
            check_no_inform6(words)
        if clause.stop == ";" and clause.continues:
            self._report(messages.SEMICOLON_OUTSIDE_RULE.at(words))
        return Sentence(words)

    def _divide(self, clause: Clause, end: int, start: int) -> Clause:
        """Give the words before `end` as a preamble, and put back those from `start`."""
        rest = clause.words[start:]
        margin = margin_before(rest[0])
        gap = "" if margin is None else "\n" + margin
        self._waiting.append(Clause(rest, clause.stop, gap, clause.ends_paragraph))
        return Clause(clause.words[:end], ":", clause.gap, ends_paragraph=False)

    def _add_colon(self, clause: Clause) -> Clause | None:
        """The preamble of what is plainly a rule, though it has no colon."""
        words = clause.words
        if not _allows_guesses(clause):
            return None
        for at in outside_brackets(words):
            if at and words[at] in _COMMANDS:
                if words[at - 1] == "," and at > 1 and _VERBS.isdisjoint(words[:at]):
                    self._report(
                        messages.COMMA_FOR_COLON.at(
                            words[at - 1 : at], preamble=quoted(words[: at - 1])
                        )
                    )
                    return self._divide(clause, at - 1, at)
                if margin_before(words[at]):
                    self._report(messages.COLON_MISSING.at(words[:at]))
                    return self._divide(clause, at, at)
        if clause.ends_paragraph:
            return None
        following = self._waiting[-1]
        if clause.stop == ";" and following.margin or _is_phrase(following):
            self._report(messages.OTHER_MARK_FOR_COLON.at(words))
            return Clause(words, ":", clause.gap, ends_paragraph=False)
        return None

    def _adjective(self) -> Definition:
        clause = self._waiting.pop()
        has_test = fits("(adjective) if/unless (condition)", clause.words)
        if clause.stop == ":" and not has_test:
            definition = self._definition(clause)
        else:
            self._skip_what_follows(clause)
            check_size(clause.words)
            check_no_inform6(clause.words)
            definition = Definition(clause.words, [])
            if fits("(adjective) if/unless i6 routine/condition (name)", clause.words):
                definition.inform6 = clause.words
        definition.is_adjective = True
        return definition

    def _skip_what_follows(self, last: Clause) -> None:
        """A definition with an `if` is complete, but goes on to the next full stop all the same."""
        while last.continues and not _is_preamble(self._waiting[-1]):
            last = self._waiting.pop()
            self._problems.add(messages.IGNORED_AFTER_DEFINITION.at(last.words))

    def _definition(self, preamble: Clause) -> Definition:
        body = self._body(preamble)
        check_size(preamble.words)
        code = body[0].words if len(body) == 1 else ()
        if preamble.words[0] == "to" and len(code) == 1 and is_inform6(code[0]):
            return Definition(preamble.words, [], inform6=code)
        if not body or (self._broken and any(clause.stop == ":" for clause in body)):
            block = None
        else:
            block = parse_body(preamble, body, self._problems)
        return Definition(preamble.words, block or [])

    def _body(self, preamble: Clause) -> list[Clause]:
        """Take the clauses of a definition. None are given if they cannot safely be read."""
        body, last, readable = [], preamble, True
        breaks = []  # the clauses after which the definition was cut off
        while self._waiting and self._belongs(self._waiting[-1], last):
            if not last.continues:
                breaks.append(last)
            last = self._waiting.pop()
            if _is_preamble(last):
                self._problems.add(_stray_colon(last.words).problem)
                readable = False
            body.append(last)
        if last.stop == ":" and (last.ends_paragraph or not body):
            breaks.append(last)
        if _is_phrase(preamble):
            return []
        spaced_out = len(breaks) > 1 or breaks == [preamble]
        if body and spaced_out and not any(clause.margin for clause in body):
            self._problems.add(lost_indentation(preamble.words, preamble.words).problem)
            return []
        for clause in breaks:
            self._report_break(clause)
        return body if readable else []

    def _belongs(self, clause: Clause, last: Clause) -> bool:
        words = clause.words
        if _is_preamble(clause):
            is_inner = last.continues and bool(clause.margin)
            return is_inner and _allows_guesses(clause) and _stray_colon_in_rule(words)
        if last.continues:
            is_outer = last.stop == ";" and clause.margin == ""
            if is_outer and _dividing_comma(words) and _allows_guesses(clause):
                self._report(messages.RULE_NOT_ENDED.at(words))
                return False
            return True
        if not _allows_guesses(clause):
            return False
        if _is_phrase(clause):
            return True
        if _begins(words, _COMMA_RULES):
            return False
        if not last.ends_paragraph:
            return clause.stop == ";" and clause.continues
        is_open = last.stop != "." or last.words[-1] == ","
        looks_inner = words[0].text.islower() or words[0] in _COMMANDS or bool(clause.margin)
        sounds_inner = clause.stop == ";" or words[0] in _COMMANDS or _VERBS.isdisjoint(words)
        is_known = words[0] in ("understand", "test", "use", "include", "release", "index")
        return is_open and looks_inner and sounds_inner and not (is_known or is_text(words[0]))

    def _report_break(self, clause: Clause) -> None:
        words = clause.words
        if clause.stop == ":":
            self._report(messages.BLANK_LINE_AFTER_COLON.at(words[-1:], clause=quoted(words)))
        elif clause.ends_paragraph:
            self._report(messages.BLANK_LINE_IN_RULE.at(words[-1:], clause=quoted(words)))
        else:
            self._report(messages.FULL_STOP_IN_RULE.at(words[-1:], clause=quoted(words)))

    def _report(self, problem: Problem) -> None:
        self._broken = True
        self._problems.add(problem)


def _stray_colon_in_rule(words: Words) -> bool:
    if _begins(words, _COMMA_RULES + _COLON_RULES) or words[-1] == "rule":
        return False
    return words[0] in _COMMANDS or words[0].text.islower() or bool(_how_inform_writes(words[0]))


def _how_inform_writes(opener: str) -> str | None:
    """A hint, if this word opens a block in other languages."""
    match opener:
        case "for" | "foreach" | "loop" | "repeat":
            return messages.LOOP_IS_WRITTEN
        case "elif" | "elsif" | "elseif":
            return messages.ELSE_IF_IS_WRITTEN
        case "switch" | "case":
            return messages.SWITCH_IS_WRITTEN
        case "until":
            return messages.UNTIL_IS_WRITTEN
    return None


def _stray_colon(words: Words) -> Mistake:
    for at in range(1, len(words)):
        if is_control(words[at : at + 2]) and margin_before(words[at]) is not None:
            return Mistake(messages.SEMICOLON_MISSING.at(words[:at]))
    if words[0] not in _COMMANDS or words[0] == "repeat":
        guess = closest(words[0], _CONTROL_WORDS)
        help = _how_inform_writes(words[0])
        return Mistake(messages.CANNOT_OPEN_BLOCK.at(words, guess=guess, help=help))
    return Mistake(messages.STRAY_COLON.at(words))
