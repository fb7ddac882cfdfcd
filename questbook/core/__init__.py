"""Errors, storage and processes, which every other part uses."""
