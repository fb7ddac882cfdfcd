"""Arranges the sprites into a picture of a battle, at rest or part of the way through an event."""

from collections.abc import Sequence
from functools import lru_cache
from math import atan2, degrees, dist, sin

from games.castle_battle import content, narration
from games.castle_battle.art import castles, effects, lands, people
from games.castle_battle.art.palette import GOLD, SIZE, SKINS, TEAMS
from games.castle_battle.engine import CastleBattle
from games.castle_battle.rules import CastleRules
from games.castle_battle.sites import sites
from games.castle_battle.state import Castle, Event, Peon
from questbook.screen.motion import arc, between, phase
from questbook.screen.scenery import ribbon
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


class Board:
    """`selected` and `target` are the peon and the castle that the player has picked out."""

    def __init__(self, game: CastleBattle, events: Sequence[Event] = ()) -> None:
        self.game = game
        self.events = events
        self.sites = sites(len(game.sides))
        self.is_duel = len(game.sides) == 2
        self.selected: str | None = None
        self.target: str | None = None

    def frame(self, events_shown: int = 0, progress: float = 0) -> Frame:
        """The board after `events_shown` events, with the next `progress` of the way through."""
        game = self.game
        events = self.events
        event = events[events_shown] if events_shown < len(events) else None
        landed = events_shown + 1 if progress >= IMPACT else events_shown
        hit_points = self._hit_points_after(landed) if event else game.state.hit_points
        yet_to_fall = {each.actor for each in events[landed:] if each.kind == "fall"}
        stamps = [(lands.valley() if self.is_duel else lands.lake()).at(0, 0)]
        for index in reversed(range(len(game.sides))):
            castle = game.state.castles[index]
            ruined = castle not in game.state.standing and castle["name"] not in yet_to_fall
            stamps += self._castle(index, hit_points[index], ruined, event, progress)
            if not ruined:
                stamps += self._garrison(index, event, progress)
            stamps += self._plaque(index, hit_points[index], ruined, event)
        if event:
            stamps += self._action(event, progress)
        elif game.finished:
            stamps.append(ribbon(game.ending()).at(400, 236 if self.is_duel else 142, scale=0.85))
        elif self.target and game.awaits_human and not self.is_duel:
            site = self.sites[game.sides.index(self.target)]
            stamps.append(effects.sights().at(site.x, site.y + 40, scale=0.8))
        return Frame(SIZE, stamps + self._heading(event))

    def peon_at(self, x: float, y: float) -> str | None:
        """The name of the mover's peon under a click."""
        index = self.game.sides.index(self.game.mover["name"])
        scale = self.sites[index].people_scale
        gaps = {
            str(peon["name"]): dist((x, y), (peon_x, peon_y + 17 * scale))
            for peon, peon_x, peon_y in self._peon_places(index)
        }
        near = [name for name, gap in gaps.items() if gap < 30 * scale]
        return min(near, key=lambda name: gaps[name], default=None)

    def castle_at(self, x: float, y: float) -> str | None:
        """Anywhere on a castle's island, or on its plaque, will do."""
        for side, site in zip(self.game.sides, self.sites, strict=True):
            if abs(x - site.plaque[0]) < 120 and -62 < y - site.y < 200 * site.scale:
                return side
        return None

    def _hit_points_after(self, events_landed: int) -> tuple[int, ...]:
        if events_landed == 0:
            return tuple(content.STARTING_HIT_POINTS for _ in self.game.sides)
        return self.events[events_landed - 1].hit_points

    def _round_on_show(self, event: Event | None) -> int:
        if event:
            return event.round
        return self.game.rounds if self.game.finished else self.game.rounds + 1

    def _is_acting(self, castle: Castle, event: Event | None) -> bool:
        if event:
            return bool(event.actor == castle["name"])
        return not self.game.finished and castle is self.game.mover

    def _heading(self, event: Event | None) -> list[Stamp]:
        game = self.game
        words = f"Round {self._round_on_show(event)}"
        is_shared = len(game.humans) > 1 and not event and not game.finished
        turn = f"{game.mover['name'].title()} to move" if is_shared else ""
        if not self.is_duel:
            return [label(f"{words}: {turn}" if turn else words, 15, font="title").at(400, 347)]
        return [label(words, 18, font="title").at(400, 338), label(turn, 14, GOLD).at(400, 315)]

    def _castle(
        self, index: int, hit_points: int, ruined: bool, event: Event | None, progress: float
    ) -> list[Stamp]:
        site = self.sites[index]
        damage = _damage_shown(hit_points, ruined)
        struck = event and event.target == self.game.sides[index] and event.kind not in ("repair", "mend")
        shaking = struck and event and (progress > IMPACT or event.kind == "fall")
        shake = 9 * sin(progress * 70) * (1 - progress) if shaking else 0
        sprite = castles.castle(TEAMS[index], damage)
        flip = site.facing < 0
        ground = [lands.island().at(*site.island, flip=flip)] if site.island else []
        return [*ground, sprite.at(site.x + shake, site.y, scale=site.scale, flip=flip)]

    def _peon_places(self, index: int) -> list[tuple[Peon, float, float]]:
        """The newest peons, and the selected one. The plaque counts any for whom there is no room."""
        posts = self.sites[index].posts
        castle = self.game.state.castles[index]
        older = castle["barracks"][: -len(posts)]
        shown = castle["barracks"][-len(posts) :]
        for peon in older:
            if castle is self.game.mover and peon["name"] == self.selected:
                shown[0] = peon
        return [(peon, *post) for peon, post in zip(shown, posts, strict=False)]

    def _garrison(self, index: int, event: Event | None, progress: float) -> list[Stamp]:
        game = self.game
        site = self.sites[index]
        team = TEAMS[index]
        castle = game.state.castles[index]
        doing = event.kind if event and event.actor == castle["name"] else ""
        flip = site.facing < 0
        scale = site.people_scale
        if game.options.combatants[index] == "computer" and not game.options.computer_peons:
            catapult = people.catapult(team, doing == "bombard" and progress < IMPACT)
            return [catapult.at(*site.catapult, scale=scale, flip=flip)]
        stamps = []
        badges = []
        for peon, x, y in self._peon_places(index):
            name = str(peon["name"])
            mid_stroke = progress < 0.3 if doing == "attack" else int(progress * 8) % 2 == 0
            working = doing == peon["job"] and mid_stroke
            hop = 14 * arc(progress) if doing and event and event.peon == name else 0
            skin = sum(map(ord, name)) * 7 // 5 % len(SKINS)
            figure = people.peon(team, str(peon["job"]), skin, working)
            stamps.append(figure.at(x, y + hop, scale=scale, flip=flip))
            chosen = name == self.selected and not event and not game.finished and castle is game.mover
            if self.is_duel:
                badges.append(label(name, 11, GOLD if chosen else "white", fit=57).at(x, y - 8))
            if chosen:
                badges.append(effects.marker().at(x, y + 44 * scale, scale=scale))
        return stamps + badges

    def _plaque(self, index: int, hit_points: int, ruined: bool, event: Event | None) -> list[Stamp]:
        game = self.game
        site = self.sites[index]
        castle = self.game.state.castles[index]
        x, y = site.plaque
        scale = site.plaque_scale
        note = "Fallen" if ruined else narration.workforce(castle, game.rules)
        parts = [
            (effects.plaque("#6b6480" if ruined else TEAMS[index], self._is_acting(castle, event)), 0, 0),
            (label(castle["name"].title(), 14, outline=None, font="title", align="left"), -104, 15),
            (label(f"{hit_points:g}", 16, GOLD, None, align="right"), 104, 15),
            (_bricks(self.game.rules, hit_points), -103, -6),
            (label(note, 12, outline=None, font="plain", fit=212), 0, -16),
        ]
        return [part.at(x + across * scale, y + up * scale, scale=scale) for part, across, up in parts]

    def _action(self, event: Event, progress: float) -> list[Stamp]:
        if not event.target:
            return []
        actor = self.game.sides.index(event.actor)
        site = self.sites[self.game.sides.index(event.target)]
        x = site.x
        y = site.y + 70 * site.scale
        after = phase(progress, IMPACT, 1)
        if event.kind == "fall":
            puffs = [
                (x + n * 44 * site.scale, site.y + (50 - abs(n) * 22) * site.scale * progress)
                for n in range(-2, 3)
            ]
            return [
                effects.dust().at(*puff, scale=site.scale * (1 + progress), alpha=arc(progress))
                for puff in puffs
            ]
        if event.kind in ("repair", "mend"):
            rises = [(n, (progress + n * 0.37) % 1) for n in range(-4, 5)]
            stamps = [
                effects.sparkle().at(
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
            stamps = [effects.burst().at(x, y, scale=site.scale * (0.7 + after), alpha=1 - after)]
        if progress >= IMPACT:
            number = label(f"{event.amount:+g}", 30, "#b8f28c" if event.amount > 0 else "#ffb0a0")
            stamps.append(number.at(x, y + (20 + 40 * after) * site.scale, alpha=3 - 3 * after))
        return stamps

    def _missiles(self, event: Event, actor: int, goal: tuple[float, float], share: float) -> list[Stamp]:
        archers = [(x, y) for peon, x, y in self._peon_places(actor) if peon["job"] == "attack"]
        site = self.sites[actor]
        stamps = []
        lift = 110 if self.is_duel else 50
        shooters = archers if event.kind == "attack" and archers else [site.catapult]
        for number, (x, y) in enumerate(shooters):
            start = y + 24
            end = goal[1] + (number * 13 % 40 - 20)
            height = lift + number * 17 % 40
            place = between(x, goal[0], share), between(start, end, share) + height * arc(share)
            angle = degrees(atan2(end - start + height * (4 - 8 * share), goal[0] - x))
            if event.kind == "bombard":
                missile = effects.boulder()
                scale = 0.7 + abs(event.amount) * 0.14
            else:
                missile = effects.arrow()
                scale = 1
            stamps.append(missile.at(*place, scale=scale * site.people_scale, angle=angle))
        return stamps


def _damage_shown(hit_points: int, ruined: bool) -> int:
    """From 0 for a whole castle to 3 for a ruin."""
    if ruined:
        return 3
    if hit_points <= 3:
        return 2
    if hit_points <= 6:
        return 1
    return 0


@lru_cache(maxsize=4 * MOST_BRICKS)
def _bricks(rules: CastleRules, hit_points: int) -> Sprite:
    if not rules.has("draw_bricks"):
        return block("#0000")
    return _brick_plot(rules).draw(rules.draw_bricks, hit_points)


@lru_cache(maxsize=2)
def _brick_plot(rules: CastleRules) -> Plot:
    """One for each set of rules, so that whatever a draft does to the axes goes when the draft does."""
    return Plot(208, 10, limits=(0, MOST_BRICKS, 0, 1))


def still(game: CastleBattle) -> Frame:
    return Board(game).frame()
