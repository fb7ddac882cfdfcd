"""The game's numbers and names."""

STARTING_HIT_POINTS = 10
COMPUTER_STRENGTHS = (1, 2, 3, 4, 5)
RANDOM_WORK = (1, 2, 3)
JOBS = ("attack", "repair")
MOST_COMBATANTS = 6
# Hit points have no ceiling, so two castles that only repair would never finish.
MOST_ROUNDS = 200

PEON_NAMES = (
    *("Ada", "Bram", "Cleo", "Dill", "Edda", "Fitz", "Gus", "Hob", "Ivy", "Jory"),
    *("Kit", "Lark", "Moss", "Nell", "Odo", "Pip", "Quill", "Rue", "Sorrel", "Tuck"),
)
NAME_PROBLEMS = {
    "empty": "A peon needs a name. Type one in the box first.",
    "too long": "That name is too long for a peon's badge. Keep it to 12 characters.",
    "taken": "One of your peons already has that name. Choose another.",
}
