"""Works out which sources are connected, what each wall carries, and which towers have power."""

from games.color_defense.content import COMPLEX
from games.color_defense.rules import DefenseRules
from games.color_defense.state import Square, State, colors_of


def rewire(state: State, rules: DefenseRules) -> None:
    walls = {square for square, structure in state.structures.items() if not structure.tower}
    live: dict[Square, set[Square]] = {}
    state.carried = {}
    for square, source in state.sources.items():
        reached = rules.flood_power(square, walls)
        source.connected = bool(rules.is_wired(COMPLEX, {square, *reached}))
        if source.connected:
            live[square] = {square, *reached}
            color = frozenset([source.color])
            shared = {wall: state.carried[wall] | color for wall in state.carried.keys() & reached}
            state.carried |= dict.fromkeys(reached, color) | shared

    def feeds(square: Square, color: str) -> list[Square]:
        return [
            source
            for source, wires in live.items()
            if state.sources[source].color == color and rules.is_wired(square, wires)
        ]

    wanting = []
    for square, structure in state.structures.items():
        if tower := structure.tower:
            supplies = [feeds(square, each) for each in colors_of(tower)]
            wanting.append({"square": square, "need": tower.power, "feeds": supplies})
    state.powered = rules.share_power({square: state.sources[square].rating for square in live}, wanting)
