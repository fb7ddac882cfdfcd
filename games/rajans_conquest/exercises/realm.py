"""Exercises on the calendar, the rulers and the cards."""

from random import Random

from games.rajans_conquest.content import PROVINCES
from games.rajans_conquest.events import EVENTS
from games.rajans_conquest.exercises.props import any_effects, any_name, any_ruler, ruler
from games.rajans_conquest.state import Effects
from questbook.course.exercise import Case, Exercise, call, script


def after_months(year: int, month: int, months: int) -> Case:
    steps = "calendar.advance()\n" * months
    return script(
        f"calendar = Calendar({year}, {month})\n{steps}calendar.year, calendar.month, calendar.months_left()"
    )


def after_effects(name: str, *effects: Effects) -> Case:
    steps = "".join(f"player.apply({each})\n" for each in effects)
    return script(f"player = Player({name!r})\n{steps}player.name, player.stats, player.lands, player.skills")


def annexation(rng: Random) -> Case:
    winner = any_ruler(rng)
    loser = any_ruler(rng)
    lands = rng.sample(PROVINCES, rng.randint(3, 6))
    winner.lands = lands[:2]
    loser.lands = lands[2:]
    return call(winner, loser)


def declared(attacker: str, target: str) -> Case:
    made = f"Declaration({attacker!r}, {target!r})"
    return script(f"first = {made}\nfirst.attacker, first.target, first == {made}")


def affording(effects: Effects, player: object) -> Case:
    lines = (
        f'option = CardOption("Do it", {effects})\noption.text, option.effects, option.is_affordable(player)'
    )
    return script(lines, player=player)


def choosing(player: object, *effects: Effects) -> Case:
    options = ", ".join(f'CardOption("{"ABCD"[place]}", {each})' for place, each in enumerate(effects))
    return script(f"options = [{options}]\nopen_options(player, options), len(options)", player=player)


def drawn(titles: list[str], chance: float, roll: float, pick: int) -> Case:
    return script(f"Events(table, {chance}).draw({roll}, {pick})", table=dict.fromkeys(titles, "a card"))


def any_draw(rng: Random) -> Case:
    titles = rng.sample(sorted(EVENTS), rng.randint(1, 5))
    return drawn(titles, rng.randint(3, 9) / 10, rng.randint(0, 9) / 10, rng.randint(0, 99))


