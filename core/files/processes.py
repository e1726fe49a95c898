"""Runs a job in a child process, where it cannot hold the worker's interpreter or swell its memory."""

import atexit
import logging
import os
import pickle
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from core.files.queueing import Stopping, queue, throttled
from core.refusals import Refused, invalid

logger = logging.getLogger(__name__)
# A process takes a second to start, so one is kept this long for the next file.
IDLE_SECONDS = 60

Tell = Callable[[Any], None]
T = TypeVar("T")


@dataclass
class Ending:
    """A job's last message: its result, its refusal, or the traceback of its crash."""

    result: Any = None
    refusal: dict[str, Any] | None = None
    traceback: str = ""
    reusable: bool = True

    def unwrap(self) -> Any:
        if self.traceback:
            raise RuntimeError(f"A job failed in its process:\n{self.traceback}")
        if self.refusal:
            raise Refused(**self.refusal)
        return self.result


class Child:
    def __init__(self) -> None:
        # -P: a folder named `config` in the working directory must not be taken for ours.
        command = [sys.executable, "-P", "-m", "core.files.child"]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
        self.idle_since = time.monotonic()

    @property
    def ready(self) -> bool:
        return self.process.poll() is None and time.monotonic() - self.idle_since < IDLE_SECONDS

    def answers(self, request: Any) -> Iterator[Any]:
        assert self.process.stdin and self.process.stdout
        try:
            pickle.dump(request, self.process.stdin)
            self.process.stdin.flush()
            while True:
                yield pickle.load(self.process.stdout)
        except (BrokenPipeError, EOFError, pickle.UnpicklingError):
            if self.process.wait() in (-signal.SIGINT, -signal.SIGTERM):
                raise Stopping from None
            logger.warning("The process that reads files ended with status %s.", self.process.returncode)
            raise invalid(_("This file takes too much memory or time to read. Try a smaller one.")) from None

    def close(self) -> None:
        with suppress(BrokenPipeError):
            self.process.communicate()


# The queue bounds how many there can be.
_idle: list[Child] = []
_working: set[Child] = set()


def in_child(job: Callable[..., T], *arguments: Any, hear: Tell = lambda news: None) -> T:
    """`job(tell, *arguments)`, in the active language. Call it in a turn of the queue.

    The job is a module's function, and all that passes either way is pickled. What it tells, `hear` gets as it comes.
    """
    _working.add(child := _take_child())
    try:
        # A stop that came before this point did not see the child, whose first answer may be seconds away.
        queue.check_open()
        for answer in throttled(child.answers((job, arguments, get_language()))):
            if isinstance(answer, Ending):
                break
            hear(answer)
    except BaseException:
        child.process.kill()
        child.close()
        raise
    finally:
        _working.remove(child)
    if answer.reusable:
        child.idle_since = time.monotonic()
        _idle.append(child)
    else:
        child.close()
    return answer.unwrap()


def stop_jobs() -> None:
    for child in list(_working):
        child.process.terminate()


def _take_child() -> Child:
    with suppress(IndexError):
        while not (child := _idle.pop()).ready:
            child.close()
        return child
    return Child()


@atexit.register
def _close_idle() -> None:
    while _idle:
        _idle.pop().close()
