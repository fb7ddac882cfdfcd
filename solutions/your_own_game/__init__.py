"""Dragon's Hoard, solved."""
