"""Declarations and battles."""

from solutions.rajans_conquest.realm import Declaration, Player


def redeclare(declarations: list[Declaration], attacker: str, target: str | None) -> list[Declaration]:
    others = [each for each in declarations if each.attacker != attacker]
    if target is None:
        return others
    new = Declaration(attacker, target)
    if new in declarations:
        return declarations
    return others + [new]


def pair_battles(declarations: list[Declaration], home: str) -> list[Declaration]:
    in_order = sorted(declarations, key=lambda each: each.attacker != home)
    busy = []
    battles = []
    for each in in_order:
        if each.attacker not in busy and each.target not in busy:
            battles.append(each)
            busy.append(each.attacker)
            busy.append(each.target)
    return battles


def army_strength(player: Player, troops: int, attacking: bool) -> float:
    strength = troops * (50 + player.stats["morale"]) / 100
    if "steel" in player.skills:
        strength = strength * 1.2
    if "cavalry" in player.skills and attacking:
        strength = strength * 1.25
    if "walls" in player.skills and not attacking:
        strength = strength * 1.5
    return strength


def victory_odds(mine: float, theirs: float) -> float:
    if mine == 0 and theirs == 0:
        return 0.5
    return mine**3 / (mine**3 + theirs**3)


def troops_lost(player: Player, sent: int, won: bool) -> int:
    if won:
        lost = sent // 4
    else:
        lost = sent // 2
    if "healing" in player.skills:
        return lost // 2
    return lost
