"""A duel in words."""

from collections.abc import Sequence

from games.arena_duel import content
from games.arena_duel.rules import DuelRules
from games.arena_duel.state import Event, Fighter, State

# The round number picks the wording, so that telling a duel never touches its dice.
WORDING = {
    "hit": (
        "{actor} strikes {foe} for {harm:g}.",
        "{actor} slips past {foe}'s guard for {harm:g}.",
        "{actor} lands a ringing blow on {foe} for {harm:g}.",
    ),
    "dodge": ("{actor} swings, and {foe} dodges.", "{actor} lunges at thin air: {foe} dodges."),
    "parry": ("{actor} attacks, and {foe} parries.", "Sparks fly as {foe} parries {actor}'s blow."),
    "stun": ("Shield Stun! {actor} slams {foe} for {harm:g}, and {foe} sees stars.",),
    "gash": ("Bleeding Gash! {actor} cuts {foe} for {harm:g}, and the wound stays open.",),
    "drink": ("{actor} gulps down a potion, and heals {healing:g}.",),
    "pass": ("{actor} is stunned, and can only sway.",),
    "foul": ("The referee stops {actor}.",),
    "rest": ("",),
}


def sentence(event: Event) -> str:
    names = [each["name"] for each in event.after]
    if event.kind == "bleed":
        return " ".join(f"{names[n]} bleeds for {-event.change(n):g}." for n in (0, 1) if event.change(n))
    choices = WORDING.get(str(event.kind), ("{actor} does something that the referee has no word for.",))
    actor, foe = event.actor, 1 - event.actor
    return choices[event.round % len(choices)].format(
        actor=names[actor], foe=names[foe], harm=0 - event.change(foe), healing=event.change(actor)
    )


def status(fighter: Fighter, rules: DuelRules) -> str:
    notes = [f"{key} {fighter[key]}" for key in ("stunned", "bleeding", "cooldown") if fighter[key]]
    if fighter["potions"]:
        notes.append("potion ready")
    report = rules.health_report(fighter["name"], max(0, fighter["health"]), fighter["full_health"])
    return ", ".join([str(report), *notes]) + "."


def on_paper(sheets: Sequence[Fighter], rules: DuelRules) -> str:
    claims = []
    for attacker, defender in (sheets, sheets[::-1]):
        damage = rules.blow_damage(attacker["attack"], defender["armor"])
        if damage > 0:
            blows = rules.blows_to_win(defender["health"], damage)
            noun = "blow" if blows == 1 else "blows"
            need = f"needs {blows} {noun}"
        else:
            need = "does no damage"
        claims.append(f"{attacker['name']} {need}")
    return f"On paper, {' and '.join(claims)}."


def opening(state: State, rules: DuelRules) -> list[str]:
    left, right = (sheet["name"] for sheet in state.sheets)
    story = content.STORY if {left, right} == {"Wally", "Ralph"} else f"{left} faces {right}."
    return [content.PLACE, f"{story} Only one can graduate today.", on_paper(state.sheets, rules)]


def verdict(state: State) -> str:
    return "A draw!" if state.winner is None else f"{state.sheets[state.winner]['name']} wins!"


def ending(state: State) -> str:
    if state.foul:
        return f"Foul! {state.foul} {verdict(state)}"
    if state.winner is not None:
        return f"{state.sheets[1 - state.winner]['name']} falls in round {state.rounds}. {verdict(state)}"
    if state.fighters[0]["health"] <= 0:
        return f"Both fall together. {verdict(state)}"
    return f"Nobody has won by the limit of {content.MOST_ROUNDS} rounds. {verdict(state)}"


def round_lines(events: Sequence[Event], rules: DuelRules) -> list[str]:
    """Two lines for each round: its blows and, once it has ended, how the fighters stand."""
    lines: list[str] = []
    number = None
    for event in events:
        if event.round != number:
            number = event.round
            lines.append(f"Round {number}:")
        lines[-1] = f"{lines[-1]} {sentence(event)}".rstrip()
        if event.kind in ("bleed", "rest"):
            lines.append("    " + " ".join(status(each, rules) for each in event.after))
    return lines


def transcript(state: State, rules: DuelRules) -> list[str]:
    return [*opening(state, rules), *round_lines(state.events, rules), ending(state)]


def summary(state: State, rules: DuelRules) -> list[str]:
    """Where things stand now."""
    latest = [sentence(event) for event in state.events[-3:] if event.round == state.rounds]
    lines = [f"Round {state.rounds}.", *filter(None, latest)] if state.rounds else opening(state, rules)
    lines += [status(each, rules) for each in state.fighters]
    if state.finished:
        lines.append(ending(state))
    return lines
