"""The ready-made rulesets. The first is the default."""

from sheets.cortex import examples
from sheets.cortex.rulesets import hack
from sheets.cortex.words.terms import HACK_BLURB
from sheets.presets import Preset

PRESETS = {each.key: each for each in (Preset("hack", HACK_BLURB, lambda: hack().to_json(), examples.examples),)}
