"""A GM's own scenes, foes and rulesets, kept across campaigns."""
