"""The editor's options, each with its label and a line that explains it."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from sheets.cortex.words.terms import MOVES

USES = {
    "pool": (_("Rolled"), _("Its dice join the pool.")),
    "resource": (_("Resources"), _("Its dice are spent on a roll, and the best of them is added to the total.")),
    "none": (_("Not rolled"), _("It holds text, counters or boxes to tick.")),
}
SET_OPTIONS = {
    "prime": (_("Prime set"), _("Every roll takes one of its traits.")),
    "any_picks": (_("Any number at once"), _("Otherwise a second trait from it costs 1 PP.")),
    "statements": (_("Statements"), _("Each trait has a sentence that says what it means to the character.")),
    "constant_sum": (_("Constant sum"), _("When one of its traits falls for good, another rises.")),
}
SET_MOVES = {
    "hinder": (MOVES["hinder"], _("Roll a d4 in place of the trait, and gain 1 PP.")),
    "all_out": (MOVES["all_out"], _("Roll three of its die. It is a step lower until a rest.")),
    "challenge": (MOVES["challenge"], _("Go against its statement for three of its die. It is then a step lower.")),
    "trust": (MOVES["trust"], _("Leave its die unrolled, as the effect die.")),
    "split": (MOVES["split"], _("Roll its die as two or three smaller ones.")),
}
MOVE_NEEDS = {"challenge": _("Needs statements."), "trust": _("Needs the effect die.")}
PUSHES = {
    "off": (pgettext_lazy("pushing", "Never"), _("Stress never helps a roll.")),
    "free": (pgettext_lazy("pushing", "For free"), _("A player may add a stress die to a roll. It then steps up.")),
    "paid": (
        pgettext_lazy("pushing", "For 1 PP"),
        _("For 1 PP, a player adds a stress die to a roll. It then steps up."),
    ),
}
ADVANCEMENT = {
    "none": (pgettext_lazy("advancement", "None"), _("Traits change only when a sheet is edited.")),
    "growth": (_("Growth"), _("Characters collect dice in play, and roll them to raise a trait.")),
    "milestones": (_("Milestones"), _("Characters earn XP from their milestones, and spend it on a price list.")),
    "sessions": (_("Sessions"), _("Each session played can be recalled for 1 PP, or spent on a price list.")),
}
OPTIONS = {
    "trauma": (_("Trauma"), _("Stress past d12 leaves a lasting mark, besides taking the character out.")),
    "effect": (_("Effect die"), _("A die that is left out of the total says how much a success achieves.")),
    "complications": (
        _("Complications"),
        _("Named dice, such as Wanted d8, that join the opposition when they apply."),
    ),
    "doom": (_("Doom pool"), _("The GM rolls one pool in place of difficulty dice. Hitches feed it.")),
    "actions": (_("Action and reaction"), _("Whoever acts rolls first and wins a tie, then names who acts next.")),
    "hero_dice": (_("Hero dice"), _("A heroic success banks a die, which 1 PP adds to a later total.")),
    "hack": (
        _("The hack's own rules"),
        _("Motives can be re-evaluated, a heroic success offers a choice, and a rest gives Growth."),
    ),
}
