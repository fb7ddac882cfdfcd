"""Expected values are worked out from the rules in docs/games/color_defense.md."""

from functools import cache, partial
from itertools import islice, pairwise
from random import Random

import networkx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.color_defense import bots, content
from games.color_defense.engine import new_game
from games.color_defense.state import Build, CallWave, Sell, Site, Wait, colors_of
from questbook import course
from questbook.checking.plain import plain
from questbook.checking.reference import reference_rules
from questbook.core.errors import IllegalMove, QuestbookError
from questbook.game import turns
from questbook.simulation import simulate

RULES = reference_rules(course.chapter("color_defense"))
RED = (-3, 0)
seeds = st.integers(0, 10**6)


def lawn(**upgrades):
    """All grass, with the red source and its two walls, plenty of coins, and no waves."""
    game = new_game(RULES, 1, upgrades=upgrades)
    state = game.state
    state.sources, state.sites = {RED: state.sources[RED]}, {}
    state.coins, state.next_wave = 1000, 10**9
    game.routing.add_land(dict.fromkeys(state.terrain, "grass"))
    settle(game)
    return game


def settle(game):
    game.rewire()
    game.routing.rebuild_all()


def build(game, kind, *squares):
    for square in squares:
        game.apply(Build(kind, square))
    settle(game)


def network(times):
    graph = networkx.DiGraph()
    graph.add_nodes_from(times)
    for x, y in times:
        for other in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if other in times:
                graph.add_edge((x, y), other, weight=times[x, y])
    return graph


@given(seeds)
def test_both_searches_agree_with_networkx_on_random_terrain(seed):
    rng = Random(seed)
    squares = [(x, y) for x in range(-3, 4) for y in range(-2, 4)]
    times = {square: rng.choice([0.5, 1, 2, 4, rng.uniform(5, 20)]) for square in rng.sample(squares, 35)}
    goals, graph = rng.sample(list(times), 2), network(times)
    field = RULES.distance_field(goals, times)
    assert field == pytest.approx(networkx.multi_source_dijkstra_path_length(graph.reverse(), goals))
    for start in field:
        assert RULES.route_time(RULES.quickest_route(start, field), times) == pytest.approx(field[start])
    RULES.slow_search(goals[0], 0, times, best := {})
    assert best == pytest.approx(networkx.single_source_dijkstra_path_length(graph, goals[0]))


@pytest.mark.parametrize("seed", range(4))
def test_a_creep_takes_the_time_that_networkx_says_is_least(seed):
    game = new_game(RULES, seed)
    state = game.state
    state.next_wave, start = 10**9, (-10, 5)
    state.sources = {RED: state.sources[RED]}
    seconds = {"road": 0.5, "grass": 1, "forest": 2, "marsh": 4}
    open_land = {
        at: seconds[kind] for at, kind in state.terrain.items() if at not in [(0, 0), *state.structures]
    }
    game.add_creep(start, "red")
    while state.creeps:
        game.apply(Wait(1))
    assert state.tick == 10 * networkx.dijkstra_path_length(network(open_land), start, RED)


@given(seeds)
def test_power_stays_within_ratings_and_never_passes_through_a_tower(seed):
    rng, game = Random(seed), new_game(RULES, seed, upgrades=dict.fromkeys(content.TECHS, 1))
    state = game.state
    for square in [(x, y) for x in range(-5, 6) for y in range(-5, 6)]:
        if not state.occupant(square) and rng.random() < 0.9:
            game.place(rng.choice(["wall"] * 20 + list(game.shop)), square)
    game.rewire()
    walls = [square for square, structure in state.structures.items() if not structure.tower]
    drawn = dict.fromkeys(state.sources, 0)
    for square, sources in state.powered.items():
        tower = state.structures[square].tower
        assert [state.sources[source].color for source in sources] == list(colors_of(tower))
        for source in sources:
            drawn[source] += tower.power
            for end in (square, content.COMPLEX):
                assert networkx.has_path(network(dict.fromkeys([*walls, source, end], 1)), source, end)
    assert all(drawn[square] <= source.rating for square, source in state.sources.items())


