"""Runs a student's code in a process of its own, which takes and gives only JSON."""

from questbook.grading.sandbox.parent import Limits, Lost, Sandbox

__all__ = ["Limits", "Lost", "Sandbox"]
