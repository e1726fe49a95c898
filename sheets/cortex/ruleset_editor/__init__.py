"""The page on which a GM builds a ruleset. The browser holds the draft, and the server says what it comes to."""
