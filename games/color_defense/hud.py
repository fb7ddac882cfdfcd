"""What surrounds the map: the score, the shop, and a line of advice."""

from collections.abc import Iterator
from itertools import accumulate
from math import ceil

from games.color_defense import content
from games.color_defense.art import pieces
from games.color_defense.art.palette import CARD, DARK, FAINT, GOLD, PALE, PANEL, PRISM, TINTS
from games.color_defense.engine import ColorDefense
from games.color_defense.state import Square, colors_of
from games.color_defense.towers import KINDS
from questbook.screen.pen import Pen, text_width, wrap
from questbook.screen.sprites import Stamp, block, label, sprite

SIZE = (800, 440)
WINDOW = (0, 28, 620, 382)
TOOLS = ("wall", *KINDS, "sell")
TOOL_KEYS = dict(zip("w1234567890x", TOOLS, strict=True))
SLOT = (56, 66)


def slot_middle(tool: str) -> tuple[float, float]:
    line, column = divmod(TOOLS.index(tool), 3)
    return 652 + 58 * column, 402 - 68 * line


def tool_at(x: float, y: float) -> str | None:
    for tool in TOOLS:
        middle_x, middle_y = slot_middle(tool)
        if abs(x - middle_x) <= 29 and abs(y - middle_y) <= 34:
            return tool
    return None


def tool_name(game: ColorDefense, tool: str) -> str:
    if tool in game.shop:
        return str(game.shop[tool].name)
    return "Your own" if tool == "my_tower" else tool.replace("_", " ").capitalize()


def why_locked(tool: str) -> str:
    if tool in content.TECHS:
        return f"Research {content.TECHS[tool].title} in the workshop, between games."
    return f"Write the class {KINDS[tool]} and pass its check, to put it in the shop."


def in_stock(game: ColorDefense, tool: str) -> bool:
    return tool in game.shop or tool not in KINDS


@sprite(*SLOT, (28, 33))
def _slot(pen: Pen, name: str, key: str, price: str, chosen: bool) -> None:
    pen.rect(-27, -32, 54, 64, "#46548a" if chosen else CARD, 7, edge=GOLD if chosen else None, width=2)
    pen.text(-23, 25, key.upper(), 8, FAINT, align="left")
    pen.text(0, -13, name, 9, PALE, fit=50)
    pen.text(0, -24, price, 10, GOLD)


@sprite(30, 30, (15, 15))
def padlock(pen: Pen) -> None:
    pen.path("M-5 0 L-5 5 C-5 12 5 12 5 5 L5 0", None, FAINT, 2.5)
    pen.rect(-8, -10, 16, 13, FAINT, 2)
    pen.circle(0, -3.5, 2, DARK)


def icon(
    kind: str, colors: tuple[str, ...] | None, x: float, y: float, scale: float, alpha: float
) -> list[Stamp]:
    if colors:
        angle = 45 if kind in pieces.TURNING else 0
        head = pieces.tower_head(kind, colors, True).at(x, y, scale=scale, angle=angle, alpha=alpha)
        return [pieces.tower_base(colors, True).at(x, y, scale=scale, alpha=alpha), head]
    if kind == "wall":
        return [pieces.wall((True, False, True, False), (), False).at(x, y, scale=scale, alpha=alpha)]
    if kind == "sell":
        return [pieces.token("coin").at(x, y, scale=scale * 2)]
    return [padlock().at(x, y)]


def _text(words: str, x: float, y: float, size: float = 12, color: str = PALE, fit: float = 166) -> Stamp:
    return label(words, size, color, None, align="left", fit=fit).at(x, y)


def figures(
    text: str, x: float, y: float, size: float, color: str, fit: float, outline: str | None = None
) -> list[Stamp]:
    """A changing number, set from one sprite for each character, so that a long game makes no new ones."""
    widths = [text_width(letter, size) for letter in text]
    scale = min(1, fit / sum(widths))
    return [
        label(letter, size, color, outline, align="left").at(x + left * scale, y, scale=scale)
        for letter, left in zip(text, accumulate(widths, initial=0), strict=False)
    ]


def stamps(game: ColorDefense, tool: str, cursor: Square | None, words: str) -> list[Stamp]:
    frame = block(PANEL)
    bars = [
        frame.stretched(620, 0, 180, 440),
        frame.stretched(0, 410, 620, 30),
        frame.stretched(0, 0, 620, 28),
    ]
    title, details = describe(game, tool, cursor)
    lines = [
        label(line, 11, FAINT, None, font="plain", align="left", fit=166).at(628, 130 - 15 * number)
        for number, line in enumerate(wrap(details, 11, 166))
    ]
    tip = label(words, 12, GOLD, None, fit=604).at(310, 14)
    return [*bars, *_score(game), *_shop(game, tool), _text(title, 628, 149, 13), *lines, tip]


