"""What a card is: someone brings a problem, and each answer gains one thing at the cost of another."""

from typing import NamedTuple

from games.rajans_conquest.content import ATTRIBUTES
from games.rajans_conquest.state import Effects


class Card(NamedTuple):
    speaker: str
    story: str
    options: tuple[tuple[str, Effects], ...]


def card(speaker: str, story: str, *options: tuple[str, int, int, int, int]) -> Card:
    """Each option is its words, and then its change to gold, food, troops and morale."""
    return Card(speaker, story, tuple((words, _effects(amounts)) for words, *amounts in options))


def _effects(amounts: list[int]) -> Effects:
    return {attribute: amount for attribute, amount in zip(ATTRIBUTES, amounts, strict=True) if amount}
