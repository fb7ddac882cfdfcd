"""The card beside the map, which asks the player whatever the game wants to know."""

from games.rajans_conquest import content, narration
from games.rajans_conquest.art import furniture, people
from games.rajans_conquest.art.palette import BANNERS, GAIN, LOSS, WOOD
from games.rajans_conquest.content import HOME, PROVINCES
from games.rajans_conquest.engine import Conquest
from games.rajans_conquest.rivals import CARDS
from games.rajans_conquest.state import Battle
from games.rajans_conquest.view import View
from questbook.screen.pen import INK, wrap
from questbook.screen.sprites import Stamp, block, label

LEFT = 524
MIDDLE = 653
RIGHT = 782
BLUE = "#39648f"
RED = "#b53a45"
GREY = "#8a7d78"
# The top of the first row of choices, and the distance from one row to the next.
OPTION_ROWS = (218, 60)
RIVAL_ROWS = (306, 49)
NOTICES = {
    "title": (
        "Six provinces, one crown",
        "Amberdale",
        "Rajan's Conquest",
        "The old queen has left you Amberdale, thirty soldiers and five ambitious neighbours.\n"
        "Make three decisions a month. After month 12 comes Battle Day.\n"
        "Conquer a rival to win their lands and skills. Be conquered, and it is over.\n"
        "Type your name below to begin.",
    ),
    "steward": (
        "The steward rules",
        "steward",
        "Leave it to me",
        "I shall keep them fed, paid and fairly cheerful, and wake you on the eve of Battle Day.",
    ),
}


def card(game: Conquest, view: View) -> list[Stamp]:
    if view.notice:
        stamps = _story_card(BLUE, *NOTICES[view.notice])
        if view.notice == "title":
            for place, home in enumerate(game.rivals):
                stamps.append(people.portrait(home).at(LEFT + 25 + 52 * place, 52, scale=0.74))
        return stamps
    if view.replay:
        return _battle_card(view.replay[0])
    if game.finished:
        return _ending(game)
    if game.phase == "battle":
        return _troops_card(game, view.sent)
    if game.phase == "declare":
        return _declaration_card(game, view.hover)
    return _ruler_card(game, view.hover) if isinstance(view.hover, str) else _decision(game, view.hover)


