"""Lesson 6: measuring a bot, and writing one."""

from functools import partial

from games.castle_battle.bots import entrant
from games.castle_battle.engine import new_game
from games.castle_battle.rules import CastleRules
from questbook.course.exercise import Case, Exercise, call
from questbook.simulation import simulate

TRIAL_GAMES = 100
WINS_NEEDED = 70


def games_won(rules: CastleRules, seed: int) -> int:
    return simulate(partial(new_game, rules), entrant(rules), TRIAL_GAMES, seed).wins["player"]


def wins_enough(case: Case, wins: int, expected: int) -> str | None:
    if wins >= WINS_NEEDED:
        return None
    return f"Your bot plays fair, but won {wins} of its {TRIAL_GAMES} games. It needs {WINS_NEEDED}."


EXERCISES = [
    Exercise(
        "win_rate",
        examples={
            "one in four": call(["player", "tie", "computer", "computer"]),
            "one in three": call(["tie", "player", "computer"]),
            "no games": call([]),
        },
        generate=lambda rng: call(rng.choices(["player", "computer", "tie"], k=rng.randint(1, 12))),
        part="analysis",
        points=2,
        hints=[
            'Count the results that equal `"player"`, as `count_job` counted peons.',
            "The percentage is `100 * wins / len(results)`. Deal with the empty list before you divide.",
        ],
    ),
    Exercise(
        "my_bot",
        examples={"a trial": call(1)},
        probe=games_won,
        plays_game=True,
        judge=wins_enough,
        result_label="wins",
        steps=2_000_000,
        part="bot",
        points=4,
        hints=[
            'A job needs a peon. If `count_job(me["barracks"], "nothing")` is 0, return `"create"`.',
            "The computer does 1.5 damage a round on average. How many repairers outweigh that?",
            'With an idle peon: `"repair"` while you have fewer than 2 repairers, and `"attack"` after that.',
        ],
    ),
]
