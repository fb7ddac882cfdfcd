"""Plays the class's bots, and ranks them."""
