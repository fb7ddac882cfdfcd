"""The campaign in words, for the log and the text mode."""

from collections import Counter

from games.rajans_conquest import content
from games.rajans_conquest.classes import (
    Player,
)
from games.rajans_conquest.content import HOME, PROVINCES
from games.rajans_conquest.rivals import CARDS
from games.rajans_conquest.situation import Situation
from games.rajans_conquest.state import Battle, Effects


def refusal(game: Situation, move: object) -> str:
    if game.finished:
        return "This campaign is over. Begin a new one to play again."
    if game.phase == "battle":
        return f"Commit a whole number of troops, from 0 to the {game.player.stats['troops']} that you have."
    if game.phase == "declare":
        choices = ", ".join(f"{PROVINCES.index(home)} for {home}" for home in game.rivals)
        return f"Choose a rival that still stands: {choices}, or 0 for no battle."
    if type(move) is int and 1 <= move <= len(game.options):
        effects = game.rules.describe_effects(game.options[move - 1].effects)
        return f"You cannot afford that ({effects}). Choose another option."
    return f"Choose an option from 1 to {len(game.options)}."


def declaration(province: str, target: str | None) -> str:
    return f"{province} declares on {target}." if target else f"{province} withdraws its declaration."


def month_end(game: Situation, harvest: Effects) -> str:
    famine = " in famine" if game.player.stats["food"] + harvest["food"] < 0 else ""
    total = Counter(harvest)
    for skill in game.player.skills:
        total.update(content.SKILLS[skill].monthly)
    return f"Month {game.calendar.month} ends{famine}: {game.rules.describe_effects(dict(total))}."


def outcome(battle: Battle) -> str:
    if battle.taken:
        return f"{battle.winner} conquers {battle.loser}!"
    return f"{battle.winner} wins, but the keep of {battle.loser} holds."


def battle_report(battle: Battle, skills: list[str]) -> list[str]:
    attacker = battle.attacker
    defender = battle.defender
    lines = [
        f"{attacker.province} ({attacker.sent} troops, {attacker.lost} lost) attacks {defender.province} "
        f"({defender.sent} troops, {defender.lost} lost). {outcome(battle)}"
    ]
    if skills and battle.winner == HOME:
        lines.append(f"You learn {skills_in_words(skills)}.")
    return lines


def skills_in_words(skills: list[str]) -> str:
    return ", ".join(f"{skill} ({content.SKILLS[skill].words})" for skill in skills) or "none yet"


def ending(game: Situation) -> str:
    if game.winner == "player":
        return f"{game.player.name} rules all six provinces!"
    return f"{HOME} has fallen. The reign of {game.player.name} is over."


def countdown(game: Situation) -> str:
    if game.phase == "battle":
        return "Battle Day!"
    left = game.calendar.months_left()
    return f"Battle Day in {left + 1} months" if left else "Battle Day follows this month"


def _wealth(ruler: Player) -> str:
    return ", ".join(f"{amount} {stat}" for stat, amount in ruler.stats.items())


def portrayal(game: Situation, province: str) -> str:
    """Who holds a province, and what they are like."""
    home = game.owners()[province]
    ruler = game.state.players[home]
    rival = content.RIVALS.get(home)
    nature = f"is {rival.temperament}, and {rival.habit}" if rival else "is you"
    return f"{ruler.name} of {home} {nature}. Has {_wealth(ruler)}. Skills: {skills_in_words(ruler.skills)}."


def stakes(game: Situation, sent: int) -> tuple[str, str]:
    """What a win and a defeat would each bring."""
    mine, theirs, _ = game.forecast(sent)
    lost = [int(game.rules.troops_lost(game.player, sent, won)) for won in (True, False)]
    prize = "but their keep holds" if game.keep_holds(theirs, mine) else f"and take {theirs.province}"
    fate = "but your keep holds" if game.keep_holds(mine, theirs) else "and your throne"
    return f"Win: lose {lost[0]} troops, {prize}.", f"Defeat: lose {lost[1]} troops, {fate}."


def keep_advice(game: Situation) -> str:
    needed = game.garrison_needed(game.forecast(0)[1])
    if needed is None:
        return "No quarter: no keep holds this year."
    if needed > game.player.stats["troops"]:
        return f"Your keep needs {needed} troops to hold. You have too few."
    return f"Hold back {needed} and your keep survives a defeat."


def chance(odds: float) -> str:
    """Rounding must not promise a win that can still be lost, nor the other way round."""
    if 0 < odds < 1:
        odds = min(0.99, max(0.01, odds))
    return f"{odds:.0%}"


def forecast(game: Situation, sent: int) -> str:
    return f"Send {sent}: {chance(game.forecast(sent)[2])} to win. {' '.join(stakes(game, sent))}"


def battle_heading(game: Situation) -> str:
    pairing = game.own_battle()
    return f"You attack {pairing.target}" if pairing.attacker == HOME else f"{pairing.attacker} attacks you"


def question(game: Situation) -> list[str]:
    """What the player is being asked, with the numbers that answer it."""
    if game.finished:
        return [ending(game)]
    if game.phase == "battle":
        held = game.player.stats["troops"]
        enemy = game.forecast(0)[1]
        heading = f"{battle_heading(game)}. They send {enemy.sent} troops, and hold back {enemy.reserve}."
        samples = [f"  {forecast(game, sent)}" for sent in sorted({held // 2, held * 3 // 4, held})]
        return [heading, *samples, keep_advice(game), f"How many troops do you commit, from 0 to {held}?"]
    if game.phase == "declare":
        choices = {0: "No battle"} | {PROVINCES.index(home): home for home in game.rivals}
        choices[game.standing_move()] += " (as it stands)"
        lines = [f"  {number}. {words}" for number, words in choices.items()]
        return ["Do you declare a battle, and on whom?", *lines]
    title = game.chronicle.card
    legal = game.legal_moves()
    lines = [f"{card_kind(game)}: {title}", CARDS[title].story]
    for number, option in enumerate(game.options, 1):
        barred = "" if number in legal else " (you cannot afford this)"
        lines.append(f"  {number}. {option.text}: {game.rules.describe_effects(option.effects)}{barred}")
    return lines


def card_kind(game: Situation) -> str:
    number = 4 - game.manager.decisions_left
    return f"Event, in place of decision {number}" if game.phase == "event" else f"Decision {number} of 3"


def board_text(game: Situation) -> str:
    calendar = game.calendar
    lines = [] if game.finished else [f"Year {calendar.year}, month {calendar.month}. {countdown(game)}"]
    for home, ruler in game.state.players.items():
        if ruler.lands:
            nature = content.RIVALS[home].temperament if home != HOME else "you"
            skills = f" Skills: {', '.join(ruler.skills)}." if ruler.skills else ""
            lines.append(f"{ruler.name} ({nature}) holds {', '.join(ruler.lands)}: {_wealth(ruler)}.{skills}")
    declared = ", ".join(f"{each.attacker} on {each.target}" for each in game.state.declarations)
    return "\n".join([*lines, f"Declarations: {declared or 'none'}.", *question(game)])
