"""What can be asked about a campaign as it stands. Nothing here changes it."""

from collections.abc import Sequence

from games.rajans_conquest import content, rivals
from games.rajans_conquest.classes import CardOption, Declaration, Player
from games.rajans_conquest.content import HOME, PROVINCES
from games.rajans_conquest.rivals import CARDS
from games.rajans_conquest.rules import ConquestRules
from games.rajans_conquest.state import Army, Campaign


class Situation:
    def __init__(self, rules: ConquestRules, state: Campaign) -> None:
        self.rules = rules
        self.state = state
        self.chronicle = state.chronicle
        self.calendar = state.calendar
        self.manager = state.manager
        self.player = state.players[HOME]
        self._options: dict[str, list[CardOption]] = {}

    @property
    def rounds(self) -> int:
        """The months that have ended."""
        return len(self.chronicle.history) - 1

    @property
    def finished(self) -> bool:
        return not 0 < len(self.player.lands) < len(PROVINCES)

    @property
    def winner(self) -> str | None:
        if not self.finished:
            return None
        return "player" if self.player.lands else "rivals"

    @property
    def phase(self) -> str:
        return "over" if self.finished else str(self.manager.phase)

    @property
    def rivals(self) -> dict[str, Player]:
        """The rivals that still stand, by their home province."""
        return {home: each for home, each in self.state.players.items() if each.lands and home != HOME}

    @property
    def options(self) -> list[CardOption]:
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

    def pairings(self) -> list[Declaration]:
        return list(self.rules.pair_battles(self.state.declarations, HOME))

    def own_battles(self) -> list[Declaration]:
        """The declaration that the player would fight today, if there is one."""
        return [each for each in self.pairings() if HOME in (each.attacker, each.target)]

    def own_battle(self) -> Declaration:
        """On Battle Day: the declaration that the player fights."""
        return self.own_battles()[0]

    def armies(self, pairing: Declaration, sent: int) -> tuple[Army, Army]:
        """The attacker and the defender, if the player commits `sent` troops."""
        return self._army(pairing.attacker, sent), self._army(pairing.target, sent)

    def odds(self, attacker: Army, defender: Army) -> float:
        """The attacker's chance."""
        players = self.state.players
        attack = self.rules.army_strength(players[attacker.province], attacker.sent, True)
        defence = self.rules.army_strength(players[defender.province], defender.sent, False)
        return float(self.rules.victory_odds(attack, defence))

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

    def _army(self, province: str, players_choice: int) -> Army:
        ruler = self.state.players[province]
        sent = players_choice if province == HOME else rivals.commitment(province, ruler)
        return Army(province, sent, ruler.stats["troops"] - sent)
