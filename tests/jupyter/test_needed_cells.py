import pytest
from hypothesis import given
from hypothesis import strategies as st

from questbook.jupyter.needed_cells import needed_cells

ABOVE = [
    "from random import randint",
    "shop = {}",
    "def roll():\n    return randint(1, 6)",
    "shop = {'hat': roll()}",
    "quiz('quotes')",
    "shop['broom'] = 3",
    "print(shop)",
    "%%writefile shops.py\nshop = 'in a file'",
    "shop = = 2",
]


@pytest.mark.parametrize(
    ("cell", "known", "needed"),
    [
        ("shop", [], [0, 2, 3, 5]),
        ('predict("""\n    len(shop)\n""")', [], [0, 2, 3, 5]),
        ("shop", ["roll"], [3, 5]),
        ("shop", ["shop"], []),
        ("shop = 1\nshop", [], []),
        ("roll()  # in a shop", [], [0, 2]),
    ],
)
def test_just_the_cells_that_make_what_is_missing_are_needed(cell, known, needed):
    assert needed_cells(ABOVE, cell, known) == needed


NAMES = st.sampled_from("abcd")
LINES = st.one_of(
    st.builds("{} = {}".format, NAMES, st.integers(0, 99)),
    st.builds("{} = {} + 1".format, NAMES, NAMES),
    st.builds("{} += {}".format, NAMES, NAMES),
    st.builds("if {} > 50:\n    {} = 7".format, NAMES, NAMES),
)


@given(st.lists(st.lists(LINES, min_size=1, max_size=3).map("\n".join)), NAMES)
def test_the_needed_cells_give_what_all_the_cells_give(later, name):
    above = ["a, b, c, d = 1, 2, 3, 4", *later]
    after_all, after_needed = {}, {}
    exec("\n".join(above), after_all)
    exec("\n".join(above[index] for index in needed_cells(above, name, [])), after_needed)
    assert after_needed[name] == after_all[name]
