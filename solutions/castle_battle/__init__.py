"""Castle Battle, solved."""
