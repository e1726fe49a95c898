"""Sends a campaign's log to other services."""
