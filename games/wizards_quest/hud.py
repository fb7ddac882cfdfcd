"""What is written over the scene: health, signs, speech and the title."""

from functools import lru_cache

from games.wizards_quest import content, narration
from games.wizards_quest.art import SIZE, magic, shrines
from games.wizards_quest.art.brush import GOLD
from games.wizards_quest.puzzles import PUZZLES
from games.wizards_quest.signs import Sign
from games.wizards_quest.state import Fighter, Hero
from questbook.screen.pen import INK, Pen, text_width, wrap
from questbook.screen.sprites import Sprite, Stamp, block, label, sprite

PLATE = (250, 54)
BAR = 226
PARCHMENT = "#fff6df"
NIGHT = "#1d1740"
HEADING = "#8a3d8f"


@sprite(*PLATE)
def _plate(pen: Pen, name: str, has_meter: bool) -> None:
    pen.rect(1, 1, PLATE[0] - 2, PLATE[1] - 2, f"{NIGHT}dd", 9, edge="#e9c877")
    pen.text(12, 40, name, 14, "white", font="title", align="left", fit=150)
    pen.rect(11, 15, BAR + 2, 13, "#0d0a20", 3)
    if has_meter:
        pen.rect(11, 7, BAR + 2, 5, "#0d0a20", 2)


def _health_color(share: float) -> str:
    if share > 0.5:
        return "#5fdc7a"
    if share > 0.25:
        return "#ffb03c"
    return "#ff5a6e"


def fighter(name: str, status: Fighter, health: float, left: float) -> list[Stamp]:
    """A name, a health bar and, under it, the initiative meter."""
    bottom = SIZE[1] - PLATE[1] - 8
    share = min(1, max(0, health / status["full_health"]))
    color = _health_color(share)
    count = label(f"{round(health)}/{status['full_health']}", 12, GOLD, None, align="right")
    return [
        _plate(name, "meter" in status).at(left, bottom),
        block(color).stretched(left + 12, bottom + 16, BAR * share, 11),
        block("#7df3ff").stretched(left + 12, bottom + 8, BAR * min(1, status.get("meter", 0) / 100), 3),
        count.at(left + 12 + BAR, bottom + 40),
    ]


@lru_cache(maxsize=128)
def chip(text: str, color: str = PARCHMENT) -> Sprite:
    width = round(text_width(text, 12)) + 18
    pen = Pen(width, 22)
    pen.rect(1, 1, width - 2, 20, color, 10, edge=INK)
    pen.text(width / 2, 11, text, 12)
    return Sprite(pen.image())


def chips(signs: list[Sign], edge: float, direction: int) -> list[Stamp]:
    """A row of signs under a plate, growing to the right (1) or the left (-1) from `edge`."""
    stamps = []
    for sign in signs:
        picture = chip(sign.words, "#ff9d8f" if sign.alarming else PARCHMENT)
        left = edge if direction > 0 else edge - picture.size[0]
        stamps.append(picture.at(left, 273))
        edge += direction * (picture.size[0] + 4)
    return stamps


def exploring(hero: Hero, place: str) -> list[Stamp]:
    full = content.FOCUSES[hero["focus"]].health
    stamps = fighter(place, {"full_health": full}, hero["health"], 8)
    for index, name in enumerate(PUZZLES):
        stamps.append(shrines.sunbeam(name in hero["chests"]).at(284 + index * 31, 330, scale=0.5))
    for index, name in enumerate(sorted({*hero["items"]})):
        x = 772 - index * 52
        count = label(str(hero["items"].count(name)), 13)
        stamps += [magic.item(name).at(x, 332, scale=0.8), count.at(x + 14, 318)]
    return stamps


@lru_cache(maxsize=32)
def speech(speaker: str, words: str, width: int) -> Sprite:
    """A scroll of text, held at the middle of its top edge."""
    lines = wrap(words, 14, width - 30)
    height = 42 + 19 * len(lines)
    pen = Pen(width, height)
    pen.rect(2, 2, width - 4, height - 4, PARCHMENT, 12, edge=INK, width=2)
    pen.text(15, height - 19, speaker, 14, HEADING, font="title", align="left", fit=width - 30)
    for index, line in enumerate(lines):
        pen.text(15, height - 40 - 19 * index, line, 14, font="plain", align="left", fit=width - 30)
    return Sprite(pen.image(), (width / 2, height))


@sprite(30, 28, (15, 14))
def key_cap(pen: Pen, key: str) -> None:
    pen.rect(-13, -12, 26, 24, PARCHMENT, 5, edge=INK)
    pen.text(0, 0, key, 14)


@sprite(214, 344)
def _placard(pen: Pen, heading: str) -> None:
    pen.rect(2, 2, 210, 340, PARCHMENT, 12, edge=INK, width=2)
    pen.text(14, 321, heading, 15, HEADING, font="title", align="left", fit=186)
    pen.text(107, 20, "X steps back", 12, HEADING)


def placard(heading: str, paragraphs: list[str]) -> list[Stamp]:
    stamps = [_placard(heading).at(578, 8)]
    y = 303
    for paragraph in paragraphs:
        for line in wrap(paragraph, 14, 188):
            stamps.append(label(line, 14, INK, None, font="plain", align="left").at(592, y))
            y -= 18
        y -= 8
    return [*stamps, shrines.shrine(False).at(685, 50, scale=1.15)] if y > 170 else stamps


@sprite(470, 250)
def _choices(pen: Pen, focus: str, difficulty: str, robe: str, has_save: bool) -> None:
    pen.rect(2, 2, 466, 246, f"{NIGHT}d8", 14, edge="#e9c877", width=2)
    for index, line in enumerate(wrap(narration.OPENING, 15, 420)):
        pen.text(235, 222 - index * 21, line, 15, PARCHMENT, font="plain")
    rows = {
        "F": narration.FOCUS_NOTES[focus],
        "D": narration.DIFFICULTY_NOTES[difficulty],
        "R": f"Robe: {robe}",
    }
    if has_save:
        rows["L"] = "Load your saved quest"
    for index, (key, note) in enumerate(rows.items()):
        y = 164 - index * 30
        pen.rect(26, y - 11, 24, 22, PARCHMENT, 5)
        pen.text(38, y, key, 13)
        pen.text(62, y, note, 14, "white", font="plain", align="left", fit=390)
    pen.text(235, 32, f"{narration.QUESTION}  Y or N", 17, GOLD)


def title(hero: Hero, has_save: bool) -> list[Stamp]:
    choices = _choices(hero["focus"], hero["difficulty"], hero["robe"], has_save)
    return [label("Wizard's Quest", 48, GOLD, font="title").at(530, 316), choices.at(295, 24)]


def banner(heading: str, note: str, alpha: float) -> list[Stamp]:
    return [
        label(heading, 38, GOLD, font="title").at(400, 316, alpha=alpha),
        label(note, 16).at(400, 276, alpha=alpha),
    ]
