"""What lasts between games: prisms, the complex's upgrades and the tech tree."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from msgspec import Meta

from games.color_defense.content import UPGRADES
from questbook.core.errors import IllegalMove
from questbook.core.store import Store
from questbook.course.folder import data_path

Count = Annotated[int, Meta(ge=0)]


@dataclass(frozen=True)
class Savings:
    prisms: Count = 0
    best_wave: Count = 0
    upgrades: dict[str, Count] = field(default_factory=dict)

    def level(self, name: str) -> int:
        return min(self.upgrades.get(name, 0), UPGRADES[name].levels)

    def levels(self) -> dict[str, int]:
        return {name: self.level(name) for name in UPGRADES if self.level(name)}

    def price(self, name: str) -> int:
        return UPGRADES[name].price * (self.level(name) + 1)

    def lacking(self, name: str) -> list[str]:
        return [UPGRADES[need].title for need in UPGRADES[name].needs if not self.level(need)]

    def objection(self, name: str) -> str | None:
        title = UPGRADES[name].title
        if self.level(name) == UPGRADES[name].levels:
            return f"You have all there is of {title}."
        if lacking := self.lacking(name):
            return f"{title} needs {' and '.join(lacking)} first."
        if self.price(name) > self.prisms:
            return f"{title} costs {self.price(name)} prisms, and you have {self.prisms}."
        return None


def store() -> Store[Savings]:
    return Store(data_path("color_defense.json"), "color defense savings", Savings)


def load() -> Savings:
    return store().read() or Savings()


def bank(prisms: int, wave: int) -> Savings:
    def add(stored: Savings | None) -> Savings:
        savings = stored or Savings()
        return replace(savings, prisms=savings.prisms + prisms, best_wave=max(savings.best_wave, wave))

    return store().update(add)


def buy(name: str) -> Savings:
    def spend(stored: Savings | None) -> Savings:
        savings = stored or Savings()
        if objection := savings.objection(name):
            raise IllegalMove(objection)
        upgrades = savings.upgrades | {name: savings.level(name) + 1}
        return replace(savings, prisms=savings.prisms - savings.price(name), upgrades=upgrades)

    return store().update(spend)
