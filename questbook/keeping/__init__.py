"""What is kept for a learner: their progress, and their answers as a module."""
