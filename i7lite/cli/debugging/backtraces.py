"""Showing what led to a run-time problem."""

from __future__ import annotations

from i7lite.api.turns import effects, problems_among
from i7lite.cli.debugging.values import brief, worded
from i7lite.cli.rule_names import name_of_rule
from i7lite.model.rules import Rule
from i7lite.runtime.backtraces import Backtrace, Call
from i7lite.runtime.output import Effect
from i7lite.source import LIBRARY, spelling


def backtrace_of(piece: str) -> list[str]:
    """There are no lines unless this piece of output is a problem, in a build for testing."""
    match piece:
        case Effect(name="problem", details=[_, _, Backtrace() as trace]):
            culprit = [f"The value was {worded(*trace.culprit)}."] if trace.culprit else []
            return [f"    {line}" for line in (*culprit, *map(_worded_call, trace.calls))]
    return []


def with_backtrace(piece: str) -> str:
    lines = backtrace_of(piece)
    return "\n".join([piece.rstrip("\n"), *lines, "\n"]) if lines else piece


def problems_in_full(pieces: list[str]) -> list[str]:
    problems = effects(pieces, "problem")
    return [line for each in problems for line in (*problems_among([each]), *backtrace_of(each))]


def _worded_call(call: Call | Rule | int) -> str:
    if isinstance(call, int):
        return f"... and {call:,} more ..."
    if isinstance(call, Rule):
        return f"in {name_of_rule(call)} (built in)"
    file = call.where[0].file.name
    place = "built in" if file == LIBRARY else f"{file}:{call.line}"
    values = ", ".join(f"{name} = {worded(*value)}" for name, value in call.values.items())
    return f"in {brief(spelling(call.where))} ({place}){values and ', with '}{values}"
