"""Sending a task to the workers by its name, so that the sender need not import it."""

import logging
from typing import Any

from celery import current_app
from kombu.exceptions import OperationalError as BrokerError

logger = logging.getLogger(__name__)


def send(task: str, *args: Any, queue: str, **options: Any) -> bool:
    """False if the broker did not take it."""
    try:
        current_app.send_task(task, args, queue=queue, retry=False, **options)
    except BrokerError as error:
        logger.error("The broker did not answer: %s", error)
        return False
    return True
