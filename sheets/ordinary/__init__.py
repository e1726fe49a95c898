"""Ordinary dice, such as d20+3, at any table and on any sheet."""
