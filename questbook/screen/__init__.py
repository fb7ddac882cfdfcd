"""The screen that all games share: matplotlib draws sprites, and a canvas in the browser shows them."""
