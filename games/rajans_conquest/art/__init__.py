"""The pictures of Rajan's Conquest."""

from games.rajans_conquest.art.land import emblem

__all__ = ["emblem"]
