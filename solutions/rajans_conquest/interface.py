"""Asking a person for a name or a number."""

from collections.abc import Callable

from solutions.rajans_conquest.realm import Player


def clean_ruler_name(text: str) -> str:
    name = " ".join(text.split())
    if name == "":
        raise ValueError("A ruler needs a name.")
    if len(name) > 16:
        raise ValueError("A name can have 16 characters at most.")
    if not name.isprintable():
        raise ValueError("That name holds a character that cannot be shown.")
    return name


def parse_choice(text: str, lowest: int, highest: int) -> int:
    try:
        number = int(text)
    except ValueError:
        raise ValueError(f"Type a whole number from {lowest} to {highest}.") from None
    if number < lowest or number > highest:
        raise ValueError(f"That is not between {lowest} and {highest}.")
    return number


class UserInterface:
    def __init__(self, read: Callable[[str], str], write: Callable[[str], object]) -> None:
        self.read = read
        self.write = write

    def ask_name(self) -> str:
        while True:
            try:
                return clean_ruler_name(self.read("name: "))
            except ValueError as error:
                self.write(str(error))

    def ask_number(self, lowest: int, highest: int) -> int:
        while True:
            try:
                return parse_choice(self.read("input: "), lowest, highest)
            except ValueError as error:
                self.write(str(error))


def start_conquest(
    read: Callable[[str], str], write: Callable[[str], object]
) -> tuple[UserInterface, Player]:
    interface = UserInterface(read, write)
    player = Player(interface.ask_name())
    write(f"Long live {player.name}!")
    return interface, player
