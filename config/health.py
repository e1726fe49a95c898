"""Healthy means that a click would be saved, which only a write can show."""

import shutil
import sqlite3

from django.conf import settings
from django.db import DatabaseError, InterfaceError, connection
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from config.models import HealthCheck

# One small write may still fit where an action's several pages do not.
MIN_FREE_BYTES = 1 << 20
LOCK_WAIT_MS = 100


def healthz(request: HttpRequest) -> HttpResponse:
    fault = _fault()
    return HttpResponse(f"{fault or 'ok'}\n", status=503 if fault else 200, content_type="text/plain")


def _fault() -> str:
    try:
        if connection.vendor != "sqlite":
            _write()
        elif shutil.disk_usage(settings.DATA_DIR).free < MIN_FREE_BYTES:
            return "the disk is full"
        else:
            _write_unless_busy()
    except (DatabaseError, InterfaceError):
        return "the database does not answer, or cannot be written"
    return ""


def _write() -> None:
    row = HealthCheck(id=1, time=timezone.now())
    HealthCheck.objects.bulk_create([row], update_conflicts=True, unique_fields=["id"], update_fields=["time"])


def _write_unless_busy() -> None:
    """SQLite has one writer at a time, and a long import is no ill health."""
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA busy_timeout")
        [usual] = cursor.fetchone()
        cursor.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_MS}")
        try:
            _write()
        except DatabaseError as error:
            if getattr(error.__cause__, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
                raise
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual}")
