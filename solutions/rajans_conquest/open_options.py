from questbook.course.exercise import Mistake
from solutions.rajans_conquest.card_option import CardOption
from solutions.rajans_conquest.player import Player


def open_options(player: Player, options: list[CardOption]) -> list[CardOption]:
    affordable = [option for option in options if option.is_affordable(player)]
    if len(affordable) == 0:
        return options
    return affordable


def open_options_by_filter(player: Player, options: list[CardOption]) -> list[CardOption]:
    return list(filter(lambda option: option.is_affordable(player), options)) or options[:]


OTHER_ANSWERS = [open_options_by_filter]

MISTAKES = [
    Mistake(
        "forget-the-brackets-of-the-method",
        "forget the brackets of the method",
        {"option.is_affordable(player)": "option.is_affordable"},
        "Every option gets through, even those that cost too much. Call the method: "
        "`option.is_affordable(player)`.",
        "Print the method with and without its brackets. A method itself counts as true.",
    ),
    Mistake(
        "leave-a-poor-ruler-with-no-move",
        "leave a poor ruler with no move",
        {"        return options": "        return []"},
        "A ruler who can afford nothing is left with no move. In that case, return all the options.",
        "Ask what the game would do with three grey buttons.",
    ),
]
