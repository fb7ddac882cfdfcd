"""The five scenes. Each has a far layer, which scrolls slowly, and the ground that the wizard walks on."""

from random import Random

from games.wizards_quest.art.brush import GOLD, crystal, sparkle
from games.wizards_quest.content import AREA_WIDTH
from questbook.screen.pen import INK, Pen, mix
from questbook.screen.scenery import cloud, hills, meadow, mountain, oak, pine
from questbook.screen.sprites import sprite

FAR_WIDTH = 960
HEIGHT = 360
WIDTH = AREA_WIDTH + 80


def _stars(pen: Pen, rng: Random, count: int, lowest: int = 220) -> None:
    for _ in range(count):
        x = rng.uniform(0, FAR_WIDTH)
        y = rng.uniform(lowest, HEIGHT)
        sparkle(pen, x, y, rng.uniform(1.5, 4), "#fff8dc", rng.uniform(0.4, 1))


def _ground(pen: Pen, rng: Random, grass: str, path: str) -> None:
    hills(pen, [rng.uniform(126, 140) for _ in range(9)], mix(grass, "white", 0.1), WIDTH)
    hills(pen, [rng.uniform(112, 122) for _ in range(8)], grass, WIDTH)
    hills(pen, [rng.uniform(84, 94) for _ in range(11)], path, WIDTH)
    hills(pen, [rng.uniform(36, 46) for _ in range(10)], mix(grass, INK, 0.08), WIDTH)
    hills(pen, [rng.uniform(4, 18) for _ in range(14)], mix(grass, INK, 0.3), WIDTH)
    for _ in range(70):
        x = rng.uniform(0, WIDTH)
        y = rng.uniform(50, 80)
        size = rng.uniform(2, 7)
        pen.ellipse(x, y, size, size * 0.36, mix(path, rng.choice([INK, "white"]), 0.16))


def _boulder(pen: Pen, x: float, y: float, scale: float, color: str) -> None:
    with pen.moved(x, y, scale):
        pen.path("M-22 0 L-17 16 L-4 25 L13 20 L23 0 Z", color)
        pen.path("M-17 16 L-4 25 L13 20 L0 12 Z", mix(color, "white", 0.18))
        pen.path("M13 20 L23 0 L3 0 L0 12 Z", mix(color, INK, 0.25))


def _toadstool(pen: Pen, x: float, y: float, scale: float, color: str) -> None:
    with pen.moved(x, y, scale):
        pen.path("M-3 0 L-2 12 L2 12 L4 0 Z", "#f3ead6")
        pen.path("M-11 10 C-9 24 9 24 11 10 Z", color)
        for spot in ((-4, 15), (4, 14), (1, 18)):
            pen.circle(*spot, 1.4, "white")


def _meadow_far(pen: Pen, rng: Random) -> None:
    pen.gradient(0, 100, FAR_WIDTH, 260, "#ffd9a8", "#e9a6c0", "#7f86d9", "#3d4a9e")
    _stars(pen, rng, 45, 270)
    for x, width, height in ((120, 340, 130), (420, 300, 100), (640, 320, 120), (850, 400, 190)):
        mountain(pen, x, 120, width, height, "#8f86c4", "#fbeaf3")
    pen.glow(850, 310, 30, "#fff2a8", 0.9)
    sparkle(pen, 850, 312, 12, "white")
    for x, y, scale in ((90, 268, 1.1), (380, 290, 0.8), (590, 250, 1.2)):
        cloud(pen, x, y, scale, "#ffe3e6", 0.6)
    hills(pen, [170, 150, 184, 152, 168, 146], "#5f9a8a", FAR_WIDTH)
    with pen.moved(384, 178):
        pen.path("M-13 0 L-8 44 L8 44 L13 0 Z", "#f1e2d0")
        pen.path("M-11 43 L0 57 L11 43 Z", "#b5475c")
        for turn in range(20, 380, 90):
            with pen.moved(0, 42, angle=turn):
                pen.path("M0 0 L34 0 L34 8 L8 7 Z", "#fff6e8", "#6b5a7a", 0.8)
    for _ in range(44):
        pine(pen, rng.uniform(0, FAR_WIDTH), rng.uniform(118, 138), rng.uniform(0.5, 0.85), "#3f7d70")


