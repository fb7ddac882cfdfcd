"""A small board that hands each key press to a function of the learner's, to show what an event is."""

from collections.abc import Callable

from games.wizards_quest import content, hud
from games.wizards_quest.art import lands, people
from questbook.checking.live.guarding import count_steps_in
from questbook.core.errors import QuestbookError
from questbook.screen.panel import Panel, reveal
from questbook.screen.sprites import Frame

LONGEST_REPLY = 150


class KeyPractice(Panel):
    size = (800, 200)
    key_help = "Click the picture, then press any key"

    def __init__(self, reply_to: Callable[[str], object]) -> None:
        if not callable(reply_to):
            raise QuestbookError(
                "Give `listen` a function, without brackets after its name: `listen(on_key)`."
            )
        super().__init__("wizards_quest")
        self.reply_to = count_steps_in(reply_to)
        reveal(self.use_drafts, False)
        self.open()

    def restart(self) -> None:
        self.speech = ("Waiting for a key", "Click here, and then press one.")
        self.lines: list[str] = []

    def on_key(self, key: str) -> None:
        call = f"{getattr(self.reply_to, '__name__', 'on_key')}({key!r})"
        try:
            reply = str(self.reply_to(key))
        except Exception as error:
            reply = f"That raised {type(error).__name__}: {error}"
        self.speech = call, reply[:LONGEST_REPLY]
        self.lines.append(": ".join(self.speech))

    def refresh(self) -> None:
        self.write_log(self.lines)

    def frame(self) -> Frame:
        wizard = people.wizard(content.ROBES["blue"], "cast" if len(self.lines) % 2 else "stand")
        scene = [lands.far("meadow").at(0, -30), lands.near("meadow").at(-240, -30), wizard.at(130, 14)]
        return Frame(self.size, [*scene, hud.speech(*self.speech, 480).at(510, 170)])
