"""My game. It starts out as a tiny race: change it, a little at a time, into your own.

Save with Ctrl+S (Cmd+S on a Mac), and then run a lesson's cell again to try it.
"""

from random import Random

from matplotlib.patches import Circle, Polygon, Rectangle

from questbook.tabletop import IllegalMove

TITLE = "Race the sunset"
GOAL = 12
LAST_ROUND = 8


class MyGame:
    def __init__(self, seed, goal=GOAL):
        # Every game needs these five.
        self.sides = ["you", "the night"]
        self.rounds = 0
        self.finished = False
        self.winner = None
        self.rng = Random(seed)
        # The state from your design page goes here.
        self.goal = goal
        self.place = 0

    def legal_moves(self):
        if self.finished:
            return []
        return ["walk", "leap"]

    def apply(self, move):
        if move not in self.legal_moves():
            raise IllegalMove(f"You cannot play {move} now.")
        # What does each move do?
        if move == "walk":
            self.place += 1
        else:
            self.place += self.rng.choice([0, 3])
        self.rounds += 1
        # Is the game over?
        if self.place >= self.goal:
            self.finished, self.winner = True, "you"
        elif self.rounds == LAST_ROUND:
            self.finished, self.winner = True, "the night"

    def text(self):
        return f"You have gone {self.place} of {self.goal} steps. Turns left: {LAST_ROUND - self.rounds}."


def draw(ax, game):
    """The board is 800 wide and 360 high. (0, 0) is its lower left corner."""
    ax.add_patch(Rectangle((0, 0), 800, 360, color="peachpuff"))
    ax.add_patch(Circle((400, 310 - 30 * game.rounds), 36, color="orange"))
    ax.add_patch(Rectangle((0, 0), 800, 100, color="seagreen"))
    ax.add_patch(Polygon([(740, 100), (740, 210), (790, 190), (745, 170), (745, 100)], color="crimson"))
    x = 40 + 680 * min(game.place / game.goal, 1)
    ax.add_patch(Polygon([(x - 20, 100), (x + 20, 100), (x, 160)], color="navy"))
    ax.add_patch(Circle((x, 165), 14, color="sienna"))


def click(game, x, y):
    """Return the move that a click at (x, y) means, or None."""
    return None


def bot(game, rng):
    """Return one of the legal moves."""
    return rng.choice(game.legal_moves())
