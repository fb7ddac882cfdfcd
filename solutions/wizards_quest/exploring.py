"""Words, walking and the modes of the game."""

from games.wizards_quest.content import Lair


def is_yes(text: str) -> bool:
    words = text.lower().split()
    if len(words) == 0:
        return False
    return words[0].strip(".,!") in ["y", "yes", "yeah", "yep", "yup", "ok", "okay", "sure"]


def parse_command(text: str) -> list[str]:
    words = text.lower().split()
    if len(words) > 1 and words[0] in ["cast", "use", "throw"]:
        words = words[1:]
    if len(words) == 0:
        return ["", ""]
    return [words[0], " ".join(words[1:])]


def complete_word(start: str, choices: list[str]) -> str | None:
    if start in choices:
        return start
    matches = []
    for choice in choices:
        if choice.startswith(start):
            matches.append(choice)
    if len(matches) == 1:
        return matches[0]
    return None


def take_step(x: int, y: int, key: str) -> list[int]:
    if key == "ArrowLeft":
        x = max(x - 10, 0)
    elif key == "ArrowRight":
        x = min(x + 10, 1200)
    elif key == "ArrowDown":
        y = max(y - 10, 0)
    elif key == "ArrowUp":
        y = min(y + 10, 80)
    return [x, y]


def walk_frame(steps: int) -> int:
    return steps // 2 % 4


def reaches_monster(x: int, y: int, lair: Lair) -> bool:
    if lair["guardian"]:
        return x >= lair["x"]
    return abs(x - lair["x"]) <= 40 and abs(y - lair["y"]) <= 20


def next_mode(mode: str, event: str) -> str:
    arrows = {
        "intro": {"begin": "exploring"},
        "exploring": {"monster": "battle", "treasure": "won"},
        "battle": {"victory": "exploring", "defeat": "lost"},
    }
    return arrows.get(mode, {}).get(event, mode)
