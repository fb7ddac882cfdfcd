from questbook.course.exercise import Mistake


def next_mode(mode: str, event: str) -> str:
    arrows = {
        "intro": {"begin": "exploring"},
        "exploring": {"monster": "battle", "treasure": "won"},
        "battle": {"victory": "exploring", "defeat": "lost"},
    }
    return arrows.get(mode, {}).get(event, mode)


def next_mode_with_ifs(mode: str, event: str) -> str:
    if (mode, event) in [("intro", "begin"), ("battle", "victory")]:
        return "exploring"
    if mode == "exploring" and event == "monster":
        return "battle"
    if mode == "exploring" and event == "treasure":
        return "won"
    return "lost" if mode == "battle" and event == "defeat" else mode


OTHER_ANSWERS = [next_mode_with_ifs]

MISTAKES = [
    Mistake(
        "give-nothing-when-no-arrow-fits",
        "give nothing when no arrow fits",
        {".get(event, mode)": ".get(event)"},
        "When no arrow fits, yours gives `None`. The game stays where it is, so return `mode`.",
        "Follow an ignored event to the end of the function.",
    ),
    Mistake(
        "ignore-the-mode",
        "ignore the mode",
        {"arrows.get(mode, {})": '(arrows["intro"] | arrows["exploring"] | arrows["battle"])'},
        "An event counts only in the mode where its arrow starts. Look at `mode` as well as `event`.",
        "Ask whether a wizard who has lost can still open the chest.",
    ),
]
