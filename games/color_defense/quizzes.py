"""The chapter's short questions."""

from questbook.course.exercise import Quiz

QUIZZES = {
    "long_way_round": Quiz(
        "A creep can cross 2 squares of marsh, or go round by 10 squares of road. Which does it choose?",
        right=("The road", "Ten squares at half a second each is 5 seconds. The marsh would take 8."),
        wrong={
            "The marsh": "That is shorter, but creeps care about time. Add up the seconds for each.",
            "Either: they are as quick": "A square of marsh takes 4 seconds, and one of road takes 0.5.",
        },
    ),
    "ring_of_walls": Quiz(
        "Four walls stand in a ring. What happens to a flood that forgets the `not in reached` test?",
        right=(
            "It never ends",
            "Each wall puts its neighbours back on the pile, and they put it back in turn.",
        ),
        wrong={
            "It gives the same answer": "The set would hold the same walls. But does `waiting` ever empty?",
            "It misses a wall": "Without that test it skips fewer squares, not more.",
        },
    ),
    "no_base_case": Quiz(
        "What does `fuse(3)` do?\ndef fuse(length):\n    return fuse(length - 1)",
        right=(
            "It stops with a RecursionError",
            "With no base case the calls pile up until Python gives up.",
        ),
        wrong={
            "It returns 0": "Nothing tells it to stop at 0. The next call is `fuse(-1)`.",
            "It returns 2": "It does not return `length - 1`. It calls itself with that.",
        },
    ),
    "when_to_rebuild": Quiz(
        "Which of these makes the red distance field out of date?",
        right=("You build a wall", "The map has changed, so some squares are now slower to cross."),
        wrong={
            "A red creep moves": "The field is about squares. It does not know where the creeps are.",
            "A hundred more red creeps appear": "They all read the same field, at no extra cost.",
        },
    ),
    "twice_the_creeps": Quiz(
        "The number of creeps doubles. What happens to the number of looks?",
        right=(
            "The slow search's about doubles, and the field's stays the same",
            "One search for each creep, against one field for them all.",
        ),
        wrong={
            "Both about double": "Does `distance_field` take a creep as an argument?",
            "Neither changes": "Each creep runs a slow search of its own.",
        },
    ),
    "whose_price": Quiz(
        "`Tower` has `price = 20`. What is `Sniper().price`?\nclass Sniper(Tower):\n    reach = 6",
        right=("20", "`Sniper` has no `price` of its own, so Python looks in its parent."),
        wrong={
            "An AttributeError": "Python looks in the parent class before it gives up.",
            "None": "Python never makes up a value. Where else could it look?",
        },
    ),
}
