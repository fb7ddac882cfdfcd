import pytest

from questbook.notebook.questions import Prediction, QuizBox


@pytest.mark.parametrize(
    ("code", "guess", "right"),
    [
        ("2 + 3 * 10", " 32 ", True),
        ("2 + 3 * 10", "50", False),
        ('"2" + "3"', "23", True),
        ('"2" + "3"', '"23"', True),
        ("4 < 4", "false", True),
        ("[1, 2] + [3]", "[1,2,3]", True),
        ("for x in range(3):\n    print(x)", "0, 1, 2", True),
        ("for x in range(3):\n    print(x)", "1 2 3", False),
        ("1 / 0", "Error", True),
        ("1 / 0", "0", False),
        ("pets.append(1)\nlen(pets)", "1", True),
    ],
)
def test_a_prediction_is_judged_by_running_the_code(code, guess, right):
    namespace = {"pets": []}
    box = Prediction(code, namespace)
    box.guess.value = guess
    assert ("Yes, you predicted it" in box.reply.value) == right
    assert namespace == {"pets": []}


def test_each_choice_in_a_quiz_has_its_own_reply():
    box, replies = QuizBox("quotes"), {}
    for button in box.buttons:
        button.click()
        replies[button.description] = box.reply.value
    assert [choice for choice, reply in replies.items() if "Yes." in reply] == ["The word coins"]
    assert len(set(replies.values())) == 3
