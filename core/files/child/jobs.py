"""Jobs come pickled on standard input, and their news and results leave on standard output."""

import os
import pickle
import signal
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any, BinaryIO

from django.apps import apps
from django.db import connection, transaction
from django.utils import translation

from core.files.processes import IDLE_SECONDS, Ending
from core.refusals import Refused, word
from dice.services import Refusal

# With the program's own code, it stays under 400 MB.
MAX_DATA_BYTES = 360 * 1024 * 1024
MAX_CPU_SECONDS = 600
# A longer job leaves a large heap, so the process ends after it.
REUSE_CPU_SECONDS = 1
# A whole campaign is done by then. A longer job gives way to the workers.
PROMPT_CPU_SECONDS = 10
# A third of a worker's share. Much less, and a busy server would hardly ever finish a file.
NICENESS = 5


class Limits:
    """Windows has none of these."""

    def __init__(self) -> None:
        if sys.platform == "linux":
            resource = import_module("resource")
            allowed, most = resource.getrlimit(resource.RLIMIT_DATA)
            if allowed == resource.RLIM_INFINITY or allowed > MAX_DATA_BYTES:
                resource.setrlimit(resource.RLIMIT_DATA, (MAX_DATA_BYTES, most))
        if sys.platform != "win32":
            signal.signal(signal.SIGVTALRM, lambda *_arguments: os.nice(NICENESS))
            signal.signal(signal.SIGALRM, lambda *_arguments: sys.exit())

    @contextmanager
    def job(self) -> Iterator[None]:
        self._set_timers(idle=0, prompt=PROMPT_CPU_SECONDS, most=MAX_CPU_SECONDS)
        yield
        # Well after the worker has stopped counting on this process.
        self._set_timers(idle=IDLE_SECONDS + 30, prompt=0, most=0)

    def _set_timers(self, *, idle: int, prompt: int, most: int) -> None:
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_REAL, idle)
            signal.setitimer(signal.ITIMER_VIRTUAL, prompt)
            signal.setitimer(signal.ITIMER_PROF, most)


def serve() -> None:
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    limits = Limits()
    _create_tables()
    try:
        while True:
            request = pickle.load(sys.stdin.buffer)
            began = time.process_time()
            with limits.job():
                ending = _do_job(answers, *request)
            del request
            ending.reusable = time.process_time() - began < REUSE_CPU_SECONDS
            _send(answers, ending)
    except (EOFError, pickle.UnpicklingError):
        # The worker has finished with this process, or has died.
        return
    except BrokenPipeError:
        os._exit(0)


def _create_tables() -> None:
    with connection.schema_editor() as editor:
        for model in apps.get_models():
            editor.create_model(model)


def _do_job(answers: BinaryIO, job: Callable[..., Any], arguments: tuple[Any, ...], language: str) -> Ending:
    with translation.override(language):
        try:
            # Rolled back, so that the next job finds nothing, and no foreign key is ever checked.
            with transaction.atomic():
                result = job(lambda news: _send(answers, news), *arguments)
                transaction.set_rollback(True)
            return Ending(result)
        except Refusal as refusal:
            details = refusal.details if isinstance(refusal, Refused) else {}
            return Ending(refusal={**details, "code": refusal.code, "message": word(refusal), "rule": refusal.rule})
        except MemoryError:
            os._exit(1)
        except BrokenPipeError:
            raise
        except Exception:
            return Ending(traceback=traceback.format_exc())


def _send(answers: BinaryIO, message: Any) -> None:
    pickle.dump(message, answers)
    answers.flush()
