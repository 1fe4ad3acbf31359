from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

import pytest
import time_machine
from allauth.account.models import EmailAddress
from django.test import Client

from accounts.models import User
from reminders import channels, subscriptions, tasks
from reminders.models import Reminder
from tests.leaderboards.support import march
from tests.support.api import Api, ok, refusal
from tests.support.deals import make_daily
from tests.support.push import PushService
from tests.support.puzzles import make_puzzle, solve
from tests.support.server import Installation, wait_for


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(march(1)) as clock:
        yield clock


@pytest.fixture
def service(settings):
    with PushService() as service:
        settings.PUSH_HOSTS = [service.host]
        yield service


@pytest.fixture
def send_at(clock):
    def send(moment):
        clock.move_to(moment)
        tasks.send_due()

    return send


def ask(caller, service, name="browser", **more):
    body = {"channel": "push", "hour": 18, "subscription": service.subscription(name), **more}
    return caller.post("/me/reminders", body)


def verify(member):
    user = User.objects.get(username=member.username)
    return EmailAddress.objects.create(user=user, email="ada@example.org", verified=True)


def test_a_push_comes_once_a_day_at_the_players_own_hour(guest, service, send_at):
    make_puzzle(days_ago=0)
    ok(ask(guest, service, hour=9, time_zone="America/New_York"))
    send_at(march(1, 13, 59))
    assert service.requests == []
    send_at(march(1, 14))
    send_at(march(1, 14, 1))
    [message] = service.messages(signed_by=ok(guest.get("/me/reminders"))["push_key"])
    assert "send the 6 of diamonds home in 6 moves" in message["body"]
    assert message["url"] == "http://testserver/"
    send_at(march(13, 14))
    assert Reminder.objects.get().due_at == march(14, 13)  # the clocks have gone forward
    assert len(service.requests) == 2


def test_an_hour_that_the_clocks_skip_or_repeat_comes_once():
    reminder = Reminder(hour=1, time_zone="Europe/London")
    for day in (datetime(2027, 3, 28, tzinfo=UTC), datetime(2027, 10, 31, tzinfo=UTC)):
        _, first = reminder.last_and_next(day - timedelta(hours=12))
        _, second = reminder.last_and_next(first)
        assert first.date() == day.date()
        assert second - first >= timedelta(hours=23)


def test_it_is_skipped_for_whoever_has_played_today(service, send_at, visitor):
    players = {name: Api().sign_up() for name in ("daily", "puzzle", "practice", "banned")}
    for name, player in players.items():
        ok(ask(player, service, name))
    make_daily()
    players["daily"].start("daily")
    solve(players["puzzle"], make_puzzle(days_ago=0))
    players["practice"].start(seed="1")
    User.objects.filter(username=players["banned"].username).update(is_active=False)
    send_at(march(1, 18))
    assert len(service.requests) == 1
    send_at(march(2, 18))
    assert len(service.requests) == 4


def test_one_that_is_hours_late_is_not_sent(guest, service, send_at):
    ok(ask(guest, service))
    send_at(march(1, 20, 1))
    assert (service.requests, Reminder.objects.get().due_at) == ([], march(2, 18))


@pytest.mark.parametrize(
    ("status", "tries", "is_kept"),
    [(410, 1, False), (403, 1, True), (503, 2, True), (None, 2, True)],
)
def test_a_service_that_refuses_or_is_silent(
    guest, service, send_at, monkeypatch, status, tries, is_kept
):
    monkeypatch.setattr(channels, "TIMEOUT_SECONDS", 0.5)
    ok(ask(guest, service))
    service.status = status
    send_at(march(1, 18))
    service.status = 201
    for minute in (5, 11, 22):
        send_at(march(1, 18, minute))
    assert (len(service.requests), Reminder.objects.exists()) == (tries, is_kept)


def test_one_that_cannot_be_sent_costs_the_others_nothing(guest, service, send_at):
    for name in ("spoilt", "sound"):
        ok(ask(guest, service, name))
    Reminder.objects.filter(endpoint__endswith="spoilt").update(p256dh="B" + "A" * 86)
    service.status = 503
    send_at(march(1, 18))
    send_at(march(1, 18, 11))
    assert len(service.requests) == 2


def test_nothing_goes_to_a_host_that_is_not_listed(guest, service, send_at, settings):
    with PushService() as other:
        assert refusal(ask(guest, other)) == (400, "invalid")
        ok(ask(guest, service))
        service.status, service.location = 307, other.subscription()["endpoint"]
        send_at(march(1, 18))
        assert (len(service.requests), other.requests) == (1, [])
    settings.PUSH_HOSTS = []
    send_at(march(2, 18))
    assert len(service.requests) == 1


