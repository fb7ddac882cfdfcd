"""Strokes that give all the pictures one inked, storybook style."""

from math import cos, pi, sin

from questbook.screen.pen import INK, Pen, mix

GOLD = "#ffd447"
IVORY = "#fff3d6"


def inked(pen: Pen, outline: str, fill: str, width: float = 2) -> None:
    pen.path(outline, fill, INK, width)


def shaded(pen: Pen, outline: str, fill: str, depth: float = 7, width: float = 2) -> None:
    """An inked shape, lit from the upper left."""
    pen.path(outline, mix(fill, INK, 0.28))
    with pen.inside(outline), pen.moved(-depth, depth * 0.7):
        pen.path(outline, fill)
    pen.path(outline, None, INK, width)


def limb(pen: Pen, course: str, color: str, thickness: float) -> None:
    pen.path(course, None, INK, thickness + 3.6)
    pen.path(course, None, color, thickness)


def ball(pen: Pen, x: float, y: float, radius: float, fill: str, width: float = 1.8) -> None:
    pen.circle(x, y, radius, fill, edge=INK, width=width)


def eye(pen: Pen, x: float, y: float, radius: float, white: str = "white") -> None:
    ball(pen, x, y, radius, white, 1.6)
    pen.circle(x - radius * 0.3, y - radius * 0.05, radius * 0.48, INK)
    pen.circle(x - radius * 0.45, y + radius * 0.2, radius * 0.17, "white")


def eyes(pen: Pen, places: list[tuple[float, float]], radius: float, mood: str, white: str = "white") -> None:
    for index, (x, y) in enumerate(places):
        if mood == "hurt":
            with pen.moved(x, y, radius, flip=bool(index)):
                pen.path("M-.8 .7 L.7 0 L-.8 -.6", None, INK, 3.2 / radius)
        else:
            eye(pen, x, y, radius, white)


def sparkle(pen: Pen, x: float, y: float, size: float, color: str, alpha: float = 1) -> None:
    with pen.moved(x, y, size):
        pen.path("M0 1 Q.14 .14 1 0 Q.14 -.14 0 -1 Q-.14 -.14 -1 0 Q-.14 .14 0 1 Z", color, alpha=alpha)


def star(pen: Pen, x: float, y: float, size: float, color: str, edge: str | None = None) -> None:
    radii = [size, size * 0.46] * 5
    points = [(x + r * sin(n * pi / 5), y + r * cos(n * pi / 5)) for n, r in enumerate(radii)]
    pen.polygon(points, color, edge=edge, width=1.2)


def crystal(
    pen: Pen, x: float, y: float, size: float, color: str, angle: float = 0, ink: bool = True
) -> None:
    with pen.moved(x, y, size / 40, angle):
        outline = "M-6 0 L-8 28 L0 40 L8 28 L6 0 Z"
        pen.path(outline, color)
        pen.path("M-6 0 L-8 28 L0 40 L-1 26 L-1 0 Z", mix(color, "white", 0.5))
        if ink:
            pen.path(outline, None, INK, 60 / size)


def tongue_of_flame(pen: Pen, x: float, y: float, size: float, colors: tuple[str, str, str]) -> None:
    outline = "M0 -9 C-13 -9 -13 5 -7 12 Q-7 6 -4 5 Q-5 16 3 24 Q2 15 8 9 C14 1 11 -9 0 -9 Z"
    for color, share in zip(colors, (1, 0.7, 0.4), strict=True):
        with pen.moved(x, y - (1 - share) * size / 5, share * size / 24):
            pen.path(outline, color)
