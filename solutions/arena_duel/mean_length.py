import statistics

from questbook.course.exercise import Mistake


def mean_length(lengths: list[int]) -> float:
    return sum(lengths) / len(lengths)


def mean_length_by_library(lengths: list[int]) -> float:
    return statistics.fmean(lengths)


OTHER_ANSWERS = [mean_length_by_library]

MISTAKES = [
    Mistake(
        "round-the-mean-down",
        "round the mean down",
        {" / ": " // "},
        "`//` throws away the fraction. The mean of 40 and 45 is 42.5, so use `/`.",
        "No duel lasts 42.5 rounds, but a mean may.",
    ),
    Mistake(
        "return-the-total",
        "return the total",
        {" / len(lengths)": ""},
        "That is the total. Divide it by the number of duels.",
        "Ask whether one duel could last that long.",
    ),
]
