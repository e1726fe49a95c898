from typing import Any

from django.db import models
from django.utils import timezone

from core import limits
from core.ids import ID_LENGTH
from tables.models import Table
from tables.rows import WHOLE, Row

MAX_SCENES = 300
# Of each kind, in one scene.
MAX_ITEMS = 30


class Status(models.TextChoices):
    PREPARED = "prepared"
    RUNNING = "running"
    ENDED = "ended"


class Scene(Row):
    """Players see only the name and the description, and only while it runs."""

    shapes_sheets = False

    table = models.ForeignKey(Table, models.CASCADE)
    name = models.CharField(max_length=limits.NAME)
    description = models.TextField(blank=True)
    gm_notes = models.TextField(blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.PREPARED)
    # {a Preparable's key: [items]}. Starting it makes rows of them, so a hidden one is nowhere that a player reads.
    contents = models.JSONField(default=dict)
    # While it runs: the ids of the items that are yet to be revealed.
    unrevealed = models.JSONField(default=list)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table"], condition=models.Q(status="running"), name="one_running_scene")
        ]

    @classmethod
    def part_of(cls, field: str | None, game: str) -> str:
        # The notes are never shown, so starting the scene does not rest on them.
        return WHOLE if field is None else "gm_notes" if field == "gm_notes" else "scene"

    @property
    def running(self) -> bool:
        return self.status == Status.RUNNING


class Foe(Row):
    """One that is on the table, for all to see."""

    shapes_sheets = False

    table = models.ForeignKey(Table, models.CASCADE)
    name = models.CharField(max_length=limits.NAME)
    # The scene that was running when it came, if any.
    scene_id = models.CharField(max_length=ID_LENGTH, blank=True)
    # [{id, name, dice}]
    traits = models.JSONField(default=list)
    stress = models.PositiveSmallIntegerField(null=True)
    out = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    @property
    def order(self) -> Any:
        return self.created, self.id
