"""The world in play: where things are, and what can be seen, touched and reached from where."""

from i7lite.library.world import adjectives, pronouns, relations, routes
from i7lite.library.world.backdrops_and_doors import bring_floating_objects
from i7lite.library.world.light import check_light, offers_light
from i7lite.library.world.map import door_from, other_side, room_from
from i7lite.library.world.marks import forget_mentions, mention, set_marked
from i7lite.library.world.movement import move, move_quietly, remove_from_play, wear
from i7lite.library.world.object_tree import (
    common_ancestor,
    core_of,
    encloses,
    is_see_through,
    outer_holder,
    parent_of,
)
from i7lite.library.world.player import move_player, note_acquisitions, position_player, spare_self
from i7lite.library.world.reach import can_reach, can_touch, touchability_ceiling
from i7lite.library.world.scope import can_see, ceiling_of, in_scope, is_concealed, scope_of
from i7lite.library.world.whereabouts import in_region, is_on_stage, location_of

__all__ = [
    "adjectives",
    "bring_floating_objects",
    "can_reach",
    "can_see",
    "can_touch",
    "ceiling_of",
    "check_light",
    "common_ancestor",
    "core_of",
    "door_from",
    "encloses",
    "forget_mentions",
    "in_region",
    "in_scope",
    "is_concealed",
    "is_on_stage",
    "is_see_through",
    "location_of",
    "mention",
    "move",
    "move_player",
    "move_quietly",
    "note_acquisitions",
    "offers_light",
    "other_side",
    "outer_holder",
    "parent_of",
    "position_player",
    "pronouns",
    "relations",
    "remove_from_play",
    "room_from",
    "routes",
    "scope_of",
    "set_marked",
    "spare_self",
    "touchability_ceiling",
    "wear",
]
