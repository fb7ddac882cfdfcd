"""Tests of my game. Each sets a scene, makes a move, and says what must be true."""

from my_game import MyGame


def test_a_walk_is_one_step():
    game = MyGame(1)
    game.apply("walk")
    assert game.place == 1


# Replace that test when the race is gone. Then test a win, a loss, a boundary and a refused move.
