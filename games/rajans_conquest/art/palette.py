"""Colours, and the parts of the board."""

from typing import Any

from questbook.screen.pen import INK

LINE: dict[str, Any] = {"edge": INK, "width": 1}
SIZE = (800, 420)
MAP_WIDTH = 504
MAP_HEIGHT = 376
GOLD = "#ffd35c"
PAPER = "#fbf0d5"
WOOD = "#3d2a35"
STONE = "#e6dccb"
GAIN = "#1d7a43"
LOSS = "#b52f3a"
BANNERS = {
    "Amberdale": "#f2b632",
    "Ironfell": "#c9484d",
    "Emberwaste": "#94725f",
    "Saltmere": "#a06cc9",
    "Greenhollow": "#5daa55",
    "Frostwatch": "#6fb2e4",
}
STAT_COLORS = {"gold": "#d49a00", "food": "#4c9450", "troops": "#b52f3a", "morale": "#3b74d6"}
