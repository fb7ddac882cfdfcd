from questbook.course.exercise import Mistake

TUNIC_COLOR = "green"

TUNIC_COLOR_PURPLE = "purple"

OTHER_ANSWERS = [TUNIC_COLOR_PURPLE]

MISTAKES = [
    Mistake(
        "use-capitals-in-the-colour",
        "use capitals in the colour",
        {'"green"': '"Green"'},
        "That is one of the colours, but the tailor only knows it in small letters, with no spaces.",
        'Run `"Green"` and `"green"`: to Python they are different text.',
    ),
    Mistake(
        "choose-a-colour-that-is-not-listed",
        "choose a colour that is not listed",
        {'"green"': '"tartan"'},
        "The tailor has no cloth of that colour. Choose one from the list, and put it in quotes.",
        "A program only knows the words that it was given.",
    ),
]
