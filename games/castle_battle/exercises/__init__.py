"""The chapter's exercises, in the order that its lessons set them."""

from games.castle_battle.exercises import barracks, rounds, screen, strategy

EXERCISES = [*rounds.EXERCISES, *barracks.EXERCISES, *screen.EXERCISES, *strategy.EXERCISES]
