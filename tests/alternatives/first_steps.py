"""Right answers written another way, and mutations of the reference that leave it right."""

STILL_RIGHT = {"HERO_NAME": ["HERO_NAME = 'Robinx'"]}

HERO_NAME = "Zoë " + "$x^2$ <b>"
TUNIC_COLOR = "purple"
LEGS = 6
TOLL = 5 + LEGS * 3


def sale_price(n):
    return n + n + n + n


def coins_left(coins, price):
    coins -= price
    print("debugging", coins)
    return coins


def greeting(name):
    return "Halt, " + name + "!"


def coins_needed(coins, toll):
    return toll - min(coins, toll)


def shout(words):
    return f"{words}!".upper()


def purse_text(coins):
    return "Coins: " + str(coins)


def sell_logs(coins, logs):
    return logs * 4 + coins
