from celery import shared_task

from config.common import queues
from config.common.batches import in_batches

STRETCH_SECONDS = 10


@shared_task(name="reminders.tasks.send_due")
def send_due() -> None:
    from reminders import sending  # here, so that only this worker loads the push library

    if not in_batches(sending.send_some, STRETCH_SECONDS, rests=False):
        queues.send("reminders.tasks.send_due", queue="proofs")  # after whatever else is waiting
