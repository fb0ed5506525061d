"""The names from Inform's library that a story's Inform 6 may use. docs/inform-6.md lists them.

A name belongs here only if i7lite has something that means exactly the same.
"""

from __future__ import annotations

from functools import partial
from typing import Any

from i7lite.library.actions.implicit import take_implicitly
from i7lite.library.describing.looking import Mode, description_mode, set_description_mode
from i7lite.library.describing.object_names import count_in_words, print_a, print_name, print_the
from i7lite.library.inform6 import characters
from i7lite.library.inform6.operations import OPERATIONS, entry, marker, store
from i7lite.library.parser.dialogue import Dialogue
from i7lite.library.parser.keyboard import player_consents, read_line
from i7lite.library.parser.numerals import number_in
from i7lite.library.play.banner import SERIAL
from i7lite.library.play.score import ScoreNotification
from i7lite.library.tables.rows import height
from i7lite.library.values import screen, screen_effects
from i7lite.library.values.say_values import say_value
from i7lite.library.world import object_tree, scope
from i7lite.library.world.light import offers_light
from i7lite.library.world.whereabouts import location_of
from i7lite.model import kinds
from i7lite.model.entities import Variable
from i7lite.model.inform6 import (
    BASIS,
    BUFFER,
    CAPACITY,
    FEATURE,
    FLAG,
    GROUPING,
    RESOURCE,
    TEXT_FORM,
    TRANSMUTATION,
    VISITOR,
    WORD,
    LibraryArray,
    LibraryConstant,
    LibraryName,
    LibraryProperty,
    LibraryRoutine,
    LibraryVariable,
)
from i7lite.model.kinds import NUMBER, OBJECT, SNIPPET, TEXT, TRUTH, Kind
from i7lite.model.routines import Native
from i7lite.runtime import activities, operations, rulebooks
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj, Text
from i7lite.runtime.snippets import command_words
from i7lite.runtime.texts import expand, print_text
from i7lite.runtime.tracing import LISTINGS

_MODES: tuple[Mode, ...] = ("brief", "verbose", "superbrief")  # from 1
_NOT_A_NUMBER = -1000
_LARGEST_TYPED = 10_000
_RULE = kinds.rule_on(kinds.VALUE)
_ACTIVITY = kinds.activity_on(kinds.VALUE)

_PARAGRAPH_BITS = {"done": 1, "owed": 2, "waived": 4, "unbroken": 8, "armed": 16}

_NUMBERS = {
    "true": 1,
    "false": 0,
    "NULL": -1,
    "WORDSIZE": 4,
    "TARGET_GLULX": 0,
    "DEBUG": 0,
    "MAX_POSITIVE_NUMBER": operations.LARGEST,
    "MIN_NEGATIVE_NUMBER": operations.SMALLEST,
    "GPR_FAIL": -1,
    "GPR_PREPOSITION": 0,
    "PARA_NORULEBOOKBREAKS": _PARAGRAPH_BITS["unbroken"],
    **{f"{reason.name}_REASON": reason.value for reason in scope.Reason},
    "gg_foregroundchan": 0,  # there are no sound channels
    "gg_backgroundchan": 0,
}
_ABSENT_FEATURES = (
    "Sound Sound2 SoundMusic SoundNotify SoundVolume Graphics DrawImage Timer MouseInput Hyperlinks"
)
_CLASSES = {
    "K1_room": kinds.ROOM,
    "K2_thing": kinds.THING,
    "K3_direction": kinds.DIRECTION,
    "K4_door": kinds.DOOR,
    "K5_container": kinds.CONTAINER,
    "K6_supporter": kinds.SUPPORTER,
    "K7_backdrop": kinds.BACKDROP,
    "K8_person": kinds.PERSON,
    "K9_region": kinds.REGION,
}
_ATTRIBUTES = {
    "clothing": "wearable",
    "concealed": "undescribed",
    "edible": "edible",
    "enterable": "enterable",
    "female": "female",
    "light": "lit",
    "lockable": "lockable",
    "locked": "locked",
    "mentioned": "mentioned",
    "moved": "handled",
    "neuter": "neuter",
    "on": "switched_on",
    "open": "open",
    "openable": "openable",
    "pluralname": "plural_named",
    "proper": "proper_named",
    "scenery": "scenery",
    "static": "fixed_in_place",
    "visited": "visited",
    "workflag": "marked_for_listing",
}
_FIXED_ATTRIBUTES = {
    "animate": "is_person",
    "container": "is_container",
    "door": "is_door",
    "supporter": "is_supporter",
    "worn": "worn",
}
_RULES = {
    "QUIT_THE_GAME_R": "quit the game rule",
    "RESTART_THE_GAME_R": "restart the game rule",
    "RESTORE_THE_GAME_R": "restore the game rule",
    "SAVE_THE_GAME_R": "save the game rule",
}


