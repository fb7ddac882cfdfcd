"""The computer's judgement, and a bot that rules."""

from solutions.rajans_conquest.realm import CardOption, Player


def weakest_realm(players: list[Player]) -> Player | None:
    standing = [player for player in players if len(player.lands) > 0]
    if len(standing) == 0:
        return None
    return min(standing, key=lambda player: player.stats["troops"])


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
