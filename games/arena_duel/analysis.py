"""Single duels, trials and bug hunts, on the learner's own rules."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from games.arena_duel import content, narration, planted, roster
from games.arena_duel.engine import new_game, recorded_duel
from games.arena_duel.experiment import Sample
from games.arena_duel.state import Options
from questbook import cards
from questbook.core.errors import QuestbookError
from questbook.game import seeded
from questbook.keeping import record
from questbook.notebook.caller import metered
from questbook.simulation import confidence_interval

MOST_DUELS = 100_000


def _with_metered_tactics(options: dict[str, Any], rules: Any) -> dict[str, Any]:
    return options | {"tactics": metered(options.get("tactics"), rules)}


def told_duel(seed: int | None, options: dict[str, Any]) -> str:
    rules = record.learner_rules("arena_duel")
    duel = recorded_duel(rules, seed, **_with_metered_tactics(options, rules))
    return "\n".join(narration.transcript(duel.state, rules))


def unseen_duel(seed: int | None, options: dict[str, Any]) -> tuple[str, int]:
    rules = record.learner_rules("arena_duel")
    return new_game(rules, seed, **_with_metered_tactics(options, rules)).result()


def _could_be_luck(wins: int, decided: int) -> bool:
    low, high = confidence_interval(wins, decided)
    return low <= 0.5 <= high


def findings(sample: Sample) -> list[str]:
    """A headline, and the detail behind it."""
    rules, (left, right), (low, high) = sample.rules, sample.names, sample.interval()
    percent, draws = sample.percent(left), sample.winners.count(content.NOBODY)
    # A draw favours neither side, so it counts as half a win.
    fair = rules.is_balanced(percent + sample.percent(content.NOBODY) / 2)
    favourite = left if percent > sample.percent(right) else right
    verdict = "That looks balanced." if fair else f"{favourite} has the edge."
    if draws == len(sample.winners):
        verdict = "Nobody can win."
    elif not fair and _could_be_luck(sample.wins, len(sample.winners) - draws):
        verdict = "That is too few duels to tell who has the edge."
    return [
        f"{left} won {percent:.1f}% of {len(sample.winners):,} duels. {verdict}",
        f"95% interval: {low:.1f}% to {high:.1f}%. {right} won {sample.percent(right):.1f}%. "
        f"Draws: {draws:,}. A duel lasts {rules.mean_length(sample.lengths):.1f} rounds on average.",
        *([f"A foul loses the duel: {sample.foul}"] if sample.foul else []),
    ]


def trial_card(options: Options, duels: int, seed: int) -> cards.Card:
    rules = record.learner_rules("arena_duel")
    try:
        if not isinstance(duels, int) or not 1 <= duels <= MOST_DUELS:
            raise QuestbookError(f"`duels` must be a whole number from 1 to {MOST_DUELS:,}.")
        sample = Sample(
            rules,
            roster.pairing(replace(options, tactics=metered(options.tactics, rules)), rules),
            seeded(seed),
        )
        # Each call of a learner's rule has its own allowance of steps, which one huge call would use up.
        for done in range(0, duels, 100):
            sample.fight(min(100, duels - done))
        headline, *details = findings(sample)
    except QuestbookError as refusal:
        return cards.framed(cards.AMBER, str(refusal))
    left, drawn, right = map(sample.winners.count, (sample.names[0], content.NOBODY, sample.names[1]))
    bar = cards.shares_bar({cards.BLUE: left, cards.GREY: drawn, cards.RED: right})
    return cards.framed(cards.BLUE, headline, sum(map(cards.line, details), bar))


def bug_hunt_card(test: Callable[..., Any]) -> cards.Card:
    if not callable(test):
        return cards.framed(cards.AMBER, "Give `bug_hunt` your test's name, with no brackets or quotes.")
    try:
        rules = record.learner_rules("arena_duel")
        test, rule = metered(test, rules), rules.choose_action
        if planted.objects_to(test, rule):
            advice = cards.line("One of your asserts expects something that the design does not say.")
            return cards.framed(cards.AMBER, "Your test fails on the rule that has no bug.", advice)
        missed = planted.missed_by(test, rule)
    except QuestbookError as refusal:
        return cards.framed(cards.AMBER, str(refusal))
    lines = [cards.line(f"{'Missed' if bug in missed else 'Caught'}: {bug}") for bug in planted.BUGS]
    heading = f"Your test caught {len(planted.BUGS) - len(missed)} of {len(planted.BUGS)} planted bugs."
    return cards.framed(cards.AMBER if missed else cards.GREEN, heading, sum(lines, cards.NOTHING))
