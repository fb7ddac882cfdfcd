"""Right answers written another way, and mutations of the reference that leave it right."""

import ipywidgets as widgets

STILL_RIGHT = {
    # Three repairers win often enough too.
    "my_bot": [
        "elif count_job(me['barracks'], 'repair') <= 2:",
        "elif count_job(me['barracks'], 'repair') < 3:",
    ],
}
BANDS = {"green": 7, "orange": 4}


def is_fallen(points):
    return not points > 0


def work_amount(is_random, roll):
    return roll if is_random else 1


def health_color(hit_points):
    return next((color for color, lowest in BANDS.items() if hit_points >= lowest), "red")


def judge(player_hp, computer_hp):
    if player_hp > 0:
        return "playing" if computer_hp > 0 else "player"
    return "computer" if computer_hp > 0 else "tie"


def create_peon(name):
    return dict(job="nothing", name=name)


def set_job(peon, job):
    peon.update(job=job)
    return peon


def do_work(peon, home, enemy, amount):
    home["hit_points"] += amount * (peon["job"] == "repair")
    enemy["hit_points"] -= amount * (peon["job"] == "attack")


def computer_turn(computer, player, coin, amount):
    if coin == "tails":
        player["hit_points"] = player["hit_points"] - amount
    if coin == "heads":
        computer["hit_points"] = amount + computer["hit_points"]


def enlist(barracks, name):
    barracks += [{"job": "nothing", "name": name}]


def name_problem(name, taken):
    if any(name.casefold() == each for each in taken):
        return "taken"
    return "empty" if not name else "too long" if name[12:] else "fine"


def count_job(barracks, job):
    return [peon["job"] for peon in barracks].count(job)


def peon_names(barracks):
    return [barracks[index]["name"] for index in range(len(barracks))]


def find_peon(barracks, name):
    return {peon["name"]: peon for peon in barracks}.get(name)


def still_standing(castles):
    return list(filter(lambda castle: castle["hit_points"] >= 1, castles))


def weakest(castles):
    return min(castles, key=lambda castle: castle["hit_points"])


def draw_bricks(ax, hit_points):
    places = [x for x in range(19, -1, -1) if x < hit_points]
    color = "#008000" if hit_points > 6 else "orange" if hit_points > 3 else "r"
    ax.bar(places, 1, width=0.8, align="edge", color=color, edgecolor="black")


def make_button(label, when_clicked):
    button = widgets.Button(button_style="success")
    button.description = label
    button.on_click(lambda clicked: when_clicked(clicked))
    return button


def win_rate(results):
    return results.count("player") / len(results) * 100 if results else 0.0


def my_bot(me, enemy):
    jobs = [peon["job"] for peon in me["barracks"]]
    if "nothing" not in jobs:
        return "create"
    return "repair" if len(jobs) < 5 else "attack"
