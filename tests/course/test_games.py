"""Holds every game to the one interface."""

from importlib import import_module
from itertools import islice

import pytest

from questbook import course
from questbook.checking.plain import plain
from questbook.checking.reference import reference_rules
from questbook.core.errors import IllegalMove, QuestbookError
from questbook.game import play_out, random_bot, turns
from questbook.screen.sprites import flatten
from questbook.simulation import find_bot
from tests.support.notebook import solve

GAMES = [chapter for chapter in course.chapters().values() if chapter.parts.game]
each_game = pytest.mark.parametrize("chapter", GAMES, ids=lambda chapter: chapter.name)


def new_game(chapter, seed, **options):
    return chapter.game.new_game(reference_rules(chapter), seed, **options)


@each_game
def test_a_seed_and_the_moves_fix_a_whole_game(chapter):
    for seed, (options, bot) in enumerate(chapter.game.demonstrations):
        first, second = new_game(chapter, seed, **options), new_game(chapter, seed, **options)
        for move in play_out(first, find_bot(chapter, bot), seed):
            assert not second.finished
            second.apply(move)
        assert second.finished
        assert (plain(first.state), first.text()) == (plain(second.state), second.text())
        assert first.winner in (*first.sides, None)


@each_game
def test_other_seeds_give_other_games(chapter):
    games = [new_game(chapter, seed) for seed in range(4)]
    for game in games:
        list(islice(turns(game, find_bot(chapter), 0), 60))
    assert len({repr(plain(game.state)) for game in games}) > 1


@pytest.mark.parametrize("chapter", GAMES[1:6], ids=lambda chapter: chapter.name)
def test_an_option_given_in_the_seeds_place_is_refused(chapter):
    with pytest.raises(QuestbookError, match="`seed` must be a whole number"):
        new_game(chapter, ["hard"])


@each_game
def test_a_bad_move_changes_nothing(chapter):
    game, twin = new_game(chapter, 5), new_game(chapter, 5)
    with pytest.raises(IllegalMove):
        game.apply("no such move")
    moves = play_out(game, find_bot(chapter), 5)
    assert moves == play_out(twin, find_bot(chapter), 5)
    assert list(game.legal_moves()) == []
    with pytest.raises(IllegalMove):
        game.apply(moves[-1])
    assert plain(game.state) == plain(twin.state)


@each_game
def test_any_legal_move_can_be_played_and_there_is_one_until_the_end(chapter):
    game = new_game(chapter, 9)
    for _ in islice(turns(game, random_bot, 9), 300):
        assert bool(game.legal_moves()) != game.finished


@each_game
def test_the_board_is_a_real_picture(chapter):
    picture = flatten(chapter.game.still(new_game(chapter, 1)))
    assert picture.width == 800
    assert picture.getcolors(maxcolors=500) is None


@each_game
@pytest.mark.parametrize("solved", [False, True])
def test_the_panel_opens_and_counts_the_learners_rules(chapter, solved):
    if solved:
        solve(chapter)
    panel = import_module(f"games.{chapter.name}").play(seed=1)
    total = len(chapter.exercises)
    assert f"{total * solved} of {total} rules are yours" in panel.heading.value
    assert panel.errors == []
    assert "0x" not in panel._repr_mimebundle_()["text/plain"]
