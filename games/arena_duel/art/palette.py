"""The board's size and colours."""

SIZE = (800, 400)
CHART_HEIGHT = 92
TEAMS = ("#3b74d6", "#d1495b")
GOLD = "#ffd447"
STEEL = "#c3cddc"
WOOD = "#8a5a36"
STONE = "#c9a583"
NIGHT = "#2b2140"
PAPER = "#fdf6e6"
BLOOD = "#d92b45"
ELIXIR = "#58d68d"
SKINS = ("#f6cfa6", "#c98d5f", "#8d5a3b", "#eab48a")
CLOTHES = ("#5b7fc7", "#c75b6b", "#d9a441", "#5aa37c", "#9a72c4", "#e8dcc8")
