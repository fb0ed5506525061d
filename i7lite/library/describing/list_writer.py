"""The list writer, which says things like `a tray (on which are two cups) and some tongs`."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Sequence

from i7lite.library.declare import activity, phrase, rule, substitution
from i7lite.library.describing.group_together import forget_groups, gather_groups, group_of
from i7lite.library.describing.list_details import print_brief_details, print_inventory_details
from i7lite.library.describing.list_style import Style, print_pieces
from i7lite.library.describing.object_names import (
    count_in_words,
    print_a,
    print_name,
    print_the,
)
from i7lite.library.world.object_tree import parent_of
from i7lite.library.world.scope import is_concealed
from i7lite.model.kinds import OBJECT
from i7lite.model.rules import Place
from i7lite.runtime import activities
from i7lite.runtime.game import Game
from i7lite.runtime.likeness import likeness
from i7lite.runtime.memories import Memory
from i7lite.runtime.objects import NOTHING, Obj
from i7lite.runtime.rulebooks import Decision, succeed
from i7lite.runtime.texts import print_text_of

LISTING_CONTENTS = "listing contents"
GROUPING = "grouping together"

activity(LISTING_CONTENTS, OBJECT)
activity(GROUPING, OBJECT)

Entry = list[Obj]  # one thing, or several that cannot be told apart
_DETAILS = Style.BRIEF_DETAILS | Style.INVENTORY_DETAILS


class Listing(Memory):
    """What outlasts a list: the last subject of `is` or `are`, and the story's own filter."""

    count: int = 0
    only_one: Obj = NOTHING
    permitted: tuple[Obj, ...] | None = None


def list_contents(g: Game, holder: Obj, style: int, leaving_out: Collection[Obj] = ()) -> None:
    """List what something holds, within the `listing contents` activity."""
    writer = _Writer(g, style, leaving_out)

    def write() -> None:
        forget_groups(g)
        activities.carry_out(g, g.standard.listing_contents, holder)

    writer.run(write if writer.contents_of(holder, 0) else None)


def list_objects(
    g: Game, things: Sequence[Obj], style: int, leaving_out: Collection[Obj] = ()
) -> None:
    """List some things: in contents order if they share a holder, and otherwise as given."""
    holder = parent_of(things[0]) if things else NOTHING
    if len(things) > 1 and holder and all(parent_of(thing) is holder for thing in things):
        gather_groups(g, holder)
        wanted = set(things)
        things = [thing for thing in holder.contents if thing in wanted]
    writer = _Writer(g, style, leaving_out)
    shown = writer.shown(things, 0)
    writer.run((lambda: writer.write(shown, 0)) if shown else None)
    g.prior_named_count = len(things)


def print_joiner(g: Game, remaining: int, total: int) -> None:
    """Print what follows an entry, when `remaining` more are to come."""
    if remaining > 1:
        g.out.write(", ")
    elif remaining == 1:
        if total > 2 and g.world.uses(g.standard.serial_comma_option):
            g.out.write(",")
        print_pieces(g, "C")


