"""Work on a file can take a minute, so it waits for its turn and leaves room for everyone's clicks."""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import connection
from django.http import HttpRequest
from django.utils.translation import gettext as _

from core.refusals import Refused

# In each worker. A user has one file running at a time, so nobody's files hold up everyone else's.
MAX_RUNNING = 2
MAX_QUEUED = 16
MAX_QUEUED_EACH = 8
# The last places are kept for users who have none.
KEPT_PLACES = 4
MAX_WAIT_SECONDS = 300
RETRY_SECONDS = 10
STRETCH_SECONDS = 0.005

T = TypeVar("T")


class Busy(Refused):
    def __init__(self) -> None:
        super().__init__("rate_limited", _("The server is busy with other files. Try again in a moment."))


class Stopping(Refused):
    def __init__(self) -> None:
        super().__init__("unavailable", _("The server is stopping. Try again in a moment."))


class Sender:
    """Who sent a request. They may hang up before it is answered."""

    KEY = "stepdice.sender"
    gone = False

    @classmethod
    def of(cls, request: HttpRequest) -> "Sender":
        return request.META.get(cls.KEY) or cls()

    def hang_up(self) -> None:
        self.gone = True
        queue.wake()

    def check(self) -> None:
        if self.gone:
            raise Busy


class Queue:
    def __init__(self) -> None:
        self.changed = threading.Condition()
        # Users' ids. The queued include the running.
        self.queued: list[str] = []
        self.running: set[str] = set()
        self.closed = False

    @contextmanager
    def turn(self, user: AbstractBaseUser, sender: Sender | None = None) -> Iterator[None]:
        """Give the `sender` of work that stores nothing: it leaves the queue when they hang up."""
        if not connection.in_atomic_block:
            # Those who wait must not empty PostgreSQL's pool.
            connection.close()
        self._enter(user.pk, sender or Sender())
        try:
            yield
        finally:
            with self.changed:
                self.queued.remove(user.pk)
                self.running.remove(user.pk)
                self.changed.notify_all()

    def close(self) -> None:
        """Refuses all that waits, and ends throttled work. Safe from a signal handler."""
        self.closed = True
        self.wake()

    def check_open(self) -> None:
        if self.closed:
            raise Stopping

    def wake(self) -> None:
        with self.changed:
            self.changed.notify_all()

    def _enter(self, id: str, sender: Sender) -> None:
        with self.changed:
            places = MAX_QUEUED - KEPT_PLACES if id in self.queued else MAX_QUEUED
            if len(self.queued) >= places or self.queued.count(id) >= MAX_QUEUED_EACH:
                raise Busy
            self.queued.append(id)
            self.changed.wait_for(lambda: self.closed or sender.gone or self._has_room_for(id), MAX_WAIT_SECONDS)
            if self.closed or sender.gone or not self._has_room_for(id):
                self.queued.remove(id)
                raise Stopping if self.closed else Busy
            self.running.add(id)

    def _has_room_for(self, id: str) -> bool:
        return len(self.running) < MAX_RUNNING and id not in self.running


queue = Queue()


def is_queued(method: str, path: str) -> bool:
    """Whether a request's view may wait for a turn, and so must not take a thread that clicks need."""
    return "/export/" in path or (method in ("POST", "PUT") and path.endswith(("/import/", "/imports/", "/portrait/")))


def throttled(items: Iterable[T]) -> Iterator[T]:
    """Rests between items for as long as it has worked, so that clicks get the interpreter and SQLite's one lock.

    Never use it inside a transaction.
    """
    began = time.monotonic()
    for item in items:
        queue.check_open()
        yield item
        if (worked := time.monotonic() - began) > STRETCH_SECONDS:
            # The time may have gone in waiting for an item, which needs no rest.
            time.sleep(min(worked, 10 * STRETCH_SECONDS))
            began = time.monotonic()
