"""Puts a frame together: the title, the landscape being explored, or a battle."""

from dataclasses import dataclass
from functools import cached_property
from math import sin

from games.wizards_quest import content, effects, hud, shrine_scene
from games.wizards_quest.art import SIZE, lands, magic, monsters, people, shrines
from games.wizards_quest.engine import Quest
from games.wizards_quest.puzzles import PUZZLES
from games.wizards_quest.rules import QuestRules
from games.wizards_quest.signs import is_brittle, is_winding_up, monster_signs, wizard_signs
from games.wizards_quest.state import Event, Fighter, Scene, sunbeams
from questbook.screen.motion import arc, between, ease, phase
from questbook.screen.pen import Point
from questbook.screen.sprites import Frame, Plot, Sprite, Stamp, label

MARGIN = (lands.WIDTH - content.AREA_WIDTH) / 2
MOST_SCROLL = lands.WIDTH - SIZE[0]
PARALLAX = (lands.FAR_WIDTH - SIZE[0]) / MOST_SCROLL
WALKING_SIZE = 0.62
WIZARD_X = 150
MONSTER_X = 610
FLOOR = 36
STAFF = (226, 150)
WIZARD_CHEST = (WIZARD_X, 105)
MONSTER_CHEST = (MONSTER_X - 10, 130)
MOUTHS = {"dragon": (MONSTER_X - 110, 190), "toad": (MONSTER_X - 30, 110)}
MOTES = {
    "meadow": "#fff6c8",
    "marsh": "#d6ff8f",
    "cave": "#9bf6ff",
    "volcano": "#ffb03c",
    "summit": "#ffffff",
}
CHEST_PICTURES = {content.TREASURE: people.treasure} | dict.fromkeys(PUZZLES, shrines.shrine)
NOTHING = Event("", "")


@dataclass
class Moment:
    """How far the showing has got. `before` is the battle as it stood before `event`."""

    place: Point
    walking: bool = False
    clock: float = 0
    event: Event = NOTHING
    progress: float = 0
    before: Scene | None = None
    fade: float = 0
    question: str = ""
    has_save: bool = False


def _ground(y: float) -> float:
    return 24 + y * 0.95