def _variable(slot: str, kind: Kind, changeable: bool = True) -> LibraryVariable:
    def put(g: Game, value: Any) -> None:
        store(g, Variable(slot, kind, slot), value)

    return LibraryVariable(kind, lambda g: getattr(g, slot), put if changeable else None)


def _attribute(slot: str, changeable: bool = True) -> LibraryProperty:
    def put(g: Game, thing: Obj, value: Any) -> None:
        prop = next(each for each in g.world.properties if each.slot == slot)
        operations.set_property(g, thing, prop, value)

    return LibraryProperty(
        TRUTH, lambda g, thing: getattr(thing, slot), put if changeable else None
    )


def _held_by(holder: Native, attribute: str, kind: Kind) -> LibraryVariable:
    return LibraryVariable(
        kind,
        lambda g: getattr(holder(g), attribute),
        lambda g, value: setattr(holder(g), attribute, value),
    )


def _listing(name: str) -> LibraryVariable:
    def is_on(g: Game) -> bool:
        return any(each.listing == name for each in g.tracers)

    def switch(g: Game, on: bool) -> None:
        others = tuple(each for each in g.tracers if each.listing != name)
        g.tracers = (*others, LISTINGS[name](g)) if on else others

    return LibraryVariable(TRUTH, is_on, switch)


def _set_mode(g: Game, number: int) -> None:
    if 1 <= number <= len(_MODES):
        set_description_mode(g, _MODES[number - 1])
    else:
        g.problem(f"The Inform 6 variable lookmode cannot be {number}.")


def _paragraph_bits(g: Game) -> int:
    return sum(bit for flag, bit in _PARAGRAPH_BITS.items() if getattr(g.out, flag))


def _set_paragraph_bits(g: Game, bits: int) -> None:
    for flag, bit in _PARAGRAPH_BITS.items():
        setattr(g.out, flag, bool(bits & bit))


def _run_rule(name: str, g: Game) -> None:
    outer, g.rule = g.rule, g.world.named_rules[name]
    next(g.fuel.of_12)  # as following it would
    g.rule.body.run(g)
    g.rule = outer


def _word(g: Game, position: int) -> str:
    words = command_words(g)
    return words[position - 1] if 1 <= position <= len(words) else ""


def _next_word(g: Game) -> str:
    marker(g).position += 1
    return g.world.grammar.cut(_word(g, marker(g).position - 1))


def _try_number(g: Game, position: int) -> int:
    word = _word(g, position)
    if word.isascii() and word.isdigit():
        return int(word) if len(word) < len(str(_LARGEST_TYPED)) else _LARGEST_TYPED
    return (word.isalpha() or "-" in word[1:]) and number_in(word) or _NOT_A_NUMBER


def _read_command(g: Game, *buffers: object) -> None:
    g.command = read_line(g)


def _random(g: Game, most: int) -> int:
    if most < 0:  # which seeds the generator
        g.random.seed(-most)
    return g.random.randint(1, most) if most > 0 else 0


def _loop_over_scope(g: Game, visit: Native, viewer: Obj) -> None:
    for thing in scope.scope_of(g, viewer or g.player):
        visit(thing)


def _clear_screen(g: Game, window: int) -> None:
    (screen_effects.clear_status_line if window == 1 else screen_effects.clear_screen)(g)


def _printing(function: Native, kind: Kind = OBJECT, **options: Any) -> LibraryRoutine:
    return LibraryRoutine(partial(function, **options), (kind,))


def _saying(kind: Kind) -> LibraryRoutine:
    return LibraryRoutine(lambda g, value: say_value(g, value, kind), (kind,))


def _say_text(g: Game, text: Text) -> None:
    print_text(g, characters.as_it_stands(g, text))


def _length(g: Game, text: Text) -> int:
    return len(expand(g, characters.as_it_stands(g, text)))


def _serial_character(g: Game, at: int) -> Any:
    return entry(g, [*map(ord, SERIAL)], at, NUMBER)


