"""What a learner sees and keeps in a notebook."""
