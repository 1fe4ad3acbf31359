"""Celery's file-system broker, made to outlast a crash, a power cut and a full disk.

Kombu writes a message under its final name, so a worker can read it half written, and crash. It
also crashes on any file that a power cut has left empty. Messages are not worth a sync to the disk,
since whatever is lost is sent again.
"""

import logging
import time
import uuid
from contextlib import suppress
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.exceptions import OperationalError as BrokerError
from kombu.transport import filesystem, virtual
from kombu.utils.json import dumps, loads

ABANDONED_AFTER = 60  # seconds, for a draft whose writer was killed

logger = logging.getLogger(__name__)


class Channel(filesystem.Channel):
    # We send straight to queues, so the table of routes can stay in memory and not in a file.
    supports_fanout = False
    get_table = virtual.Channel.get_table  # type: ignore[assignment]

    def basic_consume(self, *args: Any, **kwargs: Any) -> Any:
        for draft in Path(self.data_folder_in).glob("*.draft"):
            with suppress(FileNotFoundError):
                if draft.stat().st_mtime < time.time() - ABANDONED_AFTER:
                    draft.unlink()
        return super().basic_consume(*args, **kwargs)

    def _put(self, queue: str, payload: Any, **kwargs: Any) -> None:  # type: ignore[override]
        draft = Path(self.data_folder_out, f"{time.time_ns()}_{uuid.uuid4()}.draft")
        try:
            draft.write_text(dumps(payload))
            draft.rename(draft.with_suffix(f".{queue}.msg"))
        except OSError as error:
            with suppress(OSError):
                draft.unlink()
            raise BrokerError(f"Cannot write to the queue: {error.strerror}") from error

    def _get(self, queue: str) -> Any:  # type: ignore[override]
        for file in sorted(Path(self.data_folder_in).glob(f"*.{queue}.msg")):
            try:
                content = file.read_bytes()
                file.unlink()  # which only one of the workers can do
                return loads(content)
            except FileNotFoundError:
                pass
            except ValueError:
                logger.warning("Dropped a damaged message from the queue %s.", queue)
        raise Empty


class Transport(filesystem.Transport):
    Channel = Channel