EXERCISES = [
    Exercise(
        "Calendar",
        examples={
            "the first month": after_months(1, 1, 0),
            "a month later": after_months(1, 1, 1),
            "into month 12": after_months(1, 11, 1),
            "a new year": after_months(3, 12, 1),
        },
        generate=lambda rng: after_months(rng.randint(1, 40), rng.randint(1, 12), rng.randint(0, 3)),
        generated=15,
        points=2,
        hints=[
            "Whatever the calendar must remember goes on `self`: `self.month = month`.",
            "In `advance`, ask first whether `self.month == 12`. If so, both the year and the month change.",
        ],
    ),
    Exercise(
        "Player",
        examples={
            "a new ruler": after_effects("Rajan"),
            "a bargain": after_effects("Rajan", {"gold": -10, "troops": 5}),
            "more than there is": after_effects("Rajan", {"food": -41}),
            "wild cheering": after_effects("Rajan", {"morale": 51, "gold": 70, "food": 70, "troops": 80}),
            "two rulers": script(
                """
                first, second = Player("Rajan"), Player("Mira")
                first.apply({"gold": 5})
                first.lands.append("Amberdale")
                first.skills.append("steel")
                first.lands, first.skills, second.stats, second.lands, second.skills
                """
            ),
        },
        generate=lambda rng: after_effects(any_name(rng), any_effects(rng), any_effects(rng)),
        generated=15,
        points=3,
        hints=[
            "`__init__` sets four attributes. Make the dictionary and both lists inside it, on `self`.",
            "In `apply`, loop with `for stat, change in effects.items():`.",
            "`max(0, ...)` is a floor, and `min(100, ...)` a ceiling. Only morale has the ceiling.",
        ],
    ),
    Exercise(
        "monthly_yield",
        examples={
            "a new ruler": call(ruler()),
            "three lands": call(ruler(3, troops=59)),
            "the last crumb": call(ruler(troops=100, food=4)),
            "famine": call(ruler(2, troops=170, food=4)),
            "one crumb short": call(ruler(troops=100, food=3)),
        },
        generate=lambda rng: call(any_ruler(rng)),
        generated=20,
        points=2,
        hints=[
            'Start with `lands = len(player.lands)`. The army eats `player.stats["troops"] // 10`.',
            "It is a famine when the food in store plus the change in food is below 0. Exactly 0 is not.",
        ],
    ),
    Exercise(
        "annex",
        examples={"a skill already known": call(ruler(1, ("steel",)), ruler(0, ("steel", "drill"), "Mira"))},
        generate=annexation,
        generated=15,
        points=3,
        hints=[
            "Use two loops: one over `loser.lands`, and one over `loser.skills`.",
            "Append a skill only if it is `not in winner.skills`. Empty the loser's lists last of all.",
        ],
    ),
    Exercise(
        "Declaration",
        examples={
            "the same again": declared("Ironfell", "Saltmere"),
            "the other way round": script('Declaration("A", "B") == Declaration("B", "A")'),
            "by keyword": script('Declaration(target="B", attacker="A").target'),
        },
        generate=lambda rng: declared(*rng.sample(PROVINCES, 2)),
        generated=5,
        hints=[
            "The line above `class` must be `@dataclass`.",
            "Each field is a name, a colon and a type, such as `attacker: str`. Their order matters.",
        ],
    ),
    Exercise(
        "CardOption",
        examples={
            "the last coin": affording({"gold": -40}, ruler()),
            "one coin short": affording({"gold": -41}, ruler()),
            "the second cost": affording({"gold": -5, "food": -50}, ruler()),
            "unpopular": affording({"morale": -60}, ruler()),
        },
        generate=lambda rng: affording(any_effects(rng), any_ruler(rng)),
        generated=20,
        points=3,
        hints=[
            "Loop over `self.effects.items()`, and work out what each stat would become.",
            "One stat below 0 is enough to `return False`. You only know `True` once the loop is over.",
            'Leave morale out with `stat != "morale" and ...`.',
        ],
    ),
    Exercise(
        "describe_effects",
        examples={
            "a bargain": call({"gold": -10, "troops": 5}),
            "a zero": call({"gold": 1, "food": 0, "morale": -1}),
            "only zeros": call({"food": 0}),
            "nothing": call({}),
        },
        generate=lambda rng: call(any_effects(rng)),
        points=2,
        hints=[
            'One part is `f"{change:+} {stat}"`. Make a list of the parts whose change is not 0.',
            'If that list is empty, return `"no change"`. Otherwise use `", ".join(parts)`.',
        ],
    ),
    Exercise(
        "open_options",
        examples={
            "one is too dear": choosing(ruler(), {"gold": -50}, {"food": -5}),
            "all are too dear": choosing(ruler(), {"gold": -50}, {"food": -50}),
        },
        generate=lambda rng: choosing(any_ruler(rng), *[any_effects(rng) for _ in range(3)]),
        generated=15,
        points=2,
        hints=[
            "Each option can answer for itself: `option.is_affordable(player)`.",
            "Build the list of affordable options first. If it is empty, return `options` instead.",
        ],
    ),
    Exercise(
        "Events",
        examples={
            "a quiet month": drawn(["Flood", "Dragon"], 0.3, 0.8, 0),
            "on the line": drawn(["Flood", "Dragon"], 0.3, 0.3, 0),
            "the first title": drawn(["Flood", "Dragon"], 0.3, 0.1, 0),
            "round and round": drawn(["Flood", "Dragon", "Mutiny"], 0.3, 0.1, 10),
        },
        generate=any_draw,
        generated=20,
        points=3,
        hints=[
            "`__init__` only keeps `table` and `chance` on `self`, for `draw` to use later.",
            "`sorted(self.table)` is a list of the titles. `pick % len(titles)` is always a position in it.",
        ],
    ),
]
