from questbook.course.exercise import Mistake


class Calendar:
    def __init__(self, year: int, month: int) -> None:
        self.year = year
        self.month = month

    def months_left(self) -> int:
        return 12 - self.month

    def advance(self) -> None:
        if self.month == 12:
            self.year += 1
            self.month = 1
        else:
            self.month += 1


class CalendarByArithmetic:
    def __init__(self, year: int, month: int) -> None:
        self.year, self.month = year, month
        self.pages_turned = 0

    def months_left(self) -> int:
        return len(range(self.month, 12))

    def advance(self) -> None:
        self.pages_turned += 1
        self.year += self.month // 12
        self.month = self.month % 12 + 1


OTHER_ANSWERS = [CalendarByArithmetic]

MISTAKES = [
    Mistake(
        "run-on-into-month-13",
        "run on into month 13",
        {"self.month == 12": "self.month == 13"},
        "Your calendar reaches month 13. When the month is already 12, the next is month 1 of a new year.",
        "Advance from month 11 twice, and print each result.",
    ),
    Mistake(
        "leave-out-self-when-storing",
        "leave out self when storing",
        {"self.month = 1\n": "month = 1\n"},
        "The new year stays in month 12. `month = 1` makes a variable that vanishes: store it in "
        "`self.month`.",
        "Draw the object as a box that outlives the call. Only `self.` reaches into it.",
    ),
    Mistake(
        "forget-the-new-year",
        "forget the new year",
        {"            self.year += 1\n": ""},
        "The month starts again, but the year stands still. Add 1 to `self.year` as well.",
        "Ask which two things change on New Year's Eve.",
    ),
    Mistake(
        "skip-the-first-month",
        "skip the first month",
        {"        else:\n            self.month += 1": "        self.month += 1"},
        "The new year starts in month 2. Add 1 to the month only when it was not 12: use `else`.",
        "Trace month 12 through every line.",
    ),
]
