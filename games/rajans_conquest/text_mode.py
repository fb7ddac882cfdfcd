"""The game as plain text, on the learner's `UserInterface`."""

from collections.abc import Callable

from games.rajans_conquest import bots, narration, saving
from games.rajans_conquest.classes import (
    Player,
    UserInterface,
)
from games.rajans_conquest.content import PROVINCES
from games.rajans_conquest.engine import Conquest, begin
from games.rajans_conquest.rules import ConquestRules
from questbook.checking.guard import guarded, meter
from questbook.core.errors import IllegalMove
from questbook.core.store import StoreError

Write = Callable[[str], object]
FAREWELL = "Farewell. Give the same name to carry on."


def run(rules: ConquestRules, seed: int | None, read: Callable[[str], str], write: Write) -> None:
    def patient_read(prompt: str) -> str:
        typed = read(prompt)
        # Time spent waiting for a person is no sign of an endless loop.
        meter.start_afresh()
        return typed

    write("Rajan's Conquest. What is your name, ruler?")
    try:
        with guarded():
            interface, player = rules.start_conquest(patient_read, write)
            game, file = _chosen_campaign(rules, seed, interface, player, write)
            TextCampaign(interface, write, game, file).play()
    except (EOFError, KeyboardInterrupt):
        write(FAREWELL)


def _chosen_campaign(
    rules: ConquestRules, seed: int | None, interface: UserInterface, player: Player, write: Write
) -> tuple[Conquest, saving.SaveFile]:
    saves, problems = saving.unfinished()
    own = [path for path, saved in saves.items() if saved.players[0].name.lower() == player.name.lower()]
    for problem in problems:
        write(problem)
    if own:
        write("  0. Begin a new campaign")
        for number, path in enumerate(own, 1):
            write(f"  {number}. Resume {saves[path].caption}")
        if choice := int(interface.ask_number(0, len(own))):
            file = saving.SaveFile(own[choice - 1])
            return saving.resume(rules, file), file
    return begin(rules, seed, player), saving.new_file(rules, player.name)


class TextCampaign:
    def __init__(self, interface: UserInterface, write: Write, game: Conquest, file: saving.SaveFile) -> None:
        self.interface = interface
        self.write = write
        self.game = game
        self.file = file

    def play(self) -> None:
        game = self.game
        while not game.finished:
            self.write(f"\n{game.text()}")
            if game.phase == "battle":
                self._step(self._commitment())
            elif game.phase == "declare":
                self._until_legal(self._declare)
            else:
                self.write(f"  {len(game.options) + 1}. Let the steward decide until Battle Day\n  0. Stop")
                if self._until_legal(self._decide) == 0:
                    self.write(FAREWELL)
                    return

    def _ask(self, lowest: int, highest: int) -> int:
        return int(self.interface.ask_number(lowest, highest))

    def _declare(self) -> None:
        self._step(self._ask(0, len(PROVINCES) - 1))

    def _decide(self) -> int:
        steward = len(self.game.options) + 1
        choice = self._ask(0, steward)
        if choice == steward:
            while (move := bots.steward_move(self.game)) is not None:
                self._step(move)
        elif choice:
            self._step(choice)
        return choice

    def _commitment(self) -> int:
        while True:
            sent = self._ask(0, self.game.player.stats["troops"])
            self.write(f"{narration.forecast(self.game, sent)}\n  1. Fight\n  2. Choose another number")
            if self._ask(1, 2) == 1:
                return sent
            self.write("How many troops do you commit?")

    def _until_legal(self, attempt: Callable[[], object]) -> object:
        while True:
            try:
                return attempt()
            except IllegalMove as refusal:
                self.write(str(refusal))

    def _step(self, move: int) -> None:
        self.game.apply(move)
        for line in self.game.news:
            self.write(line)
        try:
            saving.save(self.game, self.file)
        except StoreError as problem:
            self.write(str(problem))