class Board:
    def __init__(self, rules: QuestRules) -> None:
        self.rules = rules

    @cached_property
    def own_monster(self) -> Sprite:
        drawn = Plot(210, 210, (0, 100, 0, 100), is_artwork=True).draw(self.rules.draw_my_monster)
        return Sprite(drawn.image, (105, 0))

    def frame(self, quest: Quest, moment: Moment) -> Frame:
        state = quest.state
        key = quest.area.key
        scroll = round(min(MOST_SCROLL, max(0, moment.place[0] + MARGIN - 340)))
        stamps = [lands.far(key).at(-round(scroll * PARALLAX), 0)]
        if state.mode == "won":
            dawn = phase(moment.progress, 0.15, 0.7) if moment.event.kind else 1
            stamps.append(lands.far(key, True).at(stamps[0].x, 0, alpha=dawn))
            if sunbeams(quest.hero) == len(PUZZLES):
                stamps.append(lands.rainbow().at(400, 100, scale=2, alpha=dawn))
        stamps.append(lands.near(key).at(-scroll, 0))
        scene = moment.event.scene or state.battle
        shrine = moment.event.animation if moment.event.kind == "sunbeam" else state.shrine
        if state.mode == "intro":
            portrait = self._wizard(quest, "cheer").at(130, 40, scale=1.2)
            stamps += [magic.shadow().at(130, 42, scale=2), portrait, *hud.title(quest.hero, moment.has_save)]
        elif scene:
            stamps += self._battle(quest, scene, moment)
        elif shrine:
            stamps += shrine_scene.close_up(state.puzzles[shrine], moment.progress)
            stamps.append(self._wizard(quest, "stand" if state.shrine else "cheer").at(50, 6, scale=0.85))
        else:
            stamps += self._landscape(quest, moment, MARGIN - scroll)
        if moment.fade:
            stamps.append(effects.tint(hud.NIGHT, moment.fade))
        return Frame(SIZE, stamps + self._words(quest, moment, in_battle=scene is not None))

    def _words(self, quest: Quest, moment: Moment, in_battle: bool) -> list[Stamp]:
        if moment.question:
            return [hud.speech("Yes or no? (Y or N)", moment.question, 520).at(400, 250)]
        if not quest.state.speech or moment.event.kind not in ("", "challenge"):
            return []
        speaker, words = quest.state.speech
        if quest.puzzle:
            return [hud.speech(speaker, words, 562).at(289, 352)]
        if in_battle and len(words) < 70:
            return [hud.speech(speaker, words, 250).at(350, 266)]
        width = 640 if len(words) > 80 else 400
        return [hud.speech(speaker, words, width).at(400, 270 if in_battle else 294)]

    def _wizard(self, quest: Quest, pose: object) -> Sprite:
        return people.wizard(content.ROBES[quest.hero["robe"]], pose)

    def _monster(self, key: str, look: str = "", form: str = "") -> Sprite:
        return self.own_monster if key == content.OWN_MONSTER else monsters.monster(key, look, form)

    def _landscape(self, quest: Quest, moment: Moment, shift: float) -> list[Stamp]:
        hero = quest.hero
        won = quest.state.mode == "won"
        person = quest.area.person
        figures = [
            people.person(person.key).at(person.x + shift, _ground(person.y), flip=hero["x"] > person.x)
        ]
        for chest in quest.chests():
            picture = CHEST_PICTURES.get(chest.name, people.chest)
            figures.append(picture(chest.name in hero["chests"]).at(chest.x + shift, _ground(chest.y) + 1))
        for lair in quest.lairs():
            size, ahead = (0.8, 100) if lair["guardian"] else (0.46, 10)
            breath = size * (1 + 0.02 * sin(moment.clock * 4))
            picture_x = lair["x"] + shift + ahead
            figures.append(Stamp(self._monster(lair["monster"]), picture_x, _ground(lair["y"]), size, breath))
        pose: str | int = "stand"
        if won:
            pose = "cheer"
        elif moment.walking:
            pose = self.rules.walk_frame(hero["steps"])
        x = moment.place[0] + shift
        y = _ground(moment.place[1])
        if won:
            step_back = 70 * (ease(phase(moment.progress, 0, 0.2)) if moment.event.kind else 1)
            x += -step_back if hero["x"] <= quest.chests()[-1].x else step_back
        figures.append(self._wizard(quest, pose).at(x, y, scale=WALKING_SIZE, flip=hero["facing"] == "left"))
        stamps = [magic.shadow().at(each.x, each.y + 1) for each in figures]
        stamps += sorted(figures, key=lambda each: -each.y)
        for index in range(10):
            drift = moment.clock * 0.8 + index * 1.7
            x = (index * 173 + shift) % 830 + 14 * sin(drift)
            y = 130 + index * 47 % 150 + 10 * sin(drift * 1.3)
            mote = magic.spark(MOTES[quest.area.key])
            stamps.append(mote.at(x, y, scale=0.35, alpha=0.6 + 0.4 * sin(drift * 3)))
        if won:
            return stamps + self._sunrise(quest, moment, shift)
        if not quest.state.speech:
            if near := quest.person_near():
                stamps.append(hud.chip("X: talk").at(near.x + shift - 32, _ground(near.y) + 104))
            if shrine := quest.shrine_near():
                stamps.append(hud.chip("X: try it").at(shrine.x + shift - 36, _ground(shrine.y) + 112))
        if all(not lair["guardian"] for lair in quest.lairs()) and quest.area is not content.AREAS[-1]:
            stamps.append(hud.chip("onward →").at(content.AREA_WIDTH + shift - 56, 170))
        return stamps + hud.exploring(hero, quest.area.name)

    def _sunrise(self, quest: Quest, moment: Moment, shift: float) -> list[Stamp]:
        progress = moment.progress if moment.event.kind else 1
        lid = quest.chests()[-1].x + shift, 120
        total = sum(len(area.lairs) for area in content.AREAS)
        tally = f"{len(quest.hero['beaten'])} of {total} monsters"
        tally += f" and {sunbeams(quest.hero)} of {len(PUZZLES)} sunbeams, on {quest.hero['difficulty']}"
        return [
            magic.halo("#fff2a8").at(*lid, scale=1.4 + 6 * arc(progress)),
            *effects.burst(magic.star(), lid, progress * 0.62, 26, 190),
            *hud.banner("The sun is back!", tally, phase(progress, 0.5, 0.8)),
        ]

    def _battle(self, quest: Quest, scene: Scene, moment: Moment) -> list[Stamp]:
        event = moment.event
        progress = moment.progress
        before = moment.before if event.kind and moment.before else scene
        wizard, monster = scene
        drained = phase(progress, 0, 0.5)
        waiting = {**wizard, "meter": 100} if not event.kind and not quest.finished else wizard
        stamps = [
            effects.tint(hud.NIGHT, 0.28),
            magic.shadow().at(WIZARD_X, FLOOR + 2, scale=1.7),
            *self._wizard_in_battle(quest, wizard, event, progress),
            *self._monster_in_battle(monster, moment),
            *_event_effects(event, progress, monster["key"]),
        ]
        if quest.state.mode == "lost" and event.kind in ("", "defeat"):
            alpha = progress if event.kind else 1
            return [
                *stamps,
                effects.tint(hud.NIGHT, 0.5 * alpha),
                *hud.banner("Defeated", "T tries again. Did somebody know this monster's weakness?", alpha),
            ]
        wizard_health = between(before.wizard["health"], wizard["health"], drained)
        monster_health = between(before.monster["health"], monster["health"], drained)
        stamps += hud.fighter("You", waiting, wizard_health, 8)
        stamps += hud.fighter(monster["name"], monster, monster_health, 542)
        stamps += hud.chips(wizard_signs(wizard), 8, 1)
        stamps += hud.chips(monster_signs(monster), 792, -1)
        if not event.kind:
            stamps.append(label("Your turn", 17, font="title").at(400, 328))
        return stamps

    def _wizard_in_battle(self, quest: Quest, wizard: Fighter, event: Event, progress: float) -> list[Stamp]:
        pose = {"cast": "cast", "shield": "cast", "victory": "cheer"}.get(event.kind, "stand")
        x = float(WIZARD_X)
        angle = 0.0
        if event.kind == "hurt":
            x = x - min(30, 3 * event.amount) * arc(progress)
            angle = min(12, event.amount) * arc(progress)
        elif wizard["health"] <= 0:
            angle = 84 * (ease(progress) if event.kind else 1)
            x += angle / 2
        stamps = [self._wizard(quest, pose).at(x, FLOOR + angle / 6, angle=angle)]
        if wizard["shield"]:
            size = ease(phase(progress, 0, 0.6)) if event.kind == "shield" else 1
            stamps.append(magic.bubble().at(WIZARD_X + 4, 120, scale=size))
        return stamps

    def _monster_in_battle(self, monster: Fighter, moment: Moment) -> list[Stamp]:
        event = moment.event
        progress = moment.progress
        look = ""
        if is_winding_up(monster):
            look = "winding"
        elif is_brittle(monster):
            look = "brittle"
        x = float(MONSTER_X)
        y = float(FLOOR)
        size = 1.0
        alpha = 1.0
        if event.kind == "challenge":
            look = "fierce"
            x = x + 300 * (1 - ease(phase(progress, 0, 0.4)))
        elif event.kind == "attack":
            look = "fierce"
            if event.animation not in effects.FLIGHTS:
                x = x - 330 * progress**3 + 40 * arc(progress)
                y = y + 26 * arc(progress)
        elif event.kind == "hurt" and event.animation not in effects.FLIGHTS:
            x -= 330 * (1 - ease(progress))
        elif event.kind in ("hit", "burn"):
            look = "hurt" if event.amount else "fierce"
            x += min(16, event.amount) * sin(progress * 24) * (1 - progress)
        elif event.kind in ("gesture", "hex"):
            y += 10 * abs(sin(progress * 6.28))
        elif event.kind == "victory":
            look = "hurt"
            size = 1 - 0.7 * ease(progress)
            alpha = 1 - phase(progress, 0.3, 0.8)
        picture = self._monster(monster["key"], look, monster["form"])
        stamps = [
            magic.shadow().at(x, FLOOR + 3, scale=2.8 * size, alpha=alpha),
            Stamp(picture, x, y, size, size * (1 + 0.015 * sin(moment.clock * 5)), 0, alpha),
        ]
        flames = 0 if event.kind == "victory" else monster["burning"]
        for index in range(flames):
            flicker = 0.6 + 0.1 * sin(moment.clock * 14 + index * 2)
            stamps.append(magic.flame().at(x - 40 + index * 42, y + 20 + index % 2 * 34, scale=flicker))
        return stamps


