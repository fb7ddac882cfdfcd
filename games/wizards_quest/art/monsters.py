"""The monsters, at their size in battle. `mood` is "", "fierce", "hurt", or one of a monster's own."""

from math import cos, radians, sin

from games.wizards_quest.art.brush import GOLD, ball, crystal, eye, inked, limb, shaded, sparkle
from questbook.screen.pen import INK, Pen, mix
from questbook.screen.sprites import sprite

IVORY = "#fff3d6"
WISP_COLORS = {"red-hot": "#ff7a3c", "frosty": "#c4f1ff", "dripping": "#3fb8c9"}


def _eyes(
    pen: Pen, places: list[tuple[float, float]], radius: float, mood: str, white: str = "white"
) -> None:
    for index, (x, y) in enumerate(places):
        if mood == "hurt":
            with pen.moved(x, y, radius, flip=bool(index)):
                pen.path("M-.8 .7 L.7 0 L-.8 -.6", None, INK, 3.2 / radius)
        else:
            eye(pen, x, y, radius, white)


def _troll(pen: Pen, mood: str) -> None:
    moss, bark = "#6fae4e", "#7b5636"
    for course in (
        "M-26 150 Q-44 176 -34 204",
        "M-38 180 L-58 192",
        "M22 154 Q44 176 38 208",
        "M38 184 L58 196",
    ):
        limb(pen, course, bark, 6)
    for x, y, angle in ((-34, 204, 20), (-58, 192, 60), (38, 208, -10), (58, 196, -60)):
        with pen.moved(x, y, angle=angle):
            inked(pen, "M0 0 Q-11 9 0 22 Q11 9 0 0 Z", "#a6dc5c", 1.5)
    for x in (-28, 30):
        with pen.moved(x, 0):
            shaded(pen, "M-14 44 L-14 16 Q-32 14 -30 2 L16 2 L16 44 Z", bark, 4)
    for x, y, angle in ((44, 138, -40), (62, 112, -60), (70, 84, -80), (2, 160, 0)):
        with pen.moved(x, y, angle=angle):
            inked(pen, "M-9 -4 Q-2 10 2 24 Q6 8 9 -4 Z", "#b5475c", 1.6)
    body = "M-62 62 C-76 120 -46 164 0 162 C52 162 82 112 68 58 C58 18 -52 18 -62 62 Z"
    shaded(pen, body, moss, 12, 2.4)
    with pen.inside(body):
        pen.ellipse(-10, 48, 40, 26, "#b5d67c")
        for x, y in ((36, 120), (48, 96), (28, 66), (22, 142), (50, 60)):
            pen.path(f"M{x - 6} {y} Q{x} {y - 8} {x + 6} {y}", None, "#3f7a3c", 2)
    hand = (-98, 150) if mood == "fierce" else (-86, 44)
    limb(pen, f"M-56 104 Q-92 96 {hand[0]} {hand[1]}", moss, 19)
    limb(pen, "M48 100 Q88 84 78 40", mix(moss, INK, 0.1), 19)
    for x, y in (hand, (78, 34)):
        ball(pen, x, y, 16, moss, 2)
        pen.path(f"M{x - 6} {y - 4} L{x - 6} {y - 13} M{x + 3} {y - 5} L{x + 3} {y - 14}", None, INK, 1.6)
    drop = 62 if mood else 74
    inked(pen, f"M-50 98 Q-14 88 24 98 Q20 {drop} -14 {drop} Q-46 {drop} -50 98 Z", "#5a2336")
    for x, height in ((-40, 30), (-22, 12), (-6, 12), (12, 30)):
        base = drop + (10 if height > 20 else 1)
        inked(pen, f"M{x - 6} {base} L{x - 1} {base + height} L{x + 6} {base} Z", IVORY, 1.5)
    _eyes(pen, [(-36, 126), (0, 127)], 10, mood, "#fff2a8")
    limb(pen, "M-50 142 L-26 133 M14 144 L-10 134", "#35602f", 5)
    shaded(pen, "M-22 120 C-44 112 -38 96 -20 98 C-2 98 -4 116 -16 120 Z", "#e79a6d", 3)
    limb(pen, "M-10 160 L-11 172", IVORY, 5)
    inked(pen, "M-26 171 Q-12 194 4 172 Z", "#e8484f", 1.6)
    for x, y in ((-16, 176), (-7, 177)):
        pen.circle(x, y, 2, "white")


