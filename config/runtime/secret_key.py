import fcntl
import os
import secrets
from pathlib import Path


def stored_secret_key(path: Path) -> str:
    """The key kept at `path`, which is made if the file is missing or empty."""
    with os.fdopen(os.open(path, os.O_RDWR | os.O_CREAT, 0o600), "r+") as file:
        fcntl.flock(file, fcntl.LOCK_EX)  # so that processes starting together agree on one key
        if not (key := file.read()):
            file.write(key := secrets.token_urlsafe(50))
            file.flush()
            os.fsync(file)
    return key
