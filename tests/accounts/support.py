from django.test import Client

from accounts.models import User
from tests.support.api import PASSWORD, Api

AUTH = "/api/auth/app/v1"


def try_to(action, username, **more):
    """The reply to a visitor's `signup` or `login`."""
    return Api().post(f"{AUTH}/auth/{action}", {"username": username, "password": PASSWORD, **more})


def browser_of(caller):
    browser = Client()
    browser.cookies["sessionid"] = caller.token
    return browser


def set_banned(username, is_banned=True):
    user = User.objects.get(username=username)
    user.is_active = not is_banned
    user.save()
