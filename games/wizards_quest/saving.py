"""The one saved quest in the learner's folder, and scrolls: saves as plain files, to share or edit."""

from dataclasses import dataclass
from itertools import count
from json import JSONDecodeError
from pathlib import Path

import msgspec

from games.wizards_quest import content
from games.wizards_quest.rules import QuestRules
from games.wizards_quest.state import Hero
from questbook.core.errors import QuestbookError, did_you_mean
from questbook.core.store import Store
from questbook.course.folder import data_path

LARGEST_SCROLL = 100_000
MOST_ITEMS = 500


@dataclass(frozen=True)
class Save:
    difficulty: str
    focus: str
    robe: str
    health: int
    place: tuple[int, int, int]
    beaten: list[str]
    spells: list[str]
    items: list[str]
    chests: list[str]

    def __post_init__(self) -> None:
        known = {
            **content.CHOICES,
            "beaten": [lair["monster"] for area in content.AREAS for lair in area.lairs],
            "spells": [*content.FOUND_SPELLS, content.OWN_SPELL],
            "items": list(content.ITEMS),
            "chests": [
                chest.name
                for area in content.AREAS
                for chest in area.chests
                if chest.name != content.TREASURE
            ],
        }
        for field, choices in known.items():
            value = getattr(self, field)
            words = [value] if isinstance(value, str) else value
            for word in words:
                if word not in choices:
                    raise ValueError(f"`{field}` cannot hold {word!r:.40}.{did_you_mean(word, choices)}")
            if field in ("beaten", "spells", "chests") and len({*value}) < len(value):
                raise ValueError(f"`{field}` holds the same thing twice")
        limits = {
            "health": (self.health, 1, content.FOCUSES[self.focus].health),
            "the area": (self.place[0], 0, len(content.AREAS) - 1),
            "x": (self.place[1], 0, content.AREA_WIDTH),
            "y": (self.place[2], 0, content.AREA_DEPTH),
            "the number of items": (len(self.items), 0, MOST_ITEMS),
        }
        for name, (number, lowest, highest) in limits.items():
            if not lowest <= number <= highest:
                raise ValueError(f"{name} must be from {lowest} to {highest}")

    def summary(self) -> str:
        place = content.AREAS[self.place[0]].name
        return f"{place}, {self.difficulty}, {self.focus}, monsters beaten: {len(self.beaten)}"


def save_store() -> Store[Save]:
    return Store(data_path("wizards_quest.json"), "wizards quest save", Save)


def packed(rules: QuestRules, hero: Hero) -> Save:
    return msgspec.convert(rules.pack_save(hero), Save)


def unpacked(rules: QuestRules, save: Save) -> Hero:
    hero: Hero = rules.unpack_save(msgspec.json.decode(msgspec.json.encode(save)))
    return hero


def export_scroll(rules: QuestRules, hero: Hero) -> str:
    """Write a scroll beside the notebook, under a name that no file has, and return the name."""
    names = (f"scroll{number}.json" for number in count(1))
    name = next(each for each in names if not Path(each).exists())
    try:
        rules.write_scroll(name, rules.pack_save(hero))
    except OSError as error:
        raise QuestbookError(f"Could not write {name} ({error.strerror}). Is the folder read-only?") from None
    return name


def _tidied(value: object) -> object:
    """Scrolls are edited by hand, so capitals and stray spaces are forgiven."""
    if isinstance(value, dict):
        return {_tidied(key): _tidied(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_tidied(item) for item in value]
    return value.strip().lower() if isinstance(value, str) else value


def import_scroll(rules: QuestRules, typed: str) -> Save:
    """Commands arrive in small letters, so the file is looked for among those beside the notebook."""
    files = {" ".join(path.name.lower().split()): path for path in Path().iterdir() if path.is_file()}
    scrolls = sorted(name for name in files if name.endswith(".json"))
    typed = typed.strip("\"'")
    name = next((each for each in (typed, f"{typed}.json") if each in scrolls), None)
    if name is None:
        raise QuestbookError(
            "Name a scroll that is beside this notebook, as in `import "
            f"scroll1`.{did_you_mean(typed, scrolls)}"
        )
    path = files[name]
    try:
        if path.stat().st_size > LARGEST_SCROLL:
            raise QuestbookError(f"{path} is too big to be a scroll. The limit is {LARGEST_SCROLL:,} bytes.")
        return msgspec.convert(_tidied(rules.read_scroll(str(path))), Save, strict=False)
    except OSError as error:
        cause = str(error.strerror)
    except UnicodeError:
        cause = "it is not UTF-8 text. Save it again as UTF-8"
    except RecursionError:
        cause = "its brackets are nested too deeply"
    except JSONDecodeError as error:
        cause = f"line {error.lineno} is not JSON ({error.msg})"
    except ValueError as error:
        cause = str(error)
    raise QuestbookError(f"{path} cannot be used, and is left as it is: {cause}")
