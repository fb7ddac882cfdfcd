"""A shrine's puzzle, seen close up."""

from games.wizards_quest import effects, hud
from games.wizards_quest.art import magic, shrines
from games.wizards_quest.puzzles import Cauldrons, Lanterns, Ordering, Puzzle, Rings, Stones
from questbook.screen.motion import arc, between, ease
from questbook.screen.sprites import Stamp, label

MIDDLE = 335
TOP = 86
WIDTH = 432


def _across(puzzle: Puzzle, piece: int) -> float:
    return MIDDLE + WIDTH * ((piece + 0.5) / len(puzzle.pieces) - 0.5)


def piece_at(puzzle: Puzzle, x: float, y: float) -> int | None:
    share = (x - MIDDLE) / WIDTH + 0.5
    return int(share * len(puzzle.pieces)) if 0 <= share < 1 and TOP - 50 < y < TOP + 180 else None


def _piece(puzzle: Puzzle, piece: int) -> list[Stamp]:
    x = _across(puzzle, piece)
    match puzzle:
        case Ordering():
            order = puzzle.secret if puzzle.solved else puzzle.chosen
            draw = shrines.stone if isinstance(puzzle, Stones) else shrines.chime
            picture = draw(puzzle.pieces[piece], piece in order).at(x, TOP)
            if piece not in order:
                return [picture]
            place = ("1st", "2nd", "3rd", "4th", "5th")[order.index(piece)]
            return [picture, label(place, 16, hud.PARCHMENT).at(x, TOP + 158)]
        case Lanterns():
            return [shrines.lantern(puzzle.lit[piece]).at(x, TOP)]
        case Cauldrons():
            pot = shrines.cauldron(puzzle.sizes[piece], puzzle.lava[piece])
            if puzzle.held == piece:
                return [pot.at(x, TOP + 44, angle=-12)]
            return [pot.at(x, TOP)]
        case Rings():
            heights = [TOP + 20 + 23 * level for level in range(len(puzzle.stacks[piece]))]
            if puzzle.held == piece:
                heights[-1] = TOP + 164
            rings = [
                shrines.ring(size).at(x, y) for size, y in zip(puzzle.stacks[piece], heights, strict=True)
            ]
            return [shrines.post().at(x, TOP), *rings]
    raise ValueError(f"{puzzle.title} has no picture")


def close_up(puzzle: Puzzle, freed: float) -> list[Stamp]:
    """`freed` is how far the sunbeam has got on its way out."""
    stamps = [effects.tint(hud.NIGHT, 0.55), shrines.altar().at(MIDDLE, TOP)]
    for piece in range(len(puzzle.pieces)):
        stamps += [*_piece(puzzle, piece), hud.key_cap(str(piece + 1)).at(_across(puzzle, piece), TOP - 33)]
    stamps += hud.placard(puzzle.title, [puzzle.task, *puzzle.notes()])
    stamps.append(label("The shrine opens!" if puzzle.solved else puzzle.caption(), 17, fit=540).at(290, 326))
    if puzzle.solved:
        sunbeam = MIDDLE, between(TOP + 40, 262, ease(freed))
        stamps += [
            magic.halo("#fff2a8").at(*sunbeam, scale=1 + 4 * arc(freed)),
            *effects.burst(magic.star(), sunbeam, freed, 16, 200),
            shrines.sunbeam(True).at(*sunbeam, scale=0.4 + freed, angle=180 * freed),
        ]
    return stamps
