"""The monsters, at their size in battle. `mood` is "", "fierce", "hurt", or one of a monster's own."""

from math import cos, radians, sin

from games.wizards_quest.art.brush import GOLD, IVORY, ball, eyes, inked, limb, shaded, sparkle
from games.wizards_quest.art.guardians import dragon, golem, troll
from questbook.screen.pen import INK, Pen, mix
from questbook.screen.sprites import sprite

WISP_COLORS = {"hot": "#ff7a3c", "frosty": "#c4f1ff", "dripping": "#3fb8c9"}
MOTH_COLORS = {"half_moon": "#7f86d9", "full_moon": "#d8ecfa", "new_moon": "#453a85"}


def _toad(pen: Pen, mood: str) -> None:
    skin = "#a3b845"
    shaded(pen, "M-40 112 Q70 140 104 4 L20 4 Z", "#b02e56", 8)
    for x in (-62, 62):
        with pen.moved(x, 0, flip=x > 0):
            shaded(pen, "M14 10 C10 66 -44 66 -28 16 L-44 2 L14 2 Z", mix(skin, INK, 0.1), 5)
    body = "M-76 56 C-86 112 -44 130 -4 130 C44 130 82 108 74 54 C68 -10 -70 -10 -76 56 Z"
    shaded(pen, body, skin, 11, 2.4)
    with pen.inside(body):
        pen.ellipse(-12, 34, 52, 38, "#f6ecb0")
        for x, y, radius in ((48, 100, 6), (58, 76, 4), (36, 112, 3), (54, 52, 5), (-64, 100, 3)):
            pen.circle(x, y, radius, "#6f8c35")
    for x in (-42, 22):
        ball(pen, x, 128, 21, skin, 2.2)
    eyes(pen, [(-44, 129), (20, 129)], 14, mood, "#ffe9a0")
    if not mood:
        for x in (-44, 20):
            inked(pen, f"M{x - 15} 131 C{x - 14} 149 {x + 14} 149 {x + 15} 131 Z", "#86993a", 1.6)
    if mood:
        inked(pen, "M-68 94 Q-10 84 48 94 Q36 50 -12 50 Q-58 52 -68 94 Z", "#5a2336")
        inked(pen, "M-36 56 Q-14 82 12 56 Q-12 46 -36 56 Z", "#ff8aa6", 1.4)
    else:
        pen.path("M-68 94 Q-14 70 48 94 M44 99 L52 90", None, INK, 2.8)
    for x in (-20, -6):
        pen.circle(x, 106, 1.8, INK)
    for x in (-40, 22):
        limb(pen, f"M{x} 42 L{x} 10 M{x - 13} 5 L{x} 12 L{x + 12} 5", skin, 8)
    with pen.moved(-8, 140, angle=-10):
        shaded(pen, "M-18 0 L-25 34 L-11 20 L0 40 L11 20 L25 34 L18 0 Z", GOLD, 3)
        ball(pen, 0, 10, 4.4, "#e23d6d", 1.3)


def _wisp(pen: Pen, mood: str, form: str) -> None:
    color = WISP_COLORS.get(form, "#c9a6ff")
    pen.glow(0, 104, 100, color, 0.5)
    crown = {
        "hot": "Q-62 160 -36 184 Q-34 164 -22 160 Q-22 196 12 214 Q4 186 22 168 Q34 "
        "172 36 190 Q64 156 50 112",
        "frosty": "L-58 164 L-34 150 L-28 196 L-10 162 L4 210 L16 162 L36 192 L36 148 L60 160 L50 112",
    }.get(form, "C-46 156 -10 170 4 212 C14 170 52 156 50 112")
    body = f"M-50 112 {crown} C50 70 30 56 58 26 C10 22 -52 52 -50 112 Z"
    for course in ("M-44 92 Q-72 88 -78 114", "M44 92 Q70 84 78 106"):
        limb(pen, course, color, 9)
    shaded(pen, body, color, 8, 2.2)
    pen.ellipse(-8, 108, 34, 32, "white", alpha=0.5)
    eyes(pen, [(-26, 118), (6, 118)], 10, mood)
    inked(pen, f"M-30 98 Q-10 92 12 100 Q-6 {62 if mood else 76} -30 98 Z", "#5a2336", 1.8)
    inked(pen, "M-4 96 L0 87 L5 98 Z", "white", 1)
    for x, y in ((-72, 156), (74, 146), (-54, 48)):
        if form == "dripping":
            inked(pen, f"M{x} {y + 14} C{x - 13} {y - 8} {x + 13} {y - 8} {x} {y + 14} Z", "#9be6f2", 1.3)
        else:
            sparkle(pen, x, y, 10, mix(color, "white", 0.5))


