"""Who may fight: checks a sheet of stats, and turns a name such as "mine" into a contender."""

from numbers import Real
from typing import Any

from games.arena_duel import content
from games.arena_duel.content import REGULARS
from games.arena_duel.rules import DuelRules
from games.arena_duel.state import Choice, Contender, Fighter, Options
from questbook.core.errors import QuestbookError, did_you_mean

NAMES = ("wally", "ralph", "fair wally", "fair ralph", "mine")
REBALANCED_STATS = ("health", "attack")


def checked(sheet: Any) -> Fighter:
    """A clean copy of a sheet, or an error that says which entry makes no sense."""
    _require_keys(sheet, list(REGULARS["wally"]), "A fighter")
    name = sheet["name"]
    special = sheet["special"]
    if not (isinstance(name, str) and name.isprintable() and 0 < len(name.strip()) <= content.LONGEST_NAME):
        raise QuestbookError(f"A fighter's `name` must be text of 1 to {content.LONGEST_NAME} characters.")
    name = name.strip()
    if name.lower() == content.NOBODY:
        raise QuestbookError(f'"{name}" is who wins a draw, so a fighter needs another `name`.')
    if not (isinstance(special, str) and special in content.SPECIALS):
        raise QuestbookError(f'{name}\'s `special` must be "stun" or "gash", not {_shown(special)}.')
    return {
        "name": name,
        **{key: _number(name, key, sheet[key]) for key in content.STATS},
        "special": special,
    }


def _require_keys(given: Any, keys: list[str], what: str) -> None:
    if not isinstance(given, dict):
        raise QuestbookError(f"{what} must be a dictionary with these keys: {', '.join(keys)}.")
    for key in given:
        if key not in keys:
            raise QuestbookError(f"{what} has no {_shown(key)}.{did_you_mean(str(key), keys)}")
    if missing := [key for key in keys if key not in given]:
        raise QuestbookError(f"{what} still needs: {', '.join(missing)}.")


def _number(name: str, key: str, value: Any) -> float:
    stat = content.STATS[key]
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if is_number and stat.least <= value <= stat.most and not (stat.is_whole and value % 1):
        return int(value) if stat.is_whole else float(value)
    kind, example = ("a whole number", "") if stat.is_whole else ("a chance", " (30% is 0.3)")
    raise QuestbookError(
        f"{name}'s `{key}` must be {kind} from {stat.least} to {stat.most}{example}, not {_shown(value)}."
    )


def _shown(value: object) -> str:
    return "`...`" if value is ... else f"`{value!r:.40}`"


def admitted(sheet: Any, rules: DuelRules) -> Fighter:
    """A sheet that is also within the points budget."""
    fighter = checked(sheet)
    for key in ("dodge", "parry"):
        if fighter[key] > content.MOST_ENTRY_CHANCE:
            raise QuestbookError(f"An entrant's `{key}` may be {content.MOST_ENTRY_CHANCE} at most.")
    if (cost := rules.fighter_cost(fighter)) > content.BUDGET:
        raise QuestbookError(f"{fighter['name']} costs {cost} points, and the budget is {content.BUDGET}.")
    return fighter


def entry(rules: DuelRules) -> Contender:
    """One learner's fighter and tactics."""
    return Contender(admitted(rules.MY_FIGHTER, rules), rules.my_tactics)


def rebalanced(side: str, changes: Any) -> Fighter:
    _require_keys(changes, [f"{who}_{stat}" for who in REGULARS for stat in REBALANCED_STATS], "`FAIR_DUEL`")
    return checked(REGULARS[side] | {stat: changes[f"{side}_{stat}"] for stat in REBALANCED_STATS})


def contender(choice: Choice, rules: DuelRules) -> Contender:
    if isinstance(choice, Contender):
        return choice._replace(sheet=checked(choice.sheet))
    if not isinstance(choice, str):
        return Contender(checked(choice))
    name = choice.strip().lower()
    if name not in NAMES:
        raise QuestbookError(
            f"There is no fighter called {_shown(choice)}.{did_you_mean(choice, NAMES)} "
            f"Give a dictionary of stats, or one of: {', '.join(NAMES)}."
        )
    if name == "mine":
        return entry(rules)
    if name in REGULARS:
        return Contender(dict(REGULARS[name]))
    return Contender(rebalanced(name.removeprefix("fair "), rules.FAIR_DUEL))


def pairing(options: Options, rules: DuelRules) -> tuple[Contender, Contender]:
    """Two checked contenders, with names that differ."""
    left = contender(options.left, rules)
    right = contender(options.right, rules)
    if options.tactics is not None:
        if not callable(options.tactics):
            raise QuestbookError("`tactics` must be a function. Give its name, with no brackets or quotes.")
        left = left._replace(tactics=options.tactics)
    name = right.sheet["name"]
    if name.lower() == left.sheet["name"].lower():
        stem = name[: content.LONGEST_NAME - 3]
        twin = f"{stem} 2" if name.lower() == f"{stem} II".lower() else f"{stem} II"
        right = right._replace(sheet=right.sheet | {"name": twin})
    return left, right
