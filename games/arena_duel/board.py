"""Arranges the sprites into a picture of a duel, at rest or part of the way through an event."""

from math import cos, radians, sin

from games.arena_duel import charts, content, narration
from games.arena_duel.art import arena, effects, figures, palette, poses
from games.arena_duel.art.poses import IMPACT, Pose
from games.arena_duel.engine import Duel
from games.arena_duel.state import Event, Fighter
from questbook.screen.motion import arc, phase
from questbook.screen.scenery import ribbon
from questbook.screen.sprites import Frame, Stamp, block, label

FLOOR = palette.CHART_HEIGHT
GROUND = FLOOR + 30
HOMES = (280, 520)
FACING = (1, -1)
LOOKS = {"Wally": "warrior", "Ralph": "rogue"}
SHOUTS = {"dodge": "Dodge!", "parry": "Parry!", "pass": "Stunned", "foul": "Foul!"}
FLASHES = {"hit": "#ffb347", "stun": palette.GOLD, "gash": palette.BLOOD}


class Board:
    def __init__(self, duel: Duel, chart: charts.HealthChart | None = None) -> None:
        self.state = duel.state
        self.chart = chart or charts.HealthChart()
        self.lines = self.chart.draw(duel.rules, duel.state)

    def frame(self, events_shown: int | None = None, progress: float = 0) -> Frame:
        """The board after `events_shown` events, with the next `progress` of the way through."""
        state = self.state
        events_shown = len(state.events) if events_shown is None else events_shown
        event = state.events[events_shown] if progress and events_shown < len(state.events) else None
        over = state.finished and events_shown == len(state.events)
        landed = events_shown + 1 if event and progress >= IMPACT else events_shown
        fighters = state.fighters_after(landed)
        stamps = self._arena(events_shown + progress, arc(phase(progress, IMPACT, 1)) if event else 0, event)
        in_front = event.actor if event else 1
        for side in (1 - in_front, in_front):
            pose = poses.during(event, side, progress) if event else poses.resting(fighters[side])
            if over and side == state.winner:
                pose = poses.VICTOR
            stamps += self._figure(side, pose) + _ailments(
                side, fighters[side], pose, events_shown + progress
            )
            stamps += _plaque(side, fighters[side])
        if event:
            stamps += _event_effects(event, progress)
        if over:
            stamps.append(ribbon(narration.verdict(state)).at(400, 311, scale=0.68))
        if over:
            number = state.rounds
        elif event:
            number = event.round
        else:
            number = state.events[events_shown - 1].round if events_shown else 0
        heading = f"Round {number}" if number else "Graduation day"
        stamps.append(label(heading, 20, font="title").at(400, 374))
        ended = events_shown > 0 and state.events[events_shown - 1].kind in ("bleed", "rest")
        plotted = number if over or (ended and not event) else max(0, number - 1)
        return Frame(palette.SIZE, stamps + self.chart.shown_up_to(self.lines, plotted))

    def _arena(self, clock: float, cheer: float, event: Event | None) -> list[Stamp]:
        jump = cheer * (7 if event and event.kind in content.SPECIALS else 2.5)
        return [
            arena.stands().at(0, FLOOR),
            arena.crowd(0).at(0, FLOOR + 110 + jump),
            arena.crowd(1).at(0, FLOOR + 110 + jump * (1 - cheer) * 2),
            arena.ring().at(0, FLOOR),
            *(arena.flame().at(x, FLOOR + 113, angle=8 * sin(clock * 19 + x)) for x in (110, 690)),
        ]

    def _figure(self, side: int, pose: Pose) -> list[Stamp]:
        sheet = self.state.sheets[side]
        facing = FACING[side]
        color = palette.TEAMS[side]
        look = LOOKS.get(sheet["name"].removesuffix(" II"), "challenger")
        other_arm = figures.other_arm(look, color, sheet["special"] == "stun")
        parts = [
            (other_arm, figures.OTHER_SHOULDER, pose.other),
            (figures.body(look, color, pose.mood), (0, 0), 0),
            (figures.weapon_arm(look, color), figures.WEAPON_SHOULDER, pose.weapon),
        ]
        return [effects.shadow().at(_place(side, pose, 0, 40)[0], GROUND + 2)] + [
            part.at(*_place(side, pose, *joint), flip=facing < 0, angle=(pose.lean + swing) * facing)
            for part, joint, swing in parts
        ]


def _place(side: int, pose: Pose, across: float, up: float) -> tuple[float, float]:
    """Where a point on a posed body lies on the board."""
    lean = radians(pose.lean)
    forward = pose.forward + across * cos(lean) - up * sin(lean)
    return HOMES[side] + FACING[side] * forward, GROUND + pose.up + across * sin(lean) + up * cos(lean)


