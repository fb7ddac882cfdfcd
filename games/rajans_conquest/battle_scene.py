"""The player's own battle, seen from the edge of the field. The player stands on the left."""

from math import ceil, sin

from games.rajans_conquest import narration
from games.rajans_conquest.art import furniture, people, scenes
from games.rajans_conquest.art.palette import GOLD, MAP_WIDTH
from games.rajans_conquest.content import HOME
from games.rajans_conquest.state import Army, Battle
from questbook.screen.motion import arc, ease, phase
from questbook.screen.sprites import Stamp, label

RANKS = 4
MOST_FIGURES = 20
MIDDLE = MAP_WIDTH / 2


def muster(attacker: Army, defender: Army) -> list[Stamp]:
    return _field(attacker, defender, None, 0)


def fight(battle: Battle, progress: float) -> list[Stamp]:
    stamps = _field(battle.attacker, battle.defender, battle.winner, progress)
    melee = phase(progress, 0.25, 0.68)
    if 0 < melee < 1:
        for spark in range(5):
            size = arc((melee * 4 + spark * 0.37) % 1) * 0.8
            stamps.append(furniture.clash().at(MIDDLE + spark * 23 % 44 - 22, 60 + spark * 24, scale=size))
    shown = phase(progress, 0.7, 0.78)
    return [*stamps, furniture.ribbon(narration.outcome(battle)).at(MIDDLE, 346, alpha=shown)]


def _field(attacker: Army, defender: Army, winner: str | None, progress: float) -> list[Stamp]:
    largest = max(army.sent + army.reserve for army in (attacker, defender))
    per_figure = max(1, ceil(largest / MOST_FIGURES))
    scenery = [scenes.battlefield(defender.province).at(0, 0)]
    figures = []
    words = []
    for army in (attacker, defender):
        side = -1 if army.province == HOME else 1
        x = MIDDLE + side * 186
        scenery.append(scenes.keep(army.province).at(x, 188, flip=side > 0))
        for guard in range(ceil(army.reserve / per_figure)):
            place = x - side * (guard % 10 * 11 - 48), 170 - guard // 10 * 9
            scenery.append(people.soldier(army.province, False).at(*place, scale=0.5, flip=side > 0))
        scenery.append(scenes.standard(army.province).at(MIDDLE + side * 238, 44, flip=side > 0))
        figures += _ranks(army, side, per_figure, winner, progress)
        words += [
            label(f"{army.reserve} held back", 12).at(x, 306),
            label(f"{army.province}: {army.sent}", 15, GOLD, font="title").at(MIDDLE + side * 130, 12),
        ]
    return scenery + sorted(figures, key=lambda stamp: -stamp.y) + words


def _ranks(army: Army, side: int, per_figure: int, winner: str | None, progress: float) -> list[Stamp]:
    count = ceil(army.sent / per_figure)
    stamps = []
    fallen = round(count * army.lost / army.sent) if army.sent else 0
    charge = ease(phase(progress, 0, 0.3))
    after = phase(progress, 0.7, 1)
    fleeing = after > 0 and winner != army.province
    cheering = after > 0 and not fleeing
    fled = after if fleeing else 0
    hop_height = 9 if cheering else 3
    for number in range(count):
        file, rank = divmod(number, RANKS)
        away = 84 + file * 29 + rank % 2 * 12 - 62 * charge
        y = 126 - rank * 30 - file % 2 * 3
        falls = phase(progress, 0.35 + number * 0.03, 0.42 + number * 0.03) if number < fallen else 0
        if falls:
            figure = people.soldier(army.province, False)
            x = MIDDLE + side * away
            stamps.append(figure.at(x, y, flip=side > 0, angle=-side * 85 * falls, alpha=1 - after))
            continue
        hop = abs(sin(progress * 45 + number)) * hop_height if progress > 0 else 0
        figure = people.soldier(army.province, progress > 0 and not cheering)
        x = MIDDLE + side * (away + 60 * fled)
        faces_left = side < 0 if fleeing else side > 0
        stamps.append(figure.at(x, y + hop, flip=faces_left, alpha=1 - fled))
    return stamps