def _mimic(pen: Pen, mood: str, form: str) -> None:
    if form == "open":
        gape = 52
    elif mood == "fierce":
        gape = 34
    else:
        gape = 7
    for x in (-52, 52):
        inked(
            pen, f"M{x - 10} 16 L{x - 20} 1 L{x - 6} 5 L{x - 2} 1 L{x + 4} 5 L{x + 12} 1 L{x + 12} 16 Z", GOLD
        )
    lip = 72 - 132 * cos(radians(gape)), 74 + 132 * sin(radians(gape))
    pen.polygon([(-66, 72), (72, 72), lip], "#5a2336", edge=INK)
    for x in range(-62, 50, 22):
        inked(pen, f"M{x - 8} 70 L{x} {84 + gape // 5} L{x + 8} 70 Z", IVORY, 1.5)
    with pen.moved(72, 74, angle=-gape):
        for x in range(-134, -20, 22):
            inked(pen, f"M{x - 8} 2 L{x} -15 L{x + 8} 2 Z", IVORY, 1.5)
        shaded(pen, "M-146 0 Q-146 56 -110 56 L-36 56 Q0 56 0 0 Z", "#b3754a", 6, 2.4)
        for x in (-128, -34):
            pen.rect(x, 0, 15, 55, GOLD, edge=INK)
        eyes(pen, [(-92, 27), (-58, 27)], 12, mood, "#ffe45c")
        limb(pen, "M-106 44 L-82 36 M-44 44 L-68 36", "#4b2f22", 3)
    shaded(pen, "M-74 72 L74 72 L68 12 L-68 12 Z", "#a8643a", 6, 2.4)
    for x in (-54, 40):
        pen.rect(x, 12, 15, 60, GOLD, edge=INK)
    shaded(pen, "M-30 74 C-40 44 -28 24 -12 26 C4 28 6 52 2 74 Z", "#ff7a9c", 3)
    pen.path("M-14 70 L-14 46", None, "#b5475c", 2)


def _moth(pen: Pen, mood: str, form: str) -> None:
    wing = MOTH_COLORS.get(form, MOTH_COLORS["half_moon"])
    fur = "#f3ecff"
    if form == "full_moon":
        pen.glow(0, 124, 120, "white", 0.7)
    upper = "M8 130 C30 200 100 232 152 218 C162 170 132 120 14 108 Z"
    for flip in (False, True):
        with pen.moved(0, 116, flip=flip, angle=6 if mood == "fierce" else 0), pen.moved(0, -116):
            shaded(pen, "M10 116 C90 130 122 90 92 62 Q76 50 84 14 Q60 30 52 54 Q16 66 10 116 Z", wing, 6)
            ball(pen, 66, 88, 10, GOLD)
            shaded(pen, upper, wing, 8)
            with pen.inside(upper):
                pen.path("M152 218 C162 170 132 120 14 108", None, "#e47bf0", 16)
                pen.path("M12 120 L70 206 M12 120 L134 146", None, mix(wing, INK, 0.4), 1.4)
                if form == "full_moon":
                    pen.path("M30 130 L84 220 M44 126 L96 212", None, "white", 6, 0.8)
            pen.path(upper, None, INK, 2.2)
            ball(pen, 100, 176, 24, "#fffbe0" if form == "full_moon" else "#241d4a", 2.4)
            if form not in ("full_moon", "new_moon"):
                pen.path("M100 198 C130 197 130 155 100 154 Z", "#fffbe0")
    abdomen = "M-20 104 C-30 60 -10 36 0 26 C10 36 30 60 20 104 Z"
    shaded(pen, abdomen, "#b9a6e8", 5)
    pen.path("M-20 80 Q0 70 20 80 M-16 60 Q0 52 16 60", None, INK, 1.6)
    for flip in (False, True):
        with pen.moved(flip=flip):
            limb(pen, "M16 106 Q34 92 16 84", "#5d568c", 3)
            inked(pen, "M8 166 Q4 204 44 222 Q44 190 8 166 Z", GOLD, 1.6)
            pen.path("M8 166 Q20 198 44 222", None, INK, 1.2)
    ruff = (
        "M-30 140 L-42 124 L-30 122 L-34 104 L-18 110 L-12 94 L0 104 "
        "L12 94 L18 110 L34 104 L30 122 L42 124 L30 140 Z"
    )
    shaded(pen, ruff, fur, 4)
    shaded(pen, "M-30 146 C-32 184 32 184 30 146 C28 114 -28 114 -30 146 Z", fur, 4)
    eyes(pen, [(-14, 150), (11, 150)], 11, mood, "#c9fbff")
    limb(pen, "M-26 165 L-6 158 M23 165 L3 158", "#5d568c", 1.6)
    inked(pen, f"M-9 134 Q-2 {118 if mood else 128} 6 134 Z", "#5a2336", 1.4)


@sprite(364, 250, (184, 4))
def monster(pen: Pen, key: str, mood: str = "", form: str = "") -> None:
    if key == "wisp":
        _wisp(pen, mood, form)
    elif key == "moth":
        _moth(pen, mood, form)
    elif key == "mimic":
        _mimic(pen, mood, form)
    else:
        {"troll": troll, "golem": golem, "dragon": dragon, "toad": _toad}[key](pen, mood)
