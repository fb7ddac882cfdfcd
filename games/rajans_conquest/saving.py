"""Keeps a campaign on file through the learner's `GameState`, and never writes over another campaign."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import msgspec

from games.rajans_conquest import content
from games.rajans_conquest.decisions import DECISIONS
from games.rajans_conquest.engine import Conquest
from games.rajans_conquest.rivals import CARDS
from games.rajans_conquest.rules import ConquestRules
from games.rajans_conquest.state import Chronicle, Phase
from questbook.core.errors import QuestbookError
from questbook.core.files import unused_path
from questbook.core.store import Store, StoreError
from questbook.course.folder import data_path

FORMAT = "rajans_conquest campaign"
MOST_LISTED = 300


@dataclass
class SavedPlayer:
    name: Annotated[str, msgspec.Meta(max_length=100)]
    stats: dict[str, Annotated[int, msgspec.Meta(ge=0, le=1_000_000)]]
    lands: list[str]
    skills: list[str]


@dataclass
class SavedProgress:
    year: Annotated[int, msgspec.Meta(ge=1)]
    month: Annotated[int, msgspec.Meta(ge=1, le=content.MONTHS)]
    phase: Phase
    decisions_left: Annotated[int, msgspec.Meta(ge=0, le=3)]
    declarations: list[tuple[str, str]]
    chronicle: Chronicle


@dataclass
class Saved:
    players: list[SavedPlayer]
    progress: SavedProgress

    def __post_init__(self) -> None:
        players = self.players
        progress = self.progress
        chronicle = self.progress.chronicle
        lands = sorted(land for each in players for land in each.lands)
        if len(players) != len(content.PROVINCES) or lands != sorted(content.PROVINCES):
            raise ValueError("each province must have one ruler")
        homes = dict(zip(content.PROVINCES, players, strict=True))
        standing = {home for home, each in homes.items() if each.lands[:1] == [home]}
        if any(each.lands and home not in standing for home, each in homes.items()):
            raise ValueError("a ruler's first land must be their home")
        if any(len(standing.intersection(pair)) != 2 for pair in progress.declarations):
            raise ValueError("a declaration must be between two standing provinces")
        all_stats = [*(each.stats for each in players), *chronicle.history]
        if not chronicle.history or any(set(stats) != set(content.ATTRIBUTES) for stats in all_stats):
            raise ValueError("a ruler must have gold, food, troops and morale")
        skills = {skill for each in players for skill in each.skills}
        if skills - content.SKILLS.keys() or chronicle.card not in CARDS or {*chronicle.deck} - {*DECISIONS}:
            raise ValueError("it names a skill or a card that the game does not have")
        if (progress.decisions_left > 0) != (progress.phase in ("decision", "event")):
            raise ValueError("the decisions left do not fit the phase")
        if progress.phase == "battle" and not any(content.HOME in pair for pair in progress.declarations):
            raise ValueError("it stops at a battle that nobody declared")

    @property
    def finished(self) -> bool:
        return len(self.players[0].lands) in (0, len(content.PROVINCES))

    @property
    def caption(self) -> str:
        return f"{self.players[0].name}: year {self.progress.year}, month {self.progress.month}"


class _Occupied(Exception):
    """The file holds something that this campaign did not put there."""


class SaveFile:
    """What `GameState` is given. If its file holds another campaign, it moves on to a free name."""

    def __init__(self, path: Path) -> None:
        self.path = self._first_path = path
        self._last_seen: Saved | None = None

    def read(self) -> Any:
        self._last_seen = Store(self.path, FORMAT, Saved).read()
        return msgspec.to_builtins(self._last_seen)

    def write(self, data: Any) -> None:
        try:
            saved = msgspec.convert(data, Saved)
        except msgspec.ValidationError as problem:
            raise StoreError(f"The campaign was not saved, as its record is not sound: {problem}.") from None

        def replace_own(stored: Saved | None) -> Saved:
            if stored is not None and stored != self._last_seen:
                raise _Occupied
            return saved

        if self._last_seen is None and self.path.exists():
            self.path = unused_path(self._first_path, "campaign")
        while True:
            try:
                self._last_seen = Store(self.path, FORMAT, Saved).update(replace_own)
                return
            except _Occupied:
                self.path = unused_path(self._first_path, "campaign")


def saves_folder() -> Path:
    return data_path("rajans_conquest")


def new_file(rules: ConquestRules, name: str) -> SaveFile:
    file_name = rules.save_file_name(name)
    if not isinstance(file_name, str) or Path(file_name).name != file_name or not file_name.endswith(".json"):
        raise QuestbookError(f"`save_file_name` gave {file_name!r:.60}, which is no plain `.json` name.")
    return SaveFile(saves_folder() / file_name)


def unfinished() -> tuple[dict[Path, Saved], list[str]]:
    """The latest campaigns that can be resumed, newest first, and what is wrong with any file."""
    found: dict[Path, Saved] = {}
    problems = []
    paths = [path for path in saves_folder().glob("*.json") if ".damaged-" not in path.name]
    for path in sorted(paths, key=lambda path: -path.stat().st_mtime_ns):
        # A damaged file gives way to its spare copy, which a second reading finds.
        for _ in range(2):
            try:
                saved = Store(path, FORMAT, Saved).read()
            except StoreError as problem:
                problems.append(str(problem))
                continue
            if saved and not saved.finished:
                found[path] = saved
            break
        if len(found) == MOST_LISTED:
            break
    return found, list(dict.fromkeys(problems))


def save(game: Conquest, file: SaveFile) -> None:
    progress = {
        "year": game.calendar.year,
        "month": game.calendar.month,
        "phase": game.manager.phase,
        "decisions_left": game.manager.decisions_left,
        "declarations": [[each.attacker, each.target] for each in game.state.declarations],
        "chronicle": msgspec.to_builtins(game.chronicle),
    }
    game.rules.GameState(file).save(list(game.state.players.values()), progress)


def resume(rules: ConquestRules, file: SaveFile) -> Conquest:
    loaded = rules.GameState(file).load()
    if loaded is None:
        raise StoreError(f"There is no campaign in {file.path}.")
    players = loaded[0]
    progress = msgspec.convert(loaded[1], SavedProgress)
    game = Conquest(rules, players, rules.Calendar(progress.year, progress.month), progress.chronicle)
    game.manager.phase = progress.phase
    game.manager.decisions_left = progress.decisions_left
    game.state.declarations = [rules.Declaration(*pair) for pair in progress.declarations]
    return game
