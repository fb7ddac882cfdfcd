"""The module that a snapshot writes: its lines, and what each of its names stands for."""

from questbook.checking.statements import join_sources

MOST_CHARACTERS = 200_000


class CannotKeep(Exception):
    """The message completes "It uses `name`, which ..."."""


class Program:
    def __init__(self) -> None:
        self.imports: list[str] = []
        self.plain_data: list[str] = []
        self.lines: list[str] = []
        self._meanings: dict[str, object] = {}
        self._names: dict[int, tuple[str, object]] = {}
        self._characters = 0

    def claim(self, wanted: str, meaning: object) -> str:
        """`wanted`, or a name like it if that already stands for something else."""
        name = wanted
        number = 1
        while self._meanings.setdefault(name, meaning) is not meaning:
            number += 1
            name = f"{wanted}_{number}"
        return name

    def note_written(self, name: str, value: object) -> None:
        # The value is held on to, so that no other object can be given its id.
        self._names.setdefault(id(value), (name, value))

    def name_of(self, value: object) -> str | None:
        """The name that the lines so far give to this very object."""
        return self._names.get(id(value), (None,))[0]

    def add_import(self, line: str) -> None:
        if line not in self.imports:
            self.imports.append(line)

    def count(self, text: str) -> None:
        self._characters += len(text) + 2
        if self._characters > MOST_CHARACTERS:
            raise CannotKeep(f"is too large to keep, at over {MOST_CHARACTERS:,} characters")

    def text(self) -> str:
        return join_sources([*self.imports, *self.plain_data, *self.lines])
