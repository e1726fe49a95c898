"""What belongs to one installation: its data folder, its secret key and where its assets lie."""

import hashlib
import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs
from django.core.exceptions import ImproperlyConfigured

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates, static files and catalogues inside this package; a checkout has them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent
KEY_FILE = "secret_key"


def data_dir() -> Path:
    folder = Path(os.environ.get("STEPDICE_DATA_DIR") or platformdirs.user_data_dir("stepdice")).expanduser()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise _unusable(folder, error) from error
    return folder.resolve()


def secret_key(folder: Path) -> str:
    """This machine's copy of the key. The database holds the one that counts: see `config.upgrade`."""
    path = folder / KEY_FILE
    try:
        if not path.exists() or not path.read_text().strip():
            keep_secret_key(folder, secrets.token_urlsafe(50))
        return path.read_text().strip()
    except OSError as error:
        raise _unusable(folder, error) from error


def keep_secret_key(folder: Path, key: str) -> None:
    with replacing(folder / KEY_FILE) as draft:
        draft.write_text(key)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft that only its owner can read, which takes the place of `path` once it is whole and on disk."""
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".part")
    os.close(descriptor)
    draft = Path(name)
    try:
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def static_fingerprint(version: str) -> str:
    """Changes whenever a static file or a bundle does, so that browsers may keep them for good."""
    digest = hashlib.sha256(version.encode() + Path(__file__).with_name("bundles.py").read_bytes())
    for path in sorted((ASSETS / "static").rglob("*.*")):
        if path.is_file():
            digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


def _unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Cannot keep data in {folder}: {error.strerror}. "
        "Set STEPDICE_DATA_DIR to a folder that this user can read and write."
    )
