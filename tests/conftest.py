import asyncio
import gc
import logging
import os
import shutil
import sqlite3
import time

import pytest
from aiosmtpd.controller import Controller
from django.core.cache import cache
from django.db import connection
from hypothesis import settings as hypothesis_settings
from playwright.sync_api import expect, sync_playwright

from leaderboards import moderation
from leaderboards.models import Outage
from tests.support import sorting
from tests.support.api import Api
from tests.support.mail import MailServer
from tests.support.server import Installation

DAY_SECONDS, LONGEST_TEST_SECONDS = 24 * 60 * 60, 90

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")

# Playwright keeps an event loop in this thread, which Django would take for an async caller.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"


def pytest_itemcollected(item):
    sorting.add_markers(item)


def pytest_collection_modifyitems(items):
    sorting.put_the_longest_first(items)


def pytest_collection_finish():
    gc.freeze()  # or every full collection would walk all that has been imported


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Hide Playwright's event loop from tests with no browser, as `async_to_sync` would refuse it.

    This cannot be a fixture. Django keeps separate connections with and without a running loop,
    so the loop must be gone before any fixture opens the test's transaction.
    """
    loop = asyncio._get_running_loop()
    if loop is None or "browser" in item.fixturenames:
        return (yield)
    asyncio._set_running_loop(None)
    try:
        return (yield)
    finally:
        asyncio._set_running_loop(loop)


def pytest_runtest_setup(item):
    has_servers = os.environ.get("DATABASE_URL") and os.environ.get("REDIS_URL")
    if item.get_closest_marker("servers") and not has_servers:
        pytest.skip("needs PostgreSQL and Redis: set DATABASE_URL and REDIS_URL")
    # Many tests start today's daily by the real clock, and then ask about "today".
    if (until_midnight := -time.time() % DAY_SECONDS) < LONGEST_TEST_SECONDS:
        time.sleep(until_midnight + 1)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """With LONGWOOD_NO_SKIPS set, as it is in CI, a skip fails."""
    report = yield
    if report.skipped and os.environ.get("LONGWOOD_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"Skipped: {report.longrepr[2]}"
    return report


@pytest.fixture
def visitor(db):
    """A caller with no session, through Django's test client."""
    cache.clear()
    return Api()


@pytest.fixture
def guest(visitor):
    return Api().become_guest()


@pytest.fixture
def member(visitor):
    return Api().sign_up()


@pytest.fixture
def few_variables(db):
    """SQLite as Django takes it to be. Builds allow from 999 variables to 250,000."""
    if connection.vendor != "sqlite":
        yield
        return
    connection.ensure_connection()
    usual = connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 999)
    yield
    connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, usual)


@pytest.fixture(params=["withdrawn", "outage"])
def set_void(request):
    """Makes a daily void, or no longer, in each of the two ways."""

    def mark_outage(daily, void):
        if void:
            Outage.objects.create(date=daily.date)
        else:
            Outage.objects.filter(date=daily.date).delete()

    return moderation.set_withdrawn if request.param == "withdrawn" else mark_outage


@pytest.fixture
def smtp(settings):
    server = MailServer()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
    controller = Controller(server, "127.0.0.1", server.port, server_hostname="localhost")
    controller.start()
    yield server
    controller.stop()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real `longwood serve` that tests share. Its workers make dailies and puzzles."""
    settings = {"LONGWOOD_PUZZLES": "3", "TESTS_WAIT_FOR_PROOFS": "1"}
    with Installation(tmp_path_factory.mktemp("server"), **settings) as installation:
        installation.migrate()
        installation.listen()
        yield installation
        assert "Traceback" not in installation.log, installation.log


def find_chromium():
    # The headless shell is the same engine without the browser's own windows, and much quicker.
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    return next(filter(None, map(shutil.which, names)), None)


@pytest.fixture(scope="session")
def browser():
    if not (chromium := find_chromium()):
        pytest.skip("Chromium is not installed")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        loop = asyncio.get_running_loop()
        yield playwright.chromium.launch(executable_path=chromium)
        asyncio._set_running_loop(loop)  # the last test may have hidden it


@pytest.fixture
def open_page(browser, server):
    """Opens a page in a browser profile of its own; options are those of a Playwright context.

    The test fails on a script error or a console error, other than a refusal or a lost connection.
    """
    contexts, errors = [], []

    def note(message):
        expected = ("Failed to load resource", "WebSocket connection to")
        is_ours = "/static/" not in message.location["url"] or "WebSocket" in message.text
        if message.type == "error" and not (message.text.startswith(expected) and is_ours):
            errors.append(f"{message.text} ({message.location['url']})")

    def open_one(**options):
        # Storing the site for use offline is slow, so only a test that asks for it does.
        usual = {"base_url": server.url, "service_workers": "block"}
        context = browser.new_context(**usual | options)
        context.on("console", note)
        context.on("weberror", lambda problem: errors.append(problem.error))
        contexts.append(context)
        return context.new_page()

    yield open_one
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture
def skipped_rows():
    """The rows that have been logged as skipped, each as its table and its key in text."""
    return []


@pytest.fixture(autouse=True)
def no_row_is_skipped_unawares(request):
    """Going on past a bad row would hide a bug from any test that does not ask for the list."""
    is_expected = "skipped_rows" in request.fixturenames
    skipped = request.getfixturevalue("skipped_rows")

    def note(record):
        skipped.append((record.args[1], record.args[0]))
        return True

    logger = logging.getLogger("core.bad_rows")
    logger.addFilter(note)
    yield
    logger.removeFilter(note)
    assert is_expected or skipped == []
