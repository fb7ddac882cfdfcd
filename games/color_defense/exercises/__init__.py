"""The chapter's exercises, in the order that its lessons set them."""

from games.color_defense.exercises import grid, power, search, towers

EXERCISES = [*grid.EXERCISES, *power.EXERCISES, *search.EXERCISES, *towers.EXERCISES]
