"""Runs a campaign on the classes and rules that it is handed.

Every move is a number: an option's, a province's (0 for no battle), or how many troops to commit.
"""

from collections.abc import Sequence
from random import Random
from typing import Any

from games.rajans_conquest import content, narration, rivals
from games.rajans_conquest.content import HOME, PROVINCES
from games.rajans_conquest.decisions import DECISIONS
from games.rajans_conquest.events import EVENTS
from games.rajans_conquest.rivals import CARDS
from games.rajans_conquest.state import Army, Battle, Campaign, Chronicle
from questbook.checking.rules import Rules
from questbook.core.errors import IllegalMove
from questbook.game import refuse_unknown_options, seeded

SEED_BITS = 48
LOG_LINES = 60


def new_game(rules: Rules, seed: int | None = None, **options: Any) -> "Conquest":
    refuse_unknown_options(options, ["name"])
    try:
        name = rules.clean_ruler_name(str(options.get("name", content.DEFAULT_NAME)))
    except ValueError as problem:
        raise IllegalMove(str(problem) or "That name will not do.") from None
    return begin(rules, seed, rules.Player(name))


def begin(rules: Rules, seed: int | None, player: Any) -> "Conquest":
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


class Conquest:
    sides = ("player", "rivals")

    def __init__(self, rules: Rules, players: Sequence[Any], calendar: Any, chronicle: Chronicle) -> None:
        self.rules, self.chronicle, self.calendar, self.player = rules, chronicle, calendar, players[0]
        self.manager = rules.GameManager(calendar, self._end_month)
        self.state = Campaign(
            dict(zip(PROVINCES, players, strict=True)), calendar, self.manager, [], chronicle
        )
        self._events = rules.Events(EVENTS, content.EVENT_CHANCE)
        self._options: dict[str, list[Any]] = {}
        self._rng = Random(chronicle.seed)
        self.news: list[str] = []

    @property
    def rounds(self) -> int:
        """The months that have ended."""
        return len(self.chronicle.history) - 1

    @property
    def finished(self) -> bool:
        return not 0 < len(self.player.lands) < len(PROVINCES)

    @property
    def winner(self) -> str | None:
        return None if not self.finished else "player" if self.player.lands else "rivals"

    @property
    def phase(self) -> str:
        return "over" if self.finished else str(self.manager.phase)

    @property
    def rivals(self) -> dict[str, Any]:
        """The rivals that still stand, by their home province."""
        return {home: each for home, each in self.state.players.items() if each.lands and home != HOME}

    @property
    def options(self) -> list[Any]:
        """The options of the card on the table."""
        title = self.chronicle.card
        if title not in self._options:
            self._options[title] = [
                self.rules.CardOption(text, dict(by)) for text, by in CARDS[title].options
            ]
        return self._options[title]

    def owners(self) -> dict[str, str]:
        return {land: home for home, each in self.state.players.items() for land in each.lands}

    def target_of(self, province: str) -> str | None:
        for each in self.state.declarations:
            if each.attacker == province:
                return str(each.target)
        return None

    def standing_move(self) -> int:
        """The move that leaves the player's declaration as it is."""
        return PROVINCES.index(self.target_of(HOME) or HOME)

    def pairings(self) -> list[Any]:
        return list(self.rules.pair_battles(self.state.declarations, HOME))

    def own_battle(self) -> Any:
        """The declaration that the player would fight today, or None."""
        return next((each for each in self.pairings() if HOME in (each.attacker, each.target)), None)

    def armies(self, pairing: Any, sent: int) -> tuple[Army, Army]:
        """The attacker and the defender, if the player commits `sent` troops."""
        return self._army(pairing.attacker, sent), self._army(pairing.target, sent)

    def odds(self, attacker: Army, defender: Army) -> float:
        """The attacker's chance."""
        strength, players = self.rules.army_strength, self.state.players
        attack = strength(players[attacker.province], attacker.sent, True)
        return float(
            self.rules.victory_odds(attack, strength(players[defender.province], defender.sent, False))
        )

    def garrison_needed(self, victor: Army) -> int | None:
        """The reserve that saves a beaten province: half the victor's army. None once no keep holds."""
        return None if self.calendar.year >= content.YEAR_OF_NO_QUARTER else (victor.sent + 1) // 2

    def keep_holds(self, beaten: Army, victor: Army) -> bool:
        needed = self.garrison_needed(victor)
        return needed is not None and beaten.reserve >= needed

    def forecast(self, sent: int) -> tuple[Army, Army, float]:
        """On Battle Day: the player's army, the enemy's, and the player's chance."""
        attacker, defender = self.armies(self.own_battle(), sent)
        odds = self.odds(attacker, defender)
        return (attacker, defender, odds) if attacker.province == HOME else (defender, attacker, 1 - odds)

    def legal_moves(self) -> Sequence[int]:
        phase = self.phase
        if phase == "over":
            return []
        if phase == "battle":
            return range(self.player.stats["troops"] + 1)
        if phase == "declare":
            return [0, *map(PROVINCES.index, self.rivals)]
        options = self.options
        return [options.index(each) + 1 for each in self.rules.open_options(self.player, options)]

    def apply(self, move: Any) -> None:
        if type(move) is not int or move not in self.legal_moves():
            raise IllegalMove(narration.refusal(self, move))
        chronicle, manager = self.chronicle, self.manager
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
        if manager.phase == "battle" and self.own_battle() is None:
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

    def _decide(self, chosen: Any) -> None:
        title, options = self.chronicle.card, self.options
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

    def _army(self, province: str, players_choice: int) -> Army:
        ruler = self.state.players[province]
        sent = players_choice if province == HOME else rivals.commitment(province, ruler)
        return Army(province, sent, ruler.stats["troops"] - sent)

    def _battle_day(self, sent: int) -> None:
        pairings, players = self.pairings(), self.state.players
        self.chronicle.log.append("Battle Day!" if pairings else "Battle Day passes in peace.")
        for pairing in pairings:
            self._fight(*self.armies(pairing, sent))
        self.state.declarations = [
            each
            for each in self.state.declarations
            if players[each.attacker].lands and players[each.target].lands
        ]

    def _fight(self, attacker: Army, defender: Army) -> None:
        odds, players = self.odds(attacker, defender), self.state.players
        victor, beaten = (attacker, defender) if self._rng.random() < odds else (defender, attacker)
        for army in (victor, beaten):
            army.lost = int(self.rules.troops_lost(players[army.province], army.sent, army is victor))
            players[army.province].apply({"troops": -army.lost})
        loser = players[beaten.province]
        taken, skills = ([], []) if self.keep_holds(beaten, victor) else (loser.lands[:], loser.skills[:])
        if taken:
            self.rules.annex(players[victor.province], loser)
        battle = Battle(self.calendar.year, attacker, defender, odds, victor.province, taken)
        self.chronicle.battles.append(battle)
        self.chronicle.log += narration.battle_report(battle, skills)

    def _end_month(self) -> bool:
        """Gather every province's yield, and say whether an event strikes."""
        chronicle = self.chronicle
        for ruler in [] if self.finished else [self.player, *self.rivals.values()]:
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
