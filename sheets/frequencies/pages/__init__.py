"""What Frequencies shows: the sheet, its editor, and its card on the table page."""
