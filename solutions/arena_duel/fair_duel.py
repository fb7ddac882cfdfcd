from questbook.course.exercise import Mistake

FAIR_DUEL = {"wally_health": 120, "wally_attack": 9, "ralph_health": 90, "ralph_attack": 14}

FAIR_DUEL_HARDER_HITTING = {"wally_health": 120, "wally_attack": 12, "ralph_health": 90, "ralph_attack": 20}

OTHER_ANSWERS = [FAIR_DUEL_HARDER_HITTING]

MISTAKES = [
    Mistake(
        "leave-the-duel-too-long",
        "leave the duel too long",
        {'attack": 9': 'attack": 5', 'attack": 14': 'attack": 8'},
        "The duel is still too long: it must average 30 rounds or fewer. Raise both attacks first, and "
        "balance afterwards.",
        "Have them change one stat at a time, and watch the histogram.",
    ),
    Mistake(
        "shorten-the-duel-in-wally-s-favour",
        "shorten the duel in Wally's favour",
        {'health": 90': 'health": 70'},
        "Short enough, but Wally wins over 55% of the duels. Give Ralph more health, or Wally less.",
        "Use the third chart, and read off where it crosses 50%.",
    ),
    Mistake(
        "shorten-the-duel-in-ralph-s-favour",
        "shorten the duel in Ralph's favour",
        {'attack": 14': 'attack": 20'},
        "Short enough, but Wally wins under 45% of the duels. Give Wally more health, or Ralph less.",
        "Attack moves in big steps because damage is rounded. Health is the fine control.",
    ),
]

# One health either way leaves the duel fair.
STILL_RIGHT = [
    f"FAIR_DUEL = {FAIR_DUEL | {key: FAIR_DUEL[key] + step}}"
    for key in ("wally_health", "ralph_health")
    for step in (-1, 1)
]
