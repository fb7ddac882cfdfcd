"""Five hundred creeps, all in view, closing in on powered towers while the board grows."""

from random import Random

from games import color_defense
from games.color_defense import content
from games.color_defense.engine import ColorDefense
from games.color_defense.panel import DefensePanel
from games.color_defense.state import Site

CREEPS = 500
NEVER = 10**9


def fortify(game: ColorDefense, towers: int, half: int) -> None:
    """Rows of guns along a spine of walls, on a board that reaches `half` squares each way."""
    state = game.state
    game.reveal({"left": -half, "right": half, "bottom": -half, "top": half})
    state.next_wave = NEVER
    state.sites.clear()
    state.sources = {square: each for square, each in state.sources.items() if each.color == "red"}
    spots = [(x, y) for x in range(-half + 2, half - 1, 2) for y in range(-half + 4, half - 3, 8)]
    for x, y in sorted(spots, key=lambda spot: max(map(abs, spot)))[:towers]:
        wire = [(-1, up) for up in range(min(0, y), max(0, y) + 1)]
        wire += [(along, y) for along in range(min(-1, x), max(-1, x) + 1)]
        for kind, square in [*(("wall", each) for each in wire), ("gun", (x, y + 1))]:
            if not state.occupant(square):
                game.place(kind, square)
    for source in state.sources.values():
        source.rating = source.most = NEVER
    game.rewire()
    game.routing.rebuild_all()


def top_up(game: ColorDefense, creeps: int, rng: Random) -> None:
    state, bounds = game.state, game.state.bounds
    while len(state.creeps) < creeps:
        square = rng.randint(bounds["left"], bounds["right"]), rng.randint(bounds["bottom"], bounds["top"])
        if not state.occupant(square):
            game.add_creep(square, rng.choice(content.COLORS))


def open_panel() -> DefensePanel:
    panel = color_defense.play(seed=1)
    fortify(panel.game, towers=24, half=12)
    panel.game.state.sites[12, 12] = Site("red", NEVER, NEVER)
    keep_busy(panel)
    panel.act(panel.toggle_pause)
    return panel


def keep_busy(panel: DefensePanel) -> None:
    if len(panel.game.state.creeps) < CREEPS:
        top_up(panel.game, CREEPS, panel.game.rng)
