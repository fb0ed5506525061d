"""A description of a backdrop's rooms that outlives the names in it."""

from __future__ import annotations

from i7lite.analysis.state import Analysis
from i7lite.model import ir, kinds
from i7lite.model.free_locals import free_locals


def check_descriptions(analysis: Analysis) -> None:
    """`move the mist backdrop to all rooms which are not X`, after `let X be ...`."""
    if not analysis.world.instances_of(kinds.BACKDROP):
        return
    for routine in analysis.world.routines:
        for node in (node for statement in routine.body for node in statement.walk()):
            match node:
                case ir.Do(value=ir.Call(phrase=phrase, arguments=[_, ir.Description() as rooms])):
                    names = [each.name for each in free_locals(rooms) if each.name]
                    if names and node.where and phrase and "backdrop to all" in phrase.wording:
                        analysis.problems.warning(
                            "local-in-backdrop-rooms",
                            node.where,
                            f"Inform refuses this, since '{names[0]}' ends with the rule, "
                            "and the backdrop's rooms are worked out long after.",
                            f"Keep '{names[0]}' in a variable that varies instead.",
                        )
