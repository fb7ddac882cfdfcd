"""The map: pieces, creeps, shots and the cursor. Whatever stands still is kept from frame to frame."""

from collections.abc import Callable, Iterator
from functools import cache
from math import atan2, degrees, dist, sin

from games.color_defense import content, hud, overlays
from games.color_defense.art import creeps, pieces
from games.color_defense.art.ground import ARMS
from games.color_defense.art.palette import CELL, DARK, GOLD, GOOD, NIGHT, STEEL, TINTS
from games.color_defense.camera import Camera
from games.color_defense.engine import ColorDefense
from games.color_defense.state import Flash, Square, Structure, Times, colors_of, place_of
from questbook.screen.motion import arc, between
from questbook.screen.sprites import Frame, Sprite, Stamp, block, label

Place = tuple[float, float]
FLASH_TICKS = {"hit": 2, "jump": 2, "kill": 6, "drain": 8, "feast": 8, "rubble": 6}
DETAILS_FROM_CELL = 14
# Creeps stay big enough to see on the largest board.
SMALLEST_CREEP = 0.22


class Board:
    """`chosen` is the player's camera. Until they pan or zoom, the whole board is kept in view."""

    def __init__(self, game: ColorDefense) -> None:
        self.game = game
        self.state = game.state
        self.chosen: Camera | None = None
        self.camera = self.current_camera()
        self._layers: dict[str, list[Stamp]] = {}
        self._versions: dict[str, object] = {}
        self._routes: overlays.Routes | None = None

    def current_camera(self) -> Camera:
        return self.chosen or Camera.fitting(hud.WINDOW, self.state.bounds)

    def stamps(self, overlay: str = "none", ahead: float = 0, *, paused: bool = True) -> list[Stamp]:
        """`ahead` is how much of the next tick has gone by, which keeps motion smooth between ticks."""
        game = self.game
        state = self.state
        self.camera = camera = self.current_camera()
        now = state.tick + ahead
        stamps = [block(NIGHT).stretched(0, 0, *hud.SIZE)]
        stamps += self._cached_layer(
            "land", len(state.terrain), lambda: overlays.land(camera, state.bounds, state.terrain)
        )
        if overlay != "none":
            version = overlay, game.routing.rebuilds, tuple(state.sites), paused and game.layout
            stamps += self._cached_layer("overlay", version, lambda: self._overlay(overlay, paused))
        glows = self._cached_layer("glows", game.layout, lambda: list(self._glows()))
        stamps += [Stamp(*each[:6], 0.6 + 0.3 * sin(now / 2 + (each.x + each.y) / 40)) for each in glows]
        stamps += self._cached_layer("pieces", game.layout, lambda: list(self._pieces()))
        stamps += self._cached_layer("activity", (game.layout, state.tick), lambda: list(self._activity()))
        stamps += self._creeps(ahead)
        stamps += self._shots(now)
        for flash in reversed(state.flashes):
            if now - flash.tick >= max(FLASH_TICKS.values()):
                break
            stamps += self._flash(flash, (now - flash.tick) / FLASH_TICKS[flash.kind])
        return stamps

    def _cached_layer(self, name: str, version: object, make: Callable[[], list[Stamp]]) -> list[Stamp]:
        if self._versions.get(name) != (version, self.camera):
            self._layers[name] = make()
            self._versions[name] = version, self.camera
        return self._layers[name]

    def put(
        self, picture: Sprite, place: Place, size: float = 1, angle: float = 0, alpha: float = 1
    ) -> Stamp:
        scale = size * self.camera.cell / CELL
        return Stamp(picture, *self.camera.screen(place), scale, scale, angle, alpha)

    def _seen(self) -> Iterator[tuple[Square, Structure]]:
        columns, rows = self.camera.seen(self.state.bounds)
        for square, structure in self.state.structures.items():
            if square[0] in columns and square[1] in rows:
                yield square, structure

    def _overlay(self, overlay: str, paused: bool) -> list[Stamp]:
        routing = self.game.routing

        @cache
        def field(color: str) -> Times:
            # A paused game rebuilds nothing, and looking must not change it, so the picture makes its own.
            return routing.fresh_field(color) if paused and color in routing.stale else routing.fields[color]

        if overlay != "routes":
            values = field(overlay)
            return overlays.heat(
                self.camera, self.state.bounds, values, max(values.values(), default=1), "magma_r"
            )
        self._routes = self._routes or overlays.Routes(self.game.rules, self.camera)
        routes = [
            (self.game.rules.quickest_route(square, field(site.color)), site.color)
            for square, site in self.state.sites.items()
            if square in field(site.color)
        ]
        return self._routes.stamps(self.camera, routes)

    def _glows(self) -> Iterator[Stamp]:
        if self.camera.cell >= DETAILS_FROM_CELL:
            for square, _ in self._seen():
                for color in sorted(self.state.carried.get(square, ())):
                    yield self.put(pieces.glow(TINTS[color]), square, 0.9)
        for square, source in self.state.sources.items():
            if source.connected:
                yield self.put(pieces.glow(TINTS[source.color]), square, 1.4)

    def _wall(self, square: Square, cracked: bool) -> Stamp:
        state = self.state
        x, y = square
        joins = tuple(state.occupant((x + dx, y + dy)) not in (None, "site") for dx, dy in ARMS)
        return self.put(pieces.wall(joins, tuple(sorted(state.carried.get(square, ()))), cracked), square)

    def _pieces(self) -> Iterator[Stamp]:
        state = self.state
        for square, structure in self._seen():
            if not structure.tower:
                yield self._wall(square, cracked=False)
                continue
            if structure.kind == "ice_slick" and square in state.powered:
                yield self.put(pieces.ring("#c9f1ff"), square, structure.tower.reach / 3, alpha=0.55)
            yield self.put(pieces.tower_base(colors_of(structure.tower), square in state.powered), square)
        for square, site in state.sites.items():
            yield self.put(pieces.site(site.color), square, 1.1)
        for square, source in state.sources.items():
            yield self.put(pieces.source(source.color, source.connected), square)
        yield self.put(pieces.complex_building(), content.COMPLEX, 1.1)

    def _activity(self) -> Iterator[Stamp]:
        state = self.state
        for square, structure in self._seen():
            health = structure.health / structure.full_health
            if tower := structure.tower:
                powered = square in state.powered
                angle = 0.0
                if structure.kind in pieces.TURNING:
                    angle = _bearing(square, structure.aim) if structure.aim else 90
                yield self.put(pieces.tower_head(structure.kind, colors_of(tower), powered), square, 1, angle)
                if not powered:
                    yield self.put(pieces.no_power(), (square[0] + 0.28, square[1] + 0.3))
            elif health < 0.6:
                yield self._wall(square, cracked=True)
            if health < 1:
                yield from self._bar(*self.camera.screen(square), health)
        if self.camera.cell >= DETAILS_FROM_CELL:
            for square, source in state.sources.items():
                x, y = self.camera.screen((square[0], square[1] - 0.36))
                rating = str(source.rating)
                yield from hud.figures(rating, x - 3.8 * len(rating), y, 11, "white", 40, DARK)

    def _bar(self, x: float, y: float, share: float) -> tuple[Stamp, Stamp]:
        width = self.camera.cell * 0.7
        top = y + self.camera.cell * 0.42
        height = min(3, width / 6)
        return (
            Stamp(block(DARK), x - width / 2, top, width, height),
            Stamp(block(GOOD if share > 0.4 else GOLD), x - width / 2, top, width * share, height),
        )

    def _creeps(self, ahead: float) -> list[Stamp]:
        left, bottom = self.camera.origin
        cell = self.camera.cell
        scale = max(SMALLEST_CREEP, cell / CELL * 0.9)
        detailed = cell >= DETAILS_FROM_CELL
        width, height = hud.SIZE
        tick = self.state.tick
        stamps = []
        for creep in self.state.creeps:
            across, up = place_of(creep, ahead - 1)
            x, y = left + across * cell, bottom + up * cell
            if not (0 < x < width and 0 < y < height):
                continue
            from_x, from_y = creep.square
            to_x, to_y = creep.heading
            if creep.frozen > 0:
                chill = "frozen"
            elif creep.slowed > 0:
                chill = "slowed"
            else:
                chill = ""
            stride = (tick // 2 + from_x + from_y) % 2 if chill != "frozen" else 0
            if not creep.pace and stride:
                # It lunges at whatever it is biting.
                x = x + (to_x - from_x) * cell * 0.25
                y = y + (to_y - from_y) * cell * 0.25
            size = scale if creep.strength == 1 else scale * min(1.7, creep.strength**0.4)
            picture = creeps.creep(creep.color, stride, creep.power, chill)
            stamps.append(Stamp(picture, x, y, -size if to_x < from_x else size, size))
            if detailed and creep.health < creep.full_health:
                stamps += self._bar(x, y, creep.health / creep.full_health)
        return stamps

    def _shots(self, now: float) -> Iterator[Stamp]:
        for shot in self.state.shots:
            share = (now - shot.fired) / content.FLIGHT_TICKS
            start = shot.start
            end = place_of(shot.target, now - self.state.tick - 1)
            color = colors_of(shot.tower)[-1]
            if shot.kind == "ice_slick":
                yield self.put(pieces.ring("white"), start, shot.tower.reach / 3 * share, alpha=0.8)
            elif color == "yellow":
                yield self._line(pieces.bolt(TINTS[shot.tower.color]), start, end, 1)
            elif shot.kind == "freeze_ray":
                yield self._line(block("#c9f1ff"), start, end, 3)
            else:
                lift = arc(share) if shot.kind == "mortar" else 0
                place = between(start[0], end[0], share), between(start[1], end[1], share) + lift * 0.7
                yield self.put(pieces.pellet(TINTS[color]), place, 1 + lift, _bearing(start, end))

    def _line(self, picture: Sprite, start: Place, end: Place, thickness: float, alpha: float = 1) -> Stamp:
        cell = self.camera.cell
        length = dist(start, end) * cell
        height = picture.size[1] * thickness * cell / CELL
        return picture.stretched(*self.camera.screen(start), length, height, _bearing(start, end), alpha)

    def _flash(self, flash: Flash, age: float) -> Iterator[Stamp]:
        if age >= 1:
            return
        tint = STEEL if flash.kind == "rubble" else TINTS[flash.color]
        x, y = flash.place
        if flash.kind == "jump":
            yield self._line(pieces.bolt(tint), flash.origin, flash.place, 0.8, 1 - age)
        elif flash.kind in ("drain", "feast"):
            yield self.put(pieces.ring(tint), flash.place, 0.15 + age * 0.5, alpha=1 - age)
            words = label("Drained!" if flash.kind == "drain" else "Stronger!", 16, outline=DARK)
            yield self.put(words, (x, y + 0.7 + age / 2), alpha=1 - age**3)
        else:
            size = 0.5 if flash.kind == "hit" else 1.1
            yield self.put(pieces.burst(tint), flash.place, size * (0.6 + age * 0.7), age * 40, 1 - age**2)
        if flash.kind == "kill":
            yield self.put(pieces.token("coin"), (x, y + age), 0.8, alpha=1 - age**3)

    def cursor(self, square: Square, tool: str) -> Iterator[Stamp]:
        """Brackets on a square, with the range of the tower there, or a ghost of what would be built."""
        game = self.game
        structure = self.state.structures.get(square)
        allowed = bool(structure) if tool == "sell" else not game.objection(tool, square)
        free = square in self.state.terrain and not self.state.occupant(square)
        tower = None
        if structure:
            tower = structure.tower
        elif free:
            tower = game.shop.get(tool)
        if tower:
            yield self.put(pieces.ring("white"), square, tower.reach / 3)
        if free and tool != "sell":
            scale = self.camera.cell / CELL
            yield from hud.icon(
                tool, colors_of(tower) if tower else None, *self.camera.screen(square), scale, 0.6
            )
        yield self.put(pieces.brackets("white" if allowed or structure else TINTS["red"]), square)


def _bearing(start: Place, end: Place) -> float:
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))


def still(game: ColorDefense) -> Frame:
    overlay = "routes" if game.rules.has("draw_route") else "none"
    stamps = Board(game).stamps(overlay) + hud.stamps(game, "wall", None, hud.advice(game, paused=False))
    return Frame(hud.SIZE, stamps)
