"""What follows when stress tracks get new names, all at once, so that two may swap."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from dice.cortex.names import BASIC_STRESSES, find_again
from dice.cortex.opposition import BURDENS
from dice.cortex.pending import OpenRoll, Test
from dice.cortex.reopening import KeptRoll, Standing
from dice.cortex.rulesets import Ruleset
from dice.cortex.state import Challenge, Sheet
from dice.cortex.stored import Json
from dice.cortex.traits import Stress, Trauma
from dice.names import by_name, fold
from dice.refusal import Invalid

Harm = TypeVar("Harm", Stress, Trauma)
Holder = TypeVar("Holder", Sheet, Standing)


@dataclass(frozen=True)
class Renaming:
    """`names` has each track's new name by its old one, both as they are stored."""

    names: Mapping[str, str]

    def name(self, name: str) -> str:
        old = by_name(self.names, name)
        return self.names[old] if old else name

    def held(self, harms: Sequence[Harm]) -> tuple[Harm, ...]:
        """One whose new name is taken keeps its old one, as does a special stress that would get a basic one's."""
        wanted = [self.name(each.name) for each in harms]
        going = {
            place
            for place, each in enumerate(harms)
            if wanted[place] != each.name
            and not (isinstance(each, Stress) and not each.basic and wanted[place] in BASIC_STRESSES)
        }
        while True:
            now: list[str] = [wanted[place] if place in going else each.name for place, each in enumerate(harms)]
            folded = [*map(fold, now)]
            # One that has to stay may be in the way of another.
            if not (blocked := {place for place in going if folded.count(folded[place]) > 1}):
                return tuple(replace(each, name=name) for each, name in zip(harms, now, strict=True))
            going -= blocked

    def stayed(self, sheet: Sheet) -> list[str]:
        """The names that `held` leaves on a sheet, though their tracks have new ones."""
        before: tuple[Stress | Trauma, ...] = (*sheet.stress, *sheet.trauma)
        after: tuple[Stress | Trauma, ...] = (*self.held(sheet.stress), *self.held(sheet.trauma))
        return [old.name for old, new in zip(before, after, strict=True) if new.name != self.name(old.name)]

    def sheet(self, sheet: Sheet) -> Sheet:
        traits = (
            replace(trait, sfx=tuple(replace(each, stress=self.name(each.stress)) for each in trait.sfx))
            for trait in sheet.traits
        )
        return replace(self._standing(sheet), traits=tuple(traits))

    def challenge(self, challenge: Challenge) -> Challenge:
        return replace(challenge, stress=challenge.stress and self.name(challenge.stress))

    def kept_roll(self, kept: KeptRoll) -> KeptRoll:
        return KeptRoll(
            tuple(map(self._standing, kept.before)),
            tuple(map(self._standing, kept.after)),
            kept.challenge_before and self.challenge(kept.challenge_before),
            kept.challenge_after and self.challenge(kept.challenge_after),
        )

    def traits(self, documents: Iterable[Json], settled: Iterable[Json] | None = None) -> list[Json]:
        """Traits as a document lists them. With `settled`, only the SFX costs that those have too."""
        known = None if settled is None else set(_costs(settled))

        def followed(trait: Json) -> Json:
            def sfx(each: Json) -> Json:
                follows = each.get("stress") and (known is None or _cost(trait, each) in known)
                return each | {"stress": self.name(each["stress"])} if follows else each

            lists = (("sfx", sfx), ("traits", followed))
            return trait | {name: [*map(change, trait[name])] for name, change in lists if name in trait}

        return [*map(followed, documents)]

    def ruleset(self, ruleset: Ruleset, before: Ruleset | None = None) -> Ruleset:
        """Its starting traits' SFX. A cost that differs from the one `before` was given by its new name already."""
        settled = [trait for each in before.sets for trait in each.traits] if before else None
        sets = (replace(each, traits=tuple(self.traits(each.traits, settled))) for each in ruleset.sets)
        return replace(ruleset, sets=tuple(sets))

    def _standing(self, holder: Holder) -> Holder:
        stress = self.held(holder.stress)
        return replace(
            holder,
            stress=stress,
            trauma=self.held(holder.trauma),
            test=holder.test and self._test(holder.test, holder.stress),
            open_roll=holder.open_roll and self._roll(holder.open_roll, holder.stress),
        )

    def _name_among(self, held: Sequence[Stress], id: str, name: str) -> str:
        """What names a held stress goes wherever that does."""
        found = find_again(held, id, name)
        return self.held(held)[held.index(found)].name if found else self.name(name)

    def _test(self, test: Test, held: Sequence[Stress]) -> Test:
        recovery = test.recovery
        if recovery and recovery.set in BURDENS:
            recovery = replace(recovery, name=self.name(recovery.name))
        return replace(
            test,
            stress=test.stress and self._name_among(held, test.stress_id, test.stress),
            recovery=recovery,
            opposing=tuple(
                replace(each, name=self.name(each.name)) if each.source in (*BURDENS, "trait_stress") else each
                for each in test.opposing
            ),
        )

    def _roll(self, roll: OpenRoll, held: Sequence[Stress]) -> OpenRoll:
        push = roll.moves.push
        return replace(
            roll,
            pool=tuple(
                replace(die, name=self._name_among(held, die.id, die.name)) if die.source == "stress" else die
                for die in roll.pool
            ),
            moves=replace(roll.moves, push=push and replace(push, name=self._name_among(held, push.id, push.name))),
            test=roll.test and self._test(roll.test, held),
        )


def _cost(trait: Json, sfx: Json) -> tuple[str, str, str]:
    return trait["name"], sfx["name"], sfx.get("stress", "")


def _costs(traits: Iterable[Json]) -> Iterator[tuple[str, str, str]]:
    for trait in traits:
        yield from (_cost(trait, each) for each in trait.get("sfx", ()))
        yield from _costs(trait.get("traits", ()))


def renaming(before: Ruleset, after: Ruleset, pairs: Iterable[tuple[str, str]]) -> Renaming:
    """Each pair is a track of `before` and one of `after`, and no track is in two."""
    names: dict[str, str] = {}
    for given_old, given_new in pairs:
        old, new = by_name(before.stress, given_old), by_name(after.stress, given_new)
        if old is None or new is None or old in names or new in names.values():
            raise Invalid("bad_track_renaming", name=given_old)
        names[old] = new
    return Renaming({old: new for old, new in names.items() if old != new})


def with_stress_on_traits(sheet: Sheet, before: Sheet) -> Sheet:
    """After an edit, each stress that lies on a trait goes by that trait's new name (P12)."""
    old = {trait.id: before.track_of(trait) for trait in before.stressable}
    pairs = ((old.get(trait.id), sheet.track_of(trait)) for trait in sheet.stressable)
    names = {was: now for was, now in pairs if was and was != now}
    return Renaming(names).sheet(sheet) if names else sheet
