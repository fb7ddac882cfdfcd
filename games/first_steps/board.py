"""Arranges the sprites into a picture of the riverside."""

from math import sin

from games.first_steps import art
from games.first_steps.content import TUNICS
from games.first_steps.engine import TollBridge
from questbook.screen.motion import arc, between, ease, phase
from questbook.screen.scenery import ribbon
from questbook.screen.sprites import Frame, label

PLACES = {"start": 170, "chop": 116, "sell": 222, "pay": 458, "over": 750}
TROLL_X = 556
MOST_LOGS_SHOWN = 15
ARRIVAL = 0.55


def picture(game: TollBridge, came_from: str, place: str, progress: float) -> Frame:
    """The traveller `progress` of the way through walking to a place, and working there."""
    state = game.state
    rules = game.rules
    walked = phase(progress, 0, 1 if place == "over" else ARRIVAL)
    worked = phase(progress, ARRIVAL, 1)
    x = between(PLACES[came_from], PLACES[place], ease(walked))
    flip = place == "chop" or (place == "sell" and came_from == "pay" and walked < 1)
    step = abs(sin(progress * 22)) * 4 if 0 < walked < 1 and came_from != place else 0
    swinging = place == "chop" and 0 < worked < 1 and int(worked * 4) % 2 == 1
    # Once he is paid, the troll hops down into the river, out of the way.
    hopped = phase(progress, 0, 0.25) if state.crossed else 0
    troll_y = between(_road(TROLL_X), -6, hopped) + 40 * arc(hopped)
    troll_scale = between(0.95, 0.8, hopped)
    goat_x = x + (62 if flip else -58)
    stamps = [
        art.riverside().at(0, 0),
        art.signpost(str(rules.TOLL)).at(380, 84),
        art.speech(str(state.troll_says)).at(TROLL_X, troll_y + 120 * troll_scale, scale=troll_scale),
        art.goat().at(goat_x, _road(goat_x) - 4 + step, flip=flip),
        art.hero(TUNICS.get(rules.TUNIC_COLOR, "grey"), swinging).at(x, _road(x) + step, flip=flip),
        label(str(rules.HERO_NAME), 13, fit=96).at(x, _road(x) - 14),
        art.troll(place == "pay").at(TROLL_X, troll_y, scale=troll_scale),
        art.satchel().at(8, 276),
        art.coin().at(28, 276, scale=1.2),
        label(str(rules.purse_text(state.coins)), 16, art.GOLD, None, align="left", fit=116).at(43, 276),
        art.log_end().at(176, 276),
        label(f"Logs: {state.logs}", 16, outline=None, align="left", fit=104).at(191, 276),
    ]
    if hopped == 1:
        stamps.append(art.wave().at(TROLL_X, 0))
    if state.crossed and progress == 1:
        stamps.append(ribbon("You crossed the bridge!").at(540, 240, scale=0.9))
    places_for_logs = [(row, n) for row in range(5) for n in range(5 - row)]
    pile = places_for_logs[: min(state.logs, MOST_LOGS_SHOWN)]
    stamps += [art.log_end().at(14 + n * 16 + row * 8, 14 + row * 13) for row, n in pile]
    if place == "sell" and 0 < worked < 1:
        stamps += [art.coin().at(x + n * 30 * worked, 120 + 50 * arc(worked)) for n in (-1, 0, 1)]
    return Frame(art.SIZE, stamps)


def _road(x: float) -> float:
    return 60 + 32 * arc(phase(x, 405, 705))


def still(game: TollBridge) -> Frame:
    place = "over" if game.finished else "start"
    return picture(game, place, place, 1)