def _meadow_near(pen: Pen, rng: Random) -> None:
    x: float
    _ground(pen, rng, "#6fb356", "#e3c48c")
    for x, scale in ((20, 2.3), (400, 1.7), (520, 1.2), (860, 2), (1130, 1.6), (1240, 2.5)):
        oak(pen, x, 116, scale, "#4f9f58")
    with pen.moved(170, 118):
        pen.rect(22, 60, 15, 48, "#9a8794", edge=INK)
        pen.rect(-52, 0, 104, 56, "#fbebcf", edge=INK)
        pen.path("M-66 50 Q-46 72 -38 98 L38 98 Q46 72 66 50 Q0 42 -66 50 Z", "#d9a04c", INK)
        pen.path("M-30 90 L-40 58 M-10 92 L-14 56 M10 92 L14 56 M30 90 L40 58", None, "#b07a34")
        pen.path("M-36 0 L-36 26 Q-24 44 -12 26 L-12 0 Z", "#3f7d9e", INK)
        pen.glow(22, 28, 34, GOLD, 0.5)
        pen.rect(10, 17, 24, 22, "#ffe68a", 3, edge=INK)
        pen.path("M22 17 L22 39 M10 28 L34 28", None, INK, 1.2)
    for x in range(560, 800, 26):
        pen.path(f"M{x} 134 L{x + 26} 134 M{x} 124 L{x + 26} 124", None, "#d8c3a0", 3)
        pen.path(f"M{x - 3} 114 L{x - 3} 142 L{x} 147 L{x + 3} 142 L{x + 3} 114 Z", "#f6e8cc")
    for _ in range(16):
        with pen.moved(
            rng.uniform(900, 1110), rng.uniform(108, 120), rng.uniform(0.7, 1.3), flip=rng.random() < 0.5
        ):
            pen.path("M0 0 C-14 30 24 48 26 26 Q22 14 12 22 M-2 20 L-9 23 M8 34 L6 42", None, "#5d3550", 2.8)
    meadow(pen, 0, 96, WIDTH, 18, "#4f9345", 70)
    meadow(pen, 0, 6, WIDTH, 26, "#4a8a44", 90)
    for _ in range(26):
        x = rng.uniform(0, WIDTH)
        y = rng.uniform(-6, 10)
        pen.line([(x, y), (x, y + 18)], "#3a7040")
        for bud in range(4):
            pen.circle(x + (-1) ** bud * 1.6, y + 12 + bud * 4, 3.4 - bud * 0.5, "#a98cf5")


def _marsh_far(pen: Pen, rng: Random) -> None:
    pen.gradient(0, 100, FAR_WIDTH, 260, "#8fd6b4", "#3c8c92", "#1c4468", "#141f45")
    _stars(pen, rng, 70)
    pen.glow(520, 268, 110, "#e6ffe0", 0.35)
    pen.circle(520, 268, 42, "#f4fbdc")
    for x, y, radius in ((506, 280, 8), (536, 258, 10), (512, 250, 4)):
        pen.circle(x, y, radius, "#d9e8c2")
    for color, low, high in (("#3a7f86", 1.1, 1.9), ("#27606f", 0.6, 1.2)):
        for _ in range(20):
            pine(pen, rng.uniform(0, FAR_WIDTH), 158, rng.uniform(low, high), color)
    pen.gradient(0, 100, FAR_WIDTH, 66, "#1d5566", "#5fb3a6")
    for row in range(8):
        half = rng.uniform(14, 46)
        pen.line([(520 - half, 162 - row * 5), (520 + half, 162 - row * 5)], "#eaffdf", 1.8, 0.6)
    for _ in range(22):
        pen.ellipse(rng.uniform(0, FAR_WIDTH), rng.uniform(134, 158), 11, 2.6, "#2f7a55")
    for x in (120, 380, 760):
        pen.ellipse(x, 172, 150, 9, "#dffbf0", alpha=0.16)


