"""A GM's own scenes and foes, kept across campaigns."""