def _event_effects(event: Event, progress: float, monster: str) -> list[Stamp]:
    def number(text: str, color: str, over: Point) -> Stamp:
        return label(text, 34, color).at(over[0], over[1] + 50 + 50 * progress, alpha=3 - 3 * progress)

    match event.kind:
        case "cast":
            return effects.flight(event.animation, STAFF, MONSTER_CHEST, progress)
        case "attack":
            return effects.flight(event.animation, MOUTHS.get(monster, MONSTER_CHEST), WIZARD_CHEST, progress)
        case "hit" | "burn" if not event.amount:
            return [number("Gulp!", "white", MONSTER_CHEST)]
        case "hit" | "burn":
            blast = effects.impact(event.animation, MONSTER_CHEST, progress) if event.kind == "hit" else []
            return [*blast, number(f"-{event.amount}", "#ffd447", MONSTER_CHEST)]
        case "hurt":
            blow = effects.impact(event.animation, WIZARD_CHEST, progress)
            return [*blow, number(f"-{event.amount}", "#ff7a8a", WIZARD_CHEST)]
        case "heal" | "regrow":
            healing = event.kind == "heal"
            piece, over = (magic.spark("#8ff5b0"), WIZARD_CHEST) if healing else (magic.leaf(), MONSTER_CHEST)
            return [*effects.rising(piece, over, progress), number(f"+{event.amount}", "#8ff5b0", over)]
        case "hex":
            return effects.flight("wail", MONSTER_CHEST, STAFF, progress)
        case "victory":
            return effects.burst(magic.star(), MONSTER_CHEST, progress, 16, 190)
    return []


def still(game: Quest) -> Frame:
    place = game.hero["x"], game.hero["y"]
    return Board(game.rules).frame(game, Moment(place, walking=True))
