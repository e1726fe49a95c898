"""Cortex: the hack, and any other ruleset."""
