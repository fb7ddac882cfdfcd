"""Works out which command a player means, through the learner's own parser."""

from games.wizards_quest import content
from games.wizards_quest.battle import spell_data
from games.wizards_quest.rules import QuestRules
from games.wizards_quest.state import State
from questbook.core.errors import IllegalMove, did_you_mean

FREE = ("help", "look", "bag")
# The panel carries these out, because the engine knows nothing of files.
PANEL_COMMANDS = ("save", "load", "new", "export", "import")
SYNONYMS = {"x": "look", "talk": "look", "?": "help", "inventory": "bag"}
WALKS = {arrow.removeprefix("Arrow").lower(): arrow for arrow in content.ARROWS}
FILLERS = ("a", "the", "my", "go")


def as_typed(rules: QuestRules, text: str) -> str:
    first, rest = rules.parse_command(text)
    return f"{first} {rest}".strip().rstrip(".! ")


def own_spell_word(rules: QuestRules) -> str:
    """What to type for the learner's spell: its name, after "my" if the name alone means something else."""
    name = as_typed(rules, rules.MY_SPELL["name"])
    spells = {**rules.SPELLBOOK, **content.FOUND_SPELLS}
    taken = [*FREE, *SYNONYMS, *WALKS, *content.ITEMS, "shield", *spells]
    taken += [as_typed(rules, spell["name"]) for spell in spells.values()]
    if not name:
        return "my spell"
    if name in taken or name.isdecimal() or name.split()[0] in PANEL_COMMANDS:
        return f"my {name}"
    return name


def agrees(rules: QuestRules, text: str) -> bool:
    """The answer to a yes-or-no question. Anything else is refused."""
    if rules.is_yes(text):
        return True
    if " ".join(text.lower().replace(",", " ").split()).rstrip(".!") in content.NO_WORDS:
        return False
    raise IllegalMove("Please answer yes or no. The Y and N keys work too.")


def _vocabulary(rules: QuestRules, state: State, actions: list[str]) -> dict[str, str]:
    """Each thing that can be typed now, and the command that it means."""
    meanings = {word: word for word in FREE} | SYNONYMS | {word: word for word in actions}
    if state.shrine:
        return meanings | {word.split()[0]: word for word in actions} | {"leave": "look", "back": "look"}
    if state.battle:
        meanings |= {word: word for word in content.ITEMS}
        for word in (*rules.SPELLBOOK, *state.hero["spells"]):
            if word == content.OWN_SPELL:
                name = own_spell_word(rules)
            else:
                name = as_typed(rules, spell_data(rules, word)["name"])
            meanings[name] = word
    return meanings | WALKS


def meaning(rules: QuestRules, state: State, actions: list[str], text: str) -> str:
    """`actions` are what the number keys stand for now."""
    phrase = as_typed(rules, text)
    if state.mode == "intro" and SYNONYMS.get(phrase, phrase) != "help":
        return "yes" if agrees(rules, text) else "no"
    if not phrase:
        raise IllegalMove("Type a command first. `help` lists them.")
    meanings = _vocabulary(rules, state, actions)
    numbered = {str(number): action for number, action in enumerate(actions, 1)} | meanings
    words = [word for word in phrase.replace(",", " ").split() if word not in FILLERS]
    for attempt in (phrase, " ".join(words), *words[:1]):
        if attempt in numbered:
            return numbered[attempt]
    # A start such as "fi" fits both "fire" and "fireball", so the short words are tried alone first.
    for choices in ([word for word in meanings if meanings[word] == word], list(meanings)):
        if (whole := rules.complete_word(phrase, choices)) is not None:
            return meanings[whole]
    first = phrase.partition(" ")[0]
    if first in (*rules.SPELLBOOK, "shield", *state.hero["spells"], *state.hero["items"]):
        raise IllegalMove("Keep that for a battle. There is nothing to fight here.")
    known = list(meanings)
    if not state.battle:
        known += PANEL_COMMANDS
    suggestion = did_you_mean(phrase, known) or did_you_mean(first, known)
    raise IllegalMove(f'You do not know "{phrase[:40]}".{suggestion} That cost no turn. Try `help`.')
