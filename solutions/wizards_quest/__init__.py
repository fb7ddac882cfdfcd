"""The reference rules of Wizard's Quest."""
