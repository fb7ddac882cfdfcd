"""The causes that errors are sorted into."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

UNEXPLAINED = ""


class Cause(StrEnum):
    """Graded packs store these, so a name that has been released must stay."""

    AS_ITS_CLASS_SAYS = auto()
    RAISED_ON_PURPOSE = auto()
    REFUSED_BY_THE_GAME = auto()
    GAP = auto()
    UNKNOWN_NAME = auto()
    NO_VALUE_YET = auto()
    NO_ATTRIBUTE = auto()
    NO_KEY = auto()
    NO_POSITION = auto()
    NOTHING_TO_TAKE = auto()
    NO_FILE = auto()
    CANNOT_COMBINE = auto()
    CANNOT_COMPARE = auto()
    CANNOT_LOOK_INSIDE = auto()
    NOT_A_POSITION = auto()
    NOT_ITERABLE = auto()
    NOT_HASHABLE = auto()
    NOT_CALLABLE = auto()
    NOT_JSON = auto()
    NOT_A_COLOUR = auto()
    NO_INIT = auto()
    TOO_FEW_ARGUMENTS = auto()
    TOO_MANY_ARGUMENTS = auto()
    MISNAMED_ARGUMENT = auto()
    UNUSABLE_ARGUMENT = auto()
    UNPACKS_UNEVENLY = auto()


class Diagnosis(NamedTuple):
    """`about` tells apart two errors with one cause: by a missing key, say, or the types that were mixed."""

    cause: Cause
    sentence: str
    about: Sequence[str] = ()


NOT_UNDERSTOOD = Diagnosis(Cause.AS_ITS_CLASS_SAYS, UNEXPLAINED)
GAP = Diagnosis(Cause.GAP, "There is still a `...` gap here. Replace it with your own code.")
IS_NONE = "A value here is `None`. That is what you get from a function that has no `return`."
