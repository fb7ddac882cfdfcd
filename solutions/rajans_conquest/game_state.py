from typing import Any

from questbook.course.exercise import Mistake
from solutions.rajans_conquest.player import Player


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


FIELDS = ("name", "stats", "lands", "skills")


class GameStateByFieldNames:
    def __init__(self, file: Any) -> None:
        self.disk = file

    def save(self, players: list[Player], progress: dict[str, Any]) -> None:
        records = [{field: getattr(each, field) for field in FIELDS} for each in players]
        self.disk.write(dict(progress=progress, players=records))

    def load(self) -> tuple[list[Player], dict[str, Any]] | None:
        if data := self.disk.read():
            players = [Player("") for _ in data["players"]]
            for player, record in zip(players, data["players"], strict=True):
                vars(player).update(record)
            return players, data["progress"]
        return None


OTHER_ANSWERS = [GameStateByFieldNames]

MISTAKES = [
    Mistake(
        "hand-whole-objects-to-the-file",
        "hand whole objects to the file",
        {"records.append(record)": "records.append(each)"},
        "JSON cannot hold a `Player`. Make a plain dictionary of each one first.",
        "Try `json.dumps` on a player.",
    ),
    Mistake(
        "load-dictionaries-for-players",
        "load dictionaries for players",
        {"players.append(player)": "players.append(record)"},
        "`load` gives back dictionaries, which have no methods. Build a `Player` from each record.",
        "Saving flattens an object, so loading must build it again.",
    ),
    Mistake(
        "lose-the-skills-on-loading",
        "lose the skills on loading",
        {'            player.skills = record["skills"]\n': ""},
        "A loaded ruler has forgotten their skills. Restore every attribute that you saved.",
        "Put `save` and `load` side by side, and pair their lines.",
    ),
    Mistake(
        "apply-the-saved-stats",
        "apply the saved stats",
        {'player.stats = record["stats"]': 'player.apply(record["stats"])'},
        "`apply` adds to a new ruler's stats. To restore them, replace `player.stats` with `=`.",
        "Ask what 40 gold becomes after a save and a load.",
    ),
    Mistake(
        "give-player-all-four-attributes",
        "give Player all four attributes",
        {'record["name"]': 'record["name"], record["stats"], record["lands"], record["skills"]'},
        "`Player` takes only a name. Make the ruler first, and then set the other three attributes.",
        "Look at their own `Player.__init__` together.",
    ),
    Mistake(
        "return-the-data-and-not-write-it",
        "return the data and not write it",
        {"self.file.write(": "return ("},
        "Nothing reaches the file. `save` must hand the dictionary to `self.file.write`.",
        "Ask where the data is once the laptop is shut.",
    ),
]
