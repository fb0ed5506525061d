"""Lists: reading, changing and sorting them."""

from __future__ import annotations

from functools import partial
from typing import Any

from i7lite.library.declare import adjective, condition, phrase, value
from i7lite.library.values.sort_order import sort_key
from i7lite.model import kinds
from i7lite.model.entities import Property
from i7lite.model.kinds import Kind
from i7lite.model.routines import quick
from i7lite.runtime import limits
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.runtime.operations import property_of
from i7lite.runtime.values import copied, copy_of, equal, position_in

_PLAINLY_COMPARED = (int, float, Obj)
_MOVED_IN_A_STEP = 200  # entries


def _report_no_entry(g: Game, entries: list[Any], number: int) -> None:
    size = f"only {len(entries)}" if entries else "none"
    g.problem(f"There is no entry {number} in this list, which has {size}.")


def _check_size(length: int, added: Any) -> None:
    """Call this before a list grows to this length. `added` is typical of the new entries."""
    if length > limits.LIST_LENGTH:
        raise limits.LimitReached(f"A list grew past the limit of {limits.LIST_LENGTH:,} entries.")
    if length * _bulk(added) > limits.LIST_BULK:
        raise limits.LimitReached(
            f"A list grew past the limit of {limits.LIST_BULK:,} inner entries or characters."
        )


def _bulk(entry: Any) -> int:
    if isinstance(entry, list):
        return len(entry) * max(_bulk(entry[-1]), 1) if entry else 0
    return len(entry) if isinstance(entry, str) else 1


@adjective("empty", kinds.list_of(kinds.VALUE), opposite="non-empty")
def _is_empty(g: Game, entries: list[Any]) -> bool:
    return not entries


@value("number of entries in/of/from (list of K)", "number")
@quick
def _length(g: Game, entries: list[Any]) -> int:
    return len(entries)


@quick
def _set_entry(g: Game, number: int, entries: list[Any], *kind_and_entry: Any) -> None:
    if 1 <= number <= len(entries):
        _check_size(len(entries), kind_and_entry[-1])
        g.store.touch(entries)[number - 1] = copy_of(g, kind_and_entry[-1])
    else:
        _report_no_entry(g, entries, number)


@value("entry (number) in/of/from (list of K)", "K", given=("K",), setter=_set_entry)
@quick
def _entry(g: Game, number: int, entries: list[Any], kind: Kind) -> Any:
    if 1 <= number <= len(entries):
        return entries[number - 1]
    _report_no_entry(g, entries, number)
    return g.default(kind)


@condition("(K) is listed in (list of K)")
@quick
def is_listed(g: Game, wanted: Any, entries: list[Any]) -> bool:
    if position_in(g, entries, wanted) is not None:
        return True
    if isinstance(wanted, _PLAINLY_COMPARED):
        return False
    g.meter.spend(6 * len(entries))
    return any(equal(g, wanted, entry) for entry in entries)


@condition("(K) is not listed in (list of K)")
@quick
def _is_not_listed(g: Game, wanted: Any, entries: list[Any]) -> bool:
    return not is_listed(g, wanted, entries)


@phrase("add (K) to (storage list of K)", options=("if absent",))
@quick
def _add(g: Game, entry: Any, entries: list[Any], if_absent: bool = False) -> None:
    if not (if_absent and is_listed(g, entry, entries)):
        _check_size(len(entries) + 1, entry)
        entries.append(copy_of(g, entry))


@phrase("add (list of K) to (storage list of K)", options=("if absent",))
def _add_all(g: Game, extra: list[Any], entries: list[Any], if_absent: bool = False) -> None:
    if if_absent:
        for entry in extra[:]:
            _add(g, entry, entries, if_absent)
    else:
        _insert_all(g, extra, len(entries) + 1, entries)


@phrase("add (K) at entry (number) in/from (storage list of K)", options=("if absent",))
@quick
def _insert(g: Game, entry: Any, number: int, entries: list[Any], if_absent: bool = False) -> None:
    if not (if_absent and is_listed(g, entry, entries)):
        _insert_all(g, [entry], number, entries)


