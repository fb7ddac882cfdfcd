"""How the project is marked. The grader makes a column for each line, for the instructor to fill in."""

from questbook.course.parts import RubricLine

RUBRIC = {
    "project_design": RubricLine(
        16,
        "Goal, state, moves, chance and ending are exact, and match the game",
        "A reader would have to guess some rules",
        "The page is not filled in",
    ),
    "project_rules": RubricLine(
        24,
        "Your own rules, with a real choice, in short, well-named methods. `inspect` passes",
        "It plays, but `inspect` finds a flaw, or it is close to the starter",
        "The starter, or it does not run",
    ),
    "project_tests": RubricLine(
        16,
        "Five or more pass, covering a win, a loss, a boundary and a refused move",
        "Two or more of your own pass",
        "None of your own passes",
    ),
    "project_board": RubricLine(
        14,
        "Your own picture shows all that a player needs, with nothing overlapping",
        "It changes with the game, but you need the text to play",
        "The starter's board, or none",
    ),
    "project_controls": RubricLine(
        10,
        "A widget that you wired yourself changes the game, and is clearly labelled",
        "Your widget is there, but only partly works",
        "No widget of your own",
    ),
    "project_bot": RubricLine(
        14,
        "Your bot beats random play, and your report backs one change with trials",
        "Your bot plays legally, but there is no evidence of balancing",
        "No bot of your own",
    ),
}
