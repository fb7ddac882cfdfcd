"""The reference rules of Color Defense."""
