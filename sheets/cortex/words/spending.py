"""Log lines for the doom pool and the GM's bank."""

from django.utils.translation import gettext as _

from sheets.cortex.words.lines import with_consequences
from sheets.cortex.words.rolls import pool_details
from sheets.cortex.words.terms import pool_title
from tables.models import Entry
from tables.wording import with_about


def doom_rolled(entry: Entry) -> str:
    details = ", ".join([str(entry.outcome["total"]), *pool_details(entry.outcome)])
    return with_about(_("%(name)s rolls the doom pool: %(details)s.") % {"name": entry.name, "details": details}, entry)


def doom_spent(entry: Entry) -> str:
    outcome = entry.outcome
    facts = {"dice": pool_title(outcome["spent"]), "thing": outcome["name"], "name": entry.character_name}
    match outcome["on"]:
        case "roll" if outcome["thrown"]:
            line = _("The GM spends %(dice)s of doom on the roll, and it shows %(face)s.")
            facts["face"] = outcome["thrown"][0]["face"]
        case "roll":
            line = _("The GM spends %(dice)s of doom on the roll.")
        case "foe":
            line = _("The GM spends %(dice)s of doom on a foe: %(thing)s.")
        case "reason":
            line = _("The GM spends %(dice)s of doom: %(thing)s.")
        case "end_scene":
            line = _("The GM spends %(dice)s of doom, and the scene ends.")
        case _:
            line = _("The GM spends %(dice)s of doom.")
    return with_consequences(line % facts, entry, known="")


def bank_spent(entry: Entry) -> str:
    match entry.outcome["on"]:
        case "total":
            line = _("The GM spends 1 PP on one more die in the total.")
        case "reason":
            line = _("The GM spends 1 PP: %(name)s.") % entry.outcome
        case _:
            line = _("The GM spends 1 PP.")
    return with_consequences(line, entry, known="")
