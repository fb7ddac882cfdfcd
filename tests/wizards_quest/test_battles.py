"""Expected values are worked out from docs/games/wizards_quest.md, with every spell's roll fixed at 10."""

from copy import deepcopy

import pytest

from games import wizards_quest
from games.wizards_quest.content import OWN_SPELL
from questbook.core.errors import IllegalMove
from tests.support.notebook import submit


@pytest.fixture
def fight(quest):
    def start(monster, focus="power", difficulty="normal", **hero):
        game = quest({"focus": focus, "difficulty": difficulty}, **hero)
        game.rng.randint = lambda lowest, highest: 10
        game.fight(monster)
        return game

    return start


def play(game, *moves):
    """The events of all the moves."""
    events = []
    for move in moves:
        game.apply(move)
        events += game.state.events
    return events


def amounts(events, kind):
    return [event.amount for event in events if event.kind == kind]


def test_each_animation_comes_before_its_damage(fight):
    events = play(fight("troll"), "lightning")
    shown = [(each.kind, each.scene.wizard["health"], each.scene.monster["health"]) for each in events]
    assert shown == [("cast", 120, 90), ("hit", 120, 77), ("attack", 120, 77), ("hurt", 114, 77)]


@pytest.mark.parametrize(
    "typed",
    ["fire", " FIRE ", "cast fire", "Fireball", "fi", "fire!", "Cast the fireball", "fire at the troll"],
)
def test_a_spell_is_understood_as_people_type_it(fight, typed):
    assert play(fight("troll"), typed)[0].text == "You cast Fireball."


@pytest.mark.parametrize(
    ("typed", "meant"), [("fier", "fire"), ("lightening", "lightning"), ("cast sheild", "shield")]
)
def test_a_misspelt_spell_gets_a_suggestion_and_costs_no_turn(fight, typed, meant):
    game = fight("troll")
    before = deepcopy(game.state)
    with pytest.raises(IllegalMove, match=f"Did you mean `{meant}`"):
        game.apply(typed)
    assert game.state == before


def test_help_and_look_work_in_battle_and_cost_no_turn(fight):
    game = fight("golem", spells=["meteor"])
    told, looked = play(game, "help", "x")
    assert "fire, ice, lightning, meteor" in told.text
    assert "Beware of the avalanche" in looked.text
    assert (game.rounds, game.battle.wizard["health"]) == (0, 120)


def test_power_burns_for_three_turns_and_speed_does_not(fight):
    assert amounts(play(fight("golem"), "fire", "ice", "ice", "ice"), "burn") == [2, 2, 2]
    assert amounts(play(fight("golem", "speed"), "fire", "ice", "ice"), "burn") == []


def test_speed_gets_three_turns_for_two_but_hits_for_less(fight):
    quick, heavy = (play(fight("doodle", focus), *["lightning"] * 3) for focus in ("speed", "power"))
    assert [each.kind for each in quick if each.kind in ("cast", "attack")] == [
        *("cast", "attack", "cast", "cast", "attack")
    ]
    assert (amounts(quick, "hit"), amounts(heavy, "hit")) == ([8, 8, 8], [13, 13, 13])


def test_only_speed_attacks_straight_after_a_shield(fight):
    assert [each.kind for each in play(fight("golem", "speed"), "shield")] == ["shield"]
    assert [each.kind for each in play(fight("golem"), "shield")] == ["shield", "attack", "hurt"]


def test_a_shield_cannot_be_kept_up(fight):
    game = fight("golem")
    game.apply("shield")
    with pytest.raises(IllegalMove, match="recharging"):
        game.apply("shield")
    game.apply("ice")
    assert "shield" in game.legal_moves()


def test_the_troll_regrows_unless_fire_hit_him_last(fight):
    # Four bolts of 13 leave 38 of 90.
    assert amounts(play(fight("troll"), *["lightning"] * 4), "regrow") == [18]
    assert amounts(play(fight("troll"), *["lightning"] * 3, "fire"), "regrow") == []


def test_a_shield_after_the_wind_up_blunts_the_avalanche(fight):
    assert amounts(play(fight("golem"), "ice", "ice", "ice"), "hurt") == [9, 40]
    assert amounts(play(fight("golem"), "ice", "ice", "shield"), "hurt") == [9, 8]


def test_the_dragon_breathes_at_three_heat_unless_she_is_cooled(fight):
    assert amounts(play(fight("dragon"), *["lightning"] * 4), "hurt") == [6, 6, 6, 45]
    events = play(fight("dragon"), "ice", "lightning", "ice", "lightning")
    assert (amounts(events, "hurt"), amounts(events, "hit")) == ([6, 6, 6, 6], [13, 26, 13, 26])


def test_fire_feeds_the_dragon_and_her_tail_gets_under_a_shield(fight):
    events = play(fight("dragon"), "fire", "fire")
    assert (amounts(events, "hit"), amounts(events, "hurt")) == ([0, 0], [6, 45])
    assert amounts(play(fight("dragon"), "shield"), "hurt") == [9]


def test_the_toad_swallows_either_of_the_last_two_elements(fight):
    events = play(fight("toad"), "ice", "lightning", "ice", "ice", "fire", "lightning")
    assert amounts(events, "hit") == [13, 13, 0, 0, 13, 13]


