"""The numbers to turn when balancing the game."""

GOAL = 20
NIGHTS = 3
DIE = 20
GOLD = {"coins": 2, "goblet": 5, "crown": 9}
NOISE = {"coins": 1, "goblet": 3, "crown": 5}
