"""The price list, and what XP or sessions buy from it (P21)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from dice.cortex.creation import clean_sheet
from dice.cortex.growth import resize, set_die
from dice.cortex.ladder import stepped
from dice.cortex.milestones import gain_xp
from dice.cortex.names import clean_name, find, swap
from dice.cortex.namesakes import check_new_names
from dice.cortex.recalling import unspent_record
from dice.cortex.result import Draft, Play, Result
from dice.cortex.rulesets import Price, Ruleset
from dice.cortex.state import Sheet
from dice.cortex.traits import NO_DIE, Sfx, Trait
from dice.names import fold
from dice.refusal import Invalid, Refusal

# A step up, in sessions, by the die that would oppose it in Growth (C29).
_STEP_COSTS = {12: 3, 8: 2, 6: 1}
XP_A_SESSION = 5
NEW_TRAIT_DIE = 6


def _standard(ruleset: Ruleset) -> Iterator[Price]:
    for each in ruleset.sets:
        if die := set_die(ruleset, each.key):
            yield Price("step_up", _STEP_COSTS[die], each.key)
        if not each.prime:
            yield Price("add_trait", 1 if die == 6 else 2, each.key)
        if any(trait.get("traits") for trait in each.traits):
            yield Price("add_sub_trait", 1 if each.prime else 2, each.key)
    yield Price("sfx", 2)


def _standard_prices(ruleset: Ruleset) -> tuple[Price, ...]:
    unit = XP_A_SESSION if ruleset.advancement == "milestones" else 1
    return tuple(replace(each, cost=each.cost * unit) for each in _standard(ruleset))


def price_list(ruleset: Ruleset) -> tuple[Price, ...]:
    if not ruleset.has_prices:
        return ()
    return _standard_prices(ruleset) if ruleset.prices is None else ruleset.prices


def funds(sheet: Sheet) -> int:
    """Its XP, or its sessions that are not spent."""
    return sheet.xp if sheet.ruleset.advancement == "milestones" else sum(not each.spent for each in sheet.sessions)


def traits_for(sheet: Sheet, price: Price) -> tuple[Trait, ...]:
    """Those that the purchase could step up, or go under, or go on."""
    match price.buys:
        case "step_up":
            return tuple(trait for trait in sheet.traits_in(price.set) if 0 < trait.die < 12)
        case "add_sub_trait":
            return tuple(trait for trait in sheet.traits_in(price.set) if not trait.parent)
        case "sfx":
            return tuple(trait for trait in sheet.traits if trait.set in sheet.ruleset.by_key)
    return ()


def affordable(sheet: Sheet) -> tuple[Price, ...]:
    held = funds(sheet)
    paid = (each for each in price_list(sheet.ruleset) if each.cost <= held)
    return tuple(each for each in paid if each.buys in ("add_trait", "other") or traits_for(sheet, each))


def _price(sheet: Sheet, key: str) -> Price:
    if not sheet.ruleset.has_prices:
        raise Invalid("no_prices", rule="P21")
    for price in price_list(sheet.ruleset):
        if fold(key) in (fold(price.id), fold(price.name or price.id)):
            return price
    raise Invalid("unknown_price", rule="P21")


def _spend_sessions(draft: Draft, cost: int, keys: Sequence[str]) -> None:
    """By default, those that were recalled already, then the oldest."""
    sheet = draft.sheet
    if (held := funds(sheet)) < cost:
        raise Refusal("not_enough_sessions", rule="P21", cost=cost, held=held)
    unspent = sorted((each for each in sheet.sessions if not each.spent), key=lambda each: not each.recalled)
    spent = list(dict.fromkeys(unspent_record(sheet, key) for key in keys)) or unspent[:cost]
    if len(spent) != cost:
        raise Invalid("session_count", rule="P21", cost=cost)
    draft.edit(sessions=tuple(replace(each, spent=True) if each in spent else each for each in sheet.sessions))
    draft.note("sessions_spent", numbers=sorted(each.number for each in spent))


def _put_traits(draft: Draft, traits: tuple[Trait, ...]) -> None:
    draft.sheet = check_new_names(clean_sheet(replace(draft.sheet, traits=traits)), draft.sheet)


def _add_trait(draft: Draft, set: str, parent: Trait | None, id: str, name: str) -> None:
    if parent and parent.parent:
        raise Invalid("sub_traits_too_deep", rule="P2", name=name)
    die = NO_DIE if draft.sheet.ruleset.use_of(set) == "none" else NEW_TRAIT_DIE
    _put_traits(draft, (*draft.sheet.traits, Trait(id, set, name, die, parent=parent.id if parent else "")))
    draft.note("trait_gained", name=name, die=die or None)


def _gain_sfx(draft: Draft, trait: Trait, id: str, name: str) -> None:
    """One of that name that is locked is unlocked."""
    held = find(trait.sfx, name)
    new = replace(held, locked=False) if held and held.locked else Sfx(held.name if held else name, id=id)
    edited = replace(trait, sfx=swap(trait.sfx, held if held and held.locked else None, new))
    _put_traits(draft, swap(draft.sheet.traits, draft.sheet.any_trait(trait.id), edited))
    draft.note("sfx_gained", name=new.name, trait=trait.name)


def buy_advance(
    sheet: Sheet, key: str, *, id: str, trait: str | None = None, name: str = "", sessions: Sequence[str] = ()
) -> Result:
    """`trait` is one of `traits_for`. `name` and `id` are those of a new trait or SFX."""
    price, play = _price(sheet, key), Play(sheet)
    draft, target = play.actor, None
    if price.buys not in ("add_trait", "other"):
        if not trait:
            raise Invalid("price_needs_trait", rule="P21")
        target = sheet.trait(price.set, trait) if price.set else sheet.any_trait(trait)
        sheet.check_not_dropped(target)
    if sheet.ruleset.advancement == "sessions":
        _spend_sessions(draft, price.cost, sessions)
    elif sessions:
        raise Invalid("no_session_records", rule="P21")
    else:
        gain_xp(draft, -price.cost)
    if target and price.buys == "step_up":
        resize(draft, target, stepped(target.die, 1, name=target.name, rule="P21"))
    elif target and price.buys == "sfx":
        _gain_sfx(draft, target, id, clean_name(name))
    elif price.buys == "other":
        draft.note("bought", name=price.name)
    else:
        _add_trait(draft, price.set, target, id, clean_name(name))
    return play.result(price=price.id, cost=price.cost)
