"""The rules of the toll bridge."""

HERO_NAME = "Robin"

TUNIC_COLOR = "green"

TOLL = (2 + 4) * 3 + 5


def sale_price(logs: int) -> int:
    return logs * 4


def coins_left(coins: int, price: int) -> int:
    return coins - price


def greeting(name: str) -> str:
    return f"Halt, {name}!"


def coins_needed(coins: int, toll: int) -> int:
    return max(toll - coins, 0)


def shout(words: str) -> str:
    loud = words.upper()
    return loud + "!"


def purse_text(coins: int) -> str:
    return f"Coins: {coins}"


def sell_logs(coins: int, logs: int) -> int:
    total = coins + sale_price(logs)
    return total
