"""/why: the last turn is played again in a twin of the game, with its rules traced."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TextIO

from rich.console import Console
from rich.text import Text

from i7lite.api.turns import effects
from i7lite.cli.debugging.backtraces import with_backtrace
from i7lite.cli.debugging.missed_rules import Attempt, Miss, unnoticed
from i7lite.cli.debugging.refusals import explain_refusal
from i7lite.cli.messages import harmless
from i7lite.cli.rule_names import name_of_rule, place_of
from i7lite.cli.styles import console_on
from i7lite.library.parser.errors import Error
from i7lite.model.rules import Rule
from i7lite.model.standard import Standard
from i7lite.runtime import snapshots
from i7lite.runtime.host import Host
from i7lite.runtime.output import Effect, effect
from i7lite.runtime.session import Session
from i7lite.runtime.tracing import Tracer

_MOST_ACTIONS = 100  # to look into, since a turn that runs away may try very many
_MOST_FOR_OTHERS = 3  # rules for other nouns or actors, past which they are only counted


class _Marker(Tracer):
    """Puts marks, which print nothing, into the stream of output."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._deciders: list[Rule | None] = []  # a Before or Instead rule, for each open action
        self._attempts: list[Attempt | None] = []  # the same, if the command led to it
        self._is_obeying = False
        self._actions = 0
        self._obeying = session.game.world.get("generate action rule", Rule)

    def _mark(self, name: str, *details: object) -> None:
        self._session.game.out.screen.append(effect(name, "", *details))

    def rule_reached(self, rule: Rule) -> None:
        if self._attempts and (attempt := self._attempts[-1]):
            attempt.reached(rule)

    def rule_begins(self, rule: Rule) -> None:
        self._is_obeying |= rule is self._obeying
        self._mark("rule begins", rule)

    def rule_ends(self, rule: Rule, decided: bool) -> None:
        self._mark("rule ends")
        self._is_obeying &= rule is not self._obeying
        if self._attempts and (attempt := self._attempts[-1]):
            attempt.ran(rule, decided)
        books = self._session.game.world.rulebooks
        if decided and self._deciders and rule in (*books["before"].rules, *books["instead"].rules):
            self._deciders[-1] = rule

    def action_begins(self) -> None:
        self._deciders.append(None)
        self._actions += self._is_obeying
        is_wanted = self._is_obeying and self._actions <= _MOST_ACTIONS
        self._attempts.append(Attempt(self._session.game) if is_wanted else None)

    def action_ends(self) -> None:
        g = self._session.game
        culprit = self._deciders.pop() or (not g.succeeded and g.reason_the_action_failed)
        if isinstance(culprit, Rule):
            self._mark("stopped", g.action.name.lower(), culprit)
        if attempt := self._attempts.pop():
            misses = attempt.misses(culprit if isinstance(culprit, Rule) else None)
            self._mark("missed", attempt.wording, misses)

    def command_refused(self, error: int, at: int) -> None:
        g, lines = self._session.game, []
        with unnoticed(g):
            lines = explain_refusal(g, Error(error), at)
        self._mark("refused", *lines)


class _Understudy(Host):
    def __init__(self, size: tuple[int, int] | None) -> None:
        super().__init__()
        self._size = size
        self.deliveries: list[list[str]] = []  # by position in the log of answers

    def show(self, pieces: list[str]) -> None:
        self.deliveries.append(pieces)

    def read_key(self) -> None:
        return None

    def screen_size(self) -> tuple[int, int] | None:
        return self._size


def _is_telling(standard: Standard, rule: Rule) -> bool:
    """The built-in rules of some activities print words in the middle of other rules' sentences."""
    wording = (
        standard.issuing_the_response_text,
        standard.printing_the_name,
        standard.printing_the_plural_name,
    )
    owner = rule.home and rule.home.owner
    return bool(rule.where) or owner not in wording


def _passages(standard: Standard, pieces: list[str]) -> Iterator[tuple[Rule | None, str]]:
    """Each run of text, with the innermost rule that was running."""
    running: list[Rule] = []
    author, passage = None, ""
    for piece in pieces:
        if isinstance(piece, Effect) and piece.name == "rule begins":
            running.append(piece.details[0])
        elif isinstance(piece, Effect) and piece.name == "rule ends":
            del running[-1:]
        elif piece.strip():
            rule = next((each for each in reversed(running) if _is_telling(standard, each)), None)
            if rule is not author and passage.strip():
                yield author, passage
                passage = ""
            author = rule
        passage += with_backtrace(piece)
    yield author, passage.rpartition("\n")[0]  # the last line is the prompt


def _label(rule: Rule | None) -> Text:
    if rule is None:
        return Text("outside any rule", "bold")
    place = f" ({harmless(place_of(rule.where))})"
    return Text.assemble(
        (harmless(name_of_rule(rule)), "bold"), (place, "cyan" if rule.where else "dim")
    )


def explain(session: Session, stream: TextIO, in_full: bool = False) -> None:
    snapshot = snapshots.for_retelling(session)
    host = _Understudy(session.screen_size())
    twin = snapshots.resume(session.program, host, snapshot)
    twin.shown = -1
    twin.trace(_Marker(twin))
    twin.run()
    # Of what came before the last line, only the marks of rules that were still running matter.
    cut = twin.last_line + 1
    earlier = (piece for delivery in host.deliveries[:cut] for piece in delivery)
    pieces = [piece for piece in earlier if getattr(piece, "name", "").startswith("rule ")]
    pieces += (piece for delivery in host.deliveries[cut:] for piece in delivery)
    console = console_on(stream, soft_wrap=False, width=None if stream.isatty() else 10_000)
    passages = [
        (rule, text.strip()) for rule, text in _passages(twin.game.standard, pieces) if text.strip()
    ]
    if not passages:
        console.print("No rule printed anything.")
    for rule, passage in passages:
        console.print(_label(rule))
        _print_indented(console, passage, 4)
    for action, rule in (each.details for each in effects(pieces, "stopped")):
        stopped = f"The {harmless(action)} action was stopped by: "
        console.print(Text.assemble(stopped, _label(rule)))
    for action, misses in dict.fromkeys(each.details for each in effects(pieces, "missed")):
        _print_misses(console, action, misses, in_full)
    for line in (line for each in effects(pieces, "refused") for line in each.details):
        console.print(Text(harmless(line)))


def _print_indented(console: Console, text: str, indent: int) -> None:
    for line in Text(harmless(text)).wrap(console, console.width - indent):
        console.print(Text((" " * indent + line.plain).rstrip()))


def _print_misses(console: Console, action: str, misses: Sequence[Miss], in_full: bool) -> None:
    others = sum(each.is_for_others for each in misses)
    is_folded = others > _MOST_FOR_OTHERS and not in_full
    if misses:
        console.print(Text(harmless(f"Rules that did not run for {action}:")))
    for rule, reason, is_for_others in misses:
        if not (is_folded and is_for_others):
            console.print(Text.assemble("  ", _label(rule)))
            _print_indented(console, reason, 6)
    if is_folded:
        console.print(f"  {others} rules for other things or people, which /why all lists")
