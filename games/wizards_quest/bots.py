"""Computer players: a route across the map, and a way to fight."""

from collections import deque
from collections.abc import Callable
from functools import lru_cache
from random import Random

from games.wizards_quest import content
from games.wizards_quest.battle import Battle
from games.wizards_quest.engine import Quest
from games.wizards_quest.puzzles import Puzzle
from games.wizards_quest.signs import is_winding_up
from questbook.game import Bot

Tactics = Callable[[Battle, Random], str]
ELEMENTS = ("fire", "lightning", "ice")
FIRST_STEPS = ["ArrowLeft"] * 7 + ["ArrowUp"] * 5 + ["ArrowDown"] * 9
GREATER = {"fire": "meteor", "ice": "blizzard"}


def _first_usable(battle: Battle, *wishes: str) -> str:
    return next(each for each in wishes if each in battle.actions() and not battle.obstacle(each))


def counter(battle: Battle, rng: Random) -> str:
    """The strategy that the world hints at for each monster, with the starting spells and shield alone."""
    monster = battle.monster
    match monster["key"]:
        case "troll":
            wishes = ["fire", "lightning"]
        case "golem":
            wishes = ["shield", "lightning", "ice"] if is_winding_up(monster) else ["lightning", "ice"]
        case "dragon":
            brittle = monster["last_hit"] == "ice" and monster["heat"] < 3
            wishes = ["lightning", "ice"] if brittle else ["ice", "shield", "lightning"]
        case "toad":
            wishes = [each for each in ELEMENTS if each not in monster["tasted"]]
        case "wisp":
            wishes = [content.WISP_WEAKNESS[monster["form"]]]
        case "mimic":
            wishes = ["shield", "fire"] if monster["form"] == "shut" else ["fire"]
        case "moth":
            wishes = ["shield"] if monster["form"] == "full_moon" else ["fire", "lightning"]
        case _:
            wishes = sorted(ELEMENTS, key=lambda element: -monster["takes"].get(element, 1))
    return _first_usable(battle, *wishes, *ELEMENTS)


def at_random(battle: Battle, rng: Random) -> str:
    return rng.choice([each for each in (*ELEMENTS, "shield") if not battle.obstacle(each)])


def resourceful(battle: Battle, rng: Random) -> str:
    """The counter-strategy, with found spells, items and the free shield on top."""
    plan = counter(battle, rng)
    monster = battle.monster
    missing = battle.wizard["full_health"] - battle.wizard["health"]
    if plan == "shield" or monster["heat"] >= 3:
        return plan
    helps = {
        "shield": battle.focus.quick_shield and monster["key"] not in ("golem", "dragon", "mimic", "moth"),
        "mend": missing >= 25,
        "drain": missing >= 15 and not monster["form"],
        "potion": battle.wizard["health"] < 35,
        "bomb": monster["key"] == "dragon" and plan == "ice" and monster["heat"] < 2,
    }
    return _first_usable(battle, *(each for each in helps if helps[each]), GREATER.get(plan, plan), plan)


@lru_cache(maxsize=1024)
def shortest_solution(puzzle: Puzzle) -> tuple[int, ...]:
    """The fewest touches, for somebody who knows any secret already."""
    routes: dict[Puzzle, tuple[int, ...]] = {puzzle: ()}
    waiting = deque([puzzle])
    while not waiting[0].solved:
        here = waiting.popleft()
        for piece, there in here.outcomes().items():
            if there not in routes:
                routes[there] = (*routes[here], piece)
                waiting.append(there)
    return routes[waiting[0]]


def _goal(quest: Quest, detours: bool) -> tuple[int, int]:
    stops = [(lair["x"], lair["y"]) for lair in quest.lairs() if detours and not lair["guardian"]]
    stops += [
        (chest.x, chest.y)
        for chest in quest.chests()
        if chest.name not in quest.hero["chests"] and (detours or chest.name == content.TREASURE)
    ]
    return min(stops, default=(content.AREA_WIDTH + content.STEP, content.AREA_DEPTH // 2))


def walker(tactics: Tactics, *, detours: bool) -> Bot:
    """With `detours` it visits every chest, shrine and side monster. Without, it keeps to the path."""

    def bot(quest: Quest, rng: Random) -> str:
        if quest.battle:
            return tactics(quest.battle, rng)
        if quest.puzzle:
            return quest.puzzle.pieces[shortest_solution(quest.puzzle)[0]]
        if quest.state.mode == "intro":
            return "yes"
        x, y = _goal(quest, detours)
        if abs(quest.hero["y"] - y) >= content.STEP:
            return "ArrowUp" if quest.hero["y"] < y else "ArrowDown"
        return "ArrowRight" if quest.hero["x"] < x else "ArrowLeft"

    return bot


def _chatty(bot: Bot) -> Bot:
    """Plays as a newcomer does: bumps into the map's edges, asks for help, and types its spells."""

    def talker(quest: Quest, rng: Random) -> str:
        if quest.state.mode == "exploring" and quest.hero["steps"] < len(FIRST_STEPS):
            return str(FIRST_STEPS[quest.hero["steps"]])
        latest = quest.state.events[-1] if quest.state.events else None
        if latest and latest.kind == "challenge":
            return " HELP "
        if latest and latest.kind == "help":
            return "loo"
        return f"cast {bot(quest, rng)}" if quest.battle else str(bot(quest, rng))

    return talker


BOTS: dict[str, Bot] = {
    "sage": walker(resourceful, detours=True),
    "hasty": walker(counter, detours=False),
    "dabbler": walker(at_random, detours=False),
    "chatty": _chatty(walker(resourceful, detours=True)),
}
