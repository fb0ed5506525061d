"""The built-ins that Python code refers to, as typed fields: `world.standard.player`.

The library declares each of them. To refer to another, add a line here.
"""

from __future__ import annotations

from functools import cached_property
from typing import Generic, Protocol, TypeVar

from i7lite.model.entities import Adjective, Instance, Property, Relation, Table, Variable
from i7lite.model.rules import Action, Activity, Rule, Rulebook

T = TypeVar("T")

UNTITLED = "Welcome"  # the title of a story that gives none


class Declared(Protocol):
    def get(self, name: str, sort: type[T]) -> T: ...


class BuiltIn(Generic[T]):
    """Found on first use. Its name is the field's, with spaces, unless another is given."""

    def __init__(self, sort: type[T], name: str = "") -> None:
        self.sort, self.name = sort, name

    def __set_name__(self, owner: type, field: str) -> None:
        self.field, self.name = field, self.name or field.replace("_", " ")

    def __get__(self, standard: Standard, owner: type) -> T:
        found = vars(standard)[self.field] = standard.declared.get(self.name, self.sort)
        return found


class Standard:
    def __init__(self, declared: Declared) -> None:
        self.declared = declared

    action = BuiltIn(Variable)
    actor = BuiltIn(Variable)
    door_gone_through = BuiltIn(Variable)
    item_described = BuiltIn(Variable)
    latest_parser_error = BuiltIn(Variable)
    location = BuiltIn(Variable)
    maximum_score = BuiltIn(Variable)
    noun = BuiltIn(Variable)
    player = BuiltIn(Variable)
    request = BuiltIn(Variable)
    room_gone_from = BuiltIn(Variable)
    room_gone_to = BuiltIn(Variable)
    score = BuiltIn(Variable)
    second_noun = BuiltIn(Variable)
    story_author = BuiltIn(Variable)
    story_title = BuiltIn(Variable)
    story_viewpoint = BuiltIn(Variable)
    thing_gone_with = BuiltIn(Variable)
    time_of_day = BuiltIn(Variable)
    topic_understood = BuiltIn(Variable)
    turn_count = BuiltIn(Variable)
    vehicle_gone_by = BuiltIn(Variable)

    carrying_capacity = BuiltIn(Property)
    description = BuiltIn(Property)
    enterable = BuiltIn(Property)
    indefinite_article = BuiltIn(Property)
    initial_appearance = BuiltIn(Property)
    leading_through_destination = BuiltIn(Property, "leading-through destination")
    lighted = BuiltIn(Property)
    lit = BuiltIn(Property)
    lockable = BuiltIn(Property)
    locked = BuiltIn(Property)
    map_region = BuiltIn(Property)
    marked_for_listing = BuiltIn(Property)
    matching_key = BuiltIn(Property)
    mentioned = BuiltIn(Property)
    open = BuiltIn(Property)
    opposite = BuiltIn(Property)
    plural_named = BuiltIn(Property, "plural-named")
    printed_name = BuiltIn(Property)
    printed_plural_name = BuiltIn(Property)
    privately_named = BuiltIn(Property, "privately-named")
    proper_named = BuiltIn(Property, "proper-named")
    scenery = BuiltIn(Property)
    specification = BuiltIn(Property)
    switched_on = BuiltIn(Property)
    undescribed = BuiltIn(Property)
    wearable = BuiltIn(Property)

    active = BuiltIn(Adjective)
    happening = BuiltIn(Adjective)
    is_closed = BuiltIn(Adjective, "closed")
    is_fixed_in_place = BuiltIn(Adjective, "fixed in place")
    is_lockable = BuiltIn(Adjective, "lockable")
    is_locked = BuiltIn(Adjective, "locked")
    is_openable = BuiltIn(Adjective, "openable")
    is_scenery = BuiltIn(Adjective, "scenery")

    abbreviated_room_descriptions_option = BuiltIn(Instance)
    american_dialect_option = BuiltIn(Instance)
    brief_room_descriptions_option = BuiltIn(Instance)
    command_line_echoing_option = BuiltIn(Instance)
    down = BuiltIn(Instance)
    entire_game = BuiltIn(Instance)
    first_person_plural = BuiltIn(Instance)
    no_deprecated_features_option = BuiltIn(Instance)
    no_scoring_option = BuiltIn(Instance)
    nominative = BuiltIn(Instance)
    outside = BuiltIn(Instance)
    predictable_randomisation_option = BuiltIn(Instance)
    scoring_option = BuiltIn(Instance)
    second_person_singular = BuiltIn(Instance)
    serial_comma_option = BuiltIn(Instance)
    superbrief_room_descriptions_option = BuiltIn(Instance)
    unabbreviated_object_names_option = BuiltIn(Instance)
    undo_prevention_option = BuiltIn(Instance)
    up = BuiltIn(Instance)
    yourself = BuiltIn(Instance)

    carrying = BuiltIn(Relation)
    containment = BuiltIn(Relation)
    equality = BuiltIn(Relation)
    holding = BuiltIn(Relation)
    incorporation = BuiltIn(Relation)
    leading_through = BuiltIn(Relation, "leading-through")
    lock_fitting = BuiltIn(Relation, "lock-fitting")
    possession = BuiltIn(Relation)
    provision = BuiltIn(Relation)
    regional_containment = BuiltIn(Relation, "regional-containment")
    support = BuiltIn(Relation)
    universal = BuiltIn(Relation)
    wearing = BuiltIn(Relation)

    table_of_final_question_options = BuiltIn(Table)
    table_of_locale_priorities = BuiltIn(Table)

    answering_it_that = BuiltIn(Action)
    asking_it_about = BuiltIn(Action)
    asking_it_for = BuiltIn(Action)
    dropping = BuiltIn(Action)
    entering = BuiltIn(Action)
    examining = BuiltIn(Action)
    exiting = BuiltIn(Action)
    getting_off = BuiltIn(Action)
    giving_it_to = BuiltIn(Action)
    going = BuiltIn(Action)
    inserting_it_into = BuiltIn(Action)
    looking = BuiltIn(Action)
    opening = BuiltIn(Action)
    taking = BuiltIn(Action)
    taking_inventory = BuiltIn(Action)
    taking_off = BuiltIn(Action)
    telling_it_about = BuiltIn(Action)
    waiting = BuiltIn(Action)

    amusing_a_victorious_player = BuiltIn(Activity)
    asking_which_do_you_mean = BuiltIn(Activity)
    choosing_notable_locale_objects = BuiltIn(Activity)
    clarifying_the_parsers_choice = BuiltIn(Activity, "clarifying the parser's choice")
    constructing_the_status_line = BuiltIn(Activity)
    deciding_the_concealed_possessions = BuiltIn(Activity)
    deciding_the_scope = BuiltIn(Activity)
    deciding_whether_all_includes = BuiltIn(Activity)
    grouping_together = BuiltIn(Activity)
    handling_the_final_question = BuiltIn(Activity)
    implicitly_taking = BuiltIn(Activity)
    issuing_the_response_text = BuiltIn(Activity)
    listing_contents = BuiltIn(Activity)
    listing_nondescript_items = BuiltIn(Activity)
    printing_a_locale_paragraph_about = BuiltIn(Activity)
    printing_a_number = BuiltIn(Activity)
    printing_a_parser_error = BuiltIn(Activity)
    printing_a_refusal_to_act_in_the_dark = BuiltIn(Activity)
    printing_inventory_details = BuiltIn(Activity)
    printing_room_description_details = BuiltIn(Activity)
    printing_the_announcement_of_darkness = BuiltIn(Activity)
    printing_the_announcement_of_light = BuiltIn(Activity)
    printing_the_banner_text = BuiltIn(Activity)
    printing_the_description_of_a_dark_room = BuiltIn(Activity)
    printing_the_locale_description = BuiltIn(Activity)
    printing_the_name = BuiltIn(Activity)
    printing_the_name_of_a_dark_room = BuiltIn(Activity)
    printing_the_players_obituary = BuiltIn(Activity, "printing the player's obituary")
    printing_the_plural_name = BuiltIn(Activity)
    reading_a_command = BuiltIn(Activity)
    starting_the_virtual_machine = BuiltIn(Activity)
    supplying_a_missing_noun = BuiltIn(Activity)
    supplying_a_missing_second_noun = BuiltIn(Activity)
    writing_a_paragraph_about = BuiltIn(Activity)

    accessibility = BuiltIn(Rulebook)
    action_processing = BuiltIn(Rulebook, "action-processing")
    after = BuiltIn(Rulebook)
    before = BuiltIn(Rulebook)
    does_the_player_mean = BuiltIn(Rulebook)
    every_turn = BuiltIn(Rulebook)
    instead = BuiltIn(Rulebook)
    multiple_action_processing = BuiltIn(Rulebook)
    persuasion = BuiltIn(Rulebook)
    players_action_awareness = BuiltIn(Rulebook, "player's action awareness")
    reaching_inside = BuiltIn(Rulebook)
    reaching_outside = BuiltIn(Rulebook)
    scene_changing = BuiltIn(Rulebook)
    setting_action_variables = BuiltIn(Rulebook)
    shutdown = BuiltIn(Rulebook)
    specific_action_processing = BuiltIn(Rulebook, "specific action-processing")
    startup = BuiltIn(Rulebook)
    turn_sequence = BuiltIn(Rulebook)
    unsuccessful_attempt_by = BuiltIn(Rulebook)
    visibility = BuiltIn(Rulebook)
    when_play_begins = BuiltIn(Rulebook)
    when_play_ends = BuiltIn(Rulebook)
    when_scene_begins = BuiltIn(Rulebook)
    when_scene_ends = BuiltIn(Rulebook)

    immediately_quit_rule = BuiltIn(Rule)
    immediately_restart_the_vm_rule = BuiltIn(Rule)
    immediately_restore_saved_game_rule = BuiltIn(Rule)
    immediately_undo_rule = BuiltIn(Rule)
    little_used_do_nothing_rule = BuiltIn(Rule, "little-used do nothing rule")

    @cached_property
    def attachments(self) -> dict[Relation, str]:
        """The relations that put one object somewhere, and how each attaches it."""
        return {
            self.containment: "in",
            self.regional_containment: "in",
            self.support: "on",
            self.incorporation: "part",
            self.carrying: "carried",
            self.possession: "carried",
            self.wearing: "worn",
            self.holding: "held",
        }

    @property
    def set_by_play(self) -> tuple[Variable, ...]:
        """The variables that no sentence should give a starting value."""
        return (
            self.turn_count,
            self.location,
            self.noun,
            self.second_noun,
            self.actor,
            self.item_described,
        )
