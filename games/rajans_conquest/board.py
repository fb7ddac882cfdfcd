"""Arranges the sprites into the whole board: the calendar, the map or a battle, and the card."""

from typing import TYPE_CHECKING

from games.rajans_conquest import battle_scene, card_table, content, narration
from games.rajans_conquest.art import furniture, land, scenes
from games.rajans_conquest.art.palette import GOLD, MAP_HEIGHT, MAP_WIDTH, PAPER, SIZE, STAT_COLORS
from games.rajans_conquest.content import HOME, PROVINCES
from games.rajans_conquest.engine import Conquest
from games.rajans_conquest.geography import CAPITALS, distance, route
from games.rajans_conquest.state import Effects
from games.rajans_conquest.view import View
from questbook.screen.motion import arc, phase
from questbook.screen.sprites import Frame, Plot, Sprite, Stamp, block, label

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Board:
    def __init__(self, game: Conquest) -> None:
        self.game = game
        self._plot: Plot | None = None
        self._chart: Sprite | None = None
        self._months_charted = 0
        self._moment_drawn: object = None
        self._header_and_card: list[Stamp] = []

    def frame(self, view: View) -> Frame:
        # Most of a frame stays the same until the player does something.
        moment = (self.game.chronicle.steps, view.hover, view.sent, view.notice, len(view.replay))
        if self._moment_drawn != moment:
            self._header_and_card = [*self._header(view), *card_table.card(self.game, view)]
            self._moment_drawn = moment
        table = furniture.table().at(0, 0)
        return Frame(SIZE, [table, *self._scene(view), *self._header_and_card, *self._gains(view)])

    def _scene(self, view: View) -> list[Stamp]:
        game = self.game
        if view.replay:
            battle = view.replay[0]
            if HOME in (battle.winner, battle.loser) and view.progress < 1:
                return battle_scene.fight(battle, view.progress)
            return self._conquest(view)
        if view.chart:
            return [block(PAPER).stretched(0, 0, MAP_WIDTH, MAP_HEIGHT), self._fortunes().at(0, 0)]
        if game.phase == "battle":
            return battle_scene.muster(*game.armies(game.own_battle(), view.sent))
        owners = game.owners()
        if game.finished:
            scene = scenes.coronation() if game.winner == "player" else scenes.downfall(owners[HOME])
            return [scene.at(0, 0), furniture.ribbon(narration.ending(game)).at(252, 350)]
        stamps = _provinces(owners)
        if isinstance(view.hover, str):
            stamps += [land.halo(each).at(0, 0) for each in PROVINCES if owners[each] == owners[view.hover]]
        stamps += _castles(owners)
        # Short arrows go on top, where long ones cannot hide them.
        for each in sorted(game.state.declarations, key=lambda each: -distance(each.attacker, each.target)):
            stamps += _march(each.attacker, each.target, 1 - view.glow)
        return stamps + self._plates(owners, view)

    def _conquest(self, view: View) -> list[Stamp]:
        """The map as it stood before a battle, with the winner's colour flooding in."""
        battle = view.replay[0]
        progress = view.progress % 1
        owners = self.game.owners()
        for later in view.replay:
            owners |= dict.fromkeys(later.taken, later.loser)
        stamps = _provinces(owners)
        flood = phase(progress, 0.35, 0.7)
        stamps[-1:-1] = [land.ground(each, battle.winner).at(0, 0, alpha=flood) for each in battle.taken]
        if flood > 0.5:
            owners |= dict.fromkeys(battle.taken, battle.winner)
        stamps += _castles(owners) + _march(battle.attacker.province, battle.defender.province, progress * 2)
        x, y = CAPITALS[battle.loser]
        burst = furniture.clash().at(x, y + 18, scale=arc(phase(progress, 0, 0.55)), angle=progress * 200)
        ribbon = furniture.ribbon(narration.outcome(battle)).at(252, 352, alpha=flood)
        return [*stamps, *self._plates(owners, view), burst, ribbon]

    def _plates(self, owners: dict[str, str], view: View) -> list[Stamp]:
        stamps = []
        for number, province in enumerate(PROVINCES):
            x, y = CAPITALS[province]
            owner = owners[province]
            free = owner == province
            stamps.append(land.plate(province, str(number) if free and number else "", owner).at(x, y - 17))
            if free:
                troops = self._stats(province, view)["troops"]
                nature = content.RIVALS[province].temperament if number else "you"
                stamps.append(furniture.icon("troops").at(x - 41, y - 24, scale=0.55))
                stamps.append(label(str(troops), 10, GOLD, None, align="left", fit=26).at(x - 34, y - 24))
                stamps.append(label(nature, 10, PAPER, None, font="plain", align="right").at(x + 46, y - 24))
            else:
                stamps.append(label(f"held by {owner}", 9, PAPER, None, font="plain", fit=94).at(x, y - 24))
        return stamps

    def _stats(self, province: str, view: View) -> Effects:
        """The numbers must not give a battle away before it has been shown."""
        return view.before[province] if view.replay else self.game.state.players[province].stats

    def _header(self, view: View) -> list[Stamp]:
        game = self.game
        year = game.calendar.year
        now = game.calendar.month
        words = narration.countdown(game)
        if view.replay or game.finished or game.phase == "battle":
            if game.phase != "battle":
                year = game.chronicle.battles[-1].year
            now = content.MONTHS + 1
            words = "The campaign is over" if game.finished and not view.replay else "Battle Day!"
        mood = ", no quarter" if year >= content.YEAR_OF_NO_QUARTER else ""
        title = f"{game.player.name} · Year {year}{mood}"
        stamps = [
            label(title, 14, GOLD, None, font="title", align="left", fit=205).at(10, 407),
            label(words, 11, PAPER, None, font="plain", align="left").at(10, 389),
            furniture.icon("swords").at(485, 398, scale=1.4 if now > content.MONTHS else 1.1),
        ]
        for month in range(1, content.MONTHS + 1):
            x = 212 + month * 20.5
            if month == now:
                stamps.append(furniture.month(month, "now").at(x, 398, scale=1.15))
            else:
                stamps.append(furniture.month(month, "past" if month < now else "future").at(x, 398))
        for place, stat in enumerate(content.ATTRIBUTES):
            x = 524 + place * 71
            amount = str(self._stats(HOME, view)[stat])
            stamps += [
                furniture.icon(stat).at(x, 398),
                label(amount, 15, "white", None, align="left", fit=42).at(x + 14, 404),
                label(stat, 10, "#d9c3b0", None, font="plain", align="left").at(x + 14, 389),
            ]
        return stamps

    def _gains(self, view: View) -> list[Stamp]:
        """The last step's changes, rising from the player's castle."""
        if not view.gains or view.replay or view.chart or self.game.phase in ("battle", "over"):
            return []
        stamps = []
        for place, (stat, change) in enumerate(view.gains.items()):
            x = CAPITALS[HOME][0] + (place - len(view.gains) / 2) * 56 + 8
            y = CAPITALS[HOME][1] + 66 - 30 * view.glow
            alpha = 3 * view.glow
            words = label(f"{change:+}", 15, "#b8f28c" if change > 0 else "#ffb0a0", align="left")
            stamps += [
                furniture.icon(stat).at(x, y, scale=0.85, alpha=alpha),
                words.at(x + 10, y, alpha=alpha),
            ]
        return stamps

    def _fortunes(self) -> Sprite:
        months = len(self.game.chronicle.history)
        if self._plot is None:
            self._plot = Plot(MAP_WIDTH, MAP_HEIGHT)
            self._plot.figure.subplots_adjust(0.1, 0.13, 0.97, 0.91)
            self._plot.ax.set_facecolor("#fffaf0")
            self._plot.ax.grid(alpha=0.3)
            self._plot.ax.tick_params(labelsize=8)
            self._plot.ax.locator_params(integer=True)
        if self._chart is None or self._months_charted != months:
            self._chart = self._plot.draw(self._draw_fortunes)
            self._months_charted = months
        return self._chart

    def _draw_fortunes(self, ax: "Axes") -> None:
        history = self.game.chronicle.history
        ax.set_prop_cycle(color=list(STAT_COLORS.values()), linestyle=["-", "--", "-", ":"], marker=[*".x^o"])
        self.game.rules.plot_fortunes(ax, [dict(month) for month in history])
        for line in ax.lines:
            line.set(markersize=4, markevery=1 + len(history) // 13)
        ax.set_title("The fortunes of Amberdale", fontsize=11)
        ax.set_xlabel("Months of your reign", fontsize=9)


def _provinces(owners: dict[str, str]) -> list[Stamp]:
    grounds = [land.ground(province, owners[province]).at(0, 0) for province in PROVINCES]
    return [land.sea().at(0, 0), *grounds, land.landscape().at(0, 0)]


def _castles(owners: dict[str, str]) -> list[Stamp]:
    return [
        land.castle(owners[each]).at(*CAPITALS[each], scale=1 if owners[each] == each else 0.7)
        for each in PROVINCES
    ]


def _march(attacker: str, target: str, march: float) -> list[Stamp]:
    """A declaration's arrow, with a glint that runs along it while the board is moving."""
    x, y, angle = route(attacker, target, march % 1)
    glint = land.chevron().at(x, y, angle=angle, alpha=2 * arc(march % 1))
    return [land.arrow(attacker, target).at(0, 0), glint]


def still(game: Conquest) -> Frame:
    return Board(game).frame(View(sent=game.player.stats["troops"]))
