"""The ready-made rulesets. The first is the default."""

from sheets.cortex import examples
from sheets.cortex.presets import classic, heist, rescue, supers, values
from sheets.cortex.rulesets import hack
from sheets.cortex.words.terms import HACK_BLURB, HACK_TITLE
from sheets.presets import Preset

HACK = Preset(
    "hack",
    HACK_TITLE,
    HACK_BLURB,
    lambda: hack().to_json(),
    examples.examples,
    examples.scene,
    examples.session,
    examples.scenes,
)
PRESETS = {each.key: each for each in (HACK, classic.PRESET, values.PRESET, supers.PRESET, rescue.PRESET, heist.PRESET)}
