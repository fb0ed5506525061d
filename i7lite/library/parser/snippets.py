"""Phrases that match snippets against topics, and that rewrite the player's command."""

from __future__ import annotations

from i7lite.library.declare import condition, implements, phrase
from i7lite.library.parser.nouns import read_objects
from i7lite.library.parser.patterns import match_first, match_line
from i7lite.library.parser.reading import Reading
from i7lite.model import primitives
from i7lite.model.grammar import Topic
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Text
from i7lite.runtime.snippets import command_words, set_command, snippet_text, typed_command
from i7lite.runtime.texts import expand
from i7lite.runtime.variables import Snippet

_LONGEST_COMMAND = 118

implements(primitives.SNIPPET_TEXT)(snippet_text)


def _reading(g: Game) -> Reading:
    """One is shared by all the topics that a command is tested against."""
    r: Reading | None = g.cache.get(_reading)
    if r is None or r.typed is not typed_command(g) or r.actor is not g.player:
        r = g.cache[_reading] = Reading(g, read_objects, g.player)
        r.quiet = True
    return r


@implements(primitives.TOPIC_MATCHES)
@condition("(snippet) matches (topic)")
def topic_matches(g: Game, snippet: Snippet | Text, topic: Topic) -> bool:
    if not isinstance(snippet, tuple):
        text = expand(g, snippet)
        typed, g.command = g.command, text
        found = topic_matches(g, (0, len(command_words(g))), topic)
        g.command = typed
        return found
    r, (first, count) = _reading(g), snippet
    word = r.word(first)
    if (openers := topic.openers) is not None and word not in openers:
        return False
    for line in topic.lines:
        if (openers := line.openers) and word not in openers:
            continue
        if (match := match_line(r, line, first)) and match.end == first + count:
            return True
    return False


@condition("(snippet) includes (topic)")
def _includes(g: Game, snippet: Snippet, topic: Topic) -> bool:
    r, (first, count) = _reading(g), snippet
    if (openers := topic.openers) is not None and openers.isdisjoint(r.words):
        return False
    for at in range(first, first + count):
        if (found := match_first(r, topic.lines, at)) and found.end > at:
            g.matched_text = at, found.end - at
            return True
    return False


condition("(snippet) does not match (topic)")(lambda g, *terms: not topic_matches(g, *terms))
condition("(snippet) does not include (topic)")(lambda g, *terms: not _includes(g, *terms))


@phrase("change the text of the player's command to (text)")
def _change_command(g: Game, text: str) -> None:
    set_command(g, text.lower()[:_LONGEST_COMMAND])


@phrase("replace (snippet) with (text)")
@phrase("cut (snippet)")
def _replace(g: Game, snippet: Snippet, text: str = "") -> None:
    first, count = snippet
    command, spans = g.command, typed_command(g).spans
    start, end = (
        spans[at][0] if at < len(spans) else len(command) for at in (first, first + count)
    )
    set_command(g, f"{command[:start]}{text} {command[end:]}")
