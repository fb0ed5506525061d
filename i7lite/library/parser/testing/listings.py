"""TREE, SCOPE, RELATIONS, RESPONSES and SHOWVERB, which list parts of the story."""

from __future__ import annotations

from i7lite.library.describing import print_a
from i7lite.library.parser.testing.declaring import command
from i7lite.library.values.relation_listing import list_relations
from i7lite.library.world import scope_of
from i7lite.model.grammar import (
    Element,
    Line,
    Literal,
    NamedToken,
    ObjectToken,
    ValueToken,
)
from i7lite.model.kinds import OBJECT
from i7lite.model.rules import Rule
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj
from i7lite.runtime.responses import text_of
from i7lite.runtime.snippets import snippet_text
from i7lite.runtime.variables import Snippet


@command("tree", "tree ANYS")
def _tree(g: Game, top: Obj = NOTHING) -> None:
    for thing in [top] if top else (each for each in g.all(OBJECT) if not each.holder):
        _print_branch(g, thing, 0)


def _print_branch(g: Game, thing: Obj, depth: int) -> None:
    g.out.say("  " * depth)
    print_a(g, thing)
    g.out.write(" (a part)\n" if thing.is_part else "\n")
    for inner in (*thing.contents, *thing.parts):
        _print_branch(g, inner, depth + 1)


@command("scope", "scope ANYS")
def _scope(g: Game, viewer: Obj = NOTHING) -> None:
    things = scope_of(g, viewer or g.player)
    g.out.say("" if things else "Nothing is in scope.\n")
    for number, thing in enumerate(things, 1):
        g.out.write(f"{number}: ")
        print_a(g, thing)
        g.out.write("\n")


@command("relations")
def _relations(g: Game) -> None:
    list_relations(g)


def _responsive_rules(g: Game) -> dict[str, list[Rule]]:
    """The rules that have responses, by where they were written."""
    rules = [rule for rule in g.world.rules if rule.responses]
    sets = {
        "the source text": [rule for rule in rules if rule.where],
        "Standard Rules": [rule for rule in rules if not rule.where],
    }
    return {origin: members for origin, members in sets.items() if members}


@command("responses", "response")
def _response_sets(g: Game) -> None:
    g.out.say("The following sets of responses are available:\n")
    g.out.write("    RESPONSES ALL\n")
    for number, origin in enumerate(_responsive_rules(g), 1):
        g.out.write(f"    RESPONSES {number}: {origin}\n")


@command("responses all", "responses N", "response all", "response N")
def _responses(g: Game, wanted: int | None = None) -> None:
    sets = _responsive_rules(g)
    if wanted is not None and not 1 <= wanted <= len(sets):
        _response_sets(g)
    for number, (origin, rules) in enumerate(sets.items(), 1):
        if wanted in (None, number):
            g.out.say(f"{origin}:\n")
            for rule in rules:
                _print_responses(g, rule)


def _print_responses(g: Game, rule: Rule) -> None:
    for letter, response in rule.responses.items():
        text = text_of(g, response)
        source = f'"{text}"' if isinstance(text, str) else getattr(text.source, "text", text.source)
        g.out.write(f"    {rule.name} response ({letter}): {source}\n")


@command("showverb T")
def _show_verb(g: Game, typed: Snippet) -> None:
    grammar = g.world.grammar
    lines = grammar.commands.get(grammar.cut(snippet_text(g, typed).lower()))
    if lines is None:
        g.out.say('Try typing "showverb" and then the name of a verb.\n')
        return
    verbs = sorted(verb for verb, others in grammar.commands.items() if others is lines)
    g.out.say("Verb " + " ".join(f"'{verb}'" for verb in verbs) + "\n")
    for line in lines:
        g.out.write(" ".join(("    *", *map(_wording, line.elements), "->", _meaning(line))) + "\n")


def _wording(element: Element) -> str:
    if isinstance(element, Literal):
        return "/".join((*element.words, *["--"] * element.optional))
    if isinstance(element, ObjectToken):
        return f"[{'any ' * element.anywhere}{element.kind or element.preference.value}]"
    if isinstance(element, NamedToken):
        return f"[{element.name}]"
    return f"[{element.kind}]" if isinstance(element, ValueToken) else "[text]"


def _meaning(line: Line) -> str:
    if line.action:
        return line.action.name + " (with nouns reversed)" * line.reversed
    return "a testing command" if line.testing else "a mistake"
