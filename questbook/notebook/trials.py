"""`trial`: plays many games on a learner's code, and shows how they went. Every game's trial is this one."""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle

from questbook import cards
from questbook.checking.guard import LEARNER_FAULTS, meter
from questbook.core.errors import QuestbookError
from questbook.game import Game
from questbook.notebook.flaws import Flaw, account_card, account_of, explained
from questbook.simulation import Tally, confidence_interval, game_seeds

SIDE_COLORS = (cards.GREEN, cards.RED, cards.BLUE, cards.AMBER)


def trial(
    batches: Iterator[Tally],
    games: int,
    summary: Callable[[Tally], Sequence[str]],
    *,
    most: int,
    noun: str = "games",
) -> None:
    """`batches` plays `games` as it is read. `summary` gives the heading, and any lines to end with."""
    if type(games) is not int or not 1 <= games <= most:
        raise QuestbookError(f"`{noun}` must be a whole number from 1 to {most:,}.")
    tally = Tally()
    try:
        with explained():
            for batch in batches:
                tally.absorb(batch)
                meter.start_afresh()
            heading, *notes = summary(tally)
    except Flaw as flaw:
        account_card("The trial stopped.", str(flaw)).show()
        return
    body = sum(map(cards.line, _rates(tally) + notes), _bar(tally))
    body += cards.line("Each likely range is a 95% confidence interval.", faint=True)
    cards.framed(cards.BLUE, heading, body).show()


def one_by_one(play: Callable[[int], Game], games: int, seed: int) -> Iterator[Tally]:
    """Batches of one game each. `play(seed)` gives a finished game."""
    for game_seed in game_seeds(games, seed):
        try:
            game = play(game_seed)
        except LEARNER_FAULTS as error:
            account = str(error) if isinstance(error, Flaw) else account_of(error)
            raise Flaw(f"{account}\nThat game's seed was {game_seed}.") from None
        batch = Tally()
        batch.add(game)
        yield batch


def _rates(tally: Tally) -> list[str]:
    outcomes = dict(tally.wins)
    if tally.ties:
        outcomes["nobody"] = tally.ties
    lines = []
    for winner, count in outcomes.items():
        low, high = confidence_interval(count, tally.games)
        rate = count / tally.games
        likely = f"likely {low:.1%} to {high:.1%} in the long run"
        lines.append(f"Won by {winner}: {count:,}, or {rate:.1%} ({likely}).")
    return lines


def _bar(tally: Tally) -> cards.Card:
    """The first side's wins, then the ties, then the other sides' wins."""
    shares = list(zip(cycle(SIDE_COLORS), tally.wins.values()))
    shares.insert(1, (cards.GREY, tally.ties))
    return cards.shares_bar(shares)
