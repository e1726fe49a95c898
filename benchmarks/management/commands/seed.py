"""Fills an empty database with tables in play, and prints who sits where as JSON."""

import json
from argparse import ArgumentParser
from collections import defaultdict
from typing import Any

from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.models import Session
from django.core.management.base import BaseCommand
from django.db import connection, transaction
from django.db.models import Model

from accounts.models import User
from accounts.session_store import SessionStore
from accounts.sessions import BACKEND
from campaigns.founding import found_campaign, new_table
from campaigns.models import Campaign
from config.upgrade import migrate
from core.ids import new_id
from sheets.cortex.examples import examples, scene
from sheets.cortex.models import Challenge, CortexSheet, SceneAsset, Stress, Trait
from sheets.creation import add_character
from sheets.models import Character
from sheets.supplies.models import Purse
from tables import indexing
from tables.models import Entry, Role, Seat, Table
from tables.registry import ACTIONS
from tables.write import perform

# In an order that satisfies their keys.
MODELS: tuple[Any, ...] = (User, Table, Seat, Campaign, Character, CortexSheet, Purse, Trait, Stress)
MODELS += (SceneAsset, Challenge, Entry)
FIRST_ENTRIES = 25
LONG_LOGS = (1_000, 100_000)
REPEAT_LOG = """
    WITH RECURSIVE laps(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM laps WHERE n < %s)
    INSERT INTO tables_entry (id, sequence, {columns})
    SELECT substr(table_id, 1, 6) || CAST(sequence + n * %s AS TEXT), sequence + n * %s, {columns}
    FROM tables_entry, laps WHERE table_id = %s
"""


class Command(BaseCommand):
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("tables", type=int)

    def handle(self, *, tables: int, **options: Any) -> None:
        migrate()
        with transaction.atomic():
            play()
            original = {model: list(model.objects.values()) for model in MODELS}
            copies = [copy(original) for _ in range(tables + len(LONG_LOGS))]
            for model in (*MODELS, Session):
                model.objects.bulk_create([row for rows in copies for row in rows[model]])
            for rows, length in zip(copies, LONG_LOGS, strict=False):
                lengthen(rows[Table][0], length)
        if connection.vendor == "postgresql":
            # As autovacuum would have by now.
            connection.cursor().execute("ANALYZE")
        self.stdout.write(json.dumps([describe(rows) for rows in copies]))


def play() -> None:
    """One table, through the write path: a GM and five players with a sheet each, a scene, steps and rolls."""
    gm, *players = users = [User.objects.create_guest(f"Player {number}") for number in range(6)]
    table = perform(found_campaign, user=gm, subject_id=new_table(gm), data={"name": "The Salt Road"}).subject
    Seat.objects.bulk_create(Seat(table=table, user=user, role=Role.PLAYER) for user in players)
    for user in users:
        perform(add_character, user=user, subject_id=table.id, data=examples()[0] | {"campaign": table.id})
    for name, data in scene():
        perform(ACTIONS["campaigns", name], user=gm, subject_id=table.id, data=data)
    roll = {"distinction": "Exiled knight", "ability": "Might", "motive": "Duty", "difficulty": "2d8", "auto": True}
    characters = list(Character.objects.all())
    for turn in range(FIRST_ENTRIES - Entry.objects.count()):
        character = characters[turn % 6]
        name, data = ("cortex/plot-points", {"by": 1}) if 6 <= turn < 12 else ("cortex/roll", roll)
        perform(ACTIONS["characters", name], user=character.owner, subject_id=character.id, data=data)


def copy(original: dict[type[Model], list[dict[str, Any]]]) -> dict[Any, list[Any]]:
    """The same table under new ids, with everyone signed in."""
    ids = {row["id"]: new_id() for rows in original.values() for row in rows}
    ids[original[Campaign][0]["invite_code"]] = new_id()
    rows: dict[Any, list[Any]] = defaultdict(list)
    for model, stored in original.items():
        for row in stored:
            rows[model].append(model(**{k: ids.get(v, v) if isinstance(v, str) else v for k, v in row.items()}))
    for entry in rows[Entry]:
        entry.touched = " ".join(ids.get(scope, scope) for scope in entry.touched.split())
    store = SessionStore()
    for user in rows[User]:
        data = {SESSION_KEY: user.id, BACKEND_SESSION_KEY: BACKEND, HASH_SESSION_KEY: user.get_session_auth_hash()}
        rows[Session].append(Session(user.id, store.encode(data), store.get_expiry_date()))
    return rows


def lengthen(table: Table, length: int) -> None:
    columns = [f'"{field.column}"' for field in Entry._meta.concrete_fields if field.name not in ("id", "sequence")]
    laps = length // table.sequence
    with connection.cursor() as cursor:
        cursor.execute(REPEAT_LOG.format(columns=", ".join(columns)), [laps - 1, *[table.sequence] * 2, table.id])
    table.sequence *= laps
    table.save()
    indexing.remake_blocks(table.id)


def describe(rows: dict[Any, list[Any]]) -> list[dict[str, Any]]:
    """The table's members, the GM first."""
    table, roles = rows[Table][0], {seat.user_id: seat.role for seat in rows[Seat]}
    return [
        {
            "session": character.owner_id,
            "table": table.id,
            "character": character.id,
            "seen": table.sequence,
            "traits": [
                {"id": trait.id, "set": trait.set, "die": trait.die}
                for trait in rows[Trait]
                if trait.character_id == character.id
            ],
        }
        for character in sorted(rows[Character], key=lambda each: roles[each.owner_id] != Role.GM)
    ]
