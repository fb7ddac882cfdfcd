"""What is derived from the lessons: learners' copies, packs, slides, samples and new chapters."""
