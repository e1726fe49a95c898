"""What each trait set is for, told to someone who is making a character."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from dice.services import cortex
from sheets.cortex.presets.shipped import as_shipped

MEANINGS = {
    "distinctions": gettext_lazy("Who you are, for better and for worse."),
    "abilities": gettext_lazy("How you get things done."),
    "attributes": gettext_lazy("How you get things done."),
    "motives": gettext_lazy("Why you act."),
    "values": gettext_lazy("What you believe in."),
    "skills": gettext_lazy("What you have learned to do."),
    "training": gettext_lazy("What you have learned to do."),
    "roles": gettext_lazy("Your part in the crew."),
    "affiliations": gettext_lazy("The company in which you are at your best."),
    "relationships": gettext_lazy("Who you do it for."),
    "specialties": gettext_lazy("What you are especially good at."),
    "assets": gettext_lazy("Things and allies that you can count on."),
    "powers": gettext_lazy("What makes you more than human."),
    "resources": gettext_lazy("Help that runs out."),
    "talents": gettext_lazy("Tricks that are yours alone."),
}


def _use(own: cortex.TraitSet) -> str:
    if own.use == "none":
        return _("These are not rolled.")
    if own.use == "resource":
        return _("Spend these dice to add to a roll's total.")
    if own.prime:
        return _("Every roll takes at least one.") if own.picks == "any" else _("You pick one for every roll.")
    if own.picks == "any":
        return _("Add to a roll all that help.")
    if any(trait.get("traits") and not trait.get("die") for trait in own.traits):
        return _("Add one from each group to a roll when it helps.")
    return _("Add one to a roll when it helps.")


def purpose(ruleset: cortex.Ruleset, own: cortex.TraitSet) -> str:
    """What it means, unless the GM made or renamed it, and how it is rolled under this ruleset."""
    known = any(each.title == own.title for each in as_shipped(ruleset, own.key).values())
    return f"{MEANINGS[own.key]} {_use(own)}" if known else _use(own)
