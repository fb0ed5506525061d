"""Where rooms go."""

from xml.etree import ElementTree

from hypothesis import given, settings
from hypothesis import strategies as st

from i7lite.maps.atlas import Atlas, Exit, Room
from i7lite.maps.floors import cells_between
from i7lite.maps.labels import text_width
from i7lite.maps.layout import lay_out
from i7lite.maps.links import COMPASS
from i7lite.maps.svg import to_svg
from i7lite.maps.terminal import to_terminal

OPPOSITES = {"up": "down", "down": "up", "inside": "outside", "outside": "inside"} | {
    way: back for way, (x, y) in COMPASS.items() for back in COMPASS if COMPASS[back] == (-x, -y)
}


def plan_of(both_ways, one_way=(), alone=()):
    """Each exit is `(room, direction, room)`. The first to claim a direction keeps it."""
    rooms = {}

    def room(name):
        return rooms.setdefault(name, Room(len(rooms) + 1, str(name)))

    backs = [(far, OPPOSITES[way], near) for near, way, far in both_ways]
    for near, way, far in [*both_ways, *backs, *one_way]:
        if all(each.direction != way for each in room(near).exits):
            room(near).exits.append(Exit(way, OPPOSITES[way], room(far)))
    for name in alone:
        room(name)
    return lay_out(Atlas("Plan", list(rooms.values()), [], next(iter(rooms.values()))))


def exits(text):
    return [tuple(each.split()) for each in text.split(",")]


def cells(plan):
    return {room.name: cell for room, cell in plan.cells.items()}


def loose(plan):
    return [link for link in plan.links if link not in plan.straight]


def sign(number):
    return (number > 0) - (number < 0)


def test_rooms_lie_where_the_compass_says():
    plan = plan_of(exits("A east B, B south C, A southwest D"))
    assert cells(plan) == {"A": (1, 0), "B": (2, 0), "C": (2, 1), "D": (0, 1)}


def test_a_short_side_of_a_loop_stretches_to_meet_the_long_one():
    plan = plan_of(exits("A east B, B east C, C south D, A south E, E east D"))
    assert cells(plan)["E"] == (0, 1) and cells(plan)["D"] == (2, 1)
    assert loose(plan) == []


def test_two_rooms_that_want_one_cell_are_parted():
    plan = plan_of(exits("A east B, B south C, A south D, D east E"))
    assert len(set(plan.cells.values())) == 5
    assert loose(plan) == []


def test_an_exit_that_turns_a_corner_is_one_link():
    plan = plan_of([], one_way=exits("A east B, B north A"))
    assert cells(plan) == {"A": (0, 0), "B": (1, 1)}
    assert [link.one_way for link in plan.links] == [False]


def test_a_world_that_wraps_round_is_cut_once_in_each_ring():
    equator = [(f"E{at}", "east", f"E{(at + 1) % 8}") for at in range(8)]
    arctic = [(f"A{at}", "east", f"A{(at + 2) % 8}") for at in range(1, 8, 2)]
    meridians = [(f"E{at}", "north", f"A{at}") for at in range(1, 8, 2)]
    plan = plan_of(equator + arctic + meridians)
    assert sorted(link.near.room.name[0] for link in loose(plan)) == ["A", "E"]
    assert plan.columns == 8


def test_levels_run_from_the_top_down_and_line_up_by_their_stairs():
    plan = plan_of(exits("Hall east Stair, Stair up Attic, Hall down Cellar"), alone=["Limbo"])
    assert [band.title for band in plan.bands] == [
        *("Level +1", "Level 0", "Level -1", "Not connected")
    ]
    assert cells(plan)["Attic"] == (1, 0) and cells(plan)["Cellar"] == (0, 2)


def test_inside_takes_a_free_side():
    plan = plan_of(exits("Yard east Lane, Yard inside Shed"))
    assert cells(plan) == {"Shed": (0, 0), "Yard": (1, 0), "Lane": (2, 0)}


def test_a_second_word_for_an_exit_is_only_a_label():
    (link,) = plan_of(exits("Yard north Shed, Yard inside Shed")).links
    assert (link.near.label, link.far.label) == ("in", "out")


def test_a_large_grid_comes_out_as_itself():
    spots = [(x, y) for x in range(30) for y in range(30)]
    across = [((x, y), "east", (x + 1, y)) for x, y in spots if x < 29]
    down = [((x, y), "south", (x, y + 1)) for x, y in spots if y < 29]
    assert cells(plan_of(across + down)) == {str(spot): spot for spot in spots}


tangles = st.lists(
    st.tuples(st.integers(0, 14), st.sampled_from(sorted(OPPOSITES)), st.integers(0, 14)),
    max_size=30,
)


@given(tangles, tangles)
@settings(deadline=None)
def test_any_tangle_is_drawn_truthfully(both_ways, one_way):
    plan = plan_of(both_ways, one_way, alone=[0])
    taken = set(plan.cells.values())
    assert len(taken) == len(plan.atlas.rooms)
    shown = [
        (end.room, way)
        for link in plan.links
        for end in (link.near, link.far)
        for way in end.directions
    ]
    assert len(shown) == len(set(shown)) == sum(len(room.exits) for room in plan.atlas.rooms)
    for link in plan.straight:
        (x, y), (far_x, far_y) = ends = plan.cells[link.near.room], plan.cells[link.far.room]
        assert taken.isdisjoint(cells_between(*ends))
        if link.one_way and link.near.step:
            assert (sign(far_x - x), sign(far_y - y)) == link.near.step
    assert len(ElementTree.fromstring(to_svg(plan)).findall(".//*[@class='room']")) == len(taken)
    assert max(map(text_width, to_terminal(plan, 60).splitlines())) <= 60
