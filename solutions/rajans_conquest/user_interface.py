from collections.abc import Callable

from questbook.course.exercise import Mistake
from solutions.rajans_conquest.clean_ruler_name import clean_ruler_name
from solutions.rajans_conquest.parse_choice import parse_choice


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


class UserInterfaceByRecursion:
    def __init__(self, read: Callable[[str], str], write: Callable[[str], object]) -> None:
        self.ask, self.say = read, write

    def insist(self, prompt: str, convert: Callable[[str], object]) -> object:
        try:
            return convert(self.ask(prompt))
        except ValueError as error:
            self.say(f"Sorry: {error}")
            return self.insist(prompt, convert)

    def ask_name(self) -> object:
        return self.insist("name: ", clean_ruler_name)

    def ask_number(self, lowest: int, highest: int) -> object:
        return self.insist("input: ", lambda text: parse_choice(text, lowest, highest))


OTHER_ANSWERS = [UserInterfaceByRecursion]

MISTAKES = [
    Mistake(
        "give-up-after-one-try",
        "give up after one try",
        {"self.write(str(error))": "return self.write(str(error))"},
        "After a bad answer, your method gives up. Complain, and then let the loop ask again.",
        "Trace the loop with two bad answers and a good one.",
    ),
    Mistake(
        "ask-again-in-silence",
        "ask again in silence",
        {"self.write(str(error))": "print(error)"},
        "The player is never told what was wrong. Pass the message to `self.write`, and not to `print`.",
        "Play it with a wrong answer, and ask where the message should have gone.",
    ),
    Mistake(
        "drop-the-space-from-a-prompt",
        "drop the space from a prompt",
        {'"name: "': '"name:"', '"input: "': '"input:"'},
        'Each prompt ends with a space: `"name: "` and `"input: "`.',
        "Show where the typing would start.",
    ),
    Mistake(
        "write-a-message-of-its-own",
        "write a message of its own",
        {"self.write(str(error))": 'self.write("Try again.")'},
        "The player is not told what was wrong. Write the error's own message, `str(error)`.",
        "Type a name that is too long, and ask how the player would know.",
    ),
]
