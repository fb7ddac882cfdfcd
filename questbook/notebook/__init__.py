"""The commands that a learner calls in a notebook."""
