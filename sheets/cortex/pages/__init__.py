"""What Cortex shows: the sheet, its editor, and its part of the table page."""
