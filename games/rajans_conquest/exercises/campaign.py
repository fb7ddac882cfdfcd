"""Exercises on the cycle, the save, the panel and the bot."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from random import Random
from string import ascii_letters, digits, punctuation
from typing import Any

from games.rajans_conquest.bots import entrant
from games.rajans_conquest.content import ATTRIBUTES
from games.rajans_conquest.engine import new_game
from games.rajans_conquest.exercises.props import File, Player, any_ruler, ruler
from games.rajans_conquest.rules import ConquestRules
from games.rajans_conquest.state import Effects
from questbook.checking.probes import scratch_axes
from questbook.core.errors import QuestbookError
from questbook.course.exercise import Case, Exercise, call, script
from questbook.simulation import finished_games

# Playing on until one side leads tells a good ruler from a lucky one in fewer games than a fixed number does.
LEAD_NEEDED = 7
MOST_CAMPAIGNS = 61
NAME_CHARACTERS = f"{ascii_letters}{digits}{punctuation}     éÑßж中²٣"


def stepping(month: int, event: bool, steps: int, resumed: tuple[str, int] | None = None) -> Case:
    resume = f"manager.phase, manager.decisions_left = {resumed}" if resumed else ""
    return script(f"""
        calendar, ended = Calendar(1, {month}), []
        def end_month():
            ended.append(calendar.month)
            return {event}
        manager = GameManager(calendar, end_month)
        {resume}
        for step in range({steps}):
            manager.step()
        manager.phase, manager.decisions_left, calendar.month, ended
    """)


def saving(players: list[Player], month: int) -> Case:
    return script(
        f'GameState(file).save(players, {{"month": {month}}})\nfile.data', players=players, file=File()
    )


def loading(players: list[Player], month: int) -> Case:
    code = """
        players, progress = GameState(file).load()
        players[0].apply({"gold": 1})
        [(each.name, each.stats, each.lands, each.skills) for each in players], progress
    """
    return script(
        code, file=File({"players": [asdict(each) for each in players], "progress": {"month": month}})
    )


def any_record(rng: Random) -> Case:
    return rng.choice([saving, loading])(
        [any_ruler(rng) for _ in range(rng.randint(1, 3))], rng.randint(1, 12)
    )


def any_realms(rng: Random) -> Case:
    players = [any_ruler(rng) for _ in range(rng.randint(1, 4))]
    for player in players:
        player.lands = player.lands if rng.random() < 0.7 else []
    return call(players)


def lines_plotted(plot: Callable[..., object], history: list[Effects]) -> dict[str, Any]:
    with scratch_axes() as ax:
        # Laying a legend out costs more than the rest of the check, so the call is only noted.
        legends: list[object] = []
        vars(ax)["legend"] = lambda *given, **keywords: legends.append(given)
        try:
            plot(ax, history)
        finally:
            del vars(ax)["legend"]
        lines = [(str(line.get_label()), line.get_ydata()) for line in ax.lines]
        named = [("no label" if label.startswith("_") else label, heights) for label, heights in lines]
        return {"lines": sorted(named, key=lambda line: line[0]), "legend": bool(legends)}


def slider_made(make: Callable[..., Any], held: int, on_slide: object) -> object:
    from ipywidgets import IntSlider

    heard: list[object] = []
    slider = make(held, lambda value: heard.append(value if isinstance(value, int) else "not a number"))
    if slider is None:
        return None
    if not isinstance(slider, IntSlider):
        raise QuestbookError("Return the `IntSlider` itself, with nothing round it.")
    try:
        seen = {"min": slider.min, "max": slider.max, "value": slider.value}
        heard.clear()
        slider.value = held // 2
        return seen | {f"on_slide gets, after a slide to {held // 2}": heard}
    finally:
        for widget in (slider.layout, slider.style, slider):
            widget.close()


def campaigns_won(rules: ConquestRules, seed: int) -> dict[str, int]:
    score = {"won": 0, "lost": 0}
    for game in finished_games(partial(new_game, rules), entrant(rules), MOST_CAMPAIGNS, seed):
        score["won" if game.winner == "player" else "lost"] += 1
        if abs(score["won"] - score["lost"]) == LEAD_NEEDED:
            break
    return score | {"months played in the last": game.rounds}


def wins_enough(case: Case, score: dict[str, int], expected: object) -> str | None:
    if score["won"] > score["lost"]:
        return None
    return (
        f"Your ruler won {score['won']} and lost {score['lost']}, the last after "
        f"{score['months played in the last']} months. It must win more than it loses."
    )


EXERCISES = [
    Exercise(
        "GameManager",
        examples={
            "at the start": stepping(1, False, 0),
            "one decision": stepping(1, False, 1),
            "three decisions": stepping(1, False, 3),
            "a new month": stepping(1, False, 4),
            "an event strikes": stepping(11, True, 4),
            "an event is answered": stepping(1, True, 5),
            "Battle Day": stepping(12, False, 4),
            "after the battle": stepping(12, True, 5),
            "the next year's Battle Day": stepping(12, False, 53),
            "resumed from a save": stepping(5, False, 1, ("decision", 1)),
        },
        generate=lambda rng: stepping(rng.randint(1, 12), rng.random() < 0.5, rng.randint(1, 60)),
        generated=10,
        points=5,
        hints=[
            "`step` is one `if`, one `elif` and one `else`: the three rows of the table.",
            'The `elif` needs two things: the phase is `"declare"`, and `self.calendar.months_left() == 0`.',
            "Call `self.end_month()` once, with brackets, and keep its answer. Then advance the calendar.",
        ],
    ),
    Exercise(
        "save_file_name",
        examples={
            "a plain name": call("Rajan"),
            "a space and a number": call("Mira 2"),
            "a way out of the folder": call("../Zoë"),
            "every safe character": call("abcdefghijklmnopqrstuvwxyz0123456789"),
            "capitals": call("ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
            "every mark on the keyboard": call(punctuation),
            "a digit that is not 0 to 9": call("Mira²"),
            "spaces at both ends": call(" Oru  II "),
        },
        generate=lambda rng: call("".join(rng.choices(NAME_CHARACTERS, k=rng.randint(1, 16)))),
        part="controls",
        points=2,
        hints=[
            "Start with empty text. Loop over `name.lower()`, and add one character each time.",
            'A character is safe if it is `in "abcdefghijklmnopqrstuvwxyz0123456789"`.',
        ],
    ),
    Exercise(
        "GameState",
        examples={
            "saving": saving([ruler(2, ("steel",))], 4),
            "loading": loading([ruler(2, ("steel",), gold=7), ruler(0, name="Mira")], 4),
            "nothing saved yet": script("GameState(file).load()", file=File()),
        },
        generate=any_record,
        generated=8,
        part="controls",
        points=5,
        hints=[
            "`save` builds a list with one dictionary for each player, and calls `self.file.write` once.",
            'In `load`, start each ruler with `Player(record["name"])`. Then set its other three attributes.',
            'Finish with `return players, data["progress"]`.',
        ],
    ),
    Exercise(
        "plot_fortunes",
        examples={"two months": call([ruler().stats, ruler(gold=44, food=43, troops=31, morale=49).stats])},
        generate=lambda rng: call([{stat: rng.randint(0, 99) for stat in ATTRIBUTES} for _ in range(3)]),
        generated=2,
        probe=lines_plotted,
        result_label="plots",
        part="analysis",
        points=2,
        hints=[
            "Loop over the four names. For each, `[month[stat] for month in history]` is its line.",
            "Give each line `label=stat`, and call `ax.legend()` after the loop.",
        ],
    ),
    Exercise(
        "troop_slider",
        examples={"a small army": call(30, print)},
        generate=lambda rng: call(rng.randint(101, 900), print),
        generated=1,
        probe=slider_made,
        result_label="makes",
        part="controls",
        points=3,
        hints=[
            "`IntSlider` takes `value`, `min` and `max` as keyword arguments.",
            '`observe` hands over a dictionary, so unwrap it: `lambda change: on_slide(change["new"])`.',
        ],
    ),
    Exercise(
        "weakest_realm",
        examples={
            "the second": call([ruler(troops=9), ruler(troops=4, name="Mira")]),
            "level": call([ruler(), ruler(name="Mira")]),
            "conquered already": call([ruler(0, troops=1), ruler(name="Mira")]),
            "nobody": call([]),
            "no troops left": call([ruler(), ruler(troops=0, name="Mira")]),
            "wide lands, few troops": call([ruler(), ruler(5, troops=9, name="Mira")]),
        },
        generate=any_realms,
        generated=15,
        points=2,
        hints=[
            "First make a list of the players who have any lands. If it is empty, return `None`.",
            '`min` takes a `key`, as `sorted` does: `lambda player: player.stats["troops"]`.',
        ],
    ),
    Exercise(
        "MyRuler",
        examples={"a trial": call(1)},
        probe=campaigns_won,
        plays_game=True,
        judge=wins_enough,
        result_label="scores",
        steps=7_000_000,
        part="bot",
        points=5,
        hints=[
            '`max(options, key=lambda option: option.effects.get("troops", 0))` picks the most troops.',
            "An army that starves or sulks is weak. Choose food when it is below 30, and morale below 60.",
            "Declare on `weakest_realm(rivals)`, and commit every troop. Then look for something cleverer.",
        ],
    ),
]
