"""A link that shows one sheet to anyone who holds it."""
