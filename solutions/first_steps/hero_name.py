from questbook.course.exercise import Mistake

HERO_NAME = "Robin"

HERO_NAME_WITH_MARKUP = "Zoë " + "$x^2$ <b>"

OTHER_ANSWERS = [HERO_NAME_WITH_MARKUP]

MISTAKES = [
    Mistake(
        "leave-the-name-empty",
        "leave the name empty",
        {'"Robin"': '""'},
        "There is nothing between your quotes yet. Type a name there.",
        'Show that `""` is text too, with no letters in it.',
    ),
    Mistake(
        "give-a-number-for-a-name",
        "give a number for a name",
        {'"Robin"': "7"},
        'A name is text, so it goes in quotes, like `"Sam"`.',
        'Compare `7` with `"7"`.',
    ),
]

STILL_RIGHT = ["HERO_NAME = 'Robinx'"]
