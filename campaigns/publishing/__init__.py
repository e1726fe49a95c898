"""Rolls that can be shown to outsiders."""
