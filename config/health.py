from django.http import HttpRequest, JsonResponse
from kombu.exceptions import OperationalError as BrokerError

from accounts.refusals import DATABASE_ERRORS
from config.celery import app
from games.heartbeat import is_worker_up


def healthz(request: HttpRequest) -> JsonResponse:
    """200 while the database answers, since games can be played without the rest."""
    try:
        worker = is_worker_up()
        database = True
    except DATABASE_ERRORS:
        database = worker = False
    parts = {"database": database, "broker": _is_broker_up(), "worker": worker}
    body = {part: "ok" if is_up else "down" for part, is_up in parts.items()}
    return JsonResponse(body, status=200 if database else 503)


def _is_broker_up() -> bool:
    try:
        with app.connection_for_write() as broker:
            broker.ensure_connection(max_retries=0)
    except BrokerError:
        return False
    return True
