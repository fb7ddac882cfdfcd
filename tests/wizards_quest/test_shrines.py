from itertools import permutations
from random import Random

import pytest

from games import wizards_quest
from games.wizards_quest import content
from games.wizards_quest.bots import shortest_solution
from games.wizards_quest.puzzles import PUZZLES, Cauldrons, Crystals, Lanterns, Rings, Stones
from questbook.core.errors import IllegalMove
from tests.support.notebook import finish_animation, press, submit

POURS = "12 23 31 23 12 23 31".replace(" ", "")


def after(puzzle, keys):
    for key in keys:
        puzzle = puzzle.touched(int(key) - 1)
    return puzzle


def fits(clue, order):
    """Reads a clue as a player would."""
    first, *second = [order.index(word) for word in clue.rstrip(".").split() if word in order]
    if "straight after" in clue:
        return first == second[0] + 1
    return first > second[0] if "later than" in clue else first == 2


@pytest.mark.parametrize("seed", range(5))
def test_just_one_order_fits_the_stones_clues_and_it_wakes_them(seed):
    stones = Stones.dealt(Random(seed))
    [order] = [
        each for each in permutations(stones.pieces) if all(fits(clue, each) for clue in stones.notes())
    ]
    keys = [stones.pieces.index(word) + 1 for word in order]
    assert after(stones, keys).solved
    assert not after(stones, reversed(keys)).solved


def test_the_echo_counts_crystals_in_place_and_a_second_touch_takes_one_back():
    crystals = after(Crystals(secret=(1, 0, 2, 3)), "1234" + "4321")
    assert crystals.notes() == ["1 2 3 4 has 2 in place.", "4 3 2 1 has 0 in place."]
    assert after(crystals, "33" + "2134").solved


def test_a_lantern_switches_its_neighbours_and_the_row_does_not_wrap():
    assert after(Lanterns(), "1").text() == "Lit: 3, 4, 5, 6."
    assert after(Lanterns(), "14").text() == "Lit: 6."


def test_lava_pours_until_a_pot_is_empty_or_full():
    assert after(Cauldrons(), "1223").lava == (3, 2, 3)
    assert after(Cauldrons(), "11") == Cauldrons()
    assert after(Cauldrons(), POURS).solved


@pytest.mark.parametrize(
    ("puzzle", "keys", "cause"),
    [(Cauldrons(), "2", "empty"), (Cauldrons(), "1212", "full"), (Rings(), "1212", "smaller")],
)
def test_an_impossible_touch_says_why(puzzle, keys, cause):
    with pytest.raises(IllegalMove, match=cause):
        after(puzzle, keys)


@pytest.mark.parametrize(
    ("name", "touches"),
    [("stones", 5), ("lanterns", 4), ("crystals", 4), ("cauldrons", 2 * 7), ("rings", 2 * (2**4 - 1))],
)
def test_every_deal_can_be_solved_and_none_by_a_short_cut(name, touches):
    assert {len(shortest_solution(PUZZLES[name].dealt(Random(seed)))) for seed in range(12)} == {touches}


def test_the_last_shrine_is_locked_until_the_moth_is_beaten(quest):
    early, late = quest(area=4, x=530, y=80), quest(area=4, x=530, y=80, beaten=["moth"])
    for game in (early, late):
        game.apply("x")
    assert (early.puzzle, late.puzzle) == (None, Rings())


@pytest.fixture
def at_the_cauldrons():
    panel = wizards_quest.play(seed=1)
    press(panel, "n")
    panel.game.hero.update(area=3, x=300, y=content.AREA_DEPTH)
    panel.handle({"kind": "key", "key": "ArrowRight"})
    finish_animation(panel)
    return panel


def test_a_held_arrow_stops_at_a_shrine_which_keeps_its_state_while_you_step_back(at_the_cauldrons):
    panel = at_the_cauldrons
    assert (panel.game.hero["x"], "Share the lava" in panel.log.value) == (360, True)
    panel.handle({"kind": "blur"})
    press(panel, "1", "2", "x")
    assert panel.game.puzzle is None
    press(panel, "x")
    assert panel.game.puzzle.lava == (3, 5, 0)


def test_pieces_answer_to_keys_buttons_clicks_and_words_and_the_sunbeam_is_saved(at_the_cauldrons):
    panel = at_the_cauldrons
    panel.handle({"kind": "blur"})
    press(panel, "s")
    submit(panel, "the BIG pot")
    panel.choices.children[1].click()
    panel.handle({"kind": "pointer", "pointer": ["down", 335, 120]})
    submit(panel, "3")
    press(panel, *POURS[4:])
    finish_animation(panel)
    assert "The shrine opens!\nA sunbeam: That makes 1 of 5" in panel.log.value
    assert (panel.game.hero["items"], panel.has_unsaved_progress, panel.errors) == ([], True, [])
    press(panel, "s")
    again = wizards_quest.play()
    press(again, "l", "x")
    assert (again.game.hero["chests"], again.game.puzzle) == (["cauldrons"], None)
