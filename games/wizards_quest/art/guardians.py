"""The three monsters that block the path."""

from games.wizards_quest.art.brush import GOLD, IVORY, ball, crystal, eyes, inked, limb, shaded
from questbook.screen.pen import INK, Pen, mix


def troll(pen: Pen, mood: str) -> None:
    moss = "#6fae4e"
    bark = "#7b5636"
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
    eyes(pen, [(-36, 126), (0, 127)], 10, mood, "#fff2a8")
    limb(pen, "M-50 142 L-26 133 M14 144 L-10 134", "#35602f", 5)
    shaded(pen, "M-22 120 C-44 112 -38 96 -20 98 C-2 98 -4 116 -16 120 Z", "#e79a6d", 3)
    limb(pen, "M-10 160 L-11 172", IVORY, 5)
    inked(pen, "M-26 171 Q-12 194 4 172 Z", "#e8484f", 1.6)
    for x, y in ((-16, 176), (-7, 177)):
        pen.circle(x, y, 2, "white")


def golem(pen: Pen, mood: str) -> None:
    stone = "#8d94b8"
    light = "#7df3ff"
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
        if raised:
            angle = 172 if flip else -172
        elif mood == "fierce" and not flip:
            angle = -70
        else:
            angle = 0
        with pen.moved(70 if flip else -68, 128, angle=angle, flip=flip):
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


def _dragons_wing(pen: Pen, bone: str, web: str) -> None:
    """Hinged at the shoulder."""
    shaded(pen, "M0 0 L26 96 L150 100 Q122 80 136 48 Q104 52 98 14 Q68 26 46 -14 Z", web, 8)
    pen.path("M26 96 Q90 84 136 48 M26 96 Q72 66 98 14 M26 96 Q46 44 46 -14", None, mix(web, INK, 0.5), 2.4)
    inked(pen, "M22 98 L12 116 L34 102 Z", IVORY, 1.5)
    limb(pen, "M0 0 Q2 50 26 96 Q90 112 150 100", bone, 6)


def dragon(pen: Pen, mood: str) -> None:
    scales = "#8fb8e8" if mood == "brittle" else "#d93f48"
    belly, web = ("#e6f7ff", "#b9dcf5") if mood == "brittle" else ("#ffcf7a", "#f58a4b")
    dark = mix(scales, INK, 0.3)
    with pen.moved(-4, 108, 0.8, 22):
        _dragons_wing(pen, dark, mix(web, INK, 0.35))
    inked(pen, "M144 74 Q138 98 158 112 Q174 92 166 72 L156 80 Z", GOLD)
    shaded(pen, "M60 14 C120 -10 176 14 160 82 L151 82 C154 36 112 30 76 64 Z", scales, 5)
    for x, y, angle in ((-26, 166, -70), (-19, 144, -60), (96, 49, -28), (117, 43, 0), (138, 50, 42)):
        with pen.moved(x, y, angle=angle):
            inked(pen, "M-9 -3 Q-3 8 2 17 Q5 6 9 -3 Z", GOLD, 1.6)
    shaded(pen, "M-50 80 Q-74 62 -72 40 L-78 14 L-94 2 L-58 2 L-50 40 L-30 60 Z", dark, 4)
    body = (
        "M-62 172 C-66 130 -76 100 -56 54 C-38 10 60 0 84 36 C98 80 50 114 10 118 C-14 124 -18 150 -26 182 Z"
    )
    shaded(pen, body, scales, 9, 2.4)
    with pen.inside(body):
        pen.path("M-70 170 L-50 166 C-48 110 -34 50 22 4 L-80 4 Z", belly, INK, 1.4)
        for x, y in ((-49, 148), (-47, 132), (-44, 116), (-40, 100), (-35, 84), (-28, 68), (-19, 52)):
            pen.path(f"M-76 {y} Q{(x - 70) / 2} {y - 8} {x} {y}", None, mix(belly, INK, 0.4), 1.4)
        for x, y in ((-34, 146), (-26, 122), (-10, 106), (2, 82), (18, 72), (62, 84), (10, 52)):
            pen.path(f"M{x - 6} {y} Q{x} {y - 8} {x + 6} {y}", None, dark, 1.8)
    pen.path(body, None, INK, 2.4)
    with pen.moved(16, 100, angle=8 if mood == "fierce" else 0):
        _dragons_wing(pen, scales, web)
    shaded(pen, "M30 62 C60 84 90 54 72 24 L76 2 L14 2 Q12 16 34 18 Q14 40 30 62 Z", scales, 6)
    shaded(
        pen,
        "M-30 84 Q-8 98 0 72 Q2 52 -14 38 L-18 2 L-52 2 Q-52 14 -36 16 L-36 44 Q-40 66 -30 84 Z",
        scales,
        5,
    )
    for x in (-98, -87, -58, -47, -36, 8, 20, 32):
        inked(pen, f"M{x - 4} 1 Q{x} 14 {x + 9} 10 L{x + 8} 1 Z", IVORY, 1.4)
    with pen.moved(-44, 172, 1.14, -6 if mood == "fierce" else 4):
        _dragons_head(pen, scales, belly, mood)


def _dragons_head(pen: Pen, scales: str, frill: str, mood: str) -> None:
    inked(pen, "M6 16 L40 20 L28 8 L42 -2 L26 -6 L32 -20 L4 -10 Z", frill, 1.6)
    for x in (-20, -2):
        with pen.moved(x, 0):
            shaded(pen, "M0 26 Q26 30 40 56 Q46 24 16 12 Z", IVORY, 3, 1.8)
    with pen.moved(-4, -8, angle=30 if mood == "fierce" else 10):
        inked(pen, "M4 14 L-58 4 L-60 -4 L4 -4 Z", "#5a2336")
        if mood == "fierce":
            pen.glow(-40, 10, 30, "#ffd45c", 1)
        for x in (-56, -42, -28):
            inked(pen, f"M{x - 4} -3 L{x} 7 L{x + 4} -3 Z", IVORY, 1.1)
        shaded(pen, "M12 4 L-64 -2 Q-66 -14 -52 -14 L-46 -22 L-38 -15 Q0 -20 12 4 Z", scales, 3, 1.8)
    for x in (-68, -52, -38):
        inked(pen, f"M{x - 4} -4 L{x} -16 L{x + 5} -4 Z", IVORY, 1.1)
    inked(pen, "M-72 14 L-70 30 L-60 16 Z", IVORY, 1.4)
    skull = "M-76 -6 Q-84 12 -68 17 Q-54 14 -44 19 Q-28 38 0 31 Q24 20 14 -6 Q4 -14 -8 -2 Q-30 -10 -76 -6 Z"
    shaded(pen, skull, scales, 5, 2)
    if mood == "hurt":
        eyes(pen, [(-22, 14)], 9, mood)
    else:
        inked(pen, "M-36 11 L-10 21 Q-8 4 -22 5 Q-31 5 -36 11 Z", "#ffe45c", 1.6)
        pen.ellipse(-23, 11, 2, 5.5, INK)
    limb(pen, "M-39 14 L-7 25", mix(scales, INK, 0.4), 3)
    pen.path("M-72 7 Q-68 11 -63 7", None, INK, 2.2)
    for x, y, radius in ((-83, 18, 3.5), (-90, 29, 6)):
        pen.circle(x, y, radius, "#e8dde3", alpha=0.6)
