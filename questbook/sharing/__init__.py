"""The learner's side of a class: what is sent to the teacher, and how."""