def _marsh_near(pen: Pen, rng: Random) -> None:
    x: float
    _ground(pen, rng, "#35705a", "#6b6a55")
    for x in range(0, WIDTH, 27):
        with pen.moved(x, 46 + rng.uniform(-2, 2), angle=rng.uniform(-2, 2)):
            pen.polygon(
                [(0, 0), (23, 0), (29, 42), (6, 42)],
                mix("#a07c52", INK, rng.uniform(0, 0.25)),
                edge="#41362f",
            )
    for x, flip in ((70, False), (470, True), (960, False), (1230, True)):
        with pen.moved(x, 112, flip=flip):
            pen.path(
                "M-30 0 Q-6 30 -14 110 Q-18 170 -50 230 L-20 250 Q4 200 8 170 Q50 200 110 186 "
                "Q50 184 14 136 Q10 40 34 0 Z",
                "#1c2f3e",
            )
            for leaves in ((-60, 240, 70, 36), (20, 250, 80, 34), (96, 214, 56, 24)):
                pen.ellipse(*leaves, "#17484c")
            for strand in range(-110, 150, 13):
                pen.path(
                    f"M{strand} 232 Q{strand + 5} 200 {strand} {rng.uniform(150, 200)}", None, "#2a6b5c", 3
                )
            pen.line([(70, 186), (70, 122)], "#10202c")
            pen.glow(70, 108, 56, "#ffc65c", 0.6)
            pen.rect(61, 96, 18, 24, "#ffe08a", 6, edge="#10202c", width=2)
            pen.path("M58 119 L70 129 L82 119 Z", "#10202c")
    for _ in range(60):
        x = rng.uniform(0, WIDTH)
        y = rng.choice([112, 116, 120, -14])
        lean = rng.uniform(-6, 6)
        tall = rng.uniform(22, 42)
        pen.path(f"M{x} {y} Q{x} {y + 20} {x + lean} {y + tall}", None, "#5fa36a", 1.6)
        pen.ellipse(x + lean, y + tall, 2.4, 6.5, "#6b442d")
    for x in (130, 150, 420, 620, 640, 900, 1100):
        pen.glow(x, 116, 22, "#ff9be0", 0.4)
        _toadstool(pen, x, 104, rng.uniform(0.8, 1.4), "#e868c2")


def _spikes(pen: Pen, rng: Random, y: float, longest: float, color: str, width: float, count: int) -> None:
    for _ in range(count):
        x = rng.uniform(0, width)
        length = longest * rng.uniform(0.3, 1)
        half = abs(length) * 0.16 + 9
        pen.path(
            f"M{x - half} {y} Q{x - 5} {y + length / 2} {x} {y + length} Q{x + 6} "
            f"{y + length / 2} {x + half} {y} Z",
            color,
        )


