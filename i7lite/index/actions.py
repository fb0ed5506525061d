"""Actions, with the commands that lead to them and the rules that they run."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from i7lite import library
from i7lite.index.entries import Entry, details
from i7lite.index.rules import rule_entry
from i7lite.model.grammar import Line, as_written
from i7lite.model.rules import Action, Slot
from i7lite.model.world import World


def actions(world: World) -> list[Entry]:
    commands: defaultdict[Action | None, list[Entry]] = defaultdict(list)
    for verbs, line in _lines(world):
        commands[line.action].append(_command(verbs, line))
    ordered = sorted(world.actions.values(), key=lambda action: action.name.lower())
    found = [_action(world, action, commands[action]) for action in ordered]
    return found + ([Entry("Mistakes", children=commands[None])] if commands[None] else [])


def _action(world: World, action: Action, commands: list[Entry]) -> Entry:
    about = details(
        "applying to " + (" and ".join(map(_slot, action.slots)) or "nothing"),
        action.out_of_world and "out of world",
        action.needs_light and "requiring light",
        not commands and "with no command",
    )
    children = list(commands)
    before, instead, after = world.standard.before, world.standard.instead, world.standard.after
    for book in (before, instead, action.check, action.carry_out, after, action.report):
        for rule in book.rules:
            if book.owner or (rule.actions and action in rule.actions):
                entry = rule_entry(rule)
                if not rule.where:
                    entry.name = f"{book.name.removesuffix(' ' + action.name)}: {entry.name}"
                children.append(entry)
    return Entry(action.name, about, action.where, children, whole=True)


def _slot(slot: Slot) -> str:
    return f"one {slot.access} thing" if slot.kind.is_object else f"one {slot.kind}"


def _lines(world: World) -> Iterator[tuple[list[str], Line]]:
    """Each line, with the verbs that share it."""
    grammar, untouched = world.grammar, World()
    library.install(untouched)
    in_full = {grammar.cut(verb): verb for verb in untouched.grammar.commands}
    verbs: dict[Line, list[str]] = {line: [] for line in grammar.verbless}
    for verb, lines in grammar.commands.items():
        for line in lines:
            verbs.setdefault(line, []).append(in_full.get(verb, verb))
    return ((words, line) for line, words in verbs.items() if not line.testing)


def _command(verbs: list[str], line: Line) -> Entry:
    if line.where:
        words = line.where[0].text.strip('"').split()
        if verbs:  # the source has the verb uncut, but not its synonyms
            first = words.pop(0)
            verbs = [first, *(verb for verb in verbs if not first.lower().startswith(verb))]
    else:
        words = [as_written(each) for each in line.elements]
    wording = " ".join(["/".join(verbs), *words]).strip()
    about = details(line.reversed and "nouns reversed", line.condition and "conditional")
    return Entry(f'"{wording}"', about, line.where)