def _golem(pen: Pen, mood: str) -> None:
    stone, light = "#8d94b8", "#7df3ff"
    raised = mood == "winding"
    for x, y, size, angle in ((44, 142, 58, -24), (62, 130, 42, -52), (-50, 142, 44, 26), (26, 150, 34, -4)):
        crystal(pen, x, y, size, "#d77bf0", angle)
    for x in (-30, 32):
        with pen.moved(x, 0):
            shaded(pen, "M-18 56 L-16 22 L-28 14 L-28 2 L20 2 L20 56 Z", mix(stone, INK, 0.15), 6)
    shaded(pen, "M-44 44 L-68 112 L-52 152 L50 154 L70 112 L46 44 L0 34 Z", stone, 12, 2.4)
    for width, color in ((6, "#3d6f9e"), (2.4, light)):
        pen.path(
            "M-2 108 L-16 88 L2 76 L-8 50 M2 76 L26 68 L34 52 M-16 88 L-42 84 M-2 108 L30 104",
            None,
            color,
            width,
        )
    pen.glow(-4, 84, 30, light, 0.6)
    for flip in (False, True):
        lifted = raised or (mood == "fierce" and not flip)
        with pen.moved(
            70 if flip else -68, 128, angle=(172 if flip else -172) if raised else -70 * lifted, flip=flip
        ):
            shaded(pen, "M-18 12 L-22 -40 L10 -44 L14 14 Z", mix(stone, INK, 0.1), 5)
            shaded(pen, "M-28 -38 L-34 -78 L-18 -96 L12 -94 L22 -72 L14 -40 Z", stone, 7)
            pen.path("M-16 -94 L-16 -78 M0 -94 L0 -78", None, INK, 1.6)
            shaded(pen, "M-26 -4 L-20 22 L8 26 L20 6 L8 -14 Z", mix(stone, "white", 0.15), 5)
    shaded(pen, "M-42 122 L-44 166 L-28 182 L14 182 L28 164 L24 120 L-8 112 Z", mix(stone, "white", 0.2), 7)
    inked(pen, "M-38 176 Q-22 192 16 183 Q20 172 8 175 Q0 166 -8 175 Q-22 168 -38 176 Z", "#58b58a", 1.5)
    for x in (-27, 3):
        tall = 2 if mood == "hurt" else 10
        pen.rect(x - 8, 146, 16, tall, light, 2, edge=INK, width=1.6)
        pen.glow(x, 151, 15, light, 0.4)
    inked(pen, "M-46 166 L-12 156 L24 167 L22 159 L-12 150 L-44 158 Z", mix(stone, INK, 0.4), 1.4)
    pen.path("M-30 128 L-22 135 L-14 129 L-6 135 L2 129 L9 133", None, INK, 2.6)
    if raised:
        shaded(pen, "M-72 204 L-56 232 L0 240 L58 230 L74 204 L40 190 L-36 190 Z", "#b09a8c", 9, 2.4)


def _dragon(pen: Pen, mood: str) -> None:
    scales = "#8fb8e8" if mood == "brittle" else "#d93f48"
    belly, web = ("#e6f7ff", "#b9dcf5") if mood == "brittle" else ("#ffcf7a", "#f58a4b")
    with pen.moved(-34, 14, 0.85, 14):
        shaded(pen, "M30 110 L50 216 L128 226 Q104 196 112 170 Q84 160 84 110 Z", mix(web, INK, 0.35))
    shaded(pen, "M60 20 C120 -6 168 30 148 92 L140 90 C146 44 112 36 76 62 Z", scales, 5)
    inked(pen, "M130 84 L142 122 L164 92 L146 92 Z", GOLD)
    for x, y, angle in ((-22, 160, -60), (-12, 132, -50), (66, 88, -50), (82, 64, -60)):
        with pen.moved(x, y, angle=angle):
            inked(pen, "M-10 -4 L0 20 L10 -4 Z", GOLD, 1.6)
    body = (
        "M-62 172 C-70 130 -72 100 -54 54 C-40 6 60 0 82 36 C96 80 50 112 10 116 C-14 122 -16 150 -26 182 Z"
    )
    shaded(pen, body, scales, 9, 2.4)
    with pen.inside(body):
        front = "M-70 170 L-52 166 C-50 110 -34 50 22 4 L-80 4 Z"
        pen.path(front, belly, INK, 1.4)
        with pen.inside(front):
            for y in range(28, 160, 15):
                pen.path(f"M-70 {y} Q-40 {y - 10} 10 {y + 2}", None, mix(belly, INK, 0.35), 1.4)
    with pen.inside("M-90 0 L-90 200 L-30 200 L-30 0 Z"):
        pen.path(body, None, INK, 2.4)
    shaded(pen, "M18 100 L58 204 L158 200 Q128 180 136 148 Q106 152 100 118 Q70 128 52 92 Z", web, 8)
    pen.path("M58 204 L136 148 M58 204 L100 118", None, mix(web, INK, 0.5), 2.4)
    limb(pen, "M20 98 L58 204 L156 200", scales, 5)
    shaded(pen, "M30 62 C60 80 84 50 68 22 L70 2 L14 2 Q12 16 32 18 Q14 40 30 62 Z", scales, 6)
    limb(pen, "M-22 76 Q-30 44 -46 12", scales, 16)
    for x in (-62, -52, -42, 8, 20, 32):
        inked(pen, f"M{x - 4} 1 Q{x} 14 {x + 9} 10 L{x + 8} 1 Z", IVORY, 1.4)
    _dragons_head(pen, scales, mood)


