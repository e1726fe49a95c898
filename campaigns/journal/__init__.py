"""Sessions, and the journal that they make."""