def _cave_far(pen: Pen, rng: Random) -> None:
    pen.gradient(0, 100, FAR_WIDTH, 260, "#5a58b8", "#3a2f7d", "#1d1740")
    pen.glow(470, 190, 190, "#7df3ff", 0.3)
    pen.gradient(446, 120, 52, 240, "#d8fbff", "#6fc8f0cc", "#4a6fd066")
    for x in range(450, 498, 7):
        top = rng.uniform(220, 350)
        pen.line([(x, top), (x, top - 80)], "white", 1.3, 0.45)
    for x in (90, 270, 690, 880):
        pen.path(
            f"M{x - 60} 360 C{x} 260 {x - 10} 220 {x - 50} 110 L{x + 54} 110 C{x + 10} 220 "
            f"{x + 8} 270 {x + 64} 360 Z",
            "#352b73",
        )
    _spikes(pen, rng, 362, -130, "#2a2160", FAR_WIDTH, 30)
    _spikes(pen, rng, 116, 90, "#43388c", FAR_WIDTH, 24)
    for x in (440, 474, 506):
        cloud(pen, x, 134, 0.6, "#d8fbff", 0.6)
    for _ in range(50):
        sparkle(pen, rng.uniform(0, FAR_WIDTH), rng.uniform(160, 330), rng.uniform(1.5, 4), "#9bf6ff", 0.7)


def _cave_near(pen: Pen, rng: Random) -> None:
    x: float
    _ground(pen, rng, "#463c80", "#6d65a8")
    for x in range(0, 430, 24):
        pen.line([(x, 54), (x + 7, 80)], "#5b4238", 6)
    pen.path("M0 58 L430 58 M0 76 L436 76", None, "#c2c8e6", 2.2)
    with pen.moved(112, 104):
        for x, size, color in ((-16, 30, "#e47bf0"), (14, 26, "#8f9bff"), (0, 38, "#5fe0f5")):
            crystal(pen, x, 34, size, color, -x * 1.4)
        pen.path("M-34 44 L34 44 L26 10 L-26 10 Z", "#8a5632", INK)
        pen.rect(-37, 40, 74, 7, "#9a93c2", 2, edge=INK)
        for x in (-17, 17):
            pen.circle(x, 9, 9, "#4d4868", edge=INK)
            pen.circle(x, 9, 2.6, "#c2c8e6")
    pen.rect(0, 346, WIDTH, 14, "#171233")
    _spikes(pen, rng, 350, -80, "#171233", WIDTH, 46)
    for x in (50, 190):
        pen.rect(x, 112, 13, 150, "#74492e", edge=INK)
    pen.rect(34, 256, 186, 15, "#8a5632", edge=INK)
    pen.glow(126, 232, 60, "#ffc65c", 0.55)
    pen.line([(126, 256), (126, 240)], INK)
    pen.rect(119, 222, 14, 19, "#ffe08a", 5, edge=INK)
    for x, size in ((340, 84), (500, 50), (690, 64), (860, 112), (1130, 92), (1250, 60)):
        color = rng.choice(["#e47bf0", "#5fe0f5", "#8f9bff"])
        pen.glow(x, 120 + size / 2, size * 1.1, color, 0.4)
        for shift, share, angle in ((-0.18, 0.65, 26), (0.2, 0.75, -22), (0, 1, 2), (0.3, 0.36, -52)):
            crystal(pen, x + shift * size, 116, size * share, color, angle)
        _boulder(pen, x - 12, 110, 0.7, "#544a94")
    for _ in range(18):
        color = rng.choice(["#e47bf0", "#5fe0f5"])
        crystal(pen, rng.uniform(0, WIDTH), -4, rng.uniform(14, 28), color, rng.uniform(-30, 30), ink=False)