def _dragons_head(pen: Pen, scales: str, mood: str) -> None:
    for x in (-20, 0):
        with pen.moved(x, 0):
            shaded(pen, "M-44 198 Q-22 206 -8 236 Q-2 204 -26 184 Z", IVORY, 3)
    with pen.moved(-48, 164, angle=26 if mood == "fierce" else 4):
        inked(pen, "M4 10 L-66 0 L-60 -6 L4 -4 Z", "#ff9b3d")
        shaded(pen, "M10 2 L-68 -2 Q-68 -16 -46 -16 L0 -16 Z", mix(scales, "white", 0.1), 3)
    for x in (-112, -98, -84):
        inked(pen, f"M{x - 4} 168 L{x} 155 L{x + 5} 168 Z", IVORY, 1.3)
    skull = (
        "M-124 166 Q-132 186 -114 190 Q-100 188 -88 192 Q-72 212 -44 204 Q-18 192 -28 164 Q-40 150 -60 164 Z"
    )
    shaded(pen, skull, scales, 5, 2.2)
    _eyes(pen, [(-66, 187)], 9, mood, "#ffe45c")
    limb(pen, "M-80 192 L-54 202", mix(scales, INK, 0.4), 3.5)
    pen.ellipse(-115, 181, 3.4, 2.4, INK)
    for x, y, radius in ((-124, 198, 4), (-131, 210, 6.5)):
        pen.circle(x, y, radius, "#e8dde3", alpha=0.6)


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
    _eyes(pen, [(-44, 129), (20, 129)], 14, mood, "#ffe9a0")
    for x in (-44, 20) if not mood else ():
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
        "red-hot": "Q-62 160 -36 184 Q-34 164 -22 160 Q-22 196 12 214 Q4 186 22 168 Q34 "
        "172 36 190 Q64 156 50 112",
        "frosty": "L-58 164 L-34 150 L-28 196 L-10 162 L4 210 L16 162 L36 192 L36 148 L60 160 L50 112",
    }.get(form, "C-46 156 -10 170 4 212 C14 170 52 156 50 112")
    body = f"M-50 112 {crown} C50 70 30 56 58 26 C10 22 -52 52 -50 112 Z"
    for course in ("M-44 92 Q-72 88 -78 114", "M44 92 Q70 84 78 106"):
        limb(pen, course, color, 9)
    shaded(pen, body, color, 8, 2.2)
    pen.ellipse(-8, 108, 34, 32, "white", alpha=0.5)
    _eyes(pen, [(-26, 118), (6, 118)], 10, mood)
    inked(pen, f"M-30 98 Q-10 92 12 100 Q-6 {62 if mood else 76} -30 98 Z", "#5a2336", 1.8)
    inked(pen, "M-4 96 L0 87 L5 98 Z", "white", 1)
    for x, y in ((-72, 156), (74, 146), (-54, 48)):
        if form == "dripping":
            inked(pen, f"M{x} {y + 14} C{x - 13} {y - 8} {x + 13} {y - 8} {x} {y + 14} Z", "#9be6f2", 1.3)
        else:
            sparkle(pen, x, y, 10, mix(color, "white", 0.5))


def _mimic(pen: Pen, mood: str, form: str) -> None:
    gape = 52 if form == "jammed open" else 34 if mood == "fierce" else 7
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
        _eyes(pen, [(-92, 27), (-58, 27)], 12, mood, "#ffe45c")
        limb(pen, "M-106 44 L-82 36 M-44 44 L-68 36", "#4b2f22", 3)
    shaded(pen, "M-74 72 L74 72 L68 12 L-68 12 Z", "#a8643a", 6, 2.4)
    for x in (-54, 40):
        pen.rect(x, 12, 15, 60, GOLD, edge=INK)
    shaded(pen, "M-30 74 C-40 44 -28 24 -12 26 C4 28 6 52 2 74 Z", "#ff7a9c", 3)
    pen.path("M-14 70 L-14 46", None, "#b5475c", 2)


@sprite(364, 250, (184, 4))
def monster(pen: Pen, key: str, mood: str = "", form: str = "") -> None:
    if key == "wisp":
        _wisp(pen, mood, form)
    elif key == "mimic":
        _mimic(pen, mood, form)
    else:
        {"troll": _troll, "golem": _golem, "dragon": _dragon, "toad": _toad}[key](pen, mood)