@phrase("add (list of K) at entry (number) in/from (storage list of K)")
def _insert_all(g: Game, extra: list[Any], number: int, entries: list[Any]) -> None:
    if 1 <= number <= len(entries) + 1:
        _check_size(len(entries) + len(extra), extra[-1:])
        g.meter.spend(len(entries) // _MOVED_IN_A_STEP)
        entries[number - 1 : number - 1] = copied(extra)
    else:
        g.problem(f"Nothing can be added at entry {number} of a list of length {len(entries)}.")


@phrase("remove (K) in/from (storage list of K)", options=("if present",))
def _remove(g: Game, unwanted: Any, entries: list[Any], if_present: bool = False) -> None:
    length = len(entries)
    sought = [unwanted]
    entries[:] = [entry for entry in entries if not is_listed(g, entry, sought)]
    if len(entries) == length and not if_present:
        g.problem(
            "That value cannot be removed, as it is not in the list. Add ', if present'.",
            (unwanted, kinds.VALUE),
        )


@phrase("remove (list of K) in/from (storage list of K)", options=("if present",))
def _remove_all(g: Game, unwanted: list[Any], entries: list[Any], if_present: bool = False) -> None:
    entries[:] = [entry for entry in entries if not is_listed(g, entry, unwanted)]


@phrase("remove entry (number) in/from (storage list of K)", options=("if present",))
@quick
def _remove_entry(g: Game, number: int, entries: list[Any], if_present: bool = False) -> None:
    _remove_entries(g, number, number, entries, if_present)


@phrase("remove entries (number) to (number) in/from (storage list of K)", options=("if present",))
@quick
def _remove_entries(
    g: Game, first: int, last: int, entries: list[Any], if_present: bool = False
) -> None:
    if if_present or 1 <= first <= last <= len(entries):
        g.meter.spend(len(entries) // _MOVED_IN_A_STEP)
        del entries[max(first - 1, 0) : max(last, 0)]
    elif first > last:
        g.problem(f"Entries {first} to {last} cannot be removed, as that range runs backwards.")
    else:
        _report_no_entry(g, entries, first if first < 1 else last)


def _is_a_length(g: Game, length: int) -> bool:
    if length < 0:
        g.problem(f"A list cannot have {length} entries.")
    return length >= 0


@phrase("truncate (storage list of K) to (number) entries/entry")
@phrase("truncate (storage list of K) to the first (number) entries/entry")
@quick
def _keep_first(g: Game, entries: list[Any], length: int) -> None:
    if _is_a_length(g, length):
        del entries[length:]


@phrase("truncate (storage list of K) to the last (number) entries/entry")
def _keep_last(g: Game, entries: list[Any], length: int) -> None:
    if _is_a_length(g, length):
        del entries[: max(len(entries) - length, 0)]


@phrase("extend (storage list of K) to (number) entries/entry", given=("K",))
def _extend(g: Game, entries: list[Any], length: int, kind: Kind) -> None:
    if _is_a_length(g, length):
        _check_size(length, None)
        g.meter.spend(length // 4)
        entries += copied([g.default(kind)] * (length - len(entries)))


@phrase("change (storage list of K) to have (number) entries/entry", given=("K",))
def _resize(g: Game, entries: list[Any], length: int, kind: Kind) -> None:
    _keep_first(g, entries, length)
    _extend(g, entries, length, kind)


@phrase("reverse (storage list of K)")
def _reverse(g: Game, entries: list[Any]) -> None:
    entries.reverse()


@phrase("rotate (storage list of K)")
def _rotate(g: Game, entries: list[Any]) -> None:
    entries[:] = entries[-1:] + entries[:-1]


@phrase("rotate (storage list of K) backwards")
def _rotate_backwards(g: Game, entries: list[Any]) -> None:
    entries[:] = entries[1:] + entries[:1]


@phrase("sort (storage list of K)")
def _sort(g: Game, entries: list[Any], reverse: bool = False) -> None:
    entries[:] = sorted(entries, key=partial(sort_key, g), reverse=reverse)


@phrase("sort (storage list of K) in/into reverse order")
def _sort_in_reverse(g: Game, entries: list[Any]) -> None:
    _sort(g, entries, reverse=True)


@phrase("sort (storage list of K) in/into random order")
def _shuffle(g: Game, entries: list[Any]) -> None:
    g.random.shuffle(entries)


@phrase("sort (storage list of objects) in/into (K valued property) order")
def _sort_by(g: Game, owners: list[Obj], prop: Property, reverse: bool = False) -> None:
    owners[:] = sorted(
        owners, key=lambda owner: sort_key(g, property_of(g, owner, prop)), reverse=reverse
    )


@phrase("sort (storage list of objects) in/into reverse (K valued property) order")
def _sort_in_reverse_by(g: Game, owners: list[Obj], prop: Property) -> None:
    _sort_by(g, owners, prop, reverse=True)
