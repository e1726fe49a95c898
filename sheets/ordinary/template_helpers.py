from sheets.ordinary.documents import title
from sheets.ordinary.words import signed, spelt

FILTERS = {"spelt_dice": spelt, "signed_total": signed, "saved_roll_title": title}
