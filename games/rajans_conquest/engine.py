"""Runs a campaign on the classes and rules that it is handed.

Every move is a number: an option's, a province's (0 for no battle), or how many troops to commit.
"""

from collections.abc import Sequence
from random import Random
from typing import Any

from games.rajans_conquest import content, narration, rivals
from games.rajans_conquest.classes import Calendar, CardOption, Player
from games.rajans_conquest.content import HOME, PROVINCES
from games.rajans_conquest.decisions import DECISIONS
from games.rajans_conquest.events import EVENTS
from games.rajans_conquest.rules import ConquestRules
from games.rajans_conquest.situation import Situation
from games.rajans_conquest.state import Army, Battle, Campaign, Chronicle
from questbook.core.errors import IllegalMove
from questbook.game import refuse_unknown_options, seeded

SEED_BITS = 48
LOG_LINES = 60


def new_game(rules: ConquestRules, seed: int | None = None, **options: Any) -> "Conquest":
    refuse_unknown_options(options, ["name"])
    try:
        name = rules.clean_ruler_name(str(options.get("name", content.DEFAULT_NAME)))
    except ValueError as problem:
        raise IllegalMove(str(problem) or "That name will not do.") from None
    return begin(rules, seed, rules.Player(name))


def begin(rules: ConquestRules, seed: int | None, player: Player) -> "Conquest":
    players = [player]
    for rival in content.RIVALS.values():
        players.append(rules.Player(rival.ruler))
        players[-1].skills = list(rival.skills)
    for province, each in zip(PROVINCES, players, strict=True):
        each.lands = [province]
    chronicle = Chronicle(seeded(seed).getrandbits(SEED_BITS), history=[dict(player.stats)])
    chronicle.log.append(f"{player.name} takes the throne of {HOME}. Battle Day follows month 12.")
    game = Conquest(rules, players, rules.Calendar(1, 1), chronicle)
    game.deal()
    return game


class Conquest(Situation):
    sides = ("player", "rivals")

    def __init__(
        self, rules: ConquestRules, players: Sequence[Player], calendar: Calendar, chronicle: Chronicle
    ) -> None:
        manager = rules.GameManager(calendar, self._end_month)
        by_home = dict(zip(PROVINCES, players, strict=True))
        super().__init__(rules, Campaign(by_home, calendar, manager, [], chronicle))
        self._events = rules.Events(EVENTS, content.EVENT_CHANCE)
        self._rng = Random(chronicle.seed)
        self.news: list[str] = []

    def apply(self, move: Any) -> None:
        if type(move) is not int or move not in self.legal_moves():
            raise IllegalMove(narration.refusal(self, move))
        chronicle = self.chronicle
        manager = self.manager
        chronicle.steps += 1
        told = len(chronicle.log)
        # Each step has dice of its own, so a save needs only the seed and the count of steps.
        self._rng.seed(chronicle.seed + (chronicle.steps << SEED_BITS))
        if manager.phase == "battle":
            self._battle_day(move)
        elif manager.phase == "declare":
            self._declare(PROVINCES[move] if move else None)
        else:
            self._decide(self.options[move - 1])
        manager.step()
        if manager.phase == "battle" and not self.own_battles():
            self._battle_day(0)
            manager.step()
        if manager.phase == "decision":
            self.deal()
        self.news = chronicle.log[told:]
        del chronicle.log[:-LOG_LINES]

    def deal(self) -> None:
        """No decision comes twice until all have been seen."""
        deck = self.chronicle.deck
        if not deck:
            deck += DECISIONS
        self.chronicle.card = deck.pop(int(self._rng.random() * len(deck)))

    def text(self) -> str:
        return narration.board_text(self)

    def _decide(self, chosen: CardOption) -> None:
        title = self.chronicle.card
        options = self.options
        for province, rival in self.rivals.items():
            rival.apply(rivals.decide(province, rival, title, options, self.rules, self._rng).effects)
        self.player.apply(chosen.effects)
        self.chronicle.log.append(f"{title} · {chosen.text} ({self.rules.describe_effects(chosen.effects)})")

    def _declare(self, target: str | None) -> None:
        state = self.state
        standing = {each.attacker: each.target for each in state.declarations}
        wishes = [
            (province, rivals.target(province, state, standing.get(province), self.rules, self._rng))
            for province in self.rivals
        ]
        self._rng.shuffle(wishes)
        for province, wish in [(HOME, target), *wishes]:
            state.declarations = self.rules.redeclare(state.declarations, province, wish)
            if wish != standing.get(province):
                self.chronicle.log.append(narration.declaration(province, wish))

    def _battle_day(self, sent: int) -> None:
        pairings = self.pairings()
        players = self.state.players
        self.chronicle.log.append("Battle Day!" if pairings else "Battle Day passes in peace.")
        for pairing in pairings:
            self._fight(*self.armies(pairing, sent))
        self.state.declarations = [
            each
            for each in self.state.declarations
            if players[each.attacker].lands and players[each.target].lands
        ]

    def _fight(self, attacker: Army, defender: Army) -> None:
        odds = self.odds(attacker, defender)
        players = self.state.players
        victor, beaten = (attacker, defender) if self._rng.random() < odds else (defender, attacker)
        for army in (victor, beaten):
            army.lost = int(self.rules.troops_lost(players[army.province], army.sent, army is victor))
            players[army.province].apply({"troops": -army.lost})
        loser = players[beaten.province]
        taken: list[str] = []
        skills: list[str] = []
        if not self.keep_holds(beaten, victor):
            taken = loser.lands[:]
            skills = loser.skills[:]
            self.rules.annex(players[victor.province], loser)
        battle = Battle(self.calendar.year, attacker, defender, odds, victor.province, taken)
        self.chronicle.battles.append(battle)
        self.chronicle.log += narration.battle_report(battle, skills)

    def _end_month(self) -> bool:
        """Gather every province's yield, and say whether an event strikes."""
        chronicle = self.chronicle
        rulers = [] if self.finished else [self.player, *self.rivals.values()]
        for ruler in rulers:
            for skill in ruler.skills:
                if gain := content.SKILLS[skill].monthly:
                    ruler.apply(gain)
            # A check takes 4.0 for 4, but troops are counted and saved as whole numbers.
            harvest = {stat: int(change) for stat, change in self.rules.monthly_yield(ruler).items()}
            if ruler is self.player:
                chronicle.log.append(narration.month_end(self, harvest))
            ruler.apply(harvest)
        chronicle.history.append(dict(self.player.stats))
        if self.finished:
            chronicle.log.append(narration.ending(self))
            return False
        title = self._events.draw(self._rng.random(), self._rng.getrandbits(16))
        if title is not None:
            chronicle.card = title
        return title is not None
