"""First steps, solved."""
