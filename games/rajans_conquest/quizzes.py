"""The chapter's short questions."""

from questbook.course.exercise import Quiz

QUIZZES = {
    "who_is_self": Quiz(
        "`north` and `south` are both granaries. During `south.store(5)`, what is `self`?",
        right=("`south`", "`self` is whichever object stands before the dot."),
        wrong={
            "5": "The 5 goes to the second parameter. Python fills in the first for you.",
            "The class `Granary`": "The class is only the plan. A method works on one object built from it.",
        },
    ),
    "equal_treaties": Quiz(
        '`Treaty` is a dataclass. What is `Treaty("Saltmere", 3) == Treaty("Saltmere", 3)`?',
        right=("True", "They are two objects, but a dataclass compares them field by field."),
        wrong={
            "False": "That is so for a plain class. `@dataclass` writes a better `==` for you.",
            "An error": "Any two objects can be compared with `==`. What does this one look at?",
        },
    ),
    "after_the_raise": Quiz(
        'What does this print?\ntry:\n    int("many")\n    print("counted")\n'
        'except ValueError:\n    print("confused")',
        right=("confused", "An exception leaves the `try` at once. The rest of that block never runs."),
        wrong={
            "counted, then confused": "Does Python carry on to the next line once `int` has raised?",
            "A traceback": "A traceback appears only when nothing catches the exception.",
        },
    ),
    "who_fights": Quiz(
        "Ironfell declares on Saltmere, and then Saltmere on Frostwatch. Last of all, you declare on "
        "Ironfell. Who fights Saltmere?",
        right=(
            "Frostwatch",
            "Yours is settled first, so Ironfell is busy. That leaves Saltmere free to attack.",
        ),
        wrong={
            "Ironfell": "Ironfell declared first, but whose declaration is always settled before the rest?",
            "Nobody": "Saltmere made a declaration of its own. Is either side of it busy?",
        },
    ),
    "event_month": Quiz(
        "An event strikes at the end of month 4. How many ordinary decisions does month 5 have?",
        right=("2", "The event takes the place of one, so there are still three cards in all."),
        wrong={
            "3": "Then the month would have four cards. The event is not an extra.",
            "0": "It takes the place of just one decision.",
        },
    ),
}
