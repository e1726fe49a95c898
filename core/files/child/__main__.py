import signal
from importlib import import_module

import django
from django.conf import settings

# Ctrl+C reaches the server's children too, and the server says all that is needed.
signal.signal(signal.SIGINT, signal.SIG_DFL)
settings.DATABASES["default"] = {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}
settings.DEBUG = False
django.setup()
import_module("core.files.child.jobs").serve()
