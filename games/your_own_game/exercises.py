"""The chapter's exercises, in the order that its lessons set them."""

from random import Random

from questbook.course.exercise import Case, Exercise, call


def any_roll(rng: Random) -> Case:
    noise = rng.randint(0, 20)
    return call(noise, min(20, max(1, noise + rng.choice([-6, -1, 0, 1, 6]))))


def any_click(rng: Random) -> Case:
    near_an_edge = rng.choice([200, 300, 400, 500]) + rng.choice([-0.5, 0, rng.randint(-99, 99)])
    return call(near_an_edge, rng.choice([rng.randint(0, 159), rng.randint(0, 360)]))


def any_moment(rng: Random) -> Case:
    bag = rng.randint(4, 18)
    return call(bag, bag + rng.choice([-3, 0, 1, 5, 9]), rng.randint(1, 12), rng.random() < 0.4)


EXERCISES = [
    Exercise(
        "dragon_wakes",
        examples={
            "a low roll": call(8, 3),
            "a high roll": call(8, 9),
            "a roll equal to the noise": call(8, 8),
            "deep sleep": call(2, 1),
            "the end of deep sleep": call(3, 1),
        },
        generate=any_roll,
        points=2,
        hints=[
            "Two things must both be true: it is noisy enough, and the roll is low enough.",
            "Join `noise >= 3` to a comparison of `roll` and `noise`, with `and`.",
        ],
    ),
    Exercise(
        "treasure_under",
        examples={
            "the middle of the goblet": call(350, 100),
            "the wall above the crown": call(450, 160),
            "just below the wall": call(450, 159.5),
            **{f"x is {x}": call(x, 100) for edge in (200, 300, 400, 500) for x in (edge - 0.5, edge)},
        },
        generate=any_click,
        part="controls",
        points=2,
        hints=[
            "Deal with the misses first: too high, too far left, or too far right.",
            "After that, `x < 300` means the coins, and `x < 400` the goblet.",
        ],
    ),
    Exercise(
        "time_to_leave",
        examples={
            "just enough to win": call(5, 5, 3, True),
            "quiet, and short of gold": call(4, 20, 4, False),
            "getting loud": call(9, 20, 5, False),
            "loud, on the last night": call(9, 11, 5, True),
        },
        generate=any_moment,
        part="analysis",
        points=2,
        hints=[
            "If the bag holds all that is needed, nothing else matters.",
            "Otherwise two things must be true: the noise is at least 5, and it is `not last_night`.",
        ],
    ),
]