def _volcano_far(pen: Pen, rng: Random) -> None:
    pen.gradient(0, 100, FAR_WIDTH, 260, "#ffb052", "#d9533f", "#6e2447", "#2b1533")
    for x, width, height in ((60, 300, 120), (240, 260, 90), (760, 300, 110), (920, 280, 150)):
        mountain(pen, x, 120, width, height, "#7a3048", None)
    pen.glow(470, 278, 120, "#ffb03c", 0.6)
    for puff in range(9):
        cloud(pen, 470 + puff * 26 + rng.uniform(-30, 30), 296 + puff * 6, 0.7 + puff * 0.14, "#3d2238", 0.6)
    cone = "M230 120 Q390 180 434 276 L456 270 L478 275 L506 272 Q550 180 720 120 Z"
    pen.path(cone, "#4a2238")
    with pen.inside(cone):
        pen.path("M490 280 Q500 180 560 120 L730 120 L520 290 Z", "#381a30")
        for thickness, color in ((9, "#ff5a2c"), (3.4, "#ffd45c")):
            pen.path(
                "M430 276 L510 274 M456 272 C462 230 420 220 424 190 Q420 160 380 140 "
                "M484 272 C476 236 510 220 500 186 Q500 160 540 138",
                None,
                color,
                thickness,
            )
    pen.gradient(0, 100, FAR_WIDTH, 50, "#ffe066", "#ffa030", "#f2542c")
    for _ in range(16):
        _boulder(pen, rng.uniform(0, FAR_WIDTH), rng.uniform(136, 146), rng.uniform(0.4, 0.9), "#4a2238")


def _skeleton(pen: Pen, x: float, y: float) -> None:
    bone = "#e9d6bf"
    shade = "#a8918c"
    with pen.moved(x, y):
        for color, shift in ((shade, 9), (bone, 0)):
            for rib, top in enumerate((44, 52, 53, 47, 35)):
                at = 16 + rib * 19 + shift
                pen.path(f"M{at} {top} Q{at - 18} {top * 0.6} {at - 6} 2", None, color, 4.4)
        pen.path("M-14 20 Q40 86 112 20 Q128 4 152 8", None, bone, 6)
        pen.path("M-16 30 Q-2 38 2 54 Q10 34 -6 22 Z", shade)
        pen.path("M-62 2 L-64 14 L-40 20 Q-28 38 -10 30 Q2 18 -8 2 Z", bone)
        pen.ellipse(-25, 20, 6, 5, "#3f2c3e")
        pen.path("M-62 7 L-56 3 L-51 8 L-45 3 L-40 8 L-34 3 L-28 8", None, "#3f2c3e", 1.4)


def _volcano_near(pen: Pen, rng: Random) -> None:
    _ground(pen, rng, "#3f2c3e", "#6e5058")
    for x, scale in ((20, 1.2), (90, 0.7), (760, 0.6), (1150, 1), (1240, 1.5)):
        with pen.moved(x, 112, scale):
            pen.path("M-44 0 L-30 80 L-14 92 L-4 150 L18 112 L24 60 L46 0 Z", "#2a1b30")
            pen.path("M-4 150 L18 112 L24 60 L46 0 L32 0 L12 58 Z", "#a8443c")
    for x in (380, 600):
        with pen.moved(x, 116, flip=x > 500):
            pen.path("M0 0 Q6 40 -4 84 M2 36 Q22 46 28 72 M1 52 L-22 70 M20 52 L36 54", None, "#21152a", 5)
    _skeleton(pen, 820, 112)
    pen.path("M470 106 Q490 126 520 116 Q546 122 556 106 Z", "#e9f3ff")
    crystal(pen, 512, 110, 18, "#d93f48", -20)
    for _ in range(22):
        with pen.moved(
            rng.uniform(0, WIDTH), rng.choice([14, 26, 102]), rng.uniform(0.6, 1.1), flip=rng.random() < 0.5
        ):
            for width, color, alpha in ((8, "#ff5a2c", 0.3), (2, "#ffb03c", 1)):
                pen.path("M-30 0 L-14 5 L-4 -3 L12 3 L30 -2 M-4 -3 L2 -10", None, color, width, alpha)


