"""`python -m games.rajans_conquest` plays the text mode in a terminal."""

from games.rajans_conquest import play_text

if __name__ == "__main__":
    play_text()
