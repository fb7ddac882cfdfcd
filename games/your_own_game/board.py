"""Arranges the sprites into a picture of the cave."""

from math import sin

from games.your_own_game import art
from games.your_own_game.content import DIE, GOLD, NIGHTS, NOISE
from games.your_own_game.engine import Hoard
from questbook.screen.motion import arc, between
from questbook.screen.sprites import Frame, Stamp, block, label

PLACES = {"coins": 250, "goblet": 350, "crown": 450}
THIEF_X, DOOR_X, FLOOR = 150, 62, 70


def stamps(game: Hoard, move: str = "", progress: float = 1) -> list[Stamp]:
    """The cave, `progress` of the way through showing a move."""
    cave = game.state
    leaving = cave.awake or move == "sneak out"
    x = between(THIEF_X, DOOR_X, arc(progress) if not game.finished else progress) if leaving else THIEF_X
    shake = 4 * sin(progress * 40) * (1 - progress) if cave.awake else 0
    mood = "awake" if cave.awake else "stirring" if cave.noise >= DIE // 3 else "asleep"
    found = [art.cave().at(0, 0), art.dragon(mood).at(640 + shake, 112 + 3 * arc(progress))]
    for treasure, place in PLACES.items():
        found += [
            art.treasure(treasure).at(place, 92, alpha=0.2 if treasure in cave.taken else 1),
            label(f"{GOLD[treasure]} gold", 13, art.GOLD).at(place, 76),
            label(f"noise {NOISE[treasure]}", 12).at(place, 59),
        ]
    found.append(art.thief().at(x, FLOOR - 14, flip=leaving and progress < 0.5))
    found.append(label(f"Bag: {cave.bag}", 15, art.GOLD).at(x, 186))
    if cave.awake and (progress < 1 or game.finished):
        found.append(art.flame().at(506, 176, scale=0.75 + 0.35 * arc(progress)))
    elif move in PLACES and progress < 1:
        flight = between(PLACES[move], THIEF_X - 28, progress), 92 + 90 * arc(progress)
        found.append(art.treasure(move).at(*flight, scale=1 - 0.6 * progress))
    loudness = min(cave.noise / DIE, 1)
    return [
        *found,
        label(f"Night {cave.night} of {NIGHTS}", 17, align="left").at(20, 338),
        label(f"Gold at home: {cave.gold} of {game.goal}", 17, art.GOLD, align="left").at(180, 338),
        label(f"Noise {cave.noise}", 17, align="right").at(566, 338),
        block("#4a3b70").stretched(578, 328, 204, 20),
        block("#ff6b4a" if mood != "asleep" else "#7fe0c3").stretched(580, 330, 200 * loudness, 16),
    ]


def still(game: Hoard) -> Frame:
    return Frame(art.SIZE, stamps(game))
