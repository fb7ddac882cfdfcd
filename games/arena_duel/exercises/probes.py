"""How the checks look at answers that draw, wire up, test or fight, and how they judge what they saw."""

from collections.abc import Callable
from random import Random
from typing import Any

from games.arena_duel import content, planted, roster
from games.arena_duel.engine import Duel
from games.arena_duel.rules import DuelRules
from games.arena_duel.state import Choice, Contender, Options
from questbook.checking.probes import scratch_axes
from questbook.core.errors import QuestbookError
from questbook.course.exercise import Case

BALANCE_DUELS = 1000
FAIR_WINS = range(450, 551)
LONGEST_MEAN = 30
ENTRY_DUELS = 200
ENTRY_WINS = 160
TACTICS_DUELS = 200
TACTICS_WINS = 80
PRICED = ("health", "armor", "dodge", "parry", "attack")


def lines_drawn(draw: Callable[..., object], *healths: list[int]) -> dict[str, Any]:
    with scratch_axes() as ax:
        draw(ax, *healths)
        lines = [[tuple(point) for point in line.get_path().vertices.tolist()] for line in ax.lines]  # type: ignore[union-attr]
        return {"lines": lines, "x label": ax.get_xlabel(), "y label": ax.get_ylabel()}


def bars_drawn(draw: Callable[..., object], lengths: list[int]) -> dict[str, Any]:
    with scratch_axes() as ax:
        draw(ax, lengths)
        bars: list[Any] = list(ax.patches)
        return {
            "bar heights": [round(bar.get_height(), 6) for bar in bars],
            "first bar at": round(bars[0].get_x(), 6) if bars else None,
            "x label": ax.get_xlabel(),
            "y label": ax.get_ylabel(),
        }


def slider_made(
    make: Callable[..., Any], label: str, value: int, low: int, high: int, moved: object
) -> object:
    from ipywidgets import FloatSlider

    calls: list[object] = []
    slider = make(label, value, low, high, lambda *given: calls.append(given))
    if not isinstance(slider, FloatSlider):
        return None if slider is None else {"not a FloatSlider": type(slider).__name__}
    seen = {name: getattr(slider, name) for name in ("description", "value", "min", "max")}
    slider.step = 0.25
    seen["calls before a move"] = early = len(calls)
    slider.value = slider.min if slider.value > slider.min else slider.max
    seen["calls for one move"] = len(calls) - early
    slider.close()
    return seen


def bugs_missed(rules: DuelRules) -> dict[str, Any]:
    test = rules.test_choose_action
    rule = rules.choose_action
    # The sound rule is wrapped as the faulty ones are, so that only its behaviour tells it apart.
    if planted.objects_to(test, lambda fighter: rule(fighter)):
        return {"fails the right rule": True}
    return {"bugs missed": planted.missed_by(test, rule)}


def catches_every_bug(case: Case, seen: dict[str, Any], expected: object) -> str | None:
    if "bugs missed" not in seen:
        return (
            "Your test fails on the rule that has no bug. One assert expects what the design does not say. "
            "Run `test_choose_action(choose_action)` to see which."
        )
    missed = seen["bugs missed"]
    if len(missed) == len(planted.BUGS):
        return "Your test catches none of the bugs. Does it `assert` something about `choose(...)`?"
    if missed:
        return f"Your test passes a rule that {missed[0]}. Add a case in which that bug changes the answer."
    return None


def _fought(rules: DuelRules, left: Choice, right: Choice, duels: int, seed: int) -> dict[str, Any]:
    contenders = roster.pairing(Options(left, right), rules)
    dice = Random(seed)
    wins = rounds = 0
    for _ in range(duels):
        duel = Duel(rules, contenders, dice)
        rounds += duel.result()[1]
        if duel.state.foul:
            return {"refused": duel.state.foul}
        if duel.state.winner == 0:
            wins += 1
    return {"wins": wins, "mean rounds": rounds / duels}


def balance_found(rules: DuelRules, seed: int) -> dict[str, Any]:
    try:
        wally, ralph = (roster.rebalanced(side, rules.FAIR_DUEL) for side in content.REGULARS)
    except QuestbookError as refusal:
        return {"refused": str(refusal)}
    # A few duels are enough to turn down a hopelessly long match, which would be slow to try in full.
    glimpse = _fought(rules, wally, ralph, 20, seed)
    if glimpse["mean rounds"] > 2 * LONGEST_MEAN:
        return glimpse
    return _fought(rules, wally, ralph, BALANCE_DUELS, seed)


def is_short_and_fair(case: Case, seen: dict[str, Any], expected: object) -> str | None:
    if "refused" in seen:
        return str(seen["refused"])
    if seen["mean rounds"] > LONGEST_MEAN:
        return f"These duels are too long. They must last {LONGEST_MEAN} rounds or fewer on average."
    if seen["wins"] not in FAIR_WINS:
        favourite = "Wally" if seen["wins"] >= FAIR_WINS.stop else "Ralph"
        return (
            f"That is short enough, but {favourite} wins too often. Wally must win 450 to 550 of 1,000 duels."
        )
    return None


def entry_tried(rules: DuelRules, seed: int) -> dict[str, Any]:
    try:
        sheet = roster.admitted(rules.MY_FIGHTER, rules)
    except QuestbookError as refusal:
        return {"refused": str(refusal)}
    for regular in content.REGULARS.values():
        if all(sheet[key] == regular[key] for key in PRICED):
            return {"refused": f"Those are {regular['name']}'s stats. Spend the points your own way."}
    return {"wins": sum(_fought(rules, sheet, foe, ENTRY_DUELS, seed)["wins"] for foe in content.REGULARS)}


def entry_holds_its_own(case: Case, seen: dict[str, Any], expected: object) -> str | None:
    if "refused" in seen:
        return str(seen["refused"])
    if seen["wins"] < ENTRY_WINS:
        return f"Your fighter may enter, but must win {ENTRY_WINS} of the {2 * ENTRY_DUELS} trial duels."
    return None


def tactics_tried(rules: DuelRules, seed: int) -> dict[str, Any]:
    """Against Ralph too, because only he can make a fighter bleed."""
    fighter = Contender(content.REGULARS["ralph"] | {"name": "Your fighter"}, rules.my_tactics)
    seen = _fought(rules, fighter, "ralph", 40, seed)
    if "refused" not in seen:
        seen = _fought(rules, fighter, "wally", TACTICS_DUELS, seed)
    seen.pop("mean rounds", None)
    return seen


def tactics_hold_their_own(case: Case, seen: dict[str, Any], expected: object) -> str | None:
    if "refused" in seen:
        return f"Foul! {seen['refused']}"
    if seen["wins"] < TACTICS_WINS:
        return f"No fouls, but these tactics must win {TACTICS_WINS} of {TACTICS_DUELS} duels against Wally."
    return None
