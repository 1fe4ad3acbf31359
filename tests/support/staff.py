"""Staff at the admin, through Django's test client."""

from django.test import Client

from accounts.models import User
from tests.support.api import Api


def signed_in(**powers):
    caller = Api().sign_up()
    User.objects.filter(username=caller.username).update(**powers)
    client = Client()
    client.cookies["sessionid"] = caller.token
    client.user = User.objects.get(username=caller.username)
    return client


def act(staff, page, action, row):
    assert staff.post(page, {"action": action, "_selected_action": row.pk}).status_code == 302
