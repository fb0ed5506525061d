"""Warnings: source that Inform accepts, but that cannot be what the author meant."""

from __future__ import annotations

from i7lite.analysis.state import Analysis
from i7lite.analysis.warnings import (
    accidents,
    backdrops,
    commands,
    maps,
    misuse,
    names,
    preambles,
    rules,
    texts,
    things,
)
from i7lite.analysis.warnings.silencing import is_silenced
from i7lite.analysis.warnings.usage import Usage


def warn(analysis: Analysis) -> None:
    """Add the warnings, and drop those that the author cannot mend or has silenced."""
    explained = names.check_names(analysis) | accidents.check_rooms(analysis)
    misuse.check_code(analysis)
    commands.check_hidden_lines(analysis)
    maps.check_connections(analysis)
    texts.check_texts(analysis)
    rules.check_rules(analysis)
    if (
        not analysis.problems.has_errors
    ):  # a faulty rule might be the one that makes use of something
        usage = Usage(analysis.world)
        backdrops.check_descriptions(analysis)
        maps.check_reach(analysis, usage, explained)
        things.check_in_play(analysis, usage, explained)
        things.check_locks(analysis, usage)
        rules.check_commands(analysis, usage)
        preambles.check_preambles(analysis, usage)
    analysis.problems.drop(lambda each: each.severity == "warning" and is_silenced(each))
