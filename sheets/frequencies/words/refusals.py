"""Why Frequencies says no."""

from collections.abc import Callable

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from core.refusals import Wording
from sheets.frequencies.words.terms import TITLES
from tables.registry import Data


def _of_frequency(text: StrOrPromise) -> Callable[[Data], str]:
    return lambda details: str(text) % (details | {"frequency": TITLES[details["frequency"]]})


WORDINGS: dict[str, Wording] = {
    "unknown_frequency": _("There is no such Frequency."),
    "level_out_of_range": _("A level runs from %(lowest)s to %(highest)s."),
    "level_missing": _of_frequency(_("This Frequency needs a level: %(frequency)s.")),
    # Rolling
    "off_signal": _("Nobody rolls while Off Signal. Recover a Frequency first."),
    "helper_is_self": _("Help comes from another member of the crew."),
    "helper_not_crew": _("Help comes from another member of the crew."),
    "helper_slipped": _("%(name)s is out of this universe, and cannot help."),
    "helper_off_signal": _("%(name)s is Off Signal, and cannot help."),
    "offer_unseen": _("Help is offered in the open: a hidden character neither offers it nor is offered it."),
    "offer_to_silence": _("%(name)s cannot roll now, so there is nothing to help with."),
    # The Navigator's word
    "called_off_signal": _("%(name)s is Off Signal, and cannot roll."),
    "called_slipped": _("%(name)s is out of this universe, and cannot roll."),
    "no_call": _("No call for a roll is waiting. It may have just been answered."),
    "no_roll_to_complicate": _("A complication comes of a roll, and this character has no such roll."),
    "no_complication": _("An excellent success brings no complication."),
    # Scrambling
    "already_scrambled": _of_frequency(_("This Frequency is already scrambled: %(frequency)s.")),
    "all_scrambled": _("All five Frequencies are already scrambled."),
    "not_scrambled": _of_frequency(_("This Frequency is already clear: %(frequency)s.")),
    # The Slip and the return
    "not_off_signal": _("Only a character who is Off Signal can slip: all five Frequencies must be scrambled."),
    "slipped": _("This character has slipped out of the universe."),
    "already_slipped": _("This character has slipped out of the universe."),
    "awaiting_return": _("This character is not back until the Navigator agrees to the return."),
    "not_slipped": _("Only a character who has slipped can return."),
    "not_returning": _("No return is waiting."),
    "points_changed": _("A return keeps the sum of the levels. It must be %(wanted)s, and these add up to %(given)s."),
    "nothing_changed": _("Nobody comes back the same. Move at least one point to another Frequency."),
    "detail_missing": _("A return adds a new detail."),
    "detail_not_new": _("A return adds a new detail, and the sheet already has this one."),
}
