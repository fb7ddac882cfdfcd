"""What `start.py` does before any library is installed. It may use the standard library alone."""
