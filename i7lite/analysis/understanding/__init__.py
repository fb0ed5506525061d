"""`Understand` sentences and topics, which become the grammar that the command parser follows."""

from __future__ import annotations

from i7lite.analysis.state import Analysis
from i7lite.analysis.understanding import commands
from i7lite.analysis.understanding.namings import settle_namings
from i7lite.analysis.understanding.topics import check_topics
from i7lite.syntax import special

__all__ = ["check_topics", "understand"]


def understand(analysis: Analysis, sentences: list[special.understand.Understanding]) -> None:
    world = analysis.world
    commands.cut_verbs(world)
    if sentences:
        from i7lite.analysis.understanding.sentences import obey_all

        obey_all(analysis, sentences)
    commands.settle_commands(world.grammar)
    settle_namings(world)
