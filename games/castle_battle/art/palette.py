"""The board's size and colours."""

SIZE = (800, 360)
TEAMS = ("#3b74d6", "#d1495b", "#2e9e6b", "#e8a92c", "#8e5bd0", "#21a9b8")
STONE = "#cfc5c0"
WOOD = "#8a5a36"
GOLD = "#ffd447"
STEEL = "#aeb8c8"
SKINS = ("#f6cfa6", "#c98d5f", "#8d5a3b", "#eab48a")
