"""What an action returns, and the scratch copy on which it works."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from dice.cortex.names import swap
from dice.cortex.state import NO_SCENE, Challenge, Scene, Sheet
from dice.cortex.stored import Json, plain
from dice.cortex.traits import Trait


@dataclass(frozen=True)
class Result:
    """The state after an action, and its `outcome` as plain JSON, which always lists `consequences`.

    `sheets` holds the acting character's first, then any other that changed. `scene` is None if it did not change.
    """

    outcome: Json
    sheets: tuple[Sheet, ...] = ()
    scene: Scene | None = None
    threw_dice: bool = False

    @property
    def sheet(self) -> Sheet:
        return self.sheets[0]


class Draft:
    """One sheet as an action changes it. Drafts of one action share their list of consequences."""

    def __init__(self, sheet: Sheet, consequences: list[Json]) -> None:
        self.before = self.sheet = sheet
        self.consequences = consequences

    def edit(self, **changes: Any) -> None:
        if changes.get("test") or changes.get("open_roll"):
            # Any new test or roll makes the last contest old news.
            changes["contest_end"] = None
        self.sheet = replace(self.sheet, **changes)

    def edit_trait(self, trait: Trait, **changes: Any) -> Trait:
        edited = replace(trait, **changes)
        self.edit(traits=swap(self.sheet.traits, trait, edited))
        return edited

    def set_status(self, status: str) -> None:
        if self.sheet.status != status:
            self.edit(status=status)
            self.note("rejoined" if status == "active" else status)

    def note(self, kind: str, **facts: object) -> None:
        self.consequences.append({"kind": kind, "character": self.sheet.name, "character_id": self.sheet.id, **facts})


class Play:
    """An action under way: the scene, and a draft of each sheet that it may touch."""

    def __init__(self, sheet: Sheet | None = None, scene: Scene = NO_SCENE, others: Sequence[Sheet] = ()) -> None:
        self.consequences: list[Json] = []
        self.scene_before = self.scene = scene
        self.threw_dice = False
        self.actors = [Draft(sheet, self.consequences)] if sheet else []
        self.others = [Draft(other, self.consequences) for other in others if not sheet or other.id != sheet.id]

    @property
    def actor(self) -> Draft:
        return self.actors[0]

    def draft_of(self, id: str | None) -> Draft | None:
        return next((draft for draft in self.actors + self.others if draft.sheet.id == id), None)

    def note(self, kind: str, **facts: object) -> None:
        self.consequences.append({"kind": kind, **facts})

    def put_challenge(self, old: Challenge | None, new: Challenge) -> None:
        self.scene = replace(self.scene, challenges=swap(self.scene.challenges, old, new))

    def result(self, **facts: object) -> Result:
        drafts = self.actors + [draft for draft in self.others if draft.sheet != draft.before]
        return Result(
            outcome=plain({**facts, "consequences": self.consequences}),
            sheets=tuple(draft.sheet for draft in drafts),
            scene=None if self.scene == self.scene_before else self.scene,
            threw_dice=self.threw_dice,
        )
