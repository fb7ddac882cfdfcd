"""A panel whose game is kept as it is played, and can be continued after a rerun, a reload or a restart."""

from pathlib import Path
from typing import Any

import ipywidgets as widgets

from questbook import cards
from questbook.core.store import StoreError
from questbook.screen.checkpoints import Checkpoint, Checkpoints
from questbook.screen.panel import Panel, reveal, row

PLAYS_DIFFERENTLY = "The rules have changed since you played this game, so it does not stand quite as it did."


class KeptPanel(Panel):
    """A game's panel also gives `in_progress`, `snapshot` and `restore`, and the dataclass `kept_as`."""

    kept_as: type

    def __init__(self, chapter: str) -> None:
        super().__init__(chapter)
        self.checkpoints = Checkpoints(self.kept_as)
        self._waiting: dict[Path, Checkpoint[Any]] = {}
        self._has_failed_to_keep = False
        self.earlier_games = widgets.Dropdown(tooltip="Which game")
        self.continue_button = self.button("Continue", self.continue_game, "g", button_style="success")
        offer = row(self.continue_button, widgets.Label("where you left off:"), self.earlier_games)
        self.offer = offer.add_class("questbook-prompt")
        reveal(self.offer, False)
        self.prompts.children = [*self.prompts.children, self.offer]

    @property
    def kind(self) -> str:
        """Names the folder of the games that this panel can continue."""
        return self.chapter.name

    @property
    def in_progress(self) -> bool:
        raise NotImplementedError

    def snapshot(self) -> Checkpoint[Any]:
        raise NotImplementedError

    def restore(self, kept: Any) -> None:
        """Put back what `snapshot` gave as its `game`, on today's rules."""
        raise NotImplementedError

    @property
    def has_unsaved_progress(self) -> bool:
        return self.in_progress

    def reload_rules(self) -> None:
        self.checkpoints.begin()
        self._offer({})
        super().reload_rules()
        waiting, problems = self.checkpoints.waiting(self.kind)
        self._offer(waiting)
        if problems:
            self.tell(cards.framed(cards.AMBER, " ".join(problems)))

    def abandon(self) -> None:
        # A game that a rule stopped is kept, for when the rule has been mended.
        if not self.halted:
            self.checkpoints.forget()
        super().abandon()

    def continue_game(self) -> None:
        if not self._waiting:
            return
        path = self.earlier_games.value
        self.restore(self._waiting[path].game)
        self._offer({})
        self.keep_game()
        # An unfinished rule could spoil the game, so it plays on a copy.
        if not (self.drafts or self._has_failed_to_keep):
            self.checkpoints.remove(path)

    def note_changed_rules(self) -> None:
        self.tell(cards.framed(cards.BLUE, PLAYS_DIFFERENTLY))

    def keep_game(self) -> None:
        if not self.in_progress:
            self.checkpoints.forget()
            return
        if self._waiting:
            self._offer({})
        try:
            self.checkpoints.keep(self.kind, self.snapshot())
        except StoreError as problem:
            if not self._has_failed_to_keep:
                self.tell(cards.framed(cards.AMBER, f"This game cannot be kept for later. {problem}"))
            self._has_failed_to_keep = True

    def _offer(self, waiting: dict[Path, Checkpoint[Any]]) -> None:
        self._waiting = waiting
        self.earlier_games.options = [(each.caption, path) for path, each in waiting.items()]
        self.earlier_games.value = next(iter(waiting), None)
        self.continue_button.disabled = not waiting
        reveal(self.offer, bool(waiting))
