"""Marks a class: reads what was handed in, runs it in isolation, and writes marks and feedback."""
