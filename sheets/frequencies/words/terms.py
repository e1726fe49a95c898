"""The game's own words."""

from functools import cache

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from dice.services import fold
from tables.wording import keys_by_title

TITLES = {
    "reckless": pgettext_lazy("Frequency", "Reckless"),
    "careful": pgettext_lazy("Frequency", "Careful"),
    "empathic": pgettext_lazy("Frequency", "Empathic"),
    "stealthy": pgettext_lazy("Frequency", "Stealthy"),
    "resourceful": pgettext_lazy("Frequency", "Resourceful"),
}
STATUSES = {
    "off_signal": _("Off Signal"),
    "slipped": pgettext_lazy("status", "Slipped"),
    "returning": pgettext_lazy("status", "Returning"),
}
RESULTS = {
    "miss": pgettext_lazy("result", "Miss"),
    "complication": _("Success with a complication"),
    "excellent": _("Excellent success"),
}
# As a line of the log tells them.
TOLD_RESULTS = {
    "miss": _("a miss, and the story takes another turn"),
    "complication": _("a success with a complication"),
    "excellent": _("an excellent success"),
}
WHAT_FOLLOWS = {
    "miss": _("The story moves on, with a complication or a new way forward."),
    "complication": _("It works, and the Navigator says what it costs."),
    "excellent": _("It works, loud and clear."),
}


def frequency_key(name: str) -> str:
    """Takes a Frequency's name, in any of our languages and any letter case, for that Frequency."""
    return _keys_by_title().get(fold(name), name)


@cache
def _keys_by_title() -> dict[str, str]:
    return keys_by_title(TITLES, fold)


# By the status in which a reopened return leaves the character.
ARRIVALS = {
    "returning": _("The character left it slipped, so the return made elsewhere waits for the Navigator."),
    "slipped": _("The character left it slipped, and is slipped again until the Navigator agrees to a return."),
}
