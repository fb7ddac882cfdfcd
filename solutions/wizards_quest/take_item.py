from questbook.course.exercise import Mistake


def take_item(bag: list[str], item: str) -> bool:
    if item not in bag:
        return False
    bag.remove(item)
    return True


def take_item_by_index(bag: list[str], item: str) -> bool:
    for index, each in enumerate(bag):
        if each == item:
            del bag[index]
            return True
    return False


OTHER_ANSWERS = [take_item_by_index]

MISTAKES = [
    Mistake(
        "remove-without-looking",
        "remove without looking",
        {"    if item not in bag:\n        return False\n": ""},
        "`.remove` fails when the item is not there. Ask with `in` first, and return `False`.",
        "Remove something from an empty list, and read the error.",
    ),
    Mistake(
        "leave-the-item-in-the-bag",
        "leave the item in the bag",
        {"    bag.remove(item)\n": ""},
        "The answer is right, but the item is still in the bag. Use `.remove` on the list that you were "
        "given.",
        "Ask how many bombs the wizard could throw.",
    ),
    Mistake(
        "return-what-remove-gives",
        "return what remove gives",
        {"    bag.remove(item)\n    return True": "    return bag.remove(item)"},
        "`.remove` gives back `None`. Remove the item on one line, and return `True` on the next.",
        "Print the result of `.remove`, and of `.append`.",
    ),
]
