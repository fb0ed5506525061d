"""Topics: the patterns of words in conditions, action patterns and table columns."""

from __future__ import annotations

from functools import partial

from i7lite.analysis.state import Analysis
from i7lite.analysis.understanding.lines import (
    check_outside_commands,
    read_line,
    warn_of_numbers_among_words,
)
from i7lite.analysis.understanding.ordering import insert_longest_first
from i7lite.model.grammar import TextToken, Topic
from i7lite.model.kinds import TOPIC
from i7lite.problems import Mistake, messages


def check_topics(analysis: Analysis) -> None:
    """Read every topic's texts. This comes last, since they may use any named token."""
    in_tables = (
        entry
        for table in analysis.world.tables
        for column, entries in table.columns.items()
        if column.kind is TOPIC
        for entry in entries
        if isinstance(entry, Topic)
    )
    topics = dict.fromkeys([*analysis.world.topics, *in_tables])
    analysis.read_each(topics, partial(_read_topic, analysis))


def _read_topic(analysis: Analysis, topic: Topic) -> None:
    for text in topic.texts:
        with analysis.problems:
            line = read_line(analysis, text)
            if any(isinstance(element, TextToken) for element in line.elements):
                raise Mistake(messages.TEXT_TOKEN_IN_TOPIC.at((text,), text=text.text))
            check_outside_commands(line, "a topic", most_values=2)
            warn_of_numbers_among_words(analysis, line)
            insert_longest_first(analysis, topic.lines, line)
