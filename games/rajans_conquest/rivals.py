"""How the five rivals decide and declare. Nothing here is told what the player has just chosen."""

from collections.abc import Sequence
from functools import cache
from random import Random

from games.rajans_conquest import content
from games.rajans_conquest.classes import (
    CardOption,
    Player,
)
from games.rajans_conquest.decisions import DECISIONS
from games.rajans_conquest.events import EVENTS
from games.rajans_conquest.rules import ConquestRules
from games.rajans_conquest.state import Campaign

# Saves name a card by its key here, so a key must never be reworded.
CARDS = DECISIONS | EVENTS
URGENT_TASTE = 4
EASY_PREY = 1.5
FICKLENESS = 0.25


@cache
def preferences(province: str, title: str, hungry: bool, gloomy: bool) -> list[int]:
    """The places of a card's options, from the rival's favourite down."""
    tastes = dict(zip(content.ATTRIBUTES, content.RIVALS[province].tastes, strict=True))
    if hungry:
        tastes["food"] = URGENT_TASTE
    if gloomy:
        tastes["morale"] = URGENT_TASTE
    worth = [sum(tastes[stat] * by for stat, by in effects.items()) for _, effects in CARDS[title].options]
    return sorted(range(len(worth)), key=lambda place: -worth[place])


def decide(
    province: str, rival: Player, title: str, options: Sequence[CardOption], rules: ConquestRules, rng: Random
) -> CardOption:
    stats = rival.stats
    roll = rng.random()
    order = preferences(
        province, title, stats["food"] < content.LEAN_FOOD, stats["morale"] < content.LOW_MORALE
    )
    if roll >= content.WHIM and options[order[0]].is_affordable(rival):
        return options[order[0]]
    ranked = rules.open_options(rival, [options[place] for place in order])
    if roll >= content.WHIM:
        return ranked[0]
    return ranked[int(roll / content.WHIM * len(ranked))]


def target(
    province: str, state: Campaign, standing: str | None, rules: ConquestRules, rng: Random
) -> str | None:
    """Whom a rival wants to fight. `standing` is its declaration so far."""
    me = state.players[province]
    temperament = content.RIVALS[province].temperament
    others = {home: each for home, each in state.players.items() if each.lands and home != province}
    if temperament == "warlike" or state.calendar.year >= content.YEAR_OF_NO_QUARTER:
        return _weakest(others, rules).lands[0]
    if temperament == "reckless":
        return rng.choice(list(others)) if standing is None or rng.random() < FICKLENESS else standing
    if temperament == "peaceful":
        return next((each.attacker for each in state.declarations if each.target == province), None)
    troops = me.stats["troops"]
    if temperament == "greedy":
        beatable = [home for home, each in others.items() if each.stats["troops"] <= troops]
        return max(beatable, key=lambda home: others[home].stats["gold"], default=None)
    prey = _weakest(others, rules)
    return prey.lands[0] if troops >= EASY_PREY * prey.stats["troops"] else None


def _weakest(others: dict[str, Player], rules: ConquestRules) -> Player:
    weakest = rules.weakest_realm(list(others.values()))
    if weakest is None:
        raise ValueError("`weakest_realm` gave None, though some realms still stand")
    return weakest


def commitment(province: str, rival: Player) -> int:
    return int(rival.stats["troops"] * content.RIVALS[province].share // 100)
