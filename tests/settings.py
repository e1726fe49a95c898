import os
import tempfile

_folder = tempfile.TemporaryDirectory(prefix="stepdice-tests-", ignore_cleanup_errors=True)
os.environ["STEPDICE_DATA_DIR"] = _folder.name
os.environ["STEPDICE_RATE_LIMITS"] = "off"
# Playwright keeps an event loop running in the main thread.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

from config.settings import *  # noqa: E402, F403
from config.settings import DATABASES  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, so that the server's threads share it.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder.name}/test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"
    # Each savepoint has a new name, and would push a query out of the usual 128.
    DATABASES["default"]["OPTIONS"]["cached_statements"] = 4096

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise each test client begins by listing every static file.
WHITENOISE_AUTOREFRESH = True
