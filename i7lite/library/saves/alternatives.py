"""How far each `[one of]` and `[first time]` has got, in a save."""

from __future__ import annotations

from typing import Any

from i7lite.library.saves.values import Reader, Writer, numbers
from i7lite.library.values.alternatives import Alternatives, plan_after


def write(w: Writer) -> dict[str, Any]:
    memory, sites = w.g.memory[Alternatives], w.g.world.alternatives
    known = w.catalogue.family("alternatives").found
    return {
        w.label("alternatives", key): {
            "count": sites[key].choices,
            "mode": sites[key].mode,
            "shown": memory.shown.get(key, last + 1),
            "last": last,
            "coming": list(coming),
        }
        for key, (coming, last) in memory.plans.items()
        if key in known
    }


def read(r: Reader, section: dict[str, Any]) -> None:
    memory = r.g.memory[Alternatives]
    for label, saved in section.items():
        with r.fitting():
            key = r.entity(label)
            _, count, mode = r.g.world.alternatives[key]
            shown, last = numbers([saved["shown"], saved["last"]])
            plan = numbers(saved["coming"]), last
            if (count, mode) != (saved["count"], saved["mode"]):
                in_order = plan_after(shown, count, mode)
                if in_order is None:
                    r.misfits.append(f"{label} has other choices now")
                plan = in_order or ((), min(last, count - 1))
            memory.plans[key], memory.shown[key] = plan, shown
