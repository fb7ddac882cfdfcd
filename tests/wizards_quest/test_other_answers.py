"""An answer that passes its check must also play, however it is written."""

import pytest

from games.wizards_quest.engine import new_game
from questbook import course
from questbook.checking.verdict import try_answer

UNROUNDED_WHEN_NOT_LISTED = """
def damage_taken(monster, element, damage):
    if element in monster["takes"]:
        return round(damage * monster["takes"][element], 0)
    return damage
"""


@pytest.mark.parametrize(("spell", "damage"), [("lightning", 13), ("fire", 20)])
def test_wounds_are_whole_when_an_answer_gives_floats(rules, spell, damage):
    chapter = course.chapter("wizards_quest")
    assert try_answer(chapter, "damage_taken", UNROUNDED_WHEN_NOT_LISTED).status == "passed"
    game = new_game(rules.with_answer("damage_taken", UNROUNDED_WHEN_NOT_LISTED), 1, focus="power")
    game.apply("no")
    game.rng.randint = lambda lowest, highest: 10
    game.fight("troll")
    game.apply(spell)
    assert any(f"takes {damage}." in event.text and ".0" not in event.text for event in game.state.events)
