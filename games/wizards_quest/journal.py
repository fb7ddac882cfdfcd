"""Notes a quest's moves as they are made, so that it can be played again to the very turn."""

from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from games.wizards_quest.engine import Quest
from games.wizards_quest.rules import QuestRules
from games.wizards_quest.state import Hero
from questbook.core.errors import IllegalMove


@dataclass
class KeptQuest:
    """A checkpoint. Each move comes with how many times in a row it was made, and `hero` is where they led.

    `before_battle` is the wizard as they last were while exploring, for when the moves now lead elsewhere.
    """

    seed: int
    first_hero: Hero
    is_resumed: bool
    first_monster: str | None
    moves: list[tuple[str, int]]
    hero: Hero
    before_battle: Hero


class NotedQuest(Quest):
    def __init__(self, rules: QuestRules, seed: int, hero: Hero) -> None:
        super().__init__(rules, seed, hero)
        self.seed = seed
        self.first_hero = deepcopy(hero)
        self.is_resumed = False
        self.first_monster: str | None = None
        self.moves: list[tuple[str, int]] = []

    def skip_introduction(self, monster: str | None = None) -> None:
        self.is_resumed = True
        self.first_monster = monster
        self.begin()
        if monster:
            self.fight(monster)

    def apply(self, move: Any) -> None:
        super().apply(move)
        times = 1
        if self.moves and self.moves[-1][0] == move:
            times += self.moves.pop()[1]
        self.moves.append((move, times))

    def as_kept(self, before_battle: Hero) -> KeptQuest:
        opening = self.seed, self.first_hero, self.is_resumed, self.first_monster
        return KeptQuest(*opening, self.moves, self.hero, before_battle)


def replayed(rules: QuestRules, kept: KeptQuest) -> NotedQuest | None:
    """The quest as it stood, or None if today's rules take its moves somewhere else."""
    quest = NotedQuest(rules, kept.seed, deepcopy(kept.first_hero))
    if kept.is_resumed:
        quest.skip_introduction(kept.first_monster)
    try:
        for move, times in kept.moves:
            for _ in range(times):
                quest.apply(move)
    except IllegalMove:
        return None
    return quest if quest.hero == kept.hero else None
