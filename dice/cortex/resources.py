"""Resource dice going and coming back (P6), and counters (P9)."""

from collections import Counter
from collections.abc import Sequence

from dice.cortex.ladder import MAX_COUNTER
from dice.cortex.pending import PoolDie
from dice.cortex.picks import find_resource
from dice.cortex.plot_points import spend
from dice.cortex.result import Draft, Play, Result
from dice.cortex.state import Sheet
from dice.cortex.traits import Trait
from dice.refusal import Invalid, Refusal


def _put_spent(draft: Draft, trait: Trait, spent: int) -> None:
    draft.edit_trait(trait, spent=spent)
    draft.note("resource", name=trait.name, had=trait.left, left=trait.count - spent)


def spend_resources(draft: Draft, dice: Sequence[PoolDie]) -> None:
    for id, count in Counter(die.id for die in dice).items():
        trait = draft.sheet.any_trait(id)
        _put_spent(draft, trait, trait.spent + count)


def regain_resource(sheet: Sheet, key: str, count: int = 1) -> Result:
    """1 PP for each die."""
    trait = find_resource(sheet, key)
    if count < 1:
        raise Invalid("resource_count", rule="P6")
    if count > trait.spent:
        raise Refusal("resource_not_spent", rule="P6", name=trait.name, spent=trait.spent)
    play = Play(sheet)
    spend(play.actor, count, "resource")
    _put_spent(play.actor, trait, trait.spent - count)
    return play.result(name=trait.name)


def restore_resources(draft: Draft) -> None:
    for trait in draft.sheet.traits:
        if trait.spent:
            _put_spent(draft, trait, 0)


def return_resources(party: Sequence[Sheet]) -> Result:
    """All that was spent comes back, as a session ends."""
    play = Play(others=party)
    for draft in play.others:
        restore_resources(draft)
    return play.result()


def count(sheet: Sheet, key: str, *, by: int | None = None, to: int | None = None) -> Result:
    """Moves a counter, or ticks so many boxes."""
    trait = sheet.any_trait(key)
    if trait.counter is None:
        raise Invalid("no_counter", rule="P9", name=trait.name)
    if (by is None) == (to is None):
        raise Invalid("by_or_to")
    after, most = trait.counter + (by or 0) if to is None else to, trait.boxes or MAX_COUNTER
    if not 0 <= after <= most:
        raise Refusal("off_counter", rule="P9", name=trait.name, limit=most)
    play = Play(sheet)
    play.actor.edit_trait(trait, counter=after)
    play.actor.note("counter", name=trait.name, had=trait.counter, left=after)
    return play.result(name=trait.name, counter=after)