def test_a_rating_of_eight_runs_four_guns_and_towers_do_not_conduct():
    game = lawn()
    build(game, "gun", (-2, 1), (-2, 2), (-1, 1), (-2, -1), (-1, -1), (-3, 1))
    assert set(game.state.powered) == {(-2, 1), (-1, 1), (-2, -1), (-1, -1)}
    game.apply(Sell((-1, 1)))
    assert set(game.state.powered) == {(-2, 1), (-2, -1), (-1, -1), (-3, 1)}


@pytest.mark.parametrize(("kind", "other"), [("freeze_ray", "blue"), ("plasma", "yellow")])
def test_a_mixed_tower_needs_both_colours(kind, other):
    game = lawn(**{kind: 1})
    build(game, kind, (-1, 1))
    assert not game.state.powered
    game.add_source((-1, -1), other)
    settle(game)
    assert game.state.powered == {(-1, 1): [RED, (-1, -1)]}


@pytest.mark.parametrize(("color", "ticks"), [("red", 150), ("blue", 90)])
def test_a_walled_in_source_is_attacked_and_its_own_colour_takes_longest(color, ticks):
    """30 health, at a bite of 5 a second, with a toughness of 2.5 or 1.5."""
    game = lawn()
    build(game, "wall", (-4, 0), (-3, 1), (-3, -1))
    game.add_creep((-5, 0), color)
    game.apply(Wait(ticks - 1))
    assert (-4, 0) in game.state.structures
    game.apply(Wait(1))
    assert (-4, 0) not in game.state.structures
    game.apply(Wait(25))
    assert game.state.sources[RED].rating == 7


def test_creeps_pass_a_nearer_source_for_one_of_their_own_colour():
    game = lawn()
    game.add_source((1, 0), "blue")
    settle(game)
    for color in ("blue", "yellow"):
        game.add_creep((-5, 3), color)
    game.apply(Wait(150))
    assert [source.rating for source in game.state.sources.values()] == [7, 7]


def test_an_unconnected_source_strengthens_each_creep_once_and_may_give_a_power():
    game = lawn()
    game.add_source((-7, 0), "blue")
    creeps = [game.add_creep((-9, 0), "red") for _ in range(30)]
    game.apply(Wait(30))
    assert {(creep.health, creep.strength) for creep in creeps} == {(18, 1.5)}
    assert {creep.power for creep in creeps} == {"", "swift", "mending", "crushing"}


def test_a_gun_kills_with_two_shots_only_while_powered():
    for square, kills in (((-4, 0), 1), ((-5, 1), 0)):
        game = lawn()
        build(game, "gun", square)
        game.add_creep((-7, 0), "red")
        game.apply(Wait(8))
        assert (game.state.kills, game.state.coins) == (kills, 975 + 3 * kills)


def test_a_mortar_hits_five_of_a_crowd():
    game = lawn(mortar=1)
    build(game, "mortar", (-3, 1))
    for _ in range(9):
        game.add_creep((-6, 0), "red")
    game.apply(Wait(4))
    assert game.state.kills == 5


def test_a_wave_restores_one_point_up_to_the_maximum():
    game, ratings = lawn(), []
    for _ in range(3):
        game.apply(CallWave())
        game.state.sites.clear()
        ratings.append(game.state.sources[RED].rating)
    assert ratings == [9, 10, 10]


@pytest.mark.parametrize(
    ("tower", "side", "edge"),
    [((-8, 0), "left", -14), ((7, 0), "right", 13), ((0, -5), "bottom", -11), ((0, 2), "top", 8)],
)
def test_each_spawn_grows_one_line_until_the_margin_is_met_and_nothing_moves(tower, side, edge):
    game = lawn()
    state = game.state
    build(game, "ice_slick", tower)
    state.sites[10, 6] = site = Site("red", left=6, due=6)
    terrain, structures, edges = dict(state.terrain), set(state.structures), [state.bounds[side]]
    while site.left:
        game.apply(Wait(content.SPAWN_TICKS))
        edges.append(state.bounds[side])
    assert state.bounds == content.FIRST_BOUNDS | {side: edge}
    steps = [abs(after - before) for before, after in pairwise(edges)]
    assert steps == sorted(steps, reverse=True) and set(steps) == {0, 1}
    assert terrain.items() <= state.terrain.items()
    assert (set(state.structures), state.sources[RED].connected) == (structures, True)
    assert (10, 6) not in state.sites


