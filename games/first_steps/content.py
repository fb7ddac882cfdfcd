"""The game's numbers and colours."""

LOGS_A_CHOP = (1, 2, 3)
LONGEST_NAME = 20
TUNICS = {
    "red": "#d1495b",
    "orange": "#f08a3c",
    "yellow": "#f2c94c",
    "green": "#2e9e6b",
    "blue": "#3b74d6",
    "purple": "#8e5bd0",
    "pink": "#f28cb8",
}