def _score(game: ColorDefense) -> Iterator[Stamp]:
    state = game.state
    seconds = ceil((state.next_wave - state.tick) * content.TICK)
    yield _text("Wave", 10, 425, 14)
    yield from figures(str(state.wave), 57, 425, 14, PALE, 26)
    yield _text(f"next in {seconds}s", 88, 425, 10, FAINT)
    for x, kind, amount, color in ((176, "coin", state.coins, GOLD), (252, "prism", state.prisms, PRISM)):
        yield pieces.token(kind).at(x, 425)
        yield from figures(str(amount), x + 12, 425, 14, color, 52)
    spare = state.spare_power()
    yield _text("Spare power", 322, 425, 10, FAINT)
    for number, color in enumerate(content.COLORS):
        own = [square for square in spare if state.sources[square].color == color]
        words = f"{sum(spare[each] for each in own)}/{sum(state.sources[each].rating for each in own)}"
        yield pieces.token(color).at(410 + 72 * number, 425, alpha=1 if own else 0.4)
        yield from figures(
            words if own else "off", 422 + 72 * number, 425, 13, TINTS[color] if own else FAINT, 48
        )


def _shop(game: ColorDefense, chosen: str) -> Iterator[Stamp]:
    for key, tool in TOOL_KEYS.items():
        x, y = slot_middle(tool)
        price = game.price(tool) if tool == "wall" or tool in game.shop else None
        alpha = 1 if in_stock(game, tool) and (price or 0) <= game.state.coins else 0.45
        yield _slot(tool_name(game, tool), key, str(price or ""), tool == chosen).at(x, y, alpha=alpha)
        yield from icon(
            tool, colors_of(game.shop[tool]) if tool in game.shop else None, x, y + 11, 0.8, alpha
        )


def describe(game: ColorDefense, tool: str, cursor: Square | None) -> tuple[str, str]:
    """A title and a few words on what is under the cursor, or else on the chosen tool."""
    state = game.state
    if cursor == content.COMPLEX:
        return "Your complex", "A source is connected while a line of walls joins it to here."
    if cursor in state.sources:
        source = state.sources[cursor]
        status = "Connected." if source.connected else "Not connected: creeps that touch it grow stronger."
        return f"{source.color.title()} source", f"Power {source.rating} of {source.most}. {status}"
    if cursor in state.sites:
        return (
            f"{state.sites[cursor].color.title()} site",
            f"Creeps still inside: {state.sites[cursor].left}.",
        )
    if cursor in state.structures:
        structure = state.structures[cursor]
        status = f"Carries {' and '.join(sorted(state.carried.get(cursor, ['no power'])))}."
        if tower := structure.tower:
            needs = (
                f"No power. It needs {tower.power} spare {' and '.join(colors_of(tower))}, from beside it."
            )
            status = "Powered." if cursor in state.powered else needs
        worth = f"Health {ceil(structure.health)}. Sells for {game.refund(cursor)}."
        return tool_name(game, structure.kind), f"{status} {worth}"
    if tower := game.shop.get(tool):
        splash = f" Hits up to {tower.splash + 1} creeps." if tower.splash else ""
        effect = "Slows" if tool == "ice_slick" else f"Damage {tower.damage:.3g}"
        words = f"Needs {tower.power} {' and '.join(colors_of(tower))} power. "
        words += f"{effect} every {tower.reload:.2g}s, within {tower.reach:g} squares.{splash}"
    elif tool == "wall":
        words = "Carries power, and holds creeps up. Drag to build a line."
    else:
        words = "Click a wall or a tower to sell it."
    if cursor in state.terrain:
        words += f" Speed on {state.terrain[cursor]}: {content.SPEEDS[state.terrain[cursor]]:g}."
    return tool_name(game, tool), words


def advice(game: ColorDefense, *, paused: bool) -> str:
    """The most pressing thing for a new player to know."""
    state = game.state
    towers = game.tower_squares()
    if game.finished:
        return "Spend your prisms in the workshop (T), or start a new game (N)."
    if state.blackout:
        return "Blackout! Join a source to the complex with walls before your coins burn away."
    if not towers:
        return "Creeps want your red source. Pick the Gun, and click beside a glowing wall."
    if len(state.powered) < len(towers):
        return "A grey tower has no power. It needs its colour beside it, and spare power at the source."
    if paused:
        return "Paused. Build all you like, then press Space to play."
    if sum(source.connected for source in state.sources.values()) == 1:
        return "For more power, drag a line of walls from the complex to another source."
    return "Wheel or + and - to zoom. Right-drag to pan. F fits the board. O changes the overlay."


@sprite(360, 130, (180, 65))
def ending(pen: Pen, wave: int, prisms: int, best: int) -> None:
    pen.rect(-178, -63, 356, 126, PANEL, 14, edge=PRISM, width=2, alpha=0.95)
    pen.text(0, 33, "The lights go out", 26, PALE, font="title")
    pen.text(0, -4, f"You reached wave {wave}. Your best is wave {best}.", 14, FAINT, font="plain", fit=330)
    pen.text(0, -34, f"Prisms earned: {prisms}", 17, PRISM)
