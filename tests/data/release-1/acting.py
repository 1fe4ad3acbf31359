"""The means of `story.py`: callers, deals, moves, and what staff and workers do in release 1."""

import hashlib
import itertools
from datetime import timedelta

from django.contrib.auth.models import Group, Permission
from django.test import Client

from accounts.models import User
from games import dailies, rules, solving
from games.models import Deal
from tests.support.api import PASSWORD, Api, ok

_seeds = (hashlib.sha256(bytes([number])).hexdigest()[:32] for number in itertools.count())


class Browser(Api):
    """A caller with a cookie in place of a token."""

    CSRF = "c" * 32

    def __init__(self):
        self.session = ""

    @property
    def headers(self):
        cookie = f"csrftoken={self.CSRF}; sessionid={self.session}"
        return {"Cookie": cookie, "X-CSRFToken": self.CSRF}

    def send(self, *request):
        response = super().send(*request)
        if "sessionid" in response.cookies:
            self.session = response.cookies["sessionid"].value
        return response

    def _authenticate(self, action, username, **more):
        body = {"username": username, "password": PASSWORD, **more}
        ok(self.post(f"/api/auth/browser/v1/auth/{action}", body))
        return self


class Moderator(Browser):
    """Staff with a group's permissions, which name models, and not a superuser's."""

    def appoint(self, username):
        self.sign_up(username)
        group = Group.objects.create(name="Moderators")
        rights = ["change_result", "change_daily", "add_outage", "change_user"]
        group.permissions.set(Permission.objects.filter(codename__in=rights))
        group.user_set.add(User.objects.get(username=username))
        User.objects.filter(username=username).update(is_staff=True)
        return self

    def submit(self, path, **form):
        assert Client().post(f"/admin/{path}", form, headers=self.headers).status_code == 302

    def act(self, path, action, row):
        self.submit(path, action=action, _selected_action=row.pk)


def winning_lines(variant, count=1):
    """A new seed, and lines that win it, shortest first. Each opens in its own way."""
    variant = rules.VARIANTS[variant]
    for seed in _seeds:
        lines = []
        for draws in range(0, 3 * count, 3):
            opening = (rules.DRAW,) * draws
            position = rules.replay(rules.deal(variant, seed), opening)
            found = solving.solve(position, auto_home=variant.auto_home, positions=300_000)
            if found.line:
                lines.append([str(move) for move in opening + found.line])
        if len(lines) == count:
            return seed, sorted(lines, key=len)
    raise AssertionError


def prove(kind, variant, day=None, difficulty="medium", lines=1):
    """Stores a deal as a worker would, with the longest of the lines as its solution."""
    seed, found = winning_lines(variant, lines)
    deal = Deal.objects.create(
        kind=kind,
        variant=variant,
        seed=seed,
        difficulty=difficulty if rules.VARIANTS[variant].headline else "",
        solution=" ".join(found[-1]),
        date=day,
        closes_at=dailies.closes_at(day) if day else None,
    )
    return deal, *found


def play(clock, caller, game, moves, ms=1501):
    """Makes the moves at that pace, and returns the game after them."""
    for move in moves:
        clock.shift(timedelta(milliseconds=ms))
        command_id = f"step {game['version'] + 1}"
        game = ok(caller.command(game, "move", move=move, id=command_id))
    return game
