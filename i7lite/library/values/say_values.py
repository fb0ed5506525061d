"""Printing a value of any kind, and `showme`."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from typing import Any

from i7lite.library.declare import implements, substitution
from i7lite.library.describing import print_a, print_name, print_the, regard_number
from i7lite.library.values.number_words import note_number
from i7lite.library.values.reals import format_real
from i7lite.library.values.times import format_time
from i7lite.library.values.units import format_unit
from i7lite.model import kinds, primitives
from i7lite.model.english import OBJECT_PRONOUNS
from i7lite.model.entities import Relation
from i7lite.model.grammar import Topic
from i7lite.model.kinds import Kind
from i7lite.model.rules import Response, Rule, Rulebook, StoredAction
from i7lite.model.verbs import Verb
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj, Text
from i7lite.runtime.snippets import snippet_text
from i7lite.runtime.texts import print_text
from i7lite.source import spelling

_SURROGATES = range(0xD800, 0xE000)


@implements(primitives.SAY_VALUE)
def say_value(g: Game, value: Any, kind: Kind) -> None:
    if kind is kinds.NUMBER:
        note_number(g, value)
        g.out.write(str(value))
    elif isinstance(value, Text):
        print_text(g, value)
    elif isinstance(value, Obj):
        if value.kind.enumerated:
            g.out.write(value.instance.name)
        else:
            print_name(g, value)
    elif isinstance(value, list):
        entry_kind = _entry_kind(kind)
        say_series(g, value, lambda entry: _say_entry(g, entry, entry_kind, quoting=False))
    elif isinstance(value, StoredAction):
        say_action(g, value)
    else:
        g.out.write(_wording(g, value, kind))


def _wording(g: Game, value: Any, kind: Kind) -> str:
    if kind.unit:
        return format_unit(value, kind)
    match value:
        case bool():
            return "true" if value else "false"
        case float():
            return format_real(value)
        case int() if kind is kinds.TIME:
            return format_time(value)
        case int():
            return character(value) if kind is kinds.CHARACTER else str(value)
        case (int() as first, int() as count):
            return snippet_text(g, (first, count))
        case Rule():
            return value.name or spelling(value.where)
        case Rulebook():
            standard = not (value.where or value.owner)
            return f"{value.name.capitalize() if standard else value.name} rulebook"
        case Response():
            return f"{value.rule.name} response ({value.letter})"
        case Relation():
            return f"{value.name.lower() or 'anonymous'} relation"
        case Verb():
            return f"verb {value.infinitive}"
        case Topic():
            return " or ".join(value.texts)
    return str(getattr(value, "name", kind))


def character(code: int) -> str:
    exists = 0 <= code <= sys.maxunicode and code not in _SURROGATES
    return chr(code) if exists else "\N{REPLACEMENT CHARACTER}"


def say_action(g: Game, stored: StoredAction) -> None:
    """As in `Bob putting the hat on the peg`."""
    write = g.out.write
    if stored.request:
        write("asking ")
        print_the(g, stored.actor)
        write(" to try ")
    elif stored.actor and stored.actor is not g.player:
        print_the(g, stored.actor)
        write(" ")
    nouns = list(zip((stored.noun, stored.second), stored.action.slots, strict=False))
    for position, word in enumerate(stored.action.name.lower().split()):
        write(" " if position else "")
        if position and word in OBJECT_PRONOUNS and nouns:
            noun, slot = nouns.pop(0)
            _say_noun(g, noun, slot.kind)
        else:
            write(word)
    for noun, slot in nouns[:1]:  # a name with no `it` has no place for a second noun
        write(" ")
        _say_noun(g, noun, slot.kind)


def _say_noun(g: Game, noun: Any, kind: Kind) -> None:
    if kind is kinds.TOPIC:
        _say_entry(g, "" if noun is NOTHING else noun, kind, quoting=True)
    elif isinstance(noun, Obj) and noun.is_object and not noun.is_direction:
        print_the(g, noun)
    else:
        say_value(g, noun, kinds.OBJECT if noun is NOTHING else kind)


def say_series(g: Game, entries: Sequence[Any], say_entry: Callable[[Any], None]) -> None:
    """As in `a, b and c`."""
    serial = len(entries) > 2 and g.world.uses(g.standard.serial_comma_option)
    for position, entry in enumerate(entries):
        if position:
            is_last = position == len(entries) - 1
            g.out.write(", " if not is_last else ", and " if serial else " and ")
        say_entry(entry)
    regard_number(g, len(entries))


def _entry_kind(kind: Kind) -> Kind:
    return kind.parts[0] if kind.parts else kinds.VALUE


def _say_entry(g: Game, entry: Any, kind: Kind, quoting: bool) -> None:
    if isinstance(entry, list):
        _say_in_braces(g, entry, _entry_kind(kind))
    elif kind is kinds.CHARACTER:  # only `say` turns one into a letter
        g.out.write(str(entry))
    elif quoting and (kind is kinds.TOPIC or isinstance(entry, Text)):
        g.out.write('"')
        say_value(g, entry, kind)
        g.out.write('"')
    else:
        say_value(g, entry, kind)


@substitution("(list of K) in brace notation", given=("K",))
def _say_in_braces(g: Game, entries: list[Any], entry_kind: Kind) -> None:
    g.out.write("{")
    for position, entry in enumerate(entries):
        g.out.write(", " if position else "")
        _say_entry(g, entry, entry_kind, quoting=True)
    g.out.write("}")


@substitution("(list of objects) with definite articles")
def _say_with_definite_articles(g: Game, objects: list[Obj]) -> None:
    say_series(g, objects, lambda each: print_the(g, each))


@substitution("(list of objects) with indefinite articles")
def _say_with_indefinite_articles(g: Game, objects: list[Obj]) -> None:
    say_series(g, objects, lambda each: print_a(g, each))


@substitution("unicode (number)")
def _say_unicode(g: Game, code: int) -> None:
    g.out.write(character(code))


def showme(g: Game, label: str, value: Any, kind: Kind) -> None:
    _show_label(g, label, kind)
    _show_value(g, value, kind)


@implements(primitives.SHOWME_LABEL)
def _show_label(g: Game, label: str, kind: Kind) -> None:
    g.out.write(f'"{label}" = {kind}: ' if label else f"{kind}: ")


@implements(primitives.SHOWME_VALUE)
def _show_value(g: Game, value: Any, kind: Kind) -> None:
    _say_entry(g, value, kind, quoting=False)
    g.out.write("\n")
