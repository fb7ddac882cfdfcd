"""The chapter's exercises, in the order that its lessons set them."""

from games.arena_duel.exercises import balance, blows, turns

EXERCISES = [*blows.EXERCISES, *turns.EXERCISES, *balance.EXERCISES]
