"""What a learner's notebook and the class server say to each other."""

from typing import Annotated, Literal

import msgspec

from questbook.course.exercise import mistake_id

MOST_TEXT = 4_000
MOST_EVENTS_A_MESSAGE = 50
MOST_MESSAGE_BYTES = 1_500_000
MOST_HAND_IN_BYTES = 30_000_000
MOST_SHORT_TEXT = 200
VERSION_1_BEFORE_JOINING = "passed before joining"
Short = Annotated[str, msgspec.Meta(max_length=MOST_SHORT_TEXT)]
Long = Annotated[str, msgspec.Meta(max_length=MOST_TEXT)]


class Joining(msgspec.Struct):
    """The learner makes their own `token`, so that joining twice by accident is harmless."""

    code: Short
    name: Short
    token: Annotated[str, msgspec.Meta(min_length=20, max_length=200)]


class Event(msgspec.Struct):
    """`id` lets an event be sent twice and counted once. `time` is in seconds since 1970.

    For a check, `about` is the exercise, `text` the code and `mistake` a known mistake's id. A pass from
    `before_joining` says nothing of how long it took. For an answer, `about` is the question and `text`
    the guess. For a hand, `text` is what the learner asks.
    """

    id: Short
    time: Annotated[float, msgspec.Meta(ge=0, le=1e11)]
    kind: Literal["check", "answer", "hand"]
    about: Long = ""
    ok: bool = False
    text: Long = ""
    mistake: Short = ""
    before_joining: bool = False

    def __post_init__(self) -> None:
        """Migrates a version 1 event, from a class's records, an outbox or a learner's older pack."""
        if self.mistake == VERSION_1_BEFORE_JOINING:
            self.before_joining = True
            self.mistake = ""
        self.mistake = mistake_id(self.mistake)[:MOST_SHORT_TEXT]


class Report(msgspec.Struct):
    """`sent` is the time by the sender's clock, which may well be wrong, so that it can be allowed for."""

    sent: Annotated[float, msgspec.Meta(ge=0, le=1e11)]
    events: Annotated[list[Event], msgspec.Meta(max_length=MOST_EVENTS_A_MESSAGE)]
