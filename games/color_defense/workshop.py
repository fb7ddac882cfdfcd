"""The picture between games: the complex with its annexes, and the tech tree."""

from collections.abc import Iterator
from math import atan2, degrees, dist

from games.color_defense import hud
from games.color_defense.art import annexes, pieces
from games.color_defense.art.palette import CARD, FAINT, GOLD, GOOD, PALE, PANEL, PRISM
from games.color_defense.content import COMPLEX_UPGRADES, TECHS, UPGRADES
from games.color_defense.saving import Savings
from games.color_defense.state import colors_of
from games.color_defense.towers import KINDS
from questbook.screen.pen import Pen
from questbook.screen.sprites import Frame, Stamp, block, label, sprite

ANNEX_CARD = (74, 50)
TECH_CARD = (132, 62)
PLACES = {name: (46 + 78 * number, 78) for number, name in enumerate(COMPLEX_UPGRADES)} | {
    name: (410 + 150 * (number % 3), 326 - 116 * (number // 3)) for number, name in enumerate(TECHS)
}


def upgrade_at(x: float, y: float) -> str | None:
    for name, (across, up) in PLACES.items():
        width, height = TECH_CARD if name in TECHS else ANNEX_CARD
        # An annex stands above its card, and a click on it counts too.
        annex_height = 0 if name in TECHS else 80
        if abs(x - across) <= width / 2 and -height / 2 <= y - up <= height / 2 + annex_height:
            return name
    return None


def neighbour(name: str, across: int, up: int) -> str:
    """The nearest upgrade in an arrow key's direction."""
    x, y = PLACES[name]
    ahead = [each for each, at in PLACES.items() if (at[0] - x) * across + (at[1] - y) * up > 0]
    return min(ahead, key=lambda each: dist(PLACES[each], (x, y)), default=name)


@sprite(140, 70, (70, 35))
def _card(pen: Pen, name: str, level: int, price: int, within_means: bool, chosen: bool) -> None:
    upgrade = UPGRADES[name]
    width, height = TECH_CARD if name in TECHS else ANNEX_CARD
    shift = 24 if name in TECHS else 0
    if chosen:
        edge = GOLD
    elif level:
        edge = GOOD
    else:
        edge = "#566190"
    pen.rect(-width / 2, -height / 2, width, height, CARD, 8, edge=edge, width=3 if chosen else 1.5)
    pen.text(shift, 14, upgrade.title, 12, PALE, fit=72)
    for pip in range(upgrade.levels):
        pen.circle(
            shift + 10 * pip - 5 * (upgrade.levels - 1), 0, 3, GOOD if pip < level else None, edge=FAINT
        )
    if level == upgrade.levels:
        pen.text(shift, -14, "Yours", 11, GOOD)
    else:
        pen.text(shift, -14, f"{price} prisms", 11, PRISM if within_means else "#7d87a8", fit=66)


def _picture(name: str, savings: Savings) -> Iterator[Stamp]:
    x, y = PLACES[name]
    alpha = 0.4 if savings.lacking(name) else 1
    if name in COMPLEX_UPGRADES:
        yield annexes.annex(name, savings.level(name)).at(x, y + 32)
    elif name in KINDS:
        maker = KINDS[name]
        # The freeze ray is the learner's class, and may not be written yet.
        colors = colors_of(maker()) if isinstance(maker, type) else ("red", "blue")
        yield from hud.icon(name, colors, x - 39, y, 1, alpha)
    else:
        yield annexes.gadget(name).at(x - 39, y, alpha=alpha)
    if savings.lacking(name):
        yield hud.padlock().at(x - 39, y)


def frame(savings: Savings, chosen: str) -> Frame:
    stamps = [annexes.backdrop().at(0, 0), block(PANEL).stretched(0, 0, 800, 40)]
    for name, tech in TECHS.items():
        for need in tech.needs:
            start = (PLACES[need][0], PLACES[need][1] - 30)
            end = (PLACES[name][0], PLACES[name][1] + 30)
            angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
            branch = block(GOOD if savings.level(need) else "#566190")
            stamps.append(branch.stretched(*start, dist(start, end), 2.5, angle))
    for name, place in PLACES.items():
        looks = savings.level(name), savings.price(name), not savings.objection(name), name == chosen
        stamps += [_card(name, *looks).at(*place), *_picture(name, savings)]
    status = savings.objection(chosen) or "Press Buy to have it."
    stamps += [
        label("Workshop", 22, PALE, font="title", align="left").at(16, 417),
        label("Your complex", 14, PALE).at(160, 378),
        label("Tech tree", 14, PALE).at(560, 378),
        label(f"Best wave: {savings.best_wave}", 13, FAINT).at(560, 417),
        pieces.token("prism").at(700, 417, scale=1.3),
        label(str(savings.prisms), 20, PRISM, align="left", fit=76).at(716, 417),
        label(f"{UPGRADES[chosen].words} {status}", 13, GOLD, None).at(400, 20),
    ]
    return Frame(hud.SIZE, stamps)
