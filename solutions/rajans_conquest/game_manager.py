from collections.abc import Callable

from questbook.course.exercise import Mistake
from solutions.rajans_conquest.calendar import Calendar


class GameManager:
    def __init__(self, calendar: Calendar, end_month: Callable[[], bool]) -> None:
        self.calendar = calendar
        self.end_month = end_month
        self.phase = "decision"
        self.decisions_left = 3

    def step(self) -> None:
        if self.phase == "decision" or self.phase == "event":
            self.decisions_left -= 1
            if self.decisions_left == 0:
                self.phase = "declare"
            else:
                self.phase = "decision"
        elif self.phase == "declare" and self.calendar.months_left() == 0:
            self.phase = "battle"
        else:
            event_struck = self.end_month()
            self.calendar.advance()
            self.decisions_left = 3
            if event_struck:
                self.phase = "event"
            else:
                self.phase = "decision"


class GameManagerByCountdown:
    def __init__(self, calendar: Calendar, end_month: Callable[[], bool]) -> None:
        self.dates, self.close = calendar, end_month
        self.phase, self.decisions_left = "decision", 3

    def step(self) -> None:
        if self.decisions_left:
            self.decisions_left -= 1
            self.phase = "decision" if self.decisions_left else "declare"
        elif self.phase != "battle" and self.dates.month == 12:
            self.phase = "battle"
        else:
            self.phase, self.decisions_left = "event" if self.close() else "decision", 3
            self.dates.advance()


OTHER_ANSWERS = [GameManagerByCountdown]

MISTAKES = [
    Mistake(
        "make-an-event-an-extra-card",
        "make an event an extra card",
        {"-= 1": '-= int(self.phase == "decision")'},
        "An event takes the place of a decision, so answering it uses one up too.",
        "Count the cards in a month that opens with an event.",
    ),
    Mistake(
        "never-call-end_month",
        "never call end_month",
        {"self.end_month()": "self.end_month"},
        "`end_month` is never called. It needs its brackets: `self.end_month()`.",
        "A function without brackets counts as true, so every month has an event.",
    ),
    Mistake(
        "turn-the-page-too-early",
        "turn the page too early",
        {
            "            self.calendar.advance()\n": "",
            "event_struck = ": "self.calendar.advance()\n            event_struck = ",
        },
        "The calendar moves on before the old month has ended. Call `end_month` first.",
        "Show the log, which names the wrong month.",
    ),
    Mistake(
        "never-call-months_left",
        "never call months_left",
        {"months_left()": "months_left"},
        "Battle Day never comes. Call the method, with its brackets: `self.calendar.months_left()`.",
        "Print it with and without its brackets.",
    ),
    Mistake(
        "end-the-month-twice",
        "end the month twice",
        {"if event_struck:": "if self.end_month():"},
        "`end_month` is called twice, so the harvest is paid twice. Keep its answer in a variable.",
        "Put a `print` inside `end_month`.",
    ),
    Mistake(
        "write-if-for-elif",
        "write if for elif",
        {"elif self.phase": "if self.phase"},
        "One step runs two rows of the table. Join the rows with `elif`, so that only one runs.",
        "Trace a single decision down to the `else`.",
    ),
    Mistake(
        "compare-with-only-one-side-of-or",
        "compare with only one side of or",
        {'or self.phase == "event"': 'or "event"'},
        'Every step counts as a decision. After `or`, write the whole test again: `self.phase == "event"`.',
        "Text on its own counts as true.",
    ),
]
