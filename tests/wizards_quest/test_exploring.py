from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.wizards_quest import content, saving
from games.wizards_quest.engine import new_game
from questbook.core.errors import IllegalMove, QuestbookError


def walk(game, direction, steps=1):
    for _ in range(steps):
        game.apply(f"Arrow{direction}")


def said(game):
    return " ".join(game.state.speech)


@pytest.mark.parametrize("answer", ["y", "Y", "yes", "Yes please", " YES! ", "yeah, sure", "OK."])
def test_the_introduction_takes_yes_and_its_usual_spellings(rules, answer):
    game = new_game(rules, 1)
    game.apply(answer)
    assert game.state.mode == "exploring"
    assert "Walk with the arrow keys" in said(game)


@pytest.mark.parametrize("answer", ["n", "No", "no, thanks!", " nope "])
def test_no_skips_the_instructions(rules, answer):
    game = new_game(rules, 1)
    game.apply(answer)
    assert (game.state.mode, game.state.speech) == ("exploring", None)


@pytest.mark.parametrize("answer", ["", "yesterday", "maybe", "ArrowRight"])
def test_any_other_answer_is_asked_for_again(rules, answer):
    game = new_game(rules, 1)
    with pytest.raises(IllegalMove, match="yes or no"):
        game.apply(answer)
    assert game.state.mode == "intro"


def test_the_wizard_faces_the_way_it_last_walked_across(quest):
    game = quest()
    walk(game, "Left")
    walk(game, "Up", 9)
    assert (game.hero["x"], game.hero["y"], game.hero["facing"]) == (50, 80, "left")
    game.apply("go right")
    assert (game.hero["x"], game.hero["facing"]) == (60, "right")


def test_x_describes_the_place_or_talks_to_somebody_near(quest):
    game = quest()
    game.apply("x")
    assert said(game).startswith("Larkspur Meadow")
    walk(game, "Right", 14)
    game.apply("X")
    first = said(game)
    assert first.startswith("Granny Thistle")
    assert "fire" in first
    game.apply("talk")
    assert said(game) != first


@pytest.mark.parametrize("y", [0, 40, 80])
def test_a_guardians_x_starts_a_battle_and_walking_then_does_nothing(quest, y):
    game = quest(x=940, y=y)
    walk(game, "Right")
    assert game.state.mode == "exploring"
    walk(game, "Right")
    assert game.state.mode == "battle"
    for direction in ("Left", "Right", "Up", "Down"):
        with pytest.raises(IllegalMove, match="battle"):
            walk(game, direction)
    assert (game.hero["x"], game.hero["y"]) == (960, y)


def test_a_side_monster_can_be_passed_or_met(quest):
    sneaking, bold = quest(x=500, y=40), quest(x=500, y=60)
    walk(sneaking, "Right", 20)
    walk(bold, "Right", 6)
    assert (sneaking.state.mode, bold.state.mode) == ("exploring", "battle")


def test_the_far_edge_leads_on_and_the_near_edge_back(quest):
    game = quest(x=1190, beaten=["troll"])
    walk(game, "Right")
    assert (game.area.key, game.hero["x"]) == ("marsh", 20)
    walk(game, "Left", 2)
    assert (game.area.key, game.hero["x"]) == ("meadow", 1180)


def test_a_chest_gives_its_spell_and_a_thing_to_throw_once(quest):
    game = quest(area=1, x=400, y=0)
    walk(game, "Right", 9)
    walk(game, "Left", 9)
    assert game.hero["spells"] == ["mend"]
    assert game.hero["items"] in (["bomb"], ["pepper"])


def test_a_guarded_chest_stays_shut_until_its_monster_is_beaten(quest):
    early, late = quest(area=1, x=810, y=80), quest(area=1, x=810, y=80, beaten=["toad"])
    walk(early, "Right")
    walk(late, "Right")
    assert "locked" in said(early)
    assert (early.hero["spells"], late.hero["spells"]) == ([], ["meteor"])


@pytest.mark.parametrize(
    ("difficulty", "found"), [("normal", []), ("hard", ["drain"]), ("nightmare", ["drain"])]
)
def test_further_spells_lie_about_only_on_the_harder_difficulties(quest, difficulty, found):
    game = quest({"difficulty": difficulty}, area=1, x=1000, y=0)
    walk(game, "Right", 3)
    assert game.hero["spells"] == found


def test_the_last_chest_wins(quest):
    game = quest(area=4, x=760)
    walk(game, "Right")
    assert (game.finished, game.winner) == (True, "wizard")


def test_the_map_has_three_guardians_side_monsters_and_five_lands():
    guardians = [lair["guardian"] for area in content.AREAS for lair in area.lairs]
    assert (guardians.count(True), guardians.count(False), len(content.AREAS)) == (3, 5, 5)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"focus": "sped"}, "Did you mean `speed`"),
        ({"robe": 3}, "blue, red"),
        ({"colour": "red"}, "no option"),
    ],
)
def test_a_bad_option_is_named(rules, options, message):
    with pytest.raises(QuestbookError, match=message):
        new_game(rules, 1, **options)


anything = st.one_of(st.text(max_size=12), st.integers(), st.none(), st.just([]), st.just("fire " * 100))
sensible = st.sampled_from(
    [*content.ARROWS, "ArrowRight", "fire", "ice", "shield", "bomb", "x", "help", "bag", "1", "2"]
)


@given(
    st.lists(st.one_of(sensible, sensible, anything), max_size=50),
    st.integers(0, 4),
    st.integers(0, 91),
    st.sampled_from([40, 80]),
)
def test_a_refused_move_changes_nothing_and_the_hero_can_always_be_saved(rules, moves, area, tens, y):
    game = new_game(rules, tens, difficulty="nightmare")
    game.hero.update(area=area, x=tens * 10, y=y)
    game.apply("n")
    for move in moves:
        before = deepcopy(game.state), game.rng.getstate()
        try:
            game.apply(move)
        except IllegalMove:
            assert (game.state, game.rng.getstate()) == before
        if game.state.mode == "exploring":
            restored = saving.unpacked(rules, saving.packed(rules, game.hero))
            assert restored == game.hero | {"facing": "right", "steps": 0}
