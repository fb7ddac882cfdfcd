import dataclasses
from dataclasses import dataclass

from questbook.course.exercise import Mistake


@dataclass
class Declaration:
    attacker: str
    target: str


@dataclasses.dataclass(frozen=True)
class DeclarationFrozen:
    attacker: str
    target: str


OTHER_ANSWERS = [DeclarationFrozen]

MISTAKES = [
    Mistake(
        "leave-out-the-decorator",
        "leave out the decorator",
        {"@dataclass\n": ""},
        "Without `@dataclass` above it, the class has no `__init__` to take the two provinces.",
        "Remove the decorator from the example, and read the error together.",
    ),
    Mistake(
        "put-the-fields-in-the-other-order",
        "put the fields in the other order",
        {"attacker: str\n    target: str": "target: str\n    attacker: str"},
        "The fields are filled in the order that you list them, so `attacker` must come first.",
        "Show that the fields become the parameters of `__init__`.",
    ),
    Mistake(
        "write-for-a-colon",
        "write = for a colon",
        {": str": " = str"},
        "A field is written with a colon, and not with `=`: `attacker: str`.",
        "An annotation names a type. It stores nothing.",
    ),
]
