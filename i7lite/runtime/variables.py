"""The built-in variables, as Python sees them. `library.variables` gives their Inform names."""

from __future__ import annotations

from i7lite.model.rules import Action, Rule, Rulebook
from i7lite.runtime.objects import Obj, Text

Snippet = tuple[int, int]  # in the player's command: the first word, from 0, and how many words


def assigned_flag(slot: str) -> str:
    """The attribute that a game has once story code has set this one, even to what it was."""
    return f"{slot}_assigned"


class Variables:
    """The attributes that `Game` fills in from the world's variables."""

    player: Obj
    location: Obj
    score: int
    last_notified_score: int
    maximum_score: int
    turn_count: int
    time_of_day: int
    darkness_witnessed: bool

    action: Action
    actor: Obj  # also `person asked` and `person reaching`
    noun: Obj
    second_noun: Obj
    request: bool  # the player is asking the actor to do it
    reason_the_action_failed: Rule | Rulebook
    item_described: Obj
    parameter_object: Obj  # also `container in question` and `supporter in question`
    particular_possession: Obj
    item_pushed_between_rooms: Obj
    actor_location: Obj
    scene_being_changed: Obj

    players_command: Snippet
    matched_text: Snippet
    topic_understood: Snippet
    number_understood: int
    time_understood: int
    current_item_from_the_multiple_object_list: Obj
    pronoun_reference_object: Obj
    latest_parser_error: Obj
    command_prompt: Text
    left_hand_status_line: Text
    right_hand_status_line: Text

    listing_group_size: int
    locale_paragraph_count: int
    prior_named_object: Obj
    prior_named_count: int
    story_tense: Obj
    story_viewpoint: Obj
    language_of_play: Obj

    story_title: Text
    story_author: Text
    story_headline: Text
    story_genre: Text
    story_description: Text
    release_number: int
    story_creation_year: int

    # These belong to an action or rulebook, which sets them afresh and puts them back after.
    room_gone_from: Obj
    room_gone_to: Obj
    door_gone_through: Obj
    vehicle_gone_by: Obj
    thing_gone_with: Obj
    container_exited_from: Obj
    room_describing_action: Action
    abbreviated_form_allowed: bool
    visibility_level_count: int
    visibility_ceiling: Obj
    examine_text_printed: bool
    action_in_world: bool
    action_keeping_silent: bool
    within_the_players_sight: bool
    specific_check_rulebook: Rulebook
    specific_carry_out_rulebook: Rulebook
    specific_report_rulebook: Rulebook
