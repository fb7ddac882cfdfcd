"""The sprites: a valley and a lake at sunset, their castles, and the people in them."""

from games.castle_battle.art.castles import emblem

__all__ = ["emblem"]
