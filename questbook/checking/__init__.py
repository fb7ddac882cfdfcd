"""Decides whether an answer is right. The learner's `check` and the grader both use it."""
