from questbook.course.exercise import Mistake


def health_report(name: str, health: int, full_health: int) -> str:
    return f"{name} has {health} health ({health / full_health:.0%})"


def health_report_by_joining(name: str, health: int, full_health: int) -> str:
    return name + " has " + str(health) + " health (" + str(round(100 * health / full_health)) + "%)"


OTHER_ANSWERS = [health_report_by_joining]

MISTAKES = [
    Mistake(
        "multiply-by-100-twice",
        "multiply by 100 twice",
        {"health / full": "100 * health / full"},
        "The `%` in a format spec multiplies by 100 for you. Give it the share, from 0 to 1.",
        'Run `f"{0.5:.0%}"` and `f"{50:.0%}"`.',
    ),
    Mistake(
        "leave-out-the-format-spec",
        "leave out the format spec",
        {":.0%": ""},
        "That shows the bare share. Add `:.0%` inside the curly brackets, to show a whole percentage.",
        "Point at the colon: value on its left, appearance on its right.",
    ),
    Mistake(
        "type-a-second-percent-sign",
        "type a second percent sign",
        {":.0%}": ":.0%}%"},
        "The format spec writes the percent sign for you. Take yours out.",
        'Run `f"{0.5:.0%}"`, and ask where the sign came from.',
    ),
    Mistake(
        "leave-out-the-decimal-places",
        "leave out the decimal places",
        {":.0%": ":%"},
        "A bare `:%` shows six decimal places. Ask for none with `:.0%`.",
        "Try `:.2%`, `:.1%` and `:.0%` in turn.",
    ),
]
