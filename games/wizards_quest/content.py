"""The numbers and the map. The first three spells and the three guardians are the learner's to write."""

from typing import Any, NamedTuple, TypedDict

AREA_WIDTH = 1200
AREA_DEPTH = 80
STEP = 10
ARROWS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown")
TALK_REACH = (80, 50)
CHEST_REACH = (30, 20)
SPEECH_STEPS = 30
LONGEST_COMMAND = 200
MODULES = ("data", "battle", "exploring")
NO_WORDS = ("n", "no", "nope", "nah", "no thanks", "no thank you", "not now", "skip")

MONSTER_SPEED = 10
SHIELD_SHARE = 0.2
BURN_DAMAGE = 2
BURN_TURNS = 3
REGROWTH = 18
BRITTLE = 2
HEX_EVERY = 3
SUNBEAM_STRENGTH = 0.05
ANIMATIONS = ("fire", "lightning", "ice", "stars")


class Focus(NamedTuple):
    health: int
    speed: int
    strength: float
    burns: bool
    quick_shield: bool


class Difficulty(NamedTuple):
    recovers: bool
    more_chests: bool
    hexes: bool


FOCUSES = {
    "power": Focus(health=120, speed=10, strength=1.3, burns=True, quick_shield=False),
    "speed": Focus(health=80, speed=15, strength=0.85, burns=False, quick_shield=True),
}
DIFFICULTIES = {
    "normal": Difficulty(recovers=True, more_chests=False, hexes=False),
    "hard": Difficulty(recovers=False, more_chests=True, hexes=False),
    "nightmare": Difficulty(recovers=False, more_chests=True, hexes=True),
}
ROBES = {"blue": "#3f6fe0", "red": "#d8434f", "green": "#27a06c", "purple": "#8d4fd6", "gold": "#e8a52a"}
CHOICES = {"focus": tuple(FOCUSES), "difficulty": tuple(DIFFICULTIES), "robe": tuple(ROBES)}

# Each of these can be cast once a battle. Mend's damage is what it heals, and Drain heals what it deals.
FOUND_SPELLS: dict[str, Any] = {
    "meteor": {"name": "Meteor", "animation": "meteor", "damage": [20, 28]},
    "mend": {"name": "Mend", "animation": "mend", "damage": [22, 28]},
    "blizzard": {"name": "Blizzard", "animation": "blizzard", "damage": [18, 24]},
    "drain": {"name": "Drain", "animation": "drain", "damage": [14, 18]},
}
OWN_SPELL = "secret"
OWN_MONSTER = "doodle"
ELEMENT_OF = {"meteor": "fire", "blizzard": "ice"}
ITEMS = {"bomb": 25, "pepper": 6, "potion": 40}
THROWN = ("bomb", "pepper")

SIDE_MONSTERS: dict[str, Any] = {
    "toad": {"name": "King Gulp", "health": 85, "attacks": {"tongue": 5, "belly flop": 9}, "takes": {}},
    "wisp": {"name": "Flicker", "health": 95, "attacks": {"spark": 6, "wail": 9}, "takes": {}},
    "mimic": {"name": "Snapjaw", "health": 120, "attacks": {"chomp": 14, "slam": 10}, "takes": {}},
    "moth": {"name": "Vesper", "health": 140, "attacks": {"moondust": 4, "wing slap": 7}, "takes": {}},
}
# These three monsters change their form, which `narration.FORMS` puts into words.
MIMIC_SHARES = {"shut": 0.25, "open": 2}
WISP_WEAKNESS = {"hot": "ice", "frosty": "fire", "dripping": "lightning"}
WISP_SHARES = (2, 0.25)
# The moth goes through these in turn.
MOTH_SHARES = {"half_moon": 1, "full_moon": 0, "new_moon": 2}


class Lair(TypedDict):
    monster: str
    x: int
    y: int
    guardian: bool


class Chest(NamedTuple):
    """Every side chest also holds one thing to throw, chosen by the seed. `guard` must be beaten first.

    A shrine is a chest that is named after its puzzle, and holds a sunbeam alone.
    """

    name: str
    x: int
    y: int
    spell: str = ""
    item: str = ""
    guard: str = ""
    hard_only: bool = False


class Person(NamedTuple):
    key: str
    x: int
    y: int


class Area(NamedTuple):
    key: str
    name: str
    person: Person
    chests: tuple[Chest, ...]
    lairs: tuple[Lair, ...]


TREASURE = "treasure"
AREAS = (
    Area(
        "meadow",
        "Larkspur Meadow",
        Person("granny", 260, 70),
        (
            Chest("hedge", 440, 0, spell=OWN_SPELL),
            Chest("stones", 430, 80),
            Chest("inkwell", 720, 80, item="potion", guard=OWN_MONSTER),
        ),
        (
            {"monster": OWN_MONSTER, "x": 600, "y": 80, "guardian": False},
            {"monster": "troll", "x": 960, "y": 40, "guardian": True},
        ),
    ),
    Area(
        "marsh",
        "Lantern Marsh",
        Person("angler", 240, 70),
        (
            Chest("reeds", 440, 0, spell="mend"),
            Chest("lanterns", 540, 80),
            Chest("throne", 850, 80, spell="meteor", guard="toad"),
            Chest("stump", 1040, 0, spell="drain", hard_only=True),
        ),
        ({"monster": "toad", "x": 700, "y": 80, "guardian": False},),
    ),
    Area(
        "cave",
        "The Singing Caves",
        Person("miner", 200, 70),
        (
            Chest("cart", 350, 0),
            Chest("geode", 690, 80, item="potion", guard="wisp"),
            Chest("crystals", 820, 80),
        ),
        (
            {"monster": "wisp", "x": 560, "y": 80, "guardian": False},
            {"monster": "golem", "x": 960, "y": 40, "guardian": True},
        ),
    ),
    Area(
        "volcano",
        "Cinder Pass",
        Person("knight", 240, 70),
        (
            Chest("cauldrons", 390, 80),
            Chest("ashes", 460, 0, item="potion"),
            Chest("crag", 560, 80, spell="blizzard", hard_only=True),
            Chest("hoard", 760, 0, item="potion", guard="mimic"),
        ),
        (
            {"monster": "mimic", "x": 650, "y": 0, "guardian": False},
            {"monster": "dragon", "x": 920, "y": 40, "guardian": True},
        ),
    ),
    Area(
        "summit",
        "Dawn's Summit",
        Person("stargazer", 170, 70),
        (Chest("rings", 530, 80, guard="moth"), Chest(TREASURE, 800, 40)),
        ({"monster": "moth", "x": 390, "y": 80, "guardian": False},),
    ),
)
