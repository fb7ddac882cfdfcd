"""Colours, and the parts of the board."""

from typing import Any

from questbook.screen.pen import INK

LINE: dict[str, Any] = {"edge": INK, "width": 1}
SIZE = (800, 420)
MAP_WIDTH, MAP_HEIGHT = 504, 376
GOLD, PAPER, WOOD, STONE = "#ffd35c", "#fbf0d5", "#3d2a35", "#e6dccb"
GAIN, LOSS = "#1d7a43", "#b52f3a"
BANNERS = {
    "Amberdale": "#f2b632",
    "Ironfell": "#c9484d",
    "Emberwaste": "#94725f",
    "Saltmere": "#a06cc9",
    "Greenhollow": "#5daa55",
    "Frostwatch": "#6fb2e4",
}
STAT_COLORS = {"gold": "#d49a00", "food": "#4c9450", "troops": "#b52f3a", "morale": "#3b74d6"}
