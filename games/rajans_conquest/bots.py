"""Computer players for the human's province."""

from collections.abc import Callable
from random import Random
from types import SimpleNamespace
from typing import Any

from games.rajans_conquest.classes import (
    MyRuler,
    Player,
    Realm,
)
from games.rajans_conquest.content import HOME, MONTHS, PROVINCES
from games.rajans_conquest.engine import Conquest
from games.rajans_conquest.rules import ConquestRules
from questbook.core.errors import IllegalMove
from questbook.game import Bot, random_bot

SURE_ENOUGH = 0.97
WORTH_A_WAR = 0.6
SAFE_AND_LIKELY = 0.55


def worth(stats: dict[str, int], lands: int) -> dict[str, float]:
    """What one more of each attribute is worth, in troops. Whatever is scarce is worth more."""
    shortfall = max(0, stats["troops"] // 10 - 6 * lands)
    return {
        "gold": 24 / (20 + stats["gold"]),
        "food": (14 + 5 * shortfall) / (10 + stats["food"]),
        "troops": 1,
        "morale": (stats["troops"] + 30) / (50 + stats["morale"]) if stats["morale"] < 95 else 0.2,
    }


def best_option(game: Conquest) -> int:
    prices = worth(game.player.stats, len(game.player.lands))
    options = game.options
    return max(
        game.legal_moves(),
        key=lambda move: sum([prices[stat] * by for stat, by in options[move - 1].effects.items()]),
    )


def sensible(game: Conquest, rng: Random) -> int:
    """Builds a fed and cheerful army, attacks where the odds are best, and guards its keep when it can."""
    if game.phase == "battle":
        return _sensible_commitment(game)
    if game.phase != "declare":
        return best_option(game)
    if game.calendar.month < MONTHS:
        return game.standing_move()
    held = game.player.stats["troops"]
    chances = {
        home: game.odds(*game.armies(game.rules.Declaration(HOME, home), held)) for home in game.rivals
    }
    prey = max(chances, key=lambda home: chances[home])
    threatened = any(each.target == HOME for each in game.state.declarations)
    return PROVINCES.index(prey) if threatened or chances[prey] >= WORTH_A_WAR else 0


def _sensible_commitment(game: Conquest) -> int:
    held = int(game.player.stats["troops"])
    _, enemy, best_odds = game.forecast(held)
    needed = game.garrison_needed(enemy)
    if needed is None or needed > held or best_odds >= SURE_ENOUGH:
        return held
    cautious_odds = game.forecast(held - needed)[2]
    return held - needed if cautious_odds >= SAFE_AND_LIKELY or best_odds < WORTH_A_WAR else held


def steward_move(game: Conquest) -> int | None:
    """The steward decides, but leaves war to the ruler: None from the eve of Battle Day."""
    if game.phase in ("decision", "event"):
        return best_option(game)
    if game.phase == "declare" and game.calendar.month < MONTHS:
        return game.standing_move()
    return None


def following(ruler: MyRuler) -> Bot:
    """A learner's ruler deals in options, rivals and troops. It gets copies, so it cannot change the game."""

    def bot(game: Conquest, rng: Random) -> Any:
        me = _copy(game.player)
        if game.phase == "battle":
            return _whole(ruler.commit(me, game.forecast(0)[1].sent), game.player.stats["troops"])
        if game.phase == "declare":
            rivals = {PROVINCES.index(home): _copy(each) for home, each in game.rivals.items()}
            answer = ruler.declare(me, list(rivals.values()))
            return 0 if answer is None else _move(rivals, answer, "`declare`", "one of `rivals`, or None")
        options = game.options
        offered = {
            move: game.rules.CardOption(options[move - 1].text, dict(options[move - 1].effects))
            for move in game.legal_moves()
        }
        return _move(offered, ruler.decide(me, list(offered.values())), "`decide`", "one of `options`")

    return bot


def _whole(sent: object, held: int) -> int:
    if not isinstance(sent, int) or not 0 <= sent <= held:
        raise IllegalMove(f"`commit` gave {sent!r:.60}. It must return a whole number from 0 to {held} here.")
    return int(sent)


def _move(offered: dict[int, Any], answer: object, method: str, wanted: str) -> int:
    for move, each in offered.items():
        if each is answer:
            return move
    raise IllegalMove(f"{method} gave {answer!r:.60}. It must return {wanted}.")


def _copy(player: Player) -> Realm:
    return SimpleNamespace(
        name=player.name, stats=dict(player.stats), lands=player.lands[:], skills=player.skills[:]
    )


def ruled_by(ruler_class: Callable[[], MyRuler]) -> Bot:
    """Each campaign gets a ruler of its own, so that one which remembers things starts afresh."""
    campaign: Conquest | None = None
    ruling: Bot = random_bot

    def bot(game: Conquest, rng: Random) -> Any:
        nonlocal campaign, ruling
        if game is not campaign:
            ruling = following(ruler_class())
            campaign = game
        return ruling(game, rng)

    return bot


def entrant(rules: ConquestRules) -> Bot:
    """The learner's own bot, from their rules."""
    return ruled_by(rules.MyRuler)


BOTS: dict[str, Bot] = {"sensible": sensible, "random": random_bot}
