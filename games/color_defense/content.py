"""The game's numbers, and what can be bought between games."""

from typing import NamedTuple

COLORS = ("red", "blue", "yellow")
# Squares a second.
SPEEDS = {"road": 2.0, "grass": 1.0, "forest": 0.5, "marsh": 0.25}
TICKS_A_SECOND = 10
TICK = 1 / TICKS_A_SECOND
LONGEST_WAIT = 600 * TICKS_A_SECOND

COMPLEX = (0, 0)
FIRST_BOUNDS = {"left": -10, "right": 10, "bottom": -6, "top": 6}
MARGIN = 6
FARTHEST = 50
NEW_SOURCE_CHANCE = 0.012
NEW_SITE_CHANCE = 0.004

COINS = 100
WAVE_COINS = 10
KILL_COINS = 3
KILLS_A_PRISM = 4
# In a blackout the complex burns a coin, and this share of the rest, every few ticks.
BLACKOUT_TICKS = 3
BLACKOUT_SHARE = 0.02
WALL_PRICE = 2
WALL_HEALTH = 30
TOWER_HEALTH = 50
TOWER_REFUND = 0.7
RATING = 8
RATING_HEADROOM = 2

FIRST_WAVE_TICK = 2 * TICKS_A_SECOND
WAVE_TICKS = 18 * TICKS_A_SECOND
SPAWN_TICKS = 8
WAVES_A_SITE = 3
MOST_SITES = 8
MOST_A_BURST = 18
CREEP_HEALTH = 12
HEALTH_GROWTH = 1.1
BITE = 5
BRUTE_WAVES = 5
BRUTE_STRENGTH = 3
FEAST_STRENGTH = 1.5
POWER_CHANCE = 0.5
POWERS = ("swift", "mending", "crushing")
SWIFT_PACE = 1.5
SLOWED_PACE = 0.5
MENDING_A_SECOND = 0.05
CRUSHING_BITE = 3
FLIGHT_TICKS = 2
SPLASH_REACH = 1.5
LOG_LINES = 60


class Upgrade(NamedTuple):
    """Level n costs n times `price`. `step` is how much each level adds."""

    title: str
    words: str
    price: int
    levels: int = 1
    needs: tuple[str, ...] = ()
    step: float = 0


COMPLEX_UPGRADES = {
    "vault": Upgrade("Vault", "Start with 30 more coins.", 3, 3, step=30),
    "reactor": Upgrade("Reactor", "Every source has 2 more power.", 8, 3, step=2),
    "foundry": Upgrade("Foundry", "Walls and towers have 40% more health.", 5, 3, step=0.4),
    "mint": Upgrade("Mint", "Each wave pays 6 more coins.", 5, 3, step=6),
}
# A tech with a tower's key puts that tower in the shop.
TECHS = {
    "mortar": Upgrade("Mortar", "A red tower whose shells hit a crowd.", 8),
    "icicle": Upgrade("Icicle", "A blue tower that hits hard from far away.", 8),
    "coil": Upgrade("Coil", "A yellow tower whose bolt jumps to three more creeps.", 8),
    "freeze_ray": Upgrade("Freeze ray", "Red and blue: a shot that freezes.", 20, needs=("mortar", "icicle")),
    "plasma": Upgrade("Plasma", "Red and yellow: a heavy shot that jumps.", 20, needs=("mortar", "coil")),
    "storm": Upgrade("Storm", "Blue and yellow: a jumping bolt that slows.", 20, needs=("icicle", "coil")),
    "lenses": Upgrade("Lenses", "Towers reach half a square farther.", 20, 2, ("freeze_ray",), 0.5),
    "overcharge": Upgrade("Overcharge", "Towers do 25% more damage.", 20, 3, ("plasma",), 0.25),
    "gears": Upgrade("Gears", "Towers fire 15% more often.", 20, 2, ("storm",), 0.15),
}
UPGRADES = COMPLEX_UPGRADES | TECHS
