"""Wrong answers that learners are likely to give in First steps."""

from questbook.checking.exercise import Mistake

MISTAKES = [
    Mistake(
        "HERO_NAME",
        "leave the name empty",
        {'"Robin"': '""'},
        "There is nothing between your quotes yet. Type a name there.",
        'Show that `""` is text too, with no letters in it.',
    ),
    Mistake(
        "HERO_NAME",
        "give a number for a name",
        {'"Robin"': "7"},
        'A name is text, so it goes in quotes, like `"Sam"`.',
        'Compare `7` with `"7"`.',
    ),
    Mistake(
        "TUNIC_COLOR",
        "use capitals in the colour",
        {'"green"': '"Green"'},
        "That is one of the colours, but the tailor only knows it in small letters, with no spaces.",
        'Run `"Green"` and `"green"`: to Python they are different text.',
    ),
    Mistake(
        "TUNIC_COLOR",
        "choose a colour that is not listed",
        {'"green"': '"tartan"'},
        "The tailor has no cloth of that colour. Choose one from the list, and put it in quotes.",
        "A program only knows the words that it was given.",
    ),
    Mistake(
        "TOLL",
        "multiply before adding",
        {"(2 + 4) * 3": "2 + 4 * 3"},
        "Python multiplies before it adds, so only the goat's legs were charged in full. Put brackets "
        "round the legs.",
        "Run it with and without the brackets.",
    ),
    Mistake(
        "TOLL",
        "forget the fee for the bridge",
        {" + 5": ""},
        "That pays for the legs. The troll also wants 5 coins for the bridge itself.",
        "Underline each number in the task, and tick it off in the code.",
    ),
    Mistake(
        "sale_price",
        "add instead of multiplying",
        {"logs * 4": "logs + 4"},
        "That adds 4 once. Every log is worth 4, so multiply with `*`.",
        "Ask what no logs should fetch.",
    ),
    Mistake(
        "sale_price",
        "print instead of returning",
        {"return logs * 4": "print(logs * 4)"},
        "The number is right, but `print` only shows it. The game needs you to `return` it.",
        "Store the result in a variable, and look at it.",
    ),
    Mistake(
        "coins_left",
        "subtract the wrong way round",
        {"coins - price": "price - coins"},
        "This takes the coins from the price. Start with the coins, and take the price away.",
        "Act it out with real coins.",
    ),
    Mistake(
        "coins_left",
        "ignore the price",
        {"coins - price": "coins - 23"},
        "This works for a price of 23 only. Use the parameter `price`, which holds whatever is asked.",
        "Call the function with two different prices.",
    ),
    Mistake(
        "greeting",
        "forget the f",
        {'f"': '"'},
        "The braces came out as they are. Put an `f` just before the opening quote, and Python fills them "
        "in.",
        "Run the same text with and without the `f`.",
    ),
    Mistake(
        "greeting",
        "greet the word name",
        {"{name}": "name"},
        'The troll says the word "name". Put braces round it, `{name}`, to get the value.',
        "Point to the one part of the text that has to change.",
    ),
    Mistake(
        "coins_needed",
        "go below zero",
        {"max(toll - coins, 0)": "toll - coins"},
        "With more than enough coins, this goes below zero. `max` can choose between it and 0.",
        "Ask what a rich traveller still needs.",
    ),
    Mistake(
        "coins_needed",
        "use min for max",
        {"max(": "min("},
        "`min` picks the smaller value, so yours is never above 0. You want the larger one.",
        '"At least 0" sounds like a minimum. Try both on two numbers.',
    ),
    Mistake(
        "shout",
        "never call upper",
        {".upper()": ".upper"},
        "`.upper` needs its round brackets, or it is never called.",
        'Run `"hi".upper` and `"hi".upper()`.',
    ),
    Mistake(
        "shout",
        "quote the name to silence the error",
        {"words.upper": '"words".upper'},
        'The error has gone, but now the troll always shouts "WORDS". Use the parameter, without quotes.',
        "No error is not the same as right. Try two different calls.",
    ),
    Mistake(
        "purse_text",
        "lose the space",
        {"Coins: ": "Coins:"},
        "Nearly! There is one space after the colon.",
        "Python adds no spaces of its own.",
    ),
    Mistake(
        "purse_text",
        "quote the name to silence the error",
        {'f"Coins: {coins}"': '"Coins: " + "coins"'},
        "The error has gone, but the purse shows the word and not the number. An f-string can hold the "
        "number.",
        "No error is not the same as right. Try two different calls.",
    ),
    Mistake(
        "sell_logs",
        "print the total",
        {"return total": "print(total)"},
        "`print` shows the total to you, but hands nothing to the game. Use `return`.",
        "Show that the printing version gives `None`.",
    ),
    Mistake(
        "sell_logs",
        "lose the coins already held",
        {"coins + ": ""},
        "That is only the price of the logs. The coins that were in the purse count too.",
        "Ask what should happen when no logs are sold.",
    ),
]