@pytest.mark.parametrize(
    ("endpoint", "is_known"),
    [
        ("https://push.example/a:b-c_d?e=%2f", True),
        ("https://eu.many.example/a", True),
        ("http://push.example/a", False),
        ("https://push.example:8443/a", False),
        ("https://push.example.other.example/a", False),
        ("https://sub.push.example/a", False),
        ("https://a..many.example/a", False),
        ("https://toomany.example/a", False),
        ("https://push.example@other.example/a", False),
        ("https://other.example\\@push.example/a", False),
        ("https://other.example#.many.example/a", False),
        ("https://push.example/a\n", False),
    ],
)
def test_which_addresses_are_a_listed_service(settings, endpoint, is_known):
    settings.PUSH_HOSTS = ["push.example", " .many.example"]
    assert subscriptions.is_known_service(endpoint) == is_known


def test_bad_input_is_refused(guest, service):
    good = service.subscription()
    for change in (
        {"hour": 24},
        {"hour": "9"},
        {"time_zone": "../etc/passwd"},
        {"channel": "pigeon"},
        {"subscription": {"endpoint": good["endpoint"]}},
        {"subscription": good | {"keys": good["keys"] | {"p256dh": "B" + "A" * 86}}},
        {"subscription": good | {"keys": good["keys"] | {"auth": "é"}}},
    ):
        assert refusal(ask(guest, service, **change)) == (400, "invalid"), change
    assert refusal(guest.post("/me/reminders", {"channel": "push", "hour": 1})) == (400, "invalid")
    for number in range(10):
        ok(ask(guest, service, str(number)))
    assert refusal(ask(guest, service)) == (409, "full")
    assert ok(ask(guest, service, "3", hour=7))["hour"] == 7


def test_it_is_stopped_by_its_player_or_its_own_link(guest, member, service, send_at):
    first, second = ok(ask(guest, service, "first")), ok(ask(guest, service, "second", hour=19))
    member.delete(f"/me/reminders/{second['id']}")
    send_at(march(1, 18))
    stop = urlsplit(service.messages(subscriptions.public_key())[0]["stop"]).path
    stranger = Client(enforce_csrf_checks=True)
    stranger.get(stop)
    assert ok(guest.get("/me/reminders"))["reminders"] == [first, second]
    for _ in range(2):
        assert "has stopped" in stranger.post(stop).text
    assert ok(guest.sign_in(member.username).get("/me/export"))["reminders"] == [second]
    assert member.delete(f"/me/reminders/{second['id']}").status_code == 204
    assert not Reminder.objects.exists()


def test_mail_goes_only_to_a_verified_address(member, guest, smtp, send_at):
    wish = {"channel": "mail", "hour": 18}
    for caller in (guest, member):
        assert refusal(caller.post("/me/reminders", wish)) == (403, "forbidden")
    address = verify(member)
    ok(member.post("/me/reminders", wish))
    smtp.reply = "451 Try later"
    send_at(march(1, 18))
    smtp.reply = "250 OK"
    send_at(march(1, 18, 11))
    [mail] = smtp.received
    stop = mail["List-Unsubscribe"].strip("<> ")
    assert (mail["To"], mail["List-Unsubscribe-Post"]) == (
        address.email,
        "List-Unsubscribe=One-Click",
    )
    assert stop.endswith(Reminder.objects.get().stop_code)
    assert stop in mail.get_content()

    address.delete()
    send_at(march(2, 18))
    assert (len(smtp.received), Reminder.objects.exists()) == (1, False)


def test_a_real_worker_sends_them(tmp_path, service):
    with Installation(tmp_path, LONGWOOD_PUSH_HOSTS=service.host) as site:
        site.run("migrate")
        site.listen("web")
        player = site.visitor().become_guest()
        hour = int(site.python("from django.utils import timezone; print(timezone.now().hour)"))
        ok(ask(player, service, hour=hour))
        site.python("Reminder.objects.update(due_at='2020-01-01T00:00Z')")
        site.start("worker", "proofs")
        beat = "from django.conf import settings; from config.celery import app;"
        site.python(beat + "app.send_task(settings.CELERY_BEAT_SCHEDULE['send reminders']['task'])")
        wait_for(lambda: service.requests, seconds=240)
        [message] = service.messages(signed_by=ok(player.get("/me/reminders"))["push_key"])
        assert message["url"] == f"{site.url}/"
