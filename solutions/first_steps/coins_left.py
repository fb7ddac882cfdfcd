from questbook.course.exercise import Mistake


def coins_left(coins: int, price: int) -> int:
    return coins - price


def coins_left_with_print(coins: int, price: int) -> int:
    coins -= price
    print("debugging", coins)
    return coins


OTHER_ANSWERS = [coins_left_with_print]

MISTAKES = [
    Mistake(
        "subtract-the-wrong-way-round",
        "subtract the wrong way round",
        {"coins - price": "price - coins"},
        "This takes the coins from the price. Start with the coins, and take the price away.",
        "Act it out with real coins.",
    ),
    Mistake(
        "ignore-the-price",
        "ignore the price",
        {"coins - price": "coins - 23"},
        "This works for a price of 23 only. Use the parameter `price`, which holds whatever is asked.",
        "Call the function with two different prices.",
    ),
]