def choice_at(game: Conquest, x: float, y: float) -> int | None:
    """The move of the row under the pointer."""
    if not LEFT - 4 < x < RIGHT + 4 or game.phase in ("battle", "over"):
        return None
    declaring = game.phase == "declare"
    top, step = RIVAL_ROWS if declaring else OPTION_ROWS
    moves = _declaration_moves(game) if declaring else range(1, len(game.options) + 1)
    row = int((top - y) // step)
    return moves[row] if 0 <= row < len(moves) else None


def _declaration_moves(game: Conquest) -> list[int]:
    return [*map(PROVINCES.index, game.rivals), 0]


def _sheet(color: str, heading: str) -> list[Stamp]:
    return [furniture.parchment(color).at(511, 6), label(heading, 12, "white", None, fit=266).at(MIDDLE, 357)]


def _line(text: str, x: float, y: float, size: float = 12, color: str = WOOD, font: str = "plain") -> Stamp:
    return label(text, size, color, None, font=font, align="left", fit=RIGHT - x).at(x, y)


def _story_card(color: str, heading: str, speaker: str, title: str, story: str) -> list[Stamp]:
    stamps = [*_sheet(color, heading), people.portrait(speaker).at(LEFT + 28, 306, scale=0.92)]
    lines = wrap(title, 17, RIGHT - LEFT - 68, "title")
    for number, line in enumerate(lines):
        stamps.append(_line(line, LEFT + 68, 296 + 10 * len(lines) - 20 * number, 17, INK, "title"))
    y = 264
    for paragraph in story.split("\n"):
        for line in wrap(paragraph, 12, RIGHT - LEFT):
            stamps.append(_line(line, LEFT, y))
            y -= 16
        y -= 7
    return stamps


def _decision(game: Conquest, hover: object) -> list[Stamp]:
    title = game.chronicle.card
    legal = game.legal_moves()
    top, step = OPTION_ROWS
    color = RED if game.phase == "event" else BLUE
    stamps = _story_card(color, narration.card_kind(game), CARDS[title].speaker, title, CARDS[title].story)
    for number, option in enumerate(game.options, 1):
        y = top - number * step + 6
        is_open = number in legal
        stamps += [
            furniture.slot(54, is_open and hover == number).at(LEFT - 5, y, alpha=1 if is_open else 0.4),
            furniture.seal(str(number), color if is_open else GREY).at(LEFT + 15, y + 27),
            _line(option.text, LEFT + 35, y + 39, 12, INK if is_open else GREY, "bold"),
        ]
        for place, (stat, change) in enumerate(option.effects.items()):
            x = LEFT + 43 + place * 56
            stamps.append(furniture.icon(stat).at(x, y + 16, scale=0.8))
            stamps.append(_line(f"{change:+}", x + 11, y + 16, 13, GAIN if change > 0 else LOSS, "bold"))
        if not is_open:
            stamps.append(_line("too dear", RIGHT - 48, y + 16, 11, LOSS))
    skills = ", ".join(game.player.skills) or "none until you conquer a rival"
    lines = wrap(f"Your skills: {skills}", 10, RIGHT - LEFT)
    return stamps + [_line(line, LEFT, 32 - 12 * number, 10) for number, line in enumerate(lines)]


def _ruler_card(game: Conquest, province: str) -> list[Stamp]:
    home = game.owners()[province]
    ruler = game.state.players[home]
    rival = content.RIVALS.get(home)
    target = game.target_of(home)
    nature = f"{rival.temperament.capitalize()}: {rival.habit}." if rival else "That is you."
    plan = f"Has declared on {target}." if target else "Has declared on nobody."
    stamps = _story_card(WOOD, home, home, ruler.name, f"{nature}\n{plan}")
    for place, (stat, amount) in enumerate(ruler.stats.items()):
        x = LEFT + 10 + place * 64
        stamps += [furniture.icon(stat).at(x, 198), _line(str(amount), x + 13, 198, 13, INK, "bold")]
    for number, skill in enumerate(ruler.skills):
        stamps.append(_line(f"{skill}: {content.SKILLS[skill].words}", LEFT, 170 - number * 16, 11))
    return stamps


def _declaration_card(game: Conquest, hover: object) -> list[Stamp]:
    top, step = RIVAL_ROWS
    standing = game.standing_move()
    held = game.player.stats["troops"]
    if isinstance(hover, str):
        owner = game.owners()[hover]
        hover = None if owner == HOME else PROVINCES.index(owner)
    last = game.calendar.month == content.MONTHS
    stamps = _sheet(RED if last else WOOD, "The eve of Battle Day" if last else "The council of war")
    stamps.append(label("Declare a battle?", 16, INK, None, font="title").at(MIDDLE, 324))
    for row, move in enumerate(_declaration_moves(game), 1):
        y = top - row * step + 5
        home = PROVINCES[move]
        stamps.append(furniture.slot(44, move in (hover, standing)).at(LEFT - 5, y))
        stamps.append(furniture.seal(str(move), RED if move == standing else GREY).at(LEFT + 13, y + 22))
        if not move:
            words = "No battle" if standing else "No battle (as it stands)"
            stamps.append(_line(words, LEFT + 32, y + 22, 12, INK, "bold"))
            continue
        name = f"{home} (declared)" if move == standing else home
        odds = game.odds(*game.armies(game.rules.Declaration(HOME, home), held))
        prospects = f"{narration.chance(odds)} to win with every troop"
        stamps += [
            people.portrait(home).at(LEFT + 47, y + 22, scale=0.6),
            _line(name, LEFT + 72, y + 34, 11, INK, "bold"),
            _line(prospects, LEFT + 72, y + 21, 10, GAIN if odds > 0.5 else LOSS),
            _line(_first_skills(game.state.players[home].skills), LEFT + 72, y + 9, 10),
        ]
    return stamps


def _first_skills(skills: list[str]) -> str:
    words = ", ".join(skills[:3])
    if len(skills) > 3:
        words += f" and {len(skills) - 3} more"
    return words


def _odds_bar(left: str, right: str, odds: float) -> list[Stamp]:
    width = RIGHT - LEFT
    return [
        block(INK).stretched(LEFT - 1, 173, width + 2, 22),
        block(BANNERS[right]).stretched(LEFT, 174, width, 20),
        block(BANNERS[left]).stretched(LEFT, 174, width * odds, 20),
    ]


def _battle_card(battle: Battle) -> list[Stamp]:
    attacker = battle.attacker
    defender = battle.defender
    stamps = [*_sheet(RED, "Battle Day"), *_odds_bar(attacker.province, defender.province, battle.odds)]
    for army, x, role, odds in (
        (attacker, 584, "attacks", battle.odds),
        (defender, 722, "defends", 1 - battle.odds),
    ):
        stamps += [
            people.portrait(army.province).at(x, 286, scale=1.25),
            label(army.province, 15, INK, None, font="title").at(x, 230),
            label(role, 12, WOOD, None, font="plain").at(x, 211),
            label(narration.chance(odds), 22, INK, None, font="title").at(x, 150),
            label(f"{army.sent} sent", 13, WOOD, None).at(x, 122),
            label(f"{army.reserve} held back", 12, WOOD, None, font="plain").at(x, 103),
            people.soldier(army.province, True).at(x, 26, scale=1.15, flip=army is defender),
        ]
    return [*stamps, furniture.icon("swords").at(MIDDLE, 286, scale=1.6)]


def _troops_card(game: Conquest, sent: int) -> list[Stamp]:
    mine, theirs, odds = game.forecast(sent)
    story = f"They send {theirs.sent} troops, and hold back {theirs.reserve}. How many do you commit?"
    width = RIGHT - LEFT
    y = 126
    stamps = [
        *_story_card(RED, "Battle Day", theirs.province, narration.battle_heading(game), story),
        label(f"Send {sent}, hold back {mine.reserve}", 15, INK, None, fit=width).at(MIDDLE, 214),
        *_odds_bar(HOME, theirs.province, odds),
        label(f"{narration.chance(odds)} to win", 20, INK, None, font="title").at(MIDDLE, 155),
    ]
    win, defeat = narration.stakes(game, sent)
    for words, color in ((win, GAIN), (defeat, LOSS), (narration.keep_advice(game), WOOD)):
        for line in wrap(words, 12, width):
            stamps.append(_line(line, LEFT, y, 12, color))
            y -= 16
        y -= 5
    return stamps


def _ending(game: Conquest) -> list[Stamp]:
    battles = [each for each in game.chronicle.battles if HOME in (each.winner, each.loser)]
    if game.winner == "player":
        stamps = _story_card(GAIN, "Victory", HOME, f"Long live {game.player.name}!", "")
    else:
        stamps = _story_card(RED, "Defeat", game.owners()[HOME], f"{HOME} has fallen", "")
    step = min(44, 220 / len(battles))
    for row, battle in enumerate(battles):
        y = 268 - (row + 0.5) * step
        won = battle.winner == HOME
        enemy = battle.loser if won else battle.winner
        if not won:
            deed = "Lost to"
        elif battle.taken:
            deed = "Conquered"
        else:
            deed = "Beat"
        stamps += [
            people.portrait(enemy).at(LEFT + 28, y, scale=step / 70),
            _line(f"Year {battle.year}", LEFT + 56, y, 11),
            _line(f"{deed} {enemy}", LEFT + 104, y, 12, GAIN if won else LOSS, "bold"),
        ]
    return [
        *stamps,
        label("C charts your reign. N begins another.", 11, WOOD, None, font="plain").at(MIDDLE, 28),
    ]
