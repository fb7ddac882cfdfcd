from games.color_defense.state import Square
from questbook.course.exercise import Mistake


def find_supply(sources: list[Square], spare: dict[Square, int], need: int) -> Square | None:
    for source in sources:
        if spare[source] >= need:
            return source
    return None


def find_supply_by_next(sources: list[Square], spare: dict[Square, int], need: int) -> Square | None:
    return next((source for source in sources if need <= spare[source]), None)


OTHER_ANSWERS = [find_supply_by_next]

MISTAKES = [
    Mistake(
        "refuse-an-exact-fit",
        "refuse an exact fit",
        {">= need": "> need"},
        "A source with exactly `need` to spare has enough. Use `>=`.",
        "A rating of 8 should run four guns. Count how many theirs runs.",
    ),
    Mistake(
        "use-a-source-that-is-not-wired",
        "use a source that is not wired",
        {"in sources:": "in spare:"},
        "This can pick a source that the tower is not wired to. Loop over `sources`.",
        "Ask what each of the two collections stands for.",
    ),
    Mistake(
        "give-up-after-one-source",
        "give up after one source",
        {"    return None": "        return None"},
        "This gives up after one source. `return None` belongs after the loop.",
        "Ask when they can be sure that no source will do.",
    ),
]
