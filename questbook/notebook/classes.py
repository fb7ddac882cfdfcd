"""The functions that a learner calls in a class with a teacher."""

from questbook import cards
from questbook.cards.speaking import speaks_plainly
from questbook.core.errors import QuestbookError
from questbook.course.folder import data_path
from questbook.keeping import record

SHARED = (
    "From now on your teacher sees your name, the code and result of each `check`, your answers to "
    "predictions and quizzes, and what you `hand_in`. Your code may be shown to the class, "
    "without your name. "
    "Nothing else on your computer is shared."
)


@speaks_plainly
def join(address: str = "", code: str = "", name: str = "") -> None:
    """Join your teacher's class, with the line on their screen. Once is enough, for all your lessons."""
    from questbook.sharing.client import classroom

    if not all(isinstance(each, str) and each.strip() for each in (address, code, name)):
        raise QuestbookError(
            "`join` needs an address, a code and your name, each in quotes. Copy the whole line."
        )
    member = classroom().join(address, code, name)
    for exercise, work in record.load().exercises.items():
        if work.passed:
            classroom().report("check", exercise, ok=True, before_joining=True)
    advice = cards.line(
        "`raise_hand()` asks for help. To stop sharing, import `leave` and run `leave()`.", faint=True
    )
    cards.framed(cards.GREEN, f"You have joined as {member.name}.", cards.line(SHARED) + advice).show()


@speaks_plainly
def leave() -> None:
    """Stop sharing with the class."""
    from questbook.sharing.client import classroom

    classroom().leave()
    cards.framed(cards.BLUE, "Nothing more is shared with the class.").show()


@speaks_plainly
def raise_hand(question: str = "") -> None:
    """Ask your teacher to come over."""
    from questbook.sharing.client import classroom

    if not classroom().membership():
        raise QuestbookError("You are not in a class yet. Run the `join` line from your teacher's screen.")
    report("hand", ok=True, text=str(question))
    cards.framed(cards.BLUE, "Your hand is up. Keep trying while you wait.").show()


def report(kind: str, about: str = "", ok: bool = False, text: str = "", mistake: str = "") -> None:
    # Most learners are in no class, and should not pay for importing a web client.
    if data_path("class.json").exists():
        from questbook.sharing.client import classroom

        classroom().report(kind, about, ok, text, mistake)


def send_what_was_missed() -> None:
    if any(data_path("outbox").glob("*")):
        from questbook.sharing.client import classroom

        classroom().resume()
