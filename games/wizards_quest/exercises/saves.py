"""Exercises on saves and files."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

from games.wizards_quest import content
from games.wizards_quest.state import Hero, SaveData
from questbook.checking.probes import scratch_folder
from questbook.course.exercise import Case, Exercise, call, script

LISTS = {
    "beaten": ("troll", "toad", "golem"),
    "spells": tuple(content.FOUND_SPELLS),
    "items": tuple(content.ITEMS),
    "chests": ("hedge", "reeds", "cart"),
}


def _belongings(rng: Random) -> SaveData:
    choices: SaveData = {name: rng.choice(values) for name, values in content.CHOICES.items()}
    lists = {name: rng.sample(values, rng.randint(0, 2)) for name, values in LISTS.items()}
    return choices | {"health": rng.randint(1, 80)} | lists


def any_hero(rng: Random) -> Hero:
    place = {"area": rng.randint(0, 4), "x": rng.randint(9, 120) * 10, "y": rng.randint(1, 8) * 10}
    return _belongings(rng) | place | {"facing": rng.choice(["left", "right"]), "steps": rng.randint(1, 999)}


def any_save(rng: Random) -> SaveData:
    return _belongings(rng) | {"place": [rng.randint(0, 4), rng.randint(9, 120) * 10, rng.randint(1, 8) * 10]}


def stays_apart(rule: str, given: str, made: str, value: SaveData) -> Case:
    """Each list of the result must be a copy, which a change to the original leaves alone."""
    lines = [
        f"{made} = {rule}({given})",
        f"for key in {list(LISTS)}:",
        f'    {given}[key].append("later")',
        made,
    ]
    return script("\n".join(lines), **{given: value})


def scroll_written(write_scroll: Callable[..., object], save: SaveData) -> object:
    with scratch_folder() as folder:
        path = folder / "scroll.json"
        path.write_text('{"an older": "scroll"}', encoding="utf-8")
        write_scroll(str(path), save)
        text = path.read_text(encoding="utf-8-sig")
    try:
        return json.loads(text)
    except ValueError:
        return f"text that is not JSON: {text}"


@contextmanager
def file_holding(text: str) -> Iterator[str]:
    with scratch_folder() as folder:
        (folder / "scroll.json").write_text(text, encoding="utf-8")
        yield str(folder / "scroll.json")


def reading(text: str) -> Case:
    code = "with file_holding(text) as path:\n    save = read_scroll(path)\nsave"
    return script(code, file_holding=file_holding, text=text)


EXERCISES = [
    Exercise(
        "pack_save",
        examples={
            "a hero": call(any_hero(Random(1))),
            "the quest goes on afterwards": stays_apart("pack_save", "hero", "save", any_hero(Random(2))),
        },
        generate=lambda rng: call(any_hero(rng)),
        generated=12,
        part="controls",
        points=3,
        hints=[
            'Start a new dictionary that holds only `"place"`, and then add to it.',
            "Loop over a list of the four plain keys, with `save[key] = hero[key]`.",
            "Do the same for the four lists, but copy each one: `list(hero[key])`.",
        ],
    ),
    Exercise(
        "unpack_save",
        examples={
            "a save": call(any_save(Random(1))),
            "the save changes afterwards": stays_apart("unpack_save", "save", "hero", any_save(Random(2))),
        },
        generate=lambda rng: call(any_save(rng)),
        generated=12,
        part="controls",
        points=3,
        hints=[
            'It is `pack_save` backwards. `area, x, y = save["place"]` takes the place apart.',
            'The hero has no `"place"` key, but does need `"facing"` and `"steps"`, which the save lacks.',
        ],
    ),
    Exercise(
        "write_scroll",
        examples={"over an older scroll": call({"robe": "red", "items": ["bomb"]})},
        generate=lambda rng: call(any_save(rng)),
        generated=2,
        probe=scroll_written,
        result_label="leaves the file holding",
        part="controls",
        points=2,
        hints=[
            'Open `path` with `"w"`, in a `with` block. `path` is a parameter, so it has no quotes.',
            "`json.dump` takes the data first and the open file second.",
        ],
    ),
    Exercise(
        "read_scroll",
        examples={
            "a scroll": reading('{"robe": "red"}'),
            "on several lines": reading('{\n  "items": ["bomb"]\n}\n'),
            "with Notepad's invisible mark": reading('\ufeff{"robe": "gold"}'),
        },
        generate=lambda rng: reading(json.dumps(any_save(rng))),
        generated=2,
        part="controls",
        points=2,
        hints=[
            'Open `path` with `encoding="utf-8-sig"`. Leave out `"w"`, which would wipe the file.',
            "`json.load(file)` gives back the dictionary. Return that.",
        ],
    ),
]
