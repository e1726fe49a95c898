"""What becomes of a statement that was challenged (P5)."""

from dice.cortex.growth import resize
from dice.cortex.ladder import stepped
from dice.cortex.names import find
from dice.cortex.result import Play, Result
from dice.cortex.state import Sheet
from dice.cortex.traits import Trait
from dice.names import fold
from dice.refusal import Invalid, Refusal


def _challenged(sheet: Sheet, key: str) -> Trait:
    trait = sheet.any_trait(key)
    if not trait.challenged:
        raise Refusal("not_challenged", rule="P5", name=trait.name)
    return trait


def rewrite_statement(sheet: Sheet, key: str, statement: str) -> Result:
    """The trait regains every step that it lost by being challenged."""
    trait = _challenged(sheet, key)
    if fold(statement) in ("", fold(trait.statement)):
        raise Invalid("statement_unchanged", rule="P5")
    play = Play(sheet)
    after = play.actor.edit_trait(trait, statement=statement, challenged=0, shift=trait.shift + trait.challenged)
    play.actor.note("restored", set=trait.set, name=trait.name, before=trait.current, after=after.current)
    return play.result(name=trait.name, statement=statement)


def could_rise(sheet: Sheet, trait: Trait) -> tuple[Trait, ...]:
    """In a constant-sum set, the traits that could take the step that this one gives up."""
    own = sheet.ruleset.by_key.get(trait.set)
    beside = sheet.traits_in(trait.set) if own and own.constant_sum else ()
    return tuple(each for each in beside if each is not trait and each.parent == trait.parent and 0 < each.die < 12)


def keep_statement(sheet: Sheet, key: str, *, raised: str | None = None) -> Result:
    """One lost step is lost for good."""
    trait = _challenged(sheet, key)
    rivals = could_rise(sheet, trait)
    rising = (find(rivals, raised) or sheet.trait(trait.set, raised)) if raised else None
    if rising not in (rivals or (None,)):
        raise Invalid("one_must_rise" if rivals else "none_rises", rule="P5", name=trait.name)
    die = stepped(trait.die, -1, name=trait.name, rule="P5")
    play = Play(sheet)
    play.actor.edit_trait(trait, die=die, challenged=trait.challenged - 1, shift=trait.shift + 1)
    play.actor.note("trait", set=trait.set, name=trait.name, before=trait.die, after=die)
    if rising:
        resize(play.actor, rising, rising.die + 2)
    return play.result(name=trait.name)
