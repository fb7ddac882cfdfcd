from questbook.course.exercise import Mistake
from solutions.rajans_conquest.declaration import Declaration


def redeclare(declarations: list[Declaration], attacker: str, target: str | None) -> list[Declaration]:
    others = [each for each in declarations if each.attacker != attacker]
    if target is None:
        return others
    new = Declaration(attacker, target)
    if new in declarations:
        return declarations
    return others + [new]


def redeclare_by_filtering(
    declarations: list[Declaration], attacker: str, target: str | None
) -> list[Declaration]:
    kept = [each for each in declarations if each.attacker != attacker or each.target == target]
    if target and attacker not in [each.attacker for each in kept]:
        kept.append(Declaration(attacker, target))
    return kept


OTHER_ANSWERS = [redeclare_by_filtering]

MISTAKES = [
    Mistake(
        "send-an-unchanged-declaration-to-the-back",
        "send an unchanged declaration to the back",
        {"    if new in declarations:\n        return declarations\n": ""},
        "A declaration that is only repeated must keep its place in the queue.",
        "Ask why the order matters on Battle Day.",
    ),
    Mistake(
        "keep-the-old-declaration-too",
        "keep the old declaration too",
        {"others + [new]": "declarations + [new]"},
        "The attacker now has two declarations. Add the new one to the list without the old one.",
        "Print the list after one province has changed its mind twice.",
    ),
    Mistake(
        "return-what-append-returns",
        "return what append returns",
        {"others + [new]": "others.append(new)"},
        "`.append` changes a list, and gives back `None`. Return the list itself, or join two with `+`.",
        "Print the result of an `.append`.",
    ),
]
