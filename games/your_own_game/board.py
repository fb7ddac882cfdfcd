"""Arranges the sprites into a picture of the cave."""

from math import sin

from games.your_own_game import art
from games.your_own_game.content import DIE, GOLD, NIGHTS, NOISE
from games.your_own_game.engine import Hoard
from questbook.screen.motion import arc, between, phase
from questbook.screen.pen import INK
from questbook.screen.sprites import Frame, Stamp, block, label

PLACES = dict(zip(GOLD, art.PLINTHS, strict=True))
THIEF_X = 152
DOOR_X = 62
FLOOR = 70


def stamps(game: Hoard, move: str = "", progress: float = 1) -> list[Stamp]:
    """The cave, `progress` of the way through showing a move."""
    cave = game.state
    leaving = cave.awake or move == "sneak out"
    x: float = THIEF_X
    if leaving:
        # The thief comes back for the next night, unless that was the last.
        x = between(THIEF_X, DOOR_X, progress if game.finished else arc(progress))
    shake = 4 * sin(progress * 40) * (1 - progress) if cave.awake else 0
    roused = cave.awake and (progress < 1 or game.finished)
    if roused:
        mood = "awake"
    elif cave.noise >= DIE // 3:
        mood = "stirring"
    else:
        mood = "asleep"
    found = [art.cave().at(0, 0), art.dragon(mood).at(640 + shake, 112 + 3 * arc(progress))]
    for treasure, place in PLACES.items():
        found += [
            art.treasure(treasure).at(place, 92, alpha=0.2 if treasure in cave.taken else 1),
            label(f"{GOLD[treasure]} gold", 13, art.GOLD).at(place, 71),
            label(f"noise {NOISE[treasure]}", 12).at(place, 55),
            label(_risk(game, treasure), 12, "#ffb0a0").at(place, 39),
        ]
    found.append(art.thief().at(x, FLOOR - 14, flip=leaving and (progress < 0.5 or game.finished)))
    found.append(label(f"Bag: {cave.bag}", 15, art.GOLD).at(x, 186))
    if roused:
        found.append(art.flame().at(506, 176, scale=0.75 + 0.35 * arc(progress)))
    elif move in PLACES and progress < 1:
        flight = between(PLACES[move], THIEF_X - 28, progress), 92 + 90 * arc(progress)
        found.append(art.treasure(move).at(*flight, scale=1 - 0.6 * progress))
    if move in PLACES:
        found += _die(cave.roll, cave.awake, progress)
    loudness = min(cave.noise / DIE, 1)
    return [
        *found,
        label(f"Night {cave.night} of {NIGHTS}", 17, align="left").at(20, 338),
        label(f"Gold at home: {cave.gold} of {game.goal}", 17, art.GOLD, align="left").at(180, 338),
        label(f"Noise {cave.noise}", 17, align="right").at(566, 338),
        block("#4a3b70").stretched(578, 328, 204, 20),
        block("#ff6b4a" if mood != "asleep" else "#7fe0c3").stretched(580, 330, 200 * loudness, 16),
    ]


def _risk(game: Hoard, treasure: str) -> str:
    """The chance that this grab wakes the dragon, by the rule that the game is using."""
    if treasure not in game.legal_moves() or not game.rules.has("dragon_wakes"):
        return ""
    noise = game.state.noise + NOISE[treasure]
    waking = [roll for roll in range(1, DIE + 1) if game.rules.dragon_wakes(noise, roll)]
    return f"risk {len(waking) / DIE:.0%}"


def _die(roll: int, woke: bool, progress: float) -> list[Stamp]:
    tumbling = 1 - phase(progress, 0, 0.4)
    x = 350 - 90 * tumbling
    die = art.die("#ff6b4a" if woke else "#7fe0c3").at(x, 254, angle=360 * tumbling)
    return [die] if tumbling else [die, label(str(roll), 15, INK, None).at(x, 251)]


def still(game: Hoard) -> Frame:
    return Frame(art.SIZE, stamps(game))
