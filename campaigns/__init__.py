"""Campaigns: their members, invitations, settings and table page."""
