"""Arranges the sprites into a picture of a battle, at rest or part of the way through an event."""

from math import atan2, degrees, sin
from typing import NamedTuple

from games.castle_battle import art, content, narration
from games.castle_battle.engine import CastleBattle, is_human
from games.castle_battle.state import Event, Peon
from questbook.screen.motion import arc, between, phase
from questbook.screen.sprites import Frame, Plot, Sprite, Stamp, block, label

SECONDS = {
    "create": 0.3,
    "assign": 0.25,
    "repair": 0.7,
    "attack": 0.9,
    "mend": 0.7,
    "bombard": 1.0,
    "fall": 0.9,
}
IMPACT = 0.6
MOST_BRICKS = 20


class Site(NamedTuple):
    """Where a castle stands, how large it is drawn, and which way (1 or -1) it faces."""

    x: float
    y: float
    scale: float
    facing: int


def sites(count: int) -> list[Site]:
    if count == 2:
        return [Site(150, 92, 0.96, 1), Site(650, 92, 0.96, -1)]
    back = count // 2
    rows = [(count - back, 40), (back, 220)]
    places = [(800 * (n + 0.5) / across, y) for across, y in rows for n in range(across)]
    return [Site(x, y, 0.44, 1 if x <= 400 else -1) for x, y in places]