def test_the_board_stops_at_101_squares_and_new_land_holds_sources_and_sites():
    game = lawn()
    game.reveal({"left": -10, "right": 49, "bottom": -6, "top": 6})
    build(game, "gun", (49, 6))
    game.state.sites[40, 0] = Site("red", left=200, due=200)
    for top in range(6, 51, 6):
        game.place("gun", (49, top))
        game.apply(Wait(7 * content.SPAWN_TICKS))
    assert game.state.bounds == {"left": -10, "right": 50, "bottom": -6, "top": 50}
    assert len(game.state.sources) > 1 and len(game.state.sites) > 1


def test_fields_are_rebuilt_only_when_the_map_changes():
    game = lawn()
    before = game.routing.rebuilds
    for _ in range(20):
        game.add_creep((-8, 3), "red")
    game.apply(Wait(40))
    assert game.routing.rebuilds == before
    game.apply(Build("wall", (5, 5)))
    game.apply(Wait(10))
    # One search for red, whose own colour toughens the live walls, and one for blue and yellow together.
    assert game.routing.rebuilds == before + 2


@given(seeds)
@settings(max_examples=6)
def test_a_shared_field_is_the_one_that_each_colour_would_get_alone(seed):
    game = new_game(RULES, seed)
    for _ in islice(turns(game, bots.builder, seed), 60):
        game.routing.rebuild_all()
        assert game.routing.fields == {color: game.routing.fresh_field(color) for color in content.COLORS}


def test_the_end_waits_while_a_source_can_be_reconnected():
    game = lawn()
    game.apply(Sell((-1, 0)))
    game.state.coins = 3
    game.apply(Wait(5))
    assert (game.state.blackout, game.state.coins, game.finished) == (True, 2, False)
    game.apply(Wait(1))
    assert game.finished


def test_enough_creeps_destroy_the_last_source():
    game = lawn()
    for _ in range(8):
        game.add_creep((-4, 0), "red")
    game.apply(Wait(10))
    assert (game.state.sources, game.winner) == ({}, "creeps")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Build("wall", (11, 0)), "off the board"),
        (Build("wall", (0, 0)), "on your complex"),
        (Build("wall", RED), "on a source"),
        (Build("wall", (-1, 0)), "on a wall"),
        (Build("wall", (5, 5)), "creep is in the way"),
        (Build("gun", (2, 2)), "costs 25 coins, and you have 24"),
        (Build("mortar", (2, 2)), "no 'mortar'"),
        (Build("wall", (1.5, 2)), "A move is"),
        (Build(["wall"], None), "A move is"),
        (Sell((2, 2)), "no wall or tower"),
        (Wait(10**9), "from 1 to"),
    ],
)
def test_a_refused_move_says_why_and_costs_nothing(move, reason):
    game = lawn()
    game.state.coins = 24
    game.add_creep((5, 5), "red")
    before = plain(game.state)
    with pytest.raises(IllegalMove, match=reason):
        game.apply(move)
    assert plain(game.state) == before


@pytest.mark.parametrize("upgrades", [{"valt": 1}, {"vault": 4}, ["vault"]])
def test_bad_upgrades_are_refused(upgrades):
    with pytest.raises(QuestbookError, match="vault"):
        new_game(RULES, 1, upgrades=upgrades)


def test_each_upgrade_changes_its_number():
    game = new_game(RULES, 1, upgrades={name: upgrade.levels for name, upgrade in content.UPGRADES.items()})
    state, gun = game.state, game.shop["gun"]
    assert (state.coins, state.sources[RED].rating, state.structures[-1, 0].health) == (190, 14, 66)
    assert (gun.damage, gun.reach, gun.reload) == (10.5, 4, pytest.approx(0.5 / 1.3))
    game.apply(CallWave())
    assert state.coins == 218


@cache
def waves(bot, **upgrades):
    return simulate(partial(new_game, RULES, upgrades=upgrades), bots.BOTS[bot], 6, 1).mean_rounds


def test_doing_nothing_loses_early():
    assert waves("idle") < 6


def test_a_sensible_builder_lasts_much_longer():
    assert waves("builder") > 2.5 * waves("idle")


def test_upgrades_help():
    assert waves("builder", vault=1, reactor=1, icicle=1) > waves("builder") + 3
