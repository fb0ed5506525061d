"""A description of a backdrop's rooms that outlives the names in it."""

from __future__ import annotations

from i7lite.analysis.state import Analysis
from i7lite.model import ir, kinds
from i7lite.model.free_locals import free_locals
from i7lite.problems import messages


def check_descriptions(analysis: Analysis) -> None:
    """`move the mist backdrop to all rooms which are not X`, after `let X be ...`."""
    if not analysis.world.instances_of(kinds.BACKDROP):
        return
    for routine in analysis.world.routines:
        for node in [each for each in routine.nodes() if type(each) is ir.Do]:
            match node:
                case ir.Do(value=ir.Call(phrase=phrase, arguments=[_, ir.Description() as rooms])):
                    names = [each.name for each in free_locals(rooms) if each.name]
                    if names and node.where and phrase and "backdrop to all" in phrase.wording:
                        analysis.problems.add(
                            messages.LOCAL_IN_BACKDROP_ROOMS.at(node.where, name=names[0])
                        )
