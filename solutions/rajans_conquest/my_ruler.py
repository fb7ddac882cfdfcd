from questbook.course.exercise import Mistake
from solutions.rajans_conquest.army_strength import army_strength
from solutions.rajans_conquest.card_option import CardOption
from solutions.rajans_conquest.player import Player
from solutions.rajans_conquest.weakest_realm import weakest_realm


class MyRuler:
    def decide(self, me: Player, options: list[CardOption]) -> CardOption:
        if me.stats["food"] < 30:
            return max(options, key=lambda option: option.effects.get("food", 0))
        if me.stats["morale"] < 60:
            return max(options, key=lambda option: option.effects.get("morale", 0))
        return max(options, key=lambda option: option.effects.get("troops", 0))

    def declare(self, me: Player, rivals: list[Player]) -> Player | None:
        return weakest_realm(rivals)

    def commit(self, me: Player, enemy_troops: int) -> int:
        return me.stats["troops"]


class MyRulerWithPrices:
    def decide(self, me: Player, options: list[CardOption]) -> CardOption:
        prices = {"gold": 0.3, "food": 25 / (me.stats["food"] + 5), "troops": 1, "morale": 1}
        return max(options, key=lambda each: sum(prices[stat] * by for stat, by in each.effects.items()))

    def declare(self, me: Player, rivals: list[Player]) -> Player | None:
        return min(rivals, key=lambda rival: army_strength(rival, rival.stats["troops"], False))

    def commit(self, me: Player, enemy_troops: int) -> int:
        return min(me.stats["troops"], 3 * enemy_troops + 10)


OTHER_ANSWERS = [MyRulerWithPrices]

MISTAKES = [
    Mistake(
        "return-an-option-s-number",
        "return an option's number",
        {'return max(options, key=lambda option: option.effects.get("morale", 0))': "return 1"},
        "`decide` must return the option itself, such as `options[0]`, and not its number.",
        "Print `options`, and point at one.",
    ),
    Mistake(
        "send-too-few-troops",
        "send too few troops",
        {'return me.stats["troops"]': 'return me.stats["troops"] // 4'},
        "Your ruler sends so few troops that it loses its battles. The odds fall fast when you are "
        "outnumbered.",
        "Work out `victory_odds(1, 2)`.",
    ),
]

# These rulers win often enough too.
STILL_RIGHT = [
    "if me.stats['food'] < 29:",
    "if me.stats['food'] < 31:",
    "if me.stats['food'] <= 30:",
    "if me.stats['morale'] < 59:",
    "if me.stats['morale'] < 61:",
    "if me.stats['morale'] <= 60:",
    "return max(options, key=lambda option: option.effects.get('food', -1))",
    "return max(options, key=lambda option: option.effects.get('food', 1))",
    "return max(options, key=lambda option: option.effects.get('foodx', 0))",
    "return max(options, key=lambda option: option.effects.get('morale', -1))",
    "return max(options, key=lambda option: option.effects.get('morale', 1))",
    "return max(options, key=lambda option: option.effects.get('troops', -1))",
    "return max(options, key=lambda option: option.effects.get('troops', 1))",
]
