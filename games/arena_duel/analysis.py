"""Single duels, trials and bug hunts, on the learner's own rules."""

from collections.abc import Callable, Iterator
from typing import Any

from games.arena_duel import content, narration, planted, roster
from games.arena_duel.engine import new_game, recorded_duel
from games.arena_duel.experiment import Sample
from games.arena_duel.rules import DuelRules
from games.arena_duel.state import Options
from questbook import cards
from questbook.cards.speaking import speaks_plainly
from questbook.checking.guard import guarded
from questbook.checking.live.guarding import count_steps_in
from questbook.core.errors import QuestbookError
from questbook.game import seeded
from questbook.keeping import record
from questbook.notebook import trials
from questbook.simulation import Tally, confidence_interval

MOST_DUELS = 100_000
DUELS_A_BATCH = 100


def _learner_rules() -> DuelRules:
    return record.learner_rules("arena_duel")


def told_duel(seed: int | None, options: dict[str, Any]) -> str:
    rules = _learner_rules()
    count_steps_in(options.get("tactics"))
    with guarded():
        duel = recorded_duel(rules, seed, **options)
        return "\n".join(narration.transcript(duel.state, rules))


def unseen_duel(seed: int | None, options: dict[str, Any]) -> tuple[str, int]:
    rules = _learner_rules()
    count_steps_in(options.get("tactics"))
    with guarded():
        return new_game(rules, seed, **options).result()


def findings(sample: Sample) -> list[str]:
    """A headline, and the detail behind it."""
    right = sample.names[1]
    low, high = sample.interval()
    rates = (
        f"95% interval: {low:.1f}% to {high:.1f}%. {right} won {sample.percent(right):.1f}%. "
        f"Draws: {sample.winners.count(content.NOBODY):,}."
    )
    length, *fouls = _notes(sample)
    return [_headline(sample), f"{rates} {length}", *fouls]


def _headline(sample: Sample) -> str:
    left = sample.names[0]
    return f"{left} won {sample.percent(left):.1f}% of {len(sample.winners):,} duels. {_balance(sample)}"


def _balance(sample: Sample) -> str:
    left, right = sample.names
    decided = len(sample.winners) - sample.winners.count(content.NOBODY)
    if decided == 0:
        return "Nobody can win."
    # A draw favours neither side, so it counts as half a win.
    if sample.rules.is_balanced(sample.percent(left) + sample.percent(content.NOBODY) / 2):
        return "That looks balanced."
    low, high = confidence_interval(sample.wins, decided)
    if low <= 0.5 <= high:
        return "That is too few duels to tell who has the edge."
    favourite = left if sample.percent(left) > sample.percent(right) else right
    return f"{favourite} has the edge."


def _notes(sample: Sample) -> list[str]:
    notes = [f"A duel lasts {sample.rules.mean_length(sample.lengths):.1f} rounds on average."]
    if sample.foul:
        notes.append(f"A foul loses the duel: {sample.foul}")
    return notes


@speaks_plainly
def try_pairing(options: Options, duels: int, seed: int) -> None:
    rules = _learner_rules()
    count_steps_in(options.tactics)
    with guarded():
        sample = Sample(rules, roster.pairing(options, rules), seeded(seed))

    def summary(tally: Tally) -> list[str]:
        return [_headline(sample), *_notes(sample)]

    trials.trial(_batches(sample, duels), duels, summary, most=MOST_DUELS, noun="duels")


def _batches(sample: Sample, duels: int) -> Iterator[Tally]:
    """The learner's own `run_duels` fights them, so they cannot come one by one."""
    for done in range(0, duels, DUELS_A_BATCH):
        sample.fight(min(DUELS_A_BATCH, duels - done))
        winners = sample.winners[done:]
        wins = {name: winners.count(name) for name in sample.names}
        yield Tally(len(winners), wins, winners.count(content.NOBODY), sum(sample.lengths[done:]))


def bug_hunt_card(test: Callable[..., Any]) -> cards.Card:
    if not callable(test):
        return cards.framed(cards.AMBER, "Give `bug_hunt` your test's name, with no brackets or quotes.")
    count_steps_in(test)
    try:
        with guarded():
            rule = _learner_rules().choose_action
            if planted.objects_to(test, rule):
                advice = cards.line("One of your asserts expects something that the design does not say.")
                return cards.framed(cards.AMBER, "Your test fails on the rule that has no bug.", advice)
            missed = planted.missed_by(test, rule)
    except QuestbookError as refusal:
        return cards.framed(cards.AMBER, str(refusal))
    lines = [cards.line(f"{'Missed' if bug in missed else 'Caught'}: {bug}") for bug in planted.BUGS]
    heading = f"Your test caught {len(planted.BUGS) - len(missed)} of {len(planted.BUGS)} planted bugs."
    return cards.framed(cards.AMBER if missed else cards.GREEN, heading, sum(lines, cards.NOTHING))
