"""One battle: what each action does, and how each monster answers."""

from random import Random
from typing import Any

from games.wizards_quest import content, narration
from games.wizards_quest.rules import QuestRules
from games.wizards_quest.signs import is_brittle
from games.wizards_quest.state import Event, Fighter, Hero, Monster, Scene, Spell, sunbeams
from questbook.core.errors import IllegalMove


def monster_data(rules: QuestRules, key: str) -> Monster:
    if key == content.OWN_MONSTER:
        return dict(rules.MY_MONSTER)
    return dict(content.SIDE_MONSTERS.get(key) or rules.MONSTERS[key])


def spell_data(rules: QuestRules, word: str) -> Spell:
    if word == content.OWN_SPELL:
        return rules.MY_SPELL
    spell: Spell = content.FOUND_SPELLS.get(word) or rules.SPELLBOOK[word]
    return spell


def _heat_after(element: str, heat: int) -> int:
    if element == "ice":
        return 0
    if element == "fire":
        heat += 1
    return min(3, heat)


def _remark(damage: int, strength: float) -> str:
    if damage > strength + 1:
        return " A weak spot!"
    if damage < strength - 1:
        return " It resists."
    return ""


class Battle:
    """`outcome` is "your turn", "victory" or "defeat". Whatever happens is added to `events`."""

    def __init__(self, rules: QuestRules, rng: Random, hero: Hero, key: str, events: list[Event]) -> None:
        self.rules = rules
        self.rng = rng
        self.hero = hero
        self.events = events
        self.focus = content.FOCUSES[hero["focus"]]
        self.wizard: Fighter = {"health": hero["health"], "full_health": self.focus.health, "meter": 0}
        self.wizard |= {"speed": self.focus.speed, "shield": False, "recharging": False, "sealed": ""}
        self.monster = monster_data(rules, key)
        self.monster |= {"key": key, "full_health": self.monster["health"], "speed": content.MONSTER_SPEED}
        self.monster |= {"meter": 0, "turns": 0, "heat": 0, "burning": 0, "sneezing": False}
        self.monster |= {"last_hit": "", "last_move": "", "tasted": ()}
        self.monster["form"] = "shut" if key == "mimic" else ""
        self.name = self.monster["name"]
        self.spent: list[str] = []
        # Fixed for the battle, so that no number key changes its meaning when an item runs out.
        self.carried = sorted({*hero["items"]})
        self.last_spell = ""
        self._change_form()
        self._tell("challenge", f'{self.name}: "{narration.CHALLENGES[key]}"')
        self._run()

    def actions(self) -> list[str]:
        """Every action that the wizard owns, usable now or not, in the order of their buttons."""
        return [*self.rules.SPELLBOOK, "shield", *self.hero["spells"], *self.carried]

    def obstacle(self, action: str) -> str:
        """Why an action cannot be used this turn, or nothing."""
        if action == "shield" and self.wizard["shield"]:
            return "Your shield is already up."
        if action == "shield" and self.wizard["recharging"]:
            return "Your shield is recharging until the monster has had another turn."
        if action in content.ITEMS and action not in self.hero["items"]:
            return f"You have no {action}."
        if action in self.spent:
            return "A found spell works only once in each battle."
        if action == self.wizard["sealed"]:
            return f"Your {action} is sealed for this turn."
        return ""

    def play(self, action: str) -> None:
        if reason := self.obstacle(action):
            raise IllegalMove(f"{reason} Choose something else.")
        if action == "shield":
            self.wizard["shield"] = True
            if self.focus.quick_shield:
                self._tell("shield", "You raise a shield. Now attack!")
                return
            self._tell("shield", "You raise a shield.")
        elif action in content.ITEMS:
            self._use(action)
        else:
            self._cast(action)
        self.wizard["sealed"] = ""
        self._run()

    def _run(self) -> None:
        self.outcome: str = self.rules.battle_loop(self._monster_acts, self.wizard, self.monster)

    def _tell(self, kind: str, text: str, animation: str = "", amount: int = 0) -> None:
        self.events.append(Event(kind, text, Scene({**self.wizard}, {**self.monster}), animation, amount))

    def _use(self, item: str) -> None:
        if not self.rules.take_item(self.hero["items"], item):
            raise IllegalMove(f"The {item} is stuck in your bag.")
        self._tell("cast", f"You {'throw' if item in content.THROWN else 'drink'} the {item}.", item)
        if item in content.THROWN:
            if item == "pepper":
                self.monster["sneezing"] = True
            self._wound(content.ITEMS[item], item)
        else:
            self._heal(content.ITEMS[item])

    def _cast(self, word: str) -> None:
        spell = spell_data(self.rules, word)
        monster = self.monster
        animation = spell["animation"]
        element = content.ELEMENT_OF.get(animation, animation)
        rolled = self.rules.spell_damage(spell, self.rng.randint)
        if word in self.hero["spells"]:
            self.spent.append(word)
        else:
            self.last_spell = word
        self._tell("cast", f"You cast {spell['name']}.", animation)
        if word == "mend":
            self._heal(rolled)
            return
        strength = rolled * self.focus.strength * (1 + content.SUNBEAM_STRENGTH * sunbeams(self.hero))
        if monster["form"] == "full_moon":
            self._tell("attack", "Her wings are mirrors. It bounces back!", animation)
            self._hurt(strength, animation, self.wizard["shield"])
            return
        defended = {**monster, "takes": self._defences(element)}
        # A right answer may hand full damage back as it came, with its fraction.
        damage = round(self.rules.damage_taken(defended, element, strength))
        monster["last_hit"] = element
        if monster["key"] == "toad":
            previous = [each for each in monster["tasted"][-1:] if each != element]
            monster["tasted"] = (*previous, element)
        if monster["key"] == "dragon":
            monster["heat"] = _heat_after(element, monster["heat"])
        if element == "fire" and damage and self.focus.burns:
            monster["burning"] = content.BURN_TURNS
        self._wound(damage, animation, _remark(damage, strength))
        if word == "drain":
            self._heal(damage)

    def _defences(self, element: str) -> dict[str, float]:
        monster = self.monster
        if monster["key"] == "mimic":
            return {element: content.MIMIC_SHARES[monster["form"]]}
        if monster["key"] == "moth":
            return {element: content.MOTH_SHARES[monster["form"]]}
        if monster["key"] == "wisp":
            weak_spot, otherwise = content.WISP_SHARES
            return {element: weak_spot if element == content.WISP_WEAKNESS[monster["form"]] else otherwise}
        if is_brittle(monster):
            return {**monster["takes"], "lightning": content.BRITTLE}
        return {**monster["takes"], **dict.fromkeys(monster["tasted"], 0)}

    def _wound(self, damage: int, animation: str, remark: str = "") -> None:
        self.monster["health"] = max(0, self.monster["health"] - damage)
        text = f"{self.name} takes {damage}.{remark}" if damage else f"{self.name} swallows it whole!"
        self._tell("hit", text, animation, damage)

    def _hurt(self, blow: float, animation: str, blocked: bool) -> None:
        damage = round(blow * (content.SHIELD_SHARE if blocked else 1))
        self.wizard["health"] = max(0, self.wizard["health"] - damage)
        text = f"You take {damage}."
        if blocked:
            text = f"Your shield holds. {text}"
        self._tell("hurt", text, animation, damage)

    def _heal(self, amount: int) -> None:
        amount = min(amount, self.wizard["full_health"] - self.wizard["health"])
        self.wizard["health"] += amount
        self._tell("heal", f"You recover {amount}.", amount=amount)

    def _monster_acts(self) -> None:
        wizard = self.wizard
        monster = self.monster
        if monster["burning"]:
            monster["burning"] -= 1
            monster["health"] = max(0, monster["health"] - content.BURN_DAMAGE)
            self._tell("burn", f"{self.name} burns for {content.BURN_DAMAGE}.", "fire", content.BURN_DAMAGE)
            if monster["health"] == 0:
                return
        if monster["sneezing"]:
            monster["sneezing"] = False
            self._tell("gesture", f"{self.name} sneezes, and misses a turn.")
            return
        self._make(self._tactic())
        wizard["recharging"] = wizard["shield"]
        wizard["shield"] = False
        monster["turns"] += 1
        self._change_form()
        hexes = content.DIFFICULTIES[self.hero["difficulty"]].hexes
        if hexes and wizard["health"] and self.last_spell and monster["turns"] % content.HEX_EVERY == 0:
            wizard["sealed"] = self.last_spell
            self._tell("hex", f"{self.name} {narration.HEXES[monster['key']].format(spell=self.last_spell)}!")

    def _tactic(self) -> Any:
        match self.monster["key"]:
            case "troll":
                return self.rules.troll_tactic(self.monster)
            case "golem":
                return self.rules.golem_tactic(self.monster["last_move"])
            case "dragon":
                return self.rules.dragon_tactic(self.monster, self.wizard)
            case "mimic" if self.monster["form"] == "open":
                return "close"
        return self.rng.choice(list(self.monster["attacks"]))

    def _make(self, move: str) -> None:
        wizard = self.wizard
        monster = self.monster
        is_dragon = monster["key"] == "dragon"
        if move in monster["attacks"]:
            self._tell("attack", f"{self.name} attacks: {move}!", move)
            blocked = wizard["shield"] and not (is_dragon and move == "tail")
            monster["last_move"] = ""
            if blocked and monster["key"] == "mimic":
                monster["form"] = "open"
            if is_dragon:
                monster["heat"] = 0 if move == "inferno" else monster["heat"] + 1
            self._hurt(monster["attacks"][move], move, blocked)
        elif move == "regrow":
            growth = min(content.REGROWTH, monster["full_health"] - monster["health"])
            monster["health"] += growth
            self._tell("regrow", f"{self.name} grows back {growth}.", amount=growth)
        elif move == "close":
            monster["form"] = "shut"
            self._tell("gesture", f"{self.name} works his jaw loose, and snaps shut.")
        elif move == "wind up":
            monster["last_move"] = move
            self._tell("gesture", f"{self.name} heaves a boulder overhead, winding up...")
        else:
            raise ValueError(f"{self.name} has no move called {move!r:.40}")
        # Only the guardians' tactics remember a move, so an attack of any name is safe for the others.
        monster["last_move"] = move if monster["key"] in self.rules.MONSTERS else ""

    def _change_form(self) -> None:
        if self.monster["key"] == "wisp":
            forms = [form for form in content.WISP_WEAKNESS if form != self.monster["form"]]
            self.monster["form"] = self.rng.choice(forms)
        elif self.monster["key"] == "moth":
            phases = list(content.MOTH_SHARES)
            self.monster["form"] = phases[self.monster["turns"] % len(phases)]
