"""A student's files: packing them, reading them, and finding the answers in them."""
