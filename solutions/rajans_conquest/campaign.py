"""The cycle of a campaign, and its record on file."""

from collections.abc import Callable
from typing import Any

from solutions.rajans_conquest.realm import Calendar, Player


class GameManager:
    def __init__(self, calendar: Calendar, end_month: Callable[[], bool]) -> None:
        self.calendar = calendar
        self.end_month = end_month
        self.phase = "decision"
        self.decisions_left = 3

    def step(self) -> None:
        if self.phase == "decision" or self.phase == "event":
            self.decisions_left -= 1
            if self.decisions_left == 0:
                self.phase = "declare"
            else:
                self.phase = "decision"
        elif self.phase == "declare" and self.calendar.months_left() == 0:
            self.phase = "battle"
        else:
            event_struck = self.end_month()
            self.calendar.advance()
            self.decisions_left = 3
            if event_struck:
                self.phase = "event"
            else:
                self.phase = "decision"


def save_file_name(name: str) -> str:
    safe = ""
    for letter in name.lower():
        if letter in "abcdefghijklmnopqrstuvwxyz0123456789":
            safe += letter
        else:
            safe += "_"
    return f"ruler-{safe}.json"


class GameState:
    def __init__(self, file: Any) -> None:
        self.file = file

    def save(self, players: list[Player], progress: dict[str, Any]) -> None:
        records = []
        for each in players:
            record = {"name": each.name, "stats": each.stats, "lands": each.lands, "skills": each.skills}
            records.append(record)
        self.file.write({"players": records, "progress": progress})

    def load(self) -> tuple[list[Player], dict[str, Any]] | None:
        data = self.file.read()
        if data is None:
            return None
        players = []
        for record in data["players"]:
            player = Player(record["name"])
            player.stats = record["stats"]
            player.lands = record["lands"]
            player.skills = record["skills"]
            players.append(player)
        return players, data["progress"]
