"""Right answers written another way, and mutations of the reference that leave it right."""

import json
from pathlib import Path

import ipywidgets as widgets
from matplotlib import patches

from questbook import course
from questbook.checking.reference import solutions
from tests.support.mutation import mutants


def changes_to(name, but_not):
    """The mutations of a free choice, other than those whose changed line holds one of `but_not`."""
    solution = solutions(course.chapter("wizards_quest"))[name]
    return [line for line, _ in mutants(solution) if not any(each in line for each in but_not)]


STILL_RIGHT = {
    "strongest_attack": ["most = -1"],
    "complete_word": ["return matches[-1]"],
    "write_scroll": ["json.dump(save, file, indent=3)", "json.dump(save, file, indent=1)"],
    # Another name or number is as good. A misspelt key, element or colour is not, nor is having no weakness.
    "MY_SPELL": changes_to("MY_SPELL", but_not=["namex", "animationx", "damagex", "starsx"]),
    "MY_MONSTER": changes_to(
        "MY_MONSTER", but_not=["namex", "healthx", "attacksx", "takesx", "icex", "'ice': 1"]
    ),
    "draw_my_monster": changes_to("draw_my_monster", but_not=["x'"]),
}

SPELLBOOK = {}
for word, title, low, high in [
    ("ice", "Ice Shards", 7, 11),
    ("fire", "Fireball", 8, 12),
    ("lightning", "Lightning Bolt", 6, 15),
]:
    SPELLBOOK[word] = dict(damage=(low, high), animation=word, name=title)

MONSTERS = dict(
    dragon=dict(name="Cindermaw", health=185, attacks=dict(tail=9, claw=6, inferno=45), takes=dict(fire=0.0)),
    golem=dict(
        name="Old Rumble",
        health=130,
        attacks=dict(punch=9, avalanche=40),
        takes=dict(fire=1 / 2, lightning=1.5),
    ),
    troll=dict(name="Bramblejaw", health=90, attacks=dict(swipe=6, thorns=10), takes=dict(fire=1.5, ice=0.5)),
)
MY_SPELL = {"name": "Soup of $Doom$", "animation": "fire", "damage": (30, 30)}
MY_MONSTER = {
    "name": "<b>Señor Crab</b>",
    "health": 150,
    "attacks": {"wind up": 1, "regrow": 25, "ice": 3},
    "takes": {"stars": 3, "fire": 0.5},
}
MODULE_PLAN = {
    "exploring": ("make_arrow_pad", "reaches_monster", "take_step", "walk_frame"),
    "battle": ["battle_loop", "dragon_tactic", "spell_damage", "spell_menu"],
    "data": ["read_scroll", "pack_save", "MONSTERS", "SPELLBOOK"],
}
MOVES = {"ArrowLeft": (-10, 0), "ArrowRight": (10, 0), "ArrowUp": (0, 10), "ArrowDown": (0, -10)}


def spell_damage(spell, roll):
    return roll(*spell["damage"])


def damage_taken(monster, element, damage):
    if element in monster["takes"]:
        return round(monster["takes"][element] * damage)
    return round(damage)


def strongest_attack(monster):
    return max(monster["attacks"], key=monster["attacks"].get, default="")


def is_yes(text):
    first = text.strip().lower().partition(" ")[0]
    return first.rstrip("!.,") in {"y", "yes", "yeah", "yep", "yup", "ok", "okay", "sure"}


def parse_command(text):
    first, _, rest = " ".join(text.split()).lower().partition(" ")
    if rest and first in ("cast", "use", "throw"):
        first, _, rest = rest.partition(" ")
    return [first, rest]


def complete_word(start, choices):
    fits = [each for each in choices if each[: len(start)] == start]
    return start if start in fits else fits[0] if len(fits) == 1 else None


def spell_menu(found):
    return ", ".join(sorted([*found, *SPELLBOOK.keys()]))


def take_item(bag, item):
    for index, each in enumerate(bag):
        if each == item:
            del bag[index]
            return True
    return False


def take_step(x, y, key):
    across, up = MOVES.get(key, (0, 0))
    return [sorted([0, x + across, 1200])[1], sorted([0, y + up, 80])[1]]


def walk_frame(steps):
    return [0, 0, 1, 1, 2, 2, 3, 3][steps % 8]


def reaches_monster(x, y, lair):
    near = -40 <= x - lair["x"] <= 40 and -20 <= y - lair["y"] <= 20
    return not x < lair["x"] if lair["guardian"] else near


def make_arrow_pad(when_clicked):
    pad = widgets.HBox([widgets.Button(description=word) for word in ("Left", "Up", "Down", "Right")])
    for button in pad.children:
        button.on_click(lambda pressed: when_clicked(pressed))
    return pad


def next_mode(mode, event):
    if (mode, event) in [("intro", "begin"), ("battle", "victory")]:
        return "exploring"
    if mode == "exploring" and event == "monster":
        return "battle"
    if mode == "exploring" and event == "treasure":
        return "won"
    return "lost" if mode == "battle" and event == "defeat" else mode


def golem_tactic(last_move):
    return {"": "punch", "punch": "wind up", "wind up": "avalanche", "avalanche": "punch"}[last_move]


def troll_tactic(troll):
    if troll["last_hit"] == "fire" or 2 * troll["health"] >= troll["full_health"]:
        return "thorns" if troll["last_move"] == "swipe" else "swipe"
    return "regrow"


def dragon_tactic(dragon, wizard):
    if dragon["heat"] < 3:
        return "tail" if wizard["shield"] else "claw"
    return "inferno"


def next_turn(wizard, monster):
    while max(wizard["meter"], monster["meter"]) < 100:
        for each in (wizard, monster):
            each["meter"] += each["speed"]
    name, who = ("monster", monster) if monster["meter"] > wizard["meter"] else ("wizard", wizard)
    who["meter"] -= 100
    return name


def battle_loop(monster_acts, wizard, monster):
    while True:
        if wizard["health"] < 1:
            return "defeat"
        if monster["health"] < 1:
            return "victory"
        if next_turn(wizard, monster) != "monster":
            return "your turn"
        monster_acts()


def pack_save(hero):
    save = json.loads(json.dumps(hero))
    del save["facing"], save["steps"]
    save["place"] = [save.pop("area"), save.pop("x"), save.pop("y")]
    return save


def unpack_save(save):
    hero = json.loads(json.dumps(save))
    hero["area"], hero["x"], hero["y"] = hero.pop("place")
    return hero | {"steps": 0, "facing": "right"}


def write_scroll(path, save):
    Path(path).write_text(json.dumps(save))


def read_scroll(path):
    return json.loads(Path(path).read_bytes())


def draw_my_monster(ax):
    for leg in range(4):
        ax.add_patch(patches.Rectangle((20 + leg * 16, 0), 6, 30, color=["red", "#fa0"][leg % 2]))
    ax.fill([10, 50, 90], [30, 80, 30], "teal")
    ax.plot([40, 60], [45, 45])
