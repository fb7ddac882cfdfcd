"""The battle in words."""

from games.castle_battle.content import MOST_ROUNDS
from games.castle_battle.state import Battle, Castle, Event
from questbook.rules import Rules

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


def log_lines(events: list[Event], sides: tuple[str, ...]) -> list[str]:
    """One line for each round, ending with the score."""
    rounds: dict[int, list[Event]] = {}
    for event in events:
        rounds.setdefault(event.round, []).append(event)
    return [
        f"Round {number}: {' '.join(map(describe, its))} ({score(sides, its[-1].hit_points)})"
        for number, its in rounds.items()
    ]


def score(sides: tuple[str, ...], hit_points: tuple[int, ...]) -> str:
    return ", ".join(f"{side.title()}: {points:g}" for side, points in zip(sides, hit_points, strict=True))


def ending(battle: Battle) -> str:
    if battle.winner:
        return f"{battle.winner.title()} wins!"
    return f"A tie after {MOST_ROUNDS} rounds" if battle.standing else "It's a tie!"


def workforce(castle: Castle, rules: Rules) -> str:
    if not rules.has("count_job"):
        return ""
    jobs = {"attack": "attacking", "repair": "repairing", "nothing": "idle"}
    counts = {doing: rules.count_job(castle["barracks"], job) for job, doing in jobs.items()}
    return ", ".join(f"{count} {doing}" for doing, count in counts.items() if count)


def summary(battle: Battle, rules: Rules) -> str:
    lines = [
        f"{castle['name'].title()}: {castle['hit_points']} hit points. {workforce(castle, rules)}".strip()
        for castle in battle.castles
    ]
    return "\n".join([*lines, ending(battle) if battle.finished else f"Round {battle.rounds + 1} is next."])
