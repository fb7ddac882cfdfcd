from questbook.course.exercise import Mistake


class Events:
    def __init__(self, table: dict[str, object], chance: float) -> None:
        self.table = table
        self.chance = chance

    def draw(self, roll: float, pick: int) -> str | None:
        if roll >= self.chance:
            return None
        titles = sorted(self.table)
        return titles[pick % len(titles)]


class EventsSortedOnce:
    def __init__(self, table: dict[str, object], chance: float) -> None:
        self.titles, self.limit = sorted(table.keys()), chance

    def draw(self, roll: float, pick: int) -> str | None:
        if roll < self.limit:
            return self.titles[pick % len(self.titles)]
        return None


OTHER_ANSWERS = [EventsSortedOnce]

MISTAKES = [
    Mistake(
        "strike-on-a-high-roll",
        "strike on a high roll",
        {">= self.chance": "< self.chance"},
        "This is the wrong way round. An event strikes when the roll is below the chance.",
        "With a chance of 0.3, shade the lucky part of a line from 0 to 1.",
    ),
    Mistake(
        "use-the-dictionary-s-own-order",
        "use the dictionary's own order",
        {"sorted(self.table)": "list(self.table)"},
        "The titles must be in alphabetical order before you pick. Use `sorted`.",
        "Print `list(table)` and `sorted(table)`.",
    ),
    Mistake(
        "return-the-card-for-its-title",
        "return the card for its title",
        {"return titles[pick % len(titles)]": "return self.table[titles[pick % len(titles)]]"},
        "This returns the card. The game wants its title, which is the key.",
        "Name the two halves of a dictionary entry.",
    ),
    Mistake(
        "strike-on-the-line",
        "strike on the line",
        {">= self.chance": "> self.chance"},
        "A roll that equals the chance is not below it, so nothing strikes.",
        "Ask whether a chance of 0 should ever strike.",
    ),
]
