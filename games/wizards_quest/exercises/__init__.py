"""The chapter's exercises, in the order that its lessons set them."""

from games.wizards_quest.exercises import creations, fighting, saves, spellbook, walking, words

EXERCISES = [
    exercise
    for lesson in (spellbook, words, walking, fighting, saves, creations)
    for exercise in lesson.EXERCISES
]
