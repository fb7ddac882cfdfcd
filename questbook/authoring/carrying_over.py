"""Puts a learner's answers and own cells from their copy of a lesson into a newer one."""

from collections import defaultdict
from collections.abc import Callable
from secrets import token_hex

from questbook.course.editions import Cell, Edition, cell_digest, exercises_in, key_of
from questbook.course.lesson import NOTE_TAG

AnswerElsewhere = Callable[[str], Cell | None]


def is_own_work(cell: Cell, given: Edition) -> bool:
    is_empty = not "".join(cell["source"]).strip()
    return not (is_empty or given.gave(cell) or NOTE_TAG in cell["metadata"].get("tags", []))


def with_tags_of(cell: Cell, given: Cell) -> Cell:
    tags = [*given["metadata"].get("tags", []), *cell["metadata"].get("tags", [])]
    if not tags:
        return cell
    return cell | {"metadata": cell["metadata"] | {"tags": list(dict.fromkeys(tags))}}


class CarryOver:
    """`given` is what the learner's copy started as, and `edition` describes the `new` cells."""

    def __init__(self, old: list[Cell], given: Edition, new: list[Cell], edition: Edition) -> None:
        self.given = given
        self.new = new
        self.new_digests = [edition.cells[key_of(cell, place)] for place, cell in enumerate(new)]
        # By a new cell's position: the learner's version of it, and their own cells that follow it.
        self.theirs: dict[int, Cell] = {}
        self.own_after: defaultdict[int, list[Cell]] = defaultdict(list)
        self._pair_up(old)
        self.old_exercises = {name for cell in old for name in exercises_in(cell)}

    def _pair_up(self, old: list[Cell]) -> None:
        """By id where a cell still has it. One that was pasted has a new id, and is known by its text."""
        places: dict[int, int] = {}
        for fits in (self._has_same_id, self._has_same_text, self._is_same_exercise):
            for number, cell in enumerate(old):
                free = (place for place in range(len(self.new)) if place not in self.theirs)
                place = None if number in places else next((at for at in free if fits(cell, at)), None)
                if place is not None:
                    places[number] = place
                    self.theirs[place] = cell
        last = -1
        for number, cell in enumerate(old):
            last = places.get(number, last)
            if number not in places and is_own_work(cell, self.given):
                self.own_after[last].append(cell)

    def _has_same_id(self, cell: Cell, place: int) -> bool:
        return "id" in cell and cell["id"] == self.new[place].get("id")

    def _has_same_text(self, cell: Cell, place: int) -> bool:
        return cell_digest(cell) == self.new_digests[place]

    def _is_same_exercise(self, cell: Cell, place: int) -> bool:
        names = exercises_in(self.new[place])
        return bool(names) and exercises_in(cell) == names

    def is_changed(self, place: int) -> bool:
        return self.new_digests[place] not in self.given.cells.values()

    def cells(self, answer_elsewhere: AnswerElsewhere) -> list[Cell]:
        cells = list(self.own_after[-1])
        for place in range(len(self.new)):
            cells += self._cells_at(place, answer_elsewhere)
            cells += self.own_after[place]
        return with_unique_ids(cells)

    def _cells_at(self, place: int, answer_elsewhere: AnswerElsewhere) -> list[Cell]:
        new = self.new[place]
        old = self.theirs.get(place)
        if old is None:
            moved = [answer_elsewhere(name) for name in exercises_in(new) if name not in self.old_exercises]
            old = next(filter(None, moved), None)
            return [with_tags_of(old, new) | _id_of(new)] if old else [new]
        if not is_own_work(old, self.given):
            # What it showed when they ran it still holds, if its text is the same.
            return [with_tags_of(old, new) | _id_of(new)] if self._has_same_text(old, place) else [new]
        if self.is_changed(place) and not exercises_in(new):
            return [new, old]
        return [with_tags_of(old, new) | _id_of(new)]


def _id_of(cell: Cell) -> Cell:
    return {"id": cell["id"]} if "id" in cell else {}


def with_unique_ids(cells: list[Cell]) -> list[Cell]:
    taken: set[str] = set()
    unique = []
    for cell in cells:
        if "id" not in cell or cell["id"] in taken:
            cell = cell | {"id": token_hex(4)}
        taken.add(cell["id"])
        unique.append(cell)
    return unique
