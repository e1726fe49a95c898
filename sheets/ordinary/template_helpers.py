from sheets.ordinary.documents import title
from sheets.ordinary.words import spelt

FILTERS = {"spelt_dice": spelt, "saved_roll_title": title}