class Board:
    def __init__(self, game: CastleBattle) -> None:
        self.game, self.sites = game, sites(len(game.sides))
        self.is_duel = len(game.sides) == 2
        self._plot = Plot(208, 10, limits=(0, MOST_BRICKS, 0, 1))
        self._bricks: dict[int, Sprite] = {}

    def frame(self, told: int | None = None, progress: float = 0, selected: str | None = None) -> Frame:
        """The board once `told` events have been shown and the next is `progress` of the way through."""
        game, events = self.game, self.game.state.events
        event = events[told] if told is not None and told < len(events) else None
        past = events[: told + (progress >= IMPACT)] if event and told is not None else events
        hit_points = past[-1].hit_points if past else (content.STARTING_HIT_POINTS,) * len(game.sides)
        yet_to_fall = {each.actor for each in events[len(past) :] if each.kind == "fall"}
        stamps = [art.valley(172 if self.is_duel else 292).at(0, 0)]
        for index in reversed(range(len(game.sides))):
            castle = game.state.castles[index]
            ruined = castle not in game.state.standing and castle["name"] not in yet_to_fall
            stamps += self._castle(index, hit_points[index], ruined, event, progress)
            stamps += [] if ruined else self._garrison(index, event, progress, selected)
            stamps += self._plaque(index, hit_points[index], event)
        if event:
            stamps += self._action(event, progress)
        elif game.finished:
            stamps.append(art.ribbon(narration.ending(game.state)).at(400, 220 if self.is_duel else 180))
        number = event.round if event else game.rounds + (not game.finished)
        place = (400, 338) if self.is_duel else (32, 187)
        stamps.append(label(f"Round {number}", 18 if self.is_duel else 10, font="title").at(*place))
        return Frame(art.SIZE, stamps)

    def peon_at(self, x: float, y: float) -> str | None:
        """The name of the mover's peon under a click."""
        index = self.game.sides.index(self.game.mover["name"])
        reach = 22 if self.is_duel else 13
        for peon, peon_x, peon_y in reversed(self._peon_places(index)):
            if abs(x - peon_x) < reach and -8 < y - peon_y < reach * 2:
                return str(peon["name"])
        return None

    def castle_at(self, x: float, y: float) -> str | None:
        for side, site in zip(self.game.sides, self.sites, strict=True):
            if abs(x - site.x) < 100 * site.scale and 0 < y - site.y < 200 * site.scale:
                return side
        return None

    def _castle(
        self, index: int, hit_points: int, ruined: bool, event: Event | None, progress: float
    ) -> list[Stamp]:
        site = self.sites[index]
        damage = 3 if ruined else 2 if hit_points <= 3 else 1 if hit_points <= 6 else 0
        struck = event and event.target == self.game.sides[index] and event.kind not in ("repair", "mend")
        shaking = struck and event and (progress > IMPACT or event.kind == "fall")
        shake = 9 * sin(progress * 70) * (1 - progress) if shaking else 0
        sprite = art.castle(art.TEAMS[index], damage)
        return [sprite.at(site.x + shake, site.y, scale=site.scale, flip=site.facing < 0)]

    def _peon_places(self, index: int) -> list[tuple[Peon, float, float]]:
        """The newest peons, back row first. The plaque counts any for whom there is no room."""
        site, barracks = self.sites[index], self.game.state.castles[index]["barracks"]
        if self.is_duel:
            places = [(-118 + n % 6 * 50 + n // 6 * 25, -24 - n // 6 * 52) for n in range(12)]
        else:
            places = [(-63 + n * 21, -32) for n in range(7)]
        shown = zip(barracks[-len(places) :], places, strict=False)
        return [(peon, site.x + across * site.facing, site.y + up) for peon, (across, up) in shown]

    def _garrison(
        self, index: int, event: Event | None, progress: float, selected: str | None
    ) -> list[Stamp]:
        site, castle, team = self.sites[index], self.game.state.castles[index], art.TEAMS[index]
        doing = event.kind if event and event.actor == castle["name"] else ""
        flip, scale = site.facing < 0, 0.9 if self.is_duel else 0.62
        if not is_human(castle) and not self.game.options.computer_peons:
            x, y = self._muzzle(index)
            return [
                art.catapult(team, doing == "bombard" and progress < IMPACT).at(x, y, scale=scale, flip=flip)
            ]
        stamps, badges = [], []
        for peon, x, y in self._peon_places(index):
            name = str(peon["name"])
            working = doing == peon["job"] and (
                progress < 0.3 if doing == "attack" else int(progress * 8) % 2 == 0
            )
            hop = 14 * arc(progress) if doing and event and event.peon == name else 0
            figure = art.peon(team, str(peon["job"]), sum(map(ord, name)) * 7 // 5 % len(art.SKINS), working)
            stamps.append(figure.at(x, y + hop, scale=scale, flip=flip))
            chosen = name == selected and not event and not self.game.finished and castle is self.game.mover
            if self.is_duel:
                badges.append(label(name, 10, art.GOLD if chosen else "white", fit=46).at(x, y - 7))
            if chosen:
                badges.append(art.marker().at(x, y + 44 * scale, scale=scale))
        return stamps + badges

    def _muzzle(self, index: int) -> tuple[float, float]:
        site = self.sites[index]
        return (site.x + 70 * site.facing, site.y - 62) if self.is_duel else (site.x + 10, site.y - 34)

    def _plaque(self, index: int, hit_points: int, event: Event | None) -> list[Stamp]:
        game, site, castle = self.game, self.sites[index], self.game.state.castles[index]
        mover = event.actor if event else None if game.finished else game.mover["name"]
        x, y, scale = (site.x, 326, 1.0) if self.is_duel else (site.x, site.y + 112, 0.86)
        parts = [
            (art.plaque(art.TEAMS[index], mover == castle["name"]), 0, 0),
            (label(castle["name"].title(), 14, outline=None, font="title", align="left"), -104, 15),
            (label(f"{hit_points:g}", 16, art.GOLD, None, align="right"), 104, 15),
            (self._bricks_for(hit_points), -103, -6),
            (label(narration.workforce(castle, game.rules), 11, outline=None, font="plain", fit=210), 0, -16),
        ]
        return [part.at(x + across * scale, y + up * scale, scale=scale) for part, across, up in parts]

    def _bricks_for(self, hit_points: int) -> Sprite:
        if not self.game.rules.has("draw_bricks"):
            return block("#0000")
        if hit_points not in self._bricks:
            self._bricks[hit_points] = self._plot.draw(self.game.rules.draw_bricks, hit_points)
        return self._bricks[hit_points]

    def _action(self, event: Event, progress: float) -> list[Stamp]:
        if not event.target:
            return []
        actor, site = self.game.sides.index(event.actor), self.sites[self.game.sides.index(event.target)]
        x, y, after = site.x, site.y + 70 * site.scale, phase(progress, IMPACT, 1)
        if event.kind == "fall":
            puffs = [
                (x + n * 44 * site.scale, site.y + (50 - abs(n) * 22) * site.scale * progress)
                for n in range(-2, 3)
            ]
            return [
                art.dust().at(*puff, scale=site.scale * (1 + progress), alpha=arc(progress)) for puff in puffs
            ]
        if event.kind in ("repair", "mend"):
            rises = [(n, (progress + n * 0.37) % 1) for n in range(-4, 5)]
            stamps = [
                art.sparkle().at(
                    x + n * 21 * site.scale,
                    y + (rise - 0.6) * 100 * site.scale,
                    scale=arc(rise),
                    alpha=arc(progress) * 2,
                )
                for n, rise in rises
            ]
        elif progress < IMPACT:
            stamps = self._missiles(event, actor, (x, y), progress / IMPACT)
        else:
            stamps = [art.burst().at(x, y, scale=site.scale * (0.7 + after), alpha=1 - after)]
        if progress >= IMPACT:
            number = label(f"{event.amount:+g}", 30, "#b8f28c" if event.amount > 0 else "#ffb0a0")
            stamps.append(number.at(x, y + (20 + 40 * after) * site.scale, alpha=3 - 3 * after))
        return stamps

    def _missiles(self, event: Event, actor: int, goal: tuple[float, float], share: float) -> list[Stamp]:
        archers = [(x, y) for peon, x, y in self._peon_places(actor) if peon["job"] == "attack"]
        stamps, lift = [], 130 if self.is_duel else 50
        for number, (x, y) in enumerate(
            archers if event.kind == "attack" and archers else [self._muzzle(actor)]
        ):
            start, end = y + 24, goal[1] + (number * 13 % 40 - 20)
            place = between(x, goal[0], share), between(start, end, share) + lift * arc(share)
            if event.kind == "bombard":
                stamps.append(
                    art.boulder().at(*place, scale=0.6 + abs(event.amount) * 0.12, angle=share * 500)
                )
            else:
                stamps.append(
                    art.arrow().at(
                        *place, angle=degrees(atan2(end - start + lift * (4 - 8 * share), goal[0] - x))
                    )
                )
        return stamps


def still(game: CastleBattle) -> Frame:
    return Board(game).frame()
