"""The battle in words."""

from itertools import groupby

from games.castle_battle.content import MOST_ROUNDS
from games.castle_battle.rules import CastleRules
from games.castle_battle.state import Battle, Castle, Event

SENTENCES = {
    "create": "{actor} creates a peon called {peon}.",
    "assign": "{actor} sets {peon} to {job}.",
    "repair": "{actor}'s peons repair: {amount:+g}.",
    "attack": "{actor}'s peons attack {target}: {amount:+g}.",
    "mend": "{actor} repairs itself: {amount:+g}.",
    "bombard": "{actor} hurls a boulder at {target}: {amount:+g}.",
    "fall": "{actor}'s castle falls!",
}


def describe(event: Event) -> str:
    names = {"actor": event.actor.title(), "target": event.target.title()}
    return SENTENCES[event.kind].format(**event._asdict() | names)


def log_lines(events: list[Event]) -> list[str]:
    """One line for each castle's turn."""
    turns = groupby(events, lambda event: (event.round, event.actor, event.kind == "fall"))
    lines = []
    for (number, _, _), events_of_turn in turns:
        sentences = " ".join(describe(event) for event in events_of_turn)
        lines.append(f"Round {number}: {sentences}")
    return lines


def prompt(battle: Battle, awaits_human: bool) -> str:
    """What happens next, and how the castles stand."""
    score = ", ".join(f"{castle['name'].title()}: {castle['hit_points']:g}" for castle in battle.standing)
    if not awaits_human:
        return f"Only computers are left. Press Space for the next round. ({score})"
    return f"{battle.standing[battle.turn]['name'].title()} to move. ({score})"


def ending(standing: list[Castle]) -> str:
    if len(standing) == 1:
        return f"{standing[0]['name'].title()} wins!"
    return f"A tie after {MOST_ROUNDS} rounds" if standing else "It's a tie!"


def workforce(castle: Castle, rules: CastleRules) -> str:
    if not rules.has("count_job"):
        return ""
    jobs = {"attack": "attacking", "repair": "repairing", "nothing": "idle"}
    counts = {doing: rules.count_job(castle["barracks"], job) for job, doing in jobs.items()}
    return ", ".join(f"{count} {doing}" for doing, count in counts.items() if count)


def report(castle: Castle, rules: CastleRules) -> str:
    return f"{castle['name'].title()}: {castle['hit_points']} hit points. {workforce(castle, rules)}".strip()