_VARIABLES: dict[str, LibraryName] = {
    "player": _variable("player", OBJECT, changeable=False),
    "real_location": _variable("location", OBJECT, changeable=False),
    "actor": _variable("actor", OBJECT),
    "noun": _variable("noun", OBJECT),
    "second": _variable("second_noun", OBJECT),
    "self": _variable("item_described", OBJECT),
    "action": _variable("action", kinds.ACTION_NAME, changeable=False),
    "score": _variable("score", NUMBER),
    "turns": _variable("turn_count", NUMBER),
    "the_time": _variable("time_of_day", kinds.TIME),
    "players_command": _variable("players_command", SNIPPET),
    "Headline": _variable("story_headline", TEXT, changeable=False),
    "keep_silent": _held_by(lambda g: g, "silent", TRUTH),
    "say__p": _held_by(lambda g: g.out, "pending", TRUTH),
    "notify_mode": _held_by(lambda g: g.memory[ScoreNotification], "is_on", TRUTH),
    "lookmode": LibraryVariable(NUMBER, lambda g: _MODES.index(description_mode(g)) + 1, _set_mode),
    "deadflag": LibraryVariable(FLAG, lambda g: g.ended),
    "gg_scriptstr": LibraryVariable(FLAG, lambda g: g.input.files.is_transcribing()),
    "meta": LibraryVariable(TRUTH, lambda g: g.action.out_of_world),
    "selfobj": LibraryVariable(OBJECT, lambda g: g.object_of(g.standard.yourself)),
    "verb_wordnum": LibraryVariable(NUMBER, lambda g: g.memory[Dialogue].verb_at + 1),
    "consult_from": LibraryVariable(NUMBER, lambda g: g.topic_understood[0] + 1),
    "consult_words": LibraryVariable(NUMBER, lambda g: g.topic_understood[1]),
    "scope_reason": LibraryVariable(NUMBER, lambda g: scope.reason_for_search(g).value),
    "trace_actions": _listing("actions"),
    "wn": _held_by(marker, "position", NUMBER)._replace(only_in_tokens=True),
    "say__pc": LibraryVariable(NUMBER, _paragraph_bits, _set_paragraph_bits),
}

