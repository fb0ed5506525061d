"""Warnings: source that Inform accepts, but that cannot be what the author meant."""

from __future__ import annotations

from i7lite.analysis.warnings import backdrops, maps, names, preambles, rules, texts, things
from i7lite.analysis.warnings.silencing import is_silenced
from i7lite.analysis.warnings.usage import Usage
from i7lite.model.world import World


def warn(world: World) -> None:
    """Add the warnings, and drop those that the author cannot mend or has silenced."""
    explained = names.check_names(world)
    maps.check_connections(world)
    texts.check_texts(world)
    rules.check_rules(world)
    if not world.problems.has_errors:  # a faulty rule might be the one that makes use of something
        usage = Usage(world)
        backdrops.check_descriptions(world)
        maps.check_reach(world, usage, explained)
        things.check_in_play(world, usage, explained)
        things.check_locks(world, usage)
        rules.check_commands(world, usage)
        preambles.check_preambles(world, usage)
    world.problems.drop(lambda each: each.severity == "warning" and is_silenced(each))
