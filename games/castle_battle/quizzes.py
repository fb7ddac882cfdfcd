"""The chapter's short questions."""

from questbook.course.exercise import Quiz

QUIZZES = {
    "last_gasp": Quiz(
        "Your peons knock the computer down to -1. It then draws a 3, and repairs. Who has won?",
        right=(
            "Nobody yet",
            "It is back up to 2 before the round is judged. The order of the steps matters.",
        ),
        wrong={
            "You": "That would be so if the game were judged after step 2. Look at when it is judged.",
            "It is a tie": "A tie needs both castles at 0 or below when the round is judged.",
        },
    ),
    "first_branch": Quiz(
        "What does this print?\ngold = 50\n"
        'if gold > 5:\n    print("some")\nelif gold > 20:\n    print("lots")',
        right=(
            "some",
            "The first test fits, so Python never looks at the `elif`. Order matters.",
        ),
        wrong={
            "lots": "50 is more than 20, but does Python get that far?",
            "some, then lots": "An `if` with `elif`s runs one branch at most.",
        },
    ),
    "equals_signs": Quiz(
        "Which of these asks whether Ada attacks, and changes nothing?",
        right=('ada["job"] == "attack"', "Two equals signs ask. One equals sign stores."),
        wrong={
            'ada["job"] = "attack"': "One equals sign stores a value. This would make her attack.",
            'ada[job] == "attack"': "Without quotes, Python looks for a variable called `job`.",
        },
    ),
    "early_return": Quiz(
        "What does `total([1, 2, 3])` give?\ndef total(numbers):\n    so_far = 0\n"
        "    for number in numbers:\n        so_far += number\n        return so_far",
        right=("1", "The `return` is inside the loop, so the function ends on the first pass."),
        wrong={
            "6": "That was the plan. Look at how far the `return` is indented.",
            "3": "Does it get to the 3?",
        },
    ),
    "hand_over": Quiz(
        "Which line makes a button call `cheer` each time that it is clicked?",
        right=("button.on_click(cheer)", "With no brackets, you hand over the function itself, for later."),
        wrong={
            "button.on_click(cheer())": "Brackets call `cheer` now, once. The button only gets its result.",
            'button.on_click("cheer")': "That is a piece of text, and text cannot be called.",
        },
    ),
}
