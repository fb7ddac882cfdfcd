from questbook.course.exercise import Mistake
from solutions.rajans_conquest.player import Player


def weakest_realm(players: list[Player]) -> Player | None:
    standing = [player for player in players if len(player.lands) > 0]
    if len(standing) == 0:
        return None
    return min(standing, key=lambda player: player.stats["troops"])


def weakest_realm_by_sorting(players: list[Player]) -> Player | None:
    ranked = sorted((each for each in players if each.lands), key=lambda each: each.stats["troops"])
    return ranked[0] if ranked else None


OTHER_ANSWERS = [weakest_realm_by_sorting]

MISTAKES = [
    Mistake(
        "pick-on-the-conquered",
        "pick on the conquered",
        {" if len(player.lands) > 0": ""},
        "A ruler with no lands is out of the game. Leave them out before you look for the weakest.",
        "Ask where the army would march to.",
    ),
    Mistake(
        "return-the-number",
        "return the number",
        {'["troops"])': '["troops"]).stats["troops"]'},
        "This returns the smallest army, and not its ruler. Give `min` the players, with a `key`.",
        "`key` says what to compare. What comes back is still the item.",
    ),
    Mistake(
        "filter-and-then-search-everyone",
        "filter, and then search everyone",
        {"min(standing,": "min(players,"},
        "Someone with no lands is picked. Give `min` your shorter list, and not `players`.",
        "Ask what the shorter list was for.",
    ),
    Mistake(
        "search-an-empty-list",
        "search an empty list",
        {"    if len(standing) == 0:\n        return None\n": ""},
        "`min` fails on an empty list. If nobody has lands, return `None` before you call it.",
        "Run `min([])`, and read the error.",
    ),
]
