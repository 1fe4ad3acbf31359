"""Sending a task to the workers by its name, so that the sender need not import it."""

import logging
from typing import Any

from celery import current_app
from kombu.exceptions import OperationalError as BrokerError

from config.common.breaker import Breaker

_broker = Breaker()

logger = logging.getLogger(__name__)


def send(task: str, *args: Any, queue: str, **options: Any) -> bool:
    """False if the broker did not take it."""
    if not _broker.may_try():
        return False
    try:
        current_app.send_task(task, args, queue=queue, retry=False, **options)
    except BrokerError as error:
        logger.error("The broker did not answer: %s", error)
        _broker.failed()
        return False
    _broker.worked()
    return True
