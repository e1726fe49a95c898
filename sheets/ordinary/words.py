"""Ordinary dice in words: their notation, their log line, and why a line cannot be read."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from core.refusals import explain
from tables.models import Entry
from tables.wording import doing

explain(
    {
        "notation_too_long": gettext_lazy("A line of dice is at most %(limit)s characters long."),
        "notation_without_dice": gettext_lazy("There are no dice here. Write them like this: 2d6+1."),
        "notation_unreadable": gettext_lazy(
            "“%(part)s” cannot be read as dice. Write them like d20+3, 4d6kh3 or 3d6*10, and any label after a #."
        ),
        "notation_ambiguous": gettext_lazy(
            "Is “%(part)s” a part of the roll? If so, join it to the dice with + or −. If it is a label, put # first."
        ),
        "notation_dice_first": gettext_lazy("The dice come first. Put “%(part)s” after them, or leave it out."),
        "notation_spaced": gettext_lazy(
            "“%(part)s”: if these are dice to add, write %(joined)s. If a label begins here, put # before it."
        ),
        "notation_times": gettext_lazy("“%(part)s”: to multiply, write *%(times)s. A line is rolled only once."),
        "notation_keeping_in_words": gettext_lazy(
            "“%(part)s”: write 4d6kh3 to keep the highest three, 2d20kh1 for the higher die or 2d20kl1 for the lower."
            " If it is a label, put # first."
        ),
        "notation_too_many_terms": gettext_lazy("“%(part)s”: a roll adds up at most %(limit)s parts."),
        "notation_too_many_dice": gettext_lazy("“%(part)s”: a roll has at most %(limit)s dice."),
        "notation_sides": gettext_lazy("“%(part)s”: a die has from 2 to %(limit)s sides."),
        "notation_number_too_large": gettext_lazy("“%(part)s”: a number is at most %(limit)s."),
        "notation_keeps": gettext_lazy("“%(part)s”: keep at least one die, and no more than are thrown."),
        "notation_d66": gettext_lazy("“%(part)s”: for tens and units on two d6, write d6*10+d6."),
    }
)


def spelt(value: str | int) -> str:
    """A notation or a total, with a real minus sign."""
    return str(value).replace("-", "−")


def rolled(entry: Entry) -> str:
    outcome = entry.outcome
    about, label = outcome.get("about", ""), outcome.get("label", "")
    dice = spelt(outcome["notation"])
    facts = {"name": entry.name, "dice": dice, "total": spelt(outcome["total"])}
    if not about:
        return _("%(name)s rolls %(dice)s = %(total)s.") % facts
    # A label is a name, such as "damage", and does not go on from the roller's as a reason does.
    facts["name"] = doing(entry.name, about, quoted=about == label)
    if label not in ("", about):
        facts["dice"] = f"{label}, {dice}"
    return _("%(name)s: %(dice)s = %(total)s.") % facts
