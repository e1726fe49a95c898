"""Milestones, XP and hero dice. No tool has fields for them, so players keep them as sets and traits."""

import re
from dataclasses import dataclass, field, replace

from dice.services import cortex, fold
from sheets.cortex.importers.foreign import Trait, TraitSet
from sheets.cortex.importers.vocabulary import is_hero_dice, is_xp, kind_of
from sheets.cortex.progress_documents import TRIGGERS
from sheets.imports.text import labelled
from tables.registry import Data

_TRIGGER = re.compile(r"^[-•* ]*(1|3|10) ?(?:xp|px|опыта)\b[ :.–—-]*", re.IGNORECASE | re.MULTILINE)


@dataclass(slots=True)
class KeptProgress:
    """It takes only what a sheet can hold whole. Anything else stays the trait that it was."""

    milestones: list[Data] = field(default_factory=list)
    hero_dice: list[int] = field(default_factory=list)
    has_hero_dice: bool = False
    xp: int | None = None

    def taken_from(self, sets: list[TraitSet]) -> list[TraitSet]:
        """The sets without those traits. A set that held nothing else goes too."""
        # XP are read last, since they are spent only where there are milestones.
        for takes in (self._takes_milestone, self._takes_hero_dice, self._takes_xp):
            left = [replace(each, traits=[trait for trait in each.traits if not takes(trait, each)]) for each in sets]
            sets = [new for old, new in zip(sets, left, strict=True) if new.traits or new.texts or not old.traits]
        return sets

    @property
    def options(self) -> Data:
        return {"hero_dice": self.has_hero_dice, "advancement": "milestones" if self.milestones else "none"}

    @property
    def held(self) -> Data:
        return {"milestones": self.milestones, "hero_dice": self.hero_dice, "xp": self.xp or 0}

    def _takes_milestone(self, trait: Trait, their_set: TraitSet) -> bool:
        if (their_set.kind or kind_of(their_set.name)) != "milestones" or not (triggers := _triggers(trait)):
            return False
        is_free = fold(trait.name) not in ("", *(fold(each["name"]) for each in self.milestones))
        if not is_free or len(trait.name) > cortex.MAX_NAME or len(self.milestones) >= cortex.MAX_MILESTONES:
            return False
        self.milestones.append({"name": trait.name, **triggers})
        return True

    def _takes_hero_dice(self, trait: Trait, their_set: TraitSet) -> bool:
        is_named = is_hero_dice(trait.name or their_set.name)
        if not is_named or trait != Trait(trait.name, trait.dice) or not set(trait.dice) <= set(cortex.LADDER):
            return False
        if len(self.hero_dice) + len(trait.dice) > cortex.MAX_HERO_DICE:
            return False
        self.hero_dice += trait.dice
        self.has_hero_dice = True
        return True

    def _takes_xp(self, trait: Trait, their_set: TraitSet) -> bool:
        # Foundry has no counters, so there the number is a text.
        number = trait.rating or trait.description
        is_bare = trait in (Trait(trait.name, rating=number), Trait(trait.name, description=number))
        if not (self.milestones and self.xp is None and is_xp(trait.name or their_set.name) and is_bare):
            return False
        if re.fullmatch(r"[0-9]{1,9}", number) and int(number) <= cortex.MAX_XP:
            self.xp = int(number)
        return self.xp is not None


def _triggers(trait: Trait) -> Data:
    """From lines such as “3 XP: when you…”, in its text or as its children. Empty if it holds anything more."""
    if trait.dice or trait.rating or trait.asides:
        return {}
    if any(child.sfx or child.children or child.asides for child in trait.children):
        return {}
    lines = [trait.text, *map(str, trait.sfx), *(labelled(child.name, child.text) for child in trait.children)]
    lead, *parts = _TRIGGER.split("\n".join(lines))
    triggers = {TRIGGERS[int(xp)]: " ".join(text.split()) for xp, text in zip(parts[::2], parts[1::2], strict=True)}
    fits = 2 * len(triggers) == len(parts) and all(len(text) <= cortex.MAX_STATEMENT for text in triggers.values())
    return triggers if fits and not lead.strip() else {}
