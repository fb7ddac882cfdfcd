from collections.abc import Callable

from questbook.course.exercise import Mistake
from solutions.rajans_conquest.player import Player
from solutions.rajans_conquest.user_interface import UserInterface


def start_conquest(
    read: Callable[[str], str], write: Callable[[str], object]
) -> tuple[UserInterface, Player]:
    interface = UserInterface(read, write)
    player = Player(interface.ask_name())
    write(f"Long live {player.name}!")
    return interface, player


def start_conquest_with_welcome(
    read: Callable[[str], str], write: Callable[[str], object]
) -> tuple[UserInterface, Player]:
    write("Welcome.")
    screen = UserInterface(read, write)
    name = screen.ask_name()
    write("Long live " + name + "!")
    return screen, Player(name)


OTHER_ANSWERS = [start_conquest_with_welcome]

MISTAKES = [
    Mistake(
        "skip-the-interface-s-checks",
        "skip the interface's checks",
        {"interface.ask_name()": 'read("name: ")'},
        "The name is never checked. `interface.ask_name()` tidies it, and asks again if it is bad.",
        "Ask what the class that they have just written is for.",
    ),
    Mistake(
        "return-the-pair-the-other-way-round",
        "return the pair the other way round",
        {"return interface, player": "return player, interface"},
        "The two results have changed places. Return the interface first, and then the player.",
        "Line the `return` up over the line that unpacks it.",
    ),
    Mistake(
        "print-the-greeting",
        "print the greeting",
        {'write(f"Long': 'print(f"Long'},
        "The greeting must go to `write`, and not to `print`.",
        "Ask what the parameter `write` is for.",
    ),
]
