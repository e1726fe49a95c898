"""Importing these modules declares their actions."""

from home import adoption, deletion, examples

__all__ = ["adoption", "deletion", "examples"]
