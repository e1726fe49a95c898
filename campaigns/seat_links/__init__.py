"""One-time links with which a GM gives a locked-out guest their seat back."""
