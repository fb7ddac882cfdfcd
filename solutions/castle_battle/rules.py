"""The rules of the battle."""

from games.castle_battle.state import Castle, Peon


def is_fallen(hit_points: int) -> bool:
    return hit_points <= 0


def work_amount(is_random: bool, roll: int) -> int:
    if is_random:
        return roll
    else:
        return 1


def health_color(hit_points: int) -> str:
    if hit_points >= 7:
        return "green"
    elif hit_points >= 4:
        return "orange"
    else:
        return "red"


def judge(player_hp: int, computer_hp: int) -> str:
    if is_fallen(player_hp) and is_fallen(computer_hp):
        return "tie"
    elif is_fallen(computer_hp):
        return "player"
    elif is_fallen(player_hp):
        return "computer"
    else:
        return "playing"


def create_peon(name: str) -> Peon:
    return {"name": name, "job": "nothing"}


def set_job(peon: Peon, job: str) -> None:
    peon["job"] = job


def do_work(peon: Peon, home: Castle, enemy: Castle, amount: int) -> None:
    if peon["job"] == "repair":
        home["hit_points"] += amount
    elif peon["job"] == "attack":
        enemy["hit_points"] -= amount


def computer_turn(computer: Castle, player: Castle, coin: str, amount: int) -> None:
    if coin == "heads":
        computer["hit_points"] += amount
    else:
        player["hit_points"] -= amount


def enlist(barracks: list[Peon], name: str) -> None:
    peon = create_peon(name)
    barracks.append(peon)


def name_problem(name: str, taken: list[str]) -> str:
    if name == "":
        return "empty"
    elif len(name) > 12:
        return "too long"
    elif name.lower() in taken:
        return "taken"
    else:
        return "fine"


def count_job(barracks: list[Peon], job: str) -> int:
    count = 0
    for peon in barracks:
        if peon["job"] == job:
            count += 1
    return count


def peon_names(barracks: list[Peon]) -> list[str]:
    names = []
    for peon in barracks:
        names.append(peon["name"])
    return names


def find_peon(barracks: list[Peon], name: str) -> Peon | None:
    for peon in barracks:
        if peon["name"] == name:
            return peon
    return None


def still_standing(castles: list[Castle]) -> list[Castle]:
    standing = []
    for castle in castles:
        if not is_fallen(castle["hit_points"]):
            standing.append(castle)
    return standing


def weakest(castles: list[Castle]) -> Castle:
    so_far = castles[0]
    for castle in castles:
        if castle["hit_points"] < so_far["hit_points"]:
            so_far = castle
    return so_far


def win_rate(results: list[str]) -> float:
    if len(results) == 0:
        return 0
    wins = 0
    for result in results:
        if result == "player":
            wins += 1
    return 100 * wins / len(results)


def my_bot(me: Castle, enemy: Castle) -> str:
    if count_job(me["barracks"], "nothing") == 0:
        return "create"
    elif count_job(me["barracks"], "repair") < 2:
        return "repair"
    else:
        return "attack"