_ROUTINES: dict[str, LibraryName] = {
    "PrintShortName": _printing(print_name),
    "DefArt": _printing(print_the),
    "CDefArt": _printing(print_the, capital=True),
    "IndefArt": _printing(print_a),
    "CIndefArt": _printing(print_a, capital=True),
    "TEXT_TY_Say": _printing(_say_text, TEXT),
    "PrintI6Text": _printing(_say_text, TEXT),
    "glk_put_char_uni": _printing(OPERATIONS["print character"], NUMBER),
    "LanguageNumber": _printing(lambda g, n: g.out.write(count_in_words(g, n)), NUMBER),
    "PrintTimeOfDay": _saying(kinds.TIME),
    "PrintSnippet": _saying(SNIPPET),
    "TEXT_TY_CharacterLength": LibraryRoutine(_length, (TEXT,), NUMBER),
    "TEXT_TY_Temporarily_Transmute": LibraryRoutine(characters.transmute, (TEXT,), TRANSMUTATION),
    "TEXT_TY_Untransmute": LibraryRoutine(characters.untransmute, (TEXT, TRANSMUTATION, TEXT_FORM)),
    "BlkValueLBCapacity": LibraryRoutine(characters.least_capacity, (TEXT,), CAPACITY),
    "BlkValueRead": LibraryRoutine(characters.character_at, (TEXT, NUMBER), NUMBER),
    "DivideParagraphPoint": LibraryRoutine(lambda g: g.out.divide()),
    "RunParagraphOn": LibraryRoutine(lambda g: g.out.run_on()),
    "ClearParagraphing": LibraryRoutine(lambda g: g.out.reset()),
    "CommandClarificationBreak": LibraryRoutine(lambda g: g.out.clarification_break()),
    "DrawStatusLine": LibraryRoutine(screen.draw_status_line),
    "VM_ClearScreen": LibraryRoutine(_clear_screen, (NUMBER,)),
    "VM_ScreenWidth": LibraryRoutine(screen_effects.screen_width, (), NUMBER),
    "VM_StatusLineHeight": LibraryRoutine(screen.deepen_status_line, (NUMBER,)),
    "VM_MoveCursorInStatusLine": LibraryRoutine(screen.move_cursor, (NUMBER, NUMBER)),
    "VM_KeyChar": LibraryRoutine(lambda g: g.input.read_key(), (), NUMBER),
    "YesOrNo": LibraryRoutine(player_consents, (), TRUTH),
    "KeyboardPrimitive": LibraryRoutine(_read_command, (BUFFER, BUFFER)),
    "WordCount": LibraryRoutine(lambda g: len(command_words(g)), (), NUMBER),
    "WordLength": LibraryRoutine(lambda g, at: len(_word(g, at)), (NUMBER,), NUMBER),
    "TryNumber": LibraryRoutine(_try_number, (NUMBER,), NUMBER),
    "NextWord": LibraryRoutine(_next_word, (), WORD, only_in_tokens=True),
    "parent": LibraryRoutine(lambda g, thing: object_tree.parent_of(thing), (OBJECT,), OBJECT),
    "child": LibraryRoutine(object_tree.first_held, (OBJECT,), OBJECT),
    "sibling": LibraryRoutine(object_tree.next_held, (OBJECT,), OBJECT),
    "children": LibraryRoutine(lambda g, thing: len(thing.contents), (OBJECT,), NUMBER),
    "HolderOf": LibraryRoutine(lambda g, thing: thing.holder, (OBJECT,), OBJECT),
    "LocationOf": LibraryRoutine(location_of, (OBJECT,), OBJECT),
    "TestScope": LibraryRoutine(
        lambda g, thing, viewer: scope.in_scope(g, thing, viewer or g.player),
        (OBJECT, OBJECT),
        TRUTH,
    ),
    "LoopOverScope": LibraryRoutine(_loop_over_scope, (VISITOR, OBJECT)),
    "OffersLight": LibraryRoutine(lambda g, place: offers_light(place), (OBJECT,), TRUTH),
    "TestConcealment": LibraryRoutine(scope.conceals, (OBJECT, OBJECT), TRUTH),
    "ImplicitTake": LibraryRoutine(take_implicitly, (OBJECT,)),
    "FollowRulebook": LibraryRoutine(
        lambda g, book, given, unbroken: rulebooks.follow(g, book, given, not unbroken),
        (_RULE, BASIS, TRUTH),
        FLAG,
    ),
    "RulebookSucceeds": LibraryRoutine(rulebooks.succeed),
    "RulebookFails": LibraryRoutine(rulebooks.fail),
    "RulebookSucceeded": LibraryRoutine(lambda g: g.succeeded is True, (), TRUTH),
    "RulebookFailed": LibraryRoutine(lambda g: g.succeeded is False, (), TRUTH),
    "CarryOutActivity": LibraryRoutine(activities.carry_out, (_ACTIVITY, BASIS), FLAG),
    "BeginActivity": LibraryRoutine(activities.begin, (_ACTIVITY, BASIS)),
    "ForActivity": LibraryRoutine(
        lambda g, *given: not activities.handling(g, *given), (_ACTIVITY, BASIS), FLAG
    ),
    "EndActivity": LibraryRoutine(activities.end, (_ACTIVITY, BASIS)),
    "TableRows": LibraryRoutine(height, (kinds.TABLE,), NUMBER),
    "random": LibraryRoutine(_random, (NUMBER,), NUMBER),
    "glk_gestalt": LibraryRoutine(None, (FEATURE, NUMBER), NUMBER),
    **{name: LibraryRoutine(partial(_run_rule, rule)) for name, rule in _RULES.items()},
}

NAMES: dict[str, LibraryName] = {
    **{name: LibraryConstant(number, NUMBER) for name, number in _NUMBERS.items()},
    **{f"gestalt_{name}": LibraryConstant(name, FEATURE) for name in _ABSENT_FEATURES.split()},
    "nothing": LibraryConstant(0, NUMBER),
    "buffer": LibraryConstant("buffer", BUFFER),
    "parse": LibraryConstant("parse", BUFFER),
    "I7_VERSION_NUMBER": LibraryConstant("10.1.2", TEXT),
    "ROM_GAMESERIAL": LibraryArray(LibraryRoutine(_serial_character, (NUMBER,), NUMBER), "->"),
    "ResourceIDsOfSounds": LibraryArray(
        LibraryRoutine(lambda g, sound: sound, (kinds.SOUND,), RESOURCE)
    ),
    **_CLASSES,
    **_VARIABLES,
    **_ROUTINES,
    **{name: _attribute(slot) for name, slot in _ATTRIBUTES.items()},
    **{name: _attribute(slot, changeable=False) for name, slot in _FIXED_ATTRIBUTES.items()},
    # Each object has a key of its own, so two are equal only if they belong to the same one.
    "list_together": LibraryProperty(GROUPING, lambda g, thing: thing),
}