def _ailments(side: int, fighter: Fighter, pose: Pose, clock: float) -> list[Stamp]:
    stamps = []
    if fighter["stunned"] > 0:
        for n in range(3):
            turn = clock * 6.283 + n * 2.094
            place = _place(side, pose, 4 + 32 * cos(turn), 152 + 7 * sin(turn))
            stamps.append(effects.star().at(*place, scale=0.85 - 0.2 * sin(turn), angle=clock * 144))
    if fighter["bleeding"] > 0 and fighter["health"] > 0:
        for n in range(3):
            fall = (clock + n / 3) % 1
            place = _place(side, pose, n * 11 - 8, 70 - 62 * fall**2)
            stamps.append(effects.drop().at(*place, scale=0.62, alpha=3 - 3 * fall))
    return stamps


def _health_color(share: float) -> str:
    if share > 0.5:
        return "#6fdc8c"
    if share > 0.25:
        return "#ffb347"
    return "#ff6b6b"


def _plaque(side: int, fighter: Fighter) -> list[Stamp]:
    x, y = (148, 652)[side], 362
    health = max(0, fighter["health"])
    cooldown = fighter["cooldown"]
    share = min(1, health / fighter["full_health"])
    bar = _health_color(share)
    readiness = f"in {cooldown}" if cooldown else "ready"
    special = f"{content.SPECIALS[fighter['special']]} {readiness}"
    stamps = [
        effects.plaque(palette.TEAMS[side]).at(x, y),
        label(fighter["name"], 14, outline=None, font="title", align="left", fit=190).at(x - 130, y + 19),
        label(f"{health:g}", 15, palette.GOLD, None, align="right").at(x + 130, y + 19),
        block(bar).stretched(x - 128, y - 4, 256 * share, 10),
        effects.potion().at(x - 122, y - 19, scale=0.62, alpha=1 if fighter["potions"] > 0 else 0.2),
        label(special, 11, "#cfc8e0" if cooldown else palette.GOLD, None, align="left").at(x - 108, y - 18),
    ]
    for key, icon, across in (("stunned", effects.star(), 66), ("bleeding", effects.drop(), 106)):
        if fighter[key]:
            stamps.append(icon.at(x + across, y - 19, scale=0.7))
            stamps.append(
                label(str(fighter[key]), 12, outline=None, align="left").at(x + across + 11, y - 18)
            )
    return stamps


def _event_effects(event: Event, progress: float) -> list[Stamp]:
    actor = event.actor
    foe = 1 - event.actor
    kind = str(event.kind)
    after = phase(progress, IMPACT, 1)
    facing = FACING[actor]
    stamps = _drinking(event, progress) if kind == "drink" else []
    if kind in content.SPECIALS:
        shout = label(f"{content.SPECIALS[kind]}!", 21, palette.GOLD, font="title")
        stamps.append(shout.at(400, FLOOR + 14, scale=min(1, 0.5 + progress * 3)))
    if progress < IMPACT:
        return stamps
    if kind in poses.BLOWS and kind != "stun":
        streak = effects.slash(palette.BLOOD if kind == "gash" else "white")
        stamps.append(streak.at(HOMES[foe] - 66 * facing, GROUND + 92, flip=facing < 0, alpha=1 - 2 * after))
    if kind in FLASHES or kind == "parry":
        x, y = (HOMES[foe] - 52 * facing, 122) if kind == "parry" else (HOMES[foe] - 14 * facing, 76)
        size = (1 if kind in content.SPECIALS else 0.55) * (0.7 + after)
        stamps.append(
            effects.burst(FLASHES.get(kind, "#9fe3ff")).at(x, GROUND + y, scale=size, alpha=1.4 - 2 * after)
        )
    shouter = foe if kind in poses.BLOWS else actor
    for side in (0, 1):
        if change := event.change(side):
            words = label(f"{change:+g}", 28, "#b8f28c" if change > 0 else "#ffb0a0")
        elif kind in SHOUTS and side == shouter:
            words = label(SHOUTS[kind], 20, "#c9efff")
        else:
            continue
        place = HOMES[side] - 92 * FACING[side], GROUND + 172 + 20 * after
        stamps.append(words.at(*place, alpha=4 - 4 * after))
    return stamps


def _drinking(event: Event, progress: float) -> list[Stamp]:
    side = event.actor
    raised = min(1, 1.6 * arc(progress))
    place = _place(side, poses.during(event, side, progress), 36, 70 + 44 * raised)
    stamps = [effects.potion().at(*place, scale=1.2, angle=115 * raised * FACING[side])]
    for n in range(-3, 4):
        rise = (progress + n * 0.37) % 1
        sparkle = effects.star(palette.ELIXIR)
        stamps.append(
            sparkle.at(HOMES[side] + n * 17, GROUND + 130 * rise, scale=0.7 * arc(rise), alpha=raised)
        )
    return stamps


def still(game: Duel) -> Frame:
    return Board(game).frame()