def _summit_far(pen: Pen, rng: Random, dawn: bool) -> None:
    if dawn:
        pen.gradient(0, 100, FAR_WIDTH, 260, "#fff3b8", "#ffc98a", "#ffa6a8", "#6fb8f5")
        for turn in range(6, 180, 21):
            with pen.moved(540, 170, angle=turn):
                pen.polygon([(0, 0), (700, -52), (700, 52)], "#fffbe0", alpha=0.24)
        pen.glow(540, 190, 170, "#fffbe0", 0.7)
        pen.circle(540, 190, 66, "#fffdf0")
    else:
        pen.gradient(0, 100, FAR_WIDTH, 260, "#c48ac4", "#5d55ab", "#20245e")
        for lift, color in ((0, "#6ff5c0"), (26, "#8fb8ff")):
            for width in (50, 30, 12):
                with pen.moved(0, lift):
                    pen.path(
                        "M-20 250 C200 340 300 220 520 280 C700 330 800 250 980 290", None, color, width, 0.1
                    )
        _stars(pen, rng, 110, 180)
    for x, width, height in ((110, 260, 110), (300, 200, 70), (800, 280, 120)):
        mountain(pen, x, 120, width, height, "#b99ad1" if dawn else "#5a55a0", "#fff6f0")
    for y, color in ((142, "#ffd9d0" if dawn else "#9d8fd1"), (122, "#fff8ee" if dawn else "#c9bdea")):
        for x in range(0, FAR_WIDTH + 60, 64):
            cloud(pen, x, y + rng.uniform(-8, 4), rng.uniform(1, 1.4), color, 1)


def _summit_near(pen: Pen, rng: Random) -> None:
    x: float
    y: float
    _ground(pen, rng, "#aebbe6", "#e8e2f2")
    for x in (60, 130, 330, 1190, 1250):
        pine(pen, x, 114, rng.uniform(1.3, 2.1), "#4a8591")
    for x, tall in ((500, 60), (640, 150), (1040, 150), (1130, 84)):
        pen.rect(x - 14, 116, 28, tall, "#f6eedd", edge="#7a6f9e")
        pen.path(
            f"M{x - 5} 120 L{x - 5} {112 + tall} M{x + 6} 120 L{x + 6} {112 + tall}", None, "#cfc3c9", 2.4
        )
        for y in (108, 112 + tall):
            pen.rect(x - 20, y, 40, 10, "#f2d48a", 2, edge="#7a6f9e")
    pen.path("M640 264 Q840 206 1040 264", None, "#7a6f9e", 1.2)
    for flag in range(1, 14):
        share = flag / 14
        x = 640 + 400 * share
        y = 264 - 116 * share * (1 - share)
        pen.polygon([(x - 9, y), (x + 9, y), (x, y - 20)], ("#e8484f", GOLD, "#3f9fe0", "#4fc08a")[flag % 4])
    for radius, y, color in ((104, 60, "#8f88b8"), (104, 66, "#f6eedd"), (76, 68, "#f2d48a")):
        pen.ellipse(840, y, radius, radius * 0.22, color, edge="#7a6f9e")
    for _ in range(12):
        _boulder(pen, rng.uniform(0, WIDTH), rng.uniform(-4, 10), rng.uniform(0.4, 0.9), "#8f94c4")


@sprite(380, 130, (190, 0))
def rainbow(pen: Pen) -> None:
    for band, color in enumerate(("#ff5a6e", "#ffa030", "#ffe45c", "#5fdc7a", "#5fb8f5", "#a98cf5")):
        pen.ellipse(0, -50, 184 - band * 6, 140 - band * 6, None, edge=color, width=6.2, alpha=0.6)


@sprite(FAR_WIDTH, HEIGHT)
def far(pen: Pen, key: str, dawn: bool = False) -> None:
    if key == "summit":
        _summit_far(pen, Random(key), dawn)
    else:
        layers = {"meadow": _meadow_far, "marsh": _marsh_far, "cave": _cave_far, "volcano": _volcano_far}
        layers[key](pen, Random(key))


@sprite(WIDTH, HEIGHT)
def near(pen: Pen, key: str) -> None:
    layers = {"meadow": _meadow_near, "marsh": _marsh_near, "cave": _cave_near, "volcano": _volcano_near}
    layers.get(key, _summit_near)(pen, Random(key))
