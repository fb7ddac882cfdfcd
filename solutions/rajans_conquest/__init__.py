"""The reference rules of Rajan's Conquest."""
