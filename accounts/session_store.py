"""Sessions that last for as long as they are used, at the cost of one write a day."""

from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.models import Session
from django.db import OperationalError
from django.utils import timezone

from accounts.models import Device

RENEWAL = timedelta(days=1)


def _expiry_if_renewed(ago: timedelta) -> datetime:
    return timezone.now() - ago + timedelta(seconds=settings.SESSION_COOKIE_AGE)


class SessionStore(db.SessionStore):
    # What it held, if it is being saved for its age.
    renewing = ""

    def load(self) -> dict[str, Any]:
        try:
            session = Session.objects.get(pk=self.session_key or "")
        except Session.DoesNotExist:
            session = None
        if session is None or session.expire_date <= timezone.now():
            # Django finds none either, and drops the key.
            return super().load()
        if session.expire_date < _expiry_if_renewed(RENEWAL):
            self.modified, self.renewing = True, session.session_data
        return self.decode(session.session_data)

    def save(self, must_create: bool = False) -> None:
        try:
            super().save(must_create)
        except UpdateError as error:
            # A renewal can wait for room on the disk. The page that was asked for is still shown.
            unchanged = self.renewing and self.decode(self.renewing) == dict(self.items())
            if not (unchanged and isinstance(error.__context__, OperationalError)):
                raise

    def cycle_key(self) -> None:
        """As Django's, but the device moves to the new key before the old one would take it along."""
        data, old = dict(self.items()), self.session_key
        self.create()
        self.update(data)
        if old:
            Device.objects.filter(session=old).update(session=self.session_key)
            self.delete(old)


def seen_within(period: timedelta) -> set[str]:
    """The ids of the users who may have made a request in that time."""
    sessions = Session.objects.filter(expire_date__gte=_expiry_if_renewed(period + RENEWAL))
    return {session.get_decoded().get(SESSION_KEY, "") for session in sessions.iterator()}