@pytest.mark.parametrize(("form", "spell"), [("hot", "ice"), ("frosty", "fire"), ("dripping", "lightning")])
def test_the_wisp_is_weak_to_one_element_at_a_time(fight, form, spell):
    for cast in ("fire", "lightning", "ice"):
        game = fight("wisp")
        game.battle.monster["form"] = form
        assert amounts(play(game, cast), "hit") == [26 if cast == spell else 3]
        assert game.battle.monster["form"] != form


def test_the_mimic_jams_open_on_a_shield_for_one_turn(fight):
    assert amounts(play(fight("mimic"), "ice", "shield", "ice", "ice"), "hit") == [3, 26, 3]


def test_items_are_used_up_and_ignore_defences(fight):
    game = fight("mimic", items=["bomb", "pepper", "potion"], health=50)
    assert [(each.kind, each.amount) for each in play(game, "throw pepper")[1:]] == [
        ("hit", 6),
        ("gesture", 0),
    ]
    events = play(game, "use potion", "bomb")
    assert (amounts(events, "heal"), amounts(events, "hit"), game.hero["items"]) == ([40], [25], [])
    with pytest.raises(IllegalMove, match="no bomb"):
        game.apply("bomb")
    assert game.battle.actions()[4:] == ["bomb", "pepper", "potion"]


def test_a_found_spell_works_once_in_a_battle(fight):
    game = fight("troll", spells=["drain", "secret"], health=100)
    assert amounts(play(game, "drain"), "heal") == [13]
    assert play(game, "starfall")[0].text == "You cast Starfall."
    with pytest.raises(IllegalMove, match="only once"):
        game.apply("drain")


@pytest.mark.parametrize(("difficulty", "health"), [("normal", 120), ("hard", 92), ("nightmare", 92)])
def test_health_recovers_only_on_normal(fight, difficulty, health):
    game = fight("troll", difficulty=difficulty, items=["bomb"], health=98)
    play(game, "bomb")
    game.battle.monster["health"] = 1
    play(game, "ice")
    assert (game.state.mode, game.hero["beaten"], game.hero["health"]) == ("exploring", ["troll"], health)


@pytest.mark.parametrize(("difficulty", "sealed"), [("hard", False), ("nightmare", True)])
def test_on_nightmare_every_third_turn_seals_the_last_spell_for_one_turn(fight, difficulty, sealed):
    game = fight("golem", difficulty=difficulty)
    play(game, "ice", "ice", "lightning")
    assert ("lightning" not in game.legal_moves()) == sealed
    game.apply("ice")
    assert "lightning" in game.legal_moves()


def test_the_wizard_loses_at_exactly_zero(fight):
    lost, lives = fight("troll", health=6), fight("troll", health=7)
    play(lost, "ice")
    play(lives, "ice")
    assert (lost.winner, lives.finished) == ("monsters", False)


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        *((name, name) for name in ("Throw Rocks", "Cast Iron", "Ice Storm!", "Star  Fall", "The Sun")),
        *(
            (name, f"cast my {name}")
            for name in ("Fire", "Fireball", "Help", "X", "Up", "Bomb", "Meteor", "2")
        ),
        *((name, f"my {name}") for name in ("Save", "New Game", "Import Tax", "Shield!")),
        ("!!!", "my spell"),
    ],
)
def test_your_own_spell_can_be_typed_whatever_its_name(rules, name, typed):
    panel = wizards_quest.practise("golem", pace="instant")
    spell = {"name": name, "animation": "stars", "damage": [10, 10]}
    panel.rules = rules.with_answer("MY_SPELL", f"MY_SPELL = {spell}")
    panel.act(panel.restart)
    submit(panel, "help")
    assert ("my " in panel.game.state.speech[1]) == (typed != name)
    submit(panel, "fireball")
    assert panel.game.battle.spent == []
    submit(panel, typed)
    assert panel.game.battle.spent == [OWN_SPELL]


def test_the_moth_bounces_a_spell_at_full_moon_and_takes_double_at_new_moon(fight):
    game = fight("moth")
    half, full, new = (play(game, "ice") for _ in range(3))
    assert [amounts(each, "hit") for each in (half, full, new)] == [[13], [], [26]]
    assert amounts(full, "hurt")[0] == 13
    assert game.battle.monster["form"] == "half_moon"


def test_a_shield_blunts_a_bounced_spell_and_a_bomb_does_not_bounce(fight):
    # A speed wizard's 8.5 is cut to a fifth.
    assert amounts(play(fight("moth", "speed"), "ice", "shield", "ice"), "hurt")[1] == 2
    assert amounts(play(fight("moth", items=["bomb"]), "ice", "bomb"), "hit") == [13, 25]


def test_your_own_bounced_spell_can_defeat_you(fight):
    game = fight("moth", health=14)
    assert [each.kind for each in play(game, "ice", "ice")][-2:] == ["hurt", "defeat"]


def test_each_sunbeam_adds_a_twentieth_to_a_spell(fight):
    game = fight("golem", chests=["stones", "lanterns", "crystals", "cauldrons", "reeds"])
    assert amounts(play(game, "ice"), "hit") == [round(10 * 1.3 * 1.2)]
