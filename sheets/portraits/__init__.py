"""A character's picture."""
