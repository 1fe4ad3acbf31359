"""What the frame around every page needs."""

from django.conf import settings
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts.callers import find_player
from accounts.preferences import preferences_of
from games.rules import VARIANTS


def site(request: HttpRequest) -> dict[str, object]:
    return {
        "variants": VARIANTS.values(),
        "contact_url": settings.CONTACT_URL,
        # Lazy, so that the admin and emails, which have no use for it, cost no query.
        "preferences": SimpleLazyObject(lambda: preferences_of(find_player(request))),
    }
