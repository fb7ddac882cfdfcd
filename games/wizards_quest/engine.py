"""Plays a quest with no display. A move is an arrow key's name, or a command as a player would type it."""

from typing import Any

from games.wizards_quest import commands, content, narration
from games.wizards_quest.battle import Battle, spell_data
from games.wizards_quest.content import Area, Chest, Lair, Person
from games.wizards_quest.puzzles import PUZZLES, Puzzle
from games.wizards_quest.rules import QuestRules
from games.wizards_quest.signs import monster_signs
from games.wizards_quest.state import Event, Hero, Options, Scene, State, new_hero, sunbeams
from questbook.core.errors import IllegalMove
from questbook.game import seeded


class Quest:
    sides = ("wizard", "monsters")

    def __init__(self, rules: QuestRules, seed: int | None, hero: Hero) -> None:
        self.rules = rules
        self.rng = seeded(seed)
        loot = {
            chest.name: self.rng.choice(content.THROWN) for area in content.AREAS for chest in area.chests
        }
        puzzles = {name: kind.dealt(self.rng) for name, kind in PUZZLES.items()}
        self.state = State(hero, loot, puzzles)
        self.hero = hero
        self.battle: Battle | None = None
        self._spoke_at = self._chats = 0

    @property
    def rounds(self) -> int:
        return self.state.rounds

    @property
    def finished(self) -> bool:
        return self.state.mode in ("won", "lost")

    @property
    def winner(self) -> str | None:
        return {"won": "wizard", "lost": "monsters"}.get(self.state.mode)

    @property
    def area(self) -> Area:
        return content.AREAS[int(self.hero["area"])]

    @property
    def puzzle(self) -> Puzzle | None:
        return self.state.puzzles.get(self.state.shrine)

    def lairs(self) -> list[Lair]:
        """The monsters here that are still to be beaten."""
        # A graded pack has no built-in monster of the learner's own, and the game must open without it.
        drawn = self.rules.has("MY_MONSTER") and self.rules.has("draw_my_monster")
        absent = self.hero["beaten"] if drawn else [*self.hero["beaten"], content.OWN_MONSTER]
        return [lair for lair in self.area.lairs if lair["monster"] not in absent]

    def chests(self) -> list[Chest]:
        more = content.DIFFICULTIES[self.hero["difficulty"]].more_chests
        return [chest for chest in self.area.chests if more or not chest.hard_only]

    def person_near(self) -> Person | None:
        person = self.area.person
        return person if self._within(person, content.TALK_REACH) else None

    def shrine_near(self) -> Chest | None:
        """One that still holds its sunbeam."""
        shut = [
            each for each in self.chests() if each.name in PUZZLES and each.name not in self.hero["chests"]
        ]
        return next((each for each in shut if self._within(each, content.CHEST_REACH)), None)

    def actions(self) -> list[str]:
        """What the number keys stand for, in order."""
        if self.battle:
            return self.battle.actions()
        return list(self.puzzle.pieces) if self.puzzle else []

    def legal_moves(self) -> list[str]:
        if self.finished:
            return []
        if self.battle:
            return [action for action in self.battle.actions() if not self.battle.obstacle(action)]
        if self.puzzle:
            return [*(self.puzzle.pieces[piece] for piece in self.puzzle.outcomes()), "look"]
        return ["yes", "no"] if self.state.mode == "intro" else [*content.ARROWS, "look"]

    def apply(self, move: Any) -> None:
        if self.finished:
            raise IllegalMove("This quest is over. Start a new game, or load a save.")
        if not isinstance(move, str) or len(move) > content.LONGEST_COMMAND:
            raise IllegalMove(
                f"A command is text of at most {content.LONGEST_COMMAND} characters. Try `help`."
            )
        events = self.state.events
        earlier = len(events)
        command = (
            move if move in content.ARROWS else commands.meaning(self.rules, self.state, self.actions(), move)
        )
        if command in content.ARROWS:
            self._walk(command)
        elif command == "look":
            self._look()
        elif command in commands.FREE:
            speaker, words = self._reply_to(command)
            self._say(speaker, words, kind="help" if command == "help" else "speech")
        elif self.battle:
            self.battle.play(command)
            self.state.rounds += 1
            self.state.speech = None
            self._settle(self.battle)
        elif self.puzzle:
            self._touch(self.puzzle.touched(self.puzzle.pieces.index(command)))
        else:
            self.begin()
            if command == "yes":
                self._say("How to play", narration.INSTRUCTIONS)
        del events[:earlier]

    def begin(self) -> None:
        """Leave the introduction."""
        self._happen("begin")
        self._arrive()

    def text(self) -> str:
        hero = self.hero
        state = self.state
        if state.mode == "intro":
            return f"{narration.OPENING} {narration.QUESTION}"
        lines = [event.text for event in state.events]
        if state.battle:
            wizard, monster = state.battle
            signs = "".join(f", {sign.words}" for sign in monster_signs(monster))
            lines.append(f"You: {wizard['health']}. {monster['name']}: {monster['health']}{signs}.")
        else:
            lines.append(f"{self.area.name}, at {hero['x']}, {hero['y']}. Health: {hero['health']}.")
        return "\n".join(lines)

    def _look(self) -> None:
        if self.puzzle:
            self.state.shrine = ""
            self.state.speech = None
            self.state.events.append(Event("leave", "You step back. The shrine will wait."))
        elif shrine := self.shrine_near():
            self._open(shrine)
        else:
            speaker, words = self._reply_to("look")
            self._say(speaker, words)

    def _reply_to(self, command: str) -> tuple[str, str]:
        if command == "bag":
            items = ", ".join(sorted(self.hero["items"])) or "none"
            return (
                "Your bag",
                f"Spells: {self._spell_menu()}. Items: {items}. Sunbeams: {sunbeams(self.hero)}.",
            )
        if command == "help" and self.puzzle:
            return "Help", narration.SHRINE_HELP
        if command == "help" and self.battle:
            return "Help", narration.BATTLE_HELP.format(spells=self._spell_menu())
        if command == "help":
            return "Help", narration.INSTRUCTIONS if self.state.mode == "intro" else narration.EXPLORING_HELP
        if self.battle:
            monster = self.battle.monster
            worst = self.rules.strongest_attack(monster)
            attacks = ", ".join(f"{name} ({damage})" for name, damage in monster["attacks"].items())
            return monster["name"], f"Attacks: {attacks}. Beware of the {worst}."
        if person := self.person_near():
            name, *lines = narration.PEOPLE[person.key]
            turn = self._chats % len(lines)
            self._chats += 1
            if turn + 1 < len(lines):
                return name, f"{lines[turn]} (X for more)"
            return name, lines[turn]
        return self.area.name, narration.PLACES[self.area.key]

    def _spell_menu(self) -> str:
        own = content.OWN_SPELL
        found = [commands.own_spell_word(self.rules) if word == own else word for word in self.hero["spells"]]
        return str(self.rules.spell_menu(found))

    def _say(self, speaker: str, words: str, kind: str = "speech") -> None:
        self.state.speech = (speaker, words)
        self._spoke_at = self.hero["steps"]
        self.state.events.append(Event(kind, f"{speaker}: {words}"))

    def _happen(self, event: str) -> None:
        self.state.mode = self.rules.next_mode(self.state.mode, event)

    def _within(self, thing: Person | Chest, reach: tuple[int, int]) -> bool:
        return bool(abs(self.hero["x"] - thing.x) <= reach[0] and abs(self.hero["y"] - thing.y) <= reach[1])

    def _walk(self, key: str) -> None:
        if self.state.mode == "intro":
            raise IllegalMove(f"{narration.QUESTION} Answer yes or no first.")
        if self.battle:
            raise IllegalMove("You cannot walk away from a battle.")
        if self.puzzle:
            raise IllegalMove("Press X to step back from the shrine first.")
        hero = self.hero
        touching = [chest for chest in self.chests() if self._within(chest, content.CHEST_REACH)]
        hero["x"], hero["y"] = self.rules.take_step(hero["x"], hero["y"], key)
        hero["facing"] = {"ArrowLeft": "left", "ArrowRight": "right"}.get(key, hero["facing"])
        hero["steps"] += 1
        if hero["steps"] - self._spoke_at > content.SPEECH_STEPS:
            self.state.speech = None
        for lair in self.lairs():
            if self.rules.reaches_monster(hero["x"], hero["y"], lair):
                self.fight(lair["monster"])
                return
        for chest in self.chests():
            if chest not in touching and self._within(chest, content.CHEST_REACH):
                self._open(chest)
        if key == "ArrowRight" and hero["x"] >= content.AREA_WIDTH and self.area is not content.AREAS[-1]:
            self._cross(1, 2 * content.STEP)
        elif key == "ArrowLeft" and hero["x"] <= 0 and hero["area"] > 0:
            self._cross(-1, content.AREA_WIDTH - 2 * content.STEP)

    def _cross(self, direction: int, x: int) -> None:
        self.hero["area"] += direction
        self.hero["x"] = x
        self._arrive()

    def _arrive(self) -> None:
        self.state.speech = None
        self._chats = 0
        self.state.events.append(Event("arrive", f"You are in {self.area.name}."))

    def _open(self, chest: Chest) -> None:
        hero = self.hero
        if chest.name in hero["chests"]:
            return
        if chest.guard and chest.guard not in hero["beaten"]:
            kind = "shrine" if chest.name in PUZZLES else "chest"
            self._say(f"A locked {kind}", "The monster beside it has the key.")
            return
        if puzzle := self.state.puzzles.get(chest.name):
            self.state.shrine = chest.name
            self.state.speech = None
            words = " ".join([f"{puzzle.title}:", puzzle.task, *puzzle.notes(), puzzle.text()])
            self.state.events.append(Event("shrine", words))
            return
        hero["chests"].append(chest.name)
        if chest.name == content.TREASURE:
            self._happen("treasure")
            self.state.speech = None
            self.state.events.append(Event("treasure", narration.VICTORY))
            return
        items = [self.state.loot[chest.name]]
        if chest.item:
            items.append(chest.item)
        hero["items"] += items
        words = f"You find a {' and a '.join(items)}."
        unwritten = chest.spell == content.OWN_SPELL and not self.rules.has("MY_SPELL")
        if chest.spell and chest.spell not in hero["spells"] and not unwritten:
            hero["spells"].append(chest.spell)
            name = spell_data(self.rules, chest.spell)["name"]
            words += f" You learn {name}! It works once in each battle."
        self._say("A chest", words)

    def _touch(self, puzzle: Puzzle) -> None:
        state = self.state
        name = self.state.shrine
        state.puzzles[name] = puzzle
        state.speech = None
        state.events.append(Event("touch", puzzle.text()))
        if puzzle.solved:
            self.hero["chests"].append(name)
            state.shrine = ""
            state.events.append(Event("sunbeam", "The shrine opens!", animation=name))
            self._say("A sunbeam", narration.sunbeam_found(sunbeams(self.hero)))

    def fight(self, monster: str) -> None:
        self._happen("monster")
        self.battle = Battle(self.rules, self.rng, self.hero, monster, self.state.events)
        self.state.speech = self.battle.name, narration.CHALLENGES[monster]
        self.state.battle = Scene(self.battle.wizard, self.battle.monster)
        self._settle(self.battle)

    def _settle(self, battle: Battle) -> None:
        hero = self.hero
        scene = Scene({**battle.wizard}, {**battle.monster})
        hero["health"] = battle.wizard["health"]
        if battle.outcome == "your turn":
            return
        self._happen(battle.outcome)
        if battle.outcome == "defeat":
            self.state.events.append(Event("defeat", narration.DEFEAT, scene))
            return
        hero["beaten"].append(battle.monster["key"])
        text = f"{battle.name} is beaten!"
        if content.DIFFICULTIES[hero["difficulty"]].recovers:
            hero["health"] = battle.focus.health
            text += " You rest, and recover."
        self.state.events.append(Event("victory", text, scene))
        self.battle = self.state.battle = None


def new_game(rules: QuestRules, seed: int | None, **options: Any) -> Quest:
    return Quest(rules, seed, new_hero(Options.chosen(**options)))
