from collections.abc import Callable

from questbook.course.exercise import Mistake


def run_duels(duel: Callable[[], tuple[str, int]], count: int) -> tuple[list[str], list[int]]:
    winners = []
    lengths = []
    for _ in range(count):
        winner, rounds = duel()
        winners.append(winner)
        lengths.append(rounds)
    return winners, lengths


def run_duels_by_comprehension(
    duel: Callable[[], tuple[str, int]], count: int
) -> tuple[list[str], list[int]]:
    results = [duel() for _ in range(count)]
    return [each[0] for each in results], [each[1] for each in results]


OTHER_ANSWERS = [run_duels_by_comprehension]

MISTAKES = [
    Mistake(
        "fight-twice-in-each-pass",
        "fight twice in each pass",
        {"winner, rounds = duel()": "winner = duel()[0]\n        rounds = duel()[1]"},
        "Each `duel()` fights a new duel, so your winners and lengths come from different ones. Call it "
        "once, and unpack.",
        "Put a print in a pretend duel, and count the calls.",
    ),
    Mistake(
        "fight-only-once",
        "fight only once",
        {"        winner, rounds = duel()\n": "", "    for _": "    winner, rounds = duel()\n    for _"},
        "That fights one duel, and writes it down many times. Call `duel()` inside the loop.",
        "Ask why the win rate is always 0% or 100%.",
    ),
    Mistake(
        "return-the-lists-the-other-way-round",
        "return the lists the other way round",
        {"return winners, lengths": "return lengths, winners"},
        "The lists are the other way round. Return the winners first, then the lengths.",
        "Unpacking goes by position, and never by name.",
    ),
    Mistake(
        "never-call-the-duel",
        "never call the duel",
        {"= duel()": "= duel"},
        "`duel` is a function. It needs round brackets to fight: `duel()`.",
        "Print `duel`, and then `duel()`.",
    ),
    Mistake(
        "give-the-duel-a-seed",
        "give the duel a seed",
        {"= duel()": "= duel(seed=3)"},
        "Call plain `duel()`, with nothing in the brackets. One seed would give the same duel every time.",
        "Run `arena_duel.duel(seed=3)` three times.",
    ),
]