class _Writer:
    """One list being written. Rules may change its style for the length of an entry."""

    def __init__(self, g: Game, style: int, leaving_out: Collection[Obj] = ()) -> None:
        self.g = g
        self.style = style
        self.margin = 1 if style & Style.EXTRA_INDENT else 0
        self.leaving_out = leaving_out
        self.permitted = g.memory[Listing].permitted

    def run(self, write: Callable[[], None] | None) -> None:
        """Write the list, or say that it is empty, as the writer that rules can reach."""
        g, style = self.g, self.style
        if write is None:
            print_pieces(g, "W" if style & Style.IS_ARE else "X" if style & Style.CAPITAL else "Y")
            if style & Style.NEWLINES:
                g.out.write("\n")
            return
        outer, g.cache[_Writer] = g.cache.get(_Writer), self
        try:
            write()
        finally:
            g.cache[_Writer] = outer
        g.out.pending = True

    def contents_of(self, holder: Obj, depth: int) -> list[Obj]:
        return self.shown(holder.contents, depth)

    def shown(self, things: Sequence[Obj], depth: int) -> list[Obj]:
        self.g.meter.spend(100 + 50 * len(things))
        shown = [thing for thing in things if thing not in self.leaving_out]
        if self.permitted is not None:
            shown = [thing for thing in shown if thing in self.permitted]
        if self.style & Style.MARKED_ONLY and depth == 0:
            shown = [thing for thing in shown if thing.marked_for_listing]
        if self.style & Style.HIDE_CONCEALED:
            shown = [thing for thing in shown if not self._is_hidden(thing)]
        return shown

    def _is_hidden(self, thing: Obj) -> bool:
        if thing.scenery or thing.undescribed:
            return True
        holder = thing.holder
        return (holder.is_container or holder.is_supporter) and is_concealed(self.g, thing)

    def write_contents(self, holder: Obj, depth: int) -> None:
        if len(holder.contents) > 2:
            gather_groups(self.g, holder)
        self.write(self.contents_of(holder, depth), depth)

    def write(self, things: list[Obj], depth: int) -> None:
        if things and self.style & Style.IS_ARE:
            self._print_is_or_are(things)
            self.g.out.write(":\n" if self.style & Style.NEWLINES else " ")
            self.style &= ~Style.IS_ARE
        groups: dict[Hashable, list[Entry]] = {}
        for entry in self._merge(things):
            groups.setdefault(group_of(self.g, entry[0]) or entry[0], []).append(entry)
        self._write_groups(list(groups.values()), depth)

    def _write_groups(self, groups: list[list[Entry]], depth: int) -> None:
        for position, entries in enumerate(groups):
            style = self.style
            if position:
                self.style &= ~Style.CAPITAL
            if style & Style.INDENTED:
                self.g.out.write("  " * (depth + self.margin))
            if len(entries) == 1:
                self._write_entry(entries[0], depth)
            else:
                self._write_group(entries, depth)
            self.style = style
            if style & Style.SENTENCE:
                print_joiner(self.g, len(groups) - position - 1, len(groups))

    def _merge(self, things: list[Obj]) -> list[Entry]:
        if len(things) == 1:
            return [things]
        entries: dict[Hashable, Entry] = {}
        for thing in things:
            key: Hashable = thing
            if thing.is_thing and not (thing.contents and self._descends_into(thing)):
                key = likeness(self.g, thing)
                if self.style & _DETAILS:
                    key = key, thing.worn, thing.lit, thing.is_container, thing.open
            entries.setdefault(key, []).append(thing)
        return list(entries.values())

    def _descends_into(self, thing: Obj) -> bool:
        return bool(self.style & Style.ALL_CONTENTS) or self._sees_into(thing)

    def _sees_into(self, thing: Obj) -> bool:
        is_open = _has_a_top(thing) or (thing.is_container and (thing.open or thing.transparent))
        return is_open and bool(self.style & Style.CONTENTS)

    def _print_is_or_are(self, things: list[Obj]) -> None:
        listing = self.g.memory[Listing]
        listing.count, listing.only_one = len(things), things[0] if len(things) == 1 else NOTHING
        print_pieces(self.g, "V")

    def _write_group(self, entries: list[Entry], depth: int) -> None:
        g, first, style = self.g, entries[0][0], self.style
        outer_size, g.listing_group_size = g.listing_group_size, len(entries)
        activities.begin(g, g.standard.grouping_together, first)
        if activities.handling(g, g.standard.grouping_together, first):
            self._write_members(entries, depth)
        else:
            self.style &= ~Style.NEWLINES
        activities.end(g, g.standard.grouping_together, first)
        g.listing_group_size = outer_size
        if style & Style.NEWLINES and not self.style & Style.NEWLINES:
            g.out.write("\n")

    def _write_members(self, entries: list[Entry], depth: int) -> None:
        g, in_sentence = self.g, self.style & Style.SENTENCE
        group = group_of(g, entries[0][0])
        if isinstance(group, tuple):
            self.style &= ~(Style.NEWLINES | Style.INDENTED)
            self.style |= Style.SENTENCE | (0 if group[1] else Style.NO_ARTICLES)
        else:
            g.out.write(f"{count_in_words(g, sum(map(len, entries)))} {group}")
            g.out.write(" (" * bool(in_sentence) + ":\n" * bool(self.style & Style.INDENTED))
        self.margin += 1
        self._write_groups([[entry] for entry in entries], depth)
        self.margin -= 1
        if in_sentence and isinstance(group, str):
            g.out.write(")")

    def _write_entry(self, entry: Entry, depth: int) -> None:
        g, thing, style = self.g, entry[0], self.style
        capital = bool(style & Style.CAPITAL)
        if style & Style.INVENTORY_DETAILS and (own := vars(thing).get("inventory_listing")):
            print_text_of(g, thing, own)  # only an older story has this property
            self._write_inside(thing, depth)
            return
        if len(entry) > 1:
            if style & Style.DEFINITE:
                g.out.write("The " if capital else "the ")
            outer_size, g.listing_group_size = g.listing_group_size, len(entry)
            activities.carry_out(g, g.standard.printing_a_number, thing)
            g.listing_group_size = outer_size
        elif style & Style.NO_ARTICLES:
            print_name(g, thing)
        else:
            (print_the if style & Style.DEFINITE else print_a)(g, thing, capital)
        if self.style & Style.BRIEF_DETAILS:
            print_brief_details(g, thing)
        if self.style & Style.INVENTORY_DETAILS:
            print_inventory_details(g, thing)
        self._write_inside(thing, depth)

    def _write_inside(self, thing: Obj, depth: int) -> None:
        g, style = self.g, self.style
        descends = thing.contents and self._descends_into(thing)
        inside = self.contents_of(thing, depth + 1) if descends else []
        if inside and style & Style.SENTENCE:
            self._lead_in(thing)
            self._print_is_or_are(inside)
            g.out.write(" ")
        if style & Style.NEWLINES:
            g.out.write("\n")
        if inside:
            self.write_contents(thing, depth + 1)
            if style & Style.TERSE:
                print_pieces(g, "B")

    def _lead_in(self, holder: Obj) -> None:
        g = self.g
        if self.style & Style.ALL_CONTENTS:
            g.out.write(" ")
            print_pieces(g, "Q", holder)
            g.out.write(" ")
        if self._sees_into(holder):
            terse, full = ("AR", "S") if _has_a_top(holder) else ("AT", "U")
            print_pieces(g, terse if self.style & Style.TERSE else full, holder)


def _has_a_top(thing: Obj) -> bool:
    """An animal that can be ridden is listed as a supporter is."""
    return thing.is_supporter or (thing.is_animal and thing.enterable)


@rule(f"for {LISTING_CONTENTS}", "standard contents listing rule", place=Place.LISTED_LAST)
def _standard_contents_listing(g: Game) -> Decision:
    writer: _Writer = g.cache.get(_Writer) or _Writer(g, Style.SENTENCE)
    writer.write_contents(g.parameter, 0)
    return succeed(g)


@phrase("omit contents in listing")
def _omit_contents(g: Game) -> None:
    if writer := g.cache.get(_Writer):
        writer.style &= ~(Style.CONTENTS | _DETAILS)


@substitution("regarding list writer internals")
def _regard_list(g: Game) -> None:
    listing = g.memory[Listing]
    g.prior_named_object, g.prior_named_count = listing.only_one, listing.count
