"""The chapter's short questions."""

from questbook.course.exercise import Quiz

QUIZZES = {
    "thirsty_and_bleeding": Quiz(
        "Wally has 50 health and his potion. He is bleeding, and his cooldown is 4. What does he do?",
        right=("He attacks", "Bleeding rules out the potion, and the cooldown rules out the special."),
        wrong={
            "He drinks": "He is below 60, but drinking needs three things. Read that line again.",
            "He passes": "Only a stunned fighter passes.",
        },
    ),
    "dodge_then_parry": Quiz(
        "Ralph dodges 30% of blows, and parries 20% of those he fails to dodge. How many of 100 blows land?",
        right=("About 56", "70 get past the dodge. He parries a fifth of those, which is 14."),
        wrong={
            "About 50": "That adds the two chances. But he only parries the blows that he did not dodge.",
            "About 70": "That many get past the dodge. He still has his parry.",
        },
    ),
    "local_health": Quiz(
        "What does this print?\ndef heal(health):\n    health = health + 25\n\n"
        "health = 50\nheal(health)\nprint(health)",
        right=("50", "The `health` inside `heal` is a local variable. The one outside never changed."),
        wrong={
            "75": "That is what the local `health` became. It vanished when the function ended.",
            "None": "`heal` does return `None`, but that is not what is printed.",
        },
    ),
    "late_stun": Quiz(
        "Ralph has already acted this round when Wally stuns him, setting the counter to 3. "
        "How many turns does Ralph miss?",
        right=("2", "The counter falls to 2 at the end of this very round, in which he had his turn."),
        wrong={
            "3": "That is so if Wally goes first. When does the counter first fall?",
            "4": "Follow the counter: what is it at the start of the next round?",
        },
    ),
    "edge_case": Quiz(
        "Somebody typed `<=` where the design says Wally drinks below 60. Which health shows up the bug?",
        right=("60", "It is the only number on which `<` and `<=` disagree."),
        wrong={"59": "Both versions drink at 59.", "61": "Neither version drinks at 61."},
    ),
    "ten_duels": Quiz(
        "Wally wins 7 of 10 duels. What have you learnt?",
        right=("Very little", "A fair coin gets 7 or more heads out of 10 about one time in six."),
        wrong={
            "Wally is stronger": "He might be. But could luck alone do that in only ten duels?",
            "Ralph is due a win": "Dice have no memory. Each duel starts afresh.",
        },
    ),
}
